"""A row of dots for each corner, so that equal rows can be seen."""

from triominos.drawing.alternatives import describe_groups
from triominos.drawing.dots import card, chip, dot, key
from triominos.drawing.labels import centred
from triominos.drawing.palette import GOLD, INK
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, Shape, moved, moving, stroke
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import TILE_AT, TILE_SIDE, View, corner_targets, draw, lit_tile
from triominos.tutor.question import Level
from .task import PickPair

_ROW_AT, _ROW_WIDTH, _ROW_HEIGHT = 1.3, 8, 1.6


@draw.register
def _scene(task: PickPair, view: View) -> Scene:
    corners, pair, solved = task.tile.corners, task.taps[:2], view.question.solved
    dots, picked = view.level != Level.NUMERALS or solved, len(pair) == 2
    names = [_("Corner {number}").format(number=number) for number in corners]
    # With the pair lit, the tile would show which corner is left.
    tile = lit_tile(task.tile, () if task.whole else task.taps, dots)
    drawing, targets = moved(tile, TILE_AT, TILE_SIDE), []
    for row, corner in enumerate([*pair, 3 - sum(pair)] if picked else range(3)):
        at = complex(_ROW_AT, 1.85 * (1 - row))
        if picked and corner not in task.taps:
            continue
        lit = ("#fff3c2", INK) if corner in task.taps else ()
        shown = [*key(at, _ROW_WIDTH, _ROW_HEIGHT, *lit), *_row(corners[corner], at, dots)]
        drawing += moving(
            shown, Motion(offset=1.85j * (row - corner), pivot=at) if picked else None
        )
        if corner == task.just_refused and not picked:
            drawing += draw_token("cross", at + 3.9 + 0.5j, 0.7)
        if not picked:
            targets.append(Target(corner, names[corner], at, _ROW_WIDTH, _ROW_HEIGHT))
    if picked:
        worth = sum(task.pair) if task.whole or solved else "?"
        drawing += [
            Shape(stroke(5.5 + 2.4j, 5.8 + 2.4j, 5.8 - 0.55j, 5.5 - 0.55j), "none", INK, 0.08)
        ]
        drawing += [*card(6.85 + 0.92j, 1.7, 1.5, GOLD), *centred(worth, 6.85 + 0.92j, 1, INK)]
    for corner in range(3) if picked and task.wanted else ():
        at = complex(_ROW_AT + 2.7 * (corner - 1), -1.85)
        drawing += [*key(at, 2.4, _ROW_HEIGHT), *chip(corners[corner], at, 1.3)]
        drawing += draw_token("cross", at + 1.1 + 0.6j, 0.7) if corner == task.just_refused else []
        targets.append(Target(corner, names[corner], at, 2.4, _ROW_HEIGHT))
    words = describe_groups(corners, (corners[n] for n in task.taps))
    return Scene(drawing, words, [*targets, *corner_targets(names, TILE_AT, TILE_SIDE)])


def _row(number: int, at: complex, dots: bool) -> Drawing:
    if not dots:
        return chip(number, at, 1.3)
    row = (dot(at - 1.6 + n * 1.15, 1.15, number) for n in range(number))
    return [*centred(number, at - 3.15, 1.1, INK), *(shape for each in row for shape in each)]
