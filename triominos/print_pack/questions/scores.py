"""Lessons 5 and 7: running totals, leftovers, and comparing scores."""

from collections.abc import Sequence

from ...i18n import _
from ...lessons.old.scoring import Race
from ...lessons.task import Task
from ...paper.area import Area
from ...paper.card import LINE, Card
from ...paper.equation import Box, Term, equation, laid_out
from ...paper.ink import Ink, rule
from ...paper.lettering import Marks, write
from ...paper.page import track_square
from ...rules import Tile
from ...tutor.problems import Compare, Sum, TakeOff, Total


def race_track(tasks: Sequence[Task], area: Area, ink: Ink) -> Marks:
    """In rows of twenty, with a flag on the goal and room to run past it."""
    race = tasks[0]
    assert isinstance(race, Race)
    down = race.goal // 20 + 1
    squares = [square for row in area.rows(down, 1.2) for square in row.columns(20)]
    marks: Marks = []
    for number, square in enumerate(squares, 1):
        marks += track_square(number, square, ink, 4.2, flag=number == race.goal)
    return marks


def racing(task: Race, card: Card) -> Marks:
    tile, adding, total = card.area.columns([33, 64, 84])
    score, points = task.score, task.tile.sum
    terms: list[Term] = [Box(score, card.pen_before), "+", Box(points), "=", Box(score + points)]
    line = total.cut_left(17)[1].cut_right(1)[0]
    places, size = laid_out(terms, line, 7.5)
    marks = equation(terms, line, card.pen, size)
    for words, at in zip((_("Score"), _("Tile"), _("New score")), places[::2], strict=True):
        marks += write(words, at - (size + 3) * 1j, 3, widest=19)
    return [
        *card.tile(task.tile, tile),
        *card.asks(task.problem, adding.inset(2)),
        rule(total.at(0, 0) + 1, total.at(0, 1) + 1),
        *card.ink.token("fox", total.at(0) + 9.5, 12),
        *marks,
    ]


def taking_off(task: Task, card: Card) -> Marks:
    problem = task.problem
    assert isinstance(problem, TakeOff)
    held, rest = card.area.columns([56, 121], gap=4)
    picture, line = rest.cut_bottom(LINE)
    frames = card.frames(problem.score, picture.cut_bottom(2)[0], largest=9.5)
    marks = [*_holding(problem.score, problem.tiles, held, card), *frames.drawing]
    for n, at in enumerate(frames.places[: problem.score]):
        marks += card.dot(at, frames.size * 0.72, 2 if card.ink.colour else None)
        if card.pen and n >= problem.answer:
            slash = frames.size * (0.36 + 0.36j)
            marks.append(rule(at - slash, at + slash, width=0.9, colour=card.pen))
    points = problem.points if card.begun else Box(problem.points)
    return marks + equation([problem.score, "−", points, "=", Box(problem.answer)], line, card.pen)


def comparing(task: Task, card: Card) -> Marks:
    problem = task.problem
    assert isinstance(problem, Compare)
    picture, line = card.area.cut_bottom(LINE)
    size = min(picture.height - 1, 20)
    fox, owl = (picture.centre + way * 15.5 for way in (-1, 1))
    return [
        *card.ink.token("fox", fox, size),
        *card.ink.token("owl", owl, size),
        *card.asks(problem, line),
    ]


def plain(task: Task, card: Card) -> Marks:
    """On an exit slip: what the question is about, and no help."""
    picture, line = card.area.cut_bottom(LINE - 1)
    picture = picture.cut_bottom(2)[0]
    match problem := task.problem:
        case Sum(tile=Tile() as tile):
            marks: Marks = [*card.tile(tile, picture)]
        case Total(score, tile=Tile() as tile):
            marks = _holding(score, [tile], picture, card)
        case TakeOff(score, tiles=tiles):
            marks = _holding(score, tiles, picture, card)
    return marks + card.asks(problem, line)


def _holding(score: int, tiles: Sequence[Tile], area: Area, card: Card) -> Marks:
    """Fox's score, above Fox's tiles. They stand apart, or they would seem to be a wrong match."""
    above, below = area.cut_top(area.height * 0.3)
    marks = card.score("fox", score, above)
    for tile, place in zip(tiles, below.cut_top(1)[1].columns(len(tiles), 1), strict=True):
        marks += card.tile(tile, place)
    return marks
