"""A tile to start from, and a frog on a track."""

from triominos.drawing.alternatives import tile_name
from triominos.drawing.dots import card, dot, key, ring, spread
from triominos.drawing.labels import centred
from triominos.drawing.palette import INK
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, moved, moving
from triominos.drawing.tile import middle
from triominos.drawing.tokens import draw_token
from triominos.drawing.track import Track
from triominos.languages import _
from triominos.lessons.screens.scene import View, corner_targets, draw, lit_tile
from triominos.rules import Tile
from triominos.tutor.question import Level
from .task import TurnAndHop

_TRACK_AT = -2.2j
_TILE_AT, _TILE_SIDE = -5.9 + 1.35j, 3.5


@draw.register
def _scene(task: TurnAndHop, view: View) -> Scene:
    return _hopping(task, view) if task.taps else _choosing(task)


def _choosing(task: TurnAndHop) -> Scene:
    track, corners = Track(1, task.last_square, 15.4, 1.2), task.tile.corners
    drawing = moved(lit_tile(task.tile, dots=False), _TILE_AT, _TILE_SIDE)
    drawing += moved(track.draw(0, {}, track.squares), _TRACK_AT)
    names, targets = [_("Start at {number}").format(number=number) for number in corners], []
    for corner, number in enumerate(corners):
        at = corner * 3.7 - 1.7 + 1.2j
        drawing += [*key(at, 3.4, 2.6), *draw_token("frog", at - 0.65, 1.6)]
        drawing += centred(number, at + 0.9, 1.3, INK)
        targets.append(Target(corner, names[corner], at, 3.4, 2.6))
    targets += corner_targets(names, _TILE_AT, _TILE_SIDE)
    return Scene(drawing, f"{tile_name(task.tile)}.", targets)


def _hopping(task: TurnAndHop, view: View) -> Scene:
    tile, squares = Tile(*task.problem.numbers), task.squares
    start, *others = tile.corners
    here = tile.sum if view.question.solved else squares[-1]
    before = squares[-1] if here != squares[-1] else squares[-2:][0]
    track = Track(min(1, start), task.last_square, 15.4, 1.2)
    turning = Motion(turn=(0, 120, -120)[task.taps[0]], pivot=middle(True))
    drawing = moved(moving(lit_tile(tile, [0], known=[0]), turning), _TILE_AT, _TILE_SIDE)
    # As the help fades, the child keeps count of the hops, and says their numbers unaided.
    helped = view.level == Level.DOTS or view.question.solved
    owners = dict(zip(range(start + 1, here + 1), spread(others), strict=False)) if helped else {}
    lane = track.draw(start, owners, track.squares if helped else range(start + 1))
    frog = track.at(here) + 1.15j
    hop = Motion("hop", track.at(before) - track.at(here), pivot=frog) if before != here else None
    lane += [*track.hops(start, here), *moving(draw_token("frog", frog, 1.15), hop)]
    drawing += [*moved(lane, _TRACK_AT), *_hops_to_make(others, (here - start) * helped)]
    targets = [
        Target(n, _("Square {number}").format(number=n), track.at(n) + _TRACK_AT, track.pitch, 1.3)
        for n in range(start, track.high + 1)
    ]
    words = _("The frog starts at {start}. Hops so far: {count}.")
    words = f"{tile_name(tile)}. {words.format(start=start, count=here - start)}"
    return Scene(drawing, words, targets)


def _hops_to_make(groups: list[int], made: int) -> Drawing:
    """The other two corners' dots. Each leaves for the track as its hop is made."""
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
