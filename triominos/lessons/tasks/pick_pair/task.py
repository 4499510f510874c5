"""Pick the pair to add first, a double or a near double."""

from dataclasses import dataclass
from itertools import permutations
from typing import Self

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.task import Task
from triominos.lessons.writing.choosing import Pick, Which, building_block, gap, picked
from triominos.rules import Tile
from triominos.tutor.problems import Blank, Chosen, Sum, Term
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying


@stored("pick-pair")
@dataclass(frozen=True)
class PickPair(Task):
    """The targets are the corners: two for the pair, and for the `whole` the one that is left."""

    tile: Tile
    whole: bool = False

    @property
    def pair(self) -> tuple[int, ...]:
        return tuple(self.tile.corners[corner] for corner in self.taps[:2])

    @property
    def problem(self) -> Sum:
        if len(self.taps) < 2:
            return Sum.of(self.tile)
        third = [n for corner, n in enumerate(self.tile.corners) if corner not in self.taps[:2]]
        return Sum((*self.pair, *third) if self.whole else self.pair)

    @property
    def wanted(self) -> list[int]:
        numbers, tapped = self.tile.corners, len(self.taps)
        if tapped >= 2:
            return [corner for corner in range(3) if corner not in self.taps] if self.whole else []
        wanted = []
        # The corners of a double come before those of a near double.
        for apart in (0, 1):
            for pair in permutations(range(3), 2):
                if abs(numbers[pair[0]] - numbers[pair[1]]) == apart and pair[:tapped] == self.taps:
                    wanted.append(pair[tapped])
        return list(dict.fromkeys(wanted))

    @property
    def terms(self) -> list[Term]:
        if len(self.taps) < 2:
            return [Chosen(*self.pair) if self.taps else Blank(""), "+", Blank("")]
        if not self.whole:
            return self.problem.terms
        numbers = self.problem.numbers
        if self.wanted:
            return [Chosen(sum(self.pair)), "+", Blank()]
        return [Chosen(sum(self.pair)), "+", Chosen(numbers[2]), "=", Blank()]

    @property
    def chosen(self) -> tuple[int, ...]:
        return self.pair

    @property
    def is_a_tool(self) -> bool:
        return True

    @property
    def follow_up(self) -> Task | None:
        return None if self.whole else PickPair(self.tile, whole=True, taps=self.taps)

    def afresh(self) -> "PickPair":
        return PickPair(self.tile)

    def refuses(self, target: int) -> bool:
        return self.whole or target not in self.taps

    def tap(self, *targets: int) -> Self:
        if self.whole and self.wanted and len(targets) == 1:
            # Of two corners alike, either may be called the one that is left.
            left = self.wanted[0]
            if self.tile.corners[targets[0]] == self.tile.corners[left]:
                targets = (left,)
        return super().tap(*targets)

    def tap_on(self, shown: object) -> Self:
        return self.tap_among(self.tile.corners, shown)

    def instruction(self) -> Saying:
        if self.just_refused is None and self.whole:
            return Saying(Cue.TAP, _("Which corner is left to add?"))
        if self.just_refused is None:
            return Saying(Cue.TAP, _("Tap two the same, or nearly the same."))
        if self.whole:
            sentence = _("That {number} is in your pair already.")
        else:
            sentence = _("Not the {number}. Find two nearly alike.")
        return Saying(Cue.AGAIN, sentence.format(number=self.tile.corners[self.just_refused]))

    def asking(self, question: Question) -> Saying:
        sentence = _("How many in all?") if self.whole else _("What does your pair make?")
        return Saying(Cue.ADD, sentence)


@building_block
def pick_pair(tiles: Which, *, count: int | None = None) -> Pick:
    """Tap a double or a near double, add it, and then add the third corner."""
    pick = picked(tiles, count, lambda tile: gap(tile) < 2, "with a double or a near double")
    return lambda picker: [PickPair(tile) for tile in pick(picker)]
