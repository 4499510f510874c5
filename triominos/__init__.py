"""The rules of Triominos Junior, saved games and score sheets. docs/python.md is the guide."""

from .hosting import quiet_start as _quiet_start  # noqa: F401

# isort: split
from typing import TYPE_CHECKING

from .drawing import notebook_display as _display
from .formats.codes import BadCode, from_code
from .formats.saved_games import BadRecord, dumps, load, loads, save
from .rules import (
    JOKER,
    Deal,
    Draw,
    Ending,
    Game,
    IllegalMove,
    Move,
    Place,
    Reason,
    Rules,
    Said,
    Spot,
    Swap,
    Tile,
    new_game,
    tile_set,
)
from .rules.opponents import play_out

if TYPE_CHECKING:
    from .score_sheets.checked import Checked, check
    from .score_sheets.limits import BadSheet

__all__ = [
    "JOKER",
    "BadCode",
    "BadRecord",
    "BadSheet",
    "Checked",
    "Deal",
    "Draw",
    "Ending",
    "Game",
    "IllegalMove",
    "Move",
    "Place",
    "Reason",
    "Rules",
    "Said",
    "Spot",
    "Swap",
    "Tile",
    "check",
    "dumps",
    "from_code",
    "load",
    "loads",
    "new_game",
    "play_out",
    "save",
    "tile_set",
]

_display.show_in_notebooks()


def __getattr__(name: str) -> object:
    """The sheet checker loads on first use, so that a lesson does not wait for it."""
    if name not in ("BadSheet", "Checked", "check"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .score_sheets import checked, limits

    return getattr(limits if name == "BadSheet" else checked, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
