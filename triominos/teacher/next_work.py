"""The work that a child's result calls for next."""

from collections.abc import Sequence
from typing import NamedTuple

from triominos.lessons.files import shipped_files
from triominos.tutor.results import Outlook, Result
from .offers import Offer
from .record.given import Given
from .record.groups import outlook_for_groups


class NextWork(NamedTuple):
    """`easier` says that the child is also to have easier numbers."""

    given: Given
    words: str
    easier: bool = False


_WITH_THE_CLASS = NextWork(Given(""), "With the class")


def next_work(result: Result, offers: Sequence[Offer]) -> NextWork:
    if result.unit_done:
        return NextWork(Given("puzzles.ipynb"), "Puzzles")
    if result.is_check:
        offer = _offer_for(str(result.start), offers)
        return NextWork(Given(offer.address), offer.title) if offer else _WITH_THE_CLASS
    offer, outlook = _offer_for(result.lesson, offers), outlook_for_groups(result)
    if not offer or outlook == Outlook.READY:
        return _WITH_THE_CLASS
    again = Given(offer.address, "try-it", result.lesson)
    if outlook == Outlook.TALK:
        return NextWork(again, f"{offer.title}: Try again, on easier numbers", easier=True)
    return NextWork(again, f"{offer.title}: Try again")


def _offer_for(lesson: str, offers: Sequence[Offer]) -> Offer | None:
    """`lesson` is what the record calls it. The teacher's edited copy comes before the shipped."""
    file = shipped_files().get(int(lesson)) if lesson.isdecimal() else None
    for offer in reversed(offers):
        if lesson == f"“{offer.title}”" or (file and offer.path.name == file.name):
            return offer
    return None
