"""Which slips an exit ticket has shown, and the extra questions that confirm one.

Five answers cannot tell a pattern from chance. So a cause is first suspected, and is named only if
it shows again on a question where no other cause gives that answer.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple, Protocol

from triominos.rules import tile_set
from .problems import HIGHEST_BUTTON, Claim, Compare, Equation, Hidden, Problem, Sum, TakeOff, Total
from .slips import Cause, mistakes, slips

MOST_EXTRA = 2
# An answer this close may be any miscount. One that is further off and fits a cause seldom is.
NEAR = 3
# How much must fit a cause: to suspect it, and to name it for a child with other wrong answers too.
_TO_SUSPECT, _AMONG_STRAYS = 2, 4


class Answer(NamedTuple):
    """A child's first answer to a problem, given with no help."""

    problem: Problem
    given: int
    extra: bool = False

    @property
    def causes(self) -> tuple[Cause, ...]:
        return _causes(self.problem, self.given)


class HasCauses(Protocol):
    @property
    def causes(self) -> tuple[Cause, ...]: ...


class Pattern(NamedTuple):
    """A slip that repeated. It has several `causes` if they fit its answers equally well."""

    causes: tuple[Cause, ...]
    times: int


def confirmed(answers: Sequence[Answer]) -> list[Pattern]:
    fits = _fits(answers)
    return [Pattern((cause,), len(fits[cause])) for cause in _confirmed(answers)]


def repeated(answers: Sequence[HasCauses]) -> list[Pattern]:
    """Causes that fit two answers or more, confirmed or not. No answer counts for two patterns."""
    fits = _fits(answers)
    found: list[Pattern] = []
    while True:
        most = max(fits.values(), key=len, default=set())
        if len(most) < 2:
            return found
        causes = tuple(cause for cause, places in fits.items() if places == most)
        found.append(Pattern(causes, len(most)))
        fits = {cause: places - most for cause, places in fits.items()}


def extra_question(answers: Sequence[Answer], highest_button: int) -> Problem | None:
    """The next problem to ask, if a cause is suspected and not yet confirmed."""
    if len([answer for answer in answers if answer.extra]) >= MOST_EXTRA:
        return None
    fits = _fits(answers)
    named = set(_confirmed(answers))
    unexplained = [answer for answer in answers if named.isdisjoint(answer.causes)]
    asked = {unturned(answer.problem) for answer in answers}
    for cause in _suspects(unexplained):
        first_shown_by = answers[min(fits[cause])].problem
        if telling := _telling(first_shown_by, cause, highest_button):
            return next((each for each in telling if unturned(each) not in asked), telling[0])
    return None


def unturned(problem: Problem) -> Problem:
    """The problem in a form that is the same however its tile is turned."""
    return Sum(tuple(sorted(problem.numbers))) if isinstance(problem, Sum) else problem


def _fits(answers: Sequence[HasCauses]) -> dict[Cause, set[int]]:
    """For each cause, the places of the answers that it fits."""
    fits = defaultdict[Cause, set[int]](set)
    for place, answer in enumerate(answers):
        for cause in answer.causes:
            fits[cause].add(place)
    return dict(fits)


def _weight(answers: Iterable[Answer], cause: Cause) -> int:
    """How many answers the cause fits. An answer that is far off counts double."""
    errors = [abs(each.given - each.problem.answer) for each in answers if cause in each.causes]
    return sum(2 if error > NEAR else 1 for error in errors)


def _suspects(answers: Sequence[Answer]) -> list[Cause]:
    """The causes that the usual questions point to. The one that fits most comes first."""
    fits, usual = _fits(answers), [answer for answer in answers if not answer.extra]
    suspects = (cause for cause in fits if _weight(usual, cause) >= _TO_SUSPECT)
    return sorted(suspects, key=lambda cause: (-len(fits[cause]), -_weight(answers, cause)))


def _confirmed(answers: Sequence[Answer]) -> list[Cause]:
    extras = [answer.causes for answer in answers if answer.extra]
    again = [cause for cause in _suspects(answers) if (cause,) in extras]
    wrong = (answer for answer in answers if answer.given != answer.problem.answer)
    strays = any(set(again).isdisjoint(answer.causes) for answer in wrong)
    if not strays:
        return again
    return [cause for cause in again if _weight(answers, cause) >= _AMONG_STRAYS]


@lru_cache(4096)
def _causes(problem: Problem, given: int) -> tuple[Cause, ...]:
    return tuple(dict.fromkeys(slip.cause for slip in slips(problem, given)))


@lru_cache(1024)
def _telling(like: Problem, cause: Cause, highest_button: int) -> list[Problem]:
    """The problems that tell this cause from the others: surest first, then closest in size."""
    alike = _problems_like(like, highest_button)
    doubts = {problem: _doubt(problem, cause, highest_button) for problem in alike}
    telling = (problem for problem, doubt in doubts.items() if doubt is not None)
    return sorted(telling, key=lambda each: (doubts[each], abs(each.answer - like.answer)))


@lru_cache(4096)
def _doubt(problem: Problem, cause: Cause, highest_button: int) -> int | None:
    """How many of the cause's answers a miscount could give too. None if it would show nothing."""
    highest = 999 if isinstance(problem, Total | TakeOff) else highest_button
    made = {given for given, slip in mistakes(problem) if slip.cause == cause}
    wrong = [given for given in made if given != problem.answer and 0 <= given <= highest]
    if not wrong or any(_causes(problem, given) != (cause,) for given in wrong):
        return None
    return len([given for given in wrong if abs(given - problem.answer) <= NEAR])


def _problems_like(problem: Problem, highest_button: int) -> Iterator[Problem]:
    """Problems of the same kind as this one, and about as hard."""
    tiles = tile_set("box")
    match problem:
        case Sum():
            most = min(max(problem.answer + NEAR, HIGHEST_BUTTON // 2), highest_button)
            if len(problem.numbers) == 2 and all(problem.numbers):
                yield from (Sum(pair) for pair in _pairs(most))
            else:
                tiles = tile_set("large" if 0 in problem.numbers else "box")
                yield from (Sum.of(tile) for tile in tiles if tile.sum <= most)
        case Equation():
            most = min(problem.whole + NEAR, highest_button)
            unknown = min(problem.unknown, 2)
            yield from (replace(problem, parts=pair, unknown=unknown) for pair in _pairs(most))
        case Hidden() | Claim():
            yield from (Hidden.of(turned) for tile in tiles for turned in tile.turnings)
        case Total(score, points):
            close = {tile.sum: tile for tile in tiles if abs(tile.sum - min(points, 15)) <= NEAR}
            yield from (Total.of(n, tile) for n in _around(score) for tile in close.values())
        case TakeOff(score, points, left):
            yield from (TakeOff(n, points, left) for n in _around(score) if n >= points)
        case Compare(first, second):
            yield from (Compare(first + n, second + n) for n in range(1, 10))


def _pairs(most: int) -> Iterator[tuple[int, ...]]:
    return (pair for pair in permutations(range(1, 11), 2) if sum(pair) <= most)


def _around(score: int) -> range:
    return range(max(score - 9, 1), score + 10)
