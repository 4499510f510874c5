"""Add up the leftovers, take them off a score in parts, then compare the scores."""

from dataclasses import dataclass, replace
from itertools import cycle, islice

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.task import Plain, Task
from triominos.lessons.tasks.compare.task import rival
from triominos.lessons.writing.choosing import (
    Numbers,
    Pick,
    Tiles,
    Which,
    building_block,
    how_many,
    named,
    numbers,
    picked,
)
from triominos.lessons.writing.mistakes import LessonMistake, one_of, whole
from triominos.tutor.answering import Pad
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Blank, Chosen, Compare, Problem, Sum, TakeOff, Term, Total
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying, say

MOST_AT_ONCE, _MOST_PARTS = 10, 4


@stored("take-away")
@dataclass(frozen=True)
class TakeAway(Task):
    """`step` is the place among its problems. The taps are how many come off at a time.

    `rival` is the other player's score, to compare with afterward.
    """

    taking: TakeOff
    rival: int
    step: int = 0

    @property
    def problems(self) -> list[Problem]:
        """The child adds up each tile and then them all, takes them off, and says who has more."""
        tiles = self.taking.tiles
        problems: list[Problem] = [Sum.of(tile) for tile in tiles]
        for n in range(1, len(tiles)):
            problems.append(Total(sum(tile.sum for tile in tiles[:n]), tiles[n].sum))
        return [*problems, self.taking, Compare(self.taking.answer, self.rival)]

    @property
    def problem(self) -> Problem:
        return self.problems[self.step]

    @property
    def wanted(self) -> list[int]:
        """The first amount is a good choice: a whole ten, or else down to a ten."""
        if not isinstance(self.problem, TakeOff):
            return []
        to_go = self.taking.points - sum(self.taps)
        loose = (self.taking.score - sum(self.taps)) % 10
        amounts = range(min(to_go, MOST_AT_ONCE), 0, -1)
        return sorted(amounts, key=lambda amount: amount not in (10, loose))

    @property
    def on_the_pad(self) -> bool:
        return True

    @property
    def pad(self) -> Pad | None:
        return None if isinstance(self.problem, Compare) else Pad.KEYPAD

    @property
    def chosen(self) -> tuple[int, ...]:
        """A child may take one at a time, so the earliest parts are joined for a short hint."""
        joined = max(len(self.taps) - _MOST_PARTS + 1, 1)
        return (sum(self.taps[:joined]), *self.taps[joined:]) if self.taps else ()

    @property
    def terms(self) -> list[Term]:
        if not isinstance(self.problem, TakeOff):
            return self.problem.terms
        # A long line goes on from what the earlier parts have left.
        start = self.taking.score - sum(self.taps[:-_MOST_PARTS])
        terms: list[Term] = [start]
        for part in self.taps[-_MOST_PARTS:]:
            terms += ["−", Chosen(part)]
        return [*terms, "−" if self.wanted else "=", Blank()]

    @property
    def is_a_tool(self) -> bool:
        return isinstance(self.problem, TakeOff)

    @property
    def follow_up(self) -> Task | None:
        last = self.step + 1 == len(self.problems)
        return None if last else TakeAway(self.taking, self.rival, self.step + 1)

    def refuses(self, target: int) -> bool:
        return True

    def afresh(self) -> "TakeAway":
        return TakeAway(self.taking, self.rival)

    def alone(self) -> Task:
        return Plain(self.taking)

    def instruction(self) -> Saying:
        points, cue = self.taking.points, Cue.TAKE_OFF
        if self.just_refused is None and self.taps:
            sentence = _("{points} must go. How many next?")
        elif self.just_refused is None:
            sentence = _("{points} must go. How many first?")
        elif self.just_refused + sum(self.taps) > points:
            sentence, cue = _("That is more than {points} in all."), Cue.AGAIN
        else:
            sentence, cue = _("Take a ten, or some ones."), Cue.AGAIN
        return Saying(cue, sentence.format(points=points))

    def asking(self, question: Question) -> Saying:
        match self.problem:
            case Sum():
                return Saying(Cue.ADD, _("What is this leftover tile worth?"))
            case Total():
                return Saying(Cue.ADD, _("What are they worth together?"))
            case TakeOff():
                return Saying(Cue.TAKE_OFF, _("How many points are left?"))
        return say(question)

    def praise(self, question: Question) -> Saying:
        if isinstance(self.problem, Total):
            sentence = _("Yes! It makes {answer}.")
            return Saying(Cue.RIGHT, sentence.format(answer=self.problem.answer))
        return say(question)


@building_block
def take_away(
    tiles: Which,
    *,
    score: Numbers,
    hold: int = 1,
    break_ten: bool | None = None,
    count: int | None = None,
    by_hand: bool = True,
) -> Pick:
    """Take `hold` leftover tiles off a score; `by_hand`, in parts, and then compare."""
    scores, as_written = numbers(score, "score"), count is None and not isinstance(tiles, Tiles)
    pool, times = named(tiles), how_many(count)
    hold = whole(len(pool) if as_written else hold, "the number of leftover tiles", 1, 3)
    pick = picked(tiles, None if as_written else hold)
    one_of(break_ten, "break_ten", (True, False, None))
    largest = sorted((tile.sum for tile in pool), reverse=True)
    most = sum(islice(cycle(largest), hold))
    if most > scores[-1]:
        mend = "raise the score, so none is below 0"
        raise LessonMistake(f"The leftovers can come to {most}: {mend}.")

    def suits(score: int, points: int) -> bool:
        breaks_a_ten = score % 10 < points % 10
        return break_ten is None or break_ten == breaks_a_ten

    def taking(picker: Picker) -> TakeOff:
        left = TakeOff.of(0, pick(picker))
        enough = [score for score in scores if score >= left.points]
        suited = [score for score in enough if suits(score, left.points)]
        return replace(left, score=picker.one(suited or enough))

    def task(picker: Picker) -> Task:
        made = picker.until(lambda tried: suits(tried.score, tried.points), taking)
        return TakeAway(made, rival(picker, made.answer)) if by_hand else Plain(made)

    return lambda picker: [task(picker) for _time in range(times)]
