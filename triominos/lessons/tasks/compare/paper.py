"""Fox and Owl, with a box for the sign between their scores."""

from triominos.drawing.paper.card import LINE, Card
from triominos.drawing.paper.lettering import Marks
from triominos.languages import _
from triominos.lessons.paper.styles import Style, style
from triominos.lessons.task import Task
from triominos.tutor.problems import Compare


@style.register
def _style(problem: Compare) -> Style:
    return Style(_("Who has more? Write < or >."), comparing, 3, 34)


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
