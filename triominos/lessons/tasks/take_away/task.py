"""Take the leftovers off a score by tens and ones, then compare the scores."""

from dataclasses import dataclass, replace
from itertools import cycle, islice

from triominos.i18n import _
from triominos.storage import stored
from triominos.tutor.problems import Compare, TakeOff
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying

from ...choosing import (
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
from ...mistakes import LessonMistake, one_of, whole
from ...picker import Picker
from ...task import Plain, Task
from ..compare.task import rival


@stored("take-away")
@dataclass(frozen=True)
class TakeAway(Task):
    """The targets are 10 and 1. `rival` is the other player's score, to compare with afterward."""

    taking: TakeOff
    rival: int

    has_dots = True

    @property
    def problem(self) -> TakeOff:
        return self.taking

    @property
    def to_go(self) -> int:
        return self.taking.points - sum(self.taps)

    @property
    def wanted(self) -> list[int]:
        return [amount for amount in (10, 1) if amount <= self.to_go]

    @property
    def follow_up(self) -> Task:
        return Plain(Compare(self.taking.answer, self.rival))

    def refuses(self, target: int) -> bool:
        return True

    def instruction(self) -> Saying:
        if self.just_refused is not None:
            sentence, cue = _("Ten is too many. Only {to_go} to go."), Cue.AGAIN
        elif self.taps:
            sentence, cue = _("{to_go} more to take off."), Cue.TAKE_OFF
        else:
            sentence, cue = _("Take off {to_go}. Tap tens and ones."), Cue.TAKE_OFF
        return Saying(cue, sentence.format(to_go=self.to_go))

    def asking(self, question: Question) -> Saying:
        return Saying(Cue.TAKE_OFF, _("How many points are left?"))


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
    """Take `hold` leftover tiles off a score; `by_hand`, in tens and ones, and then compare."""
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
