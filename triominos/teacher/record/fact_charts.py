"""The facts that a class knows, in pictures: a grid of them all, and their growth week by week."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from math import ceil
from statistics import median

from triominos.drawing.badges import draw_badge
from triominos.drawing.palette import BLACK, EDGE, GO, GOLD, PLAIN, WHITE
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, write
from triominos.drawing.paper.page import Drawn
from triominos.drawing.shapes import Shape, oval
from triominos.facts.families import DECADES, FAMILY_OF, HIGHEST_PART, STEPS, TILES, Fact, sum_fact
from triominos.facts.history import History
from triominos.facts.progress import Progress, Status, monday_of, week_by_week
from triominos.formats.badges import badge_name
from .charts import WIDTH, Chart

_COLOURS = {Status.KNOWN: GO, Status.COUNTED: GOLD, Status.NOT_YET: "#f1ede4"}
_MEANINGS = {
    Status.KNOWN: "Known: right at the first try on three days",
    Status.COUNTED: "Still counted: right, but slowly",
    Status.NOT_YET: "Not yet",
}
_STEPS = ("Within a ten", "Onto a ten", "Across a ten", "10 or more")
_MOST_WEEKS, _GRID_HEIGHT = 12, 142

# Draws one fact in its place, with these words.
Cell = Callable[[Fact, str, Area], Marks]


@dataclass(frozen=True)
class ClassFacts:
    """`histories` has each child who is to be shown, and `names` is the class list."""

    histories: Mapping[str, History]
    names: Mapping[str, str]
    today: date

    @cached_property
    def progress(self) -> dict[str, Progress]:
        return {badge: Progress(own, self.today) for badge, own in self.histories.items()}

    def called(self, badge: str) -> str:
        return self.names.get(badge) or badge_name(badge)


def facts_grid(facts: ClassFacts, badge: str = "") -> Chart:
    """With no `badge`, each cell is shared out among the whole class."""
    shown = [badge] if badge else list(facts.progress)

    def cell(fact: Fact, words: str, place: Area) -> Marks:
        statuses = [facts.progress[each].status(fact) for each in shown]
        if badge:
            return _one(statuses[0], words, place)
        return _shared(Counter(statuses), words, place)

    key, page = Area(0, 0, WIDTH, _GRID_HEIGHT).inset(2).cut_top(8)
    above, below = page.rows([12.6, 5.2], 3)
    adding, taking = above.columns(2, 8)
    tiles, scores = below.columns(2, 8)
    numbers = range(HIGHEST_PART + 1)
    sums = [[(sum_fact(row, n), f"{row}+{n}") for n in numbers] for row in numbers]
    taken = [[(f"{row + n}-{row}", f"{row + n}−{row}") for n in numbers] for row in numbers]
    faces = [(tile, tile.replace("+", " ")) for tile in TILES]
    steps = [
        [
            (f"{ten}s+{step}", f"{ten}s: {name.lower()}")
            for step, name in zip(STEPS, _STEPS, strict=True)
        ]
        for ten in DECADES
    ]
    marks = [
        *_table("Adding", sums, adding, cell),
        *_table("Taking away", taken, taking, cell),
        *_table("Tiles", [faces[start : start + 9] for start in range(0, 36, 9)], tiles, cell),
        *_table("Adding a tile to a score", steps, scores, cell),
        *_key([*Status], key, "" if badge else "Each bar shows the shares of the class."),
    ]
    words = [f"{facts.called(each)}: {_in_words(facts.progress[each].tally())}" for each in shown]
    return Chart(Drawn(WIDTH, _GRID_HEIGHT, marks), words)


def _table(title: str, rows: list[list[tuple[Fact, str]]], area: Area, cell: Cell) -> Marks:
    heading, room = area.cut_top(7)
    marks = write(title, heading.at(0), 4.4, align=0, bold=True)
    for row, line in zip(rows, room.rows(len(rows), 0.6), strict=True):
        for (fact, words), place in zip(row, line.columns(len(rows[0]), 0.6), strict=False):
            marks += cell(fact, words, place)
    return marks


def _one(status: Status, words: str, place: Area) -> Marks:
    """Colour is not the only sign: what is known is dark and bold, and what is counted has dots."""
    known = status == Status.KNOWN
    marks: Marks = [Shape(place.outline(0.8), _COLOURS[status])]
    if status == Status.COUNTED:
        marks += [Shape(oval(place.at(0.5, 0.13) + step, 0.4), BLACK) for step in (-1.5, 0, 1.5)]
    ink, widest = WHITE if known else BLACK, place.width - 0.8
    return marks + write(words, place.at(0.5, 0.55), 3.1, widest=widest, bold=known, colour=ink)


def _shared(statuses: Counter[Status], words: str, place: Area) -> Marks:
    label, bar = place.cut_bottom(2.6)
    marks: Marks = [Shape(place.outline(), WHITE, "#e4dcc8", 0.2)]
    parts = bar.columns([statuses[status] for status in Status])
    for status, part in zip(Status, parts, strict=True):
        marks += [Shape(part.outline(), _COLOURS[status])] if statuses[status] else []
    return marks + write(words, label.centre, 3, widest=place.width - 0.8)


def growth(facts: ClassFacts) -> Chart:
    mondays = _weeks(facts)
    weeks = {b: week_by_week(own, mondays, facts.today) for b, own in facts.histories.items()}
    most = max(10, *(_learned(week) for own in weeks.values() for week in own))
    across = 6
    down = ceil(len(weeks) / across)
    height = 62 + down * 29.5
    top, cards = Area(0, 0, WIDTH, height).inset(2).cut_top(58)
    heading, whole, key, _gap = top.rows([7, 41, 8, 2])
    middle = [
        Counter({status: round(median(each[status] for each in week)) for status in Status})
        for week in zip(*weeks.values(), strict=True)
    ]
    title = f"Facts known at the end of each week, out of {len(FAMILY_OF)}: the class's median"
    marks = write(title, heading.at(0), 4.4, align=0, bold=True)
    marks += _class_bars(middle, mondays, whole) + _key([Status.KNOWN, Status.COUNTED], key)
    words = []
    for (badge, own), card in zip(weeks.items(), cards.grid(across, down, 2), strict=False):
        head, bars = card.inset(1.2).cut_top(10)
        marks += [Shape(card.outline(3), WHITE, EDGE, 0.3), *draw_badge(badge, head.at(0) + 5, 10)]
        first_name = facts.names.get(badge, "")
        marks += write(first_name, head.at(0, 0.76) + 11, 3.6, align=0, widest=head.width - 12)
        known = [week[Status.KNOWN] for week in own]
        at = head.at(1, 0.27 if first_name else 0.5) - 1
        marks += write(f"{known[-1]} known", at, 4, align=1, bold=True)
        places = bars.inset(0.8).columns(max(len(own), 6), 0.7)
        for week, place in zip(own, places, strict=False):
            marks += _bar(week, most, place)
        words.append(f"{facts.called(badge)}: {', '.join(map(str, known))}")
    return Chart(Drawn(WIDTH, height, marks), words)


def _weeks(facts: ClassFacts) -> list[date]:
    """The latest weeks, up to the last one with an answer. A wrong clock cannot lengthen them."""
    days = {day for own in facts.histories.values() for day in own.days if day <= facts.today}
    last = monday_of(max(days, default=facts.today))
    mondays = (last - timedelta(weeks=n) for n in reversed(range(_MOST_WEEKS)))
    return [monday for monday in mondays if monday >= monday_of(min(days, default=last))]


def _class_bars(weeks: Sequence[Counter[Status]], mondays: Sequence[date], area: Area) -> Marks:
    most, marks = max(10, *map(_learned, weeks)), Marks()
    for week, monday, place in zip(weeks, mondays, area.columns(_MOST_WEEKS, 3), strict=False):
        figure, room, foot = place.rows([6, 30, 5])
        marks += write(week[Status.KNOWN], figure.centre, 4.2, bold=True, colour=GO)
        marks += _bar(week, most, room)
        marks += write(f"{monday.day} {monday:%b}", foot.centre, 3.4, colour=PLAIN)
    return marks


def _bar(week: Counter[Status], most: int, place: Area) -> Marks:
    marks: Marks = [Shape(place.outline(), _COLOURS[Status.NOT_YET])]
    for status, count in ((Status.COUNTED, _learned(week)), (Status.KNOWN, week[Status.KNOWN])):
        bar = place.cut_bottom(place.height * count / most)[1]
        marks += [Shape(bar.outline(), _COLOURS[status])] if count else []
    return marks


def _learned(week: Counter[Status]) -> int:
    return week[Status.KNOWN] + week[Status.COUNTED]


def _key(statuses: Sequence[Status], area: Area, note: str = "") -> Marks:
    marks = write(note, area.at(1), 3.4, align=1)
    for status, place in zip(statuses, area.columns([92, 68, 106]), strict=False):
        sample = place.cut_left(9)[0].inset(1.2)
        marks += _one(status, "", sample)
        marks += write(_MEANINGS[status], sample.at(1) + 2, 3.4, align=0)
    return marks


def _in_words(tally: Counter[Status]) -> str:
    return ", ".join(f"{tally[status]} {status}" for status in Status)
