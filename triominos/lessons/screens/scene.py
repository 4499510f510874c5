"""A task's picture on a screen. Each kind of task registers its own here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch
from typing import NamedTuple

from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing
from triominos.drawing.tile import draw_body, draw_corner, draw_spotlight, tips
from triominos.lessons import tasks
from triominos.lessons.task import Plain, Task
from triominos.rules import Tile
from triominos.tutor.question import Hint, Level, Question

# A scene's usual two halves: the tile, and what goes with it.
TILE_AT, TILE_SIDE, AID_AT = -5.7, 4.2, 2.2


class View(NamedTuple):
    """How far the question has got, and how much help to show."""

    question: Question
    level: Level
    animal: str


def draw_task(task: Task, question: Question, level: Level) -> Scene:
    """Draws the child's own work. A hint brings its help back, or else the tutor's picture."""
    tasks.load("screen")
    if question.hint and task.is_a_tool:
        shown = replace(question, solved=True) if question.hint == Hint.WORKED else question
        scene = draw(task, View(shown, Level.DOTS, task.animal))
    else:
        own_work = not (isinstance(task, Plain) or question.hint)
        scene = draw(task if own_work else question.problem, View(question, level, task.animal))
    if task.wanted and task.on_the_pad:
        # Numbers on the pad are not places in the picture.
        return scene._replace(targets=[each for each in scene.targets if each.number in task.spare])
    return scene


@singledispatch
def draw(subject: object, view: View) -> Scene:
    raise TypeError(f"There is no picture for {subject!r}.")


def lit_tile(
    tile: Tile, lit: Sequence[int] = (), dots: bool = True, known: Sequence[int] = ()
) -> Drawing:
    """The `lit` corners get a bright edge. The `known` ones need no dots."""
    drawing = draw_body(True, tile.is_joker, True)
    for n, number in enumerate(tile.corners):
        drawing += draw_corner(True, n, number, dots and n not in known, True)
    for n in lit:
        drawing += draw_spotlight(True, n)
    return drawing


def corner_targets(names: Sequence[str], at: complex, side: float) -> list[Target]:
    """A child may well tap the tile itself."""
    places = enumerate(zip(names, tips(True, 0.46), strict=True))
    return [Target(n, name, at + tip * side, side * 0.38, side * 0.38) for n, (name, tip) in places]
