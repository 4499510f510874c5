"""Match a side, then tap and count the dots of the tile."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Self

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.task import Task
from triominos.lessons.writing.choosing import Pick, Which, building_block, named, picked, set_of
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.rules import Spot, Table, Tile
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Sum, Term
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying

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
        return [] if self.taps else [self.match]

    @property
    def spare(self) -> list[int]:
        dots = range(FIRST_DOT, FIRST_DOT + sum(self.problem.numbers))
        return [dot for dot in dots if dot not in self.taps]

    @property
    def terms(self) -> list[Term]:
        return self.problem.terms if self.taps else []

    @property
    def chosen(self) -> tuple[int, ...]:
        """The groups that have been counted to their last dot."""
        numbers = self.problem.numbers
        groups = zip(numbers, accumulate(numbers), strict=True)
        return tuple(n for n, end in groups if n and {*range(end - n, end)} <= {*self.counted})

    @property
    def has_dots(self) -> bool:
        return True

    def tap_on(self, shown: object) -> Self:
        return self if self.taps else self.tap_among(self.choices, shown)

    def instruction(self) -> Saying:
        if self.just_refused is not None:
            return Saying(Cue.AGAIN, _("These corners are not the same."))
        return Saying(Cue.TAP, _("Which tile fits here?"))

    def asking(self, question: Question) -> Saying:
        return Saying(Cue.ADD, _("Tap and count. How many in all?"))


@building_block
def match_tile(
    tiles: Which, *, count: int | None = None, beside: str | None = None, among: str | None = None
) -> Pick:
    """Find the tile that fits, and count its dots. `among` gives the three to choose from."""
    pick = picked(tiles, count)
    if beside is None and among is None:
        return lambda picker: [_matching(picker, tile) for tile in pick(picker)]
    if beside is None or among is None:
        raise LessonMistake("Give both beside= and among=, or neither.")
    task = MatchAndCount(named(beside)[0], tuple(named(among)))
    fitting = [tile for tile in task.choices if laid_beside(task.start, tile)[1]]
    if len(task.choices) != 3 or count or fitting != named(tiles)[:2] or fitting[1:]:
        need = f"only {named(tiles)[0]} fits beside the first two corners of {task.start}"
        raise LessonMistake(f"Give three tiles in among=, of which {need}.")
    return lambda _picker: [task]


def _matching(picker: Picker, tile: Tile) -> Task:
    others = [turned for other in set_of(tile) if other != tile for turned in other.turnings]
    # Two tiles read their shared side in opposite directions.
    sides = {turned.corners[1::-1] for turned in tile.turnings}
    start = picker.one(other for other in others if other.corners[:2] in sides)
    # A wrong choice lacks one of the two numbers, so that no child need think about mirror images.
    side = start.corners[:2]
    wrong = [t for t in others if any(t.corners.count(n) < side.count(n) for n in side)]
    two = [*dict.fromkeys(picker.mixed(wrong))][:2]
    return MatchAndCount(start, tuple(picker.mixed([tile, *two])))
