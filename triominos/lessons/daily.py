"""The daily round: a round of Practice whose facts are picked for one child, on one day."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from triominos.facts.families import problem_for
from triominos.facts.history import History
from triominos.facts.progress import Progress
from triominos.facts.schedule import first_help, pick
from triominos.tutor.picker import Picker
from .lesson_round import LessonRound
from .task import Plain, Task

DAILY = "Daily round"


def first_deck(picker: Picker) -> list[Task]:
    """The round of a child who has no history. `for_today` puts a child's own in its place."""
    return _deck(Progress(History(), date.min), picker)


def _deck(progress: Progress, picker: Picker) -> list[Task]:
    return [Plain(problem_for(fact, picker)) for fact in pick(progress, picker)]


def for_today(round: LessonRound, today: date, history_of: Callable[[str], History]) -> LessonRound:
    """Gives each child their own round, unless they have it. An adult's topic lasts for its day.

    `history_of` is given the badge of a child who takes turns, or "" for a child alone.
    """
    day = today.isoformat()

    def own_round(own: LessonRound) -> LessonRound:
        if own.day not in ("", day):
            choices = own.choices._replace(numbers=DAILY)
            own = own.dealt(own.plan, choices, own.seed + 1, share=own.share)
        if own.numbers == DAILY and not own.is_daily:
            progress = Progress(history_of(own.turn), today)
            # Two children who know the same must not get the same question in turn.
            picker = Picker(own.seed + 1000 * (own.share.seat if own.share else 0))
            own = own.with_facts(_deck(progress, picker), first_help(progress))
            return replace(own, day=day)
        if own.numbers != DAILY and (own.is_daily or not (own.day or own.is_begun)):
            return replace(own, day=day, is_daily=False)
        return own

    after = round.for_each(own_round)
    return round if after == round else after
