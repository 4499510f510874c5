"""Brings a record of version 1 up to date. It had only answers and tickets, each under a badge.

A child's answers of one day to one part become a run, and a ticket ends the run that it is in.
Each answer's key is kept, since it can show whose work an old tablet holds: see tablets_work.py.
"""

from sqlite3 import Connection
from typing import NamedTuple

from triominos.formats.badges import BADGES
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import Result
from . import writing
from .reading import answer_in, result_in, valid
from .rows import TICKET, Run

COLUMNS = {
    "answers": "key class badge at lesson part number question said correct causes".split(),  # noqa: SIM905
    "tickets": "key class badge at lesson numbers asked correct cause start".split(),  # noqa: SIM905
}


class OldRow(NamedTuple):
    key: int
    name: str
    badge: str
    at: str
    lesson: str
    part: str
    held: FirstAnswer | Result


def take_out(db: Connection) -> list[OldRow]:
    """Gives every row in the order that it was written, and drops the old tables."""
    rows = []
    for key, name, badge, at, lesson, part, *rest in db.execute(
        "SELECT * FROM answers ORDER BY at, number"
    ):
        rows.append(OldRow(key, name, badge, at, lesson, part, answer_in([*rest, 0])))
    for key, name, badge, at, lesson, *rest in db.execute("SELECT * FROM tickets"):
        rows.append(OldRow(key, name, badge, at, lesson, TICKET, result_in([lesson, *rest])))
    badges = frozenset(BADGES)
    for row in rows:
        valid(row.badge, str, badges)
        for text in (row.name, row.at, row.lesson, row.part):
            valid(text, str)
    db.execute("DROP TABLE answers")
    db.execute("DROP TABLE tickets")
    return sorted(rows, key=lambda row: row.at)


def put_in(db: Connection, rows: list[OldRow]) -> None:
    sittings: dict[tuple[str, ...], int] = {}
    open_runs: dict[tuple[str, ...], int] = {}
    answered: dict[int, int] = {}
    for key, name, badge, at, lesson, part, held in rows:
        day = (name, badge, at[:10])
        place = (*day, lesson, part)
        if place not in open_runs:
            # With its first row's key for an id, a run is the same in every copy of this record.
            run = open_runs[place] = valid(key, int) % 2**63
            answered[run] = 0
            sitting = sittings.setdefault(day, run)
            writing.add_run(db, name, Run(run, badge, sitting, at, lesson, part))
            writing.add_child(db, name, badge)
        run = open_runs[place]
        if isinstance(held, Result):
            writing.add_ticket(db, run, at, held)
            del open_runs[place]
        else:
            writing.add_answer(db, run, answered[run], at, held)
            answered[run] += 1
            kept = [badge, key, run, held.number, held.question]
            db.execute("INSERT INTO first_keys VALUES (?, ?, ?, ?, ?)", kept)
    for name, last_taught in {row.name: row.at for row in rows}.items():
        writing.note_taught(db, name, last_taught)
