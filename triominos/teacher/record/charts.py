"""The record in pictures. Each is as tall as it needs to be."""

from collections.abc import Callable
from typing import NamedTuple

from triominos.drawing.palette import EDGE, GO, INK, PLAIN, WHITE
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Drawn
from triominos.drawing.shapes import Shape
from triominos.drawing.tokens import draw_badge, draw_token
from triominos.formats.badges import badge_name
from triominos.tutor.results import AFTER, BEFORE, CHECK_LENGTH, Outlook, Result, lesson_name
from .groups import groups
from .results import ClassResults

WIDTH = 270
# As on the child's own ticket.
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
    badges, lessons = [*results.by_lesson], results.lessons
    down = -(-len(badges) // 2)
    table, key = (page := _page(down * 10.4 + 20)).cut_bottom(9)
    marks: Marks = []
    for half, some in zip(table.columns(2, 6), (badges[:down], badges[down:]), strict=True):
        head, *rows = (row.columns(len(lessons) + 1, 0.6) for row in half.rows([0.7] + [1] * down))
        for lesson, cell in zip(lessons, head[1:] * bool(some), strict=False):
            marks += write(_short(lesson), cell.centre, 3.8, widest=cell.width, bold=True)
        for badge, (first, *cells) in zip(some, rows, strict=False):
            marks += draw_badge(badge, first.centre, min(first.width, 10))
            for lesson, cell in zip(lessons, cells, strict=True):
                marks += _cell(results.by_lesson[badge].get(lesson), cell.inset(0.3))
    *places, rest = key.columns([1, 1, 1, 3.4])
    for (token, _tint, meaning), place in zip(_LOOKS.values(), places, strict=True):
        marks += draw_token(token, place.at(0) + 3, 5)
        marks += write(meaning, place.at(0) + 7, 3.8, align=0)
    about = "Right alone, of those asked.  ↓ on easier numbers, ↑ on harder."
    words = [
        f"{badge_name(badge)}: " + ", ".join(f"{_short(n)} {_score(r)}" for n, r in own.items())
        for badge, own in results.by_lesson.items()
    ]
    return _chart(page, marks + write(about, rest.at(1), 3.8, align=1), words)


def tomorrow(results: ClassResults) -> Chart:
    found, across = groups(results.latest), 12
    heights = [max(-(-len(badges) // across) * 12.5 + 4, 23) for badges in found.values()]
    page, marks = _page(sum(heights) + 2 * len(found) + 2), Marks()
    for (need, badges), row in zip(found.items(), page.rows(heights, 2), strict=True):
        words, room = row.inset(2).cut_left(108)
        heading, advice = words.cut_top(19)[0].cut_top(6)
        marks += [Shape(row.outline(3), WHITE, EDGE, 0.3)]
        marks += write(need.heading, heading.at(0), 4.4, align=0, widest=words.width, bold=True)
        marks += paragraph(f"Say: “{need.to_say}” " * bool(need.to_say) + need.to_do, advice, 3.7)
        places = room.cut_left(4)[1].grid(across, -(-len(badges) // across))
        for badge, place in zip(badges, places, strict=False):
            marks += draw_badge(badge, place.centre, 12)
    words_ = [f"{need.heading}: {'; '.join(map(badge_name, own))}" for need, own in found.items()]
    return _chart(page, marks, words_)


def growth(results: ClassResults) -> Chart:
    across, lessons = 6, results.lessons
    down = -(-len(results.by_lesson) // across)
    cards, key = (page := _page(down * 29.5 + 10)).cut_bottom(7)
    about = (
        "Each bar is the share right alone: the check before, each lesson, and the check after. "
        "A check that stopped early is out of all its questions."
    )
    marks, words = write(about, key.centre, 3.8, widest=key.width), []
    for (badge, own), card in zip(
        results.by_lesson.items(), cards.grid(across, down, 2), strict=False
    ):
        top, bars = card.inset(1.2).cut_top(10)
        checks = " → ".join(str(own[n].right) if n in own else "–" for n in (BEFORE, AFTER))
        marks += [Shape(card.outline(3), WHITE, EDGE, 0.3), *draw_badge(badge, top.at(0) + 5, 10)]
        if own.keys() & {BEFORE, AFTER}:
            marks += write(checks, top.at(1) - 1, 5.5, align=1, bold=True)
        for lesson, place in zip(lessons, bars.columns(len(lessons), 0.7), strict=True):
            marks += _bar(own.get(lesson), lesson, place)
        words.append(f"{badge_name(badge)}: {checks}")
    return _chart(page, marks, words)


CHARTS: dict[str, Callable[[ClassResults], Chart]] = {
    "Tomorrow's groups": tomorrow,
    "Children by lessons": by_lesson,
    "Growth": growth,
}


def _page(height: float) -> Area:
    return Area(0, 0, WIDTH, height).inset(2)


def _chart(page: Area, marks: Marks, words: list[str]) -> Chart:
    return Chart(Drawn(WIDTH, page.height + 4, marks), words)


def _short(lesson: str) -> str:
    return lesson if lesson.isdecimal() else lesson_name(lesson).split()[-1].strip("“”").title()[:6]


def _score(result: Result) -> str:
    return f"{result.right}/{result.asked}{_SIGNS.get(result.numbers, '')}"


def _cell(result: Result | None, cell: Area) -> Marks:
    if not result:
        return [Shape(cell.outline(1), line="#e4dcc8", width=0.2)]
    token, tint, _meaning = _LOOKS[result.outlook]
    if result.is_check:
        score = write(_score(result), cell.centre, 3.8, widest=cell.width - 1, bold=True)
        return [Shape(cell.outline(1), "#ece6e2"), *score]
    score = write(_score(result), cell.at(0.5, 0.22), 3.3, widest=cell.width - 1)
    return [Shape(cell.outline(1), tint), *draw_token(token, cell.at(0.5, 0.7), 4.6), *score]


def _bar(result: Result | None, lesson: str, place: Area) -> Marks:
    room, foot = place.cut_bottom(3.6)
    marks: Marks = [Shape(room.outline(), "#f1ede4")]
    if result:
        # A check that stopped early must not look as good as a whole one.
        out_of = max(result.asked, CHECK_LENGTH) if result.is_check else result.asked
        bar = room.cut_bottom(max(room.height * result.right / out_of, 0.4))[1]
        marks.append(Shape(bar.outline(), INK if result.is_check else GO))
    letter = lesson if lesson.isdecimal() else _short(lesson)[:1]
    return marks + write(letter, foot.at(0.5, 0.4), 2.9, widest=foot.width, colour=PLAIN)
