"""Practice on its own: the topics that an adult can choose from."""

from collections.abc import Callable

from ..rules import Tile
from ..tutor.problems import Sum
from .old.equals import hidden_corners
from .old.scoring import totals
from .old.whole_game import leftovers
from .plan import Difficulty
from .round import Deck, Plan
from .task import Plain

QUESTIONS = 8
FIRST_TOPIC = "Sums to 10"


def _sums(suits: Callable[[Tile], bool]) -> Deck:
    return lambda picker: [Plain(Sum.of(tile)) for tile in picker.tiles(QUESTIONS, "box", suits)]


PRACTICE = Plan(
    {
        "Sums to 6": _sums(lambda tile: tile.sum <= 6),
        FIRST_TOPIC: _sums(lambda tile: tile.sum <= 10),
        "Sums to 15": _sums(lambda tile: tile.sum >= 7),
        "Doubles": _sums(lambda tile: len(set(tile.corners)) < 3),
        "Over ten": _sums(lambda tile: tile.sum > 10),
        "Scores": lambda picker: totals(picker, Difficulty.PLANNED, QUESTIONS),
        "Hidden corners": hidden_corners,
        "Leftovers": lambda picker: [*map(Plain, leftovers(picker, Difficulty.PLANNED, QUESTIONS))],
    }
)
