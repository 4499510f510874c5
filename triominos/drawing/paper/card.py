"""A question on paper: its card, and its equation with a box wherever the child writes."""

from collections.abc import Sequence
from typing import NamedTuple

from triominos.drawing.dots import dot
from triominos.drawing.frames import Frames, ten_frames
from triominos.drawing.palette import BLACK, WHITE
from triominos.drawing.shapes import Drawing, Shape, box, moved, oval, polygon
from triominos.drawing.tile import draw_spot, middle, tips
from triominos.rules import Tile
from triominos.tutor.problems import Addend, Blank, Chosen, Problem
from .area import Area
from .lettering import Marks, width_of, write
from .page import FIRM, Ink, side_in

# An equation is this high, so that a young child can write in its boxes.
LINE = 15
# A box is this wide, and terms are this far apart, in ems.
_BOX, _SPACE = 1.9, 0.22


class Card(NamedTuple):
    """With a `pen`, the question is answered in that colour. `begun` gives the child a start."""

    area: Area
    ink: Ink
    pen: str | None
    begun: bool = False
    # What is carried over from the question before is written with that question's pen.
    pen_before: str | None = None
    dots: bool = True

    def asks(self, problem: Problem, area: Area) -> Marks:
        return equation(terms_of(problem), area, self.pen)

    def tile(self, tile: Tile, area: Area, up: bool = True) -> Drawing:
        return self.ink.tile(tile, area.centre, side_in(area), up, self.dots)

    def empty_spot(self, at: complex, side: float, up: bool) -> Marks:
        spot = self.ink.picture(moved(draw_spot(up), at, side))
        return [*spot, *write("?", at + middle(up) * side, side * 0.26, bold=True)]

    def dot(self, at: complex, size: float, of: int | None) -> Drawing:
        return self.ink.picture(dot(at, size, of))

    def frames(self, boxes: int, area: Area, largest: float = 12) -> Frames:
        """Empty ten-frames, with their places on the page."""
        frames = ten_frames(boxes, area.width, area.height, largest)
        drawing = self.ink.picture(moved(frames.drawing, area.centre))
        return Frames(drawing, [area.centre + at for at in frames.places], frames.size)

    def drawn_in(self, frames: Frames, boxes: range) -> Drawing:
        """The dots that the child is to draw, if the answer is shown."""
        dots = (oval(frames.places[n], frames.size * 0.22) for n in boxes)
        return [Shape(each, self.pen) for each in dots] if self.pen else []

    def holding(self, score: int, tiles: Sequence[Tile], area: Area) -> Marks:
        """Fox's score, above Fox's tiles. They stand apart, or they would seem to be matched."""
        above, below = area.cut_top(area.height * 0.3)
        marks = self.score("fox", score, above)
        for tile, place in zip(tiles, below.cut_top(1)[1].columns(len(tiles), 1), strict=True):
            marks += self.tile(tile, place)
        return marks

    def score(self, animal: str, score: int, area: Area) -> Marks:
        """An animal beside its score."""
        size = min(area.height, area.width / 2, 14)
        number = write(score, area.centre + size * 0.1, size * 0.58, align=0, bold=True)
        return [*self.ink.token(animal, area.centre - size / 2, size), *number]

    def ring(self, at: complex, radius: float, tall: float | None = None) -> Drawing:
        """Rings the answer, if the answer is shown."""
        return [Shape(oval(at, radius, tall), line=self.pen, width=0.9)] if self.pen else []

    def ring_tile(self, at: complex, side: float, up: bool = True) -> Drawing:
        """The ring follows the tile, since a circle that cleared its tips would take in others."""
        loop = polygon([at + tip * side for tip in tips(up, 1.24)], side * 0.26)
        return [Shape(loop, line=self.pen, width=0.9)] if self.pen else []


class Box(NamedTuple):
    """A box with a `pen` of its own is filled in even where the others are not."""

    answer: int | str
    pen: str | None = None


Term = Box | int | str


def terms_of(problem: Problem) -> list[Term]:
    terms: list[Term] = []
    for term in problem.terms:
        if isinstance(term, Blank):
            terms.append(Box(problem.spelled(problem.answer)))
        elif isinstance(term, Addend | Chosen):
            terms.append(term.number)
        else:
            terms.append(term if isinstance(term, int) else str(term))
    return terms


def laid_out(terms: Sequence[Term], area: Area, size: float = 8) -> tuple[list[complex], float]:
    """The middle of each term, and the size at which they all fit."""
    widths = [
        _BOX + _SPACE if isinstance(term, Box) else width_of(str(term), 1, isinstance(term, int))
        for term in terms
    ]
    whole = sum(widths) + _SPACE * (len(terms) - 1)
    size = min(size, area.width / whole, area.height / _BOX)
    at, places = area.centre - whole * size / 2, []
    for width in widths:
        places.append(at + width * size / 2)
        at += (width + _SPACE) * size
    return places, size


def equation(terms: Sequence[Term], area: Area, pen: str | None = None, size: float = 8) -> Marks:
    places, size = laid_out(terms, area, size)
    marks: Marks = []
    for term, at in zip(terms, places, strict=True):
        if isinstance(term, Box):
            marks.append(Shape(box(at, _BOX * size, _BOX * size, size * 0.3), WHITE, BLACK, FIRM))
            if colour := term.pen or pen:
                large, widest = size * 1.15, size * 1.6
                marks += write(term.answer, at, large, widest=widest, bold=True, colour=colour)
        else:
            marks += write(term, at, size, bold=isinstance(term, int))
    return marks
