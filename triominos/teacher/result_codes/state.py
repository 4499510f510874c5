"""The codes that a teacher has typed, a badge at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from triominos.formats.badges import BADGES, DEALT
from triominos.formats.codes import BadCode
from triominos.formats.stored import stored
from triominos.tutor.results import Result, lesson_name

# With no record, the teacher chooses one of these in place of a class.
PRINTED_LISTS = ("Badge list", "Older badge list")


@stored("typed-code")
class TypedCode(NamedTuple):
    """`kept_for` is the class whose record has it. It has a `run` if this page added it."""

    badge: str
    code: str
    kept_for: str = ""
    run: str = ""


@stored("codes-set-aside")
class SetAside(NamedTuple):
    name: str
    typed: tuple[TypedCode, ...]


@stored("typed-codes", left_out=("said", "wrong"))
@dataclass(frozen=True)
class TypedCodes:
    """`badge` is whose code comes next. `said` answers the last tap, which may be `wrong`.

    `name` is the class that the teacher has chosen, or their list of badges. `set_aside` has
    what was typed for other classes.
    """

    typed: tuple[TypedCode, ...] = ()
    badge: str = DEALT[0]
    said: str = ""
    wrong: bool = False
    name: str = ""
    set_aside: tuple[SetAside, ...] = ()

    @property
    def results(self) -> dict[str, Result]:
        """A badge's last code counts."""
        codes = {each.badge: each.code for each in self.typed}
        return {badge: Result.read(codes[badge]) for badge in BADGES if badge in codes}

    def choose(self, badge: str) -> "TypedCodes":
        return replace(self, badge=badge, said="", wrong=False)

    def for_class(self, name: str, badges: Sequence[str]) -> "TypedCodes":
        """Each class keeps its own codes, so that none can reach another's record."""
        typed, set_aside = self.typed, self.set_aside
        if self.name not in ("", name, *PRINTED_LISTS):
            by_class = dict(set_aside) | {self.name: typed}
            typed = by_class.pop(name, ())
            set_aside = tuple(map(SetAside._make, by_class.items()))
        done = {each.badge for each in typed}
        first = next((badge for badge in badges if badge not in done), badges[0])
        return TypedCodes(typed, first, name=name, set_aside=set_aside)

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
        return replace(self, typed=typed, badge=next(free, self.badge), said=said, wrong=False)

    def undo(self) -> "TypedCodes":
        if not self.typed:
            return self
        return replace(self.choose(self.typed[-1].badge), typed=self.typed[:-1])

    def refused(self, why: str) -> "TypedCodes":
        return replace(self, said=why, wrong=True)
