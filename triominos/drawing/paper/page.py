"""A page, and the heading and the foot that pages share."""

from typing import NamedTuple

from triominos.drawing.palette import BLACK, WHITE
from triominos.drawing.shapes import Shape
from .area import Area
from .ink import FINE, FIRM, Ink, rule
from .lettering import Marks, paragraph, width_of, write

# In millimetres. No printer needs a margin of more than 10.
MARGIN = 12


class Drawn(NamedTuple):
    width: float
    height: float
    marks: Marks


def headed(area: Area, ink: Ink, title: str, about: str = "") -> tuple[Marks, Area]:
    """A title, with a sentence or two under it; and the room that is left."""
    band, rest = area.cut_top(11)
    marks = write(
        title, band.at(0, 0.6), 8, align=0, widest=band.width, bold=True, colour=ink.accent
    )
    if about:
        band, rest = rest.cut_top(10.5 if width_of(about, 3.9) > rest.width else 6)
        marks += paragraph(about, band, 3.9)
    return marks, rest.cut_top(3)[1]


def name_line(label: str, area: Area, size: float = 4.2) -> Marks:
    """A word, and a line to write on after it."""
    start, widest = area.at(0, 0), area.width / 3
    after = start + min(width_of(label, size), widest) + 1.5
    words = write(label, start + size * 0.4j, size, align=0, widest=widest)
    return [*words, rule(after, area.at(1, 0))]


def badge(number: int, at: complex, size: float, ink: Ink) -> Marks:
    square = Area(at.real, at.imag, at.real, at.imag).middle(size, size).outline(size * 0.3)
    return [
        Shape(square, ink.tint, ink.accent, FIRM),
        *write(number, at, size * 0.66, widest=size * 0.8, bold=True, colour=ink.accent),
    ]


def track_square(number: int, square: Area, ink: Ink, size: float, flag: bool = False) -> Marks:
    """The tens stand out."""
    ten = number % 10 == 0
    marks: Marks = [Shape(square.outline(), ink.tint if ten else WHITE, BLACK, FINE)]
    at = square.at(0.5, 0.3 if flag else 0.5)
    marks += write(number, at, size, widest=square.width * 0.84, bold=ten)
    return [
        *marks,
        *(ink.token("flag", square.at(0.5, 0.76), square.height * 0.38) if flag else []),
    ]
