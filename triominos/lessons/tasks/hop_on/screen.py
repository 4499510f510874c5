"""A tile to start from, and a frog on a track."""

from triominos.drawing.alternatives import tile_name
from triominos.drawing.dots import card, dot, ring, spread
from triominos.drawing.labels import centred
from triominos.drawing.palette import INK
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, moved, moving
from triominos.drawing.tile import middle
from triominos.drawing.tokens import draw_token
from triominos.drawing.track import Track
from triominos.languages import _
from triominos.lessons.screens.scene import View, corner_targets, draw, lit_tile
from triominos.lessons.tasks.parts import TRACK_AT, Choices
from triominos.rules import Tile
from triominos.tutor.question import Level
from .task import TurnAndHop

_TILE_AT, _TILE_SIDE = -5.9 + 1.35j, 3.5


@draw.register
def _scene(task: TurnAndHop, view: View) -> Scene:
    return _hopping(task, view) if task.taps else _choosing(task)


def _choosing(task: TurnAndHop) -> Scene:
    track, corners = Track(1, task.last_square, 15.4, 1.2), task.tile.corners
    drawing = moved(lit_tile(task.tile, dots=False), _TILE_AT, _TILE_SIDE)
    drawing += moved(track.draw(0, {}, track.squares), TRACK_AT)
    names = [_("Start at {number}").format(number=number) for number in corners]
    choices = Choices(3.4, 2.6)
    for corner, number in enumerate(corners):
        at = corner * 3.7 - 1.7 + 1.2j
        face = draw_token("frog", at - 0.65, 1.6) + centred(number, at + 0.9, 1.3, INK)
        choices.add(corner, names[corner], at, face)
    targets = choices.targets + corner_targets(names, _TILE_AT, _TILE_SIDE)
    return Scene(drawing + choices.drawing, f"{tile_name(task.tile)}.", targets)


def _hopping(task: TurnAndHop, view: View) -> Scene:
    tile, squares = Tile(*task.problem.numbers), task.squares
    start, *others = tile.corners
    if view.question.solved and squares[-1] != tile.sum:
        # The frog makes the hops that the child left out.
        squares += (tile.sum,)
    here = squares[-1]
    track = Track(min(1, start), task.last_square, 15.4, 1.2)
    turning = Motion(turn=(0, 120, -120)[task.taps[0]], pivot=middle(True))
    drawing = moved(moving(lit_tile(tile, [0], known=[0]), turning), _TILE_AT, _TILE_SIDE)
    # As the help fades, the child keeps count of the hops, and says their numbers unaided.
    helped = view.level == Level.DOTS or view.question.solved
    owners = dict(zip(range(start + 1, here + 1), spread(others), strict=False)) if helped else {}
    lane = track.draw(start, owners, track.squares if helped else range(start + 1))
    frog, hop = track.at(here) + 1.15j, None
    if len(squares) > 1 and squares[-2] != here:
        hop = Motion("hop", track.at(squares[-2]) - track.at(here), pivot=frog)
    lane += track.hops(start, here) + moving(draw_token("frog", frog, 1.15), hop)
    drawing += moved(lane, TRACK_AT) + _hops_to_make(others, here - start if helped else 0)
    targets = [
        Target(n, _("Square {number}").format(number=n), track.at(n) + TRACK_AT, track.pitch, 1.3)
        for n in range(start, track.high + 1)
    ]
    words = _("The frog starts at {start}. Hops so far: {count}.")
    words = f"{tile_name(tile)}. {words.format(start=start, count=here - start)}"
    return Scene(drawing, words, targets)


def _hops_to_make(groups: list[int], made: int) -> Drawing:
    """Draw the other two corners' dots. Each leaves for the track as its hop is made."""
    drawing: Drawing = []
    x = -3.4
    for number in groups:
        width = max(number, 1) + 0.4
        drawing += card(x + width / 2 + 1.5j, width, 1.5)
        for n in range(number):
            at = x + 0.7 + n + 1.5j
            drawing += ring(at, 1) if n < made else dot(at, 1, number)
        x, made = x + width + 0.3, made - number
    return drawing
