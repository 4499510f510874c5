"""What each tablet has told the teacher. It comes from a child's browser, so all is checked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from triominos.formats.badges import BADGES
from triominos.teacher.record.rows import Answered, Row, Ticket, key_of, now
from triominos.tutor.reports import Report
from triominos.tutor.results import OWN, Result

# Far more than a child gives in a day. A browser that invents them cannot fill the disk.
MOST_ROWS = 3000
_MOST_SCREENS = 200
_PART = re.compile("/(warm-up|try-it|play|exit-ticket)")


@dataclass
class TabletState:
    """`working` are those of its `badges` whose work is on the screen. Times are in seconds.

    `keys` are of the rows that it has sent for each badge, since that was picked.
    `fixes` have the right badge for a wrong one, until the tablet has taken it up.
    """

    touched: float
    picked: float = 0
    sockets: int = 0
    badges: tuple[str, ...] = ()
    working: tuple[str, ...] = ()
    cells: str = ""
    part: str = ""
    screen: str = ""
    reports: dict[str, Report] = field(default_factory=dict)
    keys: dict[str, set[int]] = field(default_factory=dict)
    fixes: dict[str, str] = field(default_factory=dict)
    sent: set[int] = field(default_factory=set)

    @property
    def report(self) -> Report | None:
        """Of the screen that it shows."""
        return self.reports.get(f"{self.screen} {self.working}")

    def is_here(self, said: dict[str, Any]) -> None:
        picked = [str(each) for each in said["badges"]]
        self.fixes = {wrong: right for wrong, right in self.fixes.items() if wrong in picked}
        if self.badges != (badges := self._badges(picked)):
            self.badges, self.picked = badges, self.touched
        self.working = self._badges(said["working"])
        self.keys = {badge: keys for badge, keys in self.keys.items() if badge in self.badges}
        self.cells, self.part, self.screen = (
            str(said.get(name) or "")[:80] for name in ("cells", "part", "screen")
        )

    def rows_in(self, said: dict[str, Any], lesson: str) -> list[Row]:
        """Those that it has not sent before. Raises ValueError."""
        report, badges = Report.read(said["report"]), self._badges(said["badges"])
        screen = str(said["screen"])[:80]
        if len(self.reports) >= _MOST_SCREENS:
            self.reports.clear()
        self.reports[f"{screen} {badges}"] = report
        part = found[1] if (found := _PART.search(screen)) else ""
        rows = [*_rows(report, str(said["id"])[:40], badges, lesson, part)]
        for row in rows:
            if row.key in self.sent or len(self.sent) < MOST_ROWS:
                self.keys.setdefault(row.badge, set()).add(row.key)
        new = [row for row in rows if row.key not in self.sent][: MOST_ROWS - len(self.sent)]
        self.sent.update(row.key for row in new)
        return new

    def put_right(self, wrong: str, right: str) -> set[int]:
        """The keys of what it sent under the wrong badge."""
        self.fixes[wrong] = right
        self.badges, self.working = self._badges(self.badges), self._badges(self.working)
        keys = self.keys.pop(wrong, set())
        self.keys.setdefault(right, set()).update(keys)
        return keys

    def _badges(self, said: Any) -> tuple[str, ...]:  # noqa: ANN401
        return (*dict.fromkeys(self.fixes.get(each, each) for each in said[:2] if each in BADGES),)


def _rows(
    report: Report, work: str, badges: tuple[str, ...], lesson: str, part: str
) -> Iterator[Row]:
    """A pair's answer counts for both. A key leaves out the badge, which may be put right."""
    at = now()
    for seat, badge in enumerate(badges):
        for answer in report.answers:
            key = key_of(work, report.run, seat, answer.number, answer.question)
            yield Answered(key, badge, at, lesson, part, answer)
        if report.result:
            result = Result.read(report.result)
            named = result._replace(lesson=lesson) if result.lesson == OWN else result
            yield Ticket(key_of(work, report.run, seat), badge, at, named)
