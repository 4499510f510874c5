"""Bear's score sheet. Each figure that Bear wrote can be tapped."""

from triominos.drawing.dots import card
from triominos.drawing.labels import centred
from triominos.drawing.palette import ALARM, GO, INK, MAT, PLAIN, WHITE
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Shape, moved, stroke
from triominos.drawing.tile import draw_tile
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import View, draw
from triominos.lessons.tasks.parts import LIT, Choices, along, key_lit_if
from triominos.tutor.marking import Mark
from triominos.tutor.problems import Sum
from triominos.tutor.question import Level
from .task import FindSlip

_PENCIL = "#1d4fb0"
_ROW = 1.85


@draw.register
def _scene(task: FindSlip, view: View) -> Scene:
    if task.taps and task.wanted:
        return _asking_why(task)
    drawing = [*card(0, 15.6, 5.7), *draw_token("bear", 2 + _ROW * 1j, 1.5)]
    if len(task.taps) > 1:
        reason, at = task.reasons[task.taps[1]], 5.3 + _ROW * 1j
        drawing += card(at, 4.7, 1.2, LIT)
        drawing += centred(f"{reason} = {task.wrote}", at, 0.62, _PENCIL, widest=4.4)
    drawing += [Shape(stroke(y - 7.6, y + 7.6), line=MAT, width=0.05) for y in (0.92j, -0.92j)]
    targets, y = [], 2 * _ROW * 1j
    for place, mark in enumerate(task.marks):
        asked = mark.problem.written().removesuffix(" ?")
        if isinstance(mark.problem, Sum) and mark.problem.tile:
            y -= _ROW * 1j
            tile = draw_tile(mark.problem.tile, dots=view.level != Level.NUMERALS)
            drawing += moved(tile, y - 6.6, 1.85)
            drawing += centred(asked, y - 3.55, 0.62, INK, widest=3.9)
            at = y - 0.55
        else:
            drawing += centred(asked, y + 3.25, 0.62, INK, widest=3.7)
            at = y + 6.1
        drawing += _figure(task, place, mark, at, view.question.solved)
        targets.append(Target(place, f"{asked} {mark.wrote}", at, 1.7, 1.4))
    lines = "; ".join(mark.problem.written(mark.wrote) for mark in task.marks)
    return Scene(drawing, _("Bear wrote: {lines}.").format(lines=lines), targets)


def _asking_why(task: FindSlip) -> Scene:
    """The wrong line stands above some sums that Bear may have done."""
    line = task.problem.written(task.wrote)
    drawing = card(1.55j, 11, 2.4) + draw_token("bear", -4.1 + 1.55j, 1.9)
    drawing += centred(line.replace("=", "≠"), 1 + 1.55j, 1.1, _PENCIL, widest=7.8)
    choices = Choices(5, 2.4, task.refused, cross_at=2.1 + 1.1j)
    for n, (target, reason) in enumerate(task.reasons.items()):
        at = along(n, len(task.reasons), 5.25) - 1.45j
        choices.add(target, str(reason), at, centred(reason, at, 0.95, INK, widest=4.6))
    words = _("Bear wrote: {lines}.").format(lines=line)
    return Scene(drawing + choices.drawing, words, choices.targets)


def _figure(task: FindSlip, place: int, mark: Mark, at: complex, solved: bool) -> Drawing:
    found = place in task.taps
    if place in task.refused:
        # A figure that is found to be right goes flat and grey, so as not to look like a prize.
        tick = Shape(stroke(at + 0.65, at + 0.8 - 0.2j, at + 1.1 + 0.3j), line=PLAIN, width=0.1)
        return [*centred(mark.wrote, at, 0.85, PLAIN, widest=1.2), tick]
    drawing = key_lit_if(found, at, 1.7, 1.4)
    drawing += centred(mark.wrote, at, 0.85, _PENCIL, widest=1.45)
    if found and solved:
        # Bear's figure stays to be seen, since the later lines go on from it.
        drawing.append(Shape(stroke(at - 0.6 - 0.4j, at + 0.6 + 0.4j), line=ALARM, width=0.07))
        mended = at + 1.15 + 0.3j
        drawing += card(mended, 1.1, 1, GO) + centred(mark.correct, mended, 0.7, WHITE, 0.95)
    elif found and not task.bare:
        drawing += draw_token("star", at + 1.05 + 0.35j, 1)
    return drawing
