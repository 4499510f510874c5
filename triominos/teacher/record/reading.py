"""Reads the record's tables. SQLite lets any column hold anything, so every value is checked."""

import re
import zlib
from collections.abc import Container, Sequence
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from triominos.formats.badges import BADGES
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import NUMBERS, Result
from triominos.tutor.slips import Cause
from .rows import Answered, Level, Run, Seat, Ticket, badges_of

T = TypeVar("T")
_BADGES, _CAUSES = frozenset(BADGES), frozenset(Cause)
_STANDING = "class = ? AND NOT removed"
_EACH_LESSON = "(SELECT DISTINCT owner, lesson FROM runs WHERE class = ?) AS each"
_RUN = "id, owner, sitting, runs.at, lesson, part, closed, earlier"
# After a wrong badge, it may turn out that one child began a ticket and another went on with it.
# Its answers count for whoever gave them, but its score and its work are nobody's.
_ONE_CHILDS = (
    "NOT EXISTS (SELECT 1 FROM json_each(runs.earlier) CROSS JOIN runs AS begun "
    "ON begun.id = value WHERE begun.owner != runs.owner)"
)


class Damage(Exception):
    """A check has found something in the file that Triominos never writes."""


class Work(NamedTuple):
    """`answered` is how many answers its run has."""

    run: Run
    text: str
    answered: int


class RunSummary(NamedTuple):
    """It is `shared` if it goes on from a ticket that another child began."""

    run: Run
    answered: int
    right: int
    result: Result | None
    shared: bool


def classes(db: Connection) -> list[str]:
    """The class that was taught last comes first."""
    found = db.execute("SELECT name FROM classes ORDER BY taught DESC, name")
    return [valid(name, str) for (name,) in found]


def class_called(db: Connection, typed: str) -> str:
    """Gives the record's own spelling, so that "2b" is not a new class beside "2B"."""
    return next((each for each in classes(db) if each.casefold() == typed.casefold()), typed)


def children(db: Connection, name: str) -> dict[str, str]:
    """The class list: each badge with its first name, which may be empty."""
    rows = db.execute("SELECT badge, name FROM children WHERE class = ?", [name])
    found = {valid(badge, str, _BADGES): valid(first_name, str) for badge, first_name in rows}
    return {badge: found[badge] for badge in BADGES if badge in found}


def answers(db: Connection, name: str, since: str = "") -> list[Answered]:
    rows = db.execute(
        "SELECT id, owner, answers.at, lesson, part, number, question, said, correct, causes, took "
        f"FROM runs JOIN answers ON run = id WHERE {_STANDING} AND runs.at >= ? "
        "ORDER BY answers.at, runs.at, id, turn",
        [name, since],
    )
    return [
        Answered(run, badge, valid(at, str), valid(lesson, str), valid(part, str), answer_in(rest))
        for run, owner, at, lesson, part, *rest in rows
        for badge in _badges(owner)
    ]


def tickets(db: Connection, name: str, since: str = "") -> list[Ticket]:
    """The oldest comes first."""
    return _tickets(db, f"{_STANDING} AND runs.at >= ?", [name, since])


def tickets_of(db: Connection, name: str, badge: str) -> list[Ticket]:
    return _tickets(db, f"{_STANDING} AND owner = ?", [name, badge])


def latest_tickets(db: Connection, name: str) -> list[Ticket]:
    """Each child's latest ticket for each lesson. Years of earlier ones are not read."""
    latest = (
        f"SELECT id FROM runs CROSS JOIN tickets ON run = id WHERE {_STANDING} "
        f"AND owner = each.owner AND lesson = each.lesson AND {_ONE_CHILDS} "
        "ORDER BY runs.at DESC, tickets.at DESC"
    )
    return _tickets(db, f"id IN (SELECT ({latest}) FROM {_EACH_LESSON})", [name, name])


def _tickets(db: Connection, condition: str, values: list[str]) -> list[Ticket]:
    rows = db.execute(
        "SELECT id, owner, tickets.at, lesson, numbers, asked, correct, cause, start "
        f"FROM runs JOIN tickets ON run = id WHERE {condition} AND {_ONE_CHILDS} "
        "ORDER BY tickets.at, runs.at",
        values,
    )
    return [
        Ticket(run, badge, valid(at, str), result_in(rest))
        for run, owner, at, *rest in rows
        for badge in _badges(owner)
    ]


def last_tickets(db: Connection, name: str, before: str) -> list[Ticket]:
    """The tickets of the last day that has any, `before` this day."""
    last = db.execute(
        f"SELECT runs.at FROM runs JOIN tickets ON run = id WHERE {_STANDING} AND runs.at < ? "
        "ORDER BY runs.at DESC LIMIT 1",
        [name, before],
    ).fetchone()
    if not last:
        return []
    return [each for each in tickets(db, name, valid(last[0], str)[:10]) if each.at < before]


def lessons_worked_on(db: Connection, name: str) -> dict[str, set[str]]:
    """For each badge, the lessons and activities in which it has given an answer."""
    found: dict[str, set[str]] = {}
    for owner, lesson in db.execute(
        # One answer is enough for each, so the years of answers are not all read.
        f"SELECT * FROM {_EACH_LESSON} "
        f"WHERE EXISTS (SELECT 1 FROM runs CROSS JOIN answers ON run = id WHERE {_STANDING} "
        "AND owner = each.owner AND lesson = each.lesson)",
        [name, name],
    ):
        for badge in _badges(owner):
            found.setdefault(badge, set()).add(valid(lesson, str))
    return found


def taught(db: Connection, name: str, since: str) -> dict[str, set[str]]:
    """What the class did on each date, oldest first. The work of a small group is left out."""
    counts: dict[str, dict[str, int]] = {}
    for date, lesson, owners in db.execute(
        "SELECT substr(at, 1, 10), lesson, count(DISTINCT owner) FROM runs "
        f"WHERE {_STANDING} AND at >= ? GROUP BY 1, 2 ORDER BY 1",
        [name, since],
    ):
        counts.setdefault(valid(date, str), {})[valid(lesson, str)] = owners
    return {
        date: {lesson for lesson, owners in own.items() if 2 * owners >= max(own.values())}
        for date, own in counts.items()
    }


def visits(db: Connection, name: str, since: str) -> set[int]:
    asked = "SELECT id FROM runs JOIN visits ON run = id WHERE class = ? AND at >= ?"
    return {run for (run,) in db.execute(asked, [name, since])}


def levels(db: Connection, name: str) -> dict[str, Level]:
    asked = "SELECT owner, numbers, at FROM levels WHERE class = ? ORDER BY touched"
    return {
        valid(badge, str, _BADGES): Level(valid(numbers, str, NUMBERS), valid(at, str))
        for badge, numbers, at in db.execute(asked, [name])
    }


def seats(db: Connection, name: str, since: str) -> dict[str, Seat]:
    """By tablet, in the order that the children sat down."""
    rows = db.execute(
        "SELECT tablet, owner, sitting, at, turn, displaced FROM seats WHERE class = ? AND at >= ? "
        "ORDER BY at, NOT displaced",
        [name, since],
    )
    return {
        tablet: Seat(owner_in(owner), valid(sitting, int), valid(at, str), turn, bool(displaced))
        for tablet, owner, sitting, at, turn, displaced in rows
    }


def work(db: Connection, name: str, owner: str, place: str) -> Work | None:
    """Where this owner left off at this `place`, such as "lesson-3/try-it"."""
    found = db.execute(
        f"SELECT state, {_RUN} FROM work CROSS JOIN runs ON run = id "
        f"WHERE {_STANDING} AND NOT closed AND owner = ? AND place = ? AND {_ONE_CHILDS} "
        # Work that came from a tablet's own storage is older than any that was done in the record.
        "ORDER BY from_tablet, touched DESC LIMIT 1",
        [name, owner, place],
    ).fetchone()
    if not found:
        return None
    run = _run(found[1:])
    [answered] = db.execute("SELECT count(*) FROM answers WHERE run = ?", [run.id]).fetchone()
    try:
        text = zlib.decompress(valid(found[0], bytes)).decode()
    except zlib.error as error:
        raise Damage("a child's work cannot be unpacked") from error
    return Work(run, text, answered)


def left_off(db: Connection, name: str) -> dict[tuple[str, str], tuple[str, int]]:
    """By owner and lesson: the part that was touched last, and when, in milliseconds."""
    rows = db.execute(
        "SELECT owner, lesson, part, touched FROM work CROSS JOIN runs ON run = id "
        f"WHERE {_STANDING} ORDER BY from_tablet DESC, touched",
        [name],
    )
    return {(owner, lesson): (part, valid(at, int)) for owner, lesson, part, at in rows}


def last_touched(db: Connection) -> int:
    asked = (
        "SELECT max(touched) FROM work WHERE NOT from_tablet UNION SELECT max(touched) FROM levels"
    )
    return max(valid(touched or 0, int) for (touched,) in db.execute(asked))


def runs_of(db: Connection, name: str, badge: str, most: int) -> list[RunSummary]:
    """A child's newest runs, their pairs' too, with the newest first."""
    rows = db.execute(
        f"SELECT {_RUN} FROM runs WHERE {_STANDING} AND instr('+' || owner || '+', ?) "
        "ORDER BY at DESC LIMIT ?",
        [name, f"+{badge}+", most],
    )
    return [_summary(db, _run(row)) for row in rows.fetchall()]


def run(db: Connection, name: str, run_id: int) -> RunSummary | None:
    asked = f"SELECT {_RUN} FROM runs WHERE {_STANDING} AND id = ?"
    found = db.execute(asked, [name, run_id]).fetchone()
    return _summary(db, _run(found)) if found else None


def _summary(db: Connection, run: Run) -> RunSummary:
    counting = "SELECT count(*), total(correct) FROM answers WHERE run = ?"
    answered, right = db.execute(counting, [run.id]).fetchone()
    asked = "SELECT numbers, asked, correct, cause, start FROM tickets WHERE run = ?"
    ticket = db.execute(asked, [run.id]).fetchone()
    [shared] = db.execute(f"SELECT NOT {_ONE_CHILDS} FROM runs WHERE id = ?", [run.id]).fetchone()
    result = result_in([run.lesson, *ticket]) if ticket and not shared else None
    return RunSummary(run, answered, int(right), result, bool(shared))


def _run(row: Sequence[object]) -> Run:
    run_id, owner, sitting, at, lesson, part, closed, earlier = row
    at, lesson, part = valid(at, str), valid(lesson, str), valid(part, str)
    ids = tuple(map(int, re.findall(r"\d+", valid(earlier, str))))
    run_id, sitting = valid(run_id, int), valid(sitting, int)
    return Run(run_id, owner_in(owner), sitting, at, lesson, part, bool(closed), ids)


def answer_in(row: Sequence[object]) -> FirstAnswer:
    number, question, said, right, causes, took = row
    slips = tuple(Cause(valid(each, str, _CAUSES)) for each in valid(causes, str).split())
    return FirstAnswer(
        valid(number, int),
        valid(question, str),
        valid(said, str),
        bool(right),
        slips,
        valid(took, int),
    )


def result_in(row: Sequence[object]) -> Result:
    lesson, numbers, asked, right, cause, start = row
    asked = valid(asked, int, range(1, 99))
    return Result(
        valid(lesson, str),
        valid(numbers, str, NUMBERS),
        asked,
        valid(right, int, range(asked + 1)),
        Cause(valid(cause, str, _CAUSES)) if cause else None,
        valid(start, int),
    )


def owner_in(owner: object) -> str:
    return "+".join(_badges(owner))


def _badges(owner: object) -> list[str]:
    return [valid(badge, str, _BADGES) for badge in badges_of(valid(owner, str))]


def valid(value: object, kind: type[T], among: Container[T] | None = None) -> T:
    if not isinstance(value, kind) or (among is not None and value not in among):
        raise Damage(f"it holds {str(value)[:20]!r}")
    return value
