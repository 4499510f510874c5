"""The codes that a teacher has typed, a badge at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from triominos.formats.badges import BADGES, DEALT
from triominos.formats.codes import BadCode
from triominos.formats.stored import stored
from triominos.tutor.results import Result, lesson_name


@stored("typed-code")
class TypedCode(NamedTuple):
    """`kept_for` is the class whose record has it. It has a `run` if this page added it."""

    badge: str
    code: str
    kept_for: str = ""
    run: str = ""


@stored("typed-codes", left_out=("said", "wrong"))
@dataclass(frozen=True)
class TypedCodes:
    """`badge` is whose code comes next. `said` answers the last tap, which may be `wrong`.

    `name` is the class that the teacher has chosen, or their list of badges.
    """

    typed: tuple[TypedCode, ...] = ()
    badge: str = DEALT[0]
    said: str = ""
    wrong: bool = False
    name: str = ""

    @property
    def results(self) -> dict[str, Result]:
        """A badge's last code counts."""
        codes = {each.badge: each.code for each in self.typed}
        return {badge: Result.read(codes[badge]) for badge in BADGES if badge in codes}

    def choose(self, badge: str) -> "TypedCodes":
        return TypedCodes(self.typed, badge, name=self.name)

    def for_class(self, name: str, badges: Sequence[str]) -> "TypedCodes":
        """Codes in another class's record leave the page, so they cannot reach this one's."""
        typed = tuple(each for each in self.typed if each.kept_for in ("", name))
        done = {each.badge for each in typed}
        first = next((badge for badge in badges if badge not in done), badges[0])
        return TypedCodes(typed, first, name=name)

    def add(self, code: str, badges: Sequence[str] = DEALT) -> "TypedCodes":
        """Moves on to the next of `badges` that has no code."""
        try:
            result = Result.read(code)
        except BadCode as bad:
            return self.refused(str(bad))
        at = badges.index(self.badge) if self.badge in badges else -1
        done = {self.badge, *self.results}
        free = (each for each in (*badges[at + 1 :], *badges) if each not in done)
        score = f"{result.right} of {result.asked} right"
        said = f"{result.code} is {lesson_name(result.lesson)}: {score}."
        typed = (*self.typed, TypedCode(self.badge, result.code))
        return TypedCodes(typed, next(free, self.badge), said, name=self.name)

    def undo(self) -> "TypedCodes":
        if not self.typed:
            return self
        return TypedCodes(self.typed[:-1], self.typed[-1].badge, name=self.name)

    def refused(self, why: str) -> "TypedCodes":
        return replace(self, said=why, wrong=True)
