"""A plan's days, and the parts of each."""

from typing import NamedTuple

from triominos.lessons.variants import for_a_review
from triominos.teacher.offers import Offer, shipped_offers

DAYS_IN_A_WEEK = 5
MOST_WEEKS, MOST_PARTS = 12, 3


class DayPart(NamedTuple):
    """`what` is a key of `shipped_offers`, or else the file's name of a teacher's own lesson."""

    what: int | str
    variant: str = ""

    @property
    def shipped(self) -> Offer | None:
        offer = shipped_offers().get(self.what)
        return offer and offer._replace(variant=self.variant)

    @property
    def name(self) -> str:
        if self.shipped:
            return self.shipped.name
        return str(self.what).removesuffix(".ipynb") + (" (new numbers)" * bool(self.variant))


Day = tuple[DayPart, ...]


class Calendar(NamedTuple):
    """One plan. Its days are counted from 1."""

    title: str
    days: tuple[Day, ...]

    @property
    def weeks(self) -> list[list[tuple[int, Day]]]:
        """Each week's days, with their numbers."""
        days = list(enumerate(self.days, 1))
        return [days[at : at + DAYS_IN_A_WEEK] for at in range(0, len(days), DAYS_IN_A_WEEK)]

    def name_of(self, day: int) -> str:
        return f"Day {day}: {' · '.join(part.name for part in self.days[day - 1])}"

    def lessons_before(self, day: int) -> list[int]:
        """The shipped lessons of the earlier days. The one that was taught last comes last."""
        parts = [part for each in self.days[: day - 1] for part in each]
        newest_first = dict.fromkeys(part.what for part in reversed(parts))
        return [what for what in reversed(newest_first) if isinstance(what, int)]

    def review_on(self, day: int) -> str:
        """The variant of a mixed review on this day."""
        return for_a_review(self.lessons_before(day))
