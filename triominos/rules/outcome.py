"""How a game came out."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Ending(StrEnum):
    """What ended the game."""

    LAST_TILE_PLACED = auto()
    TARGET_REACHED = auto()
    STOCK_EMPTY = auto()


@dataclass(frozen=True)
class Outcome:
    """`player` caused the ending; `leftovers` are the points that came off each score."""

    ending: Ending
    player: str
    leftovers: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[str, ...]
