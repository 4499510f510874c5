"""Where tiles lie on the table. The start tile's box is centred on 0."""

from collections.abc import Mapping

from ..rules import IllegalMove, Spot, Tile
from .palette import ALARM, WHITE
from .shapes import Drawing, Shape, moved, oval
from .tile import HEIGHT, draw_tile, tips

RING_RADIUS = 0.17


def centre(spot: Spot) -> complex:
    return complex(spot.column / 2, -spot.row * HEIGHT)


def draw_table(table: Mapping[Spot, Tile]) -> Drawing:
    return [
        shape
        for spot, tile in table.items()
        for shape in moved(draw_tile(tile, spot.points_up), centre(spot))
    ]


def differing_corners(refusal: IllegalMove, spot: Spot) -> list[complex]:
    """The middle of each corner that differs, on the tile tried at `spot` and on the table."""
    corners = [(spot, clash.corner) for clash in refusal.clashes]
    corners += [(clash.other_spot, clash.other_corner) for clash in refusal.clashes]
    return [centre(at) + tips(at.points_up, 0.5)[corner] for at, corner in dict.fromkeys(corners)]


def draw_ring() -> Drawing:
    """The mark around a corner that differs."""
    ring = oval(0, RING_RADIUS)
    return [Shape(ring, line=WHITE, width=0.06), Shape(ring, line=ALARM, width=0.032)]
