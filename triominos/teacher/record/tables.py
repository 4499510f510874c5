"""The tables that played with real tiles: each child's scores, and their first answers."""

import zlib
from collections import defaultdict
from sqlite3 import Connection
from typing import NamedTuple

from triominos.formats import kept_work
from triominos.games.tile_checker.tally import Tally
from triominos.tutor.reports import FirstAnswer
from .reading import Damage, answer_in, owner_in, valid
from .rows import TABLE, badges_of

_AT_A_TABLE = (
    "FROM work CROSS JOIN runs ON run = id "
    "WHERE place = ? AND class = ? AND NOT removed AND NOT from_tablet"
)


class AtTheTable(NamedTuple):
    """`scores` has one for each of the table's games, or None if the child had no part in it."""

    badge: str
    scores: list[int | None]
    answers: list[FirstAnswer]


class Table(NamedTuple):
    began: str
    children: list[AtTheTable]


class _Sitting(NamedTuple):
    id: int
    at: str
    lesson: str
    tally: Tally


def days(db: Connection, name: str) -> list[str]:
    """The days on which a table played, with the latest first."""
    asked = f"SELECT DISTINCT substr(at, 1, 10) AS day {_AT_A_TABLE} ORDER BY day DESC"
    return [valid(day, str) for (day,) in db.execute(asked, [TABLE, name])]


def tables_on(db: Connection, name: str, day: str) -> list[Table]:
    """A child who joins or leaves begins a new sitting, which is still the same table."""
    sittings, found = _sittings(db, name, day), []
    for place, last in enumerate(sittings):
        if any(_carries_on(later.tally, last.tally) for later in sittings[place + 1 :]):
            continue
        own = [each for each in sittings[: place + 1] if _carries_on(last.tally, each.tally)]
        table = Table(min(each.at for each in own), _children(last.tally, _answers(db, name, own)))
        if any(child.answers or child.scores for child in table.children):
            found.append(table)
    return sorted(found, key=lambda table: table.began)


def _sittings(db: Connection, name: str, day: str) -> list[_Sitting]:
    asked = f"SELECT sitting, at, lesson, owner, state {_AT_A_TABLE} AND substr(at, 1, 10) = ?"
    return [
        _Sitting(sitting, valid(at, str), lesson, _tally(state).seated(badges_of(owner_in(owner))))
        for sitting, at, lesson, owner, state in db.execute(
            f"{asked} ORDER BY touched", [TABLE, name, day]
        )
    ]


def _tally(state: object) -> Tally:
    try:
        return kept_work.loads(zlib.decompress(valid(state, bytes)).decode(), Tally())
    except zlib.error as error:
        raise Damage("a table's work cannot be unpacked") from error
    except kept_work.BadWork:
        # A newer release may have written it. The table's answers can still be shown.
        return Tally()


def _carries_on(later: Tally, earlier: Tally) -> bool:
    """Seats and first tries are only ever added to."""
    same_seats = later.badges[: len(earlier.badges)] == earlier.badges
    return same_seats and later.tries[: len(earlier.tries)] == earlier.tries


def _answers(db: Connection, name: str, sittings: list[_Sitting]) -> dict[str, list[FirstAnswer]]:
    """The work has these answers too, but without what the teacher has put right."""
    found = defaultdict[str, list[FirstAnswer]](list)
    for sitting, lesson in dict.fromkeys((each.id, each.lesson) for each in sittings):
        for owner, *answer in db.execute(
            "SELECT owner, number, question, said, correct, causes, took "
            "FROM runs JOIN answers ON run = id "
            "WHERE class = ? AND NOT removed AND sitting = ? AND lesson = ? ORDER BY number",
            [name, sitting, lesson],
        ):
            found[owner_in(owner)].append(answer_in(answer))
    return found


def _children(tally: Tally, answers: dict[str, list[FirstAnswer]]) -> list[AtTheTable]:
    games, children = [each for each in tally.games if each.game], []
    for seat, badge in enumerate(tally.badges):
        scores = [
            each.scores[seat] if any(note.seat == seat for note in each.game) else None
            for each in games
        ]
        children.append(AtTheTable(badge, scores, answers.get(badge, [])))
    return children
