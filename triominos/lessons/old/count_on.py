"""Lesson 2: turn the tile to start at its largest number, then hop along a track."""

from dataclasses import dataclass

from ...i18n import _, translatable
from ...rules import Rules, Tile
from ...storage import stored
from ...tutor.problems import Sum
from ...tutor.question import Level, Question
from ...tutor.replies import Cue, Saying
from ...tutor.strategies import Strategy
from ..picker import Picker
from ..plan import Difficulty, LessonPlan
from ..slides import Slide, slide
from ..task import Plain, Task

# The other targets are the squares of the track, by their numbers.
TURN, START = -1, -2


@stored("turn-and-hop")
@dataclass(frozen=True)
class TurnAndHop(Task):
    tile: Tile

    @property
    def problem(self) -> Sum:
        turns, corners = self.taps.count(TURN) % 3, self.tile.corners
        # Turning clockwise brings the last corner to the top.
        return Sum(corners[3 - turns :] + corners[: 3 - turns])

    @property
    def started(self) -> bool:
        return START in self.taps

    @property
    def square(self) -> int:
        """Where the frog stands."""
        return self.problem.numbers[0] + sum(tap > 0 for tap in self.taps)

    @property
    def wanted(self) -> list[int]:
        numbers = self.problem.numbers
        if not self.started:
            return [START, TURN] if numbers[0] == max(numbers) else [TURN]
        return [self.square + 1] if self.square < sum(numbers) else []

    @property
    def guided(self) -> bool:
        return self.started

    def refuses(self, target: int) -> bool:
        return target == START and not self.started

    def instruction(self) -> Saying:
        top = self.problem.numbers[0]
        if self.started:
            return Saying(Cue.TAP, _("Start at {top}. One hop for each dot.").format(top=top))
        if self.just_refused is not None:
            return Saying(Cue.AGAIN, _("{top} is not the biggest. Turn again.").format(top=top))
        if self.taps:
            return Saying(Cue.TURN, _("Biggest on top? Then tap the frog."))
        return Saying(Cue.TURN, _("Turn the biggest number to the top."))

    def asking(self, question: Question) -> Saying:
        return Saying(Cue.ADD, _("Where did the frog land?"))


def _tiles(picker: Picker, difficulty: Difficulty, count: int) -> list[Tile]:
    """Tiles with one largest number, which is not on top."""
    hops = difficulty.of(range(2, 4), range(2, 6), range(4, 9))

    def suits(tile: Tile) -> bool:
        small, middle, large = sorted(tile.corners)
        return middle < large and small + middle in hops

    return [
        picker.one(t for t in tile.turnings if t.corners[0] < max(t.corners))
        for tile in picker.tiles(count, difficulty.of("small", "small", "box"), suits)
    ]


def _warm_up(picker: Picker, difficulty: Difficulty) -> list[Task]:
    more = difficulty.of([1], [1, 2], [2, 3])
    pairs = [(start, hops) for start in range(2, 6) for hops in more if hops < start]
    return [Plain(Sum(pair)) for pair in picker.some(4, pairs)]


def _show() -> list[Slide]:
    task = TurnAndHop(Tile("125"))
    started = task.tap(TURN, START)
    return [
        slide(
            translatable("Which number is the biggest?"),
            "Counting every dot takes a long time. Here is a quicker way. Find the biggest number.",
            task,
        ),
        slide(
            translatable("Turn it to the top."),
            "I turn the tile so that 5 comes first. It is still the same tile.",
            task.tap(TURN),
        ),
        slide(
            translatable("The frog starts at 5."),
            "We know that this corner is 5, so we need not count it. Put 5 in your head.",
            started,
        ),
        slide(
            translatable("The first hop lands on 6."),
            "One dot, one hop. We do not say 5 again. We say 6.",
            started.tap(6),
        ),
        slide(
            translatable("Two more hops: 7, 8."),
            "The last corner has two dots. Put up a finger for each hop: seven, eight.",
            started.tap(6, 7, 8),
        ),
        slide(
            translatable("The frog lands on 8."),
            "Five and one and two make eight. We needed only three hops.",
            started.tap(6, 7, 8),
            solved=True,
        ),
    ]


def _talk() -> list[Slide]:
    from_one = TurnAndHop(Tile("115"), taps=(START,))
    from_five = TurnAndHop(Tile("115")).tap(TURN, START)
    return [
        slide(
            translatable("What if the frog starts at 1?"),
            "Will it land on the same number as when it starts at 5? Tell your partner.",
            from_one,
        ),
        slide(
            translatable("From 1, it takes six hops."),
            "Count the hops together. Now what happens from 5?",
            from_one.tap(*range(2, 8)),
            solved=True,
        ),
        slide(
            translatable("From 5, it takes only two."),
            "The frog lands on 7 both ways. Why do we like to start at the biggest number?",
            from_five.tap(6, 7),
            solved=True,
        ),
    ]


LESSON = LessonPlan(
    title="Count on",
    warm_up=_warm_up,
    show=_show,
    cover=4,
    hands_on=lambda picker, difficulty: [
        TurnAndHop(tile) for tile in _tiles(picker, difficulty, 5)
    ],
    tiles="small",
    rules=Rules(target=30),
    talk=_talk,
    exit_ticket=lambda picker, difficulty: [
        Plain(Sum.of(t)) for t in _tiles(picker, difficulty, 5)
    ],
    level=Level.FRAMES_OR_TRACK,
    prefer=Strategy.COUNT_ON,
)
