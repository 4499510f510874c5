"""Where tiles lie on the table. The start tile's box is centred on 0."""

from collections.abc import Mapping

from ..rules import IllegalMove, Spot, Tile
from .shapes import Drawing, moved
from .tile import HEIGHT, draw_tile, tips


def centre(spot: Spot) -> complex:
    return complex(spot.column / 2, -spot.row * HEIGHT)


def draw_table(table: Mapping[Spot, Tile]) -> Drawing:
    return [
        shape
        for spot, tile in table.items()
        for shape in moved(draw_tile(tile, spot.points_up), centre(spot))
    ]


def differing_corners(refusal: IllegalMove, spot: Spot) -> list[tuple[Spot, int]]:
    """Each corner that differs, on the tile tried at `spot` and on the table."""
    corners = [(spot, clash.corner) for clash in refusal.clashes]
    corners += [(clash.other_spot, clash.other_corner) for clash in refusal.clashes]
    return list(dict.fromkeys(corners))


def crosses(refusal: IllegalMove, spot: Spot) -> list[complex]:
    """The points where corners that differ meet."""
    corners = sorted({clash.corner for clash in refusal.clashes})
    return [centre(spot) + tips(spot.points_up)[corner] for corner in corners]
