"""Lesson 3: pick the pair to add first, a double or a near double."""

from dataclasses import dataclass
from itertools import combinations, permutations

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


def _gap(tile: Tile) -> int:
    """How far apart the two closest corners are: 0 for a double, 1 for a near double."""
    return min(abs(a - b) for a, b in combinations(tile.corners, 2))


@stored("pick-pair")
@dataclass(frozen=True)
class PickPair(Task):
    """The targets are the corners. The pair is asked first, and then the whole tile."""

    tile: Tile
    whole: bool = False

    @property
    def pair(self) -> tuple[int, ...]:
        return tuple(sorted(self.tile.corners[corner] for corner in self.taps))

    @property
    def problem(self) -> Sum:
        if len(self.taps) < 2:
            return Sum.of(self.tile)
        third = [n for corner, n in enumerate(self.tile.corners) if corner not in self.taps]
        return Sum((*self.pair, *third) if self.whole else self.pair)

    @property
    def wanted(self) -> list[int]:
        numbers, picked = self.tile.corners, len(self.taps)
        pairs = [
            (a, b)
            for a, b in permutations(range(3), 2)
            if abs(numbers[a] - numbers[b]) == _gap(self.tile)
        ]
        fitting = (pair[picked] for pair in pairs if picked < 2 and pair[:picked] == self.taps)
        return list(dict.fromkeys(fitting))

    @property
    def follow_up(self) -> Task | None:
        return None if self.whole else PickPair(self.tile, whole=True, taps=self.taps)

    def afresh(self) -> "PickPair":
        return PickPair(self.tile)

    def instruction(self) -> Saying:
        near = _gap(self.tile) > 0
        if self.just_refused is not None:
            number = self.tile.corners[self.just_refused]
            sentence = (
                _("Not the {number}. Find two nearly alike.")
                if near
                else _("Not the {number}. Find two the same.")
            )
            return Saying(Cue.AGAIN, sentence.format(number=number))
        if near:
            return Saying(Cue.TAP, _("Tap two that are nearly the same."))
        return Saying(Cue.TAP, _("Tap two that are the same."))

    def asking(self, question: Question) -> Saying:
        if self.whole:
            sentence = _("The pair makes {pair}. Now add {third}.")
            return Saying(
                Cue.ADD, sentence.format(pair=sum(self.pair), third=self.problem.numbers[2])
            )
        if _gap(self.tile):
            return Saying(Cue.ADD, _("Double {small}, and 1 more?").format(small=self.pair[0]))
        return Saying(Cue.ADD, _("A double! What is double {small}?").format(small=self.pair[0]))


def _tiles(picker: Picker, difficulty: Difficulty, doubles: int, near: int) -> list[Tile]:
    sums = difficulty.of(range(3, 9), range(6, 12), range(9, 16))
    return [
        *picker.tiles(doubles, "box", lambda tile: _gap(tile) == 0 and tile.sum in sums),
        *picker.tiles(near, "box", lambda tile: _gap(tile) == 1 and tile.sum in sums),
    ]


def _warm_up(picker: Picker, difficulty: Difficulty) -> list[Task]:
    pairs = [(n, n + more) for n in range(1, 6) for more in difficulty.of([0], [0], [0, 1])]
    pairs = [pair for pair in pairs if pair[1] <= difficulty.of(4, 5, 5)]
    return [Plain(Sum(pair)) for pair in picker.some(difficulty.of(4, 5, 5), pairs)]


def _show() -> list[Slide]:
    double, near = PickPair(Tile("414")), PickPair(Tile("134"))
    return [
        slide(
            translatable("Which two are the same?"),
            "Two numbers that are the same make a double. Can you see one?",
            double,
        ),
        slide(
            translatable("Add the double first."),
            "Show me 4 fingers on each hand. What is double 4?",
            double.tap(0, 2),
        ),
        slide(
            translatable("Double 4 is 8. Add 1."),
            "We knew the double without counting. One more makes 9.",
            PickPair(double.tile, whole=True, taps=(0, 2)),
            solved=True,
        ),
        slide(
            translatable("Which two are nearly the same?"),
            "This tile has no double. Which two rows are just one dot apart?",
            near,
        ),
        slide(
            translatable("Double 3, and 1 more."),
            "A double is hiding here. Three and three make six. One dot sticks out. How many now?",
            near.tap(1, 2),
        ),
        slide(
            translatable("The pair makes 7. Add 1."),
            "Three and four is a near double: 7. The last corner makes it 8.",
            PickPair(near.tile, whole=True, taps=(1, 2)),
            solved=True,
        ),
    ]


def _talk() -> list[Slide]:
    tile = Tile("234")
    return [
        slide(
            translatable("Which pair would you add first?"),
            "There is more than one good answer. Tell your partner which pair, and why.",
            PickPair(tile),
        ),
        slide(
            translatable("2 and 3 is a near double."),
            "Double 2 and one more is 5. Then 4 more. Who chose a different pair?",
            PickPair(tile, whole=True, taps=(0, 1)),
            solved=True,
        ),
        slide(
            translatable("So is 3 and 4!"),
            "Double 3 and one more is 7. Then 2 more. Why do both ways make 9?",
            PickPair(tile, whole=True, taps=(1, 2)),
            solved=True,
        ),
    ]


LESSON = LessonPlan(
    title="Doubles and near doubles",
    warm_up=_warm_up,
    show=_show,
    cover=2,
    hands_on=lambda picker, difficulty: [
        PickPair(tile) for tile in _tiles(picker, difficulty, 2, 2)
    ],
    tiles="box",
    rules=Rules(target=30),
    talk=_talk,
    exit_ticket=lambda picker, difficulty: [
        Plain(Sum.of(t)) for t in _tiles(picker, difficulty, 3, 2)
    ],
    level=Level.FRAMES_OR_TRACK,
    prefer=Strategy.DOUBLES,
)
