"""The record in pictures. Each is as tall as it needs to be."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from triominos.drawing.badges import draw_badge
from triominos.drawing.palette import EDGE, PLAIN, WHITE
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Drawn
from triominos.drawing.shapes import Shape
from triominos.drawing.tokens import draw_token
from triominos.tutor.results import Outlook, Result, lesson_name
from .groups import groups
from .results import ClassResults

WIDTH = 270
# Each outlook has the picture that the child saw on their own ticket.
_LOOKS = {
    Outlook.READY: ("star", "#fff3c2", "ready to go on"),
    Outlook.GROWING: ("sprout", "#e0f5d6", "practise more"),
    Outlook.TALK: ("bubble", "#e2ecff", "come and talk"),
}
_SIGNS = {"Easier": "↓", "Harder": "↑"}


class Chart(NamedTuple):
    """`words` say the same, a line for each child or group."""

    drawn: Drawn
    words: list[str]


def by_lesson(results: ClassResults) -> Chart:
    badges, lessons = list(results.by_lesson), results.lessons
    down = ceil(len(badges) / 2)
    page = _page(down * 10.4 + 27)
    table, key = page.cut_bottom(16)
    widths = [3.4 if _has_names(results) else 1] + [1] * len(lessons)
    marks: Marks = []
    for half, some in zip(table.columns(2, 6), (badges[:down], badges[down:]), strict=True):
        if not some:
            continue
        head, *rows = (row.columns(widths, 0.6) for row in half.rows([0.7] + [1] * down))
        for lesson, cell in zip(lessons, head[1:], strict=True):
            marks += write(_short(lesson), cell.centre, 3.8, widest=cell.width, bold=True)
        for badge, (first, *cells) in zip(some, rows, strict=False):
            size = min(first.width, 10)
            marks += draw_badge(badge, first.at(0) + size / 2, size)
            first_name = results.names.get(badge, "")
            marks += write(first_name, first.at(0) + 11, 3.6, align=0, widest=first.width - 11)
            for lesson, cell in zip(lessons, cells, strict=True):
                begun = lesson in results.worked_on.get(badge, ())
                marks += _cell(results.by_lesson[badge].get(lesson), begun, cell.inset(0.3))
    pictures, figures = key.cut_top(2)[1].rows(2)
    for (token, _tint, meaning), place in zip(_LOOKS.values(), pictures.columns(6), strict=False):
        marks += draw_token(token, place.at(0) + 3, 5)
        marks += write(meaning, place.at(0) + 7, 3.8, align=0)
    about = (
        "Right first time, of those asked.  ↓ easier numbers.  ↑ harder.  … answers, but no ticket."
    )
    words = [
        f"{results.called(badge)}: " + ", ".join(f"{_short(n)} {_score(r)}" for n, r in own.items())
        for badge, own in results.by_lesson.items()
    ]
    return _chart(page, marks + write(about, figures.at(0), 3.8, align=0), words)


def tomorrow(results: ClassResults) -> Chart:
    found = groups(results.latest)
    across, row_height = (8, 17.5) if _has_names(results) else (12, 12.5)
    heights = [max(ceil(len(badges) / across) * row_height + 4, 23) for badges in found.values()]
    page, marks = _page(sum(heights) + 2 * len(found) + 2), Marks()
    for (need, badges), row in zip(found.items(), page.rows(heights, 2), strict=True):
        left, room = row.inset(2).cut_left(108)
        heading, advice = left.cut_top(19)[0].cut_top(6)
        say = f"Say: “{need.to_say}” " if need.to_say else ""
        marks += [Shape(row.outline(3), WHITE, EDGE, 0.3)]
        marks += write(need.heading, heading.at(0), 4.4, align=0, widest=left.width, bold=True)
        marks += paragraph(say + need.to_do, advice, 3.7)
        places = room.cut_left(4)[1].grid(across, ceil(len(badges) / across))
        for badge, place in zip(badges, places, strict=False):
            first_name = results.names.get(badge, "")
            middle = place.centre + 2.3j if _has_names(results) else place.centre
            marks += draw_badge(badge, middle, 12)
            marks += write(first_name, middle - 8.4j, 3.4, widest=place.width - 1)
    words = [
        f"{need.heading}: {'; '.join(map(results.called, own))}" for need, own in found.items()
    ]
    return _chart(page, marks, words)


CHARTS: dict[str, Callable[[ClassResults], Chart]] = {
    "Tomorrow's groups": tomorrow,
    "Children by lessons": by_lesson,
}


def _has_names(results: ClassResults) -> bool:
    return any(results.names.values())


def _page(height: float) -> Area:
    return Area(0, 0, WIDTH, height).inset(2)


def _chart(page: Area, marks: Marks, words: list[str]) -> Chart:
    return Chart(Drawn(WIDTH, page.height + 4, marks), words)


def _short(lesson: str) -> str:
    if lesson_name(lesson).startswith("Short check"):
        return "Short"
    return lesson if lesson.isdecimal() else lesson_name(lesson).split()[-1].strip("“”").title()[:6]


def _score(result: Result) -> str:
    return f"{result.right}/{result.asked}{_SIGNS.get(result.numbers, '')}"


def _cell(result: Result | None, begun: bool, cell: Area) -> Marks:
    if not result:
        dots = write("…", cell.centre + 1j, 5, bold=True, colour=PLAIN) if begun else []
        return [Shape(cell.outline(1), line="#e4dcc8", width=0.2), *dots]
    token, tint, _meaning = _LOOKS[result.outlook]
    if result.is_check:
        score = write(_score(result), cell.centre, 3.8, widest=cell.width - 1, bold=True)
        return [Shape(cell.outline(1), "#ece6e2"), *score]
    score = write(_score(result), cell.at(0.5, 0.22), 3.3, widest=cell.width - 1)
    return [Shape(cell.outline(1), tint), *draw_token(token, cell.at(0.5, 0.7), 4.6), *score]
