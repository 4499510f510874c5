"""How a teacher puts the record right. Each change is listed, with its way back.

Each function raises Refused, and then changes nothing. A change's words name badges and never
children, so that a first name is kept in one place only.
"""

import json
import re
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from triominos.formats.badges import badge_name
from . import reading
from .file import Refused
from .reading import Damage, RunSummary, valid
from .rows import TICKET, Run, badges_of, new_id, now, owner_of, today

_GONE = "That is no longer there. Look at the list again."


class Change(NamedTuple):
    id: int
    at: str
    words: str
    badges: list[str]
    undone: bool

    def told(self, children: Mapping[str, str]) -> str:
        """Its words, with each child's first name in place of their badge."""
        return re.sub(
            r"\{([a-z]+-[a-z]+)\}",
            lambda found: children.get(found[1]) or f"“{badge_name(found[1])}”",
            self.words,
        )


def wrong_badge(db: Connection, name: str, sitting: int, wrong: str, right: str) -> None:
    """Gives all of one sitting to the right badge: its answers, work and level, and its tablet."""
    _check_two(db, name, wrong, right)
    if sitting not in _sittings(db, name, ("runs", "seats"), [wrong], since=""):
        raise Refused(_GONE)
    _exchange(db, name, [sitting], wrong, right)
    words = f"Wrong badge: what was done as {_called(wrong)} went to {_called(right)}."
    _note(db, name, words, [wrong, right], {"sittings": [sitting]})


def swap(db: Connection, name: str, one: str, other: str, since: str) -> None:
    """For two children who have had each other's badges `since` a day, or with "" all along."""
    _check_two(db, name, one, other)
    # A level that was set today before any answer was meant for the badge's true owner.
    tables = ("runs", "seats") if since else ("runs", "seats", "levels")
    sittings = _sittings(db, name, tables, [one, other], since)
    if not sittings:
        raise Refused("Those two have no work to swap.")
    _exchange(db, name, sittings, one, other)
    what = "the day's work" if since else "all the work"
    words = f"Swapped {what} of {_called(one)} and {_called(other)}."
    _note(db, name, words, [one, other], {"sittings": sittings})


def move(db: Connection, name: str, run_id: int, wrong: str, right: str) -> None:
    _check_two(db, name, wrong, right)
    found = _find(db, name, run_id)
    badges = badges_of(found.run.owner)
    if wrong not in badges:
        raise Refused(_GONE)
    if right in badges:
        raise Refused("That child has this already, as one of the pair.")
    owner = owner_of(right if badge == wrong else badge for badge in badges)
    runs = _with_its_beginning(db, name, found)
    for each in runs:
        # The run leaves its sitting, so that it stays put if the rest of that is moved later.
        _update(db, "runs", each.id, owner=owner, sitting=new_id())
    words = f"Moved {_what(found)} from {_called(wrong)} to {_called(right)}."
    _note(db, name, words, [*badges, right], {"runs": runs})


def remove(db: Connection, name: str, run_id: int) -> None:
    found = _find(db, name, run_id)
    runs = _with_its_beginning(db, name, found)
    for each in runs:
        _update(db, "runs", each.id, removed=True)
    badges = badges_of(found.run.owner)
    words = f"Removed {_what(found)} of {' and '.join(map(_called, badges))}."
    _note(db, name, words, badges, {"runs": runs})


def allow_again(db: Connection, name: str, run_id: int) -> None:
    """The child gets a new ticket. This one stays in the record, where the later one will count."""
    run = _find(db, name, run_id).run
    same = db.execute(
        "SELECT id FROM runs WHERE class = ? AND owner = ? AND lesson = ? AND part = ? "
        "AND NOT closed AND NOT removed",
        [name, run.owner, run.lesson, TICKET],
    )
    runs = [_find(db, name, each).run for (each,) in same.fetchall()]
    if not runs:
        raise Refused("That ticket is allowed again already.")
    for each in runs:
        _update(db, "runs", each.id, closed=True)
    badges = badges_of(run.owner)
    _note(db, name, f"Allowed {_called(badges[0])} a ticket again.", badges, {"runs": runs})


def undo(db: Connection, name: str, change_id: int) -> None:
    standing = [each for each in changes(db, name) if not each.undone]
    change = next((each for each in standing if each.id == change_id), None)
    if not change:
        raise Refused("That is undone already.")
    for later in standing:
        if later.id > change.id and set(later.badges) & set(change.badges):
            raise Refused(f"First undo this later change: {later.told(reading.children(db, name))}")
    [kept] = db.execute("SELECT way_back FROM changes WHERE id = ?", [change_id]).fetchone()
    try:
        way_back = json.loads(valid(kept, str))
    except ValueError as error:
        raise Damage("a change cannot be read") from error
    if "sittings" in way_back:
        _exchange(db, name, way_back["sittings"], *change.badges)
    for fields in way_back.get("runs", ()):
        run = Run(*fields)
        as_it_was = {"owner": run.owner, "sitting": run.sitting, "closed": run.closed}
        _update(db, "runs", run.id, **as_it_was, removed=False)
    db.execute("UPDATE changes SET undone = 1 WHERE id = ?", [change_id])


def changes(db: Connection, name: str) -> list[Change]:
    """The newest comes first."""
    asked = "SELECT id, at, words, badges, undone FROM changes WHERE class = ? ORDER BY id DESC"
    return [
        Change(number, valid(at, str), valid(words, str), valid(badges, str).split(), bool(undone))
        for number, at, words, badges, undone in db.execute(asked, [name])
    ]


def times_changed(db: Connection, name: str) -> Counter[str]:
    """A badge's count rises with each change and each undo, so its tablet knows to look again."""
    counts = Counter[str]()
    for change in changes(db, name):
        counts.update(dict.fromkeys(change.badges, 2 if change.undone else 1))
    return counts


def _check_two(db: Connection, name: str, one: str, other: str) -> None:
    if other not in reading.children(db, name):
        raise Refused("Choose a child who is on the class list.")
    if one == other:
        raise Refused("Choose another child.")


def _find(db: Connection, name: str, run_id: int) -> RunSummary:
    found = reading.run(db, name, run_id)
    if not found:
        raise Refused(_GONE)
    return found


def _with_its_beginning(db: Connection, name: str, found: RunSummary) -> list[Run]:
    """A ticket that one child did over several sittings is moved or removed as one."""
    earlier = (reading.run(db, name, each) for each in found.run.earlier)
    return [*(each.run for each in earlier if each and not found.shared), found.run]


def _sittings(
    db: Connection, name: str, tables: Iterable[str], badges: Sequence[str], since: str
) -> list[int]:
    found = set()
    for table in tables:
        asked = f"SELECT owner, sitting FROM {table} WHERE class = ? AND at >= ?"
        for owner, sitting in db.execute(asked, [name, since]):
            if set(badges_of(valid(owner, str))) & set(badges):
                found.add(sitting)
    return sorted(found)


def _exchange(db: Connection, name: str, sittings: Iterable[int], one: str, other: str) -> None:
    """In these sittings, each of the two badges takes the other's place. Twice is an undo."""
    wanted, instead = set(sittings), {one: other, other: one}
    for table in ("runs", "levels", "seats"):
        rows = db.execute(f"SELECT rowid, owner, sitting FROM {table} WHERE class = ?", [name])
        for row, owner, _sitting in [each for each in rows if each[2] in wanted]:
            new_owner = owner_of(instead.get(badge, badge) for badge in badges_of(owner))
            if table == "seats":
                [turn] = db.execute("SELECT turn FROM seats WHERE rowid = ?", [row]).fetchone()
                asked = "UPDATE seats SET owner = ?, turn = ? WHERE rowid = ?"
                db.execute(asked, [new_owner, instead.get(turn, turn), row])
            else:
                _update(db, table, row, owner=new_owner)
    _give_each_badge_one_tablet(db, name, {one, other})


def _give_each_badge_one_tablet(db: Connection, name: str, badges: set[str]) -> None:
    """Of the tablets that have one of these badges, the one where it was picked last keeps it."""
    in_use: set[str] = set()
    for tablet, seat in reversed(reading.seats(db, name, today()).items()):
        own = set(seat.badges)
        displaced = bool(own & in_use) if own & badges else seat.displaced
        db.execute("UPDATE seats SET displaced = ? WHERE tablet = ?", [displaced, tablet])
        if not displaced:
            in_use |= own


def _update(db: Connection, table: str, row: int, **values: object) -> None:
    """`fixed` rises with each change, so that an older download of the class cannot undo it."""
    columns = "".join(f"{column} = ?, " for column in values)
    db.execute(
        f"UPDATE {table} SET {columns} fixed = max(fixed + 1, ?) WHERE id = ?",
        [*values.values(), time.time_ns() // 10**6, row],
    )


def _note(
    db: Connection, name: str, words: str, badges: list[str], way_back: dict[str, Any]
) -> None:
    db.execute(
        "INSERT INTO changes (class, at, words, badges, way_back) VALUES (?, ?, ?, ?, ?)",
        [name, now(), words, " ".join(badges), json.dumps(way_back)],
    )


def _called(badge: str) -> str:
    """`Change.told` fills this in."""
    return f"{{{badge}}}"


def _what(found: RunSummary) -> str:
    if found.result:
        return f"a ticket ({found.result.right} of {found.result.asked})"
    return "1 answer" if found.answered == 1 else f"{found.answered} answers"
