"""How a task is set on paper. Each kind registers its own styles here."""

from collections.abc import Callable, Sequence
from functools import singledispatch
from typing import Any, NamedTuple

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import LINE, Card
from triominos.drawing.paper.lettering import Marks
from triominos.drawing.paper.page import Ink
from triominos.languages import _
from triominos.lessons import tasks
from triominos.lessons.task import Plain, Task


class Style(NamedTuple):
    """`height` is a row's share of the page. `above` draws what the questions have in common."""

    instruction: str
    draw: Callable[[Any, Card], Marks]
    across: int = 1
    height: float = 45
    example: bool = False
    above: Callable[[Sequence[Task], Area, Ink], Marks] | None = None
    above_height: float = 0


def style_of(task: Task, on_a_ticket: bool = False) -> Style:
    """An exit ticket gives no help, where the kind has a style without any."""
    tasks.load("paper")
    if on_a_ticket:
        bare = ticket_style(task) or ticket_style(task.alone().problem)
        if bare:
            return bare
    usual = style(task.problem if isinstance(task, Plain) else task)
    return usual or Style(_("Write the missing number."), only_written, 3, 26)


@singledispatch
def style(subject: object) -> Style | None:
    """The subject is a task, or the problem of a plain one."""
    return None


@singledispatch
def ticket_style(subject: object) -> Style | None:
    return None


def only_written(task: Task, card: Card) -> Marks:
    return card.asks(task.problem, card.area.middle(card.area.width, LINE))
