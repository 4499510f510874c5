"""A lesson's worksheet and paper ticket, while a teacher is writing them."""

from collections.abc import Collection

from triominos.drawing.fonts import unprintable
from triominos.drawing.paper.area import PAPERS, Area
from triominos.drawing.paper.output import png
from triominos.drawing.paper.page import MARGIN, Drawn, Ink
from triominos.drawing.picture import Picture
from triominos.formats.codes import SheetCode
from triominos.lessons.plan import PAPER_PARTS, Difficulty, LessonPlan
from triominos.lessons.writing.mistakes import LessonMistake
from .pages import MOST_HEIGHT, TICKETS, exercises, one_ticket, worksheet_page
from .sheets import paper_ticket, worksheet
from .styles import style_of

_SAMPLE = SheetCode(0, fingerprint=0)


def check_printable(lesson: LessonPlan, parts: Collection[str] = PAPER_PARTS) -> None:
    """Raises LessonMistake if a teacher's words cannot be printed, or the tasks do not fit."""
    for name, words in (("the title", lesson.title), ("look_for=", lesson.look_for)):
        if letters := unprintable(words):
            named = " ".join(letters)
            raise LessonMistake(f"Take {named} out of {name}: this computer cannot print that.")
    if "worksheet" in parts:
        for each in Difficulty:
            height = sum(part.height for part in exercises(worksheet(lesson, each, _SAMPLE)))
            if height > MOST_HEIGHT:
                raise LessonMistake(
                    f"Lower a count=: the sheet {each.lower()!r} is over a page long."
                )
    if "paper_ticket" in parts:
        styles = [style_of(task, on_a_ticket=True) for task in paper_ticket(lesson, _SAMPLE)]
        most = 3 if all(style.across > 1 for style in styles) else 1
        if len(styles) > most:
            raise LessonMistake("Take out a task: a paper ticket holds three, or one wide one.")


def preview(lesson: LessonPlan, part: str) -> Picture:
    """The description has each answer, so that nbval fails on a wrong sum."""
    check_printable(lesson, [part])
    width, height = PAPERS["a4"]
    ink = Ink(colour=False)
    if part == "paper_ticket":
        area = Area(0, 0, width, height / TICKETS).inset(MARGIN / 2)
        # A ticket's last mark is its sheet code, and the sample's code is of no use to anyone.
        marks = one_ticket(lesson, _SAMPLE, area, ink)[:-1]
        tasks = paper_ticket(lesson, _SAMPLE)
    else:
        area = Area(0, 0, width, height).inset(MARGIN / 2)
        marks = worksheet_page(lesson, Difficulty.PLANNED, _SAMPLE, area, ink)
        tasks = worksheet(lesson, Difficulty.PLANNED, _SAMPLE)
    answers = "\n".join(task.problem.written(task.problem.answer) for task in tasks)
    return Picture(png(Drawn(width, area.height + MARGIN, marks), 52), answers)
