"""What may have led to a wrong answer. Causes overlap, so each is only a possibility."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import permutations
from typing import NamedTuple

from .problems import Claim, Compare, Equation, Hidden, Problem, Sum, TakeOff, Total


class Cause(StrEnum):
    """Result codes hold their order, and the class record their names: add one only at the end."""

    COUNTED_START_AGAIN = auto()
    ONE_TOO_MANY = auto()
    LEFT_OUT_CORNER = auto()
    CORNER_TWICE = auto()
    JOINED_DIGITS = auto()
    REVERSED_DIGITS = auto()
    LOST_TEN = auto()
    COLUMNS_SIDE_BY_SIDE = auto()
    CARRIED_THE_ONES = auto()
    ADDED_ALL_DIGITS = auto()
    LEFT_OUT_SCORE = auto()
    SMALLER_FROM_LARGER = auto()
    KEPT_THE_TENS = auto()
    ADDED_LEFTOVERS = auto()
    ANSWER_COMES_NEXT = auto()
    COMPARED_THE_ONES = auto()
    COUNTED_THE_ZERO = auto()
    DID_NOT_SPLIT = auto()
    ADDED_THE_NUMBERS = auto()
    TOOK_ONE_FROM_THE_OTHER = auto()
    GAVE_A_KNOWN_NUMBER = auto()


class PossibleCause(NamedTuple):
    """`number` is the corner or the score that the cause is about, if there is one."""

    cause: Cause
    number: int | None = None


def slips(problem: Problem, given: int) -> list[PossibleCause]:
    """The possible causes of an answer, the likeliest first. A right answer has none.

    >>> [str(slip.cause) for slip in slips(Sum.of("345"), 9)]
    ['left_out_corner']
    >>> [str(slip.cause) for slip in slips(Sum.of("551"), 10)]
    ['left_out_corner', 'counted_start_again']
    """
    if given == problem.answer:
        return []
    found = dict.fromkeys(slip for answer, slip in mistakes(problem) if answer == given)
    # A double is known by heart, so a child who stops there has not miscounted.
    return sorted(found, key=lambda slip: len(set(pair_without(problem, slip))) != 1)


def pair_without(problem: Problem, slip: PossibleCause) -> list[int]:
    """The two corners that were added, if the slip is that the third was left out."""
    if not (isinstance(problem, Sum) and problem.tile and slip.cause == Cause.LEFT_OUT_CORNER):
        return []
    pair = sorted(problem.numbers)
    pair.remove(slip.number or 0)
    return pair


def mistakes(problem: Problem) -> Iterator[tuple[int, PossibleCause]]:
    """What each cause would make of the problem. Now and then that is the right answer."""
    match problem:
        case Sum():
            yield from _in_a_sum(problem)
        case Total(score, points) if min(score, points) >= 0:
            yield from _in_a_total(problem)
        case TakeOff():
            yield from _in_taking_off(problem)
        case Hidden():
            yield from _in_finding_the_hidden(problem)
        case Equation():
            yield from _in_an_equation(problem)
        case Claim(left, right) if len(right) > 1:
            # If "=" is read as "the answer comes next", only the first number after it counts.
            seems_true = len(left) > 1 and sum(left) == right[0]
            yield 1 if seems_true else 0, PossibleCause(Cause.ANSWER_COMES_NEXT)
        case Compare(left, right):
            yield Compare(left % 10, right % 10).answer, PossibleCause(Cause.COMPARED_THE_ONES)
    if isinstance(problem, Sum | Total | TakeOff) and problem.answer > 9 and problem.answer % 10:
        yield int(str(problem.answer)[::-1]), PossibleCause(Cause.REVERSED_DIGITS)


def _in_a_sum(problem: Sum) -> Iterator[tuple[int, PossibleCause]]:
    answer, groups = problem.answer, [number for number in problem.numbers if number]
    if 0 in problem.numbers:
        yield answer + problem.numbers.count(0), PossibleCause(Cause.COUNTED_THE_ZERO)
    for times in range(1, len(groups)):
        yield answer - times, PossibleCause(Cause.COUNTED_START_AGAIN, max(groups))
    if groups:
        yield answer + 1, PossibleCause(Cause.ONE_TOO_MANY)
    if len(problem.numbers) > 1:
        for number in groups:
            yield answer - number, PossibleCause(Cause.LEFT_OUT_CORNER, number)
            yield answer + number, PossibleCause(Cause.CORNER_TWICE, number)
    if len(problem.numbers) == 2 and max(groups, default=0) < 10 < answer:
        # The larger number has been made up to ten, and the other has been added whole.
        yield 10 + min(groups), PossibleCause(Cause.DID_NOT_SPLIT, min(groups))
    # Leftovers on a sheet may be dozens of numbers, with too many orders to try.
    if len(problem.numbers) in (2, 3):
        for order in permutations(problem.numbers):
            yield int("".join(map(str, order))), PossibleCause(Cause.JOINED_DIGITS)


def _in_a_total(problem: Total) -> Iterator[tuple[int, PossibleCause]]:
    score, points, answer = problem.score, problem.points, problem.answer
    tens, ones = score // 10 + points // 10, score % 10 + points % 10
    if ones >= 10:
        yield answer - 10, PossibleCause(Cause.LOST_TEN)
        if tens:
            yield int(f"{tens}{ones}"), PossibleCause(Cause.COLUMNS_SIDE_BY_SIDE)
            yield (tens + ones % 10) * 10 + ones // 10, PossibleCause(Cause.CARRIED_THE_ONES)
    if tens:
        digits = sum(map(int, f"{score}{points}"))
        yield digits, PossibleCause(Cause.ADDED_ALL_DIGITS, max(score, points))
    if score and points:
        yield answer - 1, PossibleCause(Cause.COUNTED_START_AGAIN, score)
        yield answer + 1, PossibleCause(Cause.ONE_TOO_MANY)
        yield points, PossibleCause(Cause.LEFT_OUT_SCORE, score)
        yield int(f"{score}{points}"), PossibleCause(Cause.JOINED_DIGITS)


def _in_taking_off(problem: TakeOff) -> Iterator[tuple[int, PossibleCause]]:
    score, points, answer = problem.score, problem.points, problem.answer
    if score % 10 < points % 10:
        places = (10**power for power in range(len(str(score))))
        apart = sum(abs(score // place % 10 - points // place % 10) * place for place in places)
        yield apart, PossibleCause(Cause.SMALLER_FROM_LARGER)
        yield answer + 10, PossibleCause(Cause.KEPT_THE_TENS)
    if points:
        yield score + points, PossibleCause(Cause.ADDED_LEFTOVERS)
        yield answer + 1, PossibleCause(Cause.COUNTED_START_AGAIN, score)
        yield answer - 1, PossibleCause(Cause.ONE_TOO_MANY)


def _in_finding_the_hidden(problem: Hidden) -> Iterator[tuple[int, PossibleCause]]:
    known = sum(problem.shown)
    yield known + problem.total, PossibleCause(Cause.ANSWER_COMES_NEXT)
    yield known, PossibleCause(Cause.ANSWER_COMES_NEXT)
    yield problem.answer + 1, PossibleCause(Cause.COUNTED_START_AGAIN, known)
    if len(problem.shown) > 1:
        for number in filter(None, problem.shown):
            yield problem.answer + number, PossibleCause(Cause.LEFT_OUT_CORNER, number)


def _in_an_equation(problem: Equation) -> Iterator[tuple[int, PossibleCause]]:
    known, answer = problem.known, problem.answer
    is_the_whole = problem.unknown == len(problem.parts)
    if is_the_whole:
        yield 2 * max(known) - answer, PossibleCause(Cause.TOOK_ONE_FROM_THE_OTHER)
    else:
        yield sum(known), PossibleCause(Cause.ADDED_THE_NUMBERS)
    for number in known:
        yield number, PossibleCause(Cause.GAVE_A_KNOWN_NUMBER, number)
    if is_the_whole:
        yield answer - 1, PossibleCause(Cause.COUNTED_START_AGAIN, max(known))
        yield answer + 1, PossibleCause(Cause.ONE_TOO_MANY)
    else:
        start = problem.whole if problem.counts_back else problem.whole - answer
        yield answer + 1, PossibleCause(Cause.COUNTED_START_AGAIN, start)
