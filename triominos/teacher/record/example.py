"""A model-made class, to show where there is no record yet. No child gave these answers."""

from random import Random

from triominos.formats.badges import BADGES
from triominos.tutor.results import AFTER, BEFORE, Result
from triominos.tutor.slips import Cause
from .rows import Ticket

_STARTS = (1, 1, 2, 3, 4, 4, 5, 5, 6, 7, 8)


def example() -> list[Ticket]:
    chance, tickets = Random(3).random, list[Ticket]()
    for badge in BADGES[:26]:
        before = int(chance() * 6)
        after = min(before + 1 + int(chance() * 5), 10)
        results = [Result(BEFORE, "As planned", 10, before, start=_STARTS[before])]
        results.append(Result(AFTER, "As planned", 10, after, start=_STARTS[after]))
        for lesson in "1234":
            right = min(int(after / 3 + chance() * 4), 5)
            slip = None
            if right < 3 and chance() < 0.6:
                slip = Cause.LEFT_OUT_CORNER if chance() < 0.4 else Cause.COUNTED_START_AGAIN
            results.append(Result(lesson, "As planned", 5, right, slip))
        tickets += [Ticket(0, badge, "2000-01-01T09:00:00", each) for each in results]
    return tickets
