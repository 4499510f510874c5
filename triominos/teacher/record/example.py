"""A model-made class, to show where there is no record yet. No child gave these answers."""

from datetime import date, timedelta
from random import Random

from triominos.facts.families import FAMILY_OF
from triominos.facts.history import History, Try
from triominos.formats.badges import BADGES
from triominos.tutor.results import AFTER_2, BEFORE_2, Result
from triominos.tutor.slips import Cause
from .rows import Ticket

# A child with so many right in a check is to start at this lesson.
_STARTS = (10, 1, 2, 3, 4, 11, 6, 12, 13, 14, 5, 7, 8)
LAST_DAY = date(2000, 2, 11)


def example() -> list[Ticket]:
    chance, tickets = Random(3).random, list[Ticket]()
    for badge in BADGES[:26]:
        before = int(chance() * 6)
        after = min(before + 1 + int(chance() * 5), 10)
        results = [Result(BEFORE_2, "As planned", 12, before, start=_STARTS[before])]
        results.append(Result(AFTER_2, "As planned", 12, after, start=_STARTS[after]))
        for lesson in "1234":
            right = min(int(after / 3 + chance() * 4), 5)
            slip = None
            if right < 3 and chance() < 0.6:
                slip = Cause.LEFT_OUT_CORNER if chance() < 0.4 else Cause.COUNTED_START_AGAIN
            results.append(Result(lesson, "As planned", 5, right, slip))
        tickets += [Ticket(0, badge, "2000-01-01T09:00:00", each) for each in results]
    return tickets


def example_histories() -> dict[str, History]:
    """For six weeks, each child goes through the facts in order, at a pace of their own."""
    chance, facts, histories = Random(3).random, list(FAMILY_OF), {}
    for badge in BADGES[:26]:
        pace, history = 0.8 + 2.4 * chance(), History()
        slow = {fact for fact in facts if chance() < 0.45 / pace}
        for day in range(40):
            reached = round(pace * day) + 2
            history.days[LAST_DAY - timedelta(39 - day)] = [
                Try(fact, chance() < 0.9, 20_000 if fact in slow else 3000)
                for fact in facts[max(reached - 14, 0) : reached]
            ]
        histories[badge] = history
    return histories
