"""What a lesson adds to a turn: one more question, for a star beside the score.

The rules and the points stay as they are.
"""

from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from triominos.languages import _
from triominos.rules import Game, Place, Tile
from triominos.tutor.problems import Hidden, Problem, Sum, Total
from triominos.tutor.slips import Cause, mistakes
from triominos.tutor.strategies import through_ten


class Idea(StrEnum):
    COUNT_ALL = auto()
    COUNT_ON = auto()
    DOUBLES = auto()
    MAKE_TEN = auto()
    NEXT_TEN = auto()
    EQUALS = auto()
    CHECK = auto()
    TO_THE_FLAG = auto()
    CATCH_UP = auto()


BEFORE_THE_SUM = (Idea.COUNT_ON, Idea.DOUBLES)
_ADD_TO_A_SCORE = (Idea.MAKE_TEN, Idea.NEXT_TEN, Idea.CHECK)
BETWEEN_SCORES = (Idea.TO_THE_FLAG, Idea.CATCH_UP)
NEED_POINTS = (*_ADD_TO_A_SCORE, *BETWEEN_SCORES)
# These stand for the answers that are not numbers.
NO_DOUBLE, TRUE, FALSE = -1, -2, -3
_HOW_OFTEN_BEAR_SLIPS = 0.45
_BEARS_SLIPS = (Cause.LOST_TEN, Cause.COUNTED_START_AGAIN, Cause.ONE_TOO_MANY, Cause.LEFT_OUT_SCORE)


class StarQuestion(NamedTuple):
    """With nothing `offered`, it is answered on the keypad. `wrote` is Bear's figure."""

    idea: Idea
    problem: Problem
    right: int
    offered: tuple[int, ...] = ()
    wrote: int | None = None

    def chosen(self, given: int) -> tuple[int, ...]:
        """The corners to add first."""
        if self.idea == Idea.COUNT_ON:
            return (given,)
        return () if self.right == NO_DOUBLE else (self.right, self.right)

    @property
    def asking(self) -> str:
        return {
            Idea.COUNT_ON: _("Which start needs the fewest hops?"),
            Idea.DOUBLES: _("Can you spot a double?"),
            Idea.MAKE_TEN: _("How many more fill your frame?"),
            Idea.NEXT_TEN: _("How many to the next ten?"),
            Idea.EQUALS: _("What makes both tiles worth the same?"),
            Idea.CHECK: _("Bear keeps the score. Is Bear right?"),
            Idea.TO_THE_FLAG: _("How many more to reach the flag?"),
            Idea.CATCH_UP: _("How many more does the leader have?"),
        }[self.idea]

    def reply(self, given: int) -> str:
        """The reply leads on to the next step. There is one try, so it gives the answer."""
        won, total = given == self.right, getattr(self.problem, "total", None)
        if self.idea == Idea.COUNT_ON and won:
            sentence = _("Count on from {given}.")
        elif self.idea == Idea.COUNT_ON:
            sentence = _("{right} is quicker. Count on from {given}.")
        elif self.right == NO_DOUBLE:
            sentence = _("No double. Add up the corners.")
        elif self.idea == Idea.DOUBLES:
            sentence = _("Add double {right}, then the rest.")
        elif self.right == FALSE:
            sentence = _("Bear slipped. What should it be?")
        elif self.right == TRUE:
            sentence = _("Bear was right this time.")
        elif self.idea == Idea.CATCH_UP:
            sentence = _("The leader has {right} more.")
        else:
            sentence = _("It takes {right} to make {total}.")
        sentence = sentence.format(given=given, right=self.right, total=total)
        if won:
            return f"{_('A star!')} {sentence}"
        if not self.offered:
            return f"{_('Not {missed}.').format(missed=given)} {sentence}"
        return f"{_('Look again.')} {sentence}" if self.idea == Idea.DOUBLES else sentence


def star_question(idea: Idea | None, game: Game) -> StarQuestion | None:
    """A question about the tile just placed, if that tile gives the idea a chance."""
    turn = game.turns[-1]
    corners, before = turn.tile.corners, turn.total - turn.earned
    numbers = tuple(dict.fromkeys(corners))
    if idea in NEED_POINTS and game.rules.scoring != "points":
        return None
    if idea in _ADD_TO_A_SCORE and not before:
        return None
    match idea:
        case Idea.COUNT_ON if len(numbers) > 1:
            return StarQuestion(idea, Sum(corners), max(corners), numbers)
        case Idea.DOUBLES:
            double = next((n for n in numbers if corners.count(n) > 1), NO_DOUBLE)
            return StarQuestion(idea, Sum(corners), double, (*numbers, NO_DOUBLE))
        case Idea.MAKE_TEN | Idea.NEXT_TEN if parts := through_ten(before, turn.earned):
            gap = parts[0]
            return StarQuestion(idea, Hidden((before,), before + gap), gap)
        case Idea.EQUALS if not tile_before(game).is_joker:
            less, more = sorted((tile_before(game).sum, turn.tile.sum))
            return StarQuestion(idea, Hidden((less,), more), more - less)
        case Idea.TO_THE_FLAG if turn.total < (flag := game.rules.target or 0):
            return StarQuestion(idea, Hidden((turn.total,), flag), flag - turn.total)
        case Idea.CATCH_UP if 0 < min(game.totals) < max(game.totals):
            last, leader = min(game.totals), max(game.totals)
            return StarQuestion(idea, Hidden((last,), leader), leader - last)
        case Idea.CHECK:
            total = Total.of(before, turn.tile)
            wrote = _bears_figure(total, Random(f"{game.deal.start} {len(game.turns)} {before}"))
            right = TRUE if wrote == total.answer else FALSE
            return StarQuestion(idea, total, right, (TRUE, FALSE), wrote)
    return None


def is_worth_asking(star: StarQuestion, game: Game) -> bool:
    """A tile that is worth ten is added whole, so to split it earns no star."""
    return star.idea not in (Idea.MAKE_TEN, Idea.NEXT_TEN) or game.turns[-1].earned != 10


def tile_before(game: Game) -> Tile:
    """The tile that was placed before the latest one."""
    placed = (turn.tile for turn in game.turns[:-1] if isinstance(turn.move, Place))
    return [game.deal.start, *placed][-1]


def _bears_figure(total: Total, random: Random) -> int:
    wrong = [answer for answer, slip in mistakes(total) if slip.cause in _BEARS_SLIPS]
    if wrong and random.random() < _HOW_OFTEN_BEAR_SLIPS:
        return wrong[int(random.random() * len(wrong))]
    return total.answer
