"""One problem put to a child: the answers so far, and how far the hints have climbed."""

from dataclasses import dataclass, replace
from enum import IntEnum

from triominos.formats.stored import stored
from .problems import Arithmetic, Blank, Equation, Problem, Story, Sum, TakeOff, Term, Told, Total
from .slips import Cause, PossibleCause, pair_without, slips
from .stories import told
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
    def terms(self) -> list[Term]:
        """Until a hint, the equation leaves to the child what a story or leftover tiles come to."""
        problem, unaided = self.problem, not (self.hint or self.solved)
        if unaided and isinstance(problem, Story):
            return [Told(told(problem)), Blank()]
        if unaided and isinstance(problem, TakeOff) and problem.tiles:
            return [problem.score, "−", Blank(""), "=", Blank()]
        return problem.terms

    @property
    def as_worked(self) -> "Question":
        """The question that the hints are about."""
        if isinstance(self.problem, Equation):
            return replace(self, problem=self.problem.worked_as)
        return self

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
        known, groups = len(self.chosen), self.way.groups
        if not known and self.prefer == Strategy.COUNT_ON:
            known = 1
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
        steps, made_a_pair = self.way.steps, len(self.chosen) > 1
        step = steps[-1] if made_a_pair else steps[0]
        if made_a_pair and len(steps) > 1 and given == step.start:
            # The child stopped one part short of their own equation.
            return PossibleCause(Cause.LEFT_OUT_CORNER, step.change)
        if slip and slip.cause == Cause.COUNTED_START_AGAIN:
            return PossibleCause(Cause.COUNTED_START_AGAIN, step.start)
        return slip

    def _merit(self, slip: PossibleCause) -> int:
        """How well a cause agrees with the way that the child went about it. More is better."""
        if slip.cause == Cause.COUNTED_START_AGAIN and len(self.chosen) == 1:
            return 2
        pair = pair_without(self.problem, slip)
        if not pair:
            return 0
        if len(self.chosen) > 1:
            # A corner of the child's own pair has been added already.
            return 2 if pair == sorted(self.chosen[:2]) else -1
        return 0 if self.way.strategy in (Strategy.COUNT_ALL, Strategy.COUNT_ON) else 1

    @property
    def green_key(self) -> str:
        """On a keypad, OK is green; but once the answer is shown, so is each key to it in turn."""
        return self.key_towards(self.problem.answer) if self.hint == Hint.WORKED else "ok"

    def key_towards(self, number: int) -> str:
        digits = str(number)
        if self.typed == digits:
            return "ok"
        return digits[len(self.typed)] if digits.startswith(self.typed) else "erase"

    def answered(self, answer: int) -> "Question":
        if answer == self.problem.answer:
            return replace(self, solved=True, just_missed=None, typed="")
        if answer == self.just_missed and not self.typed:
            # This is the second half of a double tap.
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
