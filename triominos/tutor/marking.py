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
    """The last figure."""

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
    # The true score; then the child's own last total, and what they have added and left since.
    true = before = latest = left = 0
    after_gap = False

    def check(index: int, kind: Literal["total", "final"], wrote: int) -> None:
        nonlocal after_gap
        problem = TakeOff(before + latest, left) if left else Total(before, latest)
        right = wrote in (problem.answer, true)
        # After an unread line, a total that looks wrong may be right, so it is not marked.
        if right or not after_gap:
            marks.append(Mark(index, kind, wrote, problem, right))
        after_gap = False

    for index, line in enumerate(lines):
        if isinstance(line, Gap):
            after_gap = True
            continue
        if isinstance(line, Final):
            check(index, "final", line.score)
            before, latest, left = line.score, 0, 0
            continue
        tile, worth = (None, line.sum or 0) if line.corners is None else _added(line.corners)
        if tile and line.sum is not None:
            marks.append(Mark(index, "sum", line.sum, tile, line.sum == worth))
        written = worth if line.sum is None else line.sum
        if isinstance(line, Left):
            true, left = true - worth, left + written
            continue
        true += worth
        if written:
            before, latest = before + latest, written
        if line.total is not None:
            check(index, "total", line.total)
            before, latest, left = line.total, 0, 0
    return Marked(tuple(marks), true, before + latest - left)


@lru_cache(1024)
def _added(corners: tuple[int, ...]) -> tuple[Sum, int]:
    """A class's sheets have the same few tiles thousands of times."""
    return Sum(corners), Sum(corners).answer
