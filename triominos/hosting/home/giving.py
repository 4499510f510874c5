"""The teacher's orders that give some children work of their own, for today or for tomorrow."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from triominos.hosting.classroom.class_page import STEP_THROUGH, page_of
from triominos.hosting.classroom.steering import Steering
from triominos.lessons.plan import Difficulty
from triominos.teacher.next_work import next_work
from triominos.teacher.offers import Offer
from triominos.teacher.record.file import Refused
from triominos.teacher.record.given import Given
from triominos.teacher.record.keeping import KeptClass
from triominos.teacher.record.results import ClassResults
from triominos.tutor.results import Result
from .home import Home

# What the record calls each part that can be given, with its name for the teacher.
PARTS = {
    "": "From its start",
    "warm-up": "Warm up",
    "show": "Show",
    "try-it": "Try",
    "play": "Play",
    "talk": "Talk",
    "exit-ticket": "Exit ticket",
    "puzzle": "Puzzle",
}


def can_be_given(offer: Offer) -> bool:
    """A step-through needs the projector."""
    return offer.address != STEP_THROUGH


def last_times_results(kept: KeptClass) -> dict[str, Result]:
    latest = ClassResults(kept.last_tickets, kept.children).latest
    return {badge: result for badge, result in latest.items() if result}


async def hear(order: dict[str, Any], home: Home, steering: Steering) -> None:
    """Raises LessonMistake or RecordTrouble, each with a sentence for the teacher."""
    kept = steering.kept
    match order:
        case {"do": "give", "badges": [*badges], "work": str(address), "part": str(part)}:
            given = await _checked(address, part, home, steering)
            chosen = [
                badge for badge in badges if isinstance(badge, str) and badge in kept.children
            ]
            work = dict.fromkeys(chosen, given)
            await asyncio.to_thread(kept.give, work, order.get("day") == "tomorrow")
        case {"do": "groups for tomorrow"}:
            results = steering.glance().results
            await asyncio.to_thread(_give_groups, kept, results, home.offers, tomorrow=True)
        case {"do": "groups for today"}:
            results = last_times_results(kept)
            await asyncio.to_thread(_give_groups, kept, results, home.offers, tomorrow=False)
        case _:
            return
    await home.open_given_work()


async def _checked(address: str, part: str, home: Home, steering: Steering) -> Given:
    if not address:
        return Given("")
    offers = filter(can_be_given, await asyncio.to_thread(home.offers_for_today))
    offer = next((each for each in offers if each.address == address), None)
    if not offer or part not in PARTS:
        raise Refused("That lesson is no longer there.")
    page = steering.served.by_address.get(address) or await page_of(offer)
    if part and page.plan and part not in page.hashes:
        raise Refused(f"“{offer.title}” has no {PARTS[part]}.")
    steering.served.add(page)
    return Given(address, part if page.plan else "")


def _give_groups(
    kept: KeptClass,
    results: Mapping[str, Result],
    offers: Callable[[], Sequence[Offer]],
    tomorrow: bool,
) -> None:
    known = offers()
    work = {badge: next_work(result, known) for badge, result in results.items()}
    kept.give({badge: each.given for badge, each in work.items()}, tomorrow)
    kept.set_level([badge for badge, each in work.items() if each.easier], Difficulty.EASIER.value)
