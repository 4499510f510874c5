"""A downloaded class: its badges, answers, tickets, work and levels, and never a first name.

docs/formats.md describes the file. Ids are text there, since a browser's numbers cannot hold them.
"""

import json
import zlib
from datetime import datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from triominos.formats.badges import BADGES
from triominos.formats.kept_work import LONGEST
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import NUMBERS, Result
from . import class_list, given, reading, writing
from .file import Refused
from .given import Given
from .reading import Damage, valid
from .rows import Run, today

FORMAT, VERSION = "triominos-class", 1
MOST_BYTES = 100 * 10**6
_NOT_A_CLASS = "That file is not a downloaded class. Choose one whose name ends in “class.json”."
_RUN = "id, owner, sitting, at, lesson, part, closed, removed, fixed, earlier"
_GIVEN = "badge, day, made, address, part, again, touched"
_LEVEL = "id, owner, sitting, at, numbers, touched, fixed"


class Copy:
    """Follows what a page holds of a class, so that it need be sent only what has changed."""

    def __init__(self) -> None:
        self._head: dict[str, Any] = {}
        self._runs: dict[int, list[int | None]] = {}

    def news(self, db: Connection, name: str) -> dict[str, Any] | None:
        """Gives a file with only the runs that have changed. `afresh` says that it has them all."""
        levels = db.execute(f"SELECT {_LEVEL} FROM levels WHERE class = ?", [name])
        head = {"format": FORMAT, "version": VERSION, "class": name}
        head["badges"] = list(reading.children(db, name))
        head["levels"] = [_named(_LEVEL, row) for row in levels]
        head["given"] = db.execute(f"SELECT {_GIVEN} FROM given WHERE class = ?", [name]).fetchall()
        found = db.execute(
            "SELECT id, fixed, touched, (SELECT max(turn) FROM answers WHERE answers.run = id) "
            "FROM runs LEFT JOIN work ON work.run = id WHERE class = ?",
            [name],
        )
        runs = {run: signs for run, *signs in found}
        afresh = name != self._head.get("class") or not self._runs.keys() <= runs.keys()
        changed = [run for run in runs if afresh or runs[run] != self._runs.get(run)]
        if not (afresh or changed or head != self._head):
            return None
        self._head, self._runs = head, runs
        return {"afresh": afresh, "file": head | {"runs": [_written(db, run) for run in changed]}}


def _named(columns: str, row: tuple[object, ...]) -> dict[str, Any]:
    named = dict(zip(columns.split(", "), row, strict=True))
    return named | {column: str(named[column]) for column in ("id", "sitting")}


def _written(db: Connection, run: int) -> dict[str, Any]:
    def rows(table: str, columns: str) -> list[Any]:
        return db.execute(f"SELECT {columns} FROM {table} WHERE run = ?", [run]).fetchall()

    written = _named(_RUN, db.execute(f"SELECT {_RUN} FROM runs WHERE id = ?", [run]).fetchone())
    written["earlier"] = [str(each) for each in json.loads(written["earlier"])]
    written["answers"] = rows("answers", "turn, at, number, question, said, correct, causes, took")
    for ticket in rows("tickets", "at, numbers, asked, correct, cause, start"):
        written["ticket"] = ticket
    for *about, state in rows("work", "place, touched, from_tablet, state"):
        written["work"] = [*about, zlib.decompress(state).decode()]
    return written


class CopiedRun(NamedTuple):
    """`work` is its place, when it was touched, whether it came from a tablet, and its text."""

    run: Run
    removed: bool
    fixed: int
    answers: list[tuple[int, str, FirstAnswer]]
    ticket: tuple[str, Result] | None
    work: tuple[str, int, bool, str] | None


class ClassCopy(NamedTuple):
    name: str
    badges: list[str]
    runs: list[CopiedRun]
    levels: list[dict[str, Any]]
    given: list[tuple[str, Given, str, str]]


def read(data: bytes) -> ClassCopy:
    """Checks all of a file before any of it is used. Raises Refused."""
    if len(data) > MOST_BYTES:
        raise Refused(f"That file is over {MOST_BYTES // 10**6} MB, which no class is.")
    try:
        file = json.loads(data)
    except (ValueError, RecursionError):
        if FORMAT.encode() in data[:200]:
            raise Refused("That class is cut short or damaged. Download it again.") from None
        raise Refused(_NOT_A_CLASS) from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise Refused(_NOT_A_CLASS)
    if type(file.get("version")) is not int:
        raise Refused("That class is damaged (its version is no number), so it was not opened.")
    if file["version"] != VERSION:
        raise Refused("That class is from a newer Triominos. Update this one, to open it.")
    try:
        name = class_list.tidy_class_name(_text(file["class"]))
        badges = [valid(badge, str, BADGES) for badge in valid(file["badges"], list)]
        runs, levels = valid(file["runs"], list), valid(file["levels"], list)
        own_work = [*map(_given_in, valid(file["given"], list))]
        return ClassCopy(name, badges, [*map(_run_in, runs)], [*map(_level_in, levels)], own_work)
    except (Damage, LookupError, TypeError, ValueError) as error:
        raise Refused(f"That class is damaged ({error}), so none of it was opened.") from None


def _run_in(run: dict[str, Any]) -> CopiedRun:
    at, lesson, part = _time(run["at"]), _text(run["lesson"]), _text(run["part"])
    owner, sitting = reading.owner_in(run["owner"]), _id(run["sitting"])
    closed, earlier = bool(run["closed"]), tuple(map(_id, valid(run["earlier"], list)))
    own = Run(_id(run["id"]), owner, sitting, at, lesson, part, closed, earlier)
    answers = []
    for turn, at, number, question, said, right, causes, took in run["answers"]:
        marks = right, causes, _number(took)
        answer = reading.answer_in([_number(number), _text(question), _text(said), *marks])
        answers.append((_number(turn), _time(at), answer))
    ticket = work = None
    if "ticket" in run:
        at, *result, start = run["ticket"]
        ticket = _time(at), reading.result_in([lesson, *result, valid(start, int, range(100))])
    if "work" in run:
        place, touched, from_tablet, text = run["work"]
        work = _text(place), _number(touched), bool(from_tablet), _text(text, LONGEST)
    return CopiedRun(own, bool(run["removed"]), _number(run["fixed"]), answers, ticket, work)


def _level_in(level: dict[str, Any]) -> dict[str, Any]:
    return {
        "id": _id(level["id"]),
        "owner": valid(level["owner"], str, BADGES),
        "sitting": _id(level["sitting"]),
        "at": _time(level["at"]),
        "numbers": valid(level["numbers"], str, NUMBERS),
        "touched": _number(level["touched"]),
        "fixed": _number(level["fixed"]),
    }


def _given_in(row: list[object]) -> tuple[str, Given, str, str]:
    badge, day, made, address, part, again, touched = row
    work = Given(_text(address), _text(part), _text(again), _number(touched))
    return valid(badge, str, BADGES), work, _time(day)[:10] if day else "", _time(made)[:10]


def _number(value: object) -> int:
    return valid(value, int, range(2**53))


def _id(value: object) -> int:
    return valid(int(valid(value, str)), int, range(2**63))


def _text(value: object, longest: int = 200) -> str:
    # JSON can spell half of a character, which cannot be encoded, or stored.
    if len(valid(value, str).encode()) > 4 * longest:
        raise Damage("it holds a text that is too long")
    return str(value)


def _time(value: object) -> str:
    return datetime.fromisoformat(valid(value, str)).isoformat(timespec="seconds")


def merge(db: Connection, name: str, copy: ClassCopy) -> str:
    """Each answer counts once, and nothing newer is replaced. Says what was added, in words."""
    before = _counts(db, name)
    _merge_badges(db, name, copy.badges)
    for each in copy.runs:
        writing.add_run(db, name, each.run)
        [whose] = db.execute("SELECT class FROM runs WHERE id = ?", [each.run.id]).fetchone()
        if whose != name:
            raise Refused(f"That file's answers are in the record already, under “{whose}”.")
        _merge_run(db, each)
    for level in copy.levels:
        db.execute(
            "INSERT INTO levels VALUES (:id, :class, :owner, :sitting, :at, :numbers, :touched, "
            ":fixed) ON CONFLICT DO UPDATE SET owner = :owner, fixed = :fixed WHERE fixed < :fixed",
            level | {"class": name},
        )
    for badge, work, day, made in copy.given:
        given.give(db, name, badge, work, day, made)
    given.begin_the_day(db, name, today())
    answers, tickets = (now - then for now, then in zip(_counts(db, name), before, strict=True))
    if not (answers or tickets):
        return "All of its answers were here already."
    return f"New answers: {answers}. New tickets: {tickets}."


def _merge_badges(db: Connection, name: str, badges: list[str]) -> None:
    children = reading.children(db, name)
    # A class that has only just been dealt its badges takes the file's list in their place.
    if badges and not (any(children.values()) or class_list.used_badges(db, name)):
        db.execute("DELETE FROM children WHERE class = ?", [name])
    for badge in badges:
        writing.add_child(db, name, badge)


def _merge_run(db: Connection, copied: CopiedRun) -> None:
    run = copied.run
    db.execute(
        "UPDATE runs SET owner = ?, sitting = ?, closed = ?, removed = ?, fixed = ? "
        "WHERE id = ? AND fixed < ?",
        [run.owner, run.sitting, run.closed, copied.removed, copied.fixed, run.id, copied.fixed],
    )
    for turn, at, answer in copied.answers:
        writing.add_answer(db, run.id, turn, at, answer)
    if copied.ticket:
        writing.add_ticket(db, run.id, *copied.ticket)
    if copied.work:
        place, touched, from_tablet, text = copied.work
        asked = "SELECT 1 FROM work WHERE run = ? AND touched >= ?"
        if not db.execute(asked, [run.id, touched]).fetchone():
            writing.keep_work(db, run.id, place, touched, text, from_tablet)


def _counts(db: Connection, name: str) -> list[int]:
    asked = "SELECT count(*) FROM runs JOIN {} ON run = id WHERE class = ?"
    return [db.execute(asked.format(each), [name]).fetchone()[0] for each in ("answers", "tickets")]
