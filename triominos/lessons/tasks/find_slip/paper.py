"""Bear's score sheet, with one slip on it."""

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import Box, Card, Term, equation, laid_out, terms_of
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import rule, side_in, tick
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style, ticket_style
from triominos.tutor.problems import Sum, TakeOff
from .reasons import reasons
from .task import FindSlip

# The columns hold the tile, its sum, and the running total.
_COLUMNS = (26, 64, 58)


@style.register
def _style(task: FindSlip) -> Style:
    sentence = _("Each game has one mistake. Circle it, and fix it.")
    return Style(sentence, checking, height=58, example=True)


@ticket_style.register
def _ticket_style(task: FindSlip) -> Style:
    return Style(_("Bear made one slip. Circle it, and fix it."), checking)


def checking(task: FindSlip, card: Card) -> Marks:
    sheet, mending = card.area.cut_right(33)
    rows = sheet.rows(3)
    marks: Marks = [rule(row.at(0, 1), row.at(1, 1) - 3, width=0.15) for row in rows[1:]]
    for place, mark in enumerate(task.marks):
        tile, adding, total = rows[min(mark.line, 2)].columns(_COLUMNS)
        if isinstance(mark.problem, Sum) and mark.problem.tile:
            marks += card.ink.tile(mark.problem.tile, tile.centre + 0.2j, side_in(tile.inset(1)))
        line = adding.inset(2) if isinstance(mark.problem, Sum) else total.inset(2)
        # The empty term leaves room for a ring.
        terms: list[Term] = [*terms_of(mark.problem)[:-1], "", mark.wrote]
        marks += equation(terms, line, size=6.5)
        places, _size = laid_out(terms, line, 6.5)
        digits = len(str(mark.wrote))
        if place == task.place:
            marks += card.ring(places[-1] + 0.5, 2 + 2.3 * digits, 5.5)
        elif card.pen:
            marks += tick(places[-1] + 3.5 + 2 * digits, 4, card.pen)
    if isinstance(task.marks[-1].problem, TakeOff):
        note = _("This tile was left over.")
        marks += write(note, adding.at(0.5, 0.13), 3.2, widest=adding.width)
    heading = rows[0].columns(_COLUMNS)[2]
    marks += card.score("bear", task.marks[0].wrote, heading.middle(30, 12))
    return marks + _mending(task, mending, card.pen)


def _mending(task: FindSlip, area: Area, pen: str | None) -> Marks:
    """The child writes the right figure in a box. An answer key also says how Bear went wrong."""
    marks: Marks = []
    reason = reasons(task.problem).get(task.wrote)
    if pen and reason:
        for line, up in ((str(reason), 8j), (f"= {task.wrote}", 3j)):
            marks += write(line, area.at(0.55, 0) + up, 4.4, widest=area.width - 4, colour=pen)
    words, answer = area.cut_top(34)[0].cut_top(14)
    marks.append(rule(area.at(0, 0), area.at(0, 1)))
    marks += paragraph(_("What should it be?"), words.cut_left(3)[1], 4.2, align=0.5)
    return marks + equation([Box(task.problem.answer)], answer.cut_left(3)[1], pen, size=9.5)
