"""One activity on one tablet's screen, and which of its answers the record has already."""

from collections.abc import Mapping
from datetime import date

from triominos.facts.history import History
from triominos.tutor.reports import FirstAnswer, Report
from triominos.tutor.results import OWN, Result
from .keeping import KeptClass
from .reading import Work
from .rows import TABLE, TICKET, Run, badges_of, new_id, now, owner_of, part_at, today


class OpenWork:
    """`text` is the work that the child left, or None. `report` is how they are getting on.

    An activity's report has every first answer since it began. Those that it had when it was
    resumed were written together with that work, so only later ones are new.
    Children who take turns share one run for their work, and each has their own for their answers.
    """

    def __init__(self, kept: KeptClass, tablet: str, lesson: str, place: str) -> None:
        self._kept, self._tablet, self._lesson, self._place = kept, tablet, lesson, place
        self._stamp = kept.stamp(tablet)
        seat = kept.seat_at(tablet)
        self._owner = seat.owner_at(place) if seat and self._stamp else ""
        self._sitting = seat.sitting if seat else 0
        self._is_shared = bool(seat and len(seat.badges) > 1)
        found = self._left_work() if self._owner else None
        self.text = found.text if found else None
        self.report: Report | None = None
        self._counted: set[tuple[str, int, str]] = set()
        self._has_result = False
        # Another sitting's run stays as it was left, in case this sitting has the wrong badge.
        self._work = found if found and found.run.sitting == self._sitting else None
        self._earlier: tuple[int, ...] = ()
        if found and not self._work and part_at(place) == TICKET:
            self._earlier = (*found.run.earlier, found.run.id)

    @property
    def is_current(self) -> bool:
        """It is not once the badge has gone elsewhere, or the teacher has changed its record."""
        return bool(self._owner) and self._kept.stamp(self._tablet) == self._stamp

    @property
    def children(self) -> Mapping[str, str | None]:
        """The badges whose work this is, each with the level that the teacher has set, if any."""
        return {badge: self._kept.numbers_for(badge) for badge in badges_of(self._owner) if badge}

    @property
    def choices(self) -> Mapping[str, str]:
        return self._kept.choices

    @property
    def badges(self) -> list[str]:
        return [*self.children]

    @property
    def today(self) -> date:
        return date.fromisoformat(today())

    def history_of(self, badge: str) -> History:
        return self._kept.history_of(badge)

    def begin_again(self) -> None:
        """For work that could not be resumed. What the child does next is a new run."""
        self._work, self._earlier = None, ()

    def settle(self, text: str, report: Report | None) -> None:
        """Notes a state that is none of the child's doing, such as the one that opens."""
        self.text, self.report = text, report
        if report:
            self._counted |= {_key(*each) for each in report.given}
            self._has_result |= bool(report.result)
            if self._is_shared and part_at(self._place) == TICKET:
                self.report = report._replace(turn=self._owner)

    def keep(self, text: str, report: Report | None) -> None:
        """Keeps the state after a tap, with any first answer and any ticket that the tap gave."""
        if text == self.text or not self.is_current:
            return
        if report and self.report and report.run != self.report.run:
            self.begin_again()
            self._counted, self._has_result = set(), False
        answers, result = [], None
        if report:
            for badge, answer in report.given:
                if _key(badge, answer) in self._counted:
                    continue
                if badge:
                    part = part_at(self._place)
                    self._kept.keep_own_answer(self._tablet, badge, self._lesson, part, answer)
                else:
                    answers.append(answer)
            if report.result and not self._has_result:
                result = Result.read(report.result)
                # A result's code cannot say which of the teacher's own lessons it is from.
                if result.lesson == OWN:
                    result = result._replace(lesson=self._lesson)
        before = self._work or Work(self._new_run(), "", 0)
        self._work = Work(before.run, text, before.answered + len(answers))
        self.settle(text, report)
        self._kept.keep(self._place, self._work, answers, result)

    def _left_work(self) -> Work | None:
        if self._place != TABLE:
            return self._kept.work(self._owner, self._place)
        tables = {
            touched: set(badges_of(owner))
            for (owner, lesson), (_part, touched) in dict(self._kept.left_off).items()
            if lesson == self._lesson
        }
        table = _table_of(set(badges_of(self._owner)), [tables[at] for at in sorted(tables)])
        found = self._kept.work(owner_of(table), TABLE) if table else None
        # The real tiles of an earlier day are back in their box.
        return found if found and found.run.at >= today() else None

    def _new_run(self) -> Run:
        run = Run(new_id(), self._owner, self._sitting, now(), self._lesson, part_at(self._place))
        return run._replace(earlier=self._earlier)


def _key(badge: str, answer: FirstAnswer) -> tuple[str, int, str]:
    return badge, answer.number, answer.question


def _table_of(children: set[str], tables: list[set[str]]) -> set[str] | None:
    """The table whose game these children carry on. Of `tables`, the last played last.

    A table keeps its game when children join it or leave it, if half of them are the same.
    """
    for place, table in reversed([*enumerate(tables)]):
        has_grown = any(table < later for later in tables[place + 1 :])
        fewer, more = sorted((table, children), key=len)
        if fewer <= more and 2 * len(fewer) >= len(more) and not has_grown:
            return table
    return None
