"""A badge, and the mark on it. Each fills a box of side 1 around 0."""

from triominos.formats.badges import MARKS
from .labels import label
from .palette import INK, WHITE
from .shapes import Drawing, Shape, bounds, moved, oval
from .tokens import draw_token


def draw_mark(mark: str, colour: str = INK) -> Drawing:
    low, high = bounds(sign := label(MARKS[mark], 0, 1, colour))
    scale = 1 / max((high - low).real, (high - low).imag)
    return moved(sign, -(low + high) / 2 * scale, scale)


def draw_badge(badge: str, at: complex = 0, size: float = 1) -> Drawing:
    animal, mark = badge.split("-")
    corner = 0.22 - 0.22j
    disc = [Shape(oval(corner, 0.265), WHITE, INK, 0.025), *moved(draw_mark(mark), corner, 0.34)]
    return moved([*draw_token(animal, -0.14 + 0.13j, 0.7), *disc], at, size)
