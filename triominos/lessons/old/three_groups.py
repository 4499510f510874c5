"""Lesson 1: match a side, then tap and count the dots of the tile."""

from dataclasses import dataclass
from functools import cached_property

from ...i18n import _, translatable
from ...rules import Rules, Spot, Table, Tile, tile_set
from ...storage import stored
from ...tutor.problems import Sum
from ...tutor.question import Level, Question
from ...tutor.replies import Cue, Saying
from ...tutor.strategies import Strategy
from ..picker import Picker
from ..plan import Difficulty, LessonPlan
from ..slides import Slide, slide
from ..task import Plain, Task

BESIDE = Spot(0, 1)
# Targets below this are the tiles to choose from, and the rest are dots.
FIRST_DOT = 3


def laid_beside(start: Tile, tile: Tile) -> tuple[Tile, bool]:
    """The tile, turned as well as it can be, and whether it then fits."""
    table = Table({Spot(0, 0): start})
    turned = table.best_turning(tile, BESIDE)
    return turned, not table.clashes(turned, BESIDE)


@stored("match-and-count")
@dataclass(frozen=True)
class MatchAndCount(Task):
    start: Tile
    choices: tuple[Tile, ...]

    @cached_property
    def match(self) -> int:
        return [laid_beside(self.start, tile)[1] for tile in self.choices].index(True)

    @cached_property
    def problem(self) -> Sum:
        return Sum.of(laid_beside(self.start, self.choices[self.match])[0])

    @property
    def counted(self) -> list[int]:
        return [tap - FIRST_DOT for tap in self.taps[1:]]

    @property
    def wanted(self) -> list[int]:
        if not self.taps:
            return [self.match]
        dots = range(FIRST_DOT, FIRST_DOT + sum(self.problem.numbers))
        return [dot for dot in dots if dot not in self.taps]

    @property
    def guided(self) -> bool:
        return bool(self.taps)

    @property
    def shows_problem(self) -> bool:
        return bool(self.taps)

    def instruction(self) -> Saying:
        if self.taps:
            return Saying(Cue.TAP, _("It fits! Tap each dot and count."))
        if self.just_refused is not None:
            return Saying(Cue.AGAIN, _("These corners are not the same."))
        sentence = _("Tap the tile with {0} and {1}.")
        return Saying(Cue.TAP, sentence.format(*self.start.corners[:2]))

    def asking(self, question: Question) -> Saying:
        return Saying(Cue.ADD, _("How many dots in all?"))


def _tiles(picker: Picker, difficulty: Difficulty, count: int) -> list[Tile]:
    sums = difficulty.of(range(3, 7), range(4, 10), range(7, 11))
    return sorted(picker.tiles(count, "small", lambda t: t.sum in sums), key=lambda t: t.sum)


def _matching(picker: Picker, tile: Tile) -> Task:
    others = [turned for other in tile_set() if other != tile for turned in other.turnings]
    start = picker.one(other for other in others if laid_beside(other, tile)[1])
    # A wrong choice lacks one of the two numbers, so that "the tile with 2 and 3" is plain.
    side = start.corners[:2]
    wrong = picker.tiles(2, "box", lambda t: any(t.corners.count(n) < side.count(n) for n in side))
    return MatchAndCount(start, tuple(picker.mixed([tile, *wrong])))


def _warm_up(picker: Picker, difficulty: Difficulty) -> list[Task]:
    pairs = [(a, b) for a in range(1, 6) for b in range(1, 6) if a + b <= difficulty.of(4, 5, 8)]
    groups = [(n,) for n in picker.some(3, range(2, 6))]
    return [Plain(Sum(numbers)) for numbers in (*groups, *picker.some(2, pairs))]


def _show() -> list[Slide]:
    task = MatchAndCount(Tile("212"), (Tile("445"), Tile("123"), Tile("155")))
    laid = task.tap(1)
    counted = laid.tap(*laid.wanted)
    return [
        slide(
            translatable("Which tile fits here?"),
            "A new tile must match both corners of this side. Which tile has a 2 and a 1?",
            task,
        ),
        slide(
            translatable("These corners are not the same."),
            "This tile has a 1, but it has no 2. It does not fit. Which one shall we try?",
            task.tap(2),
        ),
        slide(
            translatable("It fits! It has three groups."),
            "Each corner is a group of dots. Show me each group on your fingers.",
            laid,
        ),
        slide(
            translatable("Count each dot once."),
            "Count with me while I point: one, two, three.",
            laid.tap(*laid.wanted[:3]),
        ),
        slide(
            translatable("Keep counting in the next groups."),
            "We do not start again at one. We go on: four, five, six. How many dots in all?",
            counted,
        ),
        slide(
            translatable("The last number tells how many."),
            "One and two and three make six. This tile scores six points.",
            counted,
            solved=True,
        ),
    ]


def _talk() -> list[Slide]:
    first, turned = Sum.of("124"), Sum.of("412")
    return [
        slide(translatable("How many dots has this tile?"), "Count them together.", first),
        slide(
            translatable("It has 7. Now turn it."),
            "If I turn the tile, will it have more dots, fewer, or the same? Tell a partner why.",
            first,
            worked=Strategy.COUNT_ALL,
        ),
        slide(
            translatable("It still has 7!"),
            "No dot came and no dot went. We can start counting at any corner.",
            turned,
            worked=Strategy.COUNT_ALL,
        ),
    ]


LESSON = LessonPlan(
    title="Three groups together",
    warm_up=_warm_up,
    show=_show,
    cover=4,
    hands_on=lambda picker, difficulty: [
        _matching(picker, t) for t in _tiles(picker, difficulty, 4)
    ],
    tiles="small",
    rules=Rules(target=20),
    talk=_talk,
    exit_ticket=lambda picker, difficulty: [
        Plain(Sum.of(t)) for t in _tiles(picker, difficulty, 5)
    ],
    level=Level.DOTS,
    prefer=Strategy.COUNT_ALL,
)
