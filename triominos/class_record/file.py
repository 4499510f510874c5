"""The record's SQLite file. It is open only during a call, so it can be copied or deleted."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ..badges import BADGES
from ..printable import printable
from ..tutor.reports import FirstAnswer
from ..tutor.results import NUMBERS, Result
from ..tutor.slips import Cause
from .rows import Answered, Row, Ticket

VERSION = 1
_OURS = int.from_bytes(b"TRIO")
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS answers (
    key INTEGER PRIMARY KEY, class TEXT, badge TEXT, at TEXT, lesson TEXT, part TEXT,
    number INTEGER, question TEXT, said TEXT, correct INTEGER, causes TEXT);
CREATE TABLE IF NOT EXISTS tickets (
    key INTEGER PRIMARY KEY, class TEXT, badge TEXT, at TEXT, lesson TEXT,
    numbers TEXT, asked INTEGER, correct INTEGER, cause TEXT, start INTEGER);
CREATE INDEX IF NOT EXISTS answers_by_day ON answers (class, at, number);
CREATE INDEX IF NOT EXISTS tickets_by_day ON tickets (class, at);
PRAGMA application_id = {_OURS};
PRAGMA user_version = {VERSION};
COMMIT;
"""
_SECONDS_FOR_ANOTHER_WRITER = 2


class RecordTrouble(Exception):
    """Its message is for the teacher. The file is as it was."""


class RecordFile:
    def __init__(self, path: Path) -> None:
        self.path, self._checked = path, False

    def add(self, name: str, rows: Iterable[Row]) -> list[Row]:
        """Those that were new. Either all are kept, or none."""
        with self._opened(writing=True) as opened:
            return [row for row in rows if opened.execute(*_insert(name, row)).rowcount]

    def give_to(self, badge: str, keys: Iterable[int]) -> None:
        with self._opened(writing=True) as opened:
            changes = [(badge, key) for key in keys]
            for table in ("answers", "tickets"):
                opened.executemany(f"UPDATE {table} SET badge = ? WHERE key = ?", changes)

    def classes(self) -> list[str]:
        """The one that was taught last comes first."""
        with self._opened() as opened:
            # One step along the index for each class, where DISTINCT would read every answer.
            latest = dict[str, str]()
            for table in ("answers", "tickets"):
                after, name = f"SELECT min(class) FROM {table} WHERE class > ?", ""
                while name := opened.execute(after, [name]).fetchone()[0]:
                    [at] = opened.execute(f"SELECT max(at) FROM {table} WHERE class = ?", [name])
                    latest[name] = max(at[0], latest.get(name, ""))
            return sorted(latest, key=latest.__getitem__, reverse=True)

    def class_called(self, typed: str) -> str:
        """So that "2b" is not a new class beside "2B"."""
        return next((each for each in self.classes() if each.casefold() == typed.casefold()), typed)

    def answers(self, name: str, since: str = "") -> list[Answered]:
        with self._opened() as opened:
            asked = "SELECT * FROM answers WHERE class = ? AND at >= ? ORDER BY at, number"
            return [_answered(*row) for row in opened.execute(asked, [name, since])]

    def tickets(self, name: str, since: str = "") -> list[Ticket]:
        with self._opened() as opened:
            asked = "SELECT * FROM tickets WHERE class = ? AND at >= ? ORDER BY at"
            return [_ticket(*row) for row in opened.execute(asked, [name, since])]

    def check(self) -> None:
        """Reads all of it. Writing to a damaged file could spoil what a repair would save."""
        with self._opened() as opened:
            if opened.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise ValueError("its pages do not agree")
        self._checked = True

    def delete(self) -> None:
        try:
            for each in (self.path, self.path.with_name(f"{self.path.name}-journal")):
                each.unlink(missing_ok=True)
        except OSError as error:
            raise self._trouble(f"cannot be deleted: {error.strerror}.") from error

    @contextmanager
    def _opened(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        if writing and not self._checked:
            self.check()
        try:
            if writing and not self.path.exists():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self.path.touch(0o600)
            place = self.path if writing or self._has_content() else ":memory:"
            with closing(sqlite3.connect(place, _SECONDS_FOR_ANOTHER_WRITER)) as opened, opened:
                self._prepare(opened)
                yield opened
        except (OSError, sqlite3.Error, ValueError, TypeError, AttributeError) as error:
            raise self._trouble(_why(error)) from error

    def _has_content(self) -> bool:
        return self.path.exists() and self.path.stat().st_size > 0

    def _prepare(self, opened: sqlite3.Connection) -> None:
        names = "application_id", "user_version", "page_count"
        whose, version, pages = (opened.execute(f"PRAGMA {name}").fetchone()[0] for name in names)
        if not pages:
            opened.executescript(_SCHEMA)
        elif whose != _OURS:
            raise self._trouble("is some other program's file. Move it away, to start a record.")
        elif version != VERSION:
            raise self._trouble("is from a newer Triominos. Update this one, to use it.")

    def _trouble(self, why: str) -> RecordTrouble:
        return RecordTrouble(printable(f"The class record, {self.path}, {why}"))


def _why(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "is held by another program. Close that."
    disk = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
    if isinstance(error, OSError) or code in (*disk, sqlite3.SQLITE_CANTOPEN):
        return f"cannot be written: the disk may be full, or read-only ({error})."
    return f"is damaged ({error}), and is left as it is. Move it away, to start a new one."


def _insert(name: str, row: Row) -> tuple[str, tuple[object, ...]]:
    values: tuple[object, ...]
    if isinstance(row, Ticket):
        table, values = "tickets", (row.key, name, row.badge, row.at, *row.result)
    else:
        causes = " ".join(row.answer.causes)
        table, values = "answers", (row.key, name, *row[1:5], *row.answer[:4], causes)
    return f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(values))})", values


def _answered(key: int, _name: str, badge: str, *rest: Any) -> Answered:  # noqa: ANN401
    at, lesson, part, number, question, said, right, causes = rest
    answer = FirstAnswer(number, question, said, bool(right), (*map(Cause, causes.split()),))
    return Answered(key, _known(badge, BADGES), at[:19], lesson[:], part, answer)


def _ticket(key: int, _name: str, badge: str, *rest: Any) -> Ticket:  # noqa: ANN401
    at, lesson, numbers, asked, right, cause, start = rest
    score = _known(asked, range(1, 99)), _known(right, range(asked + 1))
    result = Result(lesson[:], _known(numbers, NUMBERS), *score, cause and Cause(cause), int(start))
    return Ticket(key, _known(badge, BADGES), at[:19], result)


def _known(value: Any, among: Iterable[object]) -> Any:  # noqa: ANN401
    if value not in among:
        raise ValueError(f"it holds {str(value)[:20]!r}")
    return value
