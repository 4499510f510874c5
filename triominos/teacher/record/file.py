"""The record's SQLite file. It is open only during a call, so it can be copied or deleted."""

import sqlite3
from collections.abc import Container, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from traitlets.log import get_logger

from triominos.formats.badges import BADGES
from triominos.languages.printable import printable
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import NUMBERS, Result
from triominos.tutor.slips import Cause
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
_COLUMNS = {
    "answers": "key class badge at lesson part number question said correct causes",
    "tickets": "key class badge at lesson numbers asked correct cause start",
}
_SECONDS_FOR_ANOTHER_WRITER = 2
_CAUSES = frozenset(Cause)

T = TypeVar("T")


class RecordTrouble(Exception):
    """Its message is for the teacher. The file is as it was."""


class _Damage(Exception):
    """A check has found something in the file that Triominos never writes."""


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
                    latest[_valid(name, str)] = max(_valid(at[0], str), latest.get(name, ""))
            return sorted(latest, key=latest.__getitem__, reverse=True)

    def class_called(self, typed: str) -> str:
        """So that "2b" is not a new class beside "2B"."""
        return next((each for each in self.classes() if each.casefold() == typed.casefold()), typed)

    def answers(self, name: str, since: str = "") -> list[Answered]:
        with self._opened() as opened:
            asked = "SELECT * FROM answers WHERE class = ? AND at >= ? ORDER BY at, number"
            return [_answered(row) for row in opened.execute(asked, [name, since])]

    def tickets(self, name: str, since: str = "") -> list[Ticket]:
        with self._opened() as opened:
            asked = "SELECT * FROM tickets WHERE class = ? AND at >= ? ORDER BY at"
            return [_ticket(row) for row in opened.execute(asked, [name, since])]

    def check(self) -> None:
        """Reads all of it. Writing to a damaged file could spoil what a repair would save."""
        with self._opened() as opened:
            if opened.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise _Damage("its pages do not agree")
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
            opened = sqlite3.connect(place, timeout=_SECONDS_FOR_ANOTHER_WRITER)
            with closing(opened), opened:
                # By default, text that is not UTF-8 raises the same error as a mistake in our SQL.
                opened.text_factory = bytes.decode
                self._prepare(opened)
                yield opened
        except RecordTrouble:
            raise
        except Exception as error:
            # Even a fault of ours becomes a RecordTrouble, so that the lesson goes on.
            why = _trouble_with_the_file(error)
            if why is None:
                get_logger().exception("triominos: the class record could not be used")
                why = (
                    f"could not be used because of a fault in Triominos ({error!r}). "
                    "Leave the file where it is. The terminal has the details, for a bug report."
                )
            raise self._trouble(why) from error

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
        for table, columns in _COLUMNS.items():
            found = opened.execute("SELECT name FROM pragma_table_info(?)", [table])
            if [name for (name,) in found] != columns.split():
                raise _Damage(f"its table of {table} is changed or missing")

    def _trouble(self, why: str) -> RecordTrouble:
        return RecordTrouble(printable(f"The class record, {self.path}, {why}"))


def _trouble_with_the_file(error: Exception) -> str | None:
    """Only an error that is known to come from the file or its disk is blamed on them."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "is held by another program. Close that."
    disk = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM)
    if isinstance(error, OSError) or code in (*disk, sqlite3.SQLITE_CANTOPEN):
        return f"cannot be written: the disk may be full, or read-only ({error})."
    corrupt = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    # SQLite has no code of its own for this damage to a file's header.
    bad_header = str(error) == "unsupported file format"
    if corrupt or bad_header or isinstance(error, _Damage | UnicodeDecodeError):
        return f"is damaged ({error}), and is left as it is. Move it away, to start a new one."
    return None


def _insert(name: str, row: Row) -> tuple[str, tuple[object, ...]]:
    values: tuple[object, ...]
    if isinstance(row, Ticket):
        table, values = "tickets", (row.key, name, row.badge, row.at, *row.result)
    else:
        causes = " ".join(row.answer.causes)
        table, values = "answers", (row.key, name, *row[1:5], *row.answer[:4], causes)
    return f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(values))})", values


def _answered(row: tuple[object, ...]) -> Answered:
    key, _name, badge, at, lesson, part, number, question, said, right, causes = row
    slips = _valid(causes, str).split()
    answer = FirstAnswer(
        _valid(number, int),
        _valid(question, str),
        _valid(said, str),
        bool(right),
        tuple(Cause(_valid(each, str, _CAUSES)) for each in slips),
    )
    return Answered(
        _valid(key, int),
        _valid(badge, str, BADGES),
        _valid(at, str)[:19],
        _valid(lesson, str),
        _valid(part, str),
        answer,
    )


def _ticket(row: tuple[object, ...]) -> Ticket:
    key, _name, badge, at, lesson, numbers, asked, right, cause, start = row
    asked = _valid(asked, int, range(1, 99))
    result = Result(
        _valid(lesson, str),
        _valid(numbers, str, NUMBERS),
        asked,
        _valid(right, int, range(asked + 1)),
        Cause(_valid(cause, str, _CAUSES)) if cause else None,
        _valid(start, int),
    )
    return Ticket(_valid(key, int), _valid(badge, str, BADGES), _valid(at, str)[:19], result)


def _valid(value: object, kind: type[T], among: Container[T] | None = None) -> T:
    """SQLite lets any column hold a value of any type."""
    if not isinstance(value, kind) or (among is not None and value not in among):
        raise _Damage(f"it holds {str(value)[:20]!r}")
    return value
