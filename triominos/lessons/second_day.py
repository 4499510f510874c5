"""A lesson's second day, on which a child should not meet the first day's questions."""

from triominos.formats import kept_work
from triominos.tutor.patterns import unturned
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Problem
from .lesson_round import LessonRound, begin_round
from .round import Round
from .task import Task

# A lesson has only so many tiles, so there may be no deal that is wholly new.
_DEALS_TO_TRY = 40


def unlike(first_days_work: str | None, fresh: Round) -> Round:
    """Of several deals like `fresh`, the one that has least in common with that kept work."""
    try:
        earlier = kept_work.loads(first_days_work or "", fresh)
    except kept_work.BadWork:
        return fresh
    rounds = earlier.everyone if isinstance(earlier, LessonRound) else [earlier]
    met = {_subject(each.task) for own in rounds for each in own.attempts}
    # The child will most likely be put on the numbers that they had.
    deck = fresh.plan.decks.get(earlier.numbers, fresh.plan.decks[fresh.numbers])

    def repeats(seed: int) -> int:
        return sum(_subject(task) in met for task in deck(Picker(seed)))

    seed = min(range(fresh.seed, fresh.seed + _DEALS_TO_TRY), key=repeats)
    return begin_round(fresh.plan, fresh.choices, seed)


def _subject(task: Task) -> Problem:
    return unturned(task.alone().problem)
