"""The facts of the daily practice: their families, what a child knows, and what to ask next."""
