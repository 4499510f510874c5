"""A drawing is a list of shapes, back to front. Points are complex numbers, with y upward."""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import pi
from typing import NamedTuple

from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D


class Shape(NamedTuple):
    path: Path
    fill: str = "none"
    line: str = "none"
    width: float = 0


Drawing = list[Shape]


def xy(points: Iterable[complex]) -> list[tuple[float, float]]:
    return [(point.real, point.imag) for point in points]


def moved(drawing: Drawing, to: complex, scale: float = 1) -> Drawing:
    move = Affine2D().scale(scale).translate(to.real, to.imag)
    return [
        shape._replace(path=shape.path.transformed(move), width=shape.width * scale)
        for shape in drawing
    ]


def oval(centre: complex, radius: float, tall: float | None = None) -> Path:
    stretch = Affine2D().scale(radius, tall or radius).translate(centre.real, centre.imag)
    return Path.unit_circle().transformed(stretch)


def stroke(*points: complex) -> Path:
    return Path(xy(points))


def curve(*points: complex) -> Path:
    """A start, then two handles and an end for each Bézier segment."""
    return Path(xy(points), [Path.MOVETO] + [Path.CURVE4] * (len(points) - 1))


def polygon(points: Sequence[complex], rounding: float | Sequence[float] = 0) -> Path:
    """A closed outline, with each corner rounded from `rounding` before it to as far after it."""
    cuts = [rounding] * len(points) if isinstance(rounding, int | float) else rounding
    vertices, codes = [], []
    for i, (point, cut) in enumerate(zip(points, cuts, strict=True)):
        before, after = points[i - 1] - point, points[(i + 1) % len(points)] - point
        vertices.append(point + before / abs(before) * cut)
        codes.append(Path.LINETO if i else Path.MOVETO)
        if cut:
            vertices += [point, point + after / abs(after) * cut]
            codes += [Path.CURVE3, Path.CURVE3]
    return Path(xy([*vertices, vertices[0]]), [*codes, Path.CLOSEPOLY])


def star(centre: complex, radius: float, waist: float = 0.55) -> Path:
    points = [rect(radius * (waist if i % 2 else 1), pi / 2 + i * pi / 5) for i in range(10)]
    return polygon([centre + point for point in points], radius * 0.13)


def label(text: str, left: complex, size: float, colour: str) -> Drawing:
    """Words as outlines, starting at `left` and centred on its height."""
    if not text.strip():
        return []
    font = FontProperties(family="DejaVu Sans", weight="bold")
    # Unescaped, a name between dollar signs would be set as a formula.
    path = TextPath((0, -0.36), text.replace("$", r"\$"), size=1, prop=font)
    return moved([Shape(path, colour)], left, size)
