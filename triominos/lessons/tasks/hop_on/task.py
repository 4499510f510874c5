"""Choose a corner to start from, then hop along a track."""

from dataclasses import dataclass, replace
from typing import Self

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.task import Task
from triominos.lessons.writing.choosing import Pick, Which, building_block, picked
from triominos.rules import Tile
from triominos.tutor.problems import Blank, Chosen, Sum, Term, added
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying, say


@stored("turn-and-hop")
@dataclass(frozen=True)
class TurnAndHop(Task):
    """The first tap is on a corner, as 0, 1 or 2. The rest are on squares, by their numbers."""

    tile: Tile

    @property
    def problem(self) -> Sum:
        corners = self.tile.corners
        first = self.taps[0] if self.taps else 0
        return Sum(corners[first:] + corners[:first])

    @property
    def squares(self) -> tuple[int, ...]:
        """The squares where the frog has stood."""
        return self.problem.numbers[0], *self.taps[1:]

    @property
    def last_square(self) -> int:
        """The track runs past the answer, so that its end does not give it away."""
        return 12 if self.tile.sum < 12 else 16

    @property
    def wanted(self) -> list[int]:
        return [] if self.taps else sorted(range(3), key=lambda n: -self.tile.corners[n])

    @property
    def spare(self) -> list[int]:
        start, here = self.squares[0], self.squares[-1]
        return [*range(here + 1, self.last_square + 1), *range(start, here)]

    @property
    def terms(self) -> list[Term]:
        first, *rest = self.problem.numbers
        return [Chosen(first), "+", *added(rest), "=", Blank()] if self.taps else []

    @property
    def chosen(self) -> tuple[int, ...]:
        return self.squares[:1] if self.taps else ()

    @property
    def is_a_tool(self) -> bool:
        return True

    def after_a_miss(self) -> Self:
        """The frog goes back to the start that the child chose."""
        return replace(self, taps=self.taps[:1])

    def tap_on(self, shown: object) -> Self:
        return super().tap_on(shown) if self.taps else self.tap_among(self.tile.corners, shown)

    def instruction(self) -> Saying:
        return Saying(Cue.TAP, _("Which number will the frog start on?"))

    def asking(self, question: Question) -> Saying:
        return Saying(Cue.ADD, _("Hop for each dot. Where do you land?"))

    def praise(self, question: Question) -> Saying:
        biggest = max(self.tile.corners)
        if self.chosen != (biggest,):
            sentence = _("Yes! From {biggest} it takes fewer hops.")
            return Saying(Cue.RIGHT, sentence.format(biggest=biggest))
        return say(question)


@building_block
def hop_on(tiles: Which, *, count: int | None = None) -> Pick:
    """Choose the corner to start from, and hop on for the other two."""
    pick = picked(tiles, count, lambda tile: tile.sum, "with a dot on it")
    return lambda picker: [TurnAndHop(tile) for tile in pick(picker)]
