"""Lesson 7: take the leftovers off a score by tens and ones, then compare the scores."""

from dataclasses import dataclass

from ...i18n import _, translatable
from ...rules import Rules, Tile
from ...storage import stored
from ...tutor.problems import Compare, TakeOff
from ...tutor.question import Level, Question
from ...tutor.replies import Cue, Saying
from ...tutor.strategies import Strategy
from ..picker import Picker
from ..plan import Difficulty, LessonPlan
from ..slides import Slide, slide
from ..task import Plain, Task
from .scoring import totals


@stored("take-away")
@dataclass(frozen=True)
class TakeAway(Task):
    """The targets are 10 and 1. `rival` is the other player's score, to compare with afterward."""

    taking: TakeOff
    rival: int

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


def leftovers(picker: Picker, difficulty: Difficulty, count: int) -> list[TakeOff]:
    """The first breaks no ten; unless easier, the others do. None goes below zero."""
    scores = difficulty.of(range(14, 30), range(25, 50), range(35, 60))
    sums = difficulty.of(range(3, 8), range(5, 9), range(8, 14))
    problems: list[TakeOff] = []
    while len(problems) < count:
        tiles = picker.tiles(difficulty.of(1, 2, 2), "box", lambda tile: tile.sum in sums)
        ones = TakeOff.of(0, tiles).points % 10
        breaks = bool(problems) and difficulty != Difficulty.EASIER
        if suited := [score for score in scores if (score % 10 < ones) == breaks]:
            problems.append(TakeOff.of(picker.one(suited), tiles))
    return problems


def _rival(picker: Picker, score: int) -> int:
    """A close score, where the ones alone would mislead if that can be."""
    close = [n for n in range(max(score - 9, 1), score + 10) if n != score]
    return picker.one([n for n in close if n // 10 != score // 10] or close)


def _warm_up(picker: Picker, difficulty: Difficulty) -> list[Task]:
    scores = picker.some(4, difficulty.of(range(14, 20), range(24, 40), range(34, 60)))
    return [Plain(TakeOff(*pair)) for pair in zip(scores, (1, 10, 3, 10), strict=True)]


def _hands_on(picker: Picker, difficulty: Difficulty) -> list[Task]:
    return [
        TakeAway(each, _rival(picker, each.answer)) for each in leftovers(picker, difficulty, 3)
    ]


def _exit_ticket(picker: Picker, difficulty: Difficulty) -> list[Task]:
    taken = leftovers(picker, difficulty, 3)
    compare = Compare(taken[0].score, _rival(picker, taken[0].score))
    return [totals(picker, difficulty)[-1], *map(Plain, taken), Plain(compare)]


def _show() -> list[Slide]:
    task = TakeAway(TakeOff.of(43, [Tile("125"), Tile("234")]), rival=31)
    all_off = task.tap(10, *[1] * 7)
    return [
        slide(
            translatable("Tiles left over cost points."),
            "The game is over. Fox has 43, but still holds two tiles. They are worth 8 and 9: 17.",
            task,
        ),
        slide(
            translatable("Take off a ten first."),
            "Seventeen is a ten and 7 ones. One full frame goes. What is left now?",
            task.tap(10),
        ),
        slide(
            translatable("Take off 3 ones, down to 30."),
            "We have run out of loose ones, and 4 must still go. What can we do?",
            task.tap(10, 1, 1, 1),
        ),
        slide(
            translatable("Break a ten. 26 are left."),
            "We take 4 out of a full frame. Two full frames and 6 are left.",
            all_off,
            solved=True,
        ),
        slide(
            translatable("Who has more?"),
            "Fox has 26 and Owl has 31. Fox has more loose ones. Does that mean Fox wins?",
            Compare(26, 31),
        ),
        slide(
            translatable("26 is less than 31."),
            "Look at the tens first. Owl has three, and Fox has two. The sign opens to the bigger.",
            Compare(26, 31),
            solved=True,
        ),
    ]


def _talk() -> list[Slide]:
    taking = TakeOff.of(42, [Tile("455")])
    return [
        slide(
            translatable("Owl has 35. Must Fox win?"),
            "Fox has 42 but still holds this tile. Owl has 35 and no tiles. Tell your partner.",
            taking,
            level=Level.NUMERALS,
        ),
        slide(
            translatable("The leftovers come off."),
            "The tile is worth 14. Take off ten, then two, then two.",
            taking,
            worked=Strategy.TENS_FIRST,
        ),
        slide(
            translatable("Now Owl has more."),
            "Next time two of your tiles fit, which one will you play first? Why?",
            Compare(taking.answer, 35),
            solved=True,
        ),
    ]


LESSON = LessonPlan(
    title="The whole game",
    warm_up=_warm_up,
    show=_show,
    cover=1,
    hands_on=_hands_on,
    tiles="box",
    rules=Rules.edition("junior"),
    ask="total",
    talk=_talk,
    exit_ticket=_exit_ticket,
    level=Level.FRAMES_OR_TRACK,
)
