"""A page: its ink, which is colour or line art for a copier, and the parts that pages share."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from matplotlib.colors import to_rgb

from triominos.drawing.palette import ALARM, BLACK, WHITE
from triominos.drawing.shapes import Drawing, Shape, box, joined, moved, stroke
from triominos.drawing.tile import HEIGHT, draw_tile
from triominos.drawing.tokens import draw_token
from triominos.rules import Tile
from .area import Area
from .lettering import Marks, paragraph, width_of, write

# Lengths on paper are in millimetres. No printer needs a margin of more than 10.
MARGIN = 12
FINE, FIRM = 0.25, 0.5
# Pencil is pale enough to trace over, and dark enough to come through a copier.
PENCIL = "#808080"


@dataclass(frozen=True)
class Ink:
    colour: bool

    @property
    def accent(self) -> str:
        return "#1d5f8f" if self.colour else BLACK

    @property
    def tint(self) -> str:
        return "#e3f2fc" if self.colour else WHITE

    @property
    def marking(self) -> str:
        """A key's answers are in this colour, like a teacher's pen."""
        return ALARM if self.colour else BLACK

    def picture(self, drawing: Drawing) -> Drawing:
        """Puts a screen's drawing into this ink. It must already be at its printed size."""
        return drawing if self.colour else [_outlined(shape) for shape in drawing]

    def token(self, name: str, at: complex, size: float) -> Drawing:
        return self.picture(draw_token(name, at, size))

    def tile(
        self, tile: Tile, at: complex, side: float, up: bool = True, dots: bool = True
    ) -> Drawing:
        # A tile under 21 mm gets no dots, since they would run together.
        return moved(_face(str(tile), up, dots and side >= 21, self.colour), at, side)

    def panel(self, area: Area) -> Drawing:
        return [Shape(area.inset(FINE).outline(4), line=self.accent, width=FINE)]


def side_in(area: Area) -> float:
    """The side of the largest tile that the area holds."""
    return min(area.width, area.height / HEIGHT)


def rule(*points: complex, width: float = FINE, colour: str = BLACK) -> Shape:
    return Shape(stroke(*points), line=colour, width=width)


def dashed(start: complex, end: complex) -> Shape:
    count = round(abs(end - start) / 3.5)
    step = (end - start) / (count - 0.45)
    dashes = (stroke(start + n * step, start + (n + 0.55) * step) for n in range(count))
    return Shape(joined(*dashes), line=BLACK, width=FINE)


def tick(at: complex, size: float, colour: str = BLACK) -> Drawing:
    return moved([rule(-0.45, -0.12 - 0.36j, 0.48 + 0.4j, width=0.17, colour=colour)], at, size)


def cross(at: complex, size: float, colour: str = BLACK) -> Drawing:
    arms = [rule(-arm, arm, width=0.17, colour=colour) for arm in (0.38 + 0.38j, 0.38 - 0.38j)]
    return moved(arms, at, size)


@cache
def _face(face: str, up: bool, dots: bool, colour: bool) -> Drawing:
    return draw_tile(Tile(face), up, dots, colour)


def _outlined(shape: Shape) -> Shape:
    """Line art is like a colouring book: only what is nearly black, such as an eye, stays solid."""
    if shape.fill == "none":
        return shape if shape.line == WHITE else shape._replace(line=BLACK)
    if _is_dark(shape.fill):
        return shape._replace(fill=BLACK, line="none")
    return shape._replace(fill=WHITE, line=BLACK, width=max(FINE, min(shape.width, 0.7)))


@cache
def _is_dark(colour: str) -> bool:
    return max(to_rgb(colour)) < 0.3


class Drawn(NamedTuple):
    width: float
    height: float
    marks: Marks


def headed(area: Area, ink: Ink, title: str, about: str = "") -> tuple[Marks, Area]:
    """Writes a title with a sentence or two under it, and also gives the room that is left."""
    band, rest = area.cut_top(11)
    marks = write(
        title, band.at(0, 0.6), 8, align=0, widest=band.width, bold=True, colour=ink.accent
    )
    if about:
        band, rest = rest.cut_top(10.5 if width_of(about, 3.9) > rest.width else 6)
        marks += paragraph(about, band, 3.9)
    return marks, rest.cut_top(3)[1]


def name_line(label: str, area: Area) -> Marks:
    """A word, and a line to write on after it."""
    start, size, widest = area.at(0, 0), 4.2, area.width / 3
    after = start + min(width_of(label, size), widest) + 1.5
    words = write(label, start + size * 0.4j, size, align=0, widest=widest)
    return [*words, rule(after, area.at(1, 0))]


def badge(number: int, at: complex, size: float, ink: Ink) -> Marks:
    square = box(at, size, size, size * 0.3)
    return [
        Shape(square, ink.tint, ink.accent, FIRM),
        *write(number, at, size * 0.66, widest=size * 0.8, bold=True, colour=ink.accent),
    ]


def track_square(number: int, square: Area, ink: Ink, size: float, flag: bool = False) -> Marks:
    """The tens stand out, and a flag goes above its square's number."""
    ten = number % 10 == 0
    marks: Marks = [Shape(square.outline(), ink.tint if ten else WHITE, BLACK, FINE)]
    at = square.at(0.5, 0.3 if flag else 0.5)
    marks += write(number, at, size, widest=square.width * 0.84, bold=ten)
    if flag:
        marks += ink.token("flag", square.at(0.5, 0.76), square.height * 0.38)
    return marks
