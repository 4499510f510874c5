"""Screens made of ipywidgets. Each shows a plain state and turns taps into calls."""

from ipywidgets import Widget

from ..rules import Game
from .learning.lesson import Lesson, practice
from .playing.screen import GameScreen
from .playing.settings import Ask
from .playing.sitting import Sitting

__all__ = ["Lesson", "play", "practice"]


def play(game: Game | None = None, *, secret: bool = False, ask: Ask = "sum") -> Widget:
    """The game, ready to tap: a new one, or `game` from where it stands.

    `secret` hides each rack from the other players. `ask` is what a child is asked after placing
    a tile: its "sum", the sum and then the new "total", or "nothing".
    """
    return GameScreen(Sitting.open(game, secret, ask))
