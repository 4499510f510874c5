"""The ways to work a problem out, and which of them suit it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import accumulate, combinations
from typing import NamedTuple

from .problems import FEW_HOPS, Arithmetic, Equation, Hidden, Sum, TakeOff, Total

# Up to this many, a child sees the dots at a glance, and no cleverer way is quicker.
FEW_DOTS = 5


class Strategy(StrEnum):
    COUNT_ALL = auto()
    COUNT_ON = auto()
    DOUBLES = auto()
    NEAR_DOUBLES = auto()
    MAKE_TEN = auto()
    CROSS_TEN = auto()
    TENS_FIRST = auto()
    COUNT_BACK = auto()


# Each pair is taught in one lesson, so where the first does not suit, the second may.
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
        case Equation():
            return ways(problem.worked_as)
    first: dict[Strategy, Working] = {}
    for way in found:
        first.setdefault(way.strategy, way)
    return list(first.values())


def working(
    problem: Arithmetic, prefer: Strategy | None = None, chosen: Sequence[int] = ()
) -> Working:
    """The way that the child has begun; or else the lesson's if it suits, or else the best.

    `chosen` are the corners that the child put first, or the parts they split the points into.
    """
    if isinstance(problem, Sum) and len(chosen) == 1 and prefer != Strategy.COUNT_ALL:
        # The child's start stays the start, even if it is 0 or has nothing to follow it.
        rest = tuple(filter(None, without(problem.numbers, chosen))) or (0,)
        return Working(Strategy.COUNT_ON, chosen[0], rest, (*chosen, *rest))
    if isinstance(problem, Sum) and chosen and all(chosen):
        return _going_on(problem.numbers, chosen, prefer)
    if isinstance(problem, Total | TakeOff) and len(chosen) > 1:
        parts = (part if isinstance(problem, Total) else -part for part in chosen)
        return replace(ways(problem)[0], strategy=Strategy.CROSS_TEN, changes=tuple(parts))
    found = ways(problem)
    for wanted in (prefer, _KIN.get(prefer)):
        for way in found:
            if way.strategy == wanted:
                return way
    return found[0]


def _way(strategy: Strategy, groups: Sequence[int], parts: Sequence[int] = ()) -> Working:
    """The `parts` are added in turn, or else the groups are. Zeros are skipped."""
    numbers = [part for part in parts or groups if part]
    if len(numbers) < 2:
        return Working(strategy, sum(numbers), (0,), tuple(groups))
    return Working(strategy, numbers[0], tuple(numbers[1:]), tuple(groups))


def without(numbers: Sequence[int], used: Sequence[int]) -> list[int]:
    """The numbers that are left, in their order, once each of those `used` is taken out."""
    left = list(numbers)
    for number in used:
        if number in left:
            left.remove(number)
    return left


def _near_double(small: int, rest: Sequence[int]) -> Working:
    return _way(Strategy.NEAR_DOUBLES, (small, small + 1, *rest), (small, small, 1, *rest))


def _going_on(numbers: Sequence[int], first: Sequence[int], prefer: Strategy | None) -> Working:
    """The way that begins with the corners which the child put `first`."""
    order = [*first, *(number for number in without(numbers, first) if number)]
    if prefer == Strategy.COUNT_ALL or len(order) < 2:
        return _way(Strategy.COUNT_ALL, order)
    (small, large), rest = sorted(first[:2]), order[2:]
    if prefer in (Strategy.MAKE_TEN, Strategy.CROSS_TEN) or len(first) == 3:
        parts = _bridged(small + large, sum(rest))
        strategy = Strategy.CROSS_TEN if len(parts) > 1 else Strategy.MAKE_TEN
        return _way(strategy, order, (*order[:2], *parts))
    if large == small + 1:
        return _near_double(small, rest)
    return _way(Strategy.DOUBLES if small == large else Strategy.COUNT_ON, order)


def _adding_corners(numbers: Sequence[int]) -> Iterator[Working]:
    lying = [number for number in numbers if number]
    if sum(lying) <= FEW_DOTS:
        yield _way(Strategy.COUNT_ALL, lying)
    if len(lying) > 1:
        yield from _shortcuts(sorted(lying, reverse=True))
    yield _way(Strategy.COUNT_ALL, lying)


def _shortcuts(down: list[int]) -> Iterator[Working]:
    """The ways that are quicker than counting all. `down` has the numbers, largest first."""
    total, best_pair = sum(down), down[0] + down[1]
    if best_pair == 10:
        yield _way(Strategy.MAKE_TEN, down)
    elif total == 10 and down[0] == 5:
        yield _way(Strategy.MAKE_TEN, [*down[1:], 5])
    elif total > 10 and len(down) == 3:
        yield _way(Strategy.CROSS_TEN, down, (*down[:2], *_bridged(best_pair, down[2])))
    if sum(down[1:]) <= FEW_HOPS and down[0] > down[1]:
        yield _way(Strategy.COUNT_ON, down)
    pairs = list(combinations(down, 2))
    for large, small in pairs:
        if large == small:
            yield _way(Strategy.DOUBLES, (small, large, *without(down, (large, small))))
    for large, small in pairs:
        if large == small + 1:
            yield _near_double(small, without(down, (large, small)))
    if len(down) == 2 and total > 10:
        yield _way(Strategy.CROSS_TEN, down, (down[0], *_bridged(*down)))
    if total == 10:
        yield _way(Strategy.MAKE_TEN, down)
    yield _way(Strategy.COUNT_ON, down)


def _adding_to_a_score(problem: Total) -> Iterator[Working]:
    score, points = problem.score, problem.points
    groups = tuple(filter(None, problem.tile.corners if problem.tile else [points]))

    def way(strategy: Strategy, *changes: int) -> Working:
        return Working(strategy, score, changes, groups)

    if points <= FEW_HOPS or not score:
        yield way(Strategy.COUNT_ON, points)
    if score in range(1, 11) and points == score:
        yield way(Strategy.DOUBLES, points)
    if score in range(1, 10) and points == score + 1:
        yield way(Strategy.NEAR_DOUBLES, score, 1)
    for strategy, parts in _by_tens(score, points):
        yield way(strategy, *parts)
    yield way(Strategy.COUNT_ON, points)


def _taking_off(problem: TakeOff) -> Iterator[Working]:
    score, points = problem.score, problem.points
    corners = [number for tile in problem.tiles for number in tile.corners]
    groups = tuple(filter(None, corners or [points]))

    def way(strategy: Strategy, *parts: int) -> Working:
        return Working(strategy, score, tuple(-part for part in parts), groups)

    if points <= FEW_HOPS:
        yield way(Strategy.COUNT_BACK, points)
    for strategy, parts in _by_tens(-score, points):
        yield way(strategy, *parts)
    yield way(Strategy.COUNT_BACK, points)


def _by_tens(start: int, points: int) -> Iterator[tuple[Strategy, tuple[int, ...]]]:
    """The way that uses tens, if there is one, and its parts. To count back, negate the start."""
    if points >= 10:
        yield Strategy.TENS_FIRST, (points // 10 * 10, *_bridged(start, points % 10))
    elif points and (start + points) % 10 == 0:
        yield Strategy.MAKE_TEN, (points,)
    elif parts := through_ten(start, points):
        yield Strategy.CROSS_TEN, parts


def _finding_the_hidden(problem: Hidden) -> Iterator[Working]:
    start, *rest = problem.shown
    yield Working(Strategy.COUNT_ON, start, (*rest, problem.answer), problem.shown)


def through_ten(start: int, amount: int) -> tuple[int, ...]:
    """The part of `amount` that reaches the next ten, and the rest if there is any.

    There are no parts if no ten is reached. For counting back, negate the start.

    >>> through_ten(8, 5), through_ten(8, 2), through_ten(8, 1)
    ((2, 3), (2,), ())
    """
    gap = -start % 10
    if gap == 0 or gap > amount:
        return ()
    return (gap,) if gap == amount else (gap, amount - gap)


def _bridged(start: int, ones: int) -> tuple[int, ...]:
    """The steps in which to add `ones`: two if they pass a ten, and none for zero."""
    if not ones:
        return ()
    return through_ten(start, ones) or (ones,)
