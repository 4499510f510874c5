"""A drawing is a list of shapes, back to front. Points are complex numbers, with y upward."""

from cmath import rect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import pi
from typing import Any, NamedTuple

from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextPath


class Shape(NamedTuple):
    """`says` is what the shape means, where that matters: its text, or that it is to be counted."""

    path: Path
    fill: str = "none"
    line: str = "none"
    width: float = 0
    says: str = ""


Drawing = list[Shape]


def xy(points: Iterable[complex]) -> list[tuple[float, float]]:
    return [(point.real, point.imag) for point in points]


def _placed(path: Path, to: complex, wide: float, tall: float) -> Path:
    # Several times quicker than a transform, and every tap moves hundreds of shapes.
    points: Any = path.vertices
    return Path(points * (wide, tall) + (to.real, to.imag), path.codes)


def moved(drawing: Drawing, to: complex, scale: float = 1) -> Drawing:
    return [
        Shape(_placed(path, to, scale, scale), fill, line, width * scale, says)
        for path, fill, line, width, says in drawing
    ]


def oval(centre: complex, radius: float, tall: float | None = None) -> Path:
    return _placed(Path.unit_circle(), centre, radius, tall or radius)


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


def box(centre: complex, width: float, height: float, rounding: float = 0.25) -> Path:
    return _placed(_box(width, height, rounding), centre, 1, 1)


@lru_cache(256)
def _box(width: float, height: float, rounding: float) -> Path:
    signs = ((-1, -1), (-1, 1), (1, 1), (1, -1))
    return polygon([complex(x * width, y * height) / 2 for x, y in signs], rounding)


def label(text: str, left: complex, size: float, colour: str) -> Drawing:
    """Words as outlines, starting at `left` and centred on its height."""
    return moved([Shape(_outlines(text), colour, says=text)], left, size) if text.strip() else []


def centred(text: object, at: complex, size: float, colour: str, widest: float = 99) -> Drawing:
    """A label around `at`, made smaller if it would be wider than `widest`."""
    if not (words := str(text)).strip():
        return []
    left, right = _ends(words)
    size = min(size, widest / (right - left))
    return label(words, at - size * (left + right) / 2, size, colour)


@lru_cache(1024)
def _ends(text: str) -> tuple[float, float]:
    # Several times quicker than get_extents(), and near enough.
    segments = _outlines(text).iter_segments(simplify=False)
    across = [points[-2] for points, code in segments if code != Path.CLOSEPOLY]
    return min(across), max(across)


@lru_cache(1024)
def _outlines(text: str) -> Path:
    font = FontProperties(family="DejaVu Sans", weight="bold")
    # Unescaped, a name between dollar signs would be set as a formula.
    path = TextPath((0, -0.36), text.replace("$", r"\$"), size=1, prop=font)
    return Path(path.vertices, path.codes)
