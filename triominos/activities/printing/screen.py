"""The choices on the left, and on the right the page that they make."""

from base64 import b64encode
from functools import partial

from ...pictures.labels import label
from ...pictures.palette import INK
from ...pictures.picture import Picture
from ...printing.output import png
from ...printing.pack import make_pdf
from ...printing.page import drawn
from ...teaching.lessons.paper import exit_slip
from ..activity import Activity
from ..download import Download, File, Progress
from ..markup import menu_link, text
from ..parts import Button, Panel, button, html
from .choices_view import ChoicesView
from .picking import Picking

# About twice the preview's size on a small screen, which keeps its smallest words sharp.
_DPI, _STILL_DPI = 100, 60
# Five pages on is the same sheet of the next lesson.
_TURNS = {
    -5: ("angle-double-left", "Back 5 pages"),
    -1: ("angle-left", "Previous page"),
    1: ("angle-right", "Next page"),
    5: ("angle-double-right", "On 5 pages"),
}


class PrintScreen(Activity[Picking]):
    def __init__(self, picking: Picking) -> None:
        super().__init__()
        self._drawn: Picking | None = None
        self._choices = ChoicesView(self.act)
        self._download = Download("Download PDF", self._make)
        self._sheet, self._caption = html("tri-paper"), html("tri-caption")
        self._count = html("tri-heading")
        self._turners = {by: self._turner(by, *about) for by, about in _TURNS.items()}
        turners = [*self._turners.values()]
        top = Panel(
            "tri-top",
            self._count,
            button("Pick all", "tri-small", partial(self._choices.do, Picking.everything)),
            button("Pick none", "tri-small", partial(self._choices.do, Picking.nothing)),
            html("tri-links", menu_link()),
        )
        turning = Panel("tri-turning", *turners[:2], self._caption, *turners[2:])
        setup = Panel("tri-setup", self._choices.printer, self._choices.languages)
        preview = Panel("tri-preview", setup, self._sheet, turning)
        parts = (top, self._choices, preview, self._download)
        self.start(picking, Panel("tri-options tri-printing", *parts))

    def _turner(self, by: int, icon: str, about: str) -> Button:
        turn = partial(self.act, lambda now: now.turn_to(now.shown + by))
        made = button("", "tri-turn tri-stays tri-repeats", turn, icon)
        made.tooltip = about
        return made

    def render(self, picking: Picking) -> None:
        if picking == self._drawn:
            return
        count, page = len(picking.pages), picking.page
        self._choices.render(picking)
        self._count.value = f"Print pack <small>{count} page{'s' * (count != 1)}</small>"
        for by, each in self._turners.items():
            each.disabled = picking.turn_to(picking.shown + by) == picking
        self._download.disabled = not count
        if not self._drawn or picking.choices != self._drawn.choices:
            self._download.outdate()
        # If the drawing fails, the screen is put back from here.
        self._drawn = None
        if page:
            source = f"data:image/png;base64,{b64encode(_picture(picking, _DPI)).decode()}"
            self._sheet.value = f'<img draggable="false" alt="{text(page.name)}" src="{source}">'
            self._caption.value = (
                f"<p><b>{text(page.name)}</b></p><p>Page {picking.shown + 1} of {count}</p>"
            )
        else:
            self._sheet.value, self._caption.value = "<p>Pick something to print.</p>", ""
        self._drawn = picking

    def preview(self) -> Picture:
        picking, choices = self.state, self.state.choices
        if not picking.page:
            return Picture.of(
                label("No pages are picked.", 0, 0.2, INK), "No pages are picked.", 110
            )
        lines = [
            f"{len(picking.pages)} pages of {choices.paper.title()}. Showing: {picking.page.name}"
        ]
        if choices.has_questions:
            lesson = min(choices.lessons)
            slip = (task.problem for task in exit_slip(lesson, choices.code.seed))
            lines.append(f"Sheet code {choices.code}. Lesson {lesson}'s exit slip:")
            lines += [problem.written(problem.answer) for problem in slip]
        return Picture(_picture(picking, _STILL_DPI), "\n".join(lines))

    def _make(self, progress: Progress) -> File:
        choices = self.state.choices
        data = make_pdf(choices, lambda n, of: progress(n, of, f"Drawing page {n} of {of}"))
        code = f"-{choices.code}".replace(" ", "") if choices.has_questions else ""
        code += f"-{choices.language}" * (choices.language != "en")
        advice = "Print it at actual size (100%)."
        return File(f"triominos-pack{code}.pdf", "application/pdf", data, advice)


def _picture(picking: Picking, dpi: int) -> bytes:
    return png(drawn(picking.pages[picking.shown], picking.shown + 1, picking.choices), dpi)
