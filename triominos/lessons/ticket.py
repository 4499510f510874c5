"""An exit ticket or a check, which gives no help until its last question is answered."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from triominos.formats.stored import stored
from triominos.tutor.patterns import Pattern, confirmed, extra_question, repeated
from triominos.tutor.picker import Picker
from triominos.tutor.problems import HIGHEST_BUTTON, Problem, Sum, TakeOff
from triominos.tutor.question import Level, Question
from triominos.tutor.results import Outlook
from .checks import check_of
from .round import Attempt, Choices, Round, RoundPlan, Stage
from .task import Plain, Task

# So many misses in a row end a check, since what follows is harder still.
MISSES_TO_STOP = 3
# A child who has missed many is tired of them, and needs the teacher more than the screen.
MOST_TO_GO_OVER = 2
# At each level of help, these are the problems whose picture shows only what they start from.
_SAFE_TO_PICTURE = {Level.DOTS: Sum, Level.FRAMES_OR_TRACK: TakeOff}


@stored("exit-ticket", from_page=("plan",), left_out=("paused",))
@dataclass(frozen=True)
class ExitTicket(Round):
    extras: int = 0  # How many questions have been added, to confirm a slip.
    cleared: "ExitTicket | None" = None  # The ticket before, in case a child cleared it too soon.
    resumed: "ExitTicket | None" = None  # The ticket that waits while an old summary is shown.

    @classmethod
    def dealt(cls, plan: RoundPlan, choices: Choices, seed: int) -> Self:
        deck = plan.decks[choices.numbers](Picker(seed))
        return cls._of(plan, choices, seed, [task.alone() for task in deck])

    @property
    def alone(self) -> bool:
        return not self.reviewed

    @property
    def chosen(self) -> Choices:
        """A summary that is brought back has the choices of its own time, which are not these."""
        return self.resumed.choices if self.resumed else self.choices

    @property
    def shown_task(self) -> Task:
        """A ticket does not let on that a tap was wrong."""
        return self.task.unmarked() if self.alone else self.task

    @property
    def shown_question(self) -> Question:
        """A ticket does not let on where the lesson's strategy would start."""
        if not self.alone:
            return self.question
        if self.task.refused and self.task.wanted:
            return replace(self.question, prefer=None, problem=self.shown_task.problem)
        return replace(self.question, prefer=None)

    def usual_level(self, task: Task) -> Level:
        if check := check_of(self):
            # Only lesson 1 counts every dot.
            counted = check.lessons[self.number - 1] == 1 and task is self.task
            return Level.DOTS if counted else Level.NUMERALS
        # Where the child has to find the question, its picture must not tell what kind it is.
        safe = _SAFE_TO_PICTURE.get(self.plan.level)
        if safe and isinstance(task, Plain) and isinstance(task.problem, safe):
            return self.plan.level
        return Level.NUMERALS

    def next(self) -> Self:
        if self.stage != Stage.DONE:
            return self
        if self.plan.check and (not self.waiting or self._keeps_missing):
            # A check goes over no misses, so that the check after the unit can be like it.
            return replace(self._recorded(), done=tuple(self.attempts), review=(), over=True)
        was_the_last = self.alone and not (self.waiting or self.task.follow_up)
        if was_the_last and (extra := self._extra_question()):
            opened = self._recorded()._opened(Plain(extra))
            return replace(opened, number=self.number + 1, extras=self.extras + 1)
        return super().next()

    def next_child(self) -> "ExitTicket":
        if not self.over:
            return self
        fresh = self.resumed or self.dealt(self.plan, self.choices, self.seed + 1)
        return replace(fresh, cleared=replace(self, cleared=None, resumed=None))

    def last_summary(self) -> "ExitTicket":
        """Show the ticket before. "Next child" then returns to this one, where it stands."""
        if self.cleared is None:
            return self
        return replace(self.cleared, resumed=replace(self, cleared=None, paused=False))

    def without_steps(self) -> Self:
        """A ticket that the first release began may have a task with steps in it."""
        unanswered = self.alone and self.stage == Stage.HANDS and not self.task.taps
        return self._opened(self.task) if unanswered and self.task != self.task.alone() else self

    def choose(self, choices: Choices) -> Self:
        """New numbers never wipe a ticket that is begun: they wait for the next child."""
        if self.resumed:
            return replace(self, resumed=self.resumed.choose(choices), paused=False)
        tapped = self.alone and self.shown_task.taps
        if choices.numbers == self.numbers or self._begun or tapped:
            return replace(self, choices=choices, paused=False)
        return replace(self.dealt(self.plan, choices, self.seed), cleared=self.cleared)

    def steer(self, numbers: str) -> Self:
        if numbers not in self.plan.decks or numbers == self.chosen.numbers:
            return self
        return self.choose(self.chosen._replace(numbers=numbers))

    @property
    def _attempt(self) -> Attempt:
        return self.reviewed or super()._attempt._replace(extra=self.extras > 0)

    @property
    def _keeps_missing(self) -> bool:
        latest = self.attempts[-MISSES_TO_STOP:]
        return len(latest) == MISSES_TO_STOP and not any(each.first_try for each in latest)

    def _opened(self, task: Task) -> Self:
        return super()._opened(task.alone())

    def _recorded(self) -> Self:
        after = super()._recorded()
        left_alone = after.review[MOST_TO_GO_OVER:]
        return replace(after, review=after.review[:MOST_TO_GO_OVER], done=after.done + left_alone)

    def _extra_question(self) -> Problem | None:
        answers = [attempt.answer for attempt in self.attempts if attempt.answer]
        return extra_question(answers, 10 if self.within_ten else HIGHEST_BUTTON)


class Summary:
    """What a ticket tells the adult. It holds no name, and goes by what the child did alone.

    Extra questions count toward slips, and not toward the score.
    """

    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.attempts = sorted(attempts, key=lambda attempt: attempt.number)
        self._asked = [attempt for attempt in self.attempts if not attempt.extra]
        self._answers = [attempt.answer for attempt in self.attempts if attempt.answer]

    @property
    def first_try(self) -> int:
        return sum(attempt.first_try for attempt in self._asked)

    @property
    def with_help(self) -> int:
        return len(self._asked) - self.first_try

    @property
    def checked(self) -> bool:
        """A ticket that the first release finished has no numbers, and had no extra questions."""
        return any(attempt.number for attempt in self.attempts)

    @property
    def patterns(self) -> list[Pattern]:
        return confirmed(self._answers) if self.checked else repeated(self._answers)

    @property
    def unconfirmed(self) -> bool:
        """Whether some wrong answers looked alike, and their cause is not among the patterns."""
        named = {cause for pattern in self.patterns for cause in pattern.causes}
        return bool(repeated([each for each in self._answers if named.isdisjoint(each.causes)]))

    @property
    def outlook(self) -> Outlook:
        return Outlook.of(len(self._asked), self.first_try, bool(self.patterns))
