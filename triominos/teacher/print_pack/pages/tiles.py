"""Tiles to cut out. They lie edge to edge, so that each straight cut serves a whole line."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations

from triominos.drawing.palette import BLACK
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import Ink, rule
from triominos.drawing.shapes import Drawing, moved
from triominos.drawing.tile import HEIGHT, centre, draw_cut_out
from triominos.drawing.tokens import draw_mark
from triominos.formats.badges import MARKS
from triominos.rules import JOKER, Spot, Tile, tile_set
from triominos.rules.table import Point, points
from triominos.rules.tile import TileSet
from triominos.teacher.print_pack.choices import Part
from triominos.teacher.print_pack.page import Page

# The longest side, in millimetres, at which the box's 36 tiles fit on one page of either paper.
SIDE = 51
_ACROSS, _DOWN = 9, 4


def tile_pages(name: TileSet, sets: int) -> Iterator[Page]:
    tiles, room = [*tile_set(name), JOKER], _ACROSS * _DOWN
    for mark in [*MARKS][:sets]:
        called = f"Tiles, {mark} set" if sets > 1 else "Tiles"
        note = f"Cut on the thick lines only · At actual size, a side is {SIDE / 10} cm"
        for first in range(0, len(tiles), room):
            sign = draw_mark(mark, BLACK) if sets > 1 else []
            draw = partial(cut_outs, tiles[first : first + room], sign)
            yield Page(Part.TILES, called, draw, note, sideways=True)


def cut_outs(
    tiles: Sequence[Tile],
    mark: Drawing,
    area: Area,
    ink: Ink,
    across: int = _ACROSS,
    down: int = _DOWN,
) -> Marks:
    block = area.middle(SIDE * (across + 1) / 2, SIDE * HEIGHT * down)
    spots = [Spot(*divmod(n, across)) for n in range(len(tiles))]
    first = block.at(0, 1) + complex(1, -HEIGHT) * SIDE / 2
    marks: Marks = []
    for spot, tile in zip(spots, tiles, strict=True):
        face = draw_cut_out(tile, spot.points_up, ink.colour, mark)
        marks += moved(face, first + centre(spot) * SIDE, SIDE)
    for ends in _cuts(spots):
        on_page = (complex(column + 1, -2 * HEIGHT * row) * SIDE / 2 for row, column in ends)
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
