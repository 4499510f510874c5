"""A run of tasks for one child. Help fades and returns, and missed tasks come back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from ..i18n import _
from ..storage import stored
from ..tutor.problems import SameWorth, Sum
from ..tutor.question import Hint, Level, Question
from ..tutor.replies import Cue, Saying, say
from ..tutor.strategies import Strategy
from .picker import Picker
from .task import Task

RIGHT_TO_FADE = 2
BETWEEN_RETURNS = 2
REFUSALS_TO_POINT = 2

Deck = Callable[[Picker], list[Task]]


class Stage(StrEnum):
    HANDS = auto()
    ASK = auto()
    DONE = auto()
    END = auto()


@dataclass(frozen=True)
class RoundPlan:
    """`decks` are the numbers that an adult can choose from. A ticket does not adapt.

    `lesson` and `part` say where the round belongs, as "Lesson 2: Count on" and "try_it".
    """

    decks: Mapping[str, Deck]
    level: Level = Level.DOTS
    prefer: Strategy | None = None
    ticket: bool = False
    lesson: str = ""
    part: str = "practice"


@stored("round-choices")
class Choices(NamedTuple):
    """The adult's: a deck, a fixed level, and whether feedback waits until the end."""

    numbers: str
    level: Level | None = None
    hold: bool = False


@stored("attempt")
class Attempt(NamedTuple):
    """`pointed` says that the child asked to be shown where to tap."""

    task: Task
    question: Question
    pointed: bool = False

    @property
    def first_try(self) -> bool:
        return not (self.question.hint or self.task.refused or self.pointed)


@stored("round", from_page=("plan",), left_out=("paused",))
@dataclass(frozen=True)
class Round:
    """`held` is the answer just given, and `review` the misses that wait for their feedback.

    `owed` are missed tasks that are kept for the next round. While `paused`, an adult is choosing.
    `numbers` is the deck in use, and `cleared` the ticket before, in case a child cleared it.
    """

    plan: RoundPlan
    choices: Choices
    seed: int
    task: Task
    question: Question
    waiting: tuple[Task, ...]
    reached: Level
    returns_left: int
    within_ten: bool
    numbers: str
    streak: int = 0
    number: int = 1
    pointing: bool = False
    held: int | None = None
    review: tuple[Attempt, ...] = ()
    reviewing: bool = False
    done: tuple[Attempt, ...] = ()
    owed: tuple[Task, ...] = ()
    over: bool = False
    paused: bool = False
    cleared: "Round | None" = None
    resumed: "Round | None" = None

    @classmethod
    def begin(
        cls, plan: RoundPlan, choices: Choices, seed: int, owed: tuple[Task, ...] = ()
    ) -> "Round":
        tasks = plan.decks[choices.numbers](Picker(seed))
        returns = 0 if plan.ticket else len(tasks) // 2
        fresh = [task for task in tasks if task not in owed]
        first, *rest = [*fresh[:1], *owed[:returns], *fresh[1:]][: len(tasks)]
        question = Question(first.problem, plan.prefer)
        problems = [task.problem for task in (first, *rest)]
        small = all(isinstance(each, Sum) and each.answer <= 10 for each in problems)
        dealt = (first, question, tuple(rest), plan.level, returns, small, choices.numbers)
        return cls(plan, choices, seed, *dealt)

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.END
        if self.task.wanted:
            return Stage.HANDS
        return Stage.DONE if self.question.solved or self.held is not None else Stage.ASK

    @property
    def chosen(self) -> Choices:
        """The adult's present choices. A summary that is brought back keeps those that it had."""
        return (self.resumed or self).choices

    @property
    def level(self) -> Level:
        return self.reached if self.choices.level is None else self.choices.level

    @property
    def pointed_at(self) -> int | None:
        """Where a hand shows what to tap next."""
        task = self.task
        stuck = task.just_refused is not None and len(task.refused) >= REFUSALS_TO_POINT
        return task.wanted[0] if task.wanted and (task.guided or self.pointing or stuck) else None

    @property
    def takes_taps(self) -> bool:
        """Whether the picture is to be tapped now."""
        choosing = self.stage == Stage.ASK and isinstance(self.question.problem, SameWorth)
        return self.stage == Stage.HANDS or choosing

    @property
    def can_hint(self) -> bool:
        if self.stage == Stage.HANDS:
            return self.pointed_at is None
        return self.stage == Stage.ASK and self.question.hint < Hint.WORKED

    @property
    def saying(self) -> Saying:
        if self.stage == Stage.END:
            return Saying(Cue.RIGHT, _("All done. Well worked!"))
        if self.stage == Stage.HANDS:
            return self.task.instruction()
        if self.held is not None:
            return Saying(Cue.ONWARD, _("Thank you! Tap the arrow."))
        if self.question.solved:
            return self.task.praise(self.question)
        return say(self.question) if self.question.hint else self.task.asking(self.question)

    def tap(self, target: int) -> "Round":
        if not self.takes_taps:
            return self
        if self.stage == Stage.ASK:
            return self.answer(target)
        task = self.task.tap(target)
        return replace(self, task=task, question=Question(task.problem, self.plan.prefer))

    def hint(self) -> "Round":
        if self.stage == Stage.HANDS:
            return replace(self, pointing=not self.task.guided)
        return self._asked(self.question.hinted())

    def answer(self, answer: int) -> "Round":
        if self.stage == Stage.ASK and self.choices.hold and not self.reviewing:
            return replace(self, held=answer)
        return self._asked(self.question.answered(answer))

    def type_digit(self, digit: int) -> "Round":
        return self._asked(self.question.with_digit(digit))

    def erase(self) -> "Round":
        return self._asked(self.question.erased())

    def enter(self) -> "Round":
        return self.answer(int(self.question.typed)) if self.question.typed else self

    def next(self) -> "Round":
        if self.stage != Stage.DONE:
            return self
        after = self._recorded()
        if not self.reviewing and (follow_up := self.task.follow_up):
            return after._opened(follow_up)
        if after.waiting:
            task, *rest = after.waiting
            return replace(after._opened(task), waiting=tuple(rest), number=self.number + 1)
        if after.review:
            (task, question, _pointed), *later = after.review
            return replace(after, task=task, question=question, review=tuple(later), reviewing=True)
        return replace(after, over=True)

    def more(self) -> "Round":
        """Another round for the same child, with the missed tasks that have not come back yet."""
        if self.stage != Stage.END:
            return self
        fresh = Round.begin(self.plan, self.choices, self.seed + 1, self.owed)
        return replace(fresh, reached=self.reached)

    def next_child(self) -> "Round":
        if not self.over:
            return self
        fresh = self.resumed or Round.begin(self.plan, self.choices, self.seed + 1)
        return replace(fresh, cleared=replace(self, cleared=None, resumed=None))

    def last_summary(self) -> "Round":
        """Show the ticket before. "Next child" then returns to this one, where it stands."""
        if self.cleared is None:
            return self
        return replace(self.cleared, resumed=replace(self, cleared=None, paused=False))

    def pause(self) -> "Round":
        return replace(self, paused=True)

    def choose(self, choices: Choices) -> "Round":
        """New numbers start the round again, but never wipe a ticket that is begun."""
        if self.resumed:
            return replace(self, resumed=self.resumed.choose(choices), paused=False)
        begun = self.done or self.review or self.question.hint or self.stage == Stage.DONE
        if choices.numbers == self.numbers or (self.plan.ticket and begun):
            return replace(self, choices=choices, paused=False)
        return replace(Round.begin(self.plan, choices, self.seed), cleared=self.cleared)

    def _asked(self, question: Question) -> "Round":
        return replace(self, question=question) if self.stage == Stage.ASK else self

    def _opened(self, task: Task) -> "Round":
        return replace(self, task=task, question=Question(task.problem, self.plan.prefer))

    def _recorded(self) -> "Round":
        question = self.question if self.held is None else self.question.answered(self.held)
        attempt = Attempt(self.task, question, self.pointing)
        after = replace(self, held=None, pointing=False)
        if not question.solved:
            return replace(after, review=(*self.review, attempt))
        after = replace(after, done=(*self.done, attempt))
        return after if self.plan.ticket else after._adapted(attempt)

    def _adapted(self, attempt: Attempt) -> "Round":
        if attempt.first_try and self.streak + 1 < RIGHT_TO_FADE:
            return replace(self, streak=self.streak + 1)
        if attempt.first_try:
            return replace(self, streak=0, reached=Level(min(self.reached + 1, Level.NUMERALS)))
        after = replace(self, streak=0, reached=Level(max(self.reached - 1, Level.DOTS)))
        if not attempt.task.comes_back:
            return after
        task, waiting = attempt.task.afresh(), self.waiting
        if len(waiting) < BETWEEN_RETURNS or not self.returns_left:
            return replace(after, owed=tuple(dict.fromkeys([*self.owed, task])))
        waiting = (*waiting[:BETWEEN_RETURNS], task, *waiting[BETWEEN_RETURNS:])
        return replace(after, waiting=waiting, returns_left=self.returns_left - 1)
