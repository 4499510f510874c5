"""What an activity tells the teacher of a class."""

from collections.abc import Iterable
from typing import NamedTuple

from .patterns import Answer, unturned
from .question import Hint, Question
from .slips import Cause

MISSES_TO_BE_STUCK = 2


class FirstAnswer(NamedTuple):
    """`said` is the question as the child saw it, with their answer in its blank.

    `question` has a sum's numbers in rising order, so that 5 + 2 and 2 + 5 can be counted together.
    To show the question, use `asked`. It `took` so many milliseconds, or 0 if it was not timed.

    >>> FirstAnswer(1, "2 + 5 = ?", "5 + 2 = 6", False, ()).asked
    '5 + 2 = ?'
    """

    number: int
    question: str
    said: str
    right: bool
    causes: tuple[Cause, ...]
    took: int = 0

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
    Where children take turns, `answers`, `asking` and `stuck` are of the one who has the `turn`.
    """

    run: int
    answers: tuple[FirstAnswer, ...] = ()
    asking: str = ""
    stuck: bool = False
    over: bool = False
    result: str = ""
    # At a table with real tiles, these are the children's scores, each after its badge.
    scores: tuple[tuple[str, int], ...] = ()
    # This is a badge, or "" for a child alone and for children who do not take turns.
    turn: str = ""
    # These are the answers of the children who are waiting, each after its badge.
    others: tuple[tuple[str, FirstAnswer], ...] = ()

    @property
    def given(self) -> list[tuple[str, FirstAnswer]]:
        """Everyone's answers, each after its badge."""
        return [*self.others, *((self.turn, answer) for answer in self.answers)]

    def in_turns(self, turn: str, given: Iterable[tuple[str, FirstAnswer]]) -> "Report":
        """Adds everyone's answers, and whose turn it is."""
        given = list(given)
        own = tuple(answer for badge, answer in given if badge == turn)
        others = tuple(each for each in given if each[0] != turn)
        return self._replace(turn=turn, answers=own, others=others)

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
