"""Which day of its plan a class has come to, by what the record says that it has done."""

from collections.abc import Mapping

from triominos.tutor.results import AFTER, AFTER_2, BEFORE, BEFORE_2
from .days import Calendar, Day, DayPart

# The names in the record of what a class did, by the date on which it did them, oldest first.
Taught = Mapping[str, set[str]]
_CHECKS: dict[int | str, set[str]] = {
    "check-before": {BEFORE, BEFORE_2},
    "check-after": {AFTER, AFTER_2},
}


def day_reached(calendar: Calendar, day: int, taught: Taught, today: str) -> tuple[int, int]:
    """Gives the class's day, if it was on this `day` at first, and how many dates fit the plan.

    A day is done once its date is over. A class that is taught a later lesson goes on from there.
    """
    days, fitting = calendar.days, 0
    for date, names in taught.items():
        if not names & _names_of(days[day - 1]):
            later = (n for n in range(day + 1, len(days) + 1) if names & _begun_on(days[n - 1]))
            jump = next(later, None)
            if not jump:
                continue
            day = jump
        fitting += 1
        if date < today:
            day = min(day + 1, len(days))
    return day, fitting


def _names_of(day: Day) -> set[str]:
    """A class may practise daily, so that ends only a day which has nothing else."""
    parts = [part for part in day if part.what != "practice"] or day
    return set().union(*map(_in_the_record, parts))


def _begun_on(day: Day) -> set[str]:
    """Only a lesson's first day and a check have one place in a plan."""
    lessons = [part for part in day if isinstance(part.what, int) and not part.variant]
    return set().union(*map(_in_the_record, lessons), *(_CHECKS.get(p.what, ()) for p in day))


def _in_the_record(part: DayPart) -> set[str]:
    if isinstance(part.what, int):
        return {str(part.what)}
    return _CHECKS.get(part.what) or {part.shipped.title if part.shipped else part.what.casefold()}
