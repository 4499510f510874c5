"""A problem, with whatever a child does by hand before answering it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from triominos.formats.stored import stored
from triominos.tutor.answering import Pad
from triominos.tutor.problems import Problem, Term
from triominos.tutor.question import Question
from triominos.tutor.replies import Saying, say
from triominos.tutor.strategies import Strategy


@dataclass(frozen=True, kw_only=True)
class Task:
    """The things to tap are numbered, and `taps` are those that have moved the task on."""

    taps: tuple[int, ...] = ()
    refused: tuple[int, ...] = ()
    just_refused: int | None = None

    # Where one task's answer is the next one's start, a missed task cannot be put in between.
    comes_back: ClassVar[bool] = True
    # The score belongs to this animal in the tutor's pictures.
    animal: ClassVar[str] = "fox"

    @property
    def problem(self) -> Problem:
        raise NotImplementedError

    @property
    def wanted(self) -> list[int]:
        """What may be tapped next. Once there is nothing, the problem is asked."""
        return []

    @property
    def on_the_pad(self) -> bool:
        """Whether what is wanted is a number on the buttons, and not a place in the picture."""
        return False

    @property
    def pad(self) -> Pad | None:
        """A task of several questions may have one pad for them all, in place of each one's own."""
        return None

    @property
    def spare(self) -> list[int]:
        """What may be tapped while the problem is asked. The child decides when that is enough."""
        return []

    @property
    def guided(self) -> bool:
        """Whether the next tap takes no thought, so that a hand may point the way."""
        return False

    @property
    def terms(self) -> list[Term]:
        """The equation as the child has made it so far."""
        return self.problem.terms

    @property
    def chosen(self) -> tuple[int, ...]:
        """How the child has begun, for the hints to go on from."""
        return ()

    @property
    def is_a_tool(self) -> bool:
        """A picture that the child works with stays through the hints, which go on from it."""
        return False

    @property
    def follow_up(self) -> "Task | None":
        return None

    def question(self, prefer: Strategy | None = None) -> Question:
        return Question(self.problem, prefer, chosen=self.chosen)

    def terms_for(self, question: Question) -> list[Term]:
        return self.terms

    def after_a_miss(self) -> Self:
        """The task as the child gets it back, to try again."""
        return self

    def instruction(self) -> Saying:
        """What to tap, or why the latest tap did nothing."""
        raise NotImplementedError

    def asking(self, question: Question) -> Saying:
        return say(question)

    def praise(self, question: Question) -> Saying:
        return say(question)

    def tap(self, *targets: int) -> Self:
        task = self
        for target in targets:
            if target in (task.wanted or task.spare):
                task = replace(task, taps=(*task.taps, target), just_refused=None)
            elif task.wanted and task.refuses(target):
                refused = tuple(dict.fromkeys([*task.refused, target]))
                task = replace(task, refused=refused, just_refused=target)
        return task

    def tap_on(self, shown: object) -> Self:
        """Tap a target that a slide names by what is on it."""
        return self.tap(shown) if isinstance(shown, int) else self

    def tap_among(self, targets: Iterable[object], shown: object) -> Self:
        """`targets` has what is on each. Of two alike, the one not yet tapped is meant."""
        for number, each in enumerate(targets):
            if str(each) == str(shown) and number not in (*self.taps, *self.refused):
                return self.tap(number)
        return self

    def refuses(self, target: int) -> bool:
        """Whether an unwanted tap is a mistake, and not just a stray finger."""
        return not self.guided and target not in self.taps

    def afresh(self) -> Self:
        return replace(self, taps=(), refused=(), just_refused=None)

    def unmarked(self) -> Self:
        """What an exit ticket shows, where a wrong tap must look like a right one.

        A kind of task that has taps on a ticket goes on here as if the child's tap was right.
        """
        return self.afresh() if self.refused else self

    def alone(self) -> "Task":
        """The task as an exit ticket asks it: the whole question, with none of its steps."""
        return Plain(self.afresh().problem)


@stored("plain")
@dataclass(frozen=True)
class Plain(Task):
    """A task in which there is nothing to do but answer."""

    asked: Problem

    @property
    def problem(self) -> Problem:
        return self.asked

    def terms_for(self, question: Question) -> list[Term]:
        return question.terms
