"""A lesson's answer key: its worksheets and its exit slip in small, with the answers filled in."""

from ...codes import SheetCode
from ...drawing.palette import BLACK
from ...drawing.shapes import Shape
from ...lessons.old import LESSONS
from ...lessons.plan import Difficulty
from ...paper.area import Area
from ...paper.ink import Ink
from ...paper.lettering import Marks, paragraph, placed, write
from ...paper.page import headed
from .slips import TICKETS, one_ticket
from .worksheet import LEVEL_MARKS, worksheet_page

_LOOK_FOR = {
    1: (
        "An answer that is one out often means that a dot was missed, or counted twice. Ask "
        "the child to touch each dot."
    ),
    2: (
        "An answer that is one too small often means that the starting number was counted as "
        "the first hop."
    ),
    3: (
        "Where a tile has two pairs that are nearly the same, or three numbers alike, any "
        "such pair is right."
    ),
    4: (
        "The groups may go into the frames in any order. Look for a full first frame before "
        "the second is begun."
    ),
    5: "After a slip, mark the later scores from what the child wrote: one slip is one mark.",
    6: (
        "A child who adds up all the numbers, or circles ✓ for 3 + 4 = 7 + 2, may read = as "
        "“the answer comes next”."
    ),
    7: (
        "Any dots may be crossed out. An answer that is ten too big often means that a broken"
        " ten was kept."
    ),
    8: "Bear adds on correctly from the slip, so only one figure in each game is wrong.",
}


def answer_key(lesson: int, code: SheetCode, area: Area, ink: Ink) -> Marks:
    marks, rest = headed(area, ink, f"Answer key {lesson}: {LESSONS[lesson].title}")
    *quarters, last = rest.grid(2, 2, gap=3)
    whole = Area(0, 0, area.width, area.height)
    for difficulty, quarter in zip(Difficulty, quarters, strict=True):
        sheet = worksheet_page(lesson, difficulty, code, whole, ink, answers=True)
        marks += _in_small(f"{LEVEL_MARKS[difficulty]} {difficulty}", sheet, whole, quarter)
    upper, lower = last.cut_top(last.height / TICKETS + 8)
    slip = Area(0, 0, whole.width, whole.height / TICKETS)
    marks += _in_small("Exit slip", one_ticket(lesson, code, slip, ink, answers=True), slip, upper)
    advice = f"{_LOOK_FOR[lesson]}\n\nThis key fits only the sheets with this code:\n{code}"
    return marks + paragraph(advice, lower.inset(3).cut_top(48)[0], 3.7)


def _in_small(name: str, sheet: Marks, size: Area, room: Area) -> Marks:
    label, frame = room.cut_top(6)
    scale = min((frame.width - 4) / size.width, (frame.height - 4) / size.height)
    return [
        *write(name, label.at(0, 0.6), 4, align=0, bold=True),
        Shape(frame.outline(), line=BLACK, width=0.15),
        *placed(sheet, frame.centre - size.centre * scale, scale),
    ]
