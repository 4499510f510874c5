"""Two corners' dots under a cover, and a row of dots to break in two."""

from triominos.drawing.alternatives import listed
from triominos.drawing.dots import card, coloured_as, dot, key, ring
from triominos.drawing.labels import centred, dot_places
from triominos.drawing.palette import GOLD, INK, PAPER, RIM, WHITE
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Motion, moving
from triominos.languages import _
from triominos.lessons.screens.scene import View, draw
from triominos.lessons.tasks.parts import along
from triominos.tutor.question import Level
from .task import COVER, EveryPair, QuickLook

_COVER_WIDTH, _COVER_HEIGHT = 11.6, 5.2
_ROW_AT, _LIST_AT = -3.4, 4.9


@draw.register
def _quick_look(task: QuickLook, view: View) -> Scene:
    drawing: Drawing = []
    for place, number in enumerate(task.pair):
        at = along(place, 2, 5.6)
        drawing += card(at, 5.2, 4.7)
        for each in dot_places(number):
            drawing += dot(at + each * 1.5, 1.5, number)
    groups = (listed([_("Dot")] * number) for number in task.pair)
    words = " ".join(_("Count these: {dots}.").format(dots=dots) for dots in groups)
    if view.question.solved or task.uncovered or (view.level == Level.DOTS and not task.wanted):
        return Scene(drawing, words)
    cover = key(0, _COVER_WIDTH, _COVER_HEIGHT, RIM, INK) + centred("?", 0, 3, WHITE)
    # Each look has a motion of its own, so that the cover lifts again.
    lifting = Motion("lift", pivot=task.looks) if task.looks else None
    target = Target(COVER, _("Look"), 0, _COVER_WIDTH, _COVER_HEIGHT)
    return Scene(drawing + moving(cover, lifting), words, [target])


@draw.register
def _every_pair(task: EveryPair, view: View) -> Scene:
    found = (*task.found, *task.taps) if view.question.solved else task.found
    drawing = card(_ROW_AT + 1.75j, 2.4, 2, GOLD) + centred(task.whole, _ROW_AT + 1.75j, 1.4, INK)
    drawing += _row(task, view) + _pairs_found(task, found)
    pairs = listed(f"{part} + {task.whole - part}" for part in found)
    words = _("The whole is {whole}.").format(whole=task.whole)
    return Scene(
        drawing, f"{words} {_('Picked: {numbers}.').format(numbers=pairs)}" if found else words
    )


def _row(task: EveryPair, view: View) -> Drawing:
    """The child's part takes its colour. As the help fades, the rest goes under a cover."""
    pitch, middle = min(1.2, 8 / (task.whole + 0.5)), _ROW_AT - 1j
    places = [middle + along(n, task.whole, pitch) for n in range(task.whole)]
    drawing = card(middle, 8.8, 2.2)
    if not task.taps:
        return drawing + [shape for at in places for shape in dot(at, pitch, None)]
    parts = task.problem.parts
    for at in places[: parts[0]]:
        drawing += dot(at - pitch / 4, pitch, parts[0])
    rest = [at + pitch / 4 for at in places[parts[0] :]]
    if view.question.solved:
        return drawing + [shape for at in rest for shape in dot(at, pitch, coloured_as(parts, 1))]
    if view.level == Level.DOTS or not rest:
        return drawing + [shape for at in rest for shape in ring(at, pitch)]
    at = (rest[0] + rest[-1]) / 2
    return drawing + card(at, len(rest) * pitch, 1.6, RIM) + centred("?", at, 1, WHITE)


def _pairs_found(task: EveryPair, found: tuple[int, ...]) -> Drawing:
    """There is a line for each pair, so that the child can see how many are still to find."""
    height = min(1.4, 5.7 / task.pairs)
    drawing: Drawing = []
    for line in range(task.pairs):
        at = _LIST_AT - along(line, task.pairs, height) * 1j
        drawing += card(at, 5.8, height - 0.14, WHITE if line < len(found) else PAPER)
        if line >= len(found):
            continue
        parts = found[line], task.whole - found[line]
        drawing += centred("{} + {}".format(*parts), at - 1.8, 0.65, INK, widest=1.8)
        pitch = min(0.5, 3.4 / task.whole)
        for n in range(task.whole):
            part = 0 if n < parts[0] else 1
            x = 0.9 + along(n, task.whole, pitch) + 0.2 * part
            drawing += dot(at + x, pitch, coloured_as(parts, part))
    return drawing
