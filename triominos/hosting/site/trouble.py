class SiteTrouble(Exception):
    """Its message tells the teacher what to do."""
