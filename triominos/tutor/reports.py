"""What an activity tells the teacher of a class. It passes through the child's browser."""

import re
from typing import Any, NamedTuple

from .patterns import Answer, unturned
from .question import Hint, Question
from .results import Result
from .slips import Cause

MISSES_TO_BE_STUCK = 2
_MOST_ANSWERS = 200
_FIGURES = re.compile("[0-9 +−=≠<>?]{0,40}")


class FirstAnswer(NamedTuple):
    """`said` is the question as the child saw it, with their answer in its blank.

    `question` has a sum's numbers in rising order, so that 5 + 2 and 2 + 5 can be counted together.
    It is part of a row's key in the record. To show the question, use `asked`.

    >>> FirstAnswer(1, "2 + 5 = ?", "5 + 2 = 6", False, ()).asked
    '5 + 2 = ?'
    """

    number: int
    question: str
    said: str
    right: bool
    causes: tuple[Cause, ...]

    @classmethod
    def of(cls, number: int, answer: Answer) -> "FirstAnswer":
        problem, given = answer.problem, answer.given
        question, said = unturned(problem).written(), problem.written(given)
        return cls(number, question, said, given == problem.answer, answer.causes)

    @property
    def asked(self) -> str:
        """The question as the child saw it. Only one that ends in "= ?" can have been reordered."""
        if not self.question.endswith(" = ?"):
            return self.question
        return self.said.partition(" = ")[0] + " = ?"


class Report(NamedTuple):
    """A report has every first answer of its `run`, so one lost or sent twice does no harm.

    `asking` is the question on the screen, and `result` the code of a ticket that is answered.
    """

    run: int
    answers: tuple[FirstAnswer, ...] = ()
    asking: str = ""
    stuck: bool = False
    over: bool = False
    result: str = ""

    @classmethod
    def read(cls, sent: Any) -> "Report":  # noqa: ANN401
        """Only figures get through, since they reach the projector. Raises ValueError."""
        try:
            run, answers, asking, stuck, over, result = sent
            read = tuple(
                FirstAnswer(
                    number % 1000, _figures(asked), _figures(said), bool(right), _causes(why)
                )
                for number, asked, said, right, why in answers[:_MOST_ANSWERS]
                if type(number) is int
            )
            code = Result.read(result).code if result else ""
            return cls(int(run), read, _figures(asking), bool(stuck), bool(over), code)
        except (TypeError, LookupError, OverflowError) as error:
            raise ValueError("This is no report") from error

    def at(self, question: Question | None) -> "Report":
        """The same report, with the question that the child is working on."""
        if not question or question.solved:
            return self
        stuck = len(question.misses) >= MISSES_TO_BE_STUCK or question.hint == Hint.WORKED
        return self._replace(asking=question.problem.written(), stuck=self.stuck or stuck)


def first_answer(question: Question, extra: bool = False) -> Answer | None:
    """The child's first answer, if it came before any hint. Each miss brings a hint of its own."""
    if question.hint > len(question.misses) or not (question.misses or question.solved):
        return None
    given = question.misses[0] if question.misses else question.problem.answer
    return Answer(question.problem, given, extra)


def _causes(names: list[str]) -> tuple[Cause, ...]:
    return tuple(map(Cause, names))


def _figures(text: str) -> str:
    if not _FIGURES.fullmatch(text):
        raise ValueError("A question has only figures")
    return text
