"""Three tiles to choose from, and then the dots of the one that fits."""

from triominos.drawing.alternatives import describe_groups, tile_name, tile_names
from triominos.drawing.dots import GROUP_PITCH, colours, draw_groups, group_places, spread
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, Shape, moved, moving, stroke
from triominos.drawing.tile import centre, draw_differing, draw_spot, draw_tile, middle
from triominos.languages import _
from triominos.lessons.screens.scene import AID_AT, View, draw
from triominos.lessons.tasks.parts import Choices
from triominos.tutor.question import Level
from .task import BESIDE, FIRST_DOT, MatchAndCount

_CHOICE_PITCH = 3.15


@draw.register
def _scene(task: MatchAndCount, view: View) -> Scene:
    return _counting(task, view) if task.taps else _matching(task)


def _beside(drawing: Drawing) -> Drawing:
    return moved(drawing, centre(BESIDE))


def _matching(task: MatchAndCount) -> Scene:
    table = [*draw_tile(task.start), *_beside(draw_spot(up=False))]
    if task.just_refused is not None:
        tried = task.turned[task.just_refused]
        table += _beside(draw_tile(tried, up=False))
        for clash in task.table.clashes(tried, BESIDE):
            table += draw_differing(True, clash.other_corner)
            table += _beside(draw_differing(False, clash.corner))
    choices = Choices(3, 3.4, task.refused, cross_at=1 - 1.15j)
    for n, tile in enumerate(task.turned):
        at = n * _CHOICE_PITCH - 0.1
        choices.add(n, tile_name(tile), at, moved(draw_tile(tile, up=False), at - 0.1j, 2.85))
    words = _("On the table: {tile}. To choose from: {tiles}.")
    words = words.format(tile=tile_name(task.start), tiles=tile_names(task.turned))
    return Scene(moved(table, -5.9, 3.7) + choices.drawing, words, choices.targets)


def _counting(task: MatchAndCount, view: View) -> Scene:
    numbers, counted = task.problem.numbers, task.counted
    if view.question.solved:
        counted += [dot - FIRST_DOT for dot in task.spare]
    its_key = (_CHOICE_PITCH * task.match + 4.95) / 2.8
    arriving = Motion(offset=its_key, turn=120, pivot=middle(False))
    laid = moving(draw_tile(task.turned[task.match], up=False), arriving)
    table = moved([*draw_tile(task.start), *_beside(laid)], -6.45, 2.8)
    counts = [counted.index(dot) + 1 if dot in counted else "" for dot in range(sum(numbers))]
    places = [AID_AT + at for at in group_places(numbers)]
    if view.level == Level.DOTS or view.question.solved or view.question.hint:
        drawing = moved(draw_groups(numbers, counts), AID_AT)
    else:
        # As the help fades, a tapped dot is only ticked, and the child says its number.
        drawing = moved(draw_groups(numbers), AID_AT)
        for dot in counted:
            tick = stroke(*(places[dot] + point for point in (-0.22, -0.06 - 0.18j, 0.22 + 0.2j)))
            _fill, ink = colours(spread(numbers)[dot])
            drawing.append(Shape(tick, line=ink, width=0.1))
    targets = []
    for dot, count in enumerate(counts):
        name = _("Counted: {number}").format(number=count) if count else _("Dot")
        targets.append(Target(FIRST_DOT + dot, name, places[dot], GROUP_PITCH, GROUP_PITCH))
    return Scene(drawing + table, describe_groups(numbers), targets)
