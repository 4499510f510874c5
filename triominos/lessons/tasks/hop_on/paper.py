"""A tile beside a track to hop along."""

from triominos.drawing.palette import WHITE
from triominos.drawing.paper.card import LINE, Box, Card, equation
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import side_in
from triominos.drawing.shapes import moved
from triominos.drawing.tile import tips
from triominos.drawing.track import Track
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style
from .task import TurnAndHop


@style.register
def _style(task: TurnAndHop) -> Style:
    return Style(_("Circle the biggest number. Hop on from it."), hopping, example=True)


def hopping(task: TurnAndHop, card: Card) -> Marks:
    corners, end = task.tile.corners, task.problem.answer
    start, side = max(corners), side_in(card.area) - 3
    tile, rest = card.area.cut_left(side + 4)
    line, lane = rest.cut_top(LINE)
    marks: Marks = [*card.ink.tile(task.tile, tile.centre, side)]
    first = corners.index(start)
    ring = card.ring(tile.centre + tips(True, 0.41)[first] * side, side * 0.215)
    if card.ink.colour:
        # The ring has a white edge, so that it shows against a corner of any colour.
        marks += [shape._replace(line=WHITE, width=1.7) for shape in ring]
    marks += ring
    numbers = corners[first:] + corners[:first]
    a, b, c = (number if card.begun else Box(number) for number in numbers)
    marks += equation([a, "+", b, "+", c, "=", Box(end)], line.cut_right(92)[1], card.pen)
    # As on the screen, a square is 1 high; and the track's end does not give the answer away.
    scale = 9.5
    track = Track(1, 12 if end < 12 else 15, (lane.width - 2) / scale)
    middle = lane.at(0.5, 0) + scale * 0.55j
    squares = track.draw(start if card.begun or card.pen else 0, {}, ())
    marks += card.ink.picture(moved(squares, middle, scale))
    for number in track.squares:
        marks += write(number, middle + track.at(number) * scale, 60 / len(track.squares))
    # Until the child has chosen a square, the frog waits away from the track.
    sitting = middle + (track.at(start) - 0.42 + 1.05j) * scale
    marks += card.ink.token("frog", sitting if card.begun or card.pen else line.at(1) - 101, 10)
    if card.pen:
        for shape in moved(track.hops(start, end), middle, scale):
            in_pen = shape._replace(line=card.pen) if shape.width else shape._replace(fill=card.pen)
            marks.append(in_pen)
    return marks
