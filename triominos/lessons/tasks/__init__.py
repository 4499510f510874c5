"""A folder for each kind of task, with three files in each.

`task.py` has what a child does, and the building blocks that make it. `screen.py` draws it on a
tablet, and `paper.py` sets it on a worksheet. To add a kind, copy a folder such as `hop_on`, give
its class a new `@stored` tag, and name its building block in `triominos/blocks.py`.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Literal


@cache
def load(side: Literal["screen", "paper"]) -> None:
    """Each of these modules registers itself, so no list names the kinds."""
    for kind in iter_modules(__path__):
        if kind.ispkg:
            import_module(f"{__name__}.{kind.name}.{side}")
