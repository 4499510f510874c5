"""A track, and a line for each tile of the race."""

from collections.abc import Sequence

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import Box, Card, Term, equation, laid_out
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import Ink, rule, track_square
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style
from triominos.lessons.task import Task
from .task import Race


@style.register
def _style(task: Race) -> Style:
    sentence = _("Race to {goal}! Add each tile to Fox's score.").format(goal=task.goal)
    high = 34 if task.goal < 40 else 42
    return Style(sentence, racing, height=40, example=True, above=race_track, above_height=high)


def race_track(tasks: Sequence[Task], area: Area, ink: Ink) -> Marks:
    """The track has rows of twenty, with a flag on the goal and room to run past it."""
    race = tasks[0]
    assert isinstance(race, Race)
    rows = area.rows(race.goal // 20 + 1, 1.2)
    squares = [square for row in rows for square in row.columns(20)]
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
