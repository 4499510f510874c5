"""Three tiles to choose from, and then the dots of the one that fits."""

from triominos.drawing.alternatives import describe_groups, tile_name, tile_names
from triominos.drawing.dots import GROUP_PITCH, colours, draw_groups, group_places, key, spread
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, Shape, moved, moving, stroke
from triominos.drawing.tile import centre, draw_differing, draw_spot, draw_tile, middle
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import AID_AT, View, draw
from triominos.rules import Spot, Table
from triominos.tutor.question import Level
from .task import BESIDE, FIRST_DOT, MatchAndCount, laid_beside

_CHOICE_PITCH = 3.15


@draw.register
def _scene(task: MatchAndCount, view: View) -> Scene:
    return _counting(task, view) if task.taps else _matching(task)


def _beside(drawing: Drawing) -> Drawing:
    return moved(drawing, centre(BESIDE))


def _matching(task: MatchAndCount) -> Scene:
    table = [*draw_tile(task.start), *_beside(draw_spot(up=False))]
    if task.just_refused is not None:
        tried = laid_beside(task.start, task.choices[task.just_refused])[0]
        table += _beside(draw_tile(tried, up=False))
        for clash in Table({Spot(0, 0): task.start}).clashes(tried, BESIDE):
            table += draw_differing(True, clash.other_corner)
            table += _beside(draw_differing(False, clash.corner))
    drawing, targets = moved(table, -5.9, 3.7), []
    for n, choice in enumerate(task.choices):
        at, tile = n * _CHOICE_PITCH - 0.1, laid_beside(task.start, choice)[0]
        drawing += [*key(at, 3, 3.4), *moved(draw_tile(tile, up=False), at - 0.1j, 2.85)]
        drawing += draw_token("cross", at + 1 - 1.15j, 0.7) if n in task.refused else []
        targets.append(Target(n, tile_name(tile), at, 3, 3.4))
    tiles = tile_names(laid_beside(task.start, each)[0] for each in task.choices)
    words = _("On the table: {tile}. To choose from: {tiles}.")
    return Scene(drawing, words.format(tile=tile_name(task.start), tiles=tiles), targets)


def _counting(task: MatchAndCount, view: View) -> Scene:
    numbers, counted = task.problem.numbers, task.counted
    laid = laid_beside(task.start, task.choices[task.match])[0]
    arriving = Motion(
        offset=(_CHOICE_PITCH * task.match + 4.95) / 2.8, turn=120, pivot=middle(False)
    )
    table = [*draw_tile(task.start), *_beside(moving(draw_tile(laid, up=False), arriving))]
    counted += [dot - FIRST_DOT for dot in task.spare] * view.question.solved
    # As the help fades, a tapped dot is only ticked, and the child says its number.
    numbered = view.level == Level.DOTS or view.question.solved or view.question.hint
    texts = [counted.index(n) + 1 if n in counted else "" for n in range(sum(numbers))]
    names = [_("Counted: {number}").format(number=n) if n else _("Dot") for n in texts]
    places = [AID_AT + at for at in group_places(numbers)]
    drawing = moved(draw_groups(numbers, texts if numbered else ()), AID_AT)
    for n in () if numbered else counted:
        tick = stroke(*(places[n] + point for point in (-0.22, -0.06 - 0.18j, 0.22 + 0.2j)))
        drawing.append(Shape(tick, line=colours(spread(numbers)[n])[1], width=0.1))
    targets = [
        Target(FIRST_DOT + n, names[n], at, GROUP_PITCH, GROUP_PITCH) for n, at in enumerate(places)
    ]
    return Scene([*drawing, *moved(table, -6.45, 2.8)], describe_groups(numbers), targets)
