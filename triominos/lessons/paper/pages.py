"""Lays out a lesson's worksheet, and its page of exit tickets."""

from itertools import groupby
from math import ceil
from typing import NamedTuple

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import Card
from triominos.drawing.paper.lettering import Marks, paragraph, placed, write
from triominos.drawing.paper.page import PENCIL, Ink, badge, dashed, name_line
from triominos.formats.codes import SheetCode
from triominos.languages import _
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.lessons.task import Task
from triominos.tutor.question import Level
from .sheets import paper_ticket, worksheet
from .styles import Style, style_of

# The teacher can tell the levels apart, and no child is handed a sheet that says "easier".
LEVEL_MARKS = {Difficulty.EASIER: "▲", Difficulty.PLANNED: "▲▲", Difficulty.HARDER: "▲▲▲"}
TICKETS = 3
# Sizes are in millimetres.
_INSTRUCTION, _GAP, _BETWEEN_TICKETS = 10, 3, 7
# A page squeezes exercises of this height in, and stretches shorter ones to fill itself.
MOST_HEIGHT, _MOST_STRETCH = 255, 1.2


class Exercise(NamedTuple):
    """Questions that share an instruction."""

    style: Style
    tasks: list[Task]

    @property
    def down(self) -> int:
        return ceil(len(self.tasks) / self.style.across)

    @property
    def height(self) -> float:
        return _INSTRUCTION + self.style.height * self.down + self.style.above_height


def exercises(tasks: list[Task]) -> list[Exercise]:
    return [Exercise(style, [*alike]) for style, alike in groupby(tasks, style_of)]


def named_heading(lesson: LessonPlan, area: Area, ink: Ink) -> Marks:
    size, marks = area.height, []
    if lesson.number:
        marks += badge(lesson.number, area.at(0) + size / 2, size - 0.5, ink)
        area = area.cut_left(size + 3)[1]
    title, name = area.cut_right(72)
    words, widest = _(lesson.title), title.width - 5
    marks += write(
        words, title.at(0), size * 0.58, align=0, widest=widest, bold=True, colour=ink.accent
    )
    return marks + name_line(_("Name"), name.inset(1))


def worksheet_page(
    lesson: LessonPlan,
    difficulty: Difficulty,
    code: SheetCode,
    area: Area,
    ink: Ink,
    answers: bool = False,
) -> Marks:
    top, rest = area.cut_top(12)
    marks = named_heading(lesson, top, ink)
    parts, rest = exercises(worksheet(lesson, difficulty, code)), rest.cut_top(1.5)[1]
    shares = [part.height for part in parts]
    rooms = rest.cut_top(min(rest.height, sum(shares) * _MOST_STRETCH))[0].rows(shares, gap=1)
    for part, room in zip(parts, rooms, strict=True):
        style, tasks = part
        words, room = room.cut_top(_INSTRUCTION)
        marks += write("✎", words.at(0) + 3.5, 8, colour=ink.accent)
        marks += paragraph(style.instruction, words.cut_left(9)[1], 5, bold=True)
        if style.above:
            band, room = room.cut_top(style.above_height)
            marks += style.above(tasks, band.cut_bottom(_GAP)[0], ink)
        pens: list[str | None] = [ink.marking if answers else None] * len(tasks)
        if style.example and len(tasks) > 1 and not answers:
            # The first question is done in pencil, for the child who cannot read the instruction.
            pens[0] = PENCIL
        panels = room.grid(style.across, part.down, _GAP)
        for task, panel, pen, before in zip(tasks, panels, pens, [None, *pens], strict=False):
            card = Card(panel.inset(2.5), ink, pen, difficulty == Difficulty.EASIER, before)
            marks += [*ink.panel(panel), *style.draw(task, card)]
    return marks


def exit_tickets(lesson: LessonPlan, code: SheetCode, area: Area, ink: Ink) -> Marks:
    first, *others = area.rows(TICKETS, _BETWEEN_TICKETS)
    ticket = one_ticket(lesson, code, first, ink)
    marks = list(ticket)
    for place in others:
        cut = place.at(0, 1) + _BETWEEN_TICKETS / 2 * 1j
        marks += [*write("✂", cut + 2.5, 5), dashed(cut + 6, cut + place.width)]
        marks += placed(ticket, place.centre - first.centre)
    return marks


def one_ticket(
    lesson: LessonPlan, code: SheetCode, area: Area, ink: Ink, answers: bool = False
) -> Marks:
    top, rest = area.cut_top(9)
    rest, foot = rest.cut_top(2)[1].cut_bottom(3.5)
    marks = named_heading(lesson, top, ink)
    tasks = paper_ticket(lesson, code)
    for task, panel in zip(tasks, rest.columns(len(tasks), 3), strict=True):
        style = style_of(task, on_a_ticket=True)
        words, room = panel.inset(2.4).cut_top(8.4 if len(tasks) > 1 else 6)
        marks += ink.panel(panel) + paragraph(style.instruction, words, 3.8, align=0.5, bold=True)
        # As on the screen, a tile has dots only where counting them is the lesson.
        counts = lesson.ticket_help == Level.DOTS
        marks += style.draw(task, Card(room, ink, ink.marking if answers else None, dots=counts))
    # Once it is cut off, a ticket has no foot to tell which key is its own.
    return marks + write(code, foot.at(1, 0.35), 2.6, align=1)
