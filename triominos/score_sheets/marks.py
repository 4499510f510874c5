"""A marked sheet: its players, their lines, and what could not be read."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from ..storage import stored
from ..tutor.advice import ADVICE
from ..tutor.marking import Line, Mark


class Unread(NamedTuple):
    """A line that could not be read."""

    line: int
    text: str
    cause: str


class Doubt(NamedTuple):
    """A sign that the sheet was misread. `join` is two names that may be one child's."""

    line: int
    text: str
    cause: str
    join: tuple[str, ...] = ()


class Role(StrEnum):
    """What a column holds. Browsers store the values, and an adult reads them."""

    NAME = "name"
    TILE = "tile"
    CORNER = "corner"
    SUM = "sum"
    TOTAL = "running total"
    TURN = "a turn"
    CHILD = "a child's turns"
    LEFT = "leftovers"
    FINAL = "final score"
    NUMBER = "turn's number"
    GAME = "table or game"
    UNUSED = "not used"


@stored("column")
class Column(NamedTuple):
    place: int
    heading: str
    role: Role


@stored("join")
class Join(NamedTuple):
    name: str
    into: str


@stored("corrections")
class Corrections(NamedTuple):
    """What an adult has put right in a reading."""

    roles: tuple[Column, ...] = ()
    joins: tuple[Join, ...] = ()

    def with_role(self, column: Column) -> "Corrections":
        others = (each for each in self.roles if each[:2] != column[:2])
        return self._replace(roles=(*others, column))

    def with_join(self, join: Join) -> "Corrections":
        return self._replace(joins=(*self.joins, join))


class Skipped(NamedTuple):
    """Something that needs no marking, such as a title. `what` names it."""

    line: int
    what: str


@dataclass(frozen=True)
class Slip:
    """A wrong figure. `cause` is only a possibility, and is empty if none fits."""

    kind: Literal["sum", "total", "final"]
    wrote: int
    correct: int
    line: int
    cause: str


class Entry(NamedTuple):
    """A turn, a leftover or a last figure, with the number of its line."""

    number: int
    written: Line
    marks: tuple[Mark, ...] = ()
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Player:
    """`score` is the true one, and `own` what the child's figures come to.

    Players of one sheet with the same `game` played each other.
    """

    name: str
    score: int
    own: int = field(repr=False)
    entries: tuple[Entry, ...] = field(repr=False)
    game: object = field(default=None, repr=False)

    @cached_property
    def slips(self) -> list[Slip]:
        return [
            Slip(mark.kind, mark.wrote, mark.correct, entry.number, cause_of(mark))
            for entry in self.entries
            for mark in entry.marks
            if not mark.right
        ]

    @property
    def marks(self) -> list[Mark]:
        return [mark for entry in self.entries for mark in entry.marks]


@dataclass(frozen=True)
class Sheet:
    """A text, a workbook's tab or a saved game. `unit` is what its numbers count."""

    name: str
    players: tuple[Player, ...] = ()
    unread: tuple[Unread, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    unit: Literal["line", "row", "move"] = "line"
    finished: bool = True
    # What was read, and the name for turns under none: enough to mend it and mark it again.
    text: str = field(default="", repr=False)
    unnamed: str = "Player"
    corrections: Corrections = field(default_factory=Corrections)
    doubts: tuple[Doubt, ...] = ()
    columns: tuple[Column, ...] = ()

    @property
    def to_mend(self) -> list[Unread]:
        """The doubts, and then the unread lines."""
        return [*(Unread(*doubt[:3]) for doubt in self.doubts), *self.unread]


def cause_of(mark: Mark) -> str:
    """The tutor's likeliest cause, in an adult's words."""
    return next((ADVICE[slip.cause].did for slip in mark.causes), "")
