"""The teacher's first page: what is where, and how many to copy."""

from collections.abc import Sequence

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import FIRM, Ink, headed, rule
from triominos.lessons.paper.pages import LEVEL_MARKS, TICKETS
from triominos.lessons.plan import LessonPlan
from triominos.rules import Tile, tile_set
from triominos.teacher.print_pack.choices import FOR_LESSONS, PART_NAMES, PackChoices, Part
from triominos.teacher.print_pack.page import Page

_ROW = 6.2
_COPIES = {
    Part.TILES: "A set for each table, on card so that nothing shows through",
    Part.RULES: "One for each table",
    Part.COUNTERS: "One for each table, for ten-frames or the youngest players",
    Part.SCORES: "One for each table, for each game",
    Part.TRACK: "One for each table",
    Part.FRAMES: "One for each pair",
    Part.CHART: "One for the wall, and for finding which tile is lost",
    Part.DEAL: "One for each table that follows the projector",
    Part.PUZZLES: "A few of each, for early finishers. The last page is their key.",
    Part.PLAN: "One, for you",
    Part.BADGES: "One, for you to write in and keep",
    Part.LETTER: "One for each child, to take home",
    Part.CHECKS: "One of each for each child, before and after the unit; then their key",
}


def contents(others: Sequence[Page], choices: PackChoices, area: Area, ink: Ink) -> Marks:
    def where(part: Part, lesson: LessonPlan | None = None) -> str:
        found = [
            n for n, page in enumerate(others, 2) if (page.part, page.lesson) == (part, lesson)
        ]
        return "–".join(map(str, dict.fromkeys(found[:1] + found[-1:])))

    top, rest = area.cut_top(28)
    title, corner = top.cut_right(48)
    about = (
        "Addition for children of 5 to 7, with no box and no screens. Print at actual size "
        "(100%), on one side of the paper."
    )
    marks, _below = headed(title, ink, "Triominos print pack", about)
    marks += ink.tile(Tile("312"), corner.at(1) - 29, 28)
    marks += ink.tile(Tile("134"), corner.at(1) - 14.5, 28, up=False)
    game = [
        (PART_NAMES[part], copies, where(part)) for part, copies in _COPIES.items() if where(part)
    ]
    if game:
        table, rest = rest.cut_top(_ROW * (len(game) + 1) + 5)
        marks += _table(
            [("For the class", "What to copy", "Page"), *game], [36, 136, 14], table, ink
        )
    if lessons := dict.fromkeys(page.lesson for page in others if page.lesson):
        rows = [
            (
                f"{each.number}. " * bool(each.number) + each.title,
                _game(each),
                *(where(part, each) for part in FOR_LESSONS),
            )
            for each in lessons
        ]
        table, rest = rest.cut_top(min(_ROW * (len(rows) + 1) + 5, rest.height - 60))
        heads = ("For the lessons", "Its game", "Worksheets", "Exit tickets", "Key")
        marks += _table([heads, *rows], [62, 56, 29, 27, 12], table, ink)
        marks += paragraph(_about_the_sheets(choices), rest.cut_top(min(rest.height, 85))[0], 3.7)
    return marks


def _table(rows: Sequence[Sequence[str]], shares: list[float], area: Area, ink: Ink) -> Marks:
    marks: Marks = []
    for n, (texts, row) in enumerate(zip(rows, area.cut_top(5)[1].rows(len(rows)), strict=True)):
        marks.append(rule(row.at(0, 0), row.at(1, 0), width=0.1 if n else FIRM, colour=ink.accent))
        for text, cell in zip(texts, row.columns(shares), strict=True):
            marks += write(text, cell.at(0), 3.7, align=0, widest=cell.width - 2, bold=not n)
    return marks


def _game(lesson: LessonPlan) -> str:
    if not (plan := lesson.play):
        return ""
    end = "leftovers come off" if plan.rules.subtract_racks else "to the end"
    end = f"race to {plan.rules.target}" if plan.rules.target else end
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
        f"{-(-26 // TICKETS)} copies serve 26 children.\n\n"
        f"Sheet code: {', '.join(map(str, choices.codes))}. To get the same sheets or their keys "
        "again, type the code from their foot where you printed them."
    )
