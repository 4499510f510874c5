"""A score in ten-frames, with as many dots to cross out as the leftovers have."""

from triominos.drawing.paper.card import LINE, Box, Card, equation
from triominos.drawing.paper.lettering import Marks
from triominos.drawing.paper.page import rule
from triominos.languages import ngettext
from triominos.lessons.paper.styles import Style, style
from triominos.lessons.task import Task
from triominos.tutor.problems import TakeOff
from .task import TakeAway


@style.register
def _style(subject: TakeAway | TakeOff) -> Style | None:
    tiles = subject.taking.tiles if isinstance(subject, TakeAway) else subject.tiles
    sentence = ngettext(
        "Add up Fox's tile. Cross out that many dots.",
        "Add up Fox's tiles. Cross out that many dots.",
        len(tiles),
    )
    return Style(sentence, taking_off, height=56, example=True) if tiles else None


def taking_off(task: Task, card: Card) -> Marks:
    problem = task.alone().problem
    assert isinstance(problem, TakeOff)
    held, rest = card.area.columns([56, 121], gap=4)
    picture, line = rest.cut_bottom(LINE)
    frames = card.frames(problem.score, picture.cut_bottom(2)[0], largest=9.5)
    marks = [*card.holding(problem.score, problem.tiles, held), *frames.drawing]
    for n, at in enumerate(frames.places[: problem.score]):
        marks += card.dot(at, frames.size * 0.72, 2 if card.ink.colour else None)
        if card.pen and n >= problem.answer:
            slash = frames.size * (0.36 + 0.36j)
            marks.append(rule(at - slash, at + slash, width=0.9, colour=card.pen))
    points = problem.points if card.begun else Box(problem.points)
    return marks + equation([problem.score, "−", points, "=", Box(problem.answer)], line, card.pen)
