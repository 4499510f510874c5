"""A tile beside its three rows of dots."""

from triominos.drawing.paper.card import LINE, Box, Card, Term, equation
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import PENCIL
from triominos.drawing.shapes import Shape
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style
from .task import PickPair


@style.register
def _style(task: PickPair) -> Style:
    sentence = _("Circle a double or a near double. Add it first.")
    return Style(sentence, pairing, 2, 56, example=True)


def pairing(task: PickPair, card: Card) -> Marks:
    """Each corner has a row of dots, in order of size, so that the pair lie together."""
    picture, line = card.area.cut_bottom(LINE)
    tile, dots = picture.cut_bottom(2)[0].cut_right(43)
    rows = dots.middle(dots.width, min(dots.height, 30)).rows(3)
    numbers = sorted(task.tile.corners)
    marks: Marks = [*card.tile(task.tile, tile.cut_right(3)[0])]
    for number, row in zip(numbers, rows, strict=True):
        marks += write(number, row.at(0) + 5, 6, bold=True)
        for n in range(number):
            marks += card.dot(row.at(0) + 12.5 + n * 6.3, 6.3, number)
    low, middle, high = numbers
    first, left = (0, high) if middle - low <= high - middle else (1, low)
    if card.pen or card.begun:
        both = rows[first]._replace(bottom=rows[first + 1].bottom)
        pair = both.cut_left(11.5 + 6.3 * numbers[first + 1])[0]
        marks.append(Shape(pair.outline(6), line=card.pen or PENCIL, width=0.9))
    total = task.tile.sum
    terms: list[Term] = [Box(total - left), "+", left if card.begun else Box(left), "=", Box(total)]
    return marks + equation(terms, line, card.pen)
