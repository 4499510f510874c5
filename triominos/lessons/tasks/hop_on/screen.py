"""A tile to turn, and a frog on a track."""

from cmath import rect
from math import pi

from triominos.drawing.aids.dots import card, dot, key, ring, spread
from triominos.drawing.aids.track import Track
from triominos.drawing.alternatives import tile_name
from triominos.drawing.labels import centred
from triominos.drawing.palette import INK
from triominos.drawing.shapes import Drawing, Shape, moved, polygon, stroke
from triominos.drawing.tokens import draw_token
from triominos.i18n import _
from triominos.rules import Tile
from triominos.tutor.question import Level

from ...scene import Scene, Target, View, draw, lit_tile
from .task import START, TURN, TurnAndHop

_TRACK_AT = -2.2j
_TILE_AT = -5.9 + 1.35j


@draw.register
def _scene(task: TurnAndHop, view: View) -> Scene:
    numbers, name = task.problem.numbers, tile_name(Tile(*task.problem.numbers))
    track = Track(
        min(1, numbers[0]) if task.started else 1, 12 if sum(numbers) < 12 else 15, 15.4, 1.2
    )
    drawing = moved(lit_tile(Tile(*numbers), [0]), _TILE_AT, 3.5)
    if not task.started:
        turn, start = -0.8 + 1.2j, 3.4 + 1.2j
        drawing += moved(track.draw(0, {}, track.squares), _TRACK_AT)
        drawing += [*key(turn, 3.6, 2.6), *moved(_turning_arrow(), turn)]
        drawing += [*key(start, 3.6, 2.6), *draw_token("frog", start - 0.65, 1.7)]
        drawing += centred(numbers[0], start + 0.95, 1.3, INK)
        targets = [
            Target(TURN, _("Turn the tile"), turn, 3.6, 2.6),
            Target(START, _("Start here"), start, 3.6, 2.6),
            Target(TURN, _("The tile"), _TILE_AT, 3.5, 3),
        ]
        top = _("{number} is at the top.").format(number=numbers[0])
        return Scene(drawing, f"{name}. {top}", targets)
    owners = dict(zip(range(1, task.square + 1), spread(numbers), strict=False))
    # As the help fades, the child says the numbers of the hops unaided.
    helped = view.level == Level.DOTS or view.question.solved
    numbered = track.squares if helped else range(numbers[0] + 1)
    lane = [*track.draw(numbers[0], owners, numbered), *track.hops(numbers[0], task.square)]
    lane += draw_token("frog", track.at(task.square) + 1.15j, 1.15)
    targets = [
        Target(n, _("Square {number}").format(number=n), track.at(n) + _TRACK_AT, track.pitch, 1.3)
        for n in track.squares
    ]
    words = _("The frog starts at {start}. Hops so far: {count}.")
    words = f"{name}. {words.format(start=numbers[0], count=task.square - numbers[0])}"
    return Scene([*drawing, *moved(lane, _TRACK_AT), *_hops_to_make(task)], words, targets)


def _hops_to_make(task: TurnAndHop) -> Drawing:
    """The other two corners' dots. Each leaves for the track as its hop is made."""
    first, *others = task.problem.numbers
    drawing: Drawing = []
    x, made = -3.2, task.square - first
    for number in others:
        width = max(number, 1) + 0.4
        drawing += card(x + width / 2 + 1.5j, width, 1.5)
        for n in range(number):
            at = x + 0.7 + n + 1.5j
            drawing += ring(at, 1) if n < made else dot(at, 1, number)
        x, made = x + width + 0.3, made - number
    return drawing


def _turning_arrow() -> Drawing:
    arc = [rect(0.75, pi * (1.75 - n / 20)) for n in range(30)]
    onward = arc[-1] * -1j / 0.75
    head = [arc[-1] + onward * tip for tip in (0.55, 0.42j, -0.42j)]
    return [Shape(stroke(*arc), line=INK, width=0.26), Shape(polygon(head, 0.06), INK)]
