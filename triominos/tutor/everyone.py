"""One question that a whole class answers: all commit, then they see the spread, then the truth."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from .patterns import Answer
from .problems import Problem
from .reports import FirstAnswer


class Step(IntEnum):
    OPEN = 0
    SPREAD = 1
    TRUTH = 2


class Meaning(NamedTuple):
    """What an answer from a tablet comes to. `label` is how the spread shows it.

    A vote has no `first` answer for the record, since it is neither right nor wrong.
    """

    label: str
    first: FirstAnswer | None

    @classmethod
    def of(cls, problem: Problem, given: int, number: int, label: str = "") -> "Meaning":
        return cls(label or problem.spelled(given), FirstAnswer.of(number, Answer(problem, given)))


@dataclass
class Everyone:
    """`answers` has each child's answer by their badge. `talking` is one that is open for talk."""

    answers: dict[str, str] = field(default_factory=dict)
    step: Step = Step.OPEN
    talking: str = ""

    def answer(self, badge: str, given: str) -> None:
        """A child may change their mind, until the spread is shown."""
        if self.step == Step.OPEN:
            self.answers[badge] = given

    @property
    def spread(self) -> list[tuple[str, int]]:
        """The commonest answer comes first. Of two alike, the one that was given first does."""
        return Counter(self.answers.values()).most_common()

    def winner(self, is_allowed: Callable[[str], bool]) -> str:
        """The allowed answer with the most votes, or "" if nobody gave one."""
        return next((given for given, _count in self.spread if is_allowed(given)), "")
