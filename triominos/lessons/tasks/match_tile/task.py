"""Match a side, then tap and count the dots of the tile."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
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


@stored("match-and-count")
@dataclass(frozen=True)
class MatchAndCount(Task):
    """The first tap is on the choice that fits beside `start`, and the rest are on its dots."""

    start: Tile
    choices: tuple[Tile, ...]

    @cached_property
    def table(self) -> Table:
        return Table({Spot(0, 0): self.start})

    @cached_property
    def turned(self) -> list[Tile]:
        """Each of the choices, turned to fit as well as it can."""
        return [self.table.best_turning(tile, BESIDE) for tile in self.choices]

    @cached_property
    def fitting(self) -> list[Tile]:
        return [tile for tile in self.turned if not self.table.clashes(tile, BESIDE)]

    @property
    def match(self) -> int:
        return self.choices.index(self.fitting[0])

    @cached_property
    def problem(self) -> Sum:
        return Sum.of(self.fitting[0])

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
        finished, first, counted = [], 0, self.counted
        for number in self.problem.numbers:
            if number and all(dot in counted for dot in range(first, first + number)):
                finished.append(number)
            first += number
        return tuple(finished)

    @property
    def is_a_tool(self) -> bool:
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
    if len(task.choices) != 3 or count or len(task.fitting) != 1 or task.fitting != named(tiles):
        need = f"only {named(tiles)[0]} fits beside the first two corners of {task.start}"
        raise LessonMistake(f"Give three tiles in among=, of which {need}.")
    return lambda _picker: [task]


def _matching(picker: Picker, tile: Tile) -> Task:
    others = [turned for other in set_of(tile) if other != tile for turned in other.turnings]
    # Two tiles read their shared side in opposite directions.
    sides = {(turned.corners[1], turned.corners[0]) for turned in tile.turnings}
    start = picker.one(other for other in others if other.corners[:2] in sides)
    # A wrong choice lacks one of the two numbers, so that no child need think about mirror images.
    side = Counter(start.corners[:2])
    wrong = [other for other in others if not side <= Counter(other.corners)]
    two = list(dict.fromkeys(picker.mixed(wrong)))[:2]
    return MatchAndCount(start, tuple(picker.mixed([tile, *two])))
