"""One problem put to a child: the answers so far, and how far the hints have climbed."""

from dataclasses import dataclass, replace
from enum import IntEnum

from ..storage import stored
from .problems import Problem
from .slips import PossibleCause, slips
from .strategies import Strategy

LONGEST_ANSWER = 3


class Hint(IntEnum):
    NONE = 0
    DOTS = 1
    STRATEGY = 2
    WORKED = 3


@stored("question")
@dataclass(frozen=True)
class Question:
    """Each miss brings the next hint, and the last hint holds the answer: no child is stuck.

    >>> from triominos.tutor.problems import Sum
    >>> question = Question(Sum.of("345")).answered(9).hinted()
    >>> question.hint.name, question.answered(12).solved
    ('STRATEGY', True)
    """

    problem: Problem
    prefer: Strategy | None = None
    hint: Hint = Hint.NONE
    misses: tuple[int, ...] = ()
    just_missed: int | None = None
    typed: str = ""
    solved: bool = False

    @property
    def slip(self) -> PossibleCause | None:
        """The likeliest cause of the answer just given."""
        if self.just_missed is None:
            return None
        return next(iter(slips(self.problem, self.just_missed)), None)

    @property
    def green_key(self) -> str:
        """On a keypad: OK; but once the answer is shown, each key that leads to it in turn."""
        if self.hint < Hint.WORKED:
            return "ok"
        answer = str(self.problem.answer)
        if not answer.startswith(self.typed):
            return "erase"
        return answer[len(self.typed) :][:1] or "ok"

    def answered(self, answer: int) -> "Question":
        if answer == self.problem.answer:
            return replace(self, solved=True, just_missed=None, typed="")
        if answer == self.just_missed and not self.typed:
            # The second half of a double tap.
            return self
        return replace(self.hinted(), misses=(*self.misses, answer), just_missed=answer, typed="")

    def hinted(self) -> "Question":
        return replace(self, hint=Hint(min(self.hint + 1, Hint.WORKED)), just_missed=None)

    def with_digit(self, digit: int) -> "Question":
        return replace(self, typed=str(int(f"{self.typed}{digit}"))[:LONGEST_ANSWER])

    def erased(self) -> "Question":
        return replace(self, typed=self.typed[:-1])


class Level(IntEnum):
    """What a child sees before asking for a hint."""

    DOTS = 0
    FRAMES_OR_TRACK = 1
    NUMERALS = 2
