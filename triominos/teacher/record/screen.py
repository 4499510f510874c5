"""The record's page: its pictures and files, the class list, and putting things right."""

import base64
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from sqlite3 import Connection
from typing import Any, TypeVar

from anywidget import AnyWidget
from ipywidgets import Dropdown, Widget

from triominos.drawing.badges import draw_badge
from triominos.drawing.paper.area import PAPERS
from triominos.drawing.paper.output import png
from triominos.drawing.picture import Picture
from triominos.drawing.svg import address, svg
from triominos.formats.stored import stored
from triominos.languages import in_language
from triominos.lessons.files import shipped_titles
from triominos.screens.activity import Activity
from triominos.screens.browser import source
from triominos.screens.download import Download, File, Progress
from triominos.screens.grown_ups import CodeBox
from triominos.screens.markup import alert, menu_link, text
from triominos.screens.parts import Panel, button, html, set_class
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import pdf_of
from . import LONGEST_CLASS_NAME, USUAL_CLASS, class_list, reading
from .charts import CHARTS, tomorrow
from .desk import Desk
from .example import example
from .export import answers_csv, tickets_csv
from .file import RecordFile, RecordTrouble, Refused
from .printing import badge_cards_pdf, worksheets
from .results import ClassResults
from .rows import Ticket

T = TypeVar("T")
_EXAMPLE = "There is no record here yet, so this is a made-up class."
_NO_ANSWERS = "No child in this class has answered anything yet."
_NO_CLASS = "There is no class yet. Type its name below, and tap New class."
_SURE = (
    "Delete the whole record, of every class and every day, with the class lists? "
    "It cannot be brought back."
)
# These tabs come after the charts', each with its page of the desk.
_DESK_TABS = {"Put right": "fixing", "Class list": "list"}


@stored("record-page", left_out=("deleting", "note"))
@dataclass(frozen=True)
class RecordPage:
    """`chart` is the tab that is open. With no `name` or `lesson`, it is the one taught last."""

    name: str = ""
    chart: int = 0
    lesson: int = 0
    paper: str = "a4"
    deleting: bool = False
    note: str = ""


class _DeskView(AnyWidget):
    """Its HTML comes in messages."""

    _esm = source("teacher/record/desk.js", "screens/widgets/desk.js")


class RecordScreen(Activity[RecordPage]):
    """With no `file`, as on Binder, it shows the example."""

    style_folders = ("teacher/record",)

    def __init__(self, page: RecordPage, file: RecordFile | None) -> None:
        super().__init__()
        self._file, self._name, self._filling = file, "", False
        self._desk, self._desk_view = Desk(self, _picture, own_computer=True), _DeskView()
        self._desk_view.on_msg(lambda _widget, order, _buffers: self._hear_desk(order))
        self._tabs = [
            button(title, "tri-small tri-toggle", self._set(chart=number))
            for number, title in enumerate([*CHARTS, *_DESK_TABS] if file else CHARTS)
        ]
        self._classes = self._list("name", "Class")
        self._lessons, self._papers = self._list("lesson", "Lesson"), self._list("paper", "Paper")
        self._note, self._picture = html("tri-note"), html("tri-record-picture tri-shown-marks")
        self._desk_panel = Panel("tri-record-desk", self._desk_view)
        self._worksheets = Download("Worksheets", self._make_worksheets)
        self._cards = Download("Badge cards", self._make_cards)
        self._tickets = Download("Tickets as CSV", self._make_tickets)
        self._answers = Download("Answers as CSV", self._make_answers)
        self._new_class = CodeBox(
            label="New class", hint=USUAL_CLASS, action="New class", limit=LONGEST_CLASS_NAME
        )
        self._new_class.on_code(lambda typed: self.act(partial(self._with_new_class, typed)))
        self._for_worksheets = Panel(
            "tri-row", html("", "<b>At each child's level:</b>"), self._lessons, self._worksheets
        )
        self._for_the_list = Panel("tri-row tri-class", self._cards, self._new_class)
        self._printing = Panel("tri-row", self._papers, self._for_worksheets, self._for_the_list)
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
            Panel("tri-row", heading, self._classes, html("tri-links", menu_link())),
            Panel("tri-row", *self._tabs),
            *(self._note, self._picture, self._desk_panel),
            *(self._printing, self._files, self._sure),
        )
        self.start(page, screen)

    def look(self, action: Callable[[Connection, str], T]) -> T:
        return self._use(action, writing=False)

    def change(self, action: Callable[[Connection, str], T]) -> T:
        return self._use(action, writing=True)

    def _use(self, action: Callable[[Connection, str], T], writing: bool) -> T:
        if not (self._file and self._file.exists() and self._name):
            raise Refused(_NO_CLASS)
        with self._file.opened(writing) as db:
            return action(db, self._name)

    def render(self, page: RecordPage) -> None:
        tab = self._tabs[page.chart].description if page.chart < len(self._tabs) else "Growth"
        classes, note = self._read(page)
        for each in self._tabs:
            set_class(each, "tri-ticked", each.description == tab)
        self._lesson = page.lesson or self._results.last_lesson
        lessons = {f"{number}. {title}": number for number, title in shipped_titles().items()}
        self._fill(self._classes, {name: name for name in classes}, self._name)
        self._fill(self._lessons, lessons, self._lesson)
        self._fill(self._papers, {each.title(): each for each in PAPERS}, page.paper)

        self._picture.value = ""
        if tab in CHARTS:
            self._note.value = note
            if self._results.by_lesson:
                self._picture.value = self._chart(tab)
        else:
            self._note.value = alert(page.note) if page.note else ""
            self._desk.page = _DESK_TABS[tab]
            self._desk_view.send(self._desk.html())

        self._worksheets.disabled = not self._results.by_lesson
        self._tickets.disabled = not self._results.tickets
        self._cards.disabled = self._answers.disabled = not classes
        for download in (self._worksheets, self._cards, self._tickets, self._answers):
            download.outdate()
        self._delete.disabled = not (self._file and self._file.exists())
        for widget, shown in (
            (self._classes, bool(classes)),
            (self._picture, tab in CHARTS),
            (self._desk_panel, tab in _DESK_TABS),
            (self._printing, tab != "Put right"),
            (self._for_worksheets, tab in CHARTS),
            (self._for_the_list, tab == "Class list"),
            (self._files, tab in CHARTS and not page.deleting),
            (self._sure, tab in CHARTS and page.deleting),
        ):
            set_class(widget, "tri-unused", not shown)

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
            self._results = self.look(ClassResults.read)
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

    def _hear_desk(self, order: object) -> None:
        """The view says "ready" when it is drawn, which may be long after the last message."""
        if not isinstance(order, dict) or self._desk.hear(order):
            self._desk_view.send(self._desk.html())
        self._cards.outdate()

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

    def _with_new_class(self, typed: str, page: RecordPage) -> RecordPage:
        if not self._file:
            return page
        try:
            with self._file.opened(writing=True) as db:
                name = class_list.begin_class(db, typed.strip() or USUAL_CLASS)
        except RecordTrouble as trouble:
            return replace(page, note=str(trouble))
        self._new_class.empty()
        return replace(page, name=name, note="")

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

    def _make_cards(self, _progress: Progress) -> File:
        data = badge_cards_pdf(self.look(reading.children), self.state.paper)
        return File("badge-cards.pdf", "application/pdf", data)

    def _make_tickets(self, _progress: Progress) -> File:
        with in_language("en"):
            return File("tickets.csv", "text/csv", tickets_csv(self._all_tickets()))

    def _all_tickets(self) -> list[Ticket]:
        """The charts have only each child's latest. With no class, these are the example's."""
        return self.look(reading.tickets) if self._name else self._results.tickets

    def _make_answers(self, _progress: Progress) -> File:
        with in_language("en"):
            return File("answers.csv", "text/csv", answers_csv(self.look(reading.answers)))

    def preview(self) -> Picture:
        """It always shows the example, so that no child's work is saved into a notebook."""
        drawn, words = tomorrow(ClassResults(example()))
        return Picture(png(drawn, 70), "\n".join(words))


@cache
def _picture(badge: str) -> str:
    return address(svg(draw_badge(badge)))
