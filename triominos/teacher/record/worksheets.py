"""A lesson's worksheet for each badge, at that child's level."""

from collections.abc import Callable
from functools import partial

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks
from triominos.drawing.paper.page import Ink
from triominos.drawing.tokens import draw_badge
from triominos.lessons.paper.pages import LEVEL_MARKS, worksheet_page
from triominos.lessons.reading.plans import shipped
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import pages
from triominos.teacher.print_pack.page import Page
from .groups import worksheet_level
from .results import ClassResults


def worksheets(results: ClassResults, choices: PackChoices) -> list[Page]:
    """`choices` have one lesson, and its key. With no ticket for it, the latest counts."""
    [number], found = choices.lessons, []
    lesson = shipped(number)
    for badge, own in results.by_lesson.items():
        level = worksheet_level(own.get(str(number), results.latest[badge]), number)
        draw = partial(_with_badge, badge, partial(worksheet_page, lesson, level, choices.code))
        name = f"{lesson.short_name} worksheet {LEVEL_MARKS[level]}"
        found.append(Page(Part.WORKSHEETS, name, draw, f"Sheet code {choices.code}"))
    return [*found, *pages(choices)]


def _with_badge(badge: str, draw: Callable[[Area, Ink], Marks], area: Area, ink: Ink) -> Marks:
    """At the end of the line for the name."""
    return [*draw(area, ink), *ink.picture(draw_badge(badge, area.at(1, 1) - 6 - 4.5j, 12))]
