"""The names under which notebooks are served."""

from triominos.lessons.files import shipped_files

MENU = "menu.ipynb"
# In a server's addresses, this stands before a notebook's name.
PAGES = "triominos/"
# What a class can be given beside the lessons, by the notebook's name.
ACTIVITIES = {
    "play": "The game",
    "puzzles": "Puzzles",
    "practice": "Practice",
    "free-table": "Free table",
    "check-before": "Check before the unit",
    "check-after": "Check after the unit",
}


def notebook_for(lesson: int | None) -> str:
    """
    >>> notebook_for(3), notebook_for(None)
    ('03-doubles.ipynb', 'play.ipynb')
    """
    return shipped_files()[lesson].name if lesson else "play.ipynb"


def on_a_site(notebook: str) -> str:
    """
    >>> on_a_site("play.ipynb"), on_a_site(MENU)
    ('play.html', 'index.html')
    """
    return "index.html" if notebook == MENU else f"{notebook.removesuffix('.ipynb')}.html"
