"""The ways to work a problem out, and which of them suit it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import accumulate, combinations
from typing import NamedTuple

from .problems import Arithmetic, Hidden, Sum, TakeOff, Total

# Up to this many, a child sees or hops at a glance, and no cleverer way is quicker.
FEW_DOTS = 5
FEW_HOPS = 3


class Strategy(StrEnum):
    COUNT_ALL = auto()
    COUNT_ON = auto()
    DOUBLES = auto()
    NEAR_DOUBLES = auto()
    MAKE_TEN = auto()
    CROSS_TEN = auto()
    TENS_FIRST = auto()
    COUNT_BACK = auto()


# Taught in one lesson: where the first does not suit, the second may.
_KIN: dict[Strategy | None, Strategy] = {
    Strategy.DOUBLES: Strategy.NEAR_DOUBLES,
    Strategy.MAKE_TEN: Strategy.CROSS_TEN,
}


class Step(NamedTuple):
    start: int
    change: int

    @property
    def end(self) -> int:
        return self.start + self.change

    def __str__(self) -> str:
        return f"{self.start} {'−' if self.change < 0 else '+'} {abs(self.change)} = {self.end}"


@dataclass(frozen=True)
class Working:
    """From `start`, each change in turn. `groups` are the corners, in the order they are used."""

    strategy: Strategy
    start: int
    changes: tuple[int, ...]
    groups: tuple[int, ...]

    @property
    def steps(self) -> list[Step]:
        starts = accumulate(self.changes, initial=self.start)
        return [Step(*pair) for pair in zip(starts, self.changes, strict=False)]


def ways(problem: Arithmetic) -> list[Working]:
    """Each strategy that suits the problem, the best first.

    >>> for way in ways(Sum.of("345"))[:2]:
    ...     print(way.strategy, *way.steps, sep="; ")
    cross_ten; 5 + 4 = 9; 9 + 1 = 10; 10 + 2 = 12
    near_doubles; 4 + 4 = 8; 8 + 1 = 9; 9 + 3 = 12
    """
    match problem:
        case Sum():
            found = _adding_corners(problem.numbers)
        case Total():
            found = _adding_to_a_score(problem)
        case TakeOff():
            found = _taking_off(problem)
        case Hidden():
            found = _finding_the_hidden(problem)
    first: dict[Strategy, Working] = {}
    for way in found:
        first.setdefault(way.strategy, way)
    return list(first.values())


def working(problem: Arithmetic, prefer: Strategy | None = None) -> Working:
    """The best way, or the one that the lesson is about if it suits too."""
    found = {way.strategy: way for way in ways(problem)}
    suited = (found[each] for each in (prefer, _KIN.get(prefer), *found) if each in found)
    return next(suited)


def _adding_corners(numbers: Sequence[int]) -> Iterator[Working]:
    def way(strategy: Strategy, groups: Sequence[int], *parts: int) -> Working:
        start, *changes = [part for part in parts or groups if part] or [0]
        return Working(strategy, start, tuple(changes or [0]), tuple(groups))

    lying = [number for number in numbers if number]
    down, total = sorted(lying, reverse=True), sum(lying)
    if total <= FEW_DOTS:
        yield way(Strategy.COUNT_ALL, lying)
    if len(down) > 1:
        pairs = [
            (down[j], down[i], *(n for k, n in enumerate(down) if k not in (i, j)))
            for i, j in combinations(range(len(down)), 2)
        ]
        if down[0] + down[1] == 10:
            yield way(Strategy.MAKE_TEN, down)
        elif total == 10 and down[0] == 5:
            yield way(Strategy.MAKE_TEN, [*down[1:], 5])
        elif total > 10 and len(down) == 3:
            yield way(Strategy.CROSS_TEN, down, *down[:2], *_bridged(down[0] + down[1], down[2]))
        if sum(down[1:]) <= FEW_HOPS and down[0] > down[1]:
            yield way(Strategy.COUNT_ON, down)
        yield from (way(Strategy.DOUBLES, order) for order in pairs if order[0] == order[1])
        for small, large, *rest in pairs:
            if large == small + 1:
                yield way(Strategy.NEAR_DOUBLES, (small, large, *rest), small, small, 1, *rest)
        if total == 10:
            yield way(Strategy.MAKE_TEN, down)
        yield way(Strategy.COUNT_ON, down)
    yield way(Strategy.COUNT_ALL, lying)


def _adding_to_a_score(problem: Total) -> Iterator[Working]:
    score, points = problem.score, problem.points
    groups = tuple(filter(None, problem.tile.corners if problem.tile else [points]))

    def way(strategy: Strategy, *changes: int) -> Working:
        return Working(strategy, score, changes, groups)

    if points <= FEW_HOPS or not score:
        yield way(Strategy.COUNT_ON, points)
    if 0 < score == points <= 10:
        yield way(Strategy.DOUBLES, points)
    if 0 < score == points - 1 < 10:
        yield way(Strategy.NEAR_DOUBLES, score, 1)
    if points >= 10:
        yield way(Strategy.TENS_FIRST, points // 10 * 10, *_bridged(score, points % 10))
    elif points and problem.answer % 10 == 0:
        yield way(Strategy.MAKE_TEN, points)
    elif len(parts := _bridged(score, points)) == 2:
        yield way(Strategy.CROSS_TEN, *parts)
    yield way(Strategy.COUNT_ON, points)


def _taking_off(problem: TakeOff) -> Iterator[Working]:
    score, points = problem.score, problem.points
    corners = [number for tile in problem.tiles for number in tile.corners]
    groups = tuple(filter(None, corners or [points]))

    def way(strategy: Strategy, *parts: int) -> Working:
        return Working(strategy, score, tuple(-part for part in parts), groups)

    if points <= FEW_HOPS:
        yield way(Strategy.COUNT_BACK, points)
    if points >= 10:
        yield way(Strategy.TENS_FIRST, points // 10 * 10, *_bridged(-score, points % 10))
    elif points and problem.answer % 10 == 0:
        yield way(Strategy.MAKE_TEN, points)
    elif len(parts := _bridged(-score, points)) == 2:
        yield way(Strategy.CROSS_TEN, *parts)
    yield way(Strategy.COUNT_BACK, points)


def _finding_the_hidden(problem: Hidden) -> Iterator[Working]:
    start, *rest = problem.shown
    yield Working(Strategy.COUNT_ON, start, (*rest, problem.answer), problem.shown)


def _bridged(start: int, ones: int) -> tuple[int, ...]:
    """`ones`, split at the next ten if it passes one. For counting back, negate the start."""
    gap = -start % 10
    if 0 < gap < ones:
        return gap, ones - gap
    return (ones,) if ones else ()
