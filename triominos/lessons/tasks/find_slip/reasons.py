"""What Bear may have worked out in place of the right sum, as something that a child can check."""

from typing import NamedTuple

from triominos.languages import _
from triominos.tutor.problems import Problem, Sum, TakeOff, Total
from triominos.tutor.slips import Cause, PossibleCause, mistakes, pair_without, slips

OFFERED = 3
# These slips are written as the right sum with one more part, as is any answer that is one out.
_ONE_MORE_PART = (Cause.CORNER_TWICE, Cause.LOST_TEN, Cause.KEPT_THE_TENS)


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
    """The likeliest reason for each wrong answer that has one."""
    found = {}
    for wrote in sorted({answer for answer, _slip in mistakes(problem) if answer > 0}):
        if reason := _reason_for(problem, wrote):
            found[wrote] = reason
    return found


def offered(problem: Problem, wrote: int) -> list[Reason]:
    """Bear's own reason among a few others, or none if Bear's cannot be written as a sum."""
    every = reasons(problem)
    if wrote not in every or len(every) < 2:
        return []
    # The place of Bear's reason depends on the numbers, so that it is not always the same.
    answers, place = list(every), (wrote + problem.answer // 2) % OFFERED
    first = (answers.index(wrote) - place) % len(answers)
    in_turn = answers[first:] + answers[:first]
    return [every[answer] for answer in in_turn[:OFFERED]]


def _reason_for(problem: Problem, wrote: int) -> Reason | None:
    match problem:
        case Sum(numbers):
            whole = numbers
        case Total(score, points):
            whole = (score, points)
        case TakeOff(score, points):
            whole = (score, -points)
    off = wrote - problem.answer
    for slip in slips(problem, wrote):
        if slip.cause == Cause.LEFT_OUT_CORNER:
            return Reason(tuple(pair_without(problem, slip)), slip)
        if slip.cause == Cause.LEFT_OUT_SCORE:
            return Reason((0, wrote), slip)
        if slip.cause == Cause.ADDED_LEFTOVERS:
            return Reason(tuple(map(abs, whole)), slip)
        if slip.cause in _ONE_MORE_PART or abs(off) == 1:
            return Reason((*whole, off), slip)
    return None
