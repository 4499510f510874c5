"""The ways in which a day of the plan asks for a notebook, beside the way that it is written.

A page's variant is the `as` in its address, or in a class it is what the teacher has started.
It is AGAIN for a lesson, the lessons' numbers for a review, or a ready game for the step-through.
"""

import re
from collections.abc import Iterable
from datetime import date

from triominos.games.step_through.prepared import PREPARED
from triominos.languages.this_page import this_page
from .files import shipped_files

AGAIN = "again"
READY_GAMES = {game.title.lower().replace(" ", "-"): game for game in PREPARED}


def for_a_review(lessons: Iterable[int]) -> str:
    return "-".join(map(str, lessons))


def lessons_in(variant: str) -> tuple[int, ...]:
    """
    >>> lessons_in(for_a_review([2, 1, 99])), lessons_in(AGAIN)
    ((2, 1), ())
    """
    numbers = dict.fromkeys(map(int, re.findall(r"\d\d?", variant)))
    return tuple(number for number in numbers if number in shipped_files())


def for_today(name: str) -> str:
    """Work that is kept under this name is resumed today, and on any other day begins afresh."""
    return f"{name}-{date.today():%Y%m%d}"


def is_again() -> bool:
    return this_page().variant == AGAIN
