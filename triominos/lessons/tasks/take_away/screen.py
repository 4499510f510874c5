"""A score in ten-frames, with leftovers to cross out."""

from triominos.drawing.aids.dots import key
from triominos.drawing.aids.frames import score_frames
from triominos.drawing.aids.scores import score_and_tiles
from triominos.drawing.alternatives import describe_frames, tile_names
from triominos.drawing.labels import centred
from triominos.drawing.palette import INK
from triominos.drawing.shapes import moved
from triominos.i18n import _

from ...scene import TILE_AT, Scene, Target, View, draw
from .task import TakeAway


@draw.register
def _scene(task: TakeAway, view: View) -> Scene:
    taking = task.taking
    corners = [number for tile in taking.tiles for number in tile.corners]
    drawing = moved(score_and_tiles(taking), TILE_AT)
    drawing += moved(score_frames(taking.score, 8, 5.4, task.taps, corners), 0.8)
    targets = []
    for amount, at in ((10, 6.45 + 1.4j), (1, 6.45 - 1.3j)):
        if task.wanted:
            drawing += [*key(at, 2.6, 2.3), *centred(f"−{amount}", at, 0.95, INK)]
            targets.append(
                Target(amount, _("Take off {amount}").format(amount=amount), at, 2.6, 2.3)
            )
    words = f"{tile_names(taking.tiles)}. {describe_frames(taking.score, sum(task.taps))}"
    return Scene(drawing, words, targets)
