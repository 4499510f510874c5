"""Who goes with whom tomorrow, and on which numbers."""

from collections.abc import Mapping
from typing import NamedTuple

from triominos.lessons.files import shipped_files, shipped_titles
from triominos.lessons.plan import Difficulty
from triominos.lessons.reading.plans import shipped
from triominos.tutor.advice import advice_for, to_say
from triominos.tutor.order import place_of
from triominos.tutor.results import NUMBERS, Outlook, Result, lesson_name
from triominos.tutor.slips import Cause

_ADVICE = {
    Outlook.TALK: ("Come and talk", "Do the Show again with them, and then Try on easier numbers."),
    Outlook.GROWING: ("Practise more", "Give them another Try, or the worksheet."),
    Outlook.READY: ("Ready to go on", "Go on to the next lesson, or give them the puzzle."),
}
_STEP = {Outlook.TALK: -1, Outlook.GROWING: 0, Outlook.READY: 1}


class Need(NamedTuple):
    """What a group needs. The group with the lowest `order` needs the teacher most."""

    order: int
    heading: str
    to_do: str
    to_say: str = ""


_NO_TICKET = Need(99, "No ticket yet", "Let them take one, or look at their work yourself.")


def groups(results: Mapping[str, Result | None]) -> dict[Need, list[str]]:
    """Sorts badges into groups, by the latest result of each."""
    found: dict[Need, list[str]] = {}
    for badge, result in results.items():
        found.setdefault(need_of(result) if result else _NO_TICKET, []).append(badge)
    return dict(sorted(found.items()))


def slip_need(cause: Cause, lesson: str) -> Need:
    number = int(lesson) if lesson.isdecimal() else 0
    prefer = shipped(number).prefer if number in shipped_files() else None
    did, to_try, taught_in = advice_for(cause, prefer)
    see = f" See lesson {taught_in}." if taught_in != number else ""
    return Need(0, f"Possibly {did}", to_try + see, to_say(cause, prefer))


def worksheet_level(result: Result, lesson: int) -> Difficulty:
    """A ticket moves a child a step up or down. A check says which lessons they are past."""
    if result.unit_done:
        return Difficulty.HARDER
    if result.is_check:
        past = result.lessons_past(lesson)
        if not past:
            return Difficulty.PLANNED
        return Difficulty.HARDER if past > 0 else Difficulty.EASIER
    level = NUMBERS.index(result.numbers) + _STEP[result.outlook]
    return Difficulty(NUMBERS[min(max(level, 0), 2)])


def need_of(result: Result) -> Need:
    if result.unit_done:
        return Need(98, "Unit done", "Give them the puzzles, or the whole game.")
    if result.is_check:
        verb = "Start" if result.is_before else "Go on"
        title = shipped_titles().get(result.start, "")
        return Need(10 + place_of(result.start), f"{verb} at lesson {result.start}", title)
    if result.cause:
        return slip_need(result.cause, result.lesson)
    outlook = outlook_for_groups(result)
    heading, to_do = _ADVICE[outlook]
    return Need(2 + _STEP[outlook], f"{heading} ({lesson_name(result.lesson)})", to_do)


def outlook_for_groups(result: Result) -> Outlook:
    """Right answers on easier numbers do not yet show that a child is ready."""
    if result.numbers == Difficulty.EASIER and result.outlook == Outlook.READY:
        return Outlook.GROWING
    return result.outlook
