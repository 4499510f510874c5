"""A run of tasks for one child. Help fades and returns, and missed tasks come back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.tutor.patterns import Answer, extra_question, unturned
from triominos.tutor.picker import Picker
from triominos.tutor.problems import HIGHEST_BUTTON, Problem, SameWorth, Sum, TakeOff
from triominos.tutor.question import Hint, Level, Question
from triominos.tutor.replies import Cue, Saying, say
from triominos.tutor.reports import first_answer
from triominos.tutor.strategies import Strategy
from .task import Plain, Task

RIGHT_TO_FADE = 2
BETWEEN_RETURNS = 2
REFUSALS_TO_POINT = 2
# So many in a row end a check: what follows is harder still.
MISSES_TO_STOP = 3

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
    """`decks` are the numbers that an adult can choose from. A ticket gives no help until its end.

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
    """The adult's: a deck, a fixed level, and whether feedback waits until the end."""

    numbers: str
    level: Level | None = None
    hold: bool = False


@stored("attempt")
class Attempt(NamedTuple):
    """`pointed` says that the child asked to be shown where to tap.

    `number` is its place in the round, and `level` the help that an adult had fixed at the time.
    An `extra` one was added to a ticket, to confirm a slip.
    """

    task: Task
    question: Question
    pointed: bool = False
    number: int = 0
    level: Level | None = None
    extra: bool = False

    @property
    def answer(self) -> Answer | None:
        return first_answer(self.question, self.extra)

    @property
    def first_try(self) -> bool:
        return not (self.question.hint or self.task.refused or self.pointed)


@stored("round", from_page=("plan",), left_out=("paused",))
@dataclass(frozen=True)
class Round:
    """`held` is the answer just given, and `review` the misses that wait for their feedback.

    `reviewed` is the miss that is getting it. The latest `extras` questions confirm a slip.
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
    reviewed: Attempt | None = None
    done: tuple[Attempt, ...] = ()
    owed: tuple[Task, ...] = ()
    over: bool = False
    paused: bool = False
    cleared: "Round | None" = None
    resumed: "Round | None" = None
    pointed: bool = False
    extras: int = 0

    @classmethod
    def begin(
        cls, plan: RoundPlan, choices: Choices, seed: int, owed: tuple[Task, ...] = ()
    ) -> "Round":
        tasks = plan.decks[choices.numbers](Picker(seed))
        tasks = [task.alone() for task in tasks] if plan.ticket else tasks
        returns = 0 if plan.ticket else len(tasks) // 2
        again = [*map(_subject, owed[:returns])]
        fresh = [task for task in tasks if _subject(task) not in map(_subject, owed)] or tasks
        fresh += [task for task in tasks if task not in fresh and _subject(task) not in again]
        first, *rest = [*fresh[:1], *owed[:returns], *fresh[1:]][: len(tasks)]
        small = _within_ten([first, *rest])
        dealt = (first, first.question(plan.prefer), tuple(rest), plan.level, returns, small)
        return cls(plan, choices, seed, *dealt, choices.numbers)

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.END
        if self.question.solved or self.held is not None:
            return Stage.DONE
        task = self.task.unmarked() if self.alone else self.task
        return Stage.HANDS if task.wanted else Stage.ASK

    @property
    def alone(self) -> bool:
        """Whether the child is to show what they can do with no help."""
        return self.plan.ticket and not self.reviewed

    @property
    def attempts(self) -> list[Attempt]:
        """Each of the child's own tries so far, with the one on the screen."""
        present = [] if self.over else [self._attempt]
        return sorted((*self.done, *self.review, *present), key=lambda attempt: attempt.number)

    @property
    def _attempt(self) -> Attempt:
        """What is kept of a miss is the child's own try, and not what followed with help."""
        return self.reviewed or Attempt(
            self.task, self._given, self.pointed, self.number, self.choices.level, self.extras > 0
        )

    @property
    def _given(self) -> Question:
        if self.held is None:
            return self.question
        if self.task.wanted:
            # After a wrong tap on a ticket, the child was answering some other question.
            return replace(self.question, typed="")
        return self.question.answered(self.held)

    @property
    def chosen(self) -> Choices:
        """The adult's present choices. A summary that is brought back keeps those that it had."""
        return (self.resumed or self).choices

    @property
    def level(self) -> Level:
        return self.level_for(self.task)

    def level_for(self, task: Task) -> Level:
        if self.choices.level is not None:
            return self.choices.level
        if check := self.plan.check:
            # Only lesson 1 counts every dot.
            counted = check.lessons[self.number - 1] == 1 and task is self.task
            return Level.DOTS if counted else Level.NUMERALS
        # On a ticket, a picture may show what the question starts from, and no more.
        starts_from = {Level.DOTS: Sum, Level.FRAMES_OR_TRACK: TakeOff}.get(self.reached, Problem)
        # Where the child has to find the question, its picture must not tell what kind it is.
        suits = isinstance(task, Plain) and isinstance(task.problem, starts_from)
        if self.plan.ticket and not suits:
            return Level.NUMERALS
        return self.reached

    @property
    def shown(self) -> tuple[Task, Question, Level]:
        """A ticket does not let on that a tap was wrong, or where the lesson would start."""
        if not self.alone:
            return self.task, self.question, self.level
        task = self.task.unmarked()
        question = replace(self.question, prefer=None)
        if self.task.refused and self.task.wanted:
            question = replace(question, problem=task.problem)
        return task, question, self.level

    @property
    def pointed_at(self) -> int | None:
        """What a hand, or a green button, shows to be the next tap."""
        task = self.task
        stuck = task.just_refused is not None and len(task.refused) >= REFUSALS_TO_POINT
        shows = self.stage == Stage.HANDS and (task.guided or self.pointing or stuck)
        return task.wanted[0] if shows else None

    @property
    def takes_taps(self) -> bool:
        """Whether the picture is to be tapped now."""
        if self.stage == Stage.ASK:
            return bool(self.task.spare) or isinstance(self.question.problem, SameWorth)
        return self.stage == Stage.HANDS and not self.task.on_the_pad

    @property
    def can_hint(self) -> bool:
        if self.stage == Stage.HANDS:
            return self.pointed_at is None and not self.alone
        return self.stage == Stage.ASK and self.question.hint < Hint.WORKED and not self.alone

    @property
    def saying(self) -> Saying:
        if self.stage == Stage.END:
            return Saying(Cue.RIGHT, _("All done. Well worked!"))
        if self.stage == Stage.HANDS:
            return self.task.instruction()
        if self.question.solved:
            return self.task.praise(self.question)
        if self.stage == Stage.DONE:
            return Saying(Cue.ONWARD, _("Thank you! Tap the arrow."))
        task, question, _level = self.shown
        return say(self.question) if question.hint else task.asking(question)

    def tap(self, target: int) -> "Round":
        if not self.takes_taps:
            return self
        if isinstance(self.question.problem, SameWorth):
            return self.answer(target)
        return self._tapped(target)

    def hint(self) -> "Round":
        if not self.can_hint:
            return self
        if self.stage == Stage.HANDS:
            return replace(self, pointing=True, pointed=True)
        return self._asked(self.question.hinted())

    def answer(self, answer: int) -> "Round":
        if self.stage == Stage.HANDS and self.task.on_the_pad:
            return self._tapped(answer)
        if self.stage == Stage.ASK and (self.choices.hold or self.alone) and not self.reviewed:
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
        if self.plan.check:
            latest = [each.first_try for each in self.attempts[-MISSES_TO_STOP:]]
            if not after.waiting or latest == [False] * MISSES_TO_STOP:
                # It teaches nothing, so that the check after the unit can be like it.
                return replace(after, done=(*self.attempts,), review=(), over=True)
        if not self.reviewed and (follow_up := self.task.follow_up):
            return after._opened(follow_up)
        if after.waiting:
            task, *rest = after.waiting
            return replace(after._opened(task), waiting=tuple(rest), number=self.number + 1)
        if self.alone and (extra := self._extra_question()):
            opened = after._opened(Plain(extra))
            return replace(opened, number=self.number + 1, extras=self.extras + 1)
        if after.review:
            missed, *later = after.review
            going_over = replace(after, task=missed.task, question=missed.question)
            return replace(going_over, review=tuple(later), reviewed=missed)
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

    def without_steps(self) -> "Round":
        """A ticket that the first release began may have a task with steps in it."""
        unanswered = self.alone and self.stage == Stage.HANDS and not self.task.taps
        return self._opened(self.task) if unanswered and self.task != self.task.alone() else self

    def pause(self) -> "Round":
        return replace(self, paused=True)

    def choose(self, choices: Choices) -> "Round":
        """New numbers start the round again, but never wipe a ticket that is begun."""
        if self.resumed:
            return replace(self, resumed=self.resumed.choose(choices), paused=False)
        if choices.numbers == self.numbers or (self.plan.ticket and self._begun):
            return replace(self, choices=choices, paused=False)
        return replace(Round.begin(self.plan, choices, self.seed), cleared=self.cleared)

    def steer(self, numbers: str) -> "Round":
        """From the teacher's page. Only the questions that the child has not yet seen change."""
        if numbers not in self.plan.decks or numbers == self.chosen.numbers or self.plan.check:
            return self
        choices = self.chosen._replace(numbers=numbers)
        if self.plan.ticket or not (self._begun or self.task.taps):
            return self.choose(choices)
        dealt = Round.begin(self.plan, choices, self.seed)
        waiting = (dealt.task, *dealt.waiting)[::-1][: len(self.waiting)][::-1]
        small = self.within_ten and _within_ten(waiting)
        return replace(self, choices=choices, numbers=numbers, waiting=waiting, within_ten=small)

    @property
    def _begun(self) -> bool:
        tapped = self.alone and self.task.unmarked().taps
        answered = self.question.hint or self.stage == Stage.DONE
        return bool(self.done or self.review or answered or tapped)

    def _asked(self, question: Question) -> "Round":
        return replace(self, question=question) if self.stage == Stage.ASK else self

    def _tapped(self, target: int) -> "Round":
        task = self.task.tap(target)
        question = replace(self.question, problem=task.problem, chosen=task.chosen)
        # The hand shows one step, and then the choice is the child's again.
        pointing = self.pointing and task.taps == self.task.taps
        return replace(self, task=task, question=question, pointing=pointing)

    def _opened(self, task: Task) -> "Round":
        task = task.alone() if self.plan.ticket else task
        return replace(self, task=task, question=task.question(self.plan.prefer))

    def _extra_question(self) -> Problem | None:
        answers = [attempt.answer for attempt in self.attempts if attempt.answer]
        return extra_question(answers, 10 if self.within_ten else HIGHEST_BUTTON)

    def _recorded(self) -> "Round":
        attempt, after = self._attempt, replace(self, held=None, pointing=False, pointed=False)
        if not self._given.solved:
            return replace(after, review=(*self.review, attempt))
        after = replace(after, done=(*self.done, attempt))
        if self.plan.ticket or (self.task.follow_up and not self.reviewed):
            return after
        steps = (each for each in (*after.done, *after.review) if each.number == attempt.number)
        return after._adapted(attempt.task.afresh(), all(each.first_try for each in steps))

    def _adapted(self, task: Task, first_try: bool) -> "Round":
        """Once for a whole task, however many questions it has."""
        if first_try and self.streak + 1 < RIGHT_TO_FADE:
            return replace(self, streak=self.streak + 1)
        if first_try:
            return replace(self, streak=0, reached=Level(min(self.reached + 1, Level.NUMERALS)))
        after = replace(self, streak=0, reached=Level(max(self.reached - 1, Level.DOTS)))
        waiting = self.waiting
        if not task.comes_back or _subject(task) in map(_subject, (*waiting, *self.owed)):
            return after
        if len(waiting) < BETWEEN_RETURNS or not self.returns_left:
            return replace(after, owed=(*self.owed, task))
        waiting = (*waiting[:BETWEEN_RETURNS], task, *waiting[BETWEEN_RETURNS:])
        return replace(after, waiting=waiting, returns_left=self.returns_left - 1)


def _within_ten(tasks: Iterable[Task]) -> bool:
    """Whether the buttons up to ten will do. Bear's sheet has other sums beside its slip."""
    return all(
        isinstance(task, Plain) and isinstance(task.problem, Sum) and task.problem.answer <= 10
        for task in (each.alone() for each in tasks)
    )


def _subject(task: Task) -> Problem:
    """What a child would call the same question."""
    return unturned(task.alone().problem)
