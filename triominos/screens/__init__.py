"""The widgets that every activity borrows."""
