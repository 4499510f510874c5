"""The rules of Triominos Junior, saved games and score sheets. docs/python.md is the guide."""

from .hosting import quiet_start as _quiet_start  # noqa: F401

# isort: split
from importlib import import_module
from typing import TYPE_CHECKING

from .formats.saved_games import BadRecord, dumps, load, loads, save
from .languages.printable import error_in_one_line as _error_in_one_line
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
from .rules.arguments import WrongArgument as _WrongArgument
from .rules.opponents import play_out

if TYPE_CHECKING:
    from .formats.codes import BadCode, from_code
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

# These names load on first use, so that a program that wants the rules gets only those.
_LOADED_LATER = {
    "BadCode": ".formats.codes",
    "from_code": ".formats.codes",
    "BadSheet": ".score_sheets.limits",
    "Checked": ".score_sheets.checked",
    "check": ".score_sheets.checked",
}


def __getattr__(name: str) -> object:
    if name not in _LOADED_LATER:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_LOADED_LATER[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def _picture(thing: Tile | Game, **_: object) -> object:
    # Imported late, so that the rules load without matplotlib.
    from .drawing.stills import show_game, show_tile

    picture = show_tile(thing) if isinstance(thing, Tile) else show_game(thing)
    return picture._repr_mimebundle_()


# The rules know nothing of notebooks, so how they look in one is added from here.
Tile._repr_mimebundle_ = Game._repr_mimebundle_ = _picture  # type: ignore[attr-defined]
for _error in (IllegalMove, BadRecord, _WrongArgument):
    _error._render_traceback_ = _error_in_one_line  # type: ignore[union-attr]
