"""A folder for each kind of task, with its state and its building blocks.

In each, `screen.py` draws it for a child, and `paper.py` sets it on a worksheet.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Literal


@cache
def load(side: Literal["screen", "paper"]) -> None:
    """Each of these modules registers itself, so no list names the kinds."""
    for kind in iter_modules(__path__):
        import_module(f"{__name__}.{kind.name}.{side}")
