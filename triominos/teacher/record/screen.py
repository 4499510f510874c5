"""The record's page: its pictures, its worksheets and its files."""

import base64
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection
from typing import Any, TypeVar

from ipywidgets import Dropdown, Widget

from triominos.drawing.paper.area import PAPERS
from triominos.drawing.paper.output import png
from triominos.drawing.picture import Picture
from triominos.formats.stored import stored
from triominos.languages import in_language
from triominos.lessons.files import shipped_titles
from triominos.screens.activity import Activity
from triominos.screens.download import Download, File, Progress
from triominos.screens.markup import alert, home_link, text
from triominos.screens.parts import Panel, button, html, set_class
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import pdf_of
from . import reading, tables
from .charts import CHARTS, tomorrow
from .desk import ClassOnFile, when
from .example import example
from .export import answers_csv, tickets_csv
from .file import RecordFile, RecordTrouble
from .printing import worksheets
from .results import ClassResults
from .rows import Ticket
from .tables_view import cards

T = TypeVar("T")
_EXAMPLE = "There is no record here yet, so this is a made-up class."
_NO_ANSWERS = "No child in this class has answered anything yet."
_TABLES = "Real tiles"
_TABS = (*CHARTS, _TABLES)
_SURE = (
    "Delete the whole record, of every class and every day, with the class lists? "
    "It cannot be brought back."
)


@stored("record-page", left_out=("deleting", "note"))
@dataclass(frozen=True)
class RecordPage:
    """`chart` is the tab that is open. With no `name`, `lesson` or `day`, it is the latest."""

    name: str = ""
    chart: int = 0
    lesson: int = 0
    paper: str = "a4"
    deleting: bool = False
    note: str = ""
    day: str = ""


class RecordScreen(Activity[RecordPage]):
    """With no `file`, as in a bare kernel, it shows the example."""

    style_folders = ("teacher/record",)

    def __init__(self, page: RecordPage, file: RecordFile | None) -> None:
        super().__init__()
        self._file, self._name, self._filling = file, "", False
        self._tabs = [
            button(title, "tri-small tri-toggle", self._set(chart=number))
            for number, title in enumerate(_TABS)
        ]
        self._classes, self._days = self._list("name", "Class"), self._list("day", "Day")
        self._lessons, self._papers = self._list("lesson", "Lesson"), self._list("paper", "Paper")
        self._note, self._picture = html("tri-note"), html("tri-record-picture tri-shown-marks")
        self._worksheets = Download("Worksheets", self._make_worksheets)
        self._tickets = Download("Tickets as CSV", self._make_tickets)
        self._answers = Download("Answers as CSV", self._make_answers)
        for_each = html("", "<b>At each child's level:</b>")
        printing = Panel("tri-row", for_each, self._lessons, self._papers, self._worksheets)
        self._delete = button(
            "Delete the record", "tri-small tri-delete", self._set(deleting=True), "trash"
        )
        self._files = Panel("tri-row", self._tickets, self._answers, self._delete)
        self._sure = Panel(
            "tri-row tri-sure",
            html("", f"<p>{_SURE}</p>"),
            button("Delete it", "tri-small", partial(self.act, self._deleted), "trash"),
            button("No, keep it", "tri-small tri-go", self._set(deleting=False)),
        )
        heading = html("tri-heading", "Class record")
        screen = Panel(
            "tri-options tri-record",
            Panel("tri-row", heading, self._classes, html("tri-links", home_link())),
            Panel("tri-row", *self._tabs, self._days),
            *(self._note, self._picture),
            *(printing, self._files, self._sure),
        )
        self.start(page, screen)

    def _look(self, action: Callable[[Connection, str], T]) -> T:
        assert self._file
        return ClassOnFile(self._file, self._name).look(action)

    def render(self, page: RecordPage) -> None:
        tab = _TABS[page.chart]
        classes, note = self._read(page)
        for each in self._tabs:
            set_class(each, "tri-ticked", each.description == tab)
        self._lesson = page.lesson or self._results.last_lesson
        lessons = {f"{number}. {title}": number for number, title in shipped_titles().items()}
        self._fill(self._classes, {name: name for name in classes}, self._name)
        self._fill(self._lessons, lessons, self._lesson)
        self._fill(self._papers, {each.title(): each for each in PAPERS}, page.paper)

        self._note.value = note
        if tab == _TABLES:
            self._render_tables(page.day)
        else:
            self._picture.value = self._chart(tab) if self._results.by_lesson else ""
        set_class(self._days, "tri-unused", tab != _TABLES or not self._days.options)
        self._worksheets.disabled = not self._results.by_lesson
        self._tickets.disabled = not self._results.tickets
        self._answers.disabled = not classes
        for download in (self._worksheets, self._tickets, self._answers):
            download.outdate()
        self._delete.disabled = not (self._file and self._file.exists())
        set_class(self._classes, "tri-unused", not classes)
        set_class(self._files, "tri-unused", page.deleting)
        set_class(self._sure, "tri-unused", not page.deleting)

    def _render_tables(self, day: str) -> None:
        days, found = [], []
        try:
            days = self._look(tables.days) if self._name else []
            if days:
                day = day if day in days else days[0]
                found = self._look(partial(tables.tables_on, day=day))
        except RecordTrouble as trouble:
            self._note.value = alert(str(trouble))
        self._fill(self._days, {when(each).partition(",")[0]: each for each in days}, day)
        with in_language("en"):
            self._picture.value = cards(found, self._results.names)

    def _read(self, page: RecordPage) -> tuple[list[str], str]:
        """Gives the classes, and what to say above a chart."""
        self._name, self._results = "", ClassResults(())
        classes = []
        try:
            if self._file:
                with self._file.opened() as db:
                    classes = reading.classes(db)
            if not classes:
                self._results = ClassResults(example())
                return [], f"<p>{text(page.note)} {_EXAMPLE}</p>"
            self._name = page.name if page.name in classes else classes[0]
            self._results = self._look(ClassResults.read)
        except RecordTrouble as trouble:
            return [], alert(str(trouble))
        if page.note:
            return classes, alert(page.note)
        return classes, "" if self._results.by_lesson else f"<p>{_NO_ANSWERS}</p>"

    def _chart(self, title: str) -> str:
        with in_language("en"):
            drawn, words = CHARTS[title](self._results)
        picture = base64.b64encode(png(drawn, 140)).decode()
        return f'<img alt="{text(". ".join(words))}" src="data:image/png;base64,{picture}">'

    def _set(self, **changes: Any) -> Callable[[], None]:  # noqa: ANN401
        return partial(self.act, partial(replace, note="", **changes))

    def _list(self, field: str, label: str) -> Widget:
        def chosen(change: Any) -> None:  # noqa: ANN401
            if not self._filling:
                self._set(**{field: change.new})()

        made = Dropdown(description=label)
        made.observe(chosen, "value")
        return made

    def _fill(self, box: Widget, options: Mapping[str, object], value: object) -> None:
        self._filling = True
        try:
            if box.options != options:
                box.options = options
            box.value = value if options else None
        finally:
            self._filling = False

    def _deleted(self, page: RecordPage) -> RecordPage:
        if not (page.deleting and self._file):
            return page
        try:
            self._file.delete()
        except RecordTrouble as trouble:
            return replace(page, deleting=False, note=str(trouble))
        return RecordPage(note="The record is deleted.")

    def _make_worksheets(self, progress: Progress) -> File:
        choices = PackChoices(
            paper=self.state.paper, parts=frozenset([Part.KEYS]), lessons=frozenset([self._lesson])
        )
        pages = worksheets(self._results, choices)
        data = pdf_of(pages, choices, lambda done, count: progress(done, count, ""))
        return File(f"lesson-{self._lesson}-worksheets.pdf", "application/pdf", data)

    def _make_tickets(self, _progress: Progress) -> File:
        with in_language("en"):
            return File("tickets.csv", "text/csv", tickets_csv(self._all_tickets()))

    def _all_tickets(self) -> list[Ticket]:
        """The charts have only each child's latest. With no class, these are the example's."""
        return self._look(reading.tickets) if self._name else self._results.tickets

    def _make_answers(self, _progress: Progress) -> File:
        with in_language("en"):
            return File("answers.csv", "text/csv", answers_csv(self._look(reading.answers)))

    def preview(self) -> Picture:
        """It always shows the example, so that no child's work is saved into a notebook."""
        drawn, words = tomorrow(ClassResults(example()))
        return Picture(png(drawn, 70), "\n".join(words))
