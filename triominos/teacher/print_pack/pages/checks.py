"""The checks before and after the unit, from their notebooks, and one key for both."""

from functools import cache

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import LINE, Card
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Ink, headed, rule
from triominos.languages import _
from triominos.lessons.files import packaged
from triominos.lessons.paper.pages import named_heading
from triominos.lessons.paper.styles import style_of
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.reporting import RIGHT_AFTER_A_SLIP
from triominos.lessons.task import Task
from triominos.lessons.ticket import MISSES_TO_STOP
from triominos.tutor.picker import Picker
from triominos.tutor.results import AFTER, BEFORE


def check_page(when: str, area: Area, ink: Ink) -> Marks:
    top, rest = area.cut_top(12)
    words, rest = rest.cut_top(12)
    marks, questions = named_heading(_check(when), top, ink), _questions(when)
    about = _("Write the missing number.") + " " + _("If it is too hard, leave it.")
    marks += paragraph(about, words, 5, bold=True)
    counted = sum(lesson == 1 for lesson, _task in questions)
    rows = rest.rows([1.9 if n < counted else 1 for n in range(0, len(questions), 2)], 3)
    panels = (panel for row in rows for panel in row.columns(2, 3))
    for (lesson, task), panel in zip(questions, panels, strict=False):
        card = Card(panel.inset(4), ink, None)
        bare = card.asks(task.problem, card.area.middle(card.area.width, LINE))
        # As on the screen, only lesson 1's questions have dots to count.
        marks += ink.panel(panel) + (style_of(task, True).draw(task, card) if lesson == 1 else bare)
    return marks


def check_key(area: Area, ink: Ink) -> Marks:
    marks, rest = headed(area, ink, "Answer key: the checks", "Read each row from left to right.")
    table, rest = rest.cut_top(125)
    rows = [("Question", "Before the unit", "After the unit", "Taught in")]
    for n, pair in enumerate(zip(_questions(BEFORE), _questions(AFTER), strict=True), 1):
        before, after = (task.problem.written(task.problem.answer) for _lesson, task in pair)
        rows.append((str(n), before, after, f"Lesson {pair[0][0]}"))
    for n, (texts, row) in enumerate(zip(rows, table.rows(len(rows)), strict=True)):
        marks.append(rule(row.at(0, 0), row.at(1, 0)))
        for text, cell in zip(texts, row.columns([2, 4, 4, 2]), strict=True):
            marks += write(text, cell.at(0), 4.6, align=0, bold=not n)
    advice = (
        f"Give no help. Let a child stop after {MISSES_TO_STOP} misses in a row.\n\n"
        "A child starts at the lesson of their first miss. If the next "
        f"{RIGHT_AFTER_A_SLIP} are right, take that miss for a slip, and go by the next one. "
        f"With no miss before the unit, start at lesson {_questions(BEFORE)[-1][0] + 1}. "
        "With none after it, the unit is done.\n\n"
        "Ten questions give only a rough place to start: watch the first lesson, and change it."
    )
    return marks + paragraph(advice, rest.cut_top(55)[0], 4.2)


@cache
def _check(when: str) -> LessonPlan:
    return read_lesson(packaged() / f"check-{when}.ipynb")


def _questions(when: str) -> list[tuple[int, Task]]:
    """Each with the lesson that teaches it."""
    lesson = _check(when)
    assert lesson.check
    tasks = lesson.exit_ticket.deal(Difficulty.PLANNED, Picker(0))
    return [*zip(lesson.check.lessons, tasks, strict=True)]
