"""Keeping a child's work when the page is reloaded or its kernel ends."""
