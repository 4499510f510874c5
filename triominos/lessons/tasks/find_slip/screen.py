"""Bear's score sheet. Each figure that Bear wrote can be tapped."""

from triominos.drawing.dots import card, key
from triominos.drawing.labels import centred
from triominos.drawing.palette import ALARM, GO, INK, MAT, PLAIN, WHITE
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import Drawing, Shape, moved, stroke
from triominos.drawing.tile import draw_tile
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.lessons.screens.scene import View, draw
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
    for reason in map(task.reasons.__getitem__, task.taps[1:]):
        at = 5.3 + _ROW * 1j
        drawing += card(at, 4.7, 1.2, "#fff3c2")
        drawing += centred(f"{reason} = {task.wrote}", at, 0.62, _PENCIL, widest=4.4)
    drawing += [Shape(stroke(y - 7.6, y + 7.6), line=MAT, width=0.05) for y in (0.92j, -0.92j)]
    targets, y = [], 2 * _ROW * 1j
    for place, mark in enumerate(task.marks):
        asked = mark.problem.written().removesuffix(" ?")
        if isinstance(mark.problem, Sum) and mark.problem.tile:
            y -= _ROW * 1j
            drawing += moved(
                draw_tile(mark.problem.tile, dots=view.level != Level.NUMERALS), y - 6.6, 1.85
            )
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
    """The wrong line, above some sums that Bear may have done."""
    line = task.problem.written(task.wrote).replace("=", "≠")
    drawing = [*card(1.55j, 11, 2.4), *draw_token("bear", -4.1 + 1.55j, 1.9)]
    drawing += centred(line, 1 + 1.55j, 1.1, _PENCIL, widest=7.8)
    targets = []
    for n, (target, reason) in enumerate(task.reasons.items()):
        at = (n - (len(task.reasons) - 1) / 2) * 5.25 - 1.45j
        drawing += [*key(at, 5, 2.4), *centred(reason, at, 0.95, INK, widest=4.6)]
        drawing += draw_token("cross", at + 2.1 + 1.1j, 0.7) if target in task.refused else []
        targets.append(Target(target, str(reason), at, 5, 2.4))
    return Scene(
        drawing, _("Bear wrote: {lines}.").format(lines=task.problem.written(task.wrote)), targets
    )


def _figure(task: FindSlip, place: int, mark: Mark, at: complex, solved: bool) -> Drawing:
    found = place in task.taps
    if place in task.refused:
        # Checked and found right. It goes flat and grey, so that it does not look like a prize.
        tick = Shape(stroke(at + 0.65, at + 0.8 - 0.2j, at + 1.1 + 0.3j), line=PLAIN, width=0.1)
        return [*centred(mark.wrote, at, 0.85, PLAIN, widest=1.2), tick]
    drawing = key(at, 1.7, 1.4, "#fff3c2", INK) if found else key(at, 1.7, 1.4)
    drawing += centred(mark.wrote, at, 0.85, _PENCIL, widest=1.45)
    if found and solved:
        # Bear's figure stays to be seen, since the later lines go on from it.
        struck = Shape(stroke(at - 0.6 - 0.4j, at + 0.6 + 0.4j), line=ALARM, width=0.07)
        mended = at + 1.15 + 0.3j
        drawing += [
            struck,
            *card(mended, 1.1, 1, GO),
            *centred(mark.correct, mended, 0.7, WHITE, 0.95),
        ]
    elif found and not task.bare:
        drawing += draw_token("star", at + 1.05 + 0.35j, 1)
    return drawing
