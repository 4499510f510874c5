"""The rules of Triominos Junior, saved games and score sheets. docs/python.md is the guide."""

from . import quiet_start as _quiet_start  # noqa: F401

# isort: split
from . import notebook_display as _display
from .codes import BadCode, from_code
from .game.opponents import play_out
from .records import BadRecord, dumps, load, loads, save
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
