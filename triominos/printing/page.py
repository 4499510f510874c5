"""A page, and the heading and the foot that pages share."""

from collections.abc import Callable
from typing import NamedTuple

from ..pictures.shapes import Shape
from ..words import in_language
from .area import Area
from .choices import PAPERS, Choices, Part
from .ink import FIRM, Ink, rule
from .lettering import Marks, paragraph, width_of, write

# No printer needs more than 10.
MARGIN = 12
FOOT = 6


class Page(NamedTuple):
    """`name` and `note` are for the teacher. `draw` fills what the margins and the foot leave."""

    part: Part
    name: str
    draw: Callable[[Area, Ink], Marks]
    note: str = ""
    sideways: bool = False
    lesson: int | None = None


class Drawn(NamedTuple):
    width: float
    height: float
    marks: Marks


def drawn(page: Page, number: int, choices: Choices) -> Drawn:
    width, height = sorted(PAPERS[choices.paper], reverse=page.sideways)
    body, foot = Area(0, 0, width, height).inset(MARGIN).cut_bottom(FOOT)
    line = " · ".join(filter(None, ["Triominos", page.name, page.note]))
    with in_language(choices.language):
        marks = page.draw(body, Ink(choices.colour))
    marks = [
        *marks,
        *write(line, foot.at(0, 0.2), 2.9, align=0, widest=foot.width - 10),
        *write(number, foot.at(1, 0.2), 2.9, align=1),
    ]
    return Drawn(width, height, marks)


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
