"""The scores turn by turn: a line for each player, with their animal at its end."""

from collections.abc import Mapping, Sequence
from math import ceil

from triominos.languages import _
from .labels import centred
from .palette import INK, SEAT_COLOURS, WHITE
from .shapes import Drawing, Shape, oval, stroke
from .tokens import draw_token

WIDTH, HEIGHT = 6, 5
_LEFT, _RIGHT, _BOTTOM, _TOP = -1.8, 2.45, -1.3, 2.05
_FEWEST_TURNS, _MOST_MARKS = 4, 4
_HEAD, _HEADS_APART = 0.72, 0.75


def draw_chart(scores: Mapping[str, Sequence[int]], worded: bool = True) -> Drawing:
    """`scores` has each animal's score before the first turn and after each one."""
    everything = [score for line in scores.values() for score in line]
    turns = max(_FEWEST_TURNS, *(len(line) - 1 for line in scores.values()))
    marks = _marks(min(0, *everything), max(10, *everything))

    def at(turn: float, score: float) -> complex:
        up = (score - marks[0]) / (marks[-1] - marks[0])
        return complex(_LEFT + (_RIGHT - _LEFT) * turn / turns, _BOTTOM + (_TOP - _BOTTOM) * up)

    drawing: Drawing = []
    for mark in marks:
        drawing.append(Shape(stroke(at(0, mark), at(turns, mark)), line="#d5c7ab", width=0.03))
        drawing += centred(str(mark).replace("-", "−"), at(0, mark) - 0.78, 0.42, INK, widest=0.75)
    for turn in _marks(0, turns, most=6):
        if turn <= turns:
            drawing += centred(turn, at(turn, marks[0]) - 0.56j, 0.38, INK, widest=0.6)
    if worded:
        drawing += centred(_("turn"), at(turns / 2, marks[0]) - 0.96j, 0.3, INK)
    ends: list[complex] = []
    for animal, line in scores.items():
        points = [at(turn, score) for turn, score in enumerate(line)]
        drawing.append(Shape(stroke(*points), line=SEAT_COLOURS[animal], width=0.13, says=animal))
        end = points[-1]
        # Level scores would hide each other's animals.
        while any(_touch(end, other) for other in ends):
            end += -_HEADS_APART if points[-1].real > 0.5 else _HEADS_APART
        ends.append(end)
    for animal, end in zip(scores, ends, strict=True):
        drawing += [Shape(oval(end, 0.3), WHITE), *draw_token(animal, end, _HEAD)]
    return drawing


def _touch(head: complex, other: complex) -> bool:
    return max(abs(head.real - other.real), abs(head.imag - other.imag)) < _HEAD


def _marks(low: int, high: int, most: int = _MOST_MARKS) -> range:
    """An axis is marked at round numbers that take in both ends, in at most so many steps."""
    steps = (1, 2, 5, 10, 20, 50, 100, 200, 500)
    step = next(each for each in steps if ceil(high / each) - low // each <= most)
    return range(low // step * step, high + step, step)
