"""The page where a teacher picks a job or single pages, sees them, and downloads one PDF."""

from base64 import b64encode
from dataclasses import replace
from functools import partial
from pathlib import Path

from ipywidgets import Widget

from triominos.drawing.labels import label
from triominos.drawing.palette import INK
from triominos.drawing.paper.output import png
from triominos.drawing.picture import Picture
from triominos.formats.codes import SEEDS
from triominos.languages import LANGUAGES
from triominos.lessons.paper.previews import check_printable
from triominos.lessons.paper.sheets import code_for, paper_ticket
from triominos.lessons.plan import LessonPlan
from triominos.screens.activity import Activity
from triominos.screens.download import Download, File, Progress
from triominos.screens.markup import home_link, text
from triominos.screens.parts import Button, Panel, button, html, set_class
from triominos.screens.resuming.resumable import Resumable
from triominos.screens.seed import fixed_seed
from triominos.teacher.record import teachers_folder
from .choices import FOR_LESSONS, PackChoices
from .choices_view import PackChoicesView
from .controls import Controls
from .folder import Folder
from .jobs import Job, Kind
from .jobs_view import JobsView
from .pack import make_pdf
from .page import drawn
from .state import PrintState

# A page is drawn at about twice its size on a small screen, to keep its smallest words sharp.
_DPI, _STILL_DPI = 100, 60
_PAPERS = {"a4": "A4", "letter": "Letter"}
_INKS = {False: "Black", True: "Colour"}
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
            folder = Folder(teachers_folder())
            choices = PackChoices(code=code, paper=folder.paper())
            return PrintState(choices, job=Job(), folder=folder)
        sheets = frozenset(FOR_LESSONS)
        return PrintState(PackChoices(parts=sheets, lessons=frozenset(), own=(lesson,), code=code))

    name = f"print-{lesson.fingerprint('worksheet', 'paper_ticket')}" if lesson else "print"
    return Resumable(name, fresh, PrintScreen, tab_only=True)


class PrintScreen(Activity[PrintState]):
    """The jobs or the choices are on the left, and on the right is a page that they make."""

    style_folders = ("games/play", "teacher/print_pack")

    def __init__(self, print_state: PrintState) -> None:
        super().__init__()
        self._folder = print_state.folder
        self._drawn: tuple[PackChoices, int] | None = None
        self._jobs, self._choices = JobsView(self.act), PackChoicesView(self.act, self._folder)
        self._controls, self._download = Controls(self.act), Download("Download PDF", self._make)
        self._sheet, self._caption = html("tri-paper"), html("tri-caption")
        self._heading = html("tri-heading")
        self._turners = {by: self._turner(by, *about) for by, about in _TURNS.items()}
        turners = [*self._turners.values()]
        do = self._choices.do
        self._back = button("Back", "tri-small", partial(do, PrintState.with_job), "arrow-left")
        self._all_or_none = Panel(
            "tri-all-or-none",
            button("Pick all", "tri-small", partial(do, PrintState.everything)),
            button("Pick none", "tri-small", partial(do, PrintState.nothing)),
        )
        home = html("tri-links", home_link())
        top = Panel("tri-top", self._back, self._heading, self._all_or_none, home)
        turning = Panel("tri-turning", *turners[:2], self._caption, *turners[2:])
        preview = Panel("tri-preview", self._setup(), self._sheet, turning)
        parts = (top, self._jobs, self._choices, preview, self._download)
        self.start(print_state, Panel("tri-options tri-printing", *parts))

    def _setup(self) -> Panel:
        def choose_paper(now: PrintState, paper: str) -> PrintState:
            now.folder.keep_paper(paper)
            return now.change(paper=paper)

        list_of = self._controls.list_of
        return Panel(
            "tri-setup",
            list_of("Paper", lambda _: _PAPERS, lambda now: now.choices.paper, choose_paper),
            list_of(
                "Ink",
                lambda _: _INKS,
                lambda now: now.choices.colour,
                lambda now, colour: now.change(colour=colour),
            ),
            list_of(
                "Children's language",
                lambda _: LANGUAGES,
                lambda now: now.choices.language,
                PrintState.with_language,
            ),
        )

    def _turner(self, by: int, icon: str, about: str) -> Button:
        turn = partial(self.act, lambda now: now.turn_to(now.number - 1 + by))
        made = button("", "tri-turn tri-stays tri-repeats", turn, icon)
        made.tooltip = about
        return made

    def restarted(self, fresh: PrintState) -> PrintState:
        """The boxes for the teacher's lessons were made for this folder, as it then stood."""
        return replace(fresh, folder=self._folder)

    def render(self, print_state: PrintState) -> None:
        on_a_job = print_state.on_a_job
        (self._jobs if on_a_job else self._choices).render(print_state)
        self._controls.render(print_state)
        self._heading.value = "Print" if on_a_job else "Choose pages"
        set_class(self._jobs, "tri-unused", not on_a_job)
        set_class(self._choices, "tri-unused", on_a_job)
        set_class(self._all_or_none, "tri-unused", on_a_job)
        set_class(self._back, "tri-unused", on_a_job or bool(print_state.own))
        self._show_page(print_state)

    def _show_page(self, print_state: PrintState) -> None:
        pack, number, count = print_state.pack, print_state.number, len(print_state.pages)
        if (pack, number) == self._drawn:
            return
        for by, each in self._turners.items():
            each.disabled = number == count if by > 0 else number <= 1
        self._download.disabled = not count
        if not self._drawn or pack != self._drawn[0]:
            self._download.outdate()
        # If the drawing below fails, the next render must not take the screen for up to date.
        self._drawn = None
        if page := print_state.page:
            source = f"data:image/png;base64,{b64encode(_picture(print_state, _DPI)).decode()}"
            self._sheet.value = f'<img draggable="false" alt="{text(page.name)}" src="{source}">'
            self._caption.value = f"<p><b>{text(page.name)}</b></p><p>Page {number} of {count}</p>"
        else:
            self._sheet.value, self._caption.value = "<p>There is nothing to print yet.</p>", ""
        self._drawn = pack, number

    def preview(self) -> Picture:
        print_state, pack = self.state, self.state.pack
        if not print_state.page:
            words = "No pages are picked."
            return Picture.of(label(words, 0, 0.2, INK), words, 110)
        paper, name = pack.paper.title(), print_state.page.name
        lines = [f"{len(print_state.pages)} pages of {paper}. Showing: {name}"]
        for lesson in pack.plans[:1]:
            ticket = (task.problem for task in paper_ticket(lesson, pack.code_of(lesson)))
            lines.append(f"{lesson.short_name}'s exit ticket:")
            lines += [problem.written(problem.answer) for problem in ticket]
        return Picture(_picture(print_state, _STILL_DPI), "\n".join(lines))

    def _make(self, progress: Progress) -> File:
        data = make_pdf(self.state.pack, lambda n, of: progress(n, of, f"Drawing page {n} of {of}"))
        advice = "Print it at actual size (100%)."
        return File(_file_name(self.state), "application/pdf", data, advice)


def _file_name(print_state: PrintState) -> str:
    pack, job, folder = print_state.pack, print_state.job, print_state.folder
    words = ["triominos", "pack"]
    if job and print_state.on_a_job:
        lesson = Path(job.offers_in(folder)[0].address).stem
        words[1] = {Kind.LESSON: lesson, Kind.TILES: "tiles", Kind.WHOLE: "pack"}[job.kind]
    if pack.has_questions:
        words.append(str(print_state.code).replace(" ", ""))
    if pack.language != "en":
        words.append(pack.language)
    return f"{'-'.join(words)}.pdf"


def _picture(print_state: PrintState, dpi: int) -> bytes:
    number = print_state.number
    return png(drawn(print_state.pages[number - 1], number, print_state.pack), dpi)
