"""A static site of the notebooks, whose Python runs in the browser."""
