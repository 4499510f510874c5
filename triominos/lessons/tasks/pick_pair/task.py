"""Pick the pair to add first, a double or a near double."""

from dataclasses import dataclass
from itertools import permutations
from typing import Self

from triominos.i18n import _
from triominos.rules import Tile
from triominos.storage import stored
from triominos.tutor.problems import Sum
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying

from ...choosing import Pick, Which, building_block, gap, picked
from ...task import Task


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
            if abs(numbers[a] - numbers[b]) == gap(self.tile)
        ]
        fitting = (pair[picked] for pair in pairs if picked < 2 and pair[:picked] == self.taps)
        return list(dict.fromkeys(fitting))

    @property
    def follow_up(self) -> Task | None:
        return None if self.whole else PickPair(self.tile, whole=True, taps=self.taps)

    def afresh(self) -> "PickPair":
        return PickPair(self.tile)

    def tap_on(self, shown: object) -> Self:
        return self.tap_among(self.tile.corners, shown)

    def instruction(self) -> Saying:
        near = gap(self.tile) > 0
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
        if gap(self.tile):
            return Saying(Cue.ADD, _("Double {small}, and 1 more?").format(small=self.pair[0]))
        return Saying(Cue.ADD, _("A double! What is double {small}?").format(small=self.pair[0]))


@building_block
def pick_pair(tiles: Which, *, count: int | None = None) -> Pick:
    """Tap a double or a near double, add it, and then add the third corner."""
    pick = picked(tiles, count, lambda tile: gap(tile) < 2, "with a double or a near double")
    return lambda picker: [*map(PickPair, pick(picker))]
