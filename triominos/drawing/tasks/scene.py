"""A task's picture, and the places on it that can be tapped."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules import Tile
from ..shapes import Drawing, moved
from ..tile import draw_spotlight, draw_tile, tips

WIDTH, HEIGHT = 16, 6
# A scene's usual two halves: the tile, and what goes with it.
TILE_AT, TILE_SIDE, AID_AT = -5.7, 4.2, 2.2


class Target(NamedTuple):
    number: int
    name: str
    at: complex
    width: float
    height: float


class Scene(NamedTuple):
    """Centred on 0, within WIDTH and HEIGHT."""

    drawing: Drawing
    targets: Sequence[Target] = ()


def lit_tile(tile: Tile, lit: Sequence[int] = (), dots: bool = True) -> Drawing:
    """The tile, with a bright edge round these corners."""
    return [*draw_tile(tile, True, dots), *(s for n in lit for s in draw_spotlight(True, n))]


def big_tile(tile: Tile, lit: Sequence[int] = (), dots: bool = True) -> Drawing:
    return moved(lit_tile(tile, lit, dots), TILE_AT, TILE_SIDE)


def corner_targets(names: Sequence[str], at: complex, side: float) -> list[Target]:
    """A child may well tap the tile itself."""
    places = enumerate(zip(names, tips(True, 0.46), strict=True))
    return [Target(n, name, at + tip * side, side * 0.38, side * 0.38) for n, (name, tip) in places]
