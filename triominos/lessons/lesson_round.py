"""A warm-up, hands-on work or practice. Help fades and returns, and missed tasks come back."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from triominos.formats.badges import put_right
from triominos.formats.stored import stored
from triominos.tutor.patterns import unturned
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Problem
from triominos.tutor.question import Level
from .round import Choices, Deck, Round, RoundPlan, Stage, all_within_ten
from .task import Task
from .ticket import ExitTicket

RIGHT_TO_FADE = 2
BETWEEN_RETURNS = 2


def begin_round(plan: RoundPlan, choices: Choices, seed: int) -> Round:
    """The kind of round that the plan asks for."""
    kind = ExitTicket if plan.ticket else LessonRound
    return kind.dealt(plan, choices, seed)


@stored("share")
class Share(NamedTuple):
    """One child's part of a round, `among` so many who take turns. The first has `seat` 0."""

    badge: str
    seat: int
    among: int

    def of(self, deck: Deck, seed: int) -> list[Task]:
        """The tasks are dealt round like cards, with a few more so that all get as many."""
        picker = Picker(seed)
        tasks = deck(picker)
        if not all(task.comes_back for task in tasks):
            # A race cannot be cut up, so each child runs one of their own.
            return [tasks, *(deck(picker) for _ in range(self.seat))][-1]
        tasks += [deck(picker)[-1] for _ in range(-len(tasks) % self.among)]
        return tasks[self.seat :: self.among]


@stored("round", from_page=("plan",), left_out=("paused",))
@dataclass(frozen=True, kw_only=True)
class LessonRound(Round):
    """Children who take turns have a round each. This one is that of the child whose turn it is."""

    reached: Level  # The help that the child's answers have led to.
    returns_left: int  # How many more missed tasks may come back in this round.
    streak: int = 0  # The right answers in a row since the help last changed.
    owed: tuple[Task, ...] = ()  # The missed tasks that are kept for the next round.
    share: Share | None = None  # A child alone has the whole round.
    partners: tuple["LessonRound", ...] = ()  # The rounds that wait, in the order of their turns.
    day: str = ""  # A round of Practice lasts for the day on which it was dealt.
    is_daily: bool = False  # Its tasks are the child's own facts, and each miss comes back once.

    @classmethod
    def dealt(
        cls,
        plan: RoundPlan,
        choices: Choices,
        seed: int,
        owed: tuple[Task, ...] = (),
        share: Share | None = None,
    ) -> Self:
        """The `owed` tasks come after one new one, and take up half of the round at most."""
        deal = plan.decks[choices.numbers]
        deck = share.of(deal, seed) if share else deal(Picker(seed))
        # A share may be a single task, which can still come back.
        returns = (len(deck) + bool(share)) // 2
        missed = [_subject(task) for task in owed]
        new = [task for task in deck if _subject(task) not in missed] or deck
        spare = [
            task for task in deck if task not in new and _subject(task) not in missed[:returns]
        ]
        tasks = [new[0], *owed[:returns], *new[1:], *spare][: len(deck)]
        own = {"reached": plan.level, "returns_left": returns, "share": share}
        return cls._of(plan, choices, seed, tasks, **own)

    @property
    def turn(self) -> str:
        return self.share.badge if self.share else ""

    @property
    def everyone(self) -> list["LessonRound"]:
        """Each child's own round, in the order of their turns."""
        return [replace(self, partners=()), *self.partners]

    @property
    def badges(self) -> list[str]:
        """The children who take turns, in the order of their seats."""
        shares = [each.share for each in (self, *self.partners) if each.share]
        return [share.badge for share in sorted(shares, key=lambda share: share.seat)]

    @property
    def is_begun(self) -> bool:
        return self._begun or bool(self.task.taps)

    def with_facts(self, tasks: Sequence[Task], level: Level) -> Self:
        """In a round that is begun, only the questions that the child has not yet seen change."""
        if self.is_begun:
            waiting = () if self.over else tuple(tasks[self.number :])
            small = self.within_ten and all_within_ten(waiting)
            return replace(self, waiting=waiting, within_ten=small, is_daily=True)
        own = {"reached": level, "returns_left": 0, "share": self.share, "paused": self.paused}
        return self._of(self.plan, self.choices, self.seed, tasks, is_daily=True, **own)

    def for_each(self, change: Callable[["LessonRound"], "LessonRound"]) -> "LessonRound":
        return _together([*map(change, self.everyone)]) if self.partners else change(self)

    def shared_by(self, badges: Collection[str]) -> "LessonRound":
        """The first child goes on with a round that was begun before they took turns."""
        if len(badges) < 2 or set(badges) == set(self.badges):
            return self
        seats = put_right(self.badges, badges) or sorted(badges)
        shares = [Share(badge, seat, len(seats)) for seat, badge in enumerate(seats)]
        if self.partners:
            return self.for_each(
                lambda own: replace(own, share=own.share and shares[own.share.seat])
            )
        rounds = [self.dealt(self.plan, self.choices, self.seed, share=each) for each in shares]
        if self._begun or self.task.taps:
            rounds[0] = replace(self, share=shares[0])
        return _together([replace(each, over=self.over) for each in rounds])

    def usual_level(self, task: Task) -> Level:
        return self.reached

    def next(self) -> "LessonRound":
        """The turn passes after a whole task, to the next child who has one left.

        A round waits at its answered task, so the next one can still follow a change of level.
        """
        goes_on = self.task.follow_up and not self.reviewed
        if not self.partners or self.stage != Stage.DONE or goes_on:
            return super().next()
        rounds = self.everyone
        for _ in range(len(rounds)):
            rounds = [rounds[1].next(), *rounds[2:], rounds[0]]
            if not rounds[0].over:
                break
        return _together(rounds)

    def more(self) -> "LessonRound":
        """Another round for each child, with their missed tasks that have not come back yet."""
        if self.stage != Stage.END:
            return self
        first, *others = [
            replace(
                self.dealt(own.plan, own.choices, own.seed + 1, own.owed, own.share),
                reached=own.reached,
            )
            for own in self.everyone
        ]
        return _together([*others, first])

    def choose(self, choices: Choices) -> Self:
        """New numbers start the round again."""
        if choices.numbers == self.numbers:
            return replace(self, choices=choices, paused=False)
        return self._dealt_again(choices)

    def steer(self, numbers: str) -> Self:
        """Only the questions that the child has not yet seen change."""
        if numbers not in self.plan.decks or numbers == self.numbers:
            return self
        choices = self.choices._replace(numbers=numbers)
        fresh = self._dealt_again(choices)
        if not (self._begun or self.task.taps):
            return fresh
        waiting = (fresh.task, *fresh.waiting)[-len(self.waiting) :] if self.waiting else ()
        small = self.within_ten and all_within_ten(waiting)
        return replace(self, choices=choices, numbers=numbers, waiting=waiting, within_ten=small)

    def _dealt_again(self, choices: Choices) -> Self:
        fresh = self.dealt(self.plan, choices, self.seed, share=self.share)
        return replace(fresh, partners=self.partners)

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
        # The other children's tasks come in between as well.
        between = BETWEEN_RETURNS // self.share.among if self.share else BETWEEN_RETURNS
        if self.is_daily:
            asked = [_subject(each.task) for each in (*self.done, *self.review)]
            back = [task] if asked.count(_subject(task)) == 1 else []
            return replace(self, waiting=(*waiting[:between], *back, *waiting[between:]))
        if len(waiting) < between or not self.returns_left:
            return replace(self, owed=(*self.owed, task))
        waiting = (*waiting[:between], task, *waiting[between:])
        return replace(self, waiting=waiting, returns_left=self.returns_left - 1)


def _together(rounds: Sequence[LessonRound]) -> LessonRound:
    return replace(rounds[0], partners=tuple(rounds[1:]))


def _subject(task: Task) -> Problem:
    """Two tasks have one subject if a child would call them the same question."""
    return unturned(task.alone().problem)
