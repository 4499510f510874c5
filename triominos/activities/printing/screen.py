"""The choices on the left, and on the right the page that they make."""

from base64 import b64encode
from functools import partial

from ...pictures.canvas import Picture
from ...pictures.palette import INK
from ...pictures.shapes import label
from ...printing.output import png
from ...printing.page import drawn
from ...teaching.lessons.paper import exit_slip
from ..activity import Activity
from ..markup import menu_link, text
from ..parts import Panel, button, html
from .choices_view import ChoicesView
from .download import Download
from .picking import Picking

# About twice the preview's size on a small screen, which keeps its smallest words sharp.
_DPI, _STILL_DPI = 100, 60
_LEAP = 5


class PrintScreen(Activity[Picking]):
    def __init__(self, picking: Picking) -> None:
        super().__init__()
        self._drawn: Picking | None = None
        self._choices, self._download = ChoicesView(self.act), Download()
        self._download.on_tap(partial(self.act, self._hand_over))
        self._sheet, self._caption, self._count = (
            html("tri-paper"),
            html("tri-caption"),
            html("tri-heading"),
        )
        self._turners = {
            by: button(
                "", "tri-turn tri-stays tri-repeats", partial(self.act, partial(_turned, by)), icon
            )
            for by, icon in (
                (-_LEAP, "angle-double-left"),
                (-1, "angle-left"),
                (1, "angle-right"),
                (_LEAP, "angle-double-right"),
            )
        }
        names = (f"Back {_LEAP} pages", "Previous page", "Next page", f"On {_LEAP} pages")
        for each, name in zip(self._turners.values(), names, strict=True):
            each.tooltip = name
        turners = [*self._turners.values()]
        top = Panel(
            "tri-top",
            self._count,
            button("Pick all", "tri-small", partial(self.act, Picking.everything)),
            button("Pick none", "tri-small", partial(self.act, Picking.nothing)),
            html("tri-links", menu_link()),
        )
        turning = Panel("tri-turning", *turners[:2], self._caption, *turners[2:])
        preview = Panel("tri-preview", self._sheet, turning)
        self.start(
            picking, Panel("tri-options tri-printing", top, self._choices, preview, self._download)
        )

    def render(self, picking: Picking) -> None:
        if picking == self._drawn:
            return
        count, page = len(picking.pages), picking.page
        self._choices.render(picking)
        self._count.value = f"Print pack <small>{count} page{'s' * (count != 1)}</small>"
        for by, each in self._turners.items():
            each.disabled = picking.turn_to(picking.shown + by) == picking
        self._download.ready = bool(count)
        if not self._drawn or picking.choices != self._drawn.choices:
            self._download.edition += 1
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

    def _hand_over(self, picking: Picking) -> Picking:
        self._download.hand_over(picking.choices)
        return picking


def _turned(by: int, picking: Picking) -> Picking:
    return picking.turn_to(picking.shown + by)


def _picture(picking: Picking, dpi: int) -> bytes:
    return png(drawn(picking.pages[picking.shown], picking.shown + 1, picking.choices), dpi)
