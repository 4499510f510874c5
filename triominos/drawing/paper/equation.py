"""An equation in large figures, with a box wherever the child writes."""

from collections.abc import Sequence
from typing import NamedTuple

from triominos.drawing.palette import BLACK, WHITE
from triominos.drawing.shapes import Shape, box
from triominos.tutor.problems import Addend, Blank, Chosen, Problem
from .area import Area
from .ink import FIRM
from .lettering import Marks, width_of, write

# In ems.
_BOX, _SPACE = 1.9, 0.22


class Box(NamedTuple):
    """With a `pen` of its own, it is filled in even where the others are not."""

    answer: int | str
    pen: str | None = None


Term = Box | int | str


def terms_of(problem: Problem) -> list[Term]:
    return [
        Box(problem.spelled(problem.answer))
        if isinstance(term, Blank)
        else term.number
        if isinstance(term, Addend | Chosen)
        else term
        for term in problem.terms
    ]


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
