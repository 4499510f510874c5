"""Add each tile to a running total, in a race to a flag."""

from dataclasses import dataclass

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.splitting import Split
from triominos.lessons.task import Plain, Task
from triominos.lessons.writing.choosing import MOST_TASKS, Pick, Which, building_block, picked
from triominos.lessons.writing.mistakes import whole
from triominos.rules import Tile
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Sum, Term, Total
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying, say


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
    def terms(self) -> list[Term]:
        return (self.split or self.problem).terms

    @property
    def chosen(self) -> tuple[int, ...]:
        return self.taps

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
    tiles: Which, *, to: int = 30, score: int = 0, by_hand: int = 99, count: int | None = None
) -> Pick:
    """From `score` to the flag, in `count` tiles if it can be. The first few go `by_hand`."""
    whole(to, "to", 10, 50)
    whole(score, "score", 0, to - 1)
    whole(by_hand, "by_hand", 0, 99)
    pick = picked(tiles, count, lambda tile: tile.sum, "with a dot on it", MOST_TASKS)

    def one_race(picker: Picker) -> list[Task]:
        turns: list[Task] = []
        now = score
        for tile in pick(picker):
            if now < to:
                turns.append(Race(now, tile, to, by_hand=len(turns) < by_hand))
            now += tile.sum
        return turns

    def ends_at_the_flag(tasks: list[Task]) -> bool:
        end = score + sum(task.problem.answer for task in tasks)
        return count in (None, len(tasks)) and to <= end <= to + 10

    return lambda picker: picker.until(ends_at_the_flag, one_race)
