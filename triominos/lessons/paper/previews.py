"""A lesson's worksheet and paper ticket, while a teacher is writing them."""

from triominos.drawing.fonts import unprintable
from triominos.drawing.paper.area import PAPERS, Area
from triominos.drawing.paper.output import png
from triominos.drawing.paper.page import MARGIN, Drawn, Ink
from triominos.drawing.picture import Picture
from triominos.formats.codes import SheetCode
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.lessons.writing.mistakes import LessonMistake
from .pages import MOST_HEIGHT, TICKETS, exercises, one_ticket, worksheet_page
from .sheets import paper_ticket, worksheet
from .styles import style_of

_SAMPLE = SheetCode(0, fingerprint=0)


def check_letters(lesson: LessonPlan) -> None:
    """Of the words of a teacher's own that go on paper."""
    for name, words in (("the title", lesson.title), ("look_for=", lesson.look_for)):
        if letters := unprintable(words):
            named = " ".join(letters)
            raise LessonMistake(f"Take {named} out of {name}: this computer cannot print that.")


def check_fit(lesson: LessonPlan, part: str) -> None:
    check_letters(lesson)
    if part == "paper_ticket":
        styles = [style_of(task, on_a_ticket=True) for task in paper_ticket(lesson, _SAMPLE)]
        if len(styles) > (3 if all(style.across > 1 for style in styles) else 1):
            raise LessonMistake("Take out a task: a paper ticket holds three, or one wide one.")
        return
    for each in Difficulty:
        if sum(part.height for part in exercises(worksheet(lesson, each, _SAMPLE))) > MOST_HEIGHT:
            raise LessonMistake(f"Lower a count=: the sheet {each.lower()!r} is over a page long.")


def preview(lesson: LessonPlan, part: str) -> Picture:
    (width, height), ink = PAPERS["a4"], Ink(colour=False)
    if part == "paper_ticket":
        area = Area(0, 0, width, height / TICKETS).inset(MARGIN / 2)
        marks, tasks = one_ticket(lesson, _SAMPLE, area, ink)[:-1], paper_ticket(lesson, _SAMPLE)
    else:
        area, planned = Area(0, 0, width, height).inset(MARGIN / 2), Difficulty.PLANNED
        marks = worksheet_page(lesson, planned, _SAMPLE, area, ink)
        tasks = worksheet(lesson, planned, _SAMPLE)
    answers = "\n".join(task.problem.written(task.problem.answer) for task in tasks)
    return Picture(png(Drawn(width, area.height + MARGIN, marks), 52), answers)
