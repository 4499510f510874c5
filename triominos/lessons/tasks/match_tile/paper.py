"""A tile with an empty spot beside it, and three to choose from."""

from triominos.drawing.paper.card import Card
from triominos.drawing.paper.lettering import Marks
from triominos.drawing.paper.page import rule, side_in
from triominos.drawing.tile import centre
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style
from .task import BESIDE, MatchAndCount


@style.register
def _style(task: MatchAndCount) -> Style:
    return Style(_("Circle the tile that fits."), matching, height=42, example=True)


def matching(task: MatchAndCount, card: Card) -> Marks:
    table, choices = card.area.cut_left(62)
    side = min(side_in(table) - 4, 35)
    start = table.centre - side / 4 - 2
    marks: Marks = [*card.ink.tile(task.start, start, side)]
    spot = start + centre(BESIDE) * side
    marks += [*card.empty_spot(spot, side, up=False), rule(table.at(1, 0), table.at(1, 1))]
    for n, (choice, place) in enumerate(zip(task.turned, choices.columns(3), strict=True)):
        marks += card.ink.tile(choice, place.centre, side, up=False)
        if n == task.match:
            marks += card.ring_tile(place.centre, side, up=False)
    return marks
