"""What an activity tells the teacher of a class."""

from typing import NamedTuple

from .patterns import Answer, unturned
from .question import Hint, Question
from .slips import Cause

MISSES_TO_BE_STUCK = 2


class FirstAnswer(NamedTuple):
    """`said` is the question as the child saw it, with their answer in its blank.

    `question` has a sum's numbers in rising order, so that 5 + 2 and 2 + 5 can be counted together.
    To show the question, use `asked`.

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
    """It has every first answer since the activity began. `run` changes when it begins anew.

    `asking` is the question on the screen, and `result` the code of a ticket that is answered.
    """

    run: int
    answers: tuple[FirstAnswer, ...] = ()
    asking: str = ""
    stuck: bool = False
    over: bool = False
    result: str = ""
    # At a table with real tiles, these are the children's scores, each after its badge.
    scores: tuple[tuple[str, int], ...] = ()
    turn: str = ""

    def at(self, question: Question | None) -> "Report":
        """Adds the question that the child is working on."""
        if not question or question.solved:
            return self
        stuck = len(question.misses) >= MISSES_TO_BE_STUCK or question.hint == Hint.WORKED
        return self._replace(asking=question.problem.written(), stuck=self.stuck or stuck)


def first_answer(question: Question, extra: bool = False) -> Answer | None:
    """The first answer, if it came before any hint. Each miss brings one hint of its own."""
    if question.hint > len(question.misses) or not (question.misses or question.solved):
        return None
    given = question.misses[0] if question.misses else question.problem.answer
    return Answer(question.problem, given, extra)
