"""Two groups of dots to write as a sum, and rows of dots to break in two."""

from triominos.drawing.labels import dot_places
from triominos.drawing.paper.card import LINE, Box, Card, Term, equation
from triominos.drawing.paper.lettering import Marks
from triominos.drawing.paper.page import FINE, PENCIL, rule
from triominos.drawing.shapes import Shape, box
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style, ticket_style
from .task import EveryPair, QuickLook


@style.register
def _quick_look(task: QuickLook) -> Style:
    return Style(_("Write the parts, and then the whole."), two_groups, 3, 44, example=True)


@ticket_style.register
def _on_a_ticket(task: QuickLook) -> Style:
    return _quick_look(task)


@style.register
def _every_pair(task: EveryPair) -> Style:
    sentence = _("Break {whole} in two with a line. Find every pair.").format(whole=task.whole)
    return Style(sentence, every_pair, height=8 + 25 * ((task.pairs + 1) // 2))


def two_groups(task: QuickLook, card: Card) -> Marks:
    picture, line = card.area.cut_bottom(LINE)
    marks: Marks = []
    pitch = min(7, picture.width / 8)
    for number, half in zip(task.pair, picture.cut_bottom(1)[0].columns(2), strict=True):
        tray = box(half.centre, 3.6 * pitch, 2.6 * pitch, 4)
        marks.append(Shape(tray, card.ink.tint, card.ink.accent, FINE))
        for place in dot_places(number):
            marks += card.dot(half.centre + place * pitch, pitch, number)
    first, second = task.pair
    terms: list[Term] = [Box(first), "+", Box(second), "=", Box(first + second)]
    return marks + equation(terms, line, card.pen)


def every_pair(task: EveryPair, card: Card) -> Marks:
    """The pair with 0 is done already, since no line inside the row can show it."""
    marks: Marks = []
    places = card.area.grid(2, (task.pairs + 1) // 2, 2)
    for part, place in zip(range(task.pairs), places, strict=False):
        row, line = place.cut_top(place.height * 0.38)
        pitch = min(7.5, row.width / (task.whole + 1))
        left = row.centre - task.whole * pitch / 2
        for n in range(task.whole):
            marks += card.dot(
                left + (n + 0.5) * pitch, pitch * 0.85, 2 if card.ink.colour else None
            )
        pen = card.pen if part else card.pen or PENCIL
        if pen:
            cut = left + part * pitch
            marks.append(rule(cut - 4j, cut + 4j, width=0.9, colour=pen))
        terms: list[Term] = [task.whole, "=", Box(part), "+", Box(task.whole - part)]
        marks += equation(terms, line, pen, size=6.8)
    return marks
