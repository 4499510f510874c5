"""Marks one player's score sheet as a teacher does.

One slip is one mark, and later work is judged from what the child wrote.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from triominos.formats.stored import stored
from .problems import Problem, Sum, TakeOff, Total
from .slips import PossibleCause, slips


@stored("played")
class Played(NamedTuple):
    """A turn. Whatever the sheet leaves out is None; the joker has no corners."""

    corners: tuple[int, ...] | None = None
    sum: int | None = None
    total: int | None = None


@stored("left")
class Left(NamedTuple):
    """A leftover tile, or leftover points, or both."""

    corners: tuple[int, ...] | None = None
    sum: int | None = None


@stored("final")
class Final(NamedTuple):
    """The final score, at the foot of the sheet."""

    score: int


@stored("gap")
class Gap(NamedTuple):
    """A line that could not be read, so that its points are unknown."""


Line = Played | Left | Final | Gap


class Mark(NamedTuple):
    """A figure on the line with index `line`, and the problem that it answers."""

    line: int
    kind: Literal["sum", "total", "final"]
    wrote: int
    problem: Problem
    right: bool

    @property
    def correct(self) -> int:
        return self.problem.answer

    @property
    def causes(self) -> list[PossibleCause]:
        return [] if self.right else slips(self.problem, self.wrote)


class Marked(NamedTuple):
    """A mark for each written figure that can be checked, and the true score.

    `own` is the score that the child's own figures come to.
    """

    marks: tuple[Mark, ...]
    score: int
    own: int

    @property
    def slips(self) -> list[Mark]:
        return [mark for mark in self.marks if not mark.right]


def mark(lines: Iterable[Line]) -> Marked:
    """
    >>> marked = mark([Played((3, 4, 5), 11, 11), Played((1, 1, 2), 4, 15), Left(sum=7), Final(8)])
    >>> [(slip.kind, slip.wrote, slip.correct) for slip in marked.slips], marked.score
    ([('sum', 11, 12)], 9)
    """
    marks: list[Mark] = []
    true = 0
    # The child's own figures: the score before, the points last added, and the leftovers since.
    before = latest = left = 0
    after_gap = False

    def check_score(index: int, kind: Literal["total", "final"], wrote: int) -> None:
        """Later work goes on from the score that was written, right or wrong."""
        nonlocal before, latest, left, after_gap
        problem = TakeOff(before + latest, left) if left else Total(before, latest)
        right = wrote in (problem.answer, true)
        # After an unread line, a total that looks wrong may be right, so it is not marked.
        if right or not after_gap:
            marks.append(Mark(index, kind, wrote, problem, right))
        before, latest, left, after_gap = wrote, 0, 0, False

    for index, line in enumerate(lines):
        if isinstance(line, Gap):
            after_gap = True
            continue
        if isinstance(line, Final):
            check_score(index, "final", line.score)
            continue
        if line.corners is None:
            worth = line.sum or 0
        else:
            corners, worth = _added(line.corners)
            if line.sum is not None:
                marks.append(Mark(index, "sum", line.sum, corners, line.sum == worth))
        written = worth if line.sum is None else line.sum
        if isinstance(line, Left):
            true -= worth
            left += written
            continue
        true += worth
        if written:
            before, latest = before + latest, written
        if line.total is not None:
            check_score(index, "total", line.total)
    return Marked(tuple(marks), true, before + latest - left)


@lru_cache(1024)
def _added(corners: tuple[int, ...]) -> tuple[Sum, int]:
    """This is cached because a class's sheets have the same few tiles thousands of times."""
    return Sum(corners), Sum(corners).answer
