"""A page of the pack: how it joins its part, and how it is drawn with its foot."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from triominos.drawing.paper.area import PAPERS, Area
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import MARGIN, Drawn, Ink
from triominos.languages import in_language
from triominos.lessons.plan import LessonPlan
from .choices import PackChoices, Part

FOOT = 6
# A page is drawn by a function that fills the area which the margins and the foot leave.
Draw = Callable[[Area, Ink], Marks]


class Page(NamedTuple):
    """`name` and `note` are for the teacher, and are printed in the foot."""

    part: Part
    name: str
    draw: Draw
    note: str = ""
    sideways: bool = False
    lesson: LessonPlan | None = None


ListPages = Callable[[PackChoices], Iterable[Page]]
PAGES_OF: dict[Part, ListPages] = {}


def one_page(part: Part) -> Callable[[Draw], Draw]:
    """Marks the function that draws a part's only page, which no choice changes."""

    def register(draw: Draw) -> Draw:
        PAGES_OF[part] = lambda choices: [Page(part, part.label, draw)]
        return draw

    return register


def pages_of(part: Part) -> Callable[[ListPages], ListPages]:
    """Marks the function that lists a part's pages, if they are several or depend on a choice."""

    def register(list_pages: ListPages) -> ListPages:
        PAGES_OF[part] = list_pages
        return list_pages

    return register


def drawn(page: Page, number: int, choices: PackChoices) -> Drawn:
    width, height = PAPERS[choices.paper]
    if page.sideways:
        width, height = height, width
    body, foot = Area(0, 0, width, height).inset(MARGIN).cut_bottom(FOOT)
    with in_language(choices.language):
        marks = page.draw(body, Ink(choices.colour))
    line = " · ".join(each for each in ("Triominos", page.name, page.note) if each)
    name = write(line, foot.at(0, 0.2), 2.9, align=0, widest=foot.width - 10)
    return Drawn(width, height, [*marks, *name, *write(number, foot.at(1, 0.2), 2.9, align=1)])
