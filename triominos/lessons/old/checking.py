"""Lesson 8: find the slip on Bear's score sheet, and mend it."""

from dataclasses import dataclass
from functools import cached_property

from ...i18n import _, translatable
from ...rules import Rules, Tile
from ...storage import stored
from ...tutor.marking import Final, Left, Line, Mark, Played, mark
from ...tutor.problems import Claim, Problem, Sum, Total
from ...tutor.question import Level, Question
from ...tutor.replies import Cue, Saying
from ...tutor.slips import Cause, mistakes
from ...tutor.strategies import Strategy
from ..picker import Picker
from ..plan import Difficulty, LessonPlan
from ..slides import Slide, slide
from ..task import Plain, Task

# On the sheets made here, the figures are marked in this order.
FIRST_SUM, SECOND_SUM, SECOND_TOTAL, THIRD_SUM, LAST_FIGURE = range(5)


@stored("find-slip")
@dataclass(frozen=True)
class FindSlip(Task):
    """A sheet with one slip. The targets are its marks, by their places."""

    lines: tuple[Line, ...]

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        return mark(self.lines).marks

    @property
    def place(self) -> int:
        return [each.right for each in self.marks].index(False)

    @property
    def problem(self) -> Problem:
        return self.marks[self.place].problem

    @property
    def wanted(self) -> list[int]:
        return [] if self.taps else [self.place]

    @property
    def shows_problem(self) -> bool:
        return bool(self.taps)

    def instruction(self) -> Saying:
        if self.just_refused is None:
            return Saying(Cue.FIND, _("Bear made one slip. Tap it."))
        wrote = self.marks[self.just_refused].wrote
        return Saying(Cue.AGAIN, _("That {wrote} is right. Check another.").format(wrote=wrote))

    def asking(self, question: Question) -> Saying:
        wrote = self.marks[self.place].wrote
        return Saying(Cue.FIND, _("Found it! What should {wrote} be?").format(wrote=wrote))

    def praise(self, question: Question) -> Saying:
        return Saying(Cue.RIGHT, _("Yes! You mended it. Bear says thanks."))


def _sheet(tiles: list[Tile], left_over: bool, slip_at: int, wrote: int | None) -> list[Line]:
    """Bear carries on correctly from whatever Bear wrote, so that there is only one slip."""

    def figure(place: int, right: int) -> int:
        return wrote if place == slip_at and wrote is not None else right

    first, second, third = tiles
    a, b = figure(FIRST_SUM, first.sum), figure(SECOND_SUM, second.sum)
    total, c = figure(SECOND_TOTAL, a + b), figure(THIRD_SUM, third.sum)
    lines: list[Line] = [Played(first.corners, a), Played(second.corners, b, total)]
    if left_over:
        return [*lines, Left(third.corners, c), Final(figure(LAST_FIGURE, total - c))]
    return [*lines, Played(third.corners, c, figure(LAST_FIGURE, total + c))]


def _slipped(picker: Picker, problem: Problem) -> int:
    """An answer that a child might really give. Each cause is as likely as any other."""
    by_cause: dict[Cause, list[int]] = {}
    for answer, slip in mistakes(problem):
        if 0 < answer < 1000 and answer != problem.answer:
            by_cause.setdefault(slip.cause, []).append(answer)
    return picker.one(picker.one(by_cause.values()))


def _find(picker: Picker, difficulty: Difficulty, slip_at: int, left_over: bool = False) -> Task:
    sums = difficulty.of(range(4, 8), range(6, 13), range(9, 16))
    while True:
        tiles = picker.tiles(3, "box", lambda tile: tile.sum in sums)
        problem = mark(_sheet(tiles, left_over, slip_at, None)).marks[slip_at].problem
        wrote = _slipped(picker, problem)
        task = FindSlip(tuple(_sheet(tiles, left_over, slip_at, wrote)))
        # Carried into later lines, a slip must not leave a huge or a negative number to check.
        if all(0 < each.correct < 70 for each in task.marks):
            return task


def _checks(picker: Picker, difficulty: Difficulty, count: int) -> list[Task]:
    sums = difficulty.of(range(4, 8), range(6, 12), range(9, 15))
    tiles = picker.tiles(count, "box", lambda tile: tile.sum in sums)
    offsets = picker.mixed([0, -1, 0, 1][:count])
    return [Plain(Claim(t.corners, (t.sum + off,))) for t, off in zip(tiles, offsets, strict=True)]


def _hands_on(picker: Picker, difficulty: Difficulty) -> list[Task]:
    sums = picker.some(2, [FIRST_SUM, SECOND_SUM, THIRD_SUM])
    places = [sums[0], picker.one([SECOND_TOTAL, LAST_FIGURE]), sums[1]]
    last = _find(picker, difficulty, LAST_FIGURE, left_over=difficulty != Difficulty.EASIER)
    return [*(_find(picker, difficulty, place) for place in places), last]


def _exit_ticket(picker: Picker, difficulty: Difficulty) -> list[Task]:
    places = [picker.one([SECOND_SUM, THIRD_SUM]), *picker.mixed([SECOND_TOTAL, LAST_FIGURE])]
    return [
        *_checks(picker, difficulty, 2),
        *(_find(picker, difficulty, place) for place in places),
    ]


def _show() -> list[Slide]:
    task = FindSlip((Played((2, 2, 3), 7), Played((3, 4, 5), 9, 16), Played((1, 2, 3), 6, 22)))
    return [
        slide(
            translatable("Here is Bear's score sheet."),
            "Everyone makes slips. Each line has a tile's sum, then the new score. Let us check.",
            task,
        ),
        slide(
            translatable("The first line is right."),
            "Double 2 and 3 more is 7. It gets a tick. Now check the next sum.",
            task.tap(FIRST_SUM),
        ),
        slide(
            translatable("Here is the slip."),
            "Four and five already make 9. What might Bear have forgotten?",
            task.tap(FIRST_SUM, SECOND_SUM),
        ),
        slide(
            translatable("With the 3, it makes 12."),
            "Bear possibly left out a corner. We add it again in our own way.",
            Sum.of("345"),
            worked=Strategy.CROSS_TEN,
        ),
        slide(
            translatable("One slip is just one slip."),
            "Bear added on well from the 9, so that was the only slip. The true score is 25.",
            task.tap(FIRST_SUM, SECOND_TOTAL, THIRD_SUM, LAST_FIGURE, SECOND_SUM),
            solved=True,
        ),
    ]


def _talk() -> list[Slide]:
    total = Total.of(27, "555")
    return [
        slide(
            translatable("Fox wrote 32. What happened?"),
            "What might Fox have been thinking? What could you say to Fox that is kind and helps?",
            total,
            missed=32,
            level=Level.NUMERALS,
        ),
        slide(
            translatable("Fox forgot a ten. It is 42."),
            "27 and ten is already 37, so 32 is too small. How can a guess help us to check?",
            total,
            worked=Strategy.TENS_FIRST,
        ),
    ]


LESSON = LessonPlan(
    title="Check someone's work",
    warm_up=lambda picker, difficulty: _checks(picker, difficulty, 4),
    show=_show,
    cover=2,
    hands_on=_hands_on,
    tiles="box",
    rules=Rules(target=50),
    ask="total",
    talk=_talk,
    exit_ticket=_exit_ticket,
    level=Level.NUMERALS,
)
