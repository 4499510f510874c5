"""A drawing is a list of shapes, back to front. Points are complex numbers, with y upward."""

import json
from cmath import rect
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, wraps
from math import pi
from pathlib import Path as FilePath
from typing import Any, Literal, NamedTuple, ParamSpec


class Path(NamedTuple):
    """`commands` has SVG's letter for each point of `outline`. Moving a path moves no point."""

    commands: str
    outline: tuple[complex, ...]
    at: complex = 0
    scale: float = 1

    @property
    def points(self) -> tuple[complex, ...]:
        return tuple(point * self.scale + self.at for point in self.outline)


class Motion(NamedTuple):
    """How a shape comes to where it is drawn, on a screen.

    After `wait` seconds it starts `offset` away, and turned `turn` degrees clockwise about `pivot`.
    A shape that lifts is away for two seconds, and shows what is under it.
    """

    kind: Literal["slide", "hop", "fade", "lift"] = "slide"
    offset: complex = 0
    turn: float = 0
    pivot: complex = 0
    wait: float = 0

    def moved(self, to: complex, by: float) -> "Motion":
        return self._replace(offset=self.offset * by, pivot=self.pivot * by + to)


class Shape(NamedTuple):
    """`says` is what the shape means, where that matters: its text, or that it is to be counted.

    `piece` names the fixed piece that it is part of, if any.
    """

    path: Path
    fill: str = "none"
    line: str = "none"
    width: float = 0
    says: str = ""
    piece: str = ""
    motion: Motion | None = None


Drawing = list[Shape]
# A circle is one Bézier segment turned four ways. Multiplying by 1j is a quarter turn.
_QUARTER = (1 + 0.5523j, 0.5523 + 1j, 1j)
_CIRCLE = (1, *(point * 1j**turns for turns in range(4) for point in _QUARTER), 1)


def moved(drawing: Drawing, to: complex, by: float = 1) -> Drawing:
    """Scales a drawing `by` about 0, and then moves it."""
    # Every tap moves hundreds of shapes, and `_replace` would be slower.
    shapes = []
    for (commands, outline, at, scale), fill, line, width, says, piece, motion in drawing:
        path = Path(commands, outline, at * by + to, scale * by)
        if motion:
            motion = motion.moved(to, by)
        shapes.append(Shape(path, fill, line, width * by, says, piece, motion))
    return shapes


def moving(drawing: Drawing, motion: Motion | None) -> Drawing:
    return [shape._replace(motion=motion) for shape in drawing] if motion else drawing


def joined(*paths: Path) -> Path:
    points = tuple(point for path in paths for point in path.points)
    return Path("".join(path.commands for path in paths), points)


def bounds(drawing: Drawing) -> tuple[complex, complex]:
    """The bottom left and the top right of a box round every point, and every curve's handle."""
    points = [point for shape in drawing for point in shape.path.points]
    across, up = [point.real for point in points], [point.imag for point in points]
    return complex(min(across), min(up)), complex(max(across), max(up))


def oval(centre: complex, radius: float, tall: float | None = None) -> Path:
    outline = tuple(complex(p.real, p.imag * tall / radius) for p in _CIRCLE) if tall else _CIRCLE
    return Path(f"M{'C' * 12}Z", outline, centre, radius)


def stroke(*points: complex) -> Path:
    return Path("M".ljust(len(points), "L"), points)


def curve(*points: complex) -> Path:
    """The points are a start, then two handles and an end for each Bézier segment."""
    return Path("M".ljust(len(points), "C"), points)


def polygon(points: Sequence[complex], rounding: float | Sequence[float] = 0) -> Path:
    """A closed outline, with each corner rounded from `rounding` before it to as far after it."""
    cuts = [rounding] * len(points) if isinstance(rounding, int | float) else rounding
    outline, commands = [], ""
    for i, (point, cut) in enumerate(zip(points, cuts, strict=True)):
        before, after = points[i - 1] - point, points[(i + 1) % len(points)] - point
        outline.append(point + before / abs(before) * cut)
        commands += "L" if i else "M"
        if cut:
            outline += [point, point + after / abs(after) * cut]
            commands += "QQ"
    return Path(commands + "Z", (*outline, outline[0]))


def star(centre: complex, radius: float) -> Path:
    points = [rect(radius * (0.55 if i % 2 else 1), pi / 2 + i * pi / 5) for i in range(10)]
    return polygon([centre + point for point in points], radius * 0.13)


def box(centre: complex, width: float, height: float, rounding: float = 0.25) -> Path:
    around_0 = _box(width, height, rounding)
    return Path(around_0.commands, around_0.outline, centre)


@lru_cache(256)
def _box(width: float, height: float, rounding: float) -> Path:
    signs = ((-1, -1), (-1, 1), (1, 1), (1, -1))
    return polygon([complex(x * width, y * height) / 2 for x, y in signs], rounding)


# Pieces are what matplotlib has drawn once, for screens to place: tiles' parts, tokens and glyphs.
# `python .ci/draw_pieces.py` draws them into this file.
FILE = FilePath(__file__).with_name("pieces.json")
# A unit has this many SVG points, which is enough for coordinates to be whole numbers.
POINTS = 864
Arguments = ParamSpec("Arguments")


@cache
def drawn() -> dict[str, dict[str, Any]]:
    """Has "pieces", as SVG around (1, 1), and "glyphs", as commands, points and a width."""
    return dict(json.loads(FILE.read_bytes()))


def piece(draw: Callable[Arguments, Drawing]) -> Callable[Arguments, Drawing]:
    """Marks a drawing that never changes, and names it by its function and its arguments."""

    @cache
    def named(*args: Any, **options: Any) -> Drawing:  # noqa: ANN401
        name = " ".join(map(str, [draw.__name__.strip("_"), *args, *options.values()]))
        shapes = draw(*args, **options)
        return [shape._replace(path=joined(shape.path), piece=name) for shape in shapes]

    # Each caller gets a list of its own, since callers add to a drawing.
    return wraps(draw)(lambda *args, **options: list(named(*args, **options)))
