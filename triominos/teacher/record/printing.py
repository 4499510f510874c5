"""What is printed for each child of a class: a badge card, and a worksheet at their level."""

from collections.abc import Callable, Mapping
from functools import partial

from triominos.drawing.badges import draw_badge
from triominos.drawing.paper.area import PAPERS, Area
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.output import pdf
from triominos.drawing.paper.page import MARGIN, Drawn, Ink, dashed
from triominos.lessons.paper.pages import LEVEL_MARKS, worksheet_page
from triominos.lessons.reading.plans import shipped
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import pages
from triominos.teacher.print_pack.page import Page
from .results import ClassResults, level_for

_CARDS_ACROSS, _CARDS_DOWN = 3, 4


def badge_cards_pdf(children: Mapping[str, str], paper: str) -> bytes:
    """`children` has each badge's first name, which may be empty."""
    cards, on_a_page = list(children.items()), _CARDS_ACROSS * _CARDS_DOWN
    starts = range(0, len(cards), on_a_page)
    return pdf([_cards(cards[start : start + on_a_page], paper) for start in starts], "Badge cards")


def _cards(children: list[tuple[str, str]], paper: str) -> Drawn:
    """The cards lie edge to edge, so that each straight cut serves a whole line."""
    width, height = PAPERS[paper]
    page = Area(0, 0, width, height).inset(MARGIN)
    marks: Marks = []
    for column in range(_CARDS_ACROSS + 1):
        marks.append(dashed(page.at(column / _CARDS_ACROSS, 0), page.at(column / _CARDS_ACROSS, 1)))
    for row in range(_CARDS_DOWN + 1):
        marks.append(dashed(page.at(0, row / _CARDS_DOWN), page.at(1, row / _CARDS_DOWN)))
    places = page.grid(_CARDS_ACROSS, _CARDS_DOWN)
    for (badge, first_name), card in zip(children, places, strict=False):
        picture, below = card.inset(4).cut_bottom(11)
        marks += draw_badge(badge, picture.centre, min(picture.width, picture.height))
        marks += write(first_name, below.at(0.5, 0.4), 7.5, widest=below.width, bold=True)
    return Drawn(width, height, marks)


def worksheets(results: ClassResults, choices: PackChoices) -> list[Page]:
    """`choices` have one lesson, and its key."""
    [number] = choices.lessons
    lesson, found = shipped(number), []
    for badge in results.by_lesson:
        level = level_for(results, badge, number)
        sheet = partial(worksheet_page, lesson, level, choices.code)
        draw = partial(for_one_child, badge, results.names.get(badge, ""), sheet)
        title = f"{lesson.short_name} worksheet {LEVEL_MARKS[level]}"
        found.append(Page(Part.WORKSHEETS, title, draw, f"Sheet code {choices.code}"))
    return [*found, *pages(choices)]


def for_one_child(
    badge: str, first_name: str, draw: Callable[[Area, Ink], Marks], area: Area, ink: Ink
) -> Marks:
    """The badge stands at the end of the line for the name, with any name before it."""
    corner = area.at(1, 1)
    return [
        *draw(area, ink),
        *ink.picture(draw_badge(badge, corner - 6 - 4.5j, 12)),
        *write(first_name, corner - 15 - 8.2j, 5, align=1, widest=32),
    ]
