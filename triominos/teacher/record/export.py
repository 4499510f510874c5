"""A class's record as CSV."""

from collections.abc import Iterable

from triominos.formats.badges import badge_name
from triominos.formats.spreadsheet import Row, csv_of
from triominos.tutor.advice import ADVICE
from triominos.tutor.results import lesson_name
from .groups import need_of
from .rows import Answered, Ticket


def tickets_csv(tickets: Iterable[Ticket]) -> bytes:
    rows: list[Row] = [["Badge", "When", "Lesson", "Numbers", "Asked", "Right alone", "Group"]]
    for _run, badge, at, result in tickets:
        named = badge_name(badge), at, lesson_name(result.lesson)
        rows.append([*named, result.numbers, result.asked, result.right, need_of(result).heading])
    return csv_of(rows)


def answers_csv(answers: Iterable[Answered]) -> bytes:
    rows: list[Row] = [["Badge", "When", "Lesson", "Part", "Question", "Said", "Right", "Possibly"]]
    for _run, badge, at, lesson, part, answer in answers:
        named = badge_name(badge), at, lesson_name(lesson), part.replace("-", " ")
        slips = ", or ".join(ADVICE[cause].did for cause in answer.causes)
        rows.append([*named, answer.asked, answer.said, int(answer.right), slips])
    return csv_of(rows)
