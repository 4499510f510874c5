"""What the print page knows of the teacher's folder: its lessons, its class and its paper."""

from contextlib import suppress
from contextvars import copy_context
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from triominos.drawing.paper.area import PAPERS
from triominos.formats.saving import write_file
from triominos.languages.this_page import Surroundings, running
from triominos.lessons.own import PREFIX
from triominos.lessons.paper.previews import check_printable
from triominos.lessons.plan import LessonPlan
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.offers import Offer, offers, shipped_offers
from triominos.teacher.planning.reading import shipped_calendars
from triominos.teacher.record import reading, record_in
from triominos.teacher.record.class_list import USUAL_SIZE
from triominos.teacher.record.file import RecordFile, RecordTrouble
from triominos.teacher.today import Picks, Today, offers_for, today_in, todays_class
from .choices import PackChoices

_PAPER = ".paper"


class Folder:
    """Each page has its own, so it finds the edits that were made before it opened.

    A bare kernel has no `path`. A teacher's notebook is not run until its plan is asked for.
    """

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._read: dict[str, LessonPlan | LessonMistake] = {}

    @cached_property
    def offers(self) -> dict[str, Offer]:
        found = offers(self._path) if self._path else shipped_offers().values()
        return {name_of(offer): offer for offer in found}

    @property
    def own(self) -> list[str]:
        return [name for name, offer in self.offers.items() if offer.is_own]

    @cached_property
    def today(self) -> Today:
        if self._path:
            return today_in(self._path)
        # A bare kernel has no class, and a teacher who opens it there most likely wants a lesson.
        calendars = shipped_calendars()
        return Today(calendars, calendars[0], 1, [], picked=shipped_offers()[1])

    def on_day(self, day: int) -> list[Offer]:
        """The parts of this day of the class's plan."""
        parts = self.today.calendar.days[day - 1]
        if self._path:
            return offers_for(parts, self._path)
        return [part.shipped for part in parts if part.shipped]

    @cached_property
    def children(self) -> int:
        """The size of today's class, or a usual one if it has no list yet."""
        if not self._path:
            return USUAL_SIZE
        name, count = todays_class(self._path, Picks.load(self._path)), 0
        record = RecordFile(record_in(self._path), read_only=True)
        with suppress(RecordTrouble), record.opened() as db:
            count = len(reading.children(db, name))
        return count or USUAL_SIZE

    def paper(self) -> str:
        """A school has one size of paper, so the teacher should have to choose it only once."""
        with suppress(OSError, ValueError):
            if self._path and (kept := (self._path / _PAPER).read_text("utf-8")) in PAPERS:
                return kept
        return PackChoices.paper

    def keep_paper(self, paper: str) -> None:
        with suppress(OSError):
            if self._path:
                self._path.mkdir(parents=True, exist_ok=True)
                write_file(self._path / _PAPER, paper.encode())

    def plan(self, name: str) -> LessonPlan | None:
        """None if the teacher has no such notebook, or if it cannot be printed."""
        if name not in self._read and name in self.own:
            try:
                self._read[name] = copy_context().run(_printable_plan, self.offers[name].path)
            except LessonMistake as mistake:
                self._read[name] = mistake
        found = self._read.get(name)
        return found if isinstance(found, LessonPlan) else None

    def mistakes(self, names: frozenset[str]) -> list[str]:
        failed = (name for name in self.own if name in names and not self.plan(name))
        return [str(self._read[name]) for name in failed]

    def with_plans(self, choices: PackChoices) -> PackChoices:
        plans = (self.plan(name) for name in self.own if name in choices.notebooks)
        return replace(choices, own=(*choices.own, *filter(None, plans)))


def own_name(notebook: Path) -> str:
    """The name in `Folder.offers` of the teacher's file that is called as this one is."""
    return PREFIX + notebook.name


def name_of(offer: Offer) -> str:
    """An offer's address would not do, since two files can have the same one."""
    return own_name(offer.path) if offer.is_own else offer.address


def _printable_plan(path: Path) -> LessonPlan:
    # In a kernel, a cell that shows the print page would build it, and so be read again for ever.
    running.set(Surroundings(hosted=True))
    plan = read_lesson(path)
    if plan.check:
        check_printable(plan, parts=())
    elif not (plan.worksheet.planned or plan.paper_ticket.planned):
        raise LessonMistake(f"“{plan}” has nothing to print: add a lesson.worksheet(...) cell.")
    return plan
