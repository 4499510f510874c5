"""A warm-up, hands-on work or practice. Help fades and returns, and missed tasks come back."""

from dataclasses import dataclass, replace
from typing import Self

from triominos.formats.stored import stored
from triominos.tutor.patterns import unturned
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Problem
from triominos.tutor.question import Level
from .round import Choices, Round, RoundPlan, Stage, all_within_ten
from .task import Task
from .ticket import ExitTicket

RIGHT_TO_FADE = 2
BETWEEN_RETURNS = 2


def begin_round(plan: RoundPlan, choices: Choices, seed: int) -> Round:
    """The kind of round that the plan asks for."""
    kind = ExitTicket if plan.ticket else LessonRound
    return kind.dealt(plan, choices, seed)


@stored("round", from_page=("plan",), left_out=("paused",))
@dataclass(frozen=True, kw_only=True)
class LessonRound(Round):
    reached: Level  # The help that the child's answers have led to.
    returns_left: int  # How many more missed tasks may come back in this round.
    streak: int = 0  # The right answers in a row since the help last changed.
    owed: tuple[Task, ...] = ()  # The missed tasks that are kept for the next round.

    @classmethod
    def dealt(
        cls, plan: RoundPlan, choices: Choices, seed: int, owed: tuple[Task, ...] = ()
    ) -> Self:
        """The `owed` tasks come after one new one, and take up half of the round at most."""
        deck = plan.decks[choices.numbers](Picker(seed))
        returns = len(deck) // 2
        missed = [_subject(task) for task in owed]
        new = [task for task in deck if _subject(task) not in missed] or deck
        spare = [
            task for task in deck if task not in new and _subject(task) not in missed[:returns]
        ]
        tasks = [new[0], *owed[:returns], *new[1:], *spare][: len(deck)]
        return cls._of(plan, choices, seed, tasks, reached=plan.level, returns_left=returns)

    def usual_level(self, task: Task) -> Level:
        return self.reached

    def more(self) -> Self:
        """Another round for the same child, with the missed tasks that have not come back yet."""
        if self.stage != Stage.END:
            return self
        fresh = self.dealt(self.plan, self.choices, self.seed + 1, self.owed)
        return replace(fresh, reached=self.reached)

    def choose(self, choices: Choices) -> Self:
        """New numbers start the round again."""
        if choices.numbers == self.numbers:
            return replace(self, choices=choices, paused=False)
        return self.dealt(self.plan, choices, self.seed)

    def steer(self, numbers: str) -> Self:
        """Only the questions that the child has not yet seen change."""
        if numbers not in self.plan.decks or numbers == self.numbers:
            return self
        choices = self.choices._replace(numbers=numbers)
        fresh = self.dealt(self.plan, choices, self.seed)
        if not (self._begun or self.task.taps):
            return fresh
        waiting = (fresh.task, *fresh.waiting)[-len(self.waiting) :] if self.waiting else ()
        small = self.within_ten and all_within_ten(waiting)
        return replace(self, choices=choices, numbers=numbers, waiting=waiting, within_ten=small)

    def _recorded(self) -> Self:
        """The help changes once for a whole task, however many questions it has."""
        after, attempt = super()._recorded(), self._attempt
        if not self._marked.solved or (self.task.follow_up and not self.reviewed):
            return after
        steps = [each for each in (*after.done, *after.review) if each.number == attempt.number]
        if all(each.first_try for each in steps):
            return after._with_less_help()
        more_help = Level(max(self.reached - 1, Level.DOTS))
        return replace(after, streak=0, reached=more_help)._bringing_back(attempt.task.afresh())

    def _with_less_help(self) -> Self:
        if self.streak + 1 < RIGHT_TO_FADE:
            return replace(self, streak=self.streak + 1)
        return replace(self, streak=0, reached=Level(min(self.reached + 1, Level.NUMERALS)))

    def _bringing_back(self, task: Task) -> Self:
        waiting = self.waiting
        if not task.comes_back or _subject(task) in map(_subject, (*waiting, *self.owed)):
            return self
        if len(waiting) < BETWEEN_RETURNS or not self.returns_left:
            return replace(self, owed=(*self.owed, task))
        waiting = (*waiting[:BETWEEN_RETURNS], task, *waiting[BETWEEN_RETURNS:])
        return replace(self, waiting=waiting, returns_left=self.returns_left - 1)


def _subject(task: Task) -> Problem:
    """Two tasks have one subject if a child would call them the same question."""
    return unturned(task.alone().problem)
