"""What a round comes to for the teacher: its first answers so far, and a ticket's result."""

from dataclasses import replace

from triominos.tutor.reports import FirstAnswer, Report
from triominos.tutor.results import OWN, Result
from .checks import check_of, name_of, starting_lesson
from .lesson_round import LessonRound
from .round import REFUSALS_TO_POINT, Round, Stage
from .ticket import ExitTicket, Summary


def report(round: Round) -> Report:
    if isinstance(round, ExitTicket) and round.resumed:
        # A summary that an adult has brought back was reported when its ticket was taken.
        round = round.resumed
    rounds = round.everyone if isinstance(round, LessonRound) else [round]
    given = (
        (own.turn, FirstAnswer.of(each.number, each.answer))
        for own in rounds
        for each in own.attempts
        if each.answer
    )
    stuck = round.stage == Stage.HANDS and len(round.task.refused) >= REFUSALS_TO_POINT
    found = result(round)
    told = Report(round.seed, stuck=stuck, over=round.over, result=found.code if found else "")
    told = told.in_turns(round.turn, given)
    return told if round.over else told.at(round.shown_question)


def _finished(ticket: ExitTicket) -> ExitTicket | None:
    """The ticket at its summary, as soon as its last question is answered.

    The help that follows the last question changes nothing in the summary, so it is skipped.
    """
    if ticket.alone:
        # The bell may go before the child has tapped the last arrow.
        ticket = ticket.next()
    if not (ticket.over or ticket.reviewed):
        return None
    return replace(ticket, done=tuple(ticket.attempts), review=(), over=True)


def last_finished(ticket: ExitTicket) -> ExitTicket | None:
    """The newest finished ticket that this screen has, to keep when it starts again."""
    for each in (ticket.resumed, ticket, ticket.cleared):
        if each and (finished := _finished(each)):
            return replace(finished, cleared=None, resumed=None, paused=False)
    return None


def result(round: Round) -> Result | None:
    ticket = _finished(round) if isinstance(round, ExitTicket) else None
    if not ticket:
        return None
    plan, told = round.plan, Summary(ticket.done)
    asked = told.first_try + told.with_help
    if check := check_of(ticket):
        start = starting_lesson(check, [each.first_try for each in told.attempts])
        return Result(name_of(check), round.numbers, asked, told.first_try, start=start)
    cause = next((pattern.causes[0] for pattern in told.patterns), None)
    return Result(str(plan.number or OWN), round.numbers, asked, told.first_try, cause)
