"""How a child answers a question, in every activity: the pads, the keys and the hints."""

from collections.abc import Callable, Container
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any, Self

from .problems import Claim, Compare, Equation, Hidden, Problem, Story, Sum, TakeOff, Total
from .question import Hint, Question


class Pad(StrEnum):
    """A set of buttons to answer on. `OFFERED` is a few answers that the activity itself names."""

    NUMBERS = auto()
    KEYPAD = auto()
    TRUE_OR_FALSE = auto()
    COMPARING = auto()
    OFFERED = auto()


# A kind of problem that is not listed here is answered by a tap on its picture.
PADS: dict[type[Problem], Pad] = {
    Sum: Pad.NUMBERS,
    Hidden: Pad.NUMBERS,
    Equation: Pad.NUMBERS,
    Story: Pad.NUMBERS,
    Total: Pad.KEYPAD,
    TakeOff: Pad.KEYPAD,
    Claim: Pad.TRUE_OR_FALSE,
    Compare: Pad.COMPARING,
}


class Answering:
    """The base of a state that asks questions, which is a frozen dataclass with a `question`.

    A subclass says in `asking` when its question is open, and in `_answered` what follows an
    answer. On a slow tablet a tap may arrive after its pad has gone, and it is then ignored.
    """

    @property
    def asking(self) -> Question | None:
        """The question that waits for an answer, as the child sees it."""
        raise NotImplementedError

    def _answered(self, question: Question, answer: int) -> Self:
        """The next state. `question` has already taken the answer, so it is solved or missed."""
        raise NotImplementedError

    @property
    def covered(self) -> bool:
        """Whether something lies over the question, so that no tap counts."""
        return False

    @property
    def pad(self) -> Pad | None:
        asking = self.asking
        return PADS.get(type(asking.problem)) if asking else None

    @property
    def ruled_out(self) -> Container[int | None]:
        """The answers whose buttons cannot be tried again."""
        return self.asking.misses if self.asking else ()

    @property
    def green_button(self) -> int | None:
        """The last hint holds the answer, and makes its button green."""
        asking = self.asking
        return asking.problem.answer if asking and asking.hint == Hint.WORKED else None

    @property
    def green_key(self) -> str | None:
        return self.asking.green_key if self.asking else None

    @property
    def can_hint(self) -> bool:
        asking = self.asking
        return asking is not None and asking.hint < Hint.WORKED

    def answer(self, answer: int) -> Self:
        """Give an answer, by whatever means."""
        if self.covered or not self.asking:
            return self
        return self._answered(self._question.answered(answer), answer)

    def press(self, pad: Pad, answer: int) -> Self:
        """Tap a button that is a whole answer."""
        return self.answer(answer) if pad == self.pad and answer not in self.ruled_out else self

    def type_digit(self, digit: int) -> Self:
        return self._typed(lambda question: question.with_digit(digit))

    def erase(self) -> Self:
        return self._typed(Question.erased)

    def enter(self) -> Self:
        if self.pad == Pad.KEYPAD and self._question.typed:
            return self.answer(int(self._question.typed))
        return self

    def hint(self) -> Self:
        if self.covered or not (self.asking and self.can_hint):
            return self
        return self._with_question(self._question.hinted())

    def _typed(self, change: Callable[[Question], Question]) -> Self:
        if self.covered or self.pad != Pad.KEYPAD:
            return self
        return self._with_question(change(self._question))

    @property
    def _question(self) -> Question:
        question: Question = vars(self)["question"]
        return question

    def _with_question(self, question: Question) -> Self:
        dataclass: Any = self
        changed: Self = replace(dataclass, question=question)
        return changed
