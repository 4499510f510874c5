"""Two ten-frames to move dots between, or two rows that are nearly a double."""

from triominos.drawing.frames import in_two_rows
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import LINE, Box, Card, Term, equation
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import rule
from triominos.drawing.shapes import moved
from triominos.languages import _
from triominos.lessons.paper.styles import Style, only_written, style, ticket_style
from .task import DOUBLE, UseTen


@style.register
def _style(task: UseTen) -> Style:
    if DOUBLE in task.ways_that_suit:
        return Style(_("Use a double."), doubling, 2, 50, example=True)
    return Style(_("Move dots to fill the first frame."), making_ten, 2, 50, example=True)


@ticket_style.register
def _ticket_style(task: UseTen) -> Style:
    return Style(_("How many in all?"), only_written, 3)


def making_ten(task: UseTen, card: Card) -> Marks:
    marks, picture, line = _headed(task, card)
    large, small = max(task.pair), min(task.pair)
    frames = card.frames(20, picture, largest=7.5)
    marks += frames.drawing
    for first, number, colour in ((0, large, 2), (10, small, 1)):
        for at in frames.places[first : first + number]:
            marks += card.dot(at, frames.size * 0.88, colour)
    across, rest = task.split.parts
    marks += card.drawn_in(frames, range(large, 10))
    if card.pen:
        slash = frames.size * (0.36 + 0.36j)
        for at in frames.places[10 + rest : 10 + rest + across]:
            marks.append(rule(at - slash, at + slash, width=0.9, colour=card.pen))
    return marks + equation([10, "+", Box(rest), "=", Box(10 + rest)], line, card.pen)


def doubling(task: UseTen, card: Card) -> Marks:
    marks, picture, line = _headed(task, card)
    small, total = min(task.pair), sum(task.pair)
    pitch = min(7, picture.height / 2.3, picture.width / 11)
    marks += card.ink.picture(moved(in_two_rows(task.pair, 1), picture.centre, pitch))
    terms: list[Term] = [Box(small), "+", Box(small)]
    if total % 2:
        terms += ["+", 1]
    return marks + equation([*terms, "=", Box(total)], line, card.pen)


def _headed(task: UseTen, card: Card) -> tuple[Marks, Area, Area]:
    """Writes the sum, and gives the places for its picture and for the child's equation."""
    heading, rest = card.area.cut_top(8)
    picture, line = rest.cut_bottom(LINE)
    marks = write("{} + {}".format(*task.pair), heading.centre, 7, bold=True)
    return marks, picture.inset(1), line
