"""A page of the pack, and its foot."""

from collections.abc import Callable
from typing import NamedTuple

from triominos.drawing.paper.area import PAPERS, Area
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import MARGIN, Drawn, Ink
from triominos.languages import in_language
from triominos.lessons.plan import LessonPlan
from .choices import PackChoices, Part

FOOT = 6


class Page(NamedTuple):
    """`name` and `note` are for the teacher. `draw` fills what the margins and the foot leave."""

    part: Part
    name: str
    draw: Callable[[Area, Ink], Marks]
    note: str = ""
    sideways: bool = False
    lesson: LessonPlan | None = None


def drawn(page: Page, number: int, choices: PackChoices) -> Drawn:
    width, height = sorted(PAPERS[choices.paper], reverse=page.sideways)
    body, foot = Area(0, 0, width, height).inset(MARGIN).cut_bottom(FOOT)
    line = " · ".join(filter(None, ["Triominos", page.name, page.note]))
    with in_language(choices.language):
        marks = page.draw(body, Ink(choices.colour))
    marks = [
        *marks,
        *write(line, foot.at(0, 0.2), 2.9, align=0, widest=foot.width - 10),
        *write(number, foot.at(1, 0.2), 2.9, align=1),
    ]
    return Drawn(width, height, marks)
