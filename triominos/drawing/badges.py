"""A badge, and the marks on badges and on sets of printed tiles. Each fills a box of side 1."""

from cmath import rect
from collections.abc import Callable
from math import pi

from .labels import label
from .palette import GO, GOLD, INK, WHITE
from .shapes import Drawing, Shape, bounds, box, curve, moved, oval, polygon, star, stroke
from .tokens import TOKENS, draw_token

# These marks are signs from the font. A letter or a number would be read as part of a tile.
SIGNS = {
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
_RED, _BLUE, _BROWN = "#d23a22", "#2f6fd0", "#6b3416"
_SIGN_COLOURS = {
    "heart": _RED,
    "umbrella": "#7a3fc9",
    "plane": _BLUE,
    "cloud": "#6f8bb0",
    "flag": GO,
}


def draw_badge(badge: str, at: complex = 0, size: float = 1) -> Drawing:
    animal, mark = badge.split("-")
    corner = 0.19 - 0.19j
    disc = [Shape(oval(corner, 0.295), WHITE, INK, 0.022), *moved(draw_mark(mark), corner, 0.41)]
    return moved([*draw_token(animal, -0.17 + 0.16j, 0.64), *disc], at, size)


def draw_mark(mark: str) -> Drawing:
    return _PICTURES[mark]() if mark in _PICTURES else draw_sign(mark, _SIGN_COLOURS.get(mark, INK))


def draw_player(who: str, at: complex, size: float) -> Drawing:
    """`who` is a plain animal or a badge. A badge has two pictures, so it is drawn larger."""
    return draw_token(who, at, size) if who in TOKENS else draw_badge(who, at, size * 1.2)


def draw_sign(mark: str, colour: str) -> Drawing:
    sign = label(SIGNS[mark], 0, 1, colour)
    low, high = bounds(sign)
    scale = 1 / max((high - low).real, (high - low).imag)
    return moved(sign, -(low + high) / 2 * scale, scale)


def _moon() -> Drawing:
    outside = (0.2 + 0.48j, -0.62 + 0.56j, -0.66 - 0.62j, 0.2 - 0.5j)
    tip = (0.3 - 0.48j, 0.4 - 0.4j, 0.46 - 0.3j)
    inside = (-0.1 - 0.42j, -0.28 + 0.2j, 0.2 + 0.48j)
    return [Shape(curve(*outside, *tip, *inside), "#3d3f94")]


def _star() -> Drawing:
    return [Shape(star(-0.02j, 0.6), GOLD, "#a85f00", 0.05)]


def _tree() -> Drawing:
    half = [0.24 + 0.2j, 0.12 + 0.2j, 0.36 - 0.06j, 0.2 - 0.06j, 0.48 - 0.34j]
    outline = [0.6j, *half, *(-point.conjugate() for point in reversed(half))]
    return [Shape(box(-0.44j, 0.2, 0.26, 0.02), _BROWN), Shape(polygon(outline, 0.02), GO)]


def _house() -> Drawing:
    return [
        Shape(box(-0.19j, 0.7, 0.54, 0.02), "#ffdf80", _BROWN, 0.04),
        Shape(polygon([-0.54 + 0.06j, 0.56j, 0.54 + 0.06j], 0.03), _RED),
        Shape(box(-0.29j, 0.22, 0.34, 0.02), _BROWN),
    ]


def _fish() -> Drawing:
    return [
        Shape(polygon([-0.16, -0.56 + 0.28j, -0.56 - 0.28j], 0.04), "#12a5b8"),
        Shape(oval(0.16, 0.42, 0.29), "#12a5b8"),
        Shape(oval(0.34 + 0.06j, 0.06), INK),
    ]


def _car() -> Drawing:
    roof = [-0.36 + 0.04j, -0.22 + 0.34j, 0.16 + 0.34j, 0.36 + 0.04j]
    window = [-0.22 + 0.08j, -0.15 + 0.25j, 0.11 + 0.25j, 0.22 + 0.08j]
    return [
        Shape(polygon(roof, 0.05), _BLUE),
        Shape(box(-0.07j, 1.12, 0.3, 0.1), _BLUE),
        Shape(polygon(window, 0.02), WHITE),
        *(Shape(oval(x - 0.24j, 0.15), INK) for x in (-0.29, 0.29)),
    ]


def _flower() -> Drawing:
    petals = (oval(0.18j + rect(0.23, pi / 2 + n * 2 * pi / 5), 0.155) for n in range(5))
    return [
        Shape(stroke(0, -0.58j), line=GO, width=0.08),
        Shape(oval(0.16 - 0.38j, 0.16, 0.08), GO),
        *(Shape(petal, "#e8559c") for petal in petals),
        Shape(oval(0.18j, 0.13), GOLD),
    ]


def _apple() -> Drawing:
    right = (0.5 + 0.56j, 0.7 - 0.1j, 0.26 - 0.48j, 0.14 - 0.56j, 0.06 - 0.48j, -0.46j)
    left = [-point.conjugate() for point in reversed(right[:-1])]
    return [
        Shape(stroke(0.2j, -0.06 + 0.54j), line=_BROWN, width=0.08),
        Shape(curve(0.26j, *right, *left, 0.26j), "#7cc242", GO, 0.04),
        Shape(oval(0.16 + 0.46j, 0.16, 0.08), GO),
    ]


def _boat() -> Drawing:
    return [
        Shape(polygon([0.58j, 0.46 - 0.08j, -0.08j], 0.02), _RED),
        Shape(polygon([-0.08 + 0.42j, -0.08 - 0.08j, -0.42 - 0.08j], 0.02), "#ffb020"),
        Shape(polygon([-0.55 - 0.15j, 0.55 - 0.15j, 0.32 - 0.44j, -0.32 - 0.44j], 0.03), _BROWN),
    ]


def _balloon() -> Drawing:
    return [
        Shape(curve(-0.24j, 0.2 - 0.36j, -0.2 - 0.48j, 0.04 - 0.62j), line=INK, width=0.04),
        Shape(polygon([-0.14j, 0.09 - 0.29j, -0.09 - 0.29j]), "#f07d28"),
        Shape(oval(0.2j, 0.33, 0.39), "#f07d28"),
    ]


_PICTURES: dict[str, Callable[[], Drawing]] = {
    "moon": _moon,
    "star": _star,
    "tree": _tree,
    "house": _house,
    "fish": _fish,
    "car": _car,
    "flower": _flower,
    "apple": _apple,
    "boat": _boat,
    "balloon": _balloon,
}
