"""Lesson 5: add each tile to a running total, in a race to 30."""

from dataclasses import dataclass

from ...i18n import _, translatable
from ...rules import Rules, Tile
from ...storage import stored
from ...tutor.problems import Sum, Total
from ...tutor.question import Level, Question
from ...tutor.replies import Cue, Saying, say
from ...tutor.strategies import Strategy
from ..picker import Picker
from ..plan import Difficulty, LessonPlan
from ..slides import Slide, slide
from ..task import Plain, Task


@stored("race")
@dataclass(frozen=True)
class Race(Task):
    """One tile of a race. Its sum is asked; then, `moving`, the new score.

    With `by_hand`, the child first taps the square to land on. A square's target is its number.
    """

    score: int
    tile: Tile
    goal: int = 30
    by_hand: bool = True
    moving: bool = False

    comes_back = False

    @property
    def problem(self) -> Sum | Total:
        return Total.of(self.score, self.tile) if self.moving else Sum.of(self.tile)

    @property
    def wanted(self) -> list[int]:
        return [self.problem.answer] if self.moving and self.by_hand and not self.taps else []

    @property
    def follow_up(self) -> Task | None:
        return None if self.moving else Race(self.score, self.tile, self.goal, self.by_hand, True)

    def instruction(self) -> Saying:
        if self.just_refused is not None:
            return say(Question(self.problem).answered(self.just_refused))
        return Saying(
            Cue.TAP, _("Count on {points}. Tap where Fox lands.").format(points=self.tile.sum)
        )

    def asking(self, question: Question) -> Saying:
        return Saying(Cue.ADD, _("Now write the new score.")) if self.taps else say(question)

    def praise(self, question: Question) -> Saying:
        if self.moving and self.problem.answer >= self.goal:
            return Saying(Cue.RIGHT, _("Yes! Fox has reached the flag!"))
        return say(question)


def _race(picker: Picker, difficulty: Difficulty) -> list[Task]:
    goal, sums = difficulty.of(20, 30, 50), difficulty.of(range(3, 7), range(5, 11), range(8, 16))
    tasks: list[Task] = []
    score = 0
    for tile in picker.tiles(goal, "box", lambda tile: tile.sum in sums):
        if score < goal:
            tasks.append(Race(score, tile, goal, by_hand=len(tasks) < difficulty.of(goal, 3, 2)))
            score += tile.sum
    return tasks


def _warm_up(picker: Picker, difficulty: Difficulty) -> list[Task]:
    tens = difficulty.of([10], [10, 20], [20, 30, 40])
    onto = [Total(ten, ones) for ten in tens for ones in range(2, 10)]
    up_to = [Total(ten - ones, ones) for ten in tens for ones in range(1, 5)]
    return [Plain(total) for total in (*picker.some(2, onto), *picker.some(2, up_to))]


def totals(picker: Picker, difficulty: Difficulty, count: int = 5) -> list[Task]:
    """Running totals. The first stays within its ten; unless easier, the others cross one."""
    scores = difficulty.of(range(5, 16), range(11, 29), range(21, 70))
    sums = difficulty.of(range(3, 6), range(4, 10), range(7, 16))
    tasks: list[Task] = []
    for tile in picker.tiles(count, "box", lambda tile: tile.sum in sums):
        cross = bool(tasks) and difficulty != Difficulty.EASIER
        suited = [score for score in scores if (score % 10 + tile.sum % 10 > 10) == cross]
        tasks.append(Plain(Total.of(picker.one(suited or scores), tile)))
    return tasks


def _show() -> list[Slide]:
    tile = Tile("123")
    moving = Race(17, tile, moving=True)
    return [
        slide(
            translatable("Fox has 17. What does this tile score?"),
            "Fox is racing to the flag at 30. First we add up the new tile.",
            Race(17, tile),
        ),
        slide(
            translatable("The tile scores 6."),
            "Is Fox's score 6 now? No: Fox keeps the 17 and gets 6 more.",
            Race(17, tile),
            solved=True,
        ),
        slide(
            translatable("Count on 6 from 17."),
            "We start where Fox stands. The first hop lands on 18. Where will the sixth land?",
            moving,
        ),
        slide(
            translatable("Fox lands on 23."),
            "Count the hops with me: 18, 19, 20, 21, 22, 23. That is the new score.",
            moving.tap(23),
            solved=True,
        ),
        slide(
            translatable("Or jump to 20 first."),
            "Here is a quicker way. Three hops make 20, and three more make 23.",
            Total.of(17, tile),
            worked=Strategy.CROSS_TEN,
        ),
    ]


def _talk() -> list[Slide]:
    total = Total.of(18, "124")
    return [
        slide(
            translatable("Fox says the new score is 15."),
            "Fox had 18 and got 7 more. Can 15 be right? How can you tell without adding?",
            total,
            missed=15,
            level=Level.FRAMES_OR_TRACK,
        ),
        slide(
            translatable("The score passes 20. It is 25."),
            "Adding makes a score bigger. Two hops reach 20, and five more reach 25, not 15.",
            total,
            worked=Strategy.CROSS_TEN,
        ),
    ]


LESSON = LessonPlan(
    title="Keep the score",
    warm_up=_warm_up,
    show=_show,
    cover=3,
    hands_on=_race,
    tiles="small",
    rules=Rules(target=30),
    ask="total",
    talk=_talk,
    exit_ticket=totals,
    level=Level.FRAMES_OR_TRACK,
)
