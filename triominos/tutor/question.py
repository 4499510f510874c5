"""One problem put to a child: the answers so far, and how far the hints have climbed."""

from dataclasses import dataclass, replace
from enum import IntEnum

from triominos.formats.stored import stored
from .problems import Arithmetic, Problem, Sum, Total
from .slips import Cause, PossibleCause, pair_without, slips
from .strategies import Strategy, Working, working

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

    `chosen` is how the child has begun, as `working` takes it. Hints and replies go on from there.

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
    chosen: tuple[int, ...] = ()

    @property
    def way(self) -> Working:
        assert isinstance(self.problem, Arithmetic)
        return working(self.problem, self.prefer, self.chosen)

    @property
    def counts_on_from(self) -> tuple[int, tuple[int, ...]] | None:
        """A number that gets no dots, since it is not to be counted, and the groups that are."""
        if isinstance(self.problem, Total):
            return self.problem.score, self.way.groups
        if not isinstance(self.problem, Sum) or self.way.strategy == Strategy.COUNT_ALL:
            return None
        known, groups = len(self.chosen) or self.prefer == Strategy.COUNT_ON, self.way.groups
        return (sum(groups[:known]), groups[known:]) if 0 < known < len(groups) else None

    @property
    def slip(self) -> PossibleCause | None:
        """The likeliest cause of the answer just given, by the tile and by what the child did."""
        return None if self.just_missed is None else self.cause_of(self.just_missed)

    def cause_of(self, given: int) -> PossibleCause | None:
        slip = max(slips(self.problem, given), key=self._merit, default=None)
        adding = isinstance(self.problem, Sum | Total) and self.prefer != Strategy.COUNT_ALL
        if not (adding and self.chosen):
            return slip
        last = self.way.steps[-1 if self.chosen[1:] else 0]
        if self.chosen[1:] and self.way.steps[1:] and given == last.start:
            # The child stopped one part short of their own equation.
            return PossibleCause(Cause.LEFT_OUT_CORNER, last.change)
        counted_on = slip and slip.cause == Cause.COUNTED_START_AGAIN
        return PossibleCause(Cause.COUNTED_START_AGAIN, last.start) if counted_on else slip

    def _merit(self, slip: PossibleCause) -> int:
        if slip.cause == Cause.COUNTED_START_AGAIN and len(self.chosen) == 1:
            return 2
        if not (pair := pair_without(self.problem, slip)):
            return 0
        if self.chosen[1:]:
            # A corner of the child's own pair has been added already.
            return 2 if pair == sorted(self.chosen[:2]) else -1
        return self.way.strategy not in (Strategy.COUNT_ALL, Strategy.COUNT_ON)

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
