"""A class's tickets, sorted by child and by lesson."""

from collections.abc import Iterable

from triominos.formats.badges import BADGES
from triominos.lessons.files import shipped_files
from triominos.tutor.results import AFTER, BEFORE, Result
from .rows import Ticket

_MOST_OWN_LESSONS = 3


class ClassResults:
    """Of a ticket that was taken twice, the later counts. `tickets` come oldest first."""

    def __init__(self, tickets: Iterable[Ticket]) -> None:
        self.tickets = [*tickets]
        found: dict[str, dict[str, Result]] = {}
        last: dict[str, Result] = {}
        for _key, badge, _at, result in self.tickets:
            found.setdefault(badge, {})[result.lesson] = last[badge] = result
        self.by_lesson = {badge: found[badge] for badge in BADGES if badge in found}
        self.latest = {badge: last[badge] for badge in self.by_lesson}

    @property
    def lessons(self) -> list[str]:
        """The whole unit, with the teacher's own that were taught last."""
        unit = [BEFORE, *map(str, shipped_files()), AFTER]
        taught = dict.fromkeys(each.result.lesson for each in reversed(self.tickets))
        own = [each for each in taught if each not in unit][:_MOST_OWN_LESSONS]
        return [*unit[:-1], *reversed(own), AFTER]

    @property
    def last_lesson(self) -> int:
        """Of those with worksheets in the print pack."""
        taught = (each.result.lesson for each in reversed(self.tickets))
        return next((int(each) for each in taught if each in map(str, shipped_files())), 1)
