"""Lessons 1 and 2: matching a side, counting dots, and hopping on."""

from ...drawing.aids.track import Track
from ...drawing.numerals import dot_places
from ...drawing.palette import WHITE
from ...drawing.shapes import Shape, box, moved
from ...drawing.table import centre
from ...drawing.tile import tips
from ...lessons.old.count_on import TurnAndHop
from ...lessons.old.three_groups import BESIDE, MatchAndCount, laid_beside
from ...lessons.task import Task
from ...paper.card import LINE, Card
from ...paper.ink import FINE, rule, side_in
from ...paper.lettering import Marks, write
from ...tutor.problems import Sum


def matching(task: MatchAndCount, card: Card) -> Marks:
    table, choices = card.area.cut_left(62)
    side = min(side_in(table) - 4, 35)
    start = table.centre - side / 4 - 2
    marks: Marks = [*card.ink.tile(task.start, start, side)]
    spot = start + centre(BESIDE) * side
    marks += [*card.empty_spot(spot, side, up=False), rule(table.at(1, 0), table.at(1, 1))]
    for n, (choice, place) in enumerate(zip(task.choices, choices.columns(3), strict=True)):
        marks += card.ink.tile(laid_beside(task.start, choice)[0], place.centre, side, up=False)
        if n == task.match:
            marks += card.ring_tile(place.centre, side, up=False)
    return marks


def counting(task: Task, card: Card) -> Marks:
    """The tile, and its three groups again with dots large enough to touch."""
    problem = task.problem
    assert isinstance(problem, Sum)
    assert problem.tile
    picture, line = card.area.cut_bottom(LINE)
    tile, groups = picture.cut_bottom(2)[0].cut_right(46)
    marks: Marks = [*card.tile(problem.tile, tile.cut_right(3)[0])]
    pitch = 6.2
    for number, tip in zip(problem.numbers, (1.4j, 1.9 - 1.4j, -1.9 - 1.4j), strict=True):
        at = groups.centre + tip * pitch
        marks.append(
            Shape(box(at, 3.5 * pitch, 2.5 * pitch, 5), card.ink.tint, card.ink.accent, FINE)
        )
        marks += [
            s for place in dot_places(number) for s in card.dot(at + place * pitch, pitch, number)
        ]
    return marks + card.asks(problem, line)


def hopping(task: TurnAndHop, card: Card) -> Marks:
    corners, end = task.tile.corners, task.problem.answer
    start, side = max(corners), side_in(card.area) - 3
    tile, rest = card.area.cut_left(side + 4)
    line, lane = rest.cut_top(LINE)
    marks: Marks = [*card.ink.tile(task.tile, tile.centre, side)]
    ring = card.ring(tile.centre + tips(True, 0.41)[corners.index(start)] * side, side * 0.215)
    # On white, so that it shows against a corner of any colour.
    marks += [shape._replace(line=WHITE, width=1.7) for shape in ring if card.ink.colour] + ring
    marks += card.asks(task.problem, line.cut_right(72)[1])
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
    marks += card.ink.token("frog", sitting if card.begun or card.pen else line.at(1) - 81, 10)
    if card.pen:
        hops = moved(track.hops(start, end), middle, scale)
        marks += [s._replace(line=card.pen) if s.width else s._replace(fill=card.pen) for s in hops]
    return marks
