"""Where tiles lie on the table. The start tile's box is centred on 0."""

from collections.abc import Mapping, Sequence

from triominos.rules import Clash, Spot, Tile
from .shapes import Drawing, moved
from .tile import HEIGHT, draw_differing, draw_tile, tips


def centre(spot: Spot) -> complex:
    return complex(spot.column / 2, -spot.row * HEIGHT)


def draw_table(table: Mapping[Spot, Tile]) -> Drawing:
    return [
        shape
        for spot, tile in table.items()
        for shape in moved(draw_tile(tile, spot.points_up), centre(spot))
    ]


def differing_corners(clashes: Sequence[Clash], spot: Spot) -> list[tuple[Spot, int]]:
    """Each corner that differs, on the tile at `spot` and on the table."""
    corners = [(spot, clash.corner) for clash in clashes]
    corners += [(clash.other_spot, clash.other_corner) for clash in clashes]
    return list(dict.fromkeys(corners))


def differing(clashes: Sequence[Clash], spot: Spot) -> list[tuple[Spot, Drawing]]:
    """The edge round each of those."""
    return [(at, draw_differing(at.points_up, n)) for at, n in differing_corners(clashes, spot)]


def crosses(clashes: Sequence[Clash], spot: Spot) -> list[complex]:
    """The points where corners that differ meet."""
    corners = sorted({clash.corner for clash in clashes})
    return [centre(spot) + tips(spot.points_up)[corner] for corner in corners]
