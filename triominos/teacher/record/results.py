"""A class's tickets, sorted by child and by lesson."""

from collections.abc import Iterable, Mapping
from sqlite3 import Connection

from triominos.formats.badges import BADGES, badge_name
from triominos.lessons.files import shipped_files, shipped_titles
from triominos.lessons.plan import Difficulty
from triominos.tutor.order import place_of
from triominos.tutor.results import AFTER, AFTER_2, BEFORE, BEFORE_2, Result
from . import reading
from .groups import worksheet_level
from .rows import Level, Ticket

_MOST_OWN_LESSONS = 3


class ClassResults:
    """Of a ticket that was taken twice, the later counts. `tickets` come oldest first.

    `by_lesson` has every child with a ticket, an answer or a first name. With `names`, which is
    the class list, it leaves out a child who has been taken off that.
    """

    def __init__(
        self,
        tickets: Iterable[Ticket],
        names: Mapping[str, str] | None = None,
        worked_on: Mapping[str, set[str]] | None = None,
        levels: Mapping[str, Level] | None = None,
    ) -> None:
        self.tickets = list(tickets)
        self.names, self.worked_on, self.levels = names or {}, worked_on or {}, levels or {}
        found: dict[str, dict[str, Result]] = {badge: {} for badge in self.worked_on}
        found |= {badge: {} for badge, first_name in self.names.items() if first_name}
        self.last_ticket: dict[str, Ticket] = {}
        for ticket in self.tickets:
            found.setdefault(ticket.badge, {})[ticket.result.lesson] = ticket.result
            self.last_ticket[ticket.badge] = ticket
        self.by_lesson = {badge: found[badge] for badge in names or BADGES if badge in found}

    @classmethod
    def read(cls, db: Connection, name: str) -> "ClassResults":
        names, worked_on = reading.children(db, name), reading.lessons_worked_on(db, name)
        return cls(reading.latest_tickets(db, name), names, worked_on, reading.levels(db, name))

    @property
    def latest(self) -> dict[str, Result | None]:
        """Each child's last result, or None if they have no ticket yet."""
        last = self.last_ticket
        return {badge: last[badge].result if badge in last else None for badge in self.by_lesson}

    @property
    def lessons(self) -> list[str]:
        """The whole unit, with the teacher's own lessons that were taught last."""
        unit = [BEFORE, BEFORE_2, *map(str, shipped_titles()), AFTER, AFTER_2]
        taught = dict.fromkeys(each.result.lesson for each in reversed(self.tickets))
        own = [each for each in taught if each not in unit][:_MOST_OWN_LESSONS]
        every = [*unit[:-2], *reversed(own), *unit[-2:]]
        # A short check has a place of its own, in a class that has taken one.
        return [each for each in every if each in taught or each not in (BEFORE, AFTER)]

    @property
    def last_lesson(self) -> int:
        """The lesson that was taught last, of those with worksheets in the print pack."""
        shipped = set(map(str, shipped_files()))
        for ticket in reversed(self.tickets):
            if ticket.result.lesson in shipped:
                return int(ticket.result.lesson)
        worked_on = shipped & set().union(*self.worked_on.values())
        return max(map(int, worked_on), key=place_of, default=1)

    def called(self, badge: str) -> str:
        return self.names.get(badge) or badge_name(badge)


def level_for(results: ClassResults, badge: str, lesson: int) -> Difficulty:
    """A level that the teacher has set since the child's last ticket goes before any ticket."""
    level, last = results.levels.get(badge), results.last_ticket.get(badge)
    if level and (not last or level.at >= last.at):
        return Difficulty(level.numbers)
    if not last:
        return Difficulty.PLANNED
    return worksheet_level(results.by_lesson[badge].get(str(lesson), last.result), lesson)
