"""Dots to count, alone and in groups."""

from cmath import rect
from collections.abc import Sequence
from math import pi

from .labels import centred, dot_places
from .palette import EDGE, INK, NUMBER_COLOURS, NUMBER_INKS, PLAIN, SECOND, WHITE
from .shapes import Drawing, Shape, box, curve, joined, moved, oval, polygon, stroke

# A shape says one of these when it is a thing to count, a missing one, or one taken off.
DOT, MISSING, GONE = "dot", "missing", "gone"
GROUP_WIDTH = 3.6
GROUP_PITCH = 1.12
_A_SECOND_LARGE_GROUP = -1


def colours(number: int | None) -> tuple[str, str]:
    """The fill and the ink of a corner's number. Any other number is plain."""
    if number is None or number >= len(NUMBER_COLOURS):
        return PLAIN, WHITE
    if number == _A_SECOND_LARGE_GROUP:
        return SECOND, INK
    return NUMBER_COLOURS[number], NUMBER_INKS[number]


def coloured_as(groups: Sequence[int], place: int) -> int:
    """The number whose colour a group has. Of two large groups, only the first is plain."""
    if place > 0 and min(groups[0], groups[place]) >= len(NUMBER_COLOURS):
        return _A_SECOND_LARGE_GROUP
    return groups[place]


def spread(groups: Sequence[int]) -> list[int]:
    """Gives each dot the size of its group, which sets its colour: (2, 1) becomes [2, 2, 1]."""
    return [number for number in groups for _ in range(number)]


def dot(at: complex, size: float, of: int | None, text: object = "") -> Drawing:
    """`of` is the number on the corner that the dot comes from, if any."""
    fill, ink = colours(of)
    disc = Shape(oval(at, size * 0.42), fill, INK, size * 0.035, DOT)
    return [disc, *centred(text, at, size * 0.52, ink, widest=size * 0.68)]


def ring(at: complex, size: float, text: object = "") -> Drawing:
    outline = Shape(oval(at, size * 0.38), WHITE, PLAIN, size * 0.05, MISSING)
    return [outline, *centred(text, at, size * 0.5, INK, widest=size * 0.6)]


def crossed(at: complex, size: float, of: int | None) -> Drawing:
    arms = [stroke(at - arm * size, at + arm * size) for arm in (0.27 + 0.27j, 0.27 - 0.27j)]
    cross = joined(*arms)
    return [
        Shape(cross, line=INK, width=size * 0.2, says=GONE),
        Shape(cross, line=WHITE if of is None else colours(of)[0], width=size * 0.12),
    ]


def thing(kind: str | None, at: complex, size: float, of: int) -> Drawing:
    """A story's fish, balloon or flower, in place of a dot."""
    fill, ink = colours(of)
    if kind == "fish":
        tail = Shape(polygon([-0.16, -0.46 + 0.24j, -0.46 - 0.24j], 0.04), fill, INK, 0.035)
        body = Shape(oval(0.1, 0.35, 0.26), fill, INK, 0.035, DOT)
        return moved([tail, body, Shape(oval(0.26 + 0.06j, 0.05), ink)], at, size)
    if kind == "balloon":
        string = Shape(curve(-0.2j, 0.1 - 0.3j, -0.1 - 0.36j, 0.03 - 0.46j), line=INK, width=0.035)
        return moved([string, Shape(oval(0.1j, 0.29, 0.35), fill, INK, 0.035, DOT)], at, size)
    if kind == "flower":
        petals = (oval(rect(0.26, pi / 2 + n * pi * 0.4), 0.18) for n in range(5))
        heart = Shape(oval(0, 0.15), WHITE, INK, 0.035, DOT)
        return moved([*(Shape(petal, fill, INK, 0.035) for petal in petals), heart], at, size)
    return dot(at, size, of)


def chip(number: int, at: complex, size: float) -> Drawing:
    """A numeral on its colour. It is square, so that nobody counts it as a dot."""
    fill, ink = colours(number)
    return [
        Shape(box(at, size, size, size * 0.25), fill),
        *centred(number, at, size * 0.72, ink, widest=size * 0.82),
    ]


def card(at: complex, width: float, height: float, fill: str = WHITE) -> Drawing:
    return [Shape(box(at, width, height, min(0.35, height / 4)), fill)]


def spotlight(at: complex, width: float, height: float, lit: bool) -> Drawing:
    """A heavy edge for the card that a prompt is about."""
    return [Shape(box(at, width, height, 0.35), line=INK, width=0.16)] if lit else []


def key(at: complex, width: float, height: float, fill: str = WHITE, edge: str = EDGE) -> Drawing:
    """A card that stands up like a button, because it can be tapped."""
    rounding = min(0.35, height / 4)
    return [
        Shape(box(at - 0.08j, width, height, rounding), edge, edge, 0.04),
        Shape(box(at, width, height, rounding), fill, edge, 0.04),
    ]


def group_centres(count: int) -> list[float]:
    return [(n - (count - 1) / 2) * (GROUP_WIDTH + 0.1) for n in range(count)]


def group_places(groups: Sequence[int]) -> list[complex]:
    """Says where `draw_groups` puts each dot. Several groups leave room for numerals below."""
    lift = 0.55j if len(groups) > 1 else 0
    return [
        x + lift + place * GROUP_PITCH
        for x, number in zip(group_centres(len(groups)), groups, strict=True)
        for place in _places(number)
    ]


def draw_groups(groups: Sequence[int], texts: Sequence[object] = ()) -> Drawing:
    """A card for each group, with its dots lying as on a tile. `texts` go on the first dots."""
    drawing: Drawing = []
    for x, number in zip(group_centres(len(groups)), groups, strict=True):
        drawing += card(x, GROUP_WIDTH - 0.06, 4)
        if len(groups) > 1:
            drawing += centred(number, x - 1.3j, 0.9, INK)
    for n, (at, of) in enumerate(zip(group_places(groups), spread(groups), strict=True)):
        size = GROUP_PITCH if of <= 5 else GROUP_PITCH * 0.6
        drawing += dot(at, size, of, texts[n] if n < len(texts) else "")
    return drawing


def _places(number: int) -> list[complex]:
    if number <= 5:
        return dot_places(number)
    top = (number - 1) // 5 / 2
    return [complex(n % 5 - 2, top - n // 5) * 0.6 for n in range(number)]
