"""All that is kept of a child: first answers and tickets, under a badge."""

from datetime import datetime
from hashlib import blake2b
from typing import NamedTuple

from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result


class Answered(NamedTuple):
    """The same answer always has the same `key`, so it is kept once however often it comes."""

    key: int
    badge: str
    at: str
    lesson: str
    part: str
    answer: FirstAnswer


class Ticket(NamedTuple):
    key: int
    badge: str
    at: str
    result: Result


Row = Answered | Ticket


def key_of(*parts: object) -> int:
    return int.from_bytes(blake2b(ascii(parts).encode(), digest_size=8).digest(), signed=True)


def now() -> str:
    """By the teacher's own clock, so that its first ten characters are the school day."""
    return datetime.now().isoformat(timespec="seconds")
