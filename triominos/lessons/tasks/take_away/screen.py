"""Leftover tiles to add up, and then a score in ten-frames to cross them out of."""

from triominos.drawing.aid import score_and_tiles, scoring
from triominos.drawing.alternatives import describe_frames, tile_names
from triominos.drawing.dots import card
from triominos.drawing.frames import score_frames
from triominos.drawing.labels import centred
from triominos.drawing.palette import GOLD, INK, WHITE
from triominos.drawing.picture import Scene
from triominos.drawing.shapes import moved
from triominos.lessons.screens.scene import AID_AT, TILE_AT, View, draw, lit_tile
from triominos.lessons.tasks.parts import along
from triominos.tutor.problems import Compare, Sum, TakeOff
from triominos.tutor.question import Level
from .task import TakeAway


@draw.register
def _scene(task: TakeAway, view: View) -> Scene:
    taking = task.taking
    if isinstance(task.problem, Compare):
        return draw(task.problem, view)
    if not isinstance(task.problem, TakeOff):
        return _adding_up(task, view)
    if view.level == Level.NUMERALS and not (view.question.hint or view.question.solved):
        return Scene(score_and_tiles(taking, dots=False), f"{tile_names(taking.tiles)}.")
    corners = [number for tile in taking.tiles for number in tile.corners]
    drawing = moved(score_and_tiles(taking), TILE_AT)
    drawing += moved(score_frames(taking.score, 10.6, 5.4, task.taps, corners), AID_AT)
    words = f"{tile_names(taking.tiles)}. {describe_frames(taking.score, sum(task.taps))}"
    return Scene(drawing, words)


def _adding_up(task: TakeAway, view: View) -> Scene:
    """Under each tile is its worth, once the child has given it."""
    tiles = task.taking.tiles
    known = task.step + 1 if view.question.solved else task.step
    drawing, side = scoring("fox", task.taking.score, TILE_AT), min(4.4, 10.8 / len(tiles))
    for n, tile in enumerate(tiles):
        x = AID_AT + along(n, len(tiles), side + 0.15)
        drawing += moved(lit_tile(tile, dots=view.level != Level.NUMERALS), x + 0.8j, side)
        asked = n == task.step and isinstance(task.problem, Sum)
        if n < known or asked:
            drawing += card(x - 2.05j, 2, 1.4, GOLD if asked else WHITE)
            drawing += centred(tile.sum if n < known else "?", x - 2.05j, 1, INK)
    return Scene(drawing, f"{tile_names(tiles)}.")
