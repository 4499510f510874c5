"""The page where a teacher picks pages, sees them, and downloads one PDF."""

from base64 import b64encode
from functools import partial

from ipywidgets import Widget

from triominos.drawing.labels import label
from triominos.drawing.palette import INK
from triominos.drawing.paper.output import png
from triominos.drawing.picture import Picture
from triominos.formats.codes import SEEDS
from triominos.lessons.paper.previews import check_printable
from triominos.lessons.paper.sheets import code_for, paper_ticket
from triominos.lessons.plan import LessonPlan
from triominos.screens.activity import Activity
from triominos.screens.download import Download, File, Progress
from triominos.screens.markup import menu_link, text
from triominos.screens.parts import Button, Panel, button, html
from triominos.screens.resuming.resumable import Resumable
from triominos.screens.seed import fixed_seed
from .choices import FOR_LESSONS, PackChoices
from .choices_view import PackChoicesView
from .pack import make_pdf, pages_in_words
from .page import drawn
from .state import PrintState

# A page is drawn at about twice its size on a small screen, to keep its smallest words sharp.
_DPI, _STILL_DPI = 100, 60
# Five pages on is the same sheet of the next lesson.
_TURNS = {
    -5: ("angle-double-left", "Back 5 pages"),
    -1: ("angle-left", "Previous page"),
    1: ("angle-right", "Next page"),
    5: ("angle-double-right", "On 5 pages"),
}


def print_page(lesson: LessonPlan | None) -> Widget:
    if lesson:
        check_printable(lesson)

    def fresh() -> PrintState:
        seed = fixed_seed()
        code = code_for(seed=None if seed is None else seed % SEEDS)
        if lesson is None:
            return PrintState(PackChoices(code=code))
        sheets = frozenset(FOR_LESSONS)
        return PrintState(PackChoices(parts=sheets, lessons=frozenset(), own=(lesson,), code=code))

    name = f"print-{lesson.fingerprint('worksheet', 'paper_ticket')}" if lesson else "print"
    return Resumable(name, fresh, PrintScreen, tab_only=True)


class PrintScreen(Activity[PrintState]):
    """The choices are on the left, and on the right is a page that they make."""

    style_folders = ("games/play", "teacher/print_pack")

    def __init__(self, print_state: PrintState) -> None:
        super().__init__()
        self._drawn: PrintState | None = None
        self._choices = PackChoicesView(self.act)
        self._download = Download("Download PDF", self._make)
        self._sheet, self._caption = html("tri-paper"), html("tri-caption")
        self._count = html("tri-heading")
        self._turners = {by: self._turner(by, *about) for by, about in _TURNS.items()}
        turners = [*self._turners.values()]
        top = Panel(
            "tri-top",
            self._count,
            button("Pick all", "tri-small", partial(self._choices.do, PrintState.everything)),
            button("Pick none", "tri-small", partial(self._choices.do, PrintState.nothing)),
            html("tri-links", menu_link()),
        )
        turning = Panel("tri-turning", *turners[:2], self._caption, *turners[2:])
        setup = Panel("tri-setup", self._choices.printer, self._choices.languages)
        preview = Panel("tri-preview", setup, self._sheet, turning)
        parts = (top, self._choices, preview, self._download)
        self.start(print_state, Panel("tri-options tri-printing", *parts))

    def _turner(self, by: int, icon: str, about: str) -> Button:
        turn = partial(self.act, lambda now: now.turn_to(now.shown + by))
        made = button("", "tri-turn tri-stays tri-repeats", turn, icon)
        made.tooltip = about
        return made

    def render(self, print_state: PrintState) -> None:
        if print_state == self._drawn:
            return
        count, page = len(print_state.pages), print_state.page
        self._choices.render(print_state)
        self._count.value = f"Print pack <small>{pages_in_words(count)}</small>"
        for by, each in self._turners.items():
            each.disabled = print_state.turn_to(print_state.shown + by) == print_state
        self._download.disabled = not count
        if not self._drawn or print_state.choices != self._drawn.choices:
            self._download.outdate()
        # If the drawing below fails, the next render must not take the screen for up to date.
        self._drawn = None
        if page:
            source = f"data:image/png;base64,{b64encode(_picture(print_state, _DPI)).decode()}"
            self._sheet.value = f'<img draggable="false" alt="{text(page.name)}" src="{source}">'
            self._caption.value = (
                f"<p><b>{text(page.name)}</b></p><p>Page {print_state.shown + 1} of {count}</p>"
            )
        else:
            self._sheet.value, self._caption.value = "<p>Pick something to print.</p>", ""
        self._drawn = print_state

    def preview(self) -> Picture:
        print_state, choices = self.state, self.state.choices
        if not print_state.page:
            words = "No pages are picked."
            return Picture.of(label(words, 0, 0.2, INK), words, 110)
        paper, name = choices.paper.title(), print_state.page.name
        lines = [f"{len(print_state.pages)} pages of {paper}. Showing: {name}"]
        for lesson in choices.plans[:1]:
            ticket = (task.problem for task in paper_ticket(lesson, choices.code_of(lesson)))
            lines.append(f"{lesson.short_name}'s exit ticket:")
            lines += [problem.written(problem.answer) for problem in ticket]
        return Picture(_picture(print_state, _STILL_DPI), "\n".join(lines))

    def _make(self, progress: Progress) -> File:
        choices = self.state.choices
        data = make_pdf(choices, lambda n, of: progress(n, of, f"Drawing page {n} of {of}"))
        name = "triominos-pack"
        if choices.has_questions:
            name += f"-{choices.codes[-1]}".replace(" ", "")
        if choices.language != "en":
            name += f"-{choices.language}"
        return File(f"{name}.pdf", "application/pdf", data, "Print it at actual size (100%).")


def _picture(print_state: PrintState, dpi: int) -> bytes:
    shown = print_state.shown
    return png(drawn(print_state.pages[shown], shown + 1, print_state.choices), dpi)
