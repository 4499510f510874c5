"""Work that the teacher has given to some children, while the rest carry on with the class's."""

from sqlite3 import Connection
from typing import NamedTuple

from triominos.formats.badges import BADGES
from .reading import valid
from .rows import TICKET

# Work for tomorrow has this for its day, until the class is next started on a later one.
TOMORROW = ""


class Given(NamedTuple):
    """`address` is a notebook's, and "" puts the child back with the class.

    `part` is the one to begin at, such as "try-it". `touched` is in milliseconds. If the work
    repeats a lesson, `again` is what the record calls that, and its questions begin afresh.
    """

    address: str
    part: str = ""
    again: str = ""
    touched: int = 0


def give(db: Connection, name: str, badge: str, given: Given, day: str, made: str) -> None:
    """Of two for the same child and day, the later stays."""
    done = db.execute(
        "INSERT INTO given VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET "
        "made = excluded.made, address = excluded.address, part = excluded.part, "
        "again = excluded.again, touched = excluded.touched WHERE touched < excluded.touched",
        [name, badge, day, made, *given],
    )
    if done.rowcount and given.again and day != TOMORROW:
        db.execute(
            "UPDATE runs SET closed = 1, fixed = max(fixed + 1, ?) WHERE class = ? AND owner = ? "
            "AND lesson = ? AND part IN ('try-it', ?) AND NOT closed AND at < ?",
            [given.touched, name, badge, given.again, TICKET, day],
        )


def begin_the_day(db: Connection, name: str, day: str) -> None:
    """What was given for tomorrow on an earlier day becomes today's. Older days' work goes."""
    waiting = "class = ? AND day = '' AND made < ?"
    for badge, given in _read(db, waiting, [name, day]).items():
        give(db, name, badge, given, day, day)
    # Its row stays, emptied, so that an older download cannot bring the work back.
    emptied = "address = '', again = '', touched = touched + 1"
    db.execute(f"UPDATE given SET {emptied} WHERE {waiting} AND address != ''", [name, day])
    db.execute("DELETE FROM given WHERE class = ? AND day != '' AND day < ?", [name, day])


def for_the_day(db: Connection, name: str, day: str) -> dict[str, Given]:
    return _read(db, "class = ? AND day = ?", [name, day])


def _read(db: Connection, condition: str, values: list[str]) -> dict[str, Given]:
    asked = f"SELECT badge, address, part, again, touched FROM given WHERE {condition}"
    found = {}
    for badge, *words, touched in db.execute(asked, values):
        address, part, again = (valid(each, str) for each in words)
        if address:
            found[valid(badge, str, BADGES)] = Given(address, part, again, valid(touched, int))
    return found
