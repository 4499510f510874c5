"""The codes that a teacher has typed, a badge at a time."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from triominos.formats.badges import BADGES
from triominos.formats.codes import BadCode
from triominos.formats.stored import stored
from triominos.teacher.record.rows import Ticket, key_of, now
from triominos.tutor.results import Result, lesson_name


@stored("typed-code")
class TypedCode(NamedTuple):
    badge: str
    code: str


@stored("typed-codes", left_out=("said", "wrong"))
@dataclass(frozen=True)
class TypedCodes:
    """`badge` is whose code comes next. `said` answers the last tap, which may be `wrong`."""

    typed: tuple[TypedCode, ...] = ()
    badge: str = BADGES[0]
    said: str = ""
    wrong: bool = False

    @property
    def results(self) -> dict[str, Result]:
        """A badge's last code counts."""
        codes = dict(self.typed)
        return {badge: Result.read(codes[badge]) for badge in BADGES if badge in codes}

    def choose(self, badge: str) -> "TypedCodes":
        return TypedCodes(self.typed, badge)

    def add(self, code: str) -> "TypedCodes":
        try:
            result = Result.read(code)
        except BadCode as bad:
            return replace(self, said=str(bad), wrong=True)
        at, done = BADGES.index(self.badge), dict(self.typed)
        free = (each for each in (*BADGES[at + 1 :], *BADGES[:at]) if each not in done)
        score = f"{result.right} of {result.asked} right"
        said = f"{result.code} is {lesson_name(result.lesson)}: {score}."
        typed = (*self.typed, TypedCode(self.badge, result.code))
        return TypedCodes(typed, next(free, self.badge), said)

    def undo(self) -> "TypedCodes":
        return TypedCodes(self.typed[:-1], self.typed[-1].badge) if self.typed else self

    def tickets(self, name: str) -> list[Ticket]:
        """For the record of a class. Added twice in a day, they are there once."""
        at = now()
        return [
            Ticket(key_of(name, at[:10], badge, result.code), badge, at, result)
            for badge, result in self.results.items()
        ]
