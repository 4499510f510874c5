"""A row of dots for each corner, so that equal rows can be seen."""

from triominos.drawing.aids.dots import card, chip, dot, key
from triominos.drawing.alternatives import describe_groups
from triominos.drawing.labels import centred
from triominos.drawing.palette import GOLD, INK, PAPER
from triominos.drawing.shapes import Drawing, Shape, moved, stroke
from triominos.drawing.tokens import draw_token
from triominos.i18n import _
from triominos.tutor.question import Level

from ...scene import TILE_AT, TILE_SIDE, Scene, Target, View, corner_targets, draw, lit_tile
from .task import PickPair

_ROW_AT, _ROW_WIDTH, _ROW_HEIGHT = 1.3, 8, 1.6


@draw.register
def _scene(task: PickPair, view: View) -> Scene:
    corners, picked, solved = task.tile.corners, len(task.taps) == 2, view.question.solved
    dots = view.level != Level.NUMERALS or solved
    order = sorted(range(3), key=lambda n: (n not in task.taps, corners[n])) if picked else range(3)
    names = [_("Corner {number}").format(number=number) for number in corners]
    drawing, targets = moved(lit_tile(task.tile, task.taps, dots), TILE_AT, TILE_SIDE), []
    for row, corner in enumerate(order):
        at = complex(_ROW_AT, 1.85 * (1 - row))
        if picked and not task.whole and corner not in task.taps:
            continue
        if corner in task.taps:
            drawing += key(at, _ROW_WIDTH, _ROW_HEIGHT, "#fff3c2", INK)
        else:
            drawing += card(at, _ROW_WIDTH, _ROW_HEIGHT, PAPER) if picked else key(at, 8, 1.6)
        drawing += _row(corners[corner], at, dots)
        if corner == task.just_refused:
            drawing += draw_token("cross", at + 3.9 + 0.5j, 0.7)
        targets.append(Target(corner, names[corner], at, _ROW_WIDTH, _ROW_HEIGHT))
    if picked:
        worth = sum(task.pair) if task.whole or solved else "?"
        drawing += [
            Shape(stroke(5.5 + 2.4j, 5.8 + 2.4j, 5.8 - 0.55j, 5.5 - 0.55j), "none", INK, 0.08)
        ]
        drawing += [*card(6.85 + 0.92j, 1.7, 1.5, GOLD), *centred(worth, 6.85 + 0.92j, 1, INK)]
    words = describe_groups(corners, (corners[n] for n in task.taps))
    return Scene(drawing, words, [*targets, *corner_targets(names, TILE_AT, TILE_SIDE)])


def _row(number: int, at: complex, dots: bool) -> Drawing:
    if not dots:
        return chip(number, at, 1.3)
    row = (dot(at - 1.6 + n * 1.15, 1.15, number) for n in range(number))
    return [*centred(number, at - 3.15, 1.1, INK), *(shape for each in row for shape in each)]
