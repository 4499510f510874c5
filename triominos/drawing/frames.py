"""Ten-frames: empty, filled with a tile's dots, or holding a score."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from .dots import coloured_as, colours, crossed, dot, spread, thing
from .palette import EDGE, INK, WHITE
from .shapes import Drawing, Motion, Shape, box, joined, moving, stroke

_GAP = 0.4


class Frames(NamedTuple):
    """Empty frames around 0, with the middle of each box in the order that they fill."""

    drawing: Drawing
    places: list[complex]
    size: float


def ten_frames(boxes: int, width: float, height: float, largest: float = 1.05) -> Frames:
    """Lays out enough frames for so many boxes, in the rows that make the boxes largest."""
    count = max(1, ceil(boxes / 10))

    def box_size(across: int) -> float:
        wide, tall = across * (5 + _GAP) - _GAP, ceil(count / across) * (2 + _GAP) - _GAP
        return min(width / wide, height / tall, largest)

    across = max(range(count, 0, -1), key=lambda across: round(box_size(across), 6))
    size, down = box_size(across), ceil(count / across)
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
    frames: Frames,
    groups: Sequence[int],
    boxes: Iterable[int] = range(20),
    kind: str | None = None,
    pouring: Mapping[int, complex] | None = None,
) -> Drawing:
    """Fills the boxes group by group. A string joins a group's dots, for the colour-blind.

    `pouring` says where the dot of a box has just come from.
    """
    owners = [place for place, number in enumerate(groups) for _ in range(number)]
    dots, sources = [*zip(boxes, owners, strict=False)], pouring or {}
    drawing, things = list(frames.drawing), list[Shape]()
    for (before, owner), (n, next_owner) in pairwise(dots):
        start, end = frames.places[before], frames.places[n]
        if owner == next_owner and abs(end - start) < frames.size * 1.1 and not kind:
            fill, _ink = colours(coloured_as(groups, owner))
            string = Shape(stroke(start, end), line=fill, width=frames.size * 0.3)
            drawing += moving([string], Motion("fade", wait=0.6) if n in sources else None)
    for n, owner in dots:
        at, motion = frames.places[n], None
        if n in sources:
            motion = Motion(offset=sources[n] - at, wait=0.06 * (n - min(sources)))
        things += moving(thing(kind, at, frames.size * 0.94, coloured_as(groups, owner)), motion)
    return drawing + things


def paired(frames: Frames, groups: Sequence[int]) -> Drawing:
    """Two groups, one above the other, so that a double shows."""
    return filled(frames, groups, [*range(groups[0]), *range(5, 5 + groups[1])])


def in_two_rows(groups: Sequence[int], pitch: float) -> Drawing:
    """A double that is too long for a frame. Each row has a small gap after its fifth dot."""
    across = max(groups)
    drawing: Drawing = []
    for row, number in enumerate(groups):
        for n in range(number):
            at = complex(n + 0.3 * (n // 5) - (across - 0.7) / 2, 0.55 - 1.1 * row) * pitch
            drawing += dot(at, pitch, coloured_as(groups, row))
    return drawing


def score_frames(
    score: int,
    width: float,
    height: float,
    taken: Sequence[int] = (),
    groups: Sequence[int] = (),
    largest: float = 1.05,
) -> Drawing:
    """Draws a score as dots, with each amount of `taken` crossed out in the groups' colours."""
    frames = ten_frames(score, width, height, largest)
    left, gone = _take_off(score, taken)
    drawing, owners = list(frames.drawing), spread(groups)
    for n in left:
        drawing += dot(frames.places[n], frames.size * 0.92, None)
    for order, n in enumerate(gone):
        of = owners[order] if order < len(owners) and owners[order] <= 5 else None
        cross = crossed(frames.places[n], frames.size, of)
        # Only the crosses of the last amount fade in, one after another.
        turn = order - (len(gone) - taken[-1])
        if turn >= 0:
            cross = moving(cross, Motion("fade", pivot=frames.places[n], wait=0.05 * turn))
        drawing += cross
    return drawing


def _take_off(score: int, amounts: Sequence[int]) -> tuple[list[int], list[int]]:
    """Gives the boxes that are left, and those that go, in turn. A ten goes as a whole frame."""
    left, gone = list(range(score)), list[int]()
    for amount in amounts:
        for done in range(0, amount, 10):
            part = min(10, amount - done)
            going = left[-part:]
            full_frames = [n for n in left if n % 10 == 0 and n + 9 in left]
            if part == 10 and full_frames:
                going = list(range(full_frames[-1], full_frames[-1] + 10))
            left = [n for n in left if n not in going]
            gone += reversed(going)
    return left, gone
