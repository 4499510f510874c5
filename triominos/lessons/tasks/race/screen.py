"""The whole race in small, and the stretch of track where Fox stands."""

from triominos.drawing.aids.dots import card, dot, draw_groups, spread
from triominos.drawing.aids.track import Track
from triominos.drawing.alternatives import tile_name
from triominos.drawing.labels import centred
from triominos.drawing.palette import INK, SEAT_COLOURS, WHITE
from triominos.drawing.shapes import Drawing, Shape, moved, stroke
from triominos.drawing.tile import draw_tile
from triominos.drawing.tokens import draw_token
from triominos.i18n import _
from triominos.tutor.question import Level

from ...scene import Scene, Target, View, draw
from .task import Race

_TRACK_AT = -2.2j


@draw.register
def _scene(task: Race, view: View) -> Scene:
    level, solved = view.level, view.question.solved
    words = _("Fox starts at {score}, in a race to {goal}.")
    words = f"{tile_name(task.tile)}. {words.format(score=task.score, goal=task.goal)}"
    start, points = task.score, spread(task.tile.corners)
    tile = moved(draw_tile(task.tile), -5.9 + 1.4j, 3.3)
    if not task.moving:
        # No track yet: its squares would look like the buttons to answer on.
        counts = range(1, len(points) + 1) if solved else ()
        dots = draw_groups(task.tile.corners, counts) if level != Level.NUMERALS or solved else []
        return Scene([*tile, *_whole_race(start, task.goal), *moved(dots, 2 - 1.2j, 0.8)], words)
    landed = solved or bool(task.taps)
    here = start + len(points) if landed else start
    track = Track(start, start + (11 if len(points) <= 10 else 15), 15.4, 1.2)
    owners = dict(zip(range(start + 1, here + 1), points, strict=False))
    numbered = track.squares if level != Level.NUMERALS or task.by_hand or landed else [start]
    lane = track.draw(start, owners, numbered)
    # After a wrong square, the first hop shows where the counting begins.
    lane += track.hops(start, max(here, start + bool(task.refused)))
    lane += draw_token("fox", track.at(here) + 1.2j, 1.1)
    if task.just_refused is not None:
        lane += draw_token("cross", track.at(task.just_refused) + 0.3 - 0.5j, 0.5)
    drawing = [*tile, *moved(lane, _TRACK_AT)]
    drawing += _whole_race(here, task.goal)
    if not landed and (level != Level.NUMERALS or task.by_hand):
        width = len(points) * 0.7
        drawing += card(2 + 0.15j, width + 0.4, 1)
        for n, of in enumerate(points):
            drawing += dot(2.35 - width / 2 + n * 0.7 + 0.15j, 0.7, of)
    targets = [
        Target(n, _("Square {number}").format(number=n), track.at(n) + _TRACK_AT, track.pitch, 1.3)
        for n in track.squares[1:]
    ]
    return Scene(drawing, words, targets)


def _whole_race(score: int, goal: int) -> Drawing:
    def at(points: int) -> complex:
        return -2.8 + 9.6 * min(points, goal) / goal + 1.75j

    drawing = [
        Shape(stroke(at(0), at(goal)), line=WHITE, width=0.36),
        Shape(stroke(at(0), at(score)), line=SEAT_COLOURS["fox"], width=0.36),
        *draw_token("flag", at(goal) + 0.42 + 0.55j, 1),
    ]
    for ten in range(0, goal + 1, 10):
        drawing.append(Shape(stroke(at(ten) + 0.2j, at(ten) - 0.25j), line=INK, width=0.05))
        drawing += centred(ten, at(ten) - 0.58j, 0.42, INK)
    fox = at(score) - 0.3 * (score >= goal) + 0.62j
    return [*drawing, *draw_token("fox", fox, 0.85), *centred(score, fox - 0.9, 0.55, INK)]
