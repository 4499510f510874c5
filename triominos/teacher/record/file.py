"""The record's SQLite file: opening it, and saying plainly why it cannot be used."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import quote

from traitlets.log import get_logger

from triominos.languages.printable import printable
from . import version_1
from .reading import Damage

VERSION = 2
_OURS = int.from_bytes(b"TRIO")
_SCHEMA = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
_SECONDS_FOR_ANOTHER_WRITER = 2
# A child's tap waits no longer than this for a file that a class holds open.
_TAP_WAITS_MS = 250


class RecordTrouble(Exception):
    """Its message is for the teacher, and the file is as it was. It `may_pass`, as a lock does."""

    def __init__(self, message: str, may_pass: bool = False) -> None:
        super().__init__(message)
        self.may_pass = may_pass


class Refused(RecordTrouble):
    """What the teacher asked for cannot be done, and the message says why."""


class RecordFile:
    """The file is open only during a call, unless a class holds it open.

    With no `path`, the record is in memory alone. A `read_only` one is never written, not even to
    bring it up to this version.
    """

    def __init__(self, path: Path | None, read_only: bool = False) -> None:
        self.path, self._read_only = path, read_only
        self._checked = path is None
        self._in_turn = threading.RLock()
        self._held: sqlite3.Connection | None = None
        self._held_file = 0
        if path is None:
            self._held = self._connect(writing=True)

    @contextmanager
    def opened(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction: either all of it is kept, or none. Raises RecordTrouble."""
        with self._in_turn, self._explaining():
            db = self._held or self._connect(writing)
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                    yield db
            finally:
                if db is not self._held:
                    db.close()

    def hold_open(self) -> None:
        """Makes writing quick enough for each tap to wait for it. Raises RecordTrouble.

        What is in SQLite's write-ahead log outlasts a kill. `sync` makes it outlast a power cut.
        """
        with self._in_turn, self._explaining():
            if self._held or not self.path:
                return
            db = self._connect(writing=True)
            try:
                # A disk that cannot have such a log keeps the slow way, which is as safe.
                if db.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",):
                    db.execute("PRAGMA synchronous = NORMAL")
                    db.execute("PRAGMA wal_autocheckpoint = 0")
                db.execute(f"PRAGMA busy_timeout = {_TAP_WAITS_MS}")
                self._held_file = self.path.stat().st_ino
            except BaseException:
                db.close()
                raise
            self._held = db

    def sync(self) -> None:
        """Copies the log into the file itself, on a connection that holds up no tap."""
        if self.path and self._held:
            with suppress(sqlite3.Error), closing(_connection(self.path)) as db:
                db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def let_go(self) -> None:
        """Leaves the record as one file again, unless another program still has it open."""
        with self._in_turn:
            if self.path and self._held:
                if not self.was_deleted():
                    with suppress(sqlite3.Error):
                        self._held.execute("PRAGMA journal_mode = DELETE")
                self._held.close()
                self._held = None

    def exists(self) -> bool:
        return self.path is not None and self.path.exists()

    def was_deleted(self) -> bool:
        """Whether the file that is held open has been taken away meanwhile."""
        if not (self.path and self._held):
            return False
        try:
            return self.path.stat().st_ino != self._held_file
        except OSError as error:
            return isinstance(error, FileNotFoundError)

    def delete(self) -> None:
        self.let_go()
        if not self.path:
            return
        try:
            for ending in ("", "-journal", "-wal", "-shm"):
                self.path.with_name(self.path.name + ending).unlink(missing_ok=True)
        except OSError as error:
            advice = "If a class is running, end it first."
            raise self._trouble(f"cannot be deleted: {error.strerror}. {advice}") from error

    def _connect(self, writing: bool) -> sqlite3.Connection:
        path = self.path
        if path and writing and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)
        # Reading must make no file, so a record that is not there is read as an empty one.
        if path and not writing and not (path.exists() and path.stat().st_size):
            path = None
        db = _connection(path)
        try:
            version = self._version(db)
            if version < VERSION and path and not writing and not self._may_write(path):
                db = _copy_in_memory(db)
            if (writing or version < VERSION) and not self._checked:
                # Writing to a damaged file could spoil what a repair would save.
                if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                    raise Damage("its pages do not agree")
                self._checked = path is not None
            if version < VERSION:
                self._bring_up_to_date(db)
            _check_columns(db, _columns_of_this_version())
        except BaseException:
            db.close()
            raise
        return db

    def _may_write(self, path: Path) -> bool:
        return not self._read_only and all(os.access(each, os.W_OK) for each in (path, path.parent))

    def _version(self, db: sqlite3.Connection) -> int:
        """It is 0 for a file with nothing in it yet."""
        [whose] = db.execute("PRAGMA application_id").fetchone()
        [version] = db.execute("PRAGMA user_version").fetchone()
        if not (whose or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            return 0
        if whose != _OURS:
            raise self._trouble("is some other program's file. Move it away, to start a record.")
        if version > VERSION:
            raise self._trouble("is from a newer Triominos. Update this one, to use it.")
        if version < 1:
            raise Damage("it has no version")
        return int(version)

    def _bring_up_to_date(self, db: sqlite3.Connection) -> None:
        with db:
            db.execute("BEGIN IMMEDIATE")
            # Another program may have done it while this one waited.
            version = self._version(db)
            if version == 1:
                _check_columns(db, version_1.COLUMNS)
                rows = version_1.take_out(db)
                _make_tables(db)
                version_1.put_in(db, rows)
            elif version == 0:
                _make_tables(db)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Only an error that is known to come from the file or its disk is blamed on them."""
        try:
            yield
        except RecordTrouble:
            raise
        except Exception as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise self._trouble("is held by another program. Close that.", True) from error
            if isinstance(error, OSError) or code in _FROM_THE_DISK:
                why = f"cannot be written: the disk may be full, or read-only ({error})."
                raise self._trouble(why, may_pass=True) from error
            if _is_damage(error, code):
                why = f"is damaged ({error}), and is left as it is. Move it away, to start anew."
                raise self._trouble(why) from error
            # Even a fault of ours becomes a RecordTrouble, so that the lesson goes on.
            get_logger().exception("triominos: the class record could not be used")
            raise self._trouble(
                f"could not be used because of a fault in Triominos ({error!r}). "
                "Leave the file where it is. The terminal has the details, for a bug report."
            ) from error

    def _trouble(self, why: str, may_pass: bool = False) -> RecordTrouble:
        where = f", {self.path}," if self.path else ""
        return RecordTrouble(printable(f"The class record{where} {why}"), may_pass)


_FROM_THE_DISK = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_CANTOPEN,
)


def _is_damage(error: Exception, code: int) -> bool:
    # SQLite has no code of its own for this damage to a file's header.
    if str(error) == "unsupported file format":
        return True
    corrupt = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return corrupt or isinstance(error, Damage | UnicodeDecodeError)


def _connection(path: Path | None) -> sqlite3.Connection:
    # With mode=rw, SQLite does not bring back a file that has just been deleted.
    place = f"file:{quote(os.fsencode(path), safe='')}?mode=rw" if path else ":memory:"
    db = sqlite3.connect(
        place,
        uri=True,
        timeout=_SECONDS_FOR_ANOTHER_WRITER,
        isolation_level=None,
        check_same_thread=False,
    )
    # A name or a child's work that is taken out must not linger in the file's free pages.
    db.execute("PRAGMA secure_delete = ON")
    # By default, text that is not UTF-8 raises the same error as a mistake in our SQL.
    db.text_factory = bytes.decode
    return db


def _copy_in_memory(db: sqlite3.Connection) -> sqlite3.Connection:
    with closing(db):
        copy = _connection(None)
        db.backup(copy)
        return copy


def _make_tables(db: sqlite3.Connection) -> None:
    # `executescript` would end the transaction that a migration needs.
    for statement in _SCHEMA.split(";"):
        db.execute(statement)
    db.execute(f"PRAGMA application_id = {_OURS}")
    db.execute(f"PRAGMA user_version = {VERSION}")


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])]


@cache
def _columns_of_this_version() -> dict[str, list[str]]:
    with closing(_connection(None)) as db:
        _make_tables(db)
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: _columns(db, table) for (table,) in tables}


def _check_columns(db: sqlite3.Connection, wanted: dict[str, list[str]]) -> None:
    for table, columns in wanted.items():
        if _columns(db, table) != columns:
            raise Damage(f"its table of {table} is changed or missing")
