"""The page where a teacher picks pages, sees them, and downloads one PDF."""

from ipywidgets import Widget

from triominos.formats.codes import SEEDS
from triominos.lessons.paper.previews import check_printable
from triominos.lessons.paper.sheets import code_for
from triominos.lessons.plan import LessonPlan
from triominos.screens.resuming.resumable import Resumable
from triominos.screens.seed import fixed_seed
from triominos.teacher.print_pack.choices import FOR_LESSONS, PackChoices
from triominos.teacher.print_pack.state import PrintState
from .print_screen import PrintScreen


def print_page(lesson: LessonPlan | None) -> Widget:
    if lesson:
        check_printable(lesson)

    def fresh() -> PrintState:
        code = code_for(seed=None if (seed := fixed_seed()) is None else seed % SEEDS)
        if lesson is None:
            return PrintState(PackChoices(code=code))
        sheets = frozenset(FOR_LESSONS)
        return PrintState(PackChoices(parts=sheets, lessons=frozenset(), own=(lesson,), code=code))

    name = f"print-{lesson.fingerprint('worksheet', 'paper_ticket')}" if lesson else "print"
    return Resumable(name, fresh, PrintScreen, tab_only=True)
