"""The record's page: its pictures, its files, and the button that deletes it."""

import base64
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ipywidgets import Dropdown, Widget

from triominos.drawing.paper.area import PAPERS
from triominos.drawing.paper.output import png
from triominos.drawing.picture import Picture
from triominos.formats.stored import stored
from triominos.languages import in_language
from triominos.lessons.files import shipped_titles
from triominos.screens.activity import Activity
from triominos.screens.download import Download, File, Progress
from triominos.screens.markup import alert, menu_link, text
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import pdf_of
from .charts import CHARTS, Chart, tomorrow
from .example import example
from .export import answers_csv, tickets_csv
from .file import RecordFile, RecordTrouble
from .results import ClassResults
from .worksheets import worksheets

_EXAMPLE = "There is no record here yet, so this is a made-up class."
_NO_TICKETS = "No child in this class has finished an exit ticket or a check yet."
_SURE = "Delete the whole record, of every class and every day? It cannot be brought back."


@stored("record-page", left_out=("deleting", "deleted"))
@dataclass(frozen=True)
class RecordPage:
    """With no `name` or `lesson`, it is the one that was taught last."""

    name: str = ""
    chart: int = 0
    lesson: int = 0
    paper: str = "a4"
    deleting: bool = False
    deleted: bool = False


class RecordScreen(Activity[RecordPage]):
    """With no `file`, as on Binder, it shows the example."""

    style_folders = ("teacher/record",)

    def __init__(self, page: RecordPage, file: RecordFile | None) -> None:
        super().__init__()
        self._file, self._drawing = file, False
        self._tabs = [
            button(n, "tri-small tri-toggle", self._set(chart=i)) for i, n in enumerate(CHARTS)
        ]
        self._classes = self._list("name", "Class")
        self._lessons, self._papers = self._list("lesson", "Lesson"), self._list("paper", "Paper")
        self._note, self._picture = html("tri-note"), html("tri-record-picture tri-shown-marks")
        self._delete = button(
            "Delete the record", "tri-small tri-delete", self._set(deleting=True), "trash"
        )
        self._downloads = [
            Download("Worksheets", self._worksheets),
            Download("Tickets as CSV", self._tickets),
            Download("Answers as CSV", self._answers),
        ]
        keep = button("No, keep it", "tri-small tri-go", self._set(deleting=False))
        self._sure = Panel(
            "",
            html("", f"<p>{_SURE}</p>"),
            button("Delete it", "tri-small", partial(self.act, self._deleted), "trash"),
            keep,
        )
        worksheet, *files = self._downloads
        self._files = Panel("", *files, self._delete)
        top = [html("tri-heading", "Class record"), self._classes, *self._tabs]
        printing = Panel(
            "tri-row",
            html("", "<b>At each child's level:</b>"),
            self._lessons,
            self._papers,
            worksheet,
        )
        rows = Panel("tri-row", *top, html("tri-links", menu_link())), self._note, self._picture
        self.start(page, Panel("tri-options tri-record", *rows, printing, self._files, self._sure))

    def render(self, page: RecordPage) -> None:
        classes, note = self._read(page)
        lessons = {f"{n}. {title}": n for n, title in shipped_titles().items()}
        self._lesson = page.lesson or self._results.last_lesson
        self._fill(self._classes, {name: name for name in classes}, self._name)
        self._fill(self._lessons, lessons, self._lesson)
        self._fill(self._papers, {each.title(): each for each in PAPERS}, page.paper)
        set_class(self._classes, "tri-unused", not classes)
        for number, tab in enumerate(self._tabs):
            set_class(tab, "tri-ticked", number == page.chart)
        self._note.value, self._picture.value = note, ""
        if self._results.tickets:
            drawn, words = self._chart(page)
            source = f"data:image/png;base64,{base64.b64encode(png(drawn, 140)).decode()}"
            self._picture.value = f'<img alt="{text(". ".join(words))}" src="{source}">'
        for download, has in zip(
            self._downloads, [self._results.tickets] * 2 + [classes], strict=True
        ):
            download.disabled = not has
            download.outdate()
        self._delete.disabled = not (self._file and self._file.path.exists())
        set_classes(self._files, "tri-unused" if page.deleting else "tri-row")
        set_classes(self._sure, "tri-row tri-sure" if page.deleting else "tri-unused")

    def _read(self, page: RecordPage) -> tuple[list[str], str]:
        """The classes, and what to say above the picture."""
        self._name, self._results = "", ClassResults(())
        try:
            if not (self._file and (classes := self._file.classes())):
                self._results = ClassResults(example())
                return [], f"<p>{'The record is deleted. ' * page.deleted}{_EXAMPLE}</p>"
            self._name = page.name if page.name in classes else classes[0]
            self._results = ClassResults(self._file.tickets(self._name))
        except RecordTrouble as trouble:
            return [], alert(str(trouble))
        return classes, "" if self._results.tickets else f"<p>{_NO_TICKETS}</p>"

    def _chart(self, page: RecordPage) -> Chart:
        with in_language("en"):
            return [*CHARTS.values()][page.chart](self._results)

    def _set(self, **changes: Any) -> Callable[[], None]:  # noqa: ANN401
        return partial(self.act, partial(replace, **changes))

    def _list(self, field: str, label: str) -> Widget:
        made = Dropdown(description=label)
        made.observe(lambda to: self._drawing or self._set(**{field: to.new})(), "value")
        return made

    def _fill(self, box: Widget, options: Mapping[str, object], value: object) -> None:
        self._drawing = True
        try:
            if box.options != options:
                box.options = options
            box.value = value if options else None
        finally:
            self._drawing = False

    def _deleted(self, page: RecordPage) -> RecordPage:
        if page.deleting and self._file:
            self._file.delete()
        return RecordPage(deleted=page.deleting)

    def _worksheets(self, progress: Progress) -> File:
        only = {"parts": frozenset([Part.KEYS]), "lessons": frozenset([self._lesson])}
        choices = PackChoices(paper=self.state.paper, **only)  # type: ignore[arg-type]
        pages = worksheets(self._results, choices)
        data = pdf_of(pages, choices, lambda done, count: progress(done, count, ""))
        return File(f"lesson-{self._lesson}-worksheets.pdf", "application/pdf", data)

    def _tickets(self, _progress: Progress) -> File:
        with in_language("en"):
            return File("tickets.csv", "text/csv", tickets_csv(self._results.tickets))

    def _answers(self, _progress: Progress) -> File:
        answers = self._file.answers(self._name) if self._file else ()
        with in_language("en"):
            return File("answers.csv", "text/csv", answers_csv(answers))

    def preview(self) -> Picture:
        """Always of the example, so that no child's work is saved into a notebook."""
        drawn, words = tomorrow(ClassResults(example()))
        return Picture(png(drawn, 70), "\n".join(words))
