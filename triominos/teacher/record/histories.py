"""A child's history of facts, read from their answers. So it follows whatever is put right."""

from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection

from triominos.facts.families import fact_in
from triominos.facts.history import History, Try
from . import reading
from .reading import Damage, valid
from .rows import Answered, Row


def history_of(db: Connection, name: str, badge: str) -> History:
    """An answer that several children gave together is in nobody's history."""
    history = History()
    for day, question, right, took in db.execute(
        "SELECT substr(answers.at, 1, 10), question, correct, took FROM runs "
        "CROSS JOIN answers ON run = id WHERE class = ? AND owner = ? AND NOT removed "
        "ORDER BY answers.at, runs.at, turn",
        [name, badge],
    ):
        if fact := fact_in(valid(question, str)):
            history.days.setdefault(_day(day), []).append(Try(fact, bool(right), valid(took, int)))
    history.lessons = _lessons(reading.tickets_of(db, name, badge))
    return history


def history_in(rows: Iterable[Row], badge: str) -> History:
    """The same, for rows that the file does not have yet."""
    own = [row for row in rows if row.badge == badge]
    history = History(lessons=_lessons(own))
    for row in own:
        if isinstance(row, Answered) and (fact := fact_in(row.answer.question)):
            answer = Try(fact, row.answer.right, row.answer.took)
            history.days.setdefault(_day(row.at[:10]), []).append(answer)
    return history


def _lessons(rows: Iterable[Row]) -> list[str]:
    """A lesson is done once its ticket is."""
    lessons = (row.result.lesson for row in rows if not isinstance(row, Answered))
    return [lesson for lesson in dict.fromkeys(lessons) if lesson.isdecimal()]


def _day(written: object) -> date:
    try:
        return date.fromisoformat(valid(written, str))
    except ValueError as error:
        raise Damage(f"it holds the day {written!r}") from error
