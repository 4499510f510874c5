"""What a round comes to for the teacher: its first answers so far, and a ticket's result."""

from collections.abc import Sequence
from dataclasses import replace

from triominos.tutor.reports import FirstAnswer, Report
from triominos.tutor.results import OWN, Result
from .round import REFUSALS_TO_POINT, Round, Stage
from .summary import Summary

# A check forgives a miss if so many right answers follow it.
RIGHT_AFTER_A_SLIP = 3


def report(round: Round) -> Report:
    # A summary that an adult has brought back was reported when its ticket was taken.
    round = round.resumed or round
    answers = [FirstAnswer.of(each.number, each.answer) for each in round.attempts if each.answer]
    stuck = round.stage == Stage.HANDS and len(round.task.refused) >= REFUSALS_TO_POINT
    code = found.code if (found := result(round)) else ""
    told = Report(round.seed, tuple(answers), "", stuck, round.over, code)
    return told if round.over else told.at(round.shown[1])


def finished(round: Round) -> Round | None:
    """A ticket at its summary, as soon as its last question is answered.

    The help that follows the last question changes nothing in the summary, so it is skipped.
    """
    # The bell may go before the child has tapped the last arrow.
    round = round.next() if round.alone else round
    if not (round.plan.ticket and (round.over or round.reviewed)):
        return None
    return replace(round, done=tuple(round.attempts), review=(), over=True)


def last_finished(round: Round) -> Round | None:
    """The newest finished ticket that this screen has, to keep when it starts again."""
    newest_first = (each for each in (round.resumed, round, round.cleared) if each)
    for each in newest_first:
        if ticket := finished(each):
            return replace(ticket, cleared=None, resumed=None, paused=False)
    return None


def result(round: Round) -> Result | None:
    if not (ticket := finished(round)):
        return None
    plan, told = round.plan, Summary(ticket.done)
    asked = told.first_try + told.with_help
    if plan.check:
        start = starting_lesson(plan.check.lessons, [each.first_try for each in told.attempts])
        return Result(plan.check.when, round.numbers, asked, told.first_try, start=start)
    cause = next((pattern.causes[0] for pattern in told.patterns), None)
    return Result(str(plan.number or OWN), round.numbers, asked, told.first_try, cause)


def starting_lesson(lessons: Sequence[int], right: Sequence[bool]) -> int:
    """That of the first miss which is not a mere slip; or, with none, the one after the last.

    >>> starting_lesson([1, 2, 3, 4, 5, 6], [False, True, True, True, False, True])
    5
    """
    for n, lesson in enumerate(lessons):
        if (
            not any(right[n : n + 1])
            and sum(right[n + 1 :][:RIGHT_AFTER_A_SLIP]) < RIGHT_AFTER_A_SLIP
        ):
            return lesson
    return lessons[-1] + 1
