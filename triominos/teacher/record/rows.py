"""What is kept of a child. Each thing has an owner: a badge, or up to four joined by "+".

A run is one go at one activity. A sitting is all that is done on one tablet after one pick of a
badge. The same children gave all the answers of a sitting, so it is what "Wrong badge?" moves.
"""

import re
import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result

TICKET = "exit-ticket"
# The checker for a game with real tiles keeps its work at this place.
TABLE = "tiles"
# A game with real tiles has four players at most.
MOST_AT_A_TABLET = 4


class Answered(NamedTuple):
    """An answer in a run that a pair owns is read as one of these for each of the two."""

    run: int
    badge: str
    at: str
    lesson: str
    part: str
    answer: FirstAnswer


class Ticket(NamedTuple):
    run: int
    badge: str
    at: str
    result: Result


class Run(NamedTuple):
    """`closed` says that the teacher has allowed it again, so its work is not resumed.

    A ticket that goes on from other sittings has the ids of their runs in `earlier`.
    """

    id: int
    owner: str
    sitting: int
    at: str
    lesson: str
    part: str
    closed: bool = False
    earlier: Sequence[int] = ()


class Level(NamedTuple):
    """The numbers that the teacher has set for a child, such as "Easier"."""

    numbers: str
    at: str


class Seat(NamedTuple):
    """Who is at a tablet. `turn` is which of a pair is taking the ticket.

    It is `displaced` once one of its badges has been picked on another tablet.
    """

    owner: str
    sitting: int
    at: str
    turn: str = ""
    displaced: bool = False

    @property
    def badges(self) -> list[str]:
        return badges_of(self.owner)

    def owner_at(self, place: str) -> str:
        """A pair works together, but takes a ticket in turn. It is "" until one has the turn."""
        if len(self.badges) > 1 and part_at(place) == TICKET:
            return self.turn
        return self.owner


Row = Answered | Ticket


def badges_of(owner: str) -> list[str]:
    return owner.split("+")


def owner_of(badges: Iterable[str]) -> str:
    """
    >>> owner_of(["owl-moon", "fox-heart"])
    'fox-heart+owl-moon'
    """
    return "+".join(sorted(set(badges)))


def part_at(place: str) -> str:
    """Which part of a lesson keeps its work at this place. Other activities have no part.

    >>> part_at("lesson-3/try-it-5f2c"), part_at("play")
    ('try-it', '')
    """
    found = re.search("/(warm-up|show|try-it|play|talk|exit-ticket|puzzle)", place)
    return found[1] if found else ""


def new_id() -> int:
    """Ids are random, so that two programs can write to one record without agreeing on them."""
    return secrets.randbits(63)


def now() -> str:
    """The time by the teacher's own clock. Its first ten characters are the school day."""
    return datetime.now().isoformat(timespec="seconds")


def today() -> str:
    return now()[:10]
