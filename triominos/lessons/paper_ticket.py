"""A lesson's exit ticket on paper, several times over."""

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import Card
from triominos.drawing.paper.lettering import Marks, paragraph, placed, write
from triominos.drawing.paper.page import Ink, dashed
from triominos.formats.codes import SheetCode
from triominos.tutor.question import Level
from .on_paper import style_of
from .plan import LessonPlan
from .sheets import paper_ticket
from .worksheet import named_heading

TICKETS = 3
_GAP = 7


def exit_tickets(lesson: LessonPlan, code: SheetCode, area: Area, ink: Ink) -> Marks:
    first, *others = area.rows(TICKETS, _GAP)
    ticket = one_ticket(lesson, code, first, ink)
    marks = list(ticket)
    for place in others:
        cut = place.at(0, 1) + _GAP / 2 * 1j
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
        words, room = panel.inset(2.4).cut_top(8.4 if tasks[1:] else 6)
        marks += ink.panel(panel) + paragraph(style.instruction, words, 3.8, align=0.5, bold=True)
        # As on the screen, a tile has dots only where counting them is the lesson.
        counts = lesson.ticket_help == Level.DOTS
        marks += style.draw(task, Card(room, ink, ink.marking if answers else None, dots=counts))
    # Once it is cut off, a ticket has no foot to tell which key is its own.
    return marks + write(code, foot.at(1, 0.35), 2.6, align=1)
