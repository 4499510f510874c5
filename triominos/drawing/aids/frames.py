"""Ten-frames."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..palette import EDGE, INK, WHITE
from ..shapes import Drawing, Shape, box, joined, stroke
from .dots import colours, crossed, dot, spread, thing

_GAP = 0.4


class Frames(NamedTuple):
    """Empty frames around 0, with the middle of each box in the order that they fill."""

    drawing: Drawing
    places: list[complex]
    size: float


def ten_frames(boxes: int, width: float, height: float, largest: float = 1.05) -> Frames:
    count = max(1, -(-boxes // 10))

    def fitting(across: int) -> float:
        down = -(-count // across)
        return min(
            width / (across * (5 + _GAP) - _GAP), height / (down * (2 + _GAP) - _GAP), largest
        )

    across = max(range(count, 0, -1), key=lambda across: round(fitting(across), 6))
    size, down = fitting(across), -(-count // across)
    drawing: Drawing = []
    places = []
    for n in range(count):
        column, row = n % across - (across - 1) / 2, (down - 1) / 2 - n // across
        at = complex(column * (5 + _GAP), row * (2 + _GAP)) * size
        bars = [(x + 1j, x - 1j) for x in (-1.5, -0.5, 0.5, 1.5)] + [(-2.5, 2.5)]
        grid = joined(*(stroke(at + a * size, at + b * size) for a, b in bars))
        outline = box(at, 5 * size, 2 * size, 0.15 * size)
        drawing += [Shape(outline, WHITE), Shape(grid, line=EDGE, width=0.03 * size)]
        drawing += [Shape(outline, line=INK, width=0.06 * size)]
        places += [at + complex(k % 5 - 2, 0.5 - k // 5) * size for k in range(10)]
    return Frames(drawing, places, size)


def filled(
    frames: Frames, groups: Sequence[int], boxes: Iterable[int] = range(20), kind: str | None = None
) -> Drawing:
    """The groups, one after another. A group's dots are strung together: it needs no colour."""
    owners = [place for place, number in enumerate(groups) for _ in range(number)]
    dots = [
        *zip((frames.places[n] for n, _ in zip(boxes, owners, strict=False)), owners, strict=True)
    ]
    strings = [
        Shape(stroke(a, b), line=colours(groups[owner])[0], width=frames.size * 0.3)
        for (a, owner), (b, next_owner) in pairwise(dots)
        if owner == next_owner and abs(b - a) < frames.size * 1.1 and not kind
    ]
    things = (thing(kind, at, frames.size * 0.94, groups[owner]) for at, owner in dots)
    return [*frames.drawing, *strings, *(shape for each in things for shape in each)]


def paired(frames: Frames, groups: Sequence[int]) -> Drawing:
    """Two groups, one above the other, so that a double shows."""
    return filled(frames, groups, [*range(groups[0]), *range(5, 5 + groups[1])])


def score_frames(
    score: int,
    width: float,
    height: float,
    taken: Sequence[int] = (),
    groups: Sequence[int] = (),
    largest: float = 1.05,
) -> Drawing:
    """A score as dots. Each of `taken` is a ten or a one, crossed out in the groups' colours."""
    frames = ten_frames(score, width, height, largest)
    left, gone = list(range(score)), list[int]()
    for amount in taken:
        whole = [n for n in left if n % 10 == 0 and n + 9 in left]
        going = list(range(whole[-1], whole[-1] + 10)) if amount == 10 and whole else left[-amount:]
        left, gone = [n for n in left if n not in going], gone + going
    drawing, owners = list(frames.drawing), spread(groups)
    for n in left:
        drawing += dot(frames.places[n], frames.size * 0.92, None)
    for order, n in enumerate(gone):
        of = owners[order] if owners[order:] and owners[order] <= 5 else None
        drawing += crossed(frames.places[n], frames.size, of)
    return drawing
