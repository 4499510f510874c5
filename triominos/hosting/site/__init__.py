"""A static site of the notebooks, whose Python runs in the browser."""


class SiteTrouble(Exception):
    """Its message tells the teacher what to do."""
