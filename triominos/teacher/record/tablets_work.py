"""Takes in the work that tablets kept in their own browsers, before a class's was in its record.

That work names its badge, but no class. So it is taken only where the record shows that it is this
class's, or has no other class. Its answers are never counted again.
"""

import re
from datetime import datetime
from hashlib import blake2b
from sqlite3 import Connection
from typing import NamedTuple

from . import reading, writing
from .rows import Run, badges_of, new_id, part_at

# A round that went on with "More" has had a few seeds before its present one.
_EARLIER_SEEDS = 3


class TabletsWork(NamedTuple):
    """`id` is what the browser called this piece of work, and `at` is in milliseconds."""

    owner: str
    place: str
    id: str
    at: int
    text: str


def take_in(db: Connection, name: str, work: TabletsWork) -> bool:
    """Says whether the record now has the work, so that the tablet need not keep it."""
    runs = _runs_that_it_answered(db, work)
    whose = set(runs.values()) or set(reading.classes(db))
    if whose != {name} or _has_newer(db, name, work):
        return False
    # Where it can, the work joins the run that has its answers, so that they are moved together.
    run = list(runs)[-1] if runs and "+" not in work.owner else None
    if run is None or db.execute("SELECT 1 FROM work WHERE run = ?", [run]).fetchone():
        run = new_id()
        at = datetime.fromtimestamp(work.at // 1000).isoformat()
        number = re.match(r"lesson-(\d\d?)/", work.place)
        lesson = number[1] if number else ""
        writing.add_run(db, name, Run(run, work.owner, run, at, lesson, part_at(work.place)))
        for badge in badges_of(work.owner):
            writing.add_child(db, name, badge)
    writing.keep_work(db, run, work.place, work.at, work.text, from_tablet=True)
    return True


def _has_newer(db: Connection, name: str, work: TabletsWork) -> bool:
    """Work that the teacher has set aside counts too, or this would undo what they did."""
    found = db.execute(
        "SELECT 1 FROM work CROSS JOIN runs ON run = id WHERE class = ? AND owner = ? "
        "AND place = ? AND (NOT from_tablet OR touched >= ?)",
        [name, work.owner, work.place, work.at],
    )
    return found.fetchone() is not None


def _runs_that_it_answered(db: Connection, work: TabletsWork) -> dict[int, str]:
    """Each run's class, oldest first. An answer's key in version 1 came from its work's id."""
    seeds = {0}
    for seed in re.findall(r'"seed": ?(\d{1,20})', work.text)[:4]:
        seeds.update(range(int(seed) - _EARLIER_SEEDS, int(seed) + 1))
    found = {}
    for seat, badge in enumerate(badges_of(work.owner)):
        for key, run, number, question, name in db.execute(
            "SELECT key, run, number, question, class FROM first_keys JOIN runs ON run = id "
            "WHERE badge = ? AND part = ? ORDER BY at",
            [badge, part_at(work.place)],
        ):
            if any(key == first_key(work.id, seed, seat, number, question) for seed in seeds):
                found[run] = name
    return found


def first_key(*parts: object) -> int:
    return int.from_bytes(blake2b(ascii(parts).encode(), digest_size=8).digest(), signed=True)
