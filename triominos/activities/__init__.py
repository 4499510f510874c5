"""Screens made of ipywidgets. Each shows a plain state and turns taps into calls."""

from functools import partial
from zlib import crc32

from ipywidgets import Widget

from ..records import dumps
from ..rules import Game
from ..rules.arguments import yes_or_no
from ..teaching.stepping.prepared import PREPARED
from ..words import later
from .keeping.kept import Kept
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
    secret = yes_or_no(secret, "secret")
    if game is not None:
        name = f"play-{_fingerprint(dumps(game), secret, ask)}"
        return Kept(name, lambda: Sitting.open(game, secret, ask), GameScreen)
    usual = partial(Settings.default, secret, ask)
    return Kept(
        "play" if (secret, ask) == (False, "sum") else f"play-{_fingerprint(secret, ask)}",
        lambda: Sitting.dealt(usual()),
        GameScreen,
        coded=lambda code: Sitting.dealt(usual().coded(code)),
    )


def step_through(game: Game | None = None) -> Widget:
    """A game to walk a class through, stop by stop: a ready one, or `game` from its first move."""
    if game is not None:
        name = f"step-through-{_fingerprint(dumps(game))}"
        return Kept(name, lambda: Walk(Position.of(game, later("Your game"))), WalkScreen)
    return Kept(
        "step-through",
        lambda: Walk(Position.ready(PREPARED[0])),
        WalkScreen,
        coded=lambda code: Walk(Position.coded(code)),
    )


def check_tiles() -> Widget:
    """For children with real tiles: it checks each sum, and keeps the score."""
    return Kept("tiles", Tally, TallyScreen)


def check_sheets() -> Widget:
    """For an adult: paste or open score sheets, and see them marked."""
    return Kept("sheets", Pile.example, PileScreen, tab_only=True)


def _fingerprint(*arguments: object) -> str:
    """A cell that asks for another game must not get the last one back."""
    return f"{crc32(ascii(arguments).encode()):08x}"
