"""The three moves, the turn that a move makes, and why a move is refused."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from .arguments import WrongArgument, is_whole, require
from .table import Clash, Spot, spot_of
from .tile import Tile, spell

_CORNERS_POINTING_UP = ("top", "bottom right", "bottom left")
_CORNERS_POINTING_DOWN = ("bottom", "top left", "top right")


class Said(NamedTuple):
    """A child's first answers for a placed tile. They never change a score."""

    sum: int | None = None
    total: int | None = None


def checked_answers(said: Said) -> Said:
    for name, answer in require(said, Said, "said", "such as Said(sum=6)")._asdict().items():
        if answer is not None and not (is_whole(answer) and abs(answer) < 10**100):
            raise WrongArgument(name, "a whole number, such as 6", answer)
    return Said(*(None if answer is None else int(answer) for answer in said))


@dataclass(frozen=True, init=False)
class Place:
    """Lay a tile on a spot, with `face` read clockwise from the spot's lone tip."""

    face: str
    at: Spot
    said: Said

    def __init__(self, face: str | Tile, at: tuple[int, int], said: Said | None = None) -> None:
        object.__setattr__(self, "face", spell(face))
        object.__setattr__(self, "at", spot_of(at))
        object.__setattr__(self, "said", checked_answers(said) if said else Said())

    def __repr__(self) -> str:
        said = "" if self.said == Said() else f", said={self.said}"
        return f"Place({self.face!r}, at={tuple(self.at)}{said})"


@dataclass(frozen=True)
class Draw:
    """Take the next tile of the stock."""


@dataclass(frozen=True, init=False)
class Swap:
    """Lay a tile where the joker is, and take the joker."""

    face: str

    def __init__(self, face: str | Tile) -> None:
        object.__setattr__(self, "face", spell(face))


Move = Place | Draw | Swap


@dataclass(frozen=True)
class Turn:
    """One line of the score sheet. `tile` is the tile that was placed, drawn or swapped in."""

    player: str
    move: Move
    tile: Tile
    earned: int
    total: int


class Reason(StrEnum):
    """Why a move is illegal."""

    GAME_OVER = auto()
    FLIPPED = auto()
    NOT_ON_RACK = auto()
    SPOT_TAKEN = auto()
    NO_SHARED_SIDE = auto()
    CORNERS_DIFFER = auto()
    A_TILE_FITS = auto()
    NO_JOKER = auto()


class IllegalMove(ValueError):
    """A move that the rules refuse. Where corners differ, `tried` is the tile as it lay."""

    def __init__(
        self,
        message: str,
        reason: Reason,
        tried: Tile | None = None,
        clashes: tuple[Clash, ...] = (),
    ) -> None:
        super().__init__(message, reason)
        self.reason = reason
        self.tried = tried
        self.clashes = clashes

    def __str__(self) -> str:
        return str(self.args[0])


def misfit(tile: Tile, spot: Spot, clashes: tuple[Clash, ...]) -> IllegalMove:
    """The refusal of a tile that does not fit, which names each corner that differs."""
    names = _CORNERS_POINTING_UP if spot.points_up else _CORNERS_POINTING_DOWN
    faults = []
    for corner in sorted({clash.corner for clash in clashes}):
        numbers = {str(clash.needs) for clash in clashes if clash.corner == corner}
        name, needs = names[corner], " and ".join(sorted(numbers))
        if tile.is_joker:
            faults.append(f"its {name} corner cannot be both {needs}")
        else:
            faults.append(f"its {name} corner is {tile.corners[corner]} but must match {needs}")
    subject = "The joker" if tile.is_joker else tile
    message = f"{subject} does not fit at {spot}: {'; '.join(faults)}."
    return IllegalMove(message, Reason.CORNERS_DIFFER, tile, clashes)
