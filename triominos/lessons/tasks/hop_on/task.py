"""Turn the tile to start at its largest number, then hop along a track."""

from dataclasses import dataclass, replace
from typing import Self

from triominos.i18n import _
from triominos.rules import Tile
from triominos.storage import stored
from triominos.tutor.problems import Sum
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying

from ...choosing import Pick, Tiles, Which, building_block, picked
from ...picker import Picker
from ...task import Task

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

    def tap_on(self, shown: object) -> Self:
        """A slide may start the frog at any number, to ask what happens then."""
        if shown == "frog" and not self.started:
            return replace(self, taps=(*self.taps, START))
        return super().tap_on(TURN if shown == "turn" else shown)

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


@building_block
def hop_on(tiles: Which, *, count: int | None = None) -> Pick:
    """Turn the biggest number to the top, and hop on from it."""
    pick = picked(tiles, count, lambda tile: tile.sum, "with a dot on it")

    def task(picker: Picker, tile: Tile) -> Task:
        to_turn = [each for each in tile.turnings if each.corners[0] < max(tile.corners)]
        as_written = count is None and not isinstance(tiles, Tiles)
        return TurnAndHop(tile if as_written else picker.one(to_turn or [tile]))

    return lambda picker: [task(picker, tile) for tile in pick(picker)]
