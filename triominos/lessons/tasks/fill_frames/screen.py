"""Three groups above two ten-frames."""

from triominos.drawing.alternatives import describe_groups
from triominos.drawing.dots import card, key, ring, thing
from triominos.drawing.frames import filled, ten_frames
from triominos.drawing.labels import centred, dot_places
from triominos.drawing.palette import INK, PAPER
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, Shape, moved, moving
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import View, corner_targets, draw, lit_tile
from triominos.lessons.tasks.parts import LIT, along
from triominos.tutor.question import Level
from .task import ANIMALS, FillFrames

_TILE_AT, _TILE_SIDE, _FRAMES_AT = -6.2 + 1.5j, 3.1, -1.5j


@draw.register
def _scene(task: FillFrames, view: View) -> Scene:
    if task.bare:
        return _told_at_once(task)
    corners, split = task.tile.corners, task.split
    names = [_("Group of {number}").format(number=number) for number in corners]
    drawing, targets = list[Shape](), list[Target]()
    if not task.thing:
        drawing += moved(lit_tile(task.tile), _TILE_AT, _TILE_SIDE)
        targets += corner_targets(names, _TILE_AT, _TILE_SIDE)
    width, size = (4.9, 0.94) if task.thing else (3.8, 1.03)
    # While the last group is being split, some of its dots still wait on their card.
    waiting = split.amount - sum(split.made) if split else 0
    sources: dict[int, list[complex]] = {}
    for group, (number, animal) in enumerate(zip(corners, ANIMALS, strict=True)):
        at = along(group, 3, width + 0.2) + (1.55j if task.thing else 1.8 + 1.55j)
        middle = at + 0.85 if task.thing else at
        sources[group] = [middle + place * size for place in dot_places(number)]
        if waiting and group == task.groups[-1]:
            drawing += key(at, width, 2.4, LIT, INK)
            left = sources[group][-waiting:]
        elif group in task.groups or not number:
            drawing += card(at, width, 2.4, PAPER) + centred(number, middle, 1.3, INK)
            left = []
        else:
            drawing += key(at, width, 2.4)
            targets.append(Target(group, names[group], at, width, 2.4))
            left = sources[group]
        for place in left:
            drawing += thing(task.thing, place, size, number)
        if task.thing:
            drawing += draw_token(animal, at - width / 2 + 0.85, 1.35)
    poured = [at - _FRAMES_AT for group in task.groups for at in sources[group]]
    poured = poured[: len(poured) - waiting]
    helped = view.question.hint or view.question.solved or task.refused
    frames = _frames(task, poured) if helped or view.level != Level.NUMERALS else _held(len(poured))
    drawing += moved(frames, _FRAMES_AT)
    return Scene(drawing, describe_groups(corners, task.chosen), targets[::-1])


def _told_at_once(task: FillFrames) -> Scene:
    """Each animal comes in turn, with a numeral and just one thing, so nothing can be counted."""
    drawing: Drawing = []
    for group, (number, animal) in enumerate(zip(task.tile.corners, ANIMALS, strict=True)):
        at = along(group, 3, 5.1)
        panel = [*card(at, 4.8, 4.8), *draw_token(animal, at + 1.05j, 2.1)]
        panel += centred(number, at - 0.8 - 1.2j, 1.5, INK)
        sign = thing(task.thing, at + 0.8 - 1.2j, 1.5, number)
        panel += [shape._replace(says="") for shape in sign]
        drawing += moving(panel, Motion("fade", pivot=at, wait=0.9 * group))
    return Scene(drawing, describe_groups(task.tile.corners))


def _held(count: int) -> Drawing:
    """With numerals alone, each frame says how many it holds."""
    drawing: Drawing = []
    for x, held in ((-3.5, min(count, 10)), (3.5, max(count - 10, 0))):
        drawing += [*card(x, 6.5, 2.6), *centred(held or "", x, 1.6, INK)]
    return drawing


def _frames(task: FillFrames, poured: list[complex]) -> Drawing:
    """`poured` is where each dot has come from."""
    frames, count = ten_frames(20, 14, 2.6, largest=1.3), len(poured)
    parts = task.split.made if task.split else task.chosen
    latest = parts[-1] if parts else 0
    pouring = {n: poured[n] for n in range(count - latest, count)}
    drawing = filled(frames, task.chosen, range(count), task.thing, pouring)
    # A wrong part shows where its dots would go.
    for at in frames.places[count : count + (task.just_refused or 0)]:
        drawing += ring(at, frames.size)
    return drawing
