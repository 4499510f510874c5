"""A plan as its notebook writes it. A day is some words, with a comma between its parts."""

import re
from difflib import get_close_matches
from html import escape

from triominos.languages.printable import printable
from triominos.lessons.files import shipped_files
from triominos.lessons.variants import AGAIN, READY_GAMES
from triominos.lessons.writing.in_jupyterlab import running_cell
from triominos.lessons.writing.mistakes import LessonMistake, require, sentence
from triominos.rules.arguments import either
from .days import DAYS_IN_A_WEEK, MOST_PARTS, MOST_WEEKS, Calendar, Day, DayPart

_ACTIVITIES = {
    "review": DayPart("review"),
    "practice": DayPart("practice"),
    "puzzles": DayPart("puzzles"),
    "real tiles": DayPart("check-sums"),
    "game": DayPart("play"),
    "free table": DayPart("free-table"),
    "check before": DayPart("check-before"),
    "check after": DayPart("check-after"),
    "step through": DayPart("step-through"),
    **{
        f"step through {key.replace('-', ' ')}": DayPart("step-through", key) for key in READY_GAMES
    },
}
_A_LESSON = re.compile(r"(?i)lesson ?(\d{1,9}|(?<= )\D.*?|(?<= ).+\.ipynb)( again)?")


class Plan:
    """`Plan("Ages 5 to 6")` starts a plan, and each `week` adds its days."""

    def __init__(self, title: str = "") -> None:
        self._title = sentence(title, "the plan's title", 30)
        if not self._title:
            raise LessonMistake('Give the plan a title, as in Plan("Ages 5 to 6").')
        # Each cell's days, with the run that gave them. A cell that is run again keeps its place.
        self._cells: dict[object, tuple[object, list[Day]]] = {}

    def week(self, *days: str) -> "Week":
        """Each day is such as "lesson 2 again, practice". A week may have a day more or fewer."""
        cell, run = running_cell()
        if cell not in self._cells or self._cells[cell][0] != run:
            self._cells[cell] = run, []
        if not days:
            raise LessonMistake('Give the week its days, as in week("lesson 1", "lesson 1 again").')
        first = len(self._up_to(cell).days) + 1
        for number, written in enumerate(days, first):
            if number > MOST_WEEKS * DAYS_IN_A_WEEK:
                raise LessonMistake(f"Take out day {number}: a plan has {number - 1} at most.")
            self._cells[cell][1].append(_day(written, number, self._up_to(cell)))
        return Week(self._up_to(cell), first)

    @property
    def _calendar(self) -> Calendar:
        return Calendar(self._title, tuple(d for _run, own in self._cells.values() for d in own))

    def _up_to(self, cell: object) -> Calendar:
        cells = list(self._cells)
        days = (self._cells[each][1] for each in cells[: cells.index(cell) + 1])
        return Calendar(self._title, tuple(day for own in days for day in own))

    def __repr__(self) -> str:
        return f"The plan “{self._title}”"


class Week:
    """What a week's cell shows: its days as they were understood, from the `first` on."""

    def __init__(self, calendar: Calendar, first: int) -> None:
        self._lines = [calendar.name_of(day) for day in range(first, len(calendar.days) + 1)]

    def __repr__(self) -> str:
        return "\n".join(self._lines)

    def _repr_html_(self) -> str:
        days = (escape(line).partition(": ") for line in self._lines)
        return "".join(f"<div><b>{day}</b>&emsp;{parts}</div>" for day, _colon, parts in days)


def _day(written: str, number: int, so_far: Calendar) -> Day:
    words = require(written, str, f"day {number}", 'words in quotes, such as "lesson 2"')
    named = [" ".join(each.split()) for each in re.split("[,;]", words) if each.strip()]
    if not 1 <= len(named) <= MOST_PARTS:
        raise LessonMistake(f"Give day {number} from 1 to {MOST_PARTS} parts, not {len(named)}.")
    parts = [_part(each, number) for each in named]
    with_today = so_far._replace(days=(*so_far.days, tuple(parts)))
    for at, part in enumerate(parts):
        if part.what == "review":
            # On the first day of a plan, a review can only be of that day's own lesson.
            lessons = so_far.review_on(number) or with_today.review_on(number + 1)
            if not lessons:
                raise LessonMistake(f"Move the review of day {number}: no lesson comes before it.")
            parts[at] = part._replace(variant=lessons)
    return tuple(parts)


def _part(words: str, day: int) -> DayPart:
    plain = words.lower().replace("-", " ")
    if plain in _ACTIVITIES:
        return _ACTIVITIES[plain]
    found = _A_LESSON.fullmatch(words)
    if not found:
        raise LessonMistake(f"Change “{printable(words, 40)}” on day {day}: {_advice(plain)}")
    name, variant = found[1], AGAIN if found[2] else ""
    if not name.isdecimal():
        return DayPart(printable(name, 60).removesuffix(".ipynb") + ".ipynb", variant)
    if int(name) not in shipped_files():
        most = max(shipped_files())
        raise LessonMistake(f"Change day {day}: there are lessons 1 to {most}, but no {name}.")
    return DayPart(int(name), variant)


def _advice(plain: str) -> str:
    number = (re.findall(r"\d+", plain) or ["2"])[0][:2]
    lessons = [f"lesson {number}", f"lesson {number} again"]
    known = [*lessons, *_ACTIVITIES]
    if any(plain.startswith(each) and plain[len(each) :].strip() in known for each in known):
        return "put a comma between one part and the next, and after each day's closing quote."
    if close := get_close_matches(plain, known, 1, cutoff=0.7):
        return f"did you mean “{close[0]}”?"
    activities = [each for each in _ACTIVITIES if not each.startswith("step through ")]
    return f"a part is such as {either([*lessons, *activities])}."
