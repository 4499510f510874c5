"""The names under which notebooks are served."""

from ..lessons.files import packaged, shipped_files

# A school's copy of the hub's configuration imports `packaged` from here.
__all__ = ["MENU", "notebook_for", "packaged"]
MENU = "menu.ipynb"


def notebook_for(lesson: int | None) -> str:
    """
    >>> notebook_for(3), notebook_for(None)
    ('03-doubles.ipynb', 'play.ipynb')
    """
    return shipped_files()[lesson].name if lesson else "play.ipynb"
