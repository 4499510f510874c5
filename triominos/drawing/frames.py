"""Ten-frames."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from .dots import colours, crossed, dot, spread, thing
from .palette import EDGE, INK, WHITE
from .shapes import Drawing, Motion, Shape, box, joined, moving, stroke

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
    frames: Frames,
    groups: Sequence[int],
    boxes: Iterable[int] = range(20),
    kind: str | None = None,
    pouring: Mapping[int, complex] | None = None,
) -> Drawing:
    """The groups, one after another. A group's dots are strung together: it needs no colour.

    `pouring` says where the dot of a box has just come from.
    """
    owners = [place for place, number in enumerate(groups) for _ in range(number)]
    dots, sources = [*zip(boxes, owners, strict=False)], pouring or {}
    drawing, things = list(frames.drawing), list[Shape]()
    for (before, owner), (n, next_owner) in pairwise(dots):
        a, b = frames.places[before], frames.places[n]
        if owner == next_owner and abs(b - a) < frames.size * 1.1 and not kind:
            string = Shape(stroke(a, b), line=colours(groups[owner])[0], width=frames.size * 0.3)
            drawing += moving([string], Motion("fade", wait=0.6) if n in sources else None)
    for n, owner in dots:
        at, motion = frames.places[n], None
        if n in sources:
            motion = Motion(offset=sources[n] - at, wait=0.06 * (n - min(sources)))
        things += moving(thing(kind, at, frames.size * 0.94, groups[owner]), motion)
    return drawing + things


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
    """A score as dots. Each of `taken` is crossed out in the groups' colours, a ten as a frame."""
    frames = ten_frames(score, width, height, largest)
    left, gone = list(range(score)), list[int]()
    for amount in taken:
        for part in filter(None, [10] * (amount // 10) + [amount % 10]):
            whole = [n for n in left if n % 10 == 0 and n + 9 in left]
            going = [*range(whole[-1], whole[-1] + 10)] if part == 10 and whole else left[-part:]
            left, gone = [n for n in left if n not in going], gone + going[::-1]
    drawing, owners = list(frames.drawing), spread(groups)
    for n in left:
        drawing += dot(frames.places[n], frames.size * 0.92, None)
    for order, n in enumerate(gone):
        of = owners[order] if owners[order:] and owners[order] <= 5 else None
        latest = order - len(gone) + taken[-1]
        motion = Motion("fade", pivot=frames.places[n], wait=0.05 * latest) if latest >= 0 else None
        drawing += moving(crossed(frames.places[n], frames.size, of), motion)
    return drawing
