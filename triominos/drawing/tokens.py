"""The animals, badges and other small pictures. Each fills a box of side 1 around 0."""

from collections.abc import Callable

from .palette import ALARM, GO, GOLD, INK, WHITE
from .shapes import Drawing, Shape, box, curve, moved, oval, piece, polygon, star, stroke


def _both(*right: complex) -> list[list[complex]]:
    """Gives points on the right of a face, and then their mirror image on the left."""
    return [list(right), [-point.conjugate() for point in right]]


def _ovals(at: complex, fill: str, radius: float, tall: float | None = None) -> Drawing:
    return [Shape(oval(centre, radius, tall), fill) for [centre] in _both(at)]


def _eyes(at: complex, radius: float) -> Drawing:
    drawing = []
    for [eye] in _both(at):
        glint = oval(eye + radius * (0.3 + 0.35j), radius * 0.33)
        drawing += [Shape(oval(eye, radius), INK), Shape(glint, WHITE)]
    return drawing


def _smile(half: float, at: float, depth: float) -> Shape:
    points = (-half, -half / 2 - depth * 1j, half / 2 - depth * 1j, half)
    return Shape(curve(*(point + at * 1j for point in points)), line=INK, width=0.03)


def _fox() -> Drawing:
    fur = "#f07d28"
    head = [0.3 + 0.26j, 0.5 - 0.1j, -0.46j, -0.5 - 0.1j, -0.3 + 0.26j]
    ear, inside = (0.06 + 0.22j, 0.42 + 0.52j, 0.42), (0.2 + 0.24j, 0.36 + 0.39j, 0.36 + 0.14j)
    cheek = (0.48 - 0.11j, -0.45j, -0.01 - 0.3j, 0.16 - 0.1j)
    return [
        *(Shape(polygon(side, 0.07), fur) for side in _both(*ear)),
        *(Shape(polygon(side, 0.04), "#6b3416") for side in _both(*inside)),
        Shape(polygon(head, [0.14, 0.04, 0.1, 0.04, 0.14]), fur, fur, 0.03),
        *(Shape(polygon(side, [0.02, 0.04, 0, 0.1]), WHITE) for side in _both(*cheek)),
        *_eyes(0.17 + 0.01j, 0.05),
        Shape(oval(-0.35j, 0.07, 0.055), INK),
    ]


def _owl() -> Drawing:
    feathers, tuft = "#7a63c9", (0.1 + 0.32j, 0.46 + 0.5j, 0.42 + 0.08j)
    return [
        *(Shape(polygon(side, 0.05), feathers) for side in _both(*tuft)),
        Shape(oval(-0.04j, 0.46, 0.42), feathers),
        *_ovals(0.19 + 0.02j, WHITE, 0.2),
        *_eyes(0.18 + 0.02j, 0.095),
        Shape(polygon([-0.1 - 0.12j, 0.1 - 0.12j, -0.34j], 0.04), "#ffb020"),
    ]


def _frog() -> Drawing:
    skin, eye = "#5dbb46", 0.24 + 0.23j
    return [
        Shape(oval(-0.1j, 0.48, 0.33), skin),
        *_ovals(eye, skin, 0.19),
        *_ovals(eye, WHITE, 0.125),
        *_eyes(eye, 0.07),
        *_ovals(0.35 - 0.09j, "#ffa9a0", 0.06, 0.045),
        _smile(0.24, -0.12, 0.2),
    ]


def _bear() -> Drawing:
    fur, pale, ears = "#a56a3a", "#f1d3a8", []
    for [ear] in _both(0.31 + 0.3j):
        ears += [Shape(oval(ear, 0.16), fur), Shape(oval(ear, 0.08), pale)]
    return [
        *ears,
        Shape(oval(-0.05j, 0.44, 0.41), fur),
        Shape(oval(-0.19j, 0.21, 0.18), pale),
        *_eyes(0.17 + 0.06j, 0.05),
        Shape(oval(-0.11j, 0.075, 0.052), INK),
        Shape(stroke(-0.12j, -0.26j), line=INK, width=0.03),
        _smile(0.1, -0.23, 0.07),
    ]


def _counter() -> Drawing:
    return [Shape(oval(0, 0.45), "#ffb020", "#a85f00", 0.07), Shape(oval(0, 0.26), "#ffdf80")]


def _crown() -> Drawing:
    peaks = [-0.42 + 0.2j, 0.36j, 0.42 + 0.2j]
    outline = [-0.33 - 0.35j, peaks[0], -0.18, peaks[1], 0.18, peaks[2], 0.33 - 0.35j]
    return [
        Shape(polygon(outline, 0.03), GOLD, "#a85f00", 0.04),
        *(Shape(oval(peak, 0.06), GOLD, "#a85f00", 0.035) for peak in peaks),
        Shape(oval(-0.16j, 0.075), "#d23a22"),
    ]


def _cross() -> Drawing:
    arms = [stroke(-arm, arm) for arm in (0.18 + 0.18j, 0.18 - 0.18j)]
    disc = Shape(oval(0, 0.45), ALARM, WHITE, 0.08)
    return [disc, *(Shape(arm, line=WHITE, width=0.14) for arm in arms)]


def _star() -> Drawing:
    return [Shape(star(-0.04j, 0.52), GOLD, "#a85f00", 0.04)]


def _flag() -> Drawing:
    cloth = Shape(box(0.1 + 0.22j, 0.72, 0.48, 0), WHITE, INK, 0.04)
    squares = (-0.14 + 0.34j, 0.34 + 0.34j, 0.1 + 0.1j)
    return [
        cloth,
        *(Shape(box(at, 0.24, 0.24, 0), INK) for at in squares),
        Shape(stroke(-0.28 + 0.46j, -0.28 - 0.46j), line=INK, width=0.07),
    ]


def _sprout() -> Drawing:
    leaf = (0.02j, 0.3j, 0.2 + 0.45j, 0.46 + 0.42j, 0.46 + 0.15j, 0.28, 0.02j)
    pot = [-0.26 - 0.18j, 0.26 - 0.18j, 0.18 - 0.48j, -0.18 - 0.48j]
    return [
        Shape(stroke(-0.2j, 0.06j), line=GO, width=0.06),
        *(Shape(curve(*side), "#5dbb46", GO, 0.03) for side in _both(*leaf)),
        Shape(polygon(pot, 0.04), "#c8703c", "#6b3416", 0.03),
    ]


def _bubble() -> Drawing:
    outline = [-0.47 + 0.4j, 0.47 + 0.4j, 0.47 - 0.22j, 0.02 - 0.22j, -0.28 - 0.48j, -0.2 - 0.22j]
    shape = polygon([*outline, -0.47 - 0.22j], [0.2, 0.2, 0.2, 0, 0.03, 0, 0.2])
    dots = (Shape(oval(x + 0.09j, 0.06), WHITE) for x in (-0.22, 0, 0.22))
    return [Shape(shape, "#3f83e0", "#1d4fb0", 0.03), *dots]


TOKENS: dict[str, Callable[[], Drawing]] = {
    "fox": _fox,
    "owl": _owl,
    "frog": _frog,
    "bear": _bear,
    "counter": _counter,
    "crown": _crown,
    "cross": _cross,
    "star": _star,
    "flag": _flag,
    "sprout": _sprout,
    "bubble": _bubble,
}


def draw_token(name: str, at: complex, size: float) -> Drawing:
    return moved(_token(name), at, size)


@piece
def _token(name: str) -> Drawing:
    return TOKENS[name]()
