"""A marked sheet: its players, their lines, and what could not be read."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import count
from typing import Literal, NamedTuple

from triominos.formats.stored import stored
from triominos.tutor.advice import ADVICE
from triominos.tutor.marking import Line, Mark

QUESTION = "Is this the right reading?"
_MOST_ASKED = 6
# Turns that stand under no name are given this one.
NO_NAME = "Player"
# If a workbook has hidden cells, its text ends with a note that begins with these words.
HIDDEN = "(hidden in the workbook:"
_WHY = "Show the names to see why."
_ASSUMED = "Show the names to see what was assumed"


class Unread(NamedTuple):
    """A line that could not be read."""

    line: int
    text: str
    cause: str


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


@stored("answer")
class Answer(NamedTuple):
    """An adult's yes or no. `about` names the doubt with no line number, since lines move."""

    about: str
    is_so: bool


@stored("corrections")
class Corrections(NamedTuple):
    """What an adult has put right in a reading, or has agreed to."""

    roles: tuple[Column, ...] = ()
    joins: tuple[Join, ...] = ()
    answers: tuple[Answer, ...] = ()

    def updated(self, newer: "Corrections") -> "Corrections":
        roles = {(column.place, column.heading): column for column in (*self.roles, *newer.roles)}
        answers = {answer.about: answer for answer in (*self.answers, *newer.answers)}
        return Corrections(tuple(roles.values()), self.joins + newer.joins, tuple(answers.values()))


class Assumption(NamedTuple):
    """Something that the marks rest on, and that the sheet does not make plain.

    `taken` says what was assumed, and `mend` how to write it plainly. `if_yes` is what to keep if
    the adult agrees. Where there is one other way to take it, `otherwise` says that, and `if_no`
    is what to keep then.
    """

    line: int
    taken: str
    mend: str = ""
    if_yes: Corrections = Corrections()
    otherwise: str = ""
    if_no: Corrections = Corrections()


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

    @property
    def wrong_marks(self) -> list[Mark]:
        return [mark for mark in self.marks if not mark.right]


@dataclass(frozen=True)
class Sheet:
    """A text, a workbook's tab or a saved game. `unit` is what its numbers count."""

    name: str
    players: tuple[Player, ...] = ()
    unread: tuple[Unread, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    unit: Literal["line", "row", "move"] = "line"
    finished: bool = True
    # The text, and the name for turns under none, are kept so that it can be marked again.
    text: str = field(default="", repr=False)
    unnamed: str = NO_NAME
    corrections: Corrections = field(default_factory=Corrections)
    # A file that has accents and is not Unicode was taken to be in this code page.
    code_page: str = ""
    assumptions: tuple[Assumption, ...] = ()
    columns: tuple[Column, ...] = ()

    @property
    def asked(self) -> tuple[Assumption, ...]:
        """The assumptions that the question lists. Any others wait until these are answered."""
        return self.assumptions[:_MOST_ASKED]

    def place(self, line: int) -> str:
        return f"{self.unit.capitalize()} {line}"

    @property
    def to_mend(self) -> list[Unread]:
        """The unread lines, led by the question for a reader who has no button to tap."""
        if not self.asked:
            return list(self.unread)
        words = [QUESTION]
        for each in self.asked:
            words.append(f"{self.place(each.line)}: {each.taken}. {each.mend}".strip())
        return [Unread(self.asked[0].line, self.asked[0].taken, " ".join(words)), *self.unread]


def cause_of(mark: Mark) -> str:
    """The tutor's likeliest cause, in an adult's words."""
    causes = mark.causes
    return ADVICE[causes[0].cause].did if causes else ""


def all_players(sheets: Iterable[Sheet]) -> list[Player]:
    return [player for sheet in sheets for player in sheet.players]


def without_names(sheets: Iterable[Sheet]) -> list[Sheet]:
    """The same sheets, for the projector.

    A file's name, a title, a heading and an unread line may all hold a child's name.
    """
    children = count(1)
    return [
        replace(
            sheet,
            name=f"Sheet {number}",
            players=tuple(replace(each, name=f"Child {next(children)}") for each in sheet.players),
            unread=tuple(Unread(each.line, "", _WHY) for each in sheet.unread),
            assumptions=tuple(Assumption(each.line, _ASSUMED) for each in sheet.asked[:1]),
            columns=tuple(each._replace(heading="") for each in sheet.columns),
            corrections=Corrections(),
            skipped=(),
            text="",
        )
        for number, sheet in enumerate(sheets, 1)
    ]
