"""The teacher's first page: what is where, and how many to copy."""

from collections.abc import Sequence
from math import ceil

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import FIRM, Ink, headed, rule
from triominos.lessons.paper.pages import LEVEL_MARKS, TICKETS
from triominos.lessons.plan import LessonPlan
from triominos.rules import Tile, tile_set
from triominos.teacher.print_pack.choices import FOR_LESSONS, PackChoices, Part
from triominos.teacher.print_pack.page import Page
from triominos.teacher.record.class_list import USUAL_SIZE

_ROW = 6.2


def contents(others: Sequence[Page], choices: PackChoices, area: Area, ink: Ink) -> Marks:
    top, rest = area.cut_top(28)
    title, corner = top.cut_right(48)
    about = (
        "Addition for children of 5 to 7, with no box and no screens. Print at actual size "
        "(100%), on one side of the paper."
    )
    marks, _below = headed(title, ink, "Triominos print pack", about)
    marks += ink.tile(Tile("312"), corner.at(1) - 29, 28)
    marks += ink.tile(Tile("134"), corner.at(1) - 14.5, 28, up=False)
    if parts := dict.fromkeys(page.part for page in others if not page.lesson):
        rows = [["For the class", "What to copy", "Page"]]
        rows += [[part.label, part.copies, _where(others, part)] for part in parts]
        table, rest = rest.cut_top(_ROW * len(rows) + 5)
        marks += _table(rows, [36, 136, 14], table, ink)
    if lessons := dict.fromkeys(page.lesson for page in others if page.lesson):
        rows = [["For the lessons", "Its game", "Worksheets", "Exit tickets", "Key"]]
        for lesson in lessons:
            name = f"{lesson.number}. {lesson.title}" if lesson.number else lesson.title
            numbers = [_where(others, part, lesson) for part in FOR_LESSONS]
            rows.append([name, _game(lesson), *numbers])
        table, rest = rest.cut_top(min(_ROW * len(rows) + 5, rest.height - 60))
        marks += _table(rows, [62, 56, 29, 27, 12], table, ink)
        marks += paragraph(_about_the_sheets(choices), rest.cut_top(min(rest.height, 85))[0], 3.7)
    return marks


def _where(others: Sequence[Page], part: Part, lesson: LessonPlan | None = None) -> str:
    """A part's page numbers, such as "5–7". The contents are page 1."""
    found = [n for n, page in enumerate(others, 2) if page.part == part and page.lesson == lesson]
    if len(found) > 1:
        return f"{found[0]}–{found[-1]}"
    return str(found[0]) if found else ""


def _table(rows: Sequence[Sequence[str]], shares: list[float], area: Area, ink: Ink) -> Marks:
    marks: Marks = []
    for n, (texts, row) in enumerate(zip(rows, area.cut_top(5)[1].rows(len(rows)), strict=True)):
        heading = n == 0
        width = FIRM if heading else 0.1
        marks.append(rule(row.at(0, 0), row.at(1, 0), width=width, colour=ink.accent))
        # The rows are thinner when a teacher has many lessons of their own.
        size = min(3.7, row.height * 0.75)
        for text, cell in zip(texts, row.columns(shares), strict=True):
            marks += write(text, cell.at(0), size, align=0, widest=cell.width - 2, bold=heading)
    return marks


def _game(lesson: LessonPlan) -> str:
    if not (plan := lesson.play):
        return ""
    if plan.rules.target:
        end = f"race to {plan.rules.target}"
    elif plan.rules.subtract_racks:
        end = "leftovers come off"
    else:
        end = "to the end"
    return f"{len(tile_set(plan.tiles))} tiles, {end}"


def _about_the_sheets(choices: PackChoices) -> str:
    levels = ", ".join(f"{mark} {difficulty.lower()}" for difficulty, mark in LEVEL_MARKS.items())
    return (
        "A lesson on paper: do the worksheet's first question together, let the children finish "
        "it, play the lesson's game at the tables, and end with the exit ticket. "
        "The 24 tiles are those with a sum of 10 or less, and the 56 have 0s too.\n\n"
        f"Copy one worksheet for each child. Its foot shows the level: {levels}. "
        "Read each instruction aloud. A question in grey is done as an example, to trace.\n\n"
        f"Exit tickets are {TICKETS} to a page, and the same for the whole class: "
        f"{ceil(USUAL_SIZE / TICKETS)} copies serve {USUAL_SIZE} children.\n\n"
        f"Sheet code: {', '.join(map(str, choices.codes))}. To get the same sheets or their keys "
        "again, type the code from their foot where you printed them."
    )
