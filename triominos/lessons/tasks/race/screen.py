"""The whole race in small, and the stretch of track where Fox stands."""

from collections.abc import Container
from itertools import accumulate

from triominos.drawing.alternatives import tile_name
from triominos.drawing.dots import card, dot, draw_groups, ring, spread
from triominos.drawing.labels import centred
from triominos.drawing.palette import INK, SEAT_COLOURS, WHITE
from triominos.drawing.picture import Scene
from triominos.drawing.shapes import Drawing, Motion, Shape, moved, moving, stroke
from triominos.drawing.tile import draw_tile
from triominos.drawing.tokens import draw_token
from triominos.drawing.track import Track
from triominos.languages import _
from triominos.lessons.screens.scene import View, draw
from triominos.lessons.tasks.parts import TRACK_AT
from triominos.tutor.question import Level
from triominos.tutor.strategies import Step
from .task import Race


@draw.register
def _scene(task: Race, view: View) -> Scene:
    level, solved = view.level, view.question.solved
    words = _("Fox starts at {score}, in a race to {goal}.")
    words = f"{tile_name(task.tile)}. {words.format(score=task.score, goal=task.goal)}"
    start, points = task.score, spread(task.tile.corners)
    drawing = moved(draw_tile(task.tile), -5.9 + 1.4j, 3.3)
    if not task.moving:
        # There is no track yet, since its squares would look like the buttons to answer on.
        drawing += _whole_race(start, task.goal)
        if level != Level.NUMERALS or solved:
            counts = range(1, len(points) + 1) if solved else ()
            drawing += moved(draw_groups(task.tile.corners, counts), 2 - 1.2j, 0.8)
        return Scene(drawing, words)
    gone = len(points) if solved else sum(task.taps)
    drawing += moved(_stretch(task, view, start + gone), TRACK_AT)
    drawing += _whole_race(start + gone if solved else start, task.goal)
    if level != Level.NUMERALS and gone < len(points):
        width = len(points) * 0.7
        drawing += card(2 + 0.3j, width + 0.4, 0.9)
        for n, of in enumerate(points):
            at = 2.35 - width / 2 + n * 0.7 + 0.3j
            drawing += ring(at, 0.7) if n < gone else dot(at, 0.7, of)
    return Scene(drawing, words)


def _stretch(task: Race, view: View, here: int) -> Drawing:
    """The track runs on from Fox's score, and Fox has come as far as `here`."""
    start, made, points = task.score, task.taps, spread(task.tile.corners)
    track = Track(start, start + (11 if len(points) <= 10 else 15), 15.4, 1.2)
    owners = dict(zip(range(start + 1, here + 1), points, strict=False))
    numbered: Container[int] = track.squares
    if not view.question.solved and (task.split or view.level == Level.NUMERALS):
        # Past the ten, the numbers are for the child to work out.
        ten = task.split.ten if task.split else start
        numbered = range(start, ten + 1) if view.level == Level.DOTS else {start, ten}
    lane = track.draw(start, owners, numbered)
    starts = accumulate(made, initial=start)
    lane += track.jumps(map(Step, starts, made)) if made else track.hops(start, here)
    fox, last_hop = track.at(here) + 1.2j, made[-1] if made else here - start
    hop = Motion("hop", -track.pitch * last_hop, pivot=fox) if last_hop else None
    lane += moving(draw_token("fox", fox, 1.1), hop)
    if task.just_refused is not None and here + task.just_refused in track.squares:
        lane += draw_token("cross", track.at(here + task.just_refused) + 0.3 - 0.5j, 0.5)
    return lane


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
    fox = at(score) + 0.62j
    if score >= goal:
        # Fox stands clear of the flag.
        fox -= 0.3
    return [*drawing, *draw_token("fox", fox, 0.85), *centred(score, fox - 0.9, 0.55, INK)]
