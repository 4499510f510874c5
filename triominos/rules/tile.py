"""Tiles, and the sets that they come in."""

import re
import reprlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations_with_replacement
from typing import Literal

from .arguments import several

TileSet = Literal["box", "small", "large"]
Corners = tuple[int, ...]
_FACE = re.compile("[0-5]{3}|J")


def spell(written: object) -> str:
    """Give a face as a saved game writes it: three digits, or J. It may be a flipped tile."""
    face = str(written).strip().upper()
    if not _FACE.fullmatch(face):
        raise ValueError(
            f"{reprlib.repr(written)} is no tile: write three numbers from 0 to 5, or J."
        )
    return face


@dataclass(frozen=True, init=False, repr=False)
class Tile:
    """A triangle with a number in each corner, read clockwise; or the joker, which has none.

    A tile remembers how it is turned, but every turning is the same tile.

    >>> Tile(3, 1, 2).sum
    6
    >>> Tile("312") == Tile("123")
    True
    """

    corners: Corners = field(compare=False)
    _rising: Corners

    def __init__(self, *corners: "int | str | Tile") -> None:
        numbers, rising = _read(spell("".join(map(str, corners))))
        object.__setattr__(self, "corners", numbers)
        object.__setattr__(self, "_rising", rising)

    @property
    def is_joker(self) -> bool:
        return not self.corners

    @property
    def sum(self) -> int:
        """What the corners add up to. The joker counts 0."""
        return sum(self.corners)

    @property
    def turnings(self) -> tuple["Tile", ...]:
        """Each different way that the tile can lie, this one first.

        >>> Tile("123").turnings
        (Tile('123'), Tile('231'), Tile('312'))
        """
        return _turnings(self.corners)

    def __str__(self) -> str:
        return _face(self.corners)

    def __repr__(self) -> str:
        return f"Tile({str(self)!r})"


# These three are cached, since there are only 157 faces and a game asks for them very often.
@cache
def _read(face: str) -> tuple[Corners, Corners]:
    """A face's corners as they are written, and in rising order."""
    if face == "J":
        return (), ()
    rising = "".join(sorted(face))
    if face not in _turned_faces(rising):
        raise ValueError(f"{face} is {rising} flipped. A tile can be turned, never flipped.")
    return tuple(map(int, face)), tuple(map(int, rising))


@cache
def _face(corners: Corners) -> str:
    return "".join(map(str, corners)) if corners else "J"


@cache
def _turnings(corners: Corners) -> tuple[Tile, ...]:
    different = dict.fromkeys(_turned_faces(_face(corners)))
    return tuple(Tile(face) for face in different)


def _turned_faces(face: str) -> list[str]:
    return [face[first:] + face[:first] for first in range(len(face))]


JOKER = Tile("J")


def tiles_of(given: Iterable[str | Tile], name: str) -> tuple[Tile, ...]:
    return tuple(map(Tile, several(given, name, 'a list of tiles, such as ["312", "455"]')))


def tile_set(name: TileSet = "box") -> tuple[Tile, ...]:
    """The tiles of 1 to 5 ("box"), those that sum to 10 at most ("small"), or 0 to 5 ("large").

    >>> [len(tile_set(name)) for name in ("small", "box", "large")]
    [24, 35, 56]
    """
    if name not in ("box", "small", "large"):
        raise ValueError(
            f"There is no tile set {reprlib.repr(name)}: say 'box', 'small' or 'large'."
        )
    numbers = range(0 if name == "large" else 1, 6)
    tiles = (Tile(*corners) for corners in combinations_with_replacement(numbers, 3))
    return tuple(tile for tile in tiles if name != "small" or tile.sum <= 10)
