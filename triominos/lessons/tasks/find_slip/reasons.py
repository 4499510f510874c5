"""What Bear may have worked out in place of the right sum, as something that a child can check."""

from collections.abc import Iterator
from typing import NamedTuple

from triominos.languages import _
from triominos.tutor.problems import Problem, Sum, TakeOff, Total
from triominos.tutor.slips import Cause, PossibleCause, mistakes, pair_without, slips

OFFERED = 3


class Reason(NamedTuple):
    """`parts` add up to what Bear would have written."""

    parts: tuple[int, ...]
    slip: PossibleCause

    def __str__(self) -> str:
        return " + ".join(map(str, self.parts)).replace("+ -", "− ")

    @property
    def sentence(self) -> str:
        sentence = {
            Cause.LEFT_OUT_CORNER: _("Bear left out the {number}."),
            Cause.LEFT_OUT_SCORE: _("Bear left out the {number}."),
            Cause.CORNER_TWICE: _("Bear added the {number} twice."),
            Cause.LOST_TEN: _("Bear lost a ten."),
            Cause.KEPT_THE_TENS: _("Bear kept a broken ten."),
            Cause.ADDED_LEFTOVERS: _("Bear added the leftovers."),
        }.get(self.slip.cause, _("Bear counted one out."))
        return sentence.format(number=self.slip.number)


def reasons(problem: Problem) -> dict[int, Reason]:
    """The likeliest for each wrong answer that has one."""
    wrong = sorted({answer for answer, _slip in mistakes(problem) if answer > 0})
    return {n: reason for n in wrong if (reason := next(_reasons_for(problem, n), None))}


def offered(problem: Problem, wrote: int) -> list[Reason]:
    """Bear's own among a few others. There are none if Bear's cannot be written as a sum."""
    every = reasons(problem)
    if wrote not in every or len(every) < 2:
        return []
    # A turn that depends on the numbers, so that Bear's is in no fixed place.
    answers, turn = [*every], (wrote + problem.answer // 2) % OFFERED
    first = answers.index(wrote) - turn
    return [every[answers[(first + n) % len(answers)]] for n in range(min(OFFERED, len(every)))]


def _reasons_for(problem: Problem, wrote: int) -> Iterator[Reason]:
    match problem:
        case Sum(numbers):
            whole = numbers
        case Total(score, points):
            whole = (score, points)
        case TakeOff(score, points):
            whole = (score, -points)
    for slip in slips(problem, wrote):
        off = wrote - problem.answer
        if slip.cause == Cause.LEFT_OUT_CORNER:
            yield Reason(tuple(pair_without(problem, slip)), slip)
        elif slip.cause == Cause.LEFT_OUT_SCORE:
            yield Reason((0, wrote), slip)
        elif slip.cause == Cause.ADDED_LEFTOVERS:
            yield Reason(tuple(map(abs, whole)), slip)
        elif (
            slip.cause in (Cause.CORNER_TWICE, Cause.LOST_TEN, Cause.KEPT_THE_TENS) or abs(off) == 1
        ):
            yield Reason((*whole, off), slip)
