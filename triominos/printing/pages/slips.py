"""A lesson's exit slip, several times over."""

from ...codes import SheetCode
from ...teaching.lessons.paper import exit_slip
from ..area import Area
from ..ink import Ink, dashed
from ..lettering import Marks, paragraph, placed, write
from ..questions import slip_style_of
from ..questions.card import Card
from .worksheet import named_heading

SLIPS = 3
_GAP = 7


def exit_slips(lesson: int, code: SheetCode, area: Area, ink: Ink) -> Marks:
    first, *others = area.rows(SLIPS, _GAP)
    slip = one_slip(lesson, code, first, ink)
    marks = list(slip)
    for place in others:
        cut = place.at(0, 1) + _GAP / 2 * 1j
        marks += [*write("✂", cut + 2.5, 5), dashed(cut + 6, cut + place.width)]
        marks += placed(slip, place.centre - first.centre)
    return marks


def one_slip(lesson: int, code: SheetCode, area: Area, ink: Ink, answers: bool = False) -> Marks:
    top, rest = area.cut_top(9)
    rest, foot = rest.cut_top(2)[1].cut_bottom(3.5)
    marks = named_heading(lesson, top, ink)
    tasks = exit_slip(lesson, code.seed)
    for task, panel in zip(tasks, rest.columns(len(tasks), 3), strict=True):
        style = slip_style_of(task)
        words, room = panel.inset(2.4).cut_top(8.4 if tasks[1:] else 6)
        marks += ink.panel(panel) + paragraph(style.instruction, words, 3.8, align=0.5, bold=True)
        marks += style.draw(task, Card(room, ink, ink.marking if answers else None))
    # Once it is cut off, a slip has no foot to tell which key is its own.
    return marks + write(code, foot.at(1, 0.35), 2.6, align=1)
