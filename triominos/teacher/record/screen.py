"""The record's page: its pictures, its worksheets and its files."""

import base64
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from sqlite3 import Connection
from typing import Any, TypeVar

from ipywidgets import Dropdown, Text, Widget

from triominos.drawing.paper.area import PAPERS
from triominos.drawing.paper.output import png
from triominos.drawing.picture import Picture
from triominos.formats.badges import badge_name
from triominos.formats.site_address import BadAddress, site_address
from triominos.formats.stored import stored
from triominos.languages import LANGUAGES, in_language, language
from triominos.lessons.files import shipped_titles
from triominos.screens.activity import Activity
from triominos.screens.download import CannotMake, Download, File, Progress
from triominos.screens.markup import alert, home_link, text
from triominos.screens.parts import Panel, button, html, set_class
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import pdf_of
from triominos.teacher.print_pack.page import Page, drawn
from . import reading, tables
from .charts import CHARTS, Chart, tomorrow
from .desk import ClassOnFile, when
from .example import LAST_DAY, example, example_histories
from .export import answers_csv, tickets_csv
from .fact_charts import ClassFacts, facts_grid, growth
from .fact_sheets import fact_sheets
from .family_pages import family_pages
from .file import RecordFile, RecordTrouble
from .histories import history_of
from .printing import worksheets
from .results import ClassResults
from .rows import Ticket, today
from .tables_view import cards

T = TypeVar("T")
_EXAMPLE = "There is no record here yet, so this is a made-up class."
_NO_ANSWERS = "No child in this class has answered anything yet."
_GROWTH, _FACTS, _FAMILIES, _TABLES = "Growth", "Facts", "Families", "Real tiles"
_TABS = (*CHARTS, _GROWTH, _FACTS, _FAMILIES, _TABLES)
_SURE = (
    "Delete the whole record, of every class and every day, with the class lists? "
    "It cannot be brought back."
)


@stored("record-page", left_out=("deleting", "note"))
@dataclass(frozen=True)
class RecordPage:
    """`chart` is the tab that is open. With no `name`, `lesson` or `day`, it is the latest.

    With no `child`, the facts are the whole class's. `language` is that of the children's pages.
    """

    name: str = ""
    chart: int = 0
    lesson: int = 0
    paper: str = "a4"
    deleting: bool = False
    note: str = ""
    day: str = ""
    child: str = ""
    language: str = ""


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
        self._children = self._list("child", "Child")
        self._languages = self._list("language", "Language")
        self._site = Text(description="Your site's address", placeholder="Your site, for a QR code")
        self._note, self._picture = html("tri-note"), html("tri-record-picture tri-shown-marks")
        self._worksheets = Download("Worksheets", self._make_worksheets)
        self._tickets = Download("Tickets as CSV", self._make_tickets)
        self._answers = Download("Answers as CSV", self._make_answers)
        self._fact_sheets = Download("Worksheets of their own facts", self._make_fact_sheets)
        self._family_pages = Download("A page for each family", self._make_family_pages)
        self._for_each = html("", "<b>At each child's level:</b>")
        choices = self._for_each, self._lessons, self._languages, self._papers, self._site
        self._printers = self._worksheets, self._fact_sheets, self._family_pages
        printing = Panel("tri-row", *choices, *self._printers)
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
        lists = self._days, self._children, self._classes
        screen = Panel(
            "tri-options tri-record",
            Panel("tri-row", heading, *lists, html("tri-links", home_link())),
            Panel("tri-row", *self._tabs),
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
        self._paper = page.paper
        self._language = page.language if page.language in LANGUAGES else language()
        self._fill(
            self._languages, {name: code for code, name in LANGUAGES.items()}, self._language
        )
        self._child = page.child if page.child in self._results.by_lesson else ""
        with in_language("en"):
            children = {self._listed(badge): badge for badge in self._results.by_lesson}
        self._fill(self._children, {"The whole class": ""} | children, self._child)

        self._note.value = note
        if tab == _TABLES:
            self._render_tables(page.day)
        else:
            self._render_chart(tab)
        self._show_the_tools_of(tab)
        for printer in self._printers:
            printer.disabled = not self._results.by_lesson
        self._tickets.disabled = not self._results.tickets
        self._answers.disabled = not classes
        for download in (*self._printers, self._tickets, self._answers):
            download.outdate()
        self._delete.disabled = not (self._file and self._file.exists())
        set_class(self._classes, "tri-unused", not classes)
        set_class(self._files, "tri-unused", page.deleting)
        set_class(self._sure, "tri-unused", not page.deleting)

    def _listed(self, badge: str) -> str:
        """Two children may have the same first name."""
        first_name = self._results.names.get(badge)
        return f"{first_name} ({badge_name(badge)})" if first_name else badge_name(badge)

    def _show_the_tools_of(self, tab: str) -> None:
        of_facts = tab in (_GROWTH, _FACTS, _FAMILIES)
        shown = {
            self._days: tab == _TABLES and bool(self._days.options),
            self._children: tab in (_FACTS, _FAMILIES),
            self._languages: of_facts,
            self._fact_sheets: tab in (_GROWTH, _FACTS),
            **dict.fromkeys((self._site, self._family_pages), tab == _FAMILIES),
            **dict.fromkeys((self._for_each, self._lessons, self._worksheets), not of_facts),
        }
        for widget, is_shown in shown.items():
            set_class(widget, "tri-unused", not is_shown)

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

    def _facts(self, child: str = "") -> ClassFacts:
        """The answers are read only for a tab or a file that needs them. Raises RecordTrouble."""
        badges = [child] if child else list(self._results.by_lesson)
        if not self._name:
            made_up = example_histories()
            return ClassFacts({badge: made_up[badge] for badge in badges}, {}, LAST_DAY)
        histories = self._look(lambda db, name: {b: history_of(db, name, b) for b in badges})
        return ClassFacts(histories, self._results.names, date.fromisoformat(today()))

    def _render_chart(self, tab: str) -> None:
        self._picture.value = ""
        if not self._results.by_lesson:
            return
        try:
            with in_language("en"):
                chart = self._chart(tab)
        except RecordTrouble as trouble:
            self._note.value = alert(str(trouble))
            return
        picture = base64.b64encode(png(chart.drawn, 110 if tab == _FAMILIES else 140)).decode()
        look, words = "tri-a-page" if tab == _FAMILIES else "", text(". ".join(chart.words))
        source = f"data:image/png;base64,{picture}"
        self._picture.value = f'<img class="{look}" alt="{words}" src="{source}">'

    def _chart(self, tab: str) -> Chart:
        if tab == _GROWTH:
            return growth(self._facts())
        if tab == _FACTS:
            return facts_grid(self._facts(self._child), self._child)
        if tab == _FAMILIES:
            badge = self._child or next(iter(self._results.by_lesson))
            [page] = family_pages(self._facts(badge))
            words = [f"The page for the family of {self._results.called(badge)}"]
            return Chart(drawn(page, 1, self._for_the_children()), words)
        return CHARTS[tab](self._results)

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

    def _for_the_children(self) -> PackChoices:
        return PackChoices(paper=self._paper, language=self._language)

    def _pdf(self, name: str, pages: list[Page], progress: Progress, advice: str = "") -> File:
        data = pdf_of(pages, self._for_the_children(), lambda done, of: progress(done, of, ""))
        return File(name, "application/pdf", data, advice)

    def _make_fact_sheets(self, progress: Progress) -> File:
        child = self._child if _TABS[self.state.chart] == _FACTS else ""
        return self._pdf("own-facts.pdf", fact_sheets(self._facts(child)), progress)

    def _make_family_pages(self, progress: Progress) -> File:
        try:
            site = site_address(self._site.value) if self._site.value.strip() else ""
        except BadAddress as bad:
            raise CannotMake(f"{bad}.") from None
        pages = family_pages(self._facts(self._child), site)
        advice = "Try its QR code." if site else ""
        return self._pdf(f"families-{self._language}.pdf", pages, progress, advice)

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
