"""Add each tile to a running total, in a race to a flag."""

from dataclasses import dataclass

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.splitting import Split
from triominos.lessons.task import Plain, Task
from triominos.lessons.writing.choosing import (
    MOST_TASKS,
    Pick,
    Which,
    building_block,
    named,
    picked,
)
from triominos.lessons.writing.mistakes import one_of, whole
from triominos.rules import Tile
from triominos.tutor.answering import Pad
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Sum, Term, Total
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying, say
from triominos.tutor.strategies import through_ten


@stored("race")
@dataclass(frozen=True)
class Race(Task):
    """One tile of a race. Its sum is asked; then, `moving`, the new score.

    With `by_hand`, the child first splits a tile that reaches the next ten.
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
    def split(self) -> Split | None:
        split = Split(self.score, self.tile.sum, self.taps)
        # A tile that is worth ten is added whole.
        splits = self.moving and self.by_hand and split.amount != 10
        return split if splits and split.parts else None

    @property
    def wanted(self) -> list[int]:
        return self.split.wanted if self.split else []

    @property
    def on_the_pad(self) -> bool:
        return True

    @property
    def pad(self) -> Pad:
        return Pad.KEYPAD

    @property
    def terms(self) -> list[Term]:
        return (self.split or self.problem).terms

    @property
    def chosen(self) -> tuple[int, ...]:
        return self.taps

    @property
    def is_a_tool(self) -> bool:
        return True

    @property
    def follow_up(self) -> Task | None:
        return None if self.moving else Race(self.score, self.tile, self.goal, self.by_hand, True)

    def refuses(self, target: int) -> bool:
        return True

    def alone(self) -> Task:
        return Plain(Total.of(self.score, self.tile))

    def instruction(self) -> Saying:
        assert self.split
        return self.split.instruction(_("How many to the next ten?"), self.just_refused)

    def praise(self, question: Question) -> Saying:
        if self.moving and self.problem.answer >= self.goal:
            return Saying(Cue.RIGHT, _("Yes! Fox has reached the flag!"))
        return say(question)


@building_block
def race(
    tiles: Which,
    *,
    to: int = 30,
    score: int = 0,
    by_hand: int = 99,
    count: int | None = None,
    cross_ten: bool = False,
) -> Pick:
    """From `score` to the flag, in `count` tiles if it can be. The first few go `by_hand`.

    With `cross_ten`, each tile is one that has to be split, where that can be.
    """
    whole(to, "to", 10, 50)
    whole(score, "score", 0, to - 1)
    whole(by_hand, "by_hand", 0, 99)
    one_of(cross_ten, "cross_ten", (True, False))
    pick = picked(tiles, count, lambda tile: tile.sum, "with a dot on it", MOST_TASKS)

    def tiles_to_split(picker: Picker) -> list[Tile]:
        pool, laid, now = [tile for tile in named(tiles) if tile.sum], list[Tile](), score
        while now < to and len(laid) < MOST_TASKS:
            suited = [tile for tile in pool if _splits_unevenly(now, tile)]
            laid += picker.some(1, suited or pool)
            now += laid[-1].sum
        return laid

    def one_race(picker: Picker) -> list[Race]:
        turns: list[Race] = []
        now = score
        for tile in tiles_to_split(picker) if cross_ten else pick(picker):
            if now < to:
                turns.append(Race(now, tile, to, by_hand=len(turns) < by_hand))
            now += tile.sum
        return turns

    def suits(turns: list[Race]) -> bool:
        if cross_ten and not all(_splits_unevenly(turn.score, turn.tile) for turn in turns):
            return False
        end = score + sum(turn.tile.sum for turn in turns)
        return count in (None, len(turns)) and to <= end <= to + 10

    return lambda picker: [*picker.until(suits, one_race)]


def _splits_unevenly(score: int, tile: Tile) -> bool:
    """Where the two parts are alike, a child cannot tell which of them reached the ten."""
    return tile.sum != 10 and len(set(through_ten(score, tile.sum))) == 2
