"""Tiles to cut out. They lie edge to edge, so that each straight cut serves a whole line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations

from ...drawing.canvas import for_matplotlib
from ...drawing.labels import label
from ...drawing.palette import BLACK
from ...drawing.shapes import Drawing, moved
from ...drawing.table import centre
from ...drawing.tile import HEIGHT, draw_cut_out
from ...paper.area import Area
from ...paper.ink import Ink, rule
from ...paper.lettering import Marks, write
from ...rules import JOKER, Spot, Tile, tile_set
from ...rules.spot import Point, points
from ...rules.tile import TileSet
from ..choices import Part
from ..page import Page

# The longest side, in millimetres, at which the box's 36 tiles fit on one page of either paper.
SIDE = 51
_ACROSS, _DOWN = 9, 4
# A set's mark is a picture, since a letter or a number would be read as part of the tile.
SET_MARKS = {
    "heart": "♥",
    "moon": "☾",
    "umbrella": "☂",
    "music": "♫",
    "plane": "✈",
    "flag": "⚑",
    "anchor": "⚓",
    "diamond": "♦",
    "cloud": "☁",
    "lightning": "⚡",
    "crown": "♛",
    "clover": "♣",
    "horse": "♞",
    "telephone": "☎",
    "snowflake": "❄",
}


def tile_pages(name: TileSet, sets: int) -> Iterator[Page]:
    tiles, room = [*tile_set(name), JOKER], _ACROSS * _DOWN
    for mark in [*SET_MARKS][:sets]:
        called = f"Tiles, {mark} set" if sets > 1 else "Tiles"
        note = f"Cut on the thick lines only · At actual size, a side is {SIDE / 10} cm"
        for first in range(0, len(tiles), room):
            sign = SET_MARKS[mark] if sets > 1 else ""
            draw = partial(_cut_outs, tiles[first : first + room], sign)
            yield Page(Part.TILES, called, draw, note, sideways=True)


def _cut_outs(tiles: Sequence[Tile], sign: str, area: Area, ink: Ink) -> Marks:
    block = area.middle(SIDE * (_ACROSS + 1) / 2, SIDE * HEIGHT * _DOWN)
    spots = [Spot(*divmod(n, _ACROSS)) for n in range(len(tiles))]
    first, mark = block.at(0, 1) + complex(1, -HEIGHT) * SIDE / 2, _set_mark(sign)
    marks: Marks = []
    for spot, tile in zip(spots, tiles, strict=True):
        face = draw_cut_out(tile, spot.points_up, ink.colour, mark)
        marks += moved(face, first + centre(spot) * SIDE, SIDE)
    for ends in _cuts(spots):
        on_page = (complex(across + 1, -2 * HEIGHT * row) * SIDE / 2 for row, across in ends)
        marks.append(rule(*(block.at(0, 1) + end for end in on_page), width=0.8))
    return [*marks, *write("✂", block.at(0.075, 1) - 2j, 7)]


def _cuts(spots: Iterable[Spot]) -> list[tuple[Point, Point]]:
    """The ends of each straight line that the tiles' edges make."""
    lines: dict[tuple[int, int], list[Point]] = {}
    for spot in spots:
        for a, b in combinations(points(spot), 2):
            slant = (b[0] - a[0]) * (b[1] - a[1])
            lines.setdefault((slant, a[0] - slant * a[1]), []).extend([a, b])
    return [(min(ends), max(ends)) for ends in lines.values()]


def _set_mark(sign: str) -> Drawing:
    if not sign:
        return []
    [shape] = label(sign, 0, 1, BLACK)
    box = for_matplotlib(shape.path).get_extents()
    scale = 1 / max(box.width, box.height)
    middle = complex(box.x0 + box.x1, box.y0 + box.y1) / 2
    return moved([shape], -middle * scale, scale)
