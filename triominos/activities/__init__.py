"""Screens made of ipywidgets. Each shows a plain state and turns taps into calls."""

from collections.abc import Callable
from typing import Any

from ipywidgets import Widget

from ..codes import BadCode, Code
from ..rules import Game
from ..teaching.stepping.prepared import PREPARED
from ..words import later
from .activity import Activity
from .address import code_in_address
from .learning.lesson import Lesson, practice
from .marking.pile import Pile
from .marking.screen import PileScreen
from .playing.screen import GameScreen
from .playing.settings import Ask, Settings
from .playing.sitting import Sitting
from .printing import print_pack
from .stepping.screen import WalkScreen
from .stepping.walk import Position, Walk
from .tallying.screen import TallyScreen
from .tallying.tally import Tally

__all__ = [
    "Lesson",
    "check_sheets",
    "check_tiles",
    "play",
    "practice",
    "print_pack",
    "step_through",
]


def play(game: Game | None = None, *, secret: bool = False, ask: Ask = "sum") -> Widget:
    """The game, ready to tap: a new one, or `game` from where it stands.

    `secret` hides each rack from the other players. `ask` is what a child is asked after placing
    a tile: its "sum", the sum and then the new "total", or "nothing".
    """
    if game is not None:
        return GameScreen(Sitting.open(game, secret, ask))
    usual = Settings.default(secret, ask)
    return _by_address(lambda code: GameScreen(Sitting.dealt(usual.coded(code) if code else usual)))


def step_through(game: Game | None = None) -> Widget:
    """A game to walk a class through, stop by stop: a ready one, or `game` from its first move."""
    if game is not None:
        return WalkScreen(Walk(Position.of(game, later("Your game"))))
    first = Code.read(PREPARED[0].code)
    return _by_address(lambda code: WalkScreen(Walk(Position.coded(code or first))))


def check_tiles() -> Widget:
    """For children with real tiles: it checks each sum, and keeps the score."""
    return TallyScreen(Tally())


def check_sheets() -> Widget:
    """For an adult: paste or open score sheets, and see them marked."""
    return PileScreen(Pile.example())


def _by_address(screen_for: Callable[[Code | None], Activity[Any]]) -> Widget:
    typed = code_in_address()
    try:
        return screen_for(None if typed is None else Code.read(typed))
    except BadCode as bad:
        screen = screen_for(None)
        screen.tell(f"The code in the address did not open, so this is another game. {bad}")
        return screen
