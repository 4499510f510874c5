"""Practice on its own: the daily round, and the topics that an adult can choose in its place."""

from functools import partial

from .daily import DAILY, first_deck
from .plan import Difficulty, Levels
from .round import Deck, RoundPlan
from .tasks.add_up.task import add_up, new_score
from .tasks.balance.task import hidden_corner
from .tasks.take_away.task import take_away
from .writing.choosing import Tasks, between, tiles

_TOTALS = partial(new_score, tiles(sum=between(4, 9)), score=between(11, 28))
_HIDDEN = partial(hidden_corner, tiles(sum=between(6, 10)))
_LEFT = partial(take_away, tiles(sum=between(5, 8)), score=between(25, 49), hold=2, by_hand=False)


def _deck(*tasks: Tasks) -> Deck:
    return partial(Levels(planned=tasks).deal, Difficulty.PLANNED)


PRACTICE = RoundPlan(
    {
        DAILY: first_deck,
        "Sums to 6": _deck(add_up(tiles(sum=between(3, 6)), count=8)),
        "Sums to 10": _deck(add_up(tiles(sum=between(3, 10)), count=8)),
        "Sums to 15": _deck(add_up(tiles(sum=between(7, 15)), count=8)),
        "Doubles": _deck(add_up(tiles(has="double"), count=8)),
        "Over ten": _deck(add_up(tiles(sum=between(11, 15)), count=8)),
        "Scores": _deck(_TOTALS(cross_ten=False), _TOTALS(cross_ten=True, count=7)),
        "Hidden corners": _deck(*[_HIDDEN(count=3), _HIDDEN(total_first=True)] * 2),
        "Leftovers": _deck(_LEFT(break_ten=False), _LEFT(break_ten=True, count=7)),
    }
)
