"""Adds to the record's tables. `name` is always the name of a class."""

import json
import zlib
from sqlite3 import Connection

from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result
from .rows import TABLE, Level, Run, Seat, new_id

# For so long, a child's earlier work comes back if the teacher moves their newer work away.
_REPLACED_WORK_LASTS_MS = 14 * 24 * 60 * 60 * 1000


def note_taught(db: Connection, name: str, at: str) -> None:
    db.execute("INSERT OR REPLACE INTO classes VALUES (?, ?)", [name, at])


def add_child(db: Connection, name: str, badge: str, first_name: str = "") -> None:
    db.execute("INSERT OR IGNORE INTO children VALUES (?, ?, ?)", [name, badge, first_name])


def add_run(db: Connection, name: str, run: Run) -> None:
    """A run that is there already is left alone, since the teacher may have moved it."""
    earlier = json.dumps(run.earlier)
    db.execute(
        "INSERT OR IGNORE INTO runs (id, class, owner, sitting, at, lesson, part, earlier) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [run.id, name, run.owner, run.sitting, run.at, run.lesson, run.part, earlier],
    )


def add_answer(db: Connection, run: int, turn: int, at: str, answer: FirstAnswer) -> None:
    """`turn` counts the answers of the run."""
    marks = answer.right, " ".join(answer.causes), answer.took
    db.execute(
        "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [run, turn, at, answer.number, answer.question, answer.said, *marks],
    )


def add_ticket(db: Connection, run: int, at: str, result: Result) -> None:
    db.execute(
        "INSERT OR IGNORE INTO tickets VALUES (?, ?, ?, ?, ?, ?, ?)",
        [run, at, result.numbers, result.asked, result.right, result.cause, result.start],
    )
    if result.is_check:
        # A short check that was begun may be finished on the page of the whole one.
        db.execute("UPDATE runs SET lesson = ? WHERE id = ?", [result.lesson, run])


def add_visit(db: Connection, run: int) -> None:
    db.execute("INSERT OR IGNORE INTO visits VALUES (?)", [run])


def keep_work(
    db: Connection, run: int, place: str, touched: int, text: str, from_tablet: bool = False
) -> None:
    db.execute(
        "INSERT INTO work VALUES (?, ?, ?, ?, ?) ON CONFLICT (run) DO UPDATE "
        "SET touched = excluded.touched, state = excluded.state, "
        "from_tablet = excluded.from_tablet",
        [run, place, touched, from_tablet, zlib.compress(text.encode(), 1)],
    )


def forget_replaced_work(db: Connection, name: str, now_ms: int) -> None:
    """Work that newer work has replaced is needed only while the newer might yet be moved away.

    So it goes once the newer work, too, is two weeks old. Its answers stay, and so does a
    table's work, which has its scores.
    """
    db.execute(
        "DELETE FROM work WHERE run IN (SELECT run FROM ("
        "  SELECT run, row_number() OVER ("
        "    PARTITION BY owner, place ORDER BY from_tablet, touched DESC) AS newness"
        "  FROM work CROSS JOIN runs ON run = id"
        "  WHERE class = ? AND NOT removed AND NOT closed AND touched < ? AND place != ?"
        ") WHERE newness > 1)",
        [name, now_ms - _REPLACED_WORK_LASTS_MS, TABLE],
    )


def set_level(db: Connection, name: str, badge: str, level: Level, touched: int) -> None:
    """A level goes with the sitting whose answers the teacher has just seen, if that is moved."""
    sitting = db.execute(
        "SELECT sitting FROM runs JOIN work ON run = id WHERE class = ? AND at >= ? "
        "AND NOT removed AND instr('+' || owner || '+', ?) ORDER BY touched DESC LIMIT 1",
        [name, level.at[:10], f"+{badge}+"],
    ).fetchone()
    db.execute(
        "INSERT INTO levels VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
        [
            new_id(),
            name,
            badge,
            sitting[0] if sitting else new_id(),
            level.at,
            level.numbers,
            touched,
        ],
    )


def keep_seat(db: Connection, name: str, tablet: str, seat: Seat | None) -> None:
    if seat:
        db.execute(
            "INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", [tablet, name, *seat]
        )
    else:
        db.execute("DELETE FROM seats WHERE tablet = ?", [tablet])
