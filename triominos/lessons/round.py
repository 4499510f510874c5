"""A run of tasks for one child: all that a lesson's round and an exit ticket have in common."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.tutor.answering import PADS, Answering, Pad
from triominos.tutor.patterns import Answer
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Equation, Problem, SameWorth, Sum
from triominos.tutor.question import Level, Question
from triominos.tutor.replies import Cue, Saying, say
from triominos.tutor.reports import first_answer
from triominos.tutor.strategies import Strategy
from .task import Plain, Task

REFUSALS_TO_POINT = 2

Deck = Callable[[Picker], list[Task]]


class Stage(StrEnum):
    HANDS = auto()
    ASK = auto()
    DONE = auto()
    END = auto()


class CheckPlan(NamedTuple):
    """`when` is before the unit or after it. `lessons` has the one that teaches each question."""

    when: str
    lessons: tuple[int, ...]


@dataclass(frozen=True)
class RoundPlan:
    """`decks` are the numbers that an adult can choose from.

    `lesson`, `part` and `number` say where the round belongs: "Lesson 2: Count on", "try_it", 2.
    """

    decks: Mapping[str, Deck]
    level: Level = Level.DOTS
    prefer: Strategy | None = None
    ticket: bool = False
    lesson: str = ""
    part: str = "practice"
    number: int | None = None
    check: CheckPlan | None = None


@stored("round-choices")
class Choices(NamedTuple):
    """An adult chooses a deck, a fixed level of help, and whether feedback waits until the end."""

    numbers: str
    level: Level | None = None
    hold: bool = False


@stored("attempt")
class Attempt(NamedTuple):
    """`pointed` says that the child asked to be shown where to tap.

    `number` is its place in the round, and `level` the help that an adult had fixed at the time.
    An `extra` attempt was added to a ticket, to confirm a slip.
    """

    task: Task
    question: Question
    pointed: bool = False
    number: int = 0
    level: Level | None = None
    extra: bool = False

    @property
    def answer(self) -> Answer | None:
        """Numbers given on the way are part of an answer, so help with them is help with it."""
        if self.task.on_the_pad and not self.question.misses and not self.first_try:
            return None
        return first_answer(self.question, self.extra)

    @property
    def first_try(self) -> bool:
        return not (self.question.hint or self.task.refused or self.pointed)


@dataclass(frozen=True)
class Round(Answering):
    """The base of `LessonRound` and `ExitTicket`, which differ in the help that they give."""

    plan: RoundPlan
    choices: Choices
    seed: int
    task: Task
    question: Question
    waiting: tuple[Task, ...]
    within_ten: bool  # The buttons up to ten are enough for every task.
    numbers: str  # The deck in use, which on a ticket may lag behind the adult's choice.
    number: int = 1
    pointing: bool = False  # A hand is showing the next tap.
    pointed: bool = False  # The child asked for that hand at some time in this task.
    held: int | None = None  # The answer just given, if its feedback waits until the end.
    review: tuple[Attempt, ...] = ()  # The misses that wait for their feedback.
    reviewed: Attempt | None = None  # The miss that is getting its feedback now.
    done: tuple[Attempt, ...] = ()
    over: bool = False
    paused: bool = False  # The adult's page is open.

    @classmethod
    def _of(
        cls,
        plan: RoundPlan,
        choices: Choices,
        seed: int,
        tasks: Sequence[Task],
        **own: Any,  # noqa: ANN401
    ) -> Self:
        first, waiting, small = tasks[0], tuple(tasks[1:]), all_within_ten(tasks)
        question = first.question(plan.prefer)
        return cls(plan, choices, seed, first, question, waiting, small, choices.numbers, **own)

    def usual_level(self, task: Task) -> Level:
        """The help that this task gets, unless an adult has fixed it."""
        raise NotImplementedError

    def choose(self, choices: Choices) -> Self:
        """Close the adult's page with these choices."""
        raise NotImplementedError

    def steer(self, numbers: str) -> Self:
        """Take the deck that the teacher of a class has set for this child."""
        raise NotImplementedError

    @property
    def alone(self) -> bool:
        """Whether the child is to show what they can do with no help."""
        return False

    @property
    def turn(self) -> str:
        """Where children take turns, this is the badge of the one whose task is on show."""
        return ""

    @property
    def chosen(self) -> Choices:
        """The choices that the adult's page shows."""
        return self.choices

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.END
        if self.question.solved or self.held is not None:
            return Stage.DONE
        return Stage.HANDS if self.shown_task.wanted else Stage.ASK

    @property
    def shown_task(self) -> Task:
        return self.task

    @property
    def shown_question(self) -> Question:
        return self.question

    @property
    def shown(self) -> tuple[Task, Question, Level]:
        return self.shown_task, self.shown_question, self.level

    @property
    def level(self) -> Level:
        return self.level_for(self.task)

    def level_for(self, task: Task) -> Level:
        return self.usual_level(task) if self.choices.level is None else self.choices.level

    @property
    def attempts(self) -> list[Attempt]:
        """Each of the child's own tries so far, with the one on the screen."""
        present = [] if self.over else [self._attempt]
        return sorted((*self.done, *self.review, *present), key=lambda attempt: attempt.number)

    @property
    def asking(self) -> Question | None:
        return self.shown_question if self.stage == Stage.ASK else None

    @property
    def in_parts(self) -> bool:
        """Whether the pad takes a step of the task, before its question is asked."""
        return self.task.on_the_pad and self.stage == Stage.HANDS

    @property
    def pad(self) -> Pad | None:
        """A task's steps are given on the same pad as its answer."""
        if not (self.in_parts or self.asking):
            return None
        return self.task.pad or PADS.get(type(self.shown_question.problem))

    @property
    def ruled_out(self) -> Container[int | None]:
        return [self.task.just_refused] if self.in_parts else super().ruled_out

    @property
    def green_button(self) -> int | None:
        return self.pointed_at if self.in_parts else super().green_button

    @property
    def green_key(self) -> str | None:
        if not self.in_parts:
            return super().green_key
        return "ok" if self.pointed_at is None else self.question.key_towards(self.pointed_at)

    @property
    def pointed_at(self) -> int | None:
        """The next tap, if a hand or a green button is to show it."""
        task = self.task
        stuck = task.just_refused is not None and len(task.refused) >= REFUSALS_TO_POINT
        if self.stage == Stage.HANDS and (task.guided or self.pointing or stuck):
            return task.wanted[0]
        return None

    @property
    def takes_taps(self) -> bool:
        """Whether the picture is to be tapped now."""
        if self.stage == Stage.ASK:
            return bool(self.task.spare) or isinstance(self.question.problem, SameWorth)
        if self.in_parts:
            return bool(self.task.spare)
        return self.stage == Stage.HANDS

    @property
    def can_hint(self) -> bool:
        if self.alone:
            return False
        return self.pointed_at is None if self.stage == Stage.HANDS else super().can_hint

    @property
    def saying(self) -> Saying:
        if self.stage == Stage.END:
            return Saying(Cue.RIGHT, _("You finished. Well done!"))
        if self.stage == Stage.HANDS:
            return self.task.instruction()
        if self.question.solved:
            return self.task.praise(self.question)
        if self.stage == Stage.DONE:
            return Saying(Cue.ONWARD, _("Thank you! Tap the arrow."))
        if self.question.hint:
            return say(self.question, self.task.terms)
        return self.shown_task.asking(self.shown_question)

    def tap(self, target: int) -> Self:
        if not self.takes_taps or (self.in_parts and target not in self.task.spare):
            return self
        if isinstance(self.question.problem, SameWorth):
            return self.answer(target)
        return self._tapped(target)

    def hint(self) -> Self:
        if self.stage == Stage.HANDS and self.can_hint:
            return replace(self, pointing=True, pointed=True)
        return super().hint()

    def answer(self, answer: int) -> Self:
        return self._tapped(answer) if self.in_parts else super().answer(answer)

    def next(self) -> Self:
        if self.stage != Stage.DONE:
            return self
        after = self._recorded()
        if not self.reviewed and (follow_up := self.task.follow_up):
            return after._opened(follow_up)
        if after.waiting:
            opened = after._opened(after.waiting[0])
            return replace(opened, waiting=after.waiting[1:], number=self.number + 1)
        if after.review:
            missed = after.review[0]
            going_over = replace(after, task=missed.task, question=missed.question)
            return replace(going_over, review=after.review[1:], reviewed=missed)
        return replace(after, over=True)

    def pause(self) -> Self:
        return replace(self, paused=True)

    def _answered(self, question: Question, answer: int) -> Self:
        if (self.choices.hold or self.alone) and not self.reviewed:
            return replace(self, held=answer)
        task = self.task if question.solved else self.task.after_a_miss()
        return replace(self, task=task, question=question)

    @property
    def _attempt(self) -> Attempt:
        """What is kept of a miss is the child's own try, and not what followed with help."""
        if self.reviewed:
            return self.reviewed
        return Attempt(self.task, self._marked, self.pointed, self.number, self.choices.level)

    @property
    def _marked(self) -> Question:
        """The question as it would be if a held answer had been marked."""
        if self.held is None:
            return self.question
        if self.task.wanted:
            # After a wrong tap on a ticket, the child was answering some other question.
            return replace(self.question, typed="")
        return self.question.answered(self.held)

    @property
    def _begun(self) -> bool:
        return bool(self.done or self.review or self.question.hint or self.stage == Stage.DONE)

    def _tapped(self, target: int) -> Self:
        task = self.task.tap(target)
        made = task.question(self.question.prefer)
        question = replace(
            self.question, problem=made.problem, prefer=made.prefer, chosen=made.chosen, typed=""
        )
        # The hand shows one step, and then the choice is the child's again.
        pointing = self.pointing and task.taps == self.task.taps
        return replace(self, task=task, question=question, pointing=pointing)

    def _opened(self, task: Task) -> Self:
        return replace(self, task=task, question=task.question(self.plan.prefer))

    def _recorded(self) -> Self:
        after = replace(self, held=None, pointing=False, pointed=False)
        if self._marked.solved:
            return replace(after, done=(*self.done, self._attempt))
        return replace(after, review=(*self.review, self._attempt))


def all_within_ten(tasks: Iterable[Task]) -> bool:
    """Only a plain question is sure to be small: Bear's sheet has other sums beside its slip."""
    return all(
        isinstance(task.alone(), Plain) and _is_small(task.alone().problem) for task in tasks
    )


def _is_small(problem: Problem) -> bool:
    if isinstance(problem, Equation):
        return problem.whole <= 10
    return isinstance(problem, Sum) and problem.answer <= 10
