"""Three groups above two ten-frames."""

from triominos.drawing.aids.dots import card, key, thing
from triominos.drawing.aids.frames import filled, ten_frames
from triominos.drawing.alternatives import describe_groups
from triominos.drawing.labels import centred
from triominos.drawing.numerals import dot_places
from triominos.drawing.palette import INK, PAPER
from triominos.drawing.shapes import moved
from triominos.drawing.tokens import draw_token
from triominos.i18n import _

from ...scene import Scene, Target, View, corner_targets, draw, lit_tile
from .task import FillFrames

_TILE_AT, _TILE_SIDE = -6.2 + 1.5j, 3.1


@draw.register
def _scene(task: FillFrames, view: View) -> Scene:
    corners = task.tile.corners
    names = [_("Group of {number}").format(number=number) for number in corners]
    frames = filled(ten_frames(20, 14, 2.6, largest=1.3), task.poured, kind=task.thing)
    drawing, targets = moved(frames, -1.5j), list[Target]()
    if not task.thing:
        drawing += moved(lit_tile(task.tile), _TILE_AT, _TILE_SIDE)
        targets += corner_targets(names, _TILE_AT, _TILE_SIDE)
    width = 4.9 if task.thing else 3.8
    for group, (number, animal) in enumerate(zip(corners, ("fox", "owl", "frog"), strict=True)):
        at = (group - 1) * (width + 0.2) + (0 if task.thing else 1.8) + 1.55j
        poured, side = group in task.taps or not number, at - width / 2 + 0.85
        drawing += card(at, width, 2.4, PAPER) if poured else key(at, width, 2.4)
        drawing += draw_token(animal, side, 1.35) if task.thing else []
        middle = at + (0.85 if task.thing else 0)
        if poured:
            drawing += centred(number, middle, 1.3, INK)
        else:
            size = 0.94 if task.thing else 1.03
            for place in dot_places(number):
                drawing += thing(task.thing, middle + place * size, size, number)
            targets.append(Target(group, names[group], at, width, 2.4))
    return Scene(drawing, describe_groups(corners, task.poured), targets[::-1])
