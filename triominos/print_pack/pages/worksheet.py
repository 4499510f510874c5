"""A lesson's worksheet: an exercise or three, each with one instruction."""

from ...codes import SheetCode
from ...i18n import _
from ...lessons.old.paper import worksheet
from ...lessons.plan import Difficulty
from ...paper.area import Area
from ...paper.card import Card
from ...paper.ink import PENCIL, Ink
from ...paper.lettering import Marks, paragraph, write
from ...paper.page import badge, name_line
from ..questions import style_of

# The teacher can tell the levels apart, and no child is handed a sheet that says "easier".
LEVEL_MARKS = {Difficulty.EASIER: "▲", Difficulty.PLANNED: "▲▲", Difficulty.HARDER: "▲▲▲"}
_INSTRUCTION, _GAP = 10, 3


def lesson_title(lesson: int) -> str:
    return (
        _("Three groups together"),
        _("Count on"),
        _("Doubles and near doubles"),
        _("Make ten, cross ten"),
        _("Keep the score"),
        _("The equals sign"),
        _("The whole game"),
        _("Check someone's work"),
    )[lesson - 1]


def named_heading(lesson: int, area: Area, ink: Ink) -> Marks:
    size = area.height
    title, name = area.cut_left(size + 3)[1].cut_right(72)
    words = lesson_title(lesson)
    return [
        *badge(lesson, area.at(0) + size / 2, size - 0.5, ink),
        *write(
            words,
            title.at(0),
            size * 0.58,
            align=0,
            widest=title.width - 5,
            bold=True,
            colour=ink.accent,
        ),
        *name_line(_("Name"), name.inset(1)),
    ]


def worksheet_page(
    lesson: int,
    difficulty: Difficulty,
    code: SheetCode,
    area: Area,
    ink: Ink,
    answers: bool = False,
) -> Marks:
    top, rest = area.cut_top(12)
    marks = named_heading(lesson, top, ink)
    exercises = worksheet(lesson, difficulty, code.seed)
    styles = [style_of(tasks[0]) for tasks in exercises]
    downs = [-(-len(tasks) // style.across) for tasks, style in zip(exercises, styles, strict=True)]
    shares = [
        _INSTRUCTION + style.height * down + style.above_height
        for style, down in zip(styles, downs, strict=True)
    ]
    rooms = rest.cut_top(1.5)[1].rows(shares, gap=1)
    for tasks, style, down, room in zip(exercises, styles, downs, rooms, strict=True):
        words, room = room.cut_top(_INSTRUCTION)
        marks += write("✎", words.at(0) + 3.5, 8, colour=ink.accent)
        marks += paragraph(style.instruction, words.cut_left(9)[1], 5, bold=True)
        if style.above:
            band, room = room.cut_top(style.above_height)
            marks += style.above(tasks, band.cut_bottom(_GAP)[0], ink)
        pens: list[str | None] = [ink.marking if answers else None] * len(tasks)
        if style.example and not answers:
            # One is done in pencil, for the child who cannot read the instruction.
            pens[0] = PENCIL
        panels = room.grid(style.across, down, _GAP)
        for task, panel, pen, before in zip(tasks, panels, pens, [None, *pens], strict=False):
            card = Card(panel.inset(2.5), ink, pen, difficulty == Difficulty.EASIER, before)
            marks += [*ink.panel(panel), *style.draw(task, card)]
    return marks
