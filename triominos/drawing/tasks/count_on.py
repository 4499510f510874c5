"""Lesson 2: a tile to turn, and a frog on a track."""

from cmath import rect
from math import pi

from ...i18n import _
from ...lessons.old.count_on import START, TURN, TurnAndHop
from ...rules import Tile
from ...tutor.question import Level
from ..aids.dots import card, dot, key, ring, spread
from ..aids.track import Track
from ..labels import centred
from ..palette import INK
from ..shapes import Drawing, Shape, moved, polygon, stroke
from ..tokens import draw_token
from .scene import Scene, Target, lit_tile

_TRACK_AT = -2.2j
_TILE_AT = -5.9 + 1.35j


def draw_turn_and_hop(task: TurnAndHop, level: Level, solved: bool) -> Scene:
    numbers = task.problem.numbers
    track = Track(1, 12 if sum(numbers) < 12 else 15, 15.4, 1.2)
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
        return Scene(drawing, targets)
    owners = dict(zip(range(1, task.square + 1), spread(numbers), strict=False))
    # As the help fades, the child says the numbers of the hops unaided.
    numbered = track.squares if level == Level.DOTS or solved else range(numbers[0] + 1)
    lane = [*track.draw(numbers[0], owners, numbered), *track.hops(numbers[0], task.square)]
    lane += draw_token("frog", track.at(task.square) + 1.15j, 1.15)
    targets = [
        Target(n, _("Square {number}").format(number=n), track.at(n) + _TRACK_AT, track.pitch, 1.3)
        for n in track.squares
    ]
    return Scene([*drawing, *moved(lane, _TRACK_AT), *_hops_to_make(task)], targets)


def _hops_to_make(task: TurnAndHop) -> Drawing:
    """The other two corners' dots. Each leaves for the track as its hop is made."""
    first, *others = task.problem.numbers
    drawing: Drawing = []
    x, made = -3.2, task.square - first
    for number in others:
        drawing += card(x + (number + 0.4) / 2 + 1.5j, number + 0.4, 1.5)
        for n in range(number):
            at = x + 0.7 + n + 1.5j
            drawing += ring(at, 1) if n < made else dot(at, 1, number)
        x, made = x + number + 0.7, made - number
    return drawing


def _turning_arrow() -> Drawing:
    arc = [rect(0.75, pi * (1.75 - n / 20)) for n in range(30)]
    onward = arc[-1] * -1j / 0.75
    head = [arc[-1] + onward * tip for tip in (0.55, 0.42j, -0.42j)]
    return [Shape(stroke(*arc), line=INK, width=0.26), Shape(polygon(head, 0.06), INK)]
