"""Add up the leftovers, take them off a score in parts, then compare the scores."""

from dataclasses import dataclass, replace
from itertools import accumulate, cycle, islice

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
        """Each leftover tile, all of them together, taking them off, and who has more."""
        tiles = self.taking.tiles
        so_far = accumulate(tile.sum for tile in tiles)
        together = (Total(sum, tile.sum) for sum, tile in zip(so_far, tiles[1:], strict=False))
        return [
            *map(Sum.of, tiles),
            *together,
            self.taking,
            Compare(self.taking.answer, self.rival),
        ]

    @property
    def problem(self) -> Problem:
        return self.problems[self.step]

    @property
    def wanted(self) -> list[int]:
        """The first is a good choice: a whole ten, or else down to a ten."""
        if not isinstance(self.problem, TakeOff):
            return []
        to_go, loose = (
            self.taking.points - sum(self.taps),
            (self.taking.score - sum(self.taps)) % 10,
        )
        amounts = range(min(to_go, MOST_AT_ONCE), 0, -1)
        return sorted(amounts, key=lambda amount: amount not in (10, loose))

    @property
    def on_the_pad(self) -> bool:
        return True

    @property
    def chosen(self) -> tuple[int, ...]:
        """A child may take one at a time, so the earliest parts are joined for a short hint."""
        joined = max(len(self.taps) - _MOST_PARTS + 1, 1)
        return (sum(self.taps[:joined]), *self.taps[joined:]) if self.taps else ()

    @property
    def terms(self) -> list[Term]:
        if not isinstance(self.problem, TakeOff) or not (self.wanted or self.taps[1:]):
            return self.problem.terms
        # A long line goes on from what the earlier parts have left.
        start = self.taking.score - sum(self.taps[:-_MOST_PARTS])
        terms: list[Term] = [*self.taking.terms[:-1], start]
        for part in self.taps[-_MOST_PARTS:]:
            terms += ["−", Chosen(part)]
        if not self.taps:
            return [*terms, "−", Blank(), "−", Blank("")]
        return [*terms, "−" if self.wanted else "=", Blank()]

    @property
    def has_dots(self) -> bool:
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
            sentence = _("How many will you take off next?")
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
            return Saying(
                Cue.RIGHT, _("Yes! It makes {answer}.").format(answer=self.problem.answer)
            )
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
    if (most := sum(islice(cycle(largest), hold))) > scores[-1]:
        raise LessonMistake(
            f"The leftovers can come to {most}: raise the score, so none is below 0."
        )

    def taking(picker: Picker) -> TakeOff:
        left = TakeOff.of(0, pick(picker))
        enough = [each for each in scores if each >= left.points]
        suited = [n for n in enough if break_ten in (None, n % 10 < left.points % 10)]
        return replace(left, score=picker.one(suited or enough))

    def task(picker: Picker) -> Task:
        made = picker.until(lambda t: break_ten in (None, t.score % 10 < t.points % 10), taking)
        return TakeAway(made, rival(picker, made.answer)) if by_hand else Plain(made)

    return lambda picker: [task(picker) for _ in range(times)]
