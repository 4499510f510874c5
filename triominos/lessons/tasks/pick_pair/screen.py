"""A row of dots for each corner, so that equal rows can be seen."""

from triominos.drawing.alternatives import describe_groups
from triominos.drawing.dots import card, chip, dot
from triominos.drawing.labels import centred
from triominos.drawing.palette import GOLD, INK
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, Shape, moved, moving, stroke
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import TILE_AT, TILE_SIDE, View, corner_targets, draw, lit_tile
from triominos.lessons.tasks.parts import Choices, along, key_lit_if
from triominos.tutor.question import Level
from .task import PickPair

_ROW_WIDTH, _ROW_HEIGHT = 8, 1.6


@draw.register
def _scene(task: PickPair, view: View) -> Scene:
    corners = task.tile.corners
    dots = view.level != Level.NUMERALS or view.question.solved
    names = [_("Corner {number}").format(number=number) for number in corners]
    # With the pair lit, the tile would show which corner is left.
    drawing = moved(lit_tile(task.tile, () if task.whole else task.taps, dots), TILE_AT, TILE_SIDE)
    if len(task.taps) < 2:
        targets = []
        for corner in range(3):
            at = _row_at(corner)
            drawing += _row(corners[corner], at, dots, lit=corner in task.taps)
            if corner == task.just_refused:
                drawing += draw_token("cross", at + 3.9 + 0.5j, 0.7)
            targets.append(Target(corner, names[corner], at, _ROW_WIDTH, _ROW_HEIGHT))
    else:
        choices = Choices(2.4, _ROW_HEIGHT, [task.just_refused], cross_at=1.1 + 0.6j)
        if task.wanted:
            for corner in range(3):
                at = _row_at(2) + along(corner, 3, 2.7)
                choices.add(corner, names[corner], at, chip(corners[corner], at, 1.3))
        drawing += _paired(task, dots, view.question.solved) + choices.drawing
        targets = choices.targets
    words = describe_groups(corners, [corners[corner] for corner in task.taps])
    return Scene(drawing, words, targets + corner_targets(names, TILE_AT, TILE_SIDE))


def _paired(task: PickPair, dots: bool, solved: bool) -> Drawing:
    """The rows slide into the order in which they were tapped, with a bracket round the pair."""
    drawing: Drawing = []
    for row, corner in enumerate(task.taps):
        at = _row_at(row)
        sliding = Motion(offset=_row_at(corner) - at, pivot=at)
        drawing += moving(_row(task.tile.corners[corner], at, dots, lit=True), sliding)
    bracket = stroke(5.5 + 2.4j, 5.8 + 2.4j, 5.8 - 0.55j, 5.5 - 0.55j)
    worth = sum(task.pair) if task.whole or solved else "?"
    drawing.append(Shape(bracket, line=INK, width=0.08))
    return drawing + card(6.85 + 0.92j, 1.7, 1.5, GOLD) + centred(worth, 6.85 + 0.92j, 1, INK)


def _row_at(row: int) -> complex:
    return complex(1.3, 1.85 * (1 - row))


def _row(number: int, at: complex, dots: bool, lit: bool) -> Drawing:
    drawing = key_lit_if(lit, at, _ROW_WIDTH, _ROW_HEIGHT)
    if not dots:
        return drawing + chip(number, at, 1.3)
    drawing += centred(number, at - 3.15, 1.1, INK)
    for n in range(number):
        drawing += dot(at - 1.6 + n * 1.15, 1.15, number)
    return drawing
