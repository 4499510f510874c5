"""Each lesson's worksheets, exit tickets and answer key."""

from collections.abc import Iterator
from functools import partial

from triominos.drawing.palette import BLACK
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, placed, write
from triominos.drawing.paper.page import Ink, headed
from triominos.drawing.shapes import Shape
from triominos.formats.codes import SheetCode
from triominos.lessons.paper.pages import (
    LEVEL_MARKS,
    TICKETS,
    exit_tickets,
    one_ticket,
    worksheet_page,
)
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.teacher.print_pack.choices import LEVELS, PackChoices, Part
from triominos.teacher.print_pack.page import Page
from .checks import check_key, check_page


def lesson_pages(choices: PackChoices) -> Iterator[Page]:
    """A lesson's pages stay together, so that a teacher can print one day as a run of pages."""
    difficulties = dict(zip(LEVELS, Difficulty, strict=True))
    levels = [difficulties[level] for level in LEVELS if level in choices.levels]
    for lesson in choices.plans:
        code, name = choices.code_of(lesson), lesson.short_name
        page = partial(Page, note=f"Sheet code {code}", lesson=lesson)
        if lesson.worksheet.planned:
            for level in levels:
                draw = partial(worksheet_page, lesson, level, code)
                yield page(Part.WORKSHEETS, f"{name} worksheet {LEVEL_MARKS[level]}", draw)
        if lesson.paper_ticket.planned:
            yield page(Part.TICKETS, f"{name} exit tickets", partial(exit_tickets, lesson, code))
        if lesson.worksheet.planned or lesson.paper_ticket.planned:
            yield page(Part.KEYS, f"{name} answer key", partial(answer_key, lesson, code))
        elif lesson.check:
            # A teacher's own check stands in for the worksheets, and no code changes it.
            yield page(Part.WORKSHEETS, name, partial(check_page, lesson), note="")
            yield page(Part.KEYS, f"{name} answer key", partial(check_key, [lesson]), note="")


def answer_key(lesson: LessonPlan, code: SheetCode, area: Area, ink: Ink) -> Marks:
    """The key is the lesson's worksheets and its exit ticket in small, with the answers."""
    name = f"Answer key {lesson.number}" if lesson.number else "Answer key"
    marks, rest = headed(area, ink, f"{name}: {lesson.title}")
    *quarters, last = rest.grid(2, 2, gap=3)
    whole = Area(0, 0, area.width, area.height)
    if lesson.worksheet.planned:
        for difficulty, quarter in zip(Difficulty, quarters, strict=True):
            sheet = worksheet_page(lesson, difficulty, code, whole, ink, answers=True)
            marks += _in_small(f"{LEVEL_MARKS[difficulty]} {difficulty}", sheet, whole, quarter)
    upper, lower = last.cut_top(last.height / TICKETS + 8)
    if lesson.paper_ticket.planned:
        size = Area(0, 0, whole.width, whole.height / TICKETS)
        marks += _in_small("Exit ticket", one_ticket(lesson, code, size, ink, True), size, upper)
    advice = f"{lesson.look_for}\n\nThis key fits only the sheets with this code:\n{code}"
    return marks + paragraph(advice, lower.inset(3).cut_top(48)[0], 3.7)


def _in_small(name: str, sheet: Marks, size: Area, room: Area) -> Marks:
    label, frame = room.cut_top(6)
    scale = min((frame.width - 4) / size.width, (frame.height - 4) / size.height)
    return [
        *write(name, label.at(0, 0.6), 4, align=0, bold=True),
        Shape(frame.outline(), line=BLACK, width=0.15),
        *placed(sheet, frame.centre - size.centre * scale, scale),
    ]
