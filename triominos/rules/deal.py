"""Who plays, and where each tile is before the first move."""

import reprlib
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random

from .arguments import WrongArgument, several
from .tile import JOKER, Tile, tiles_of

MAX_PLAYERS = 4
RACK_SIZE = 5
NAMES = 'a list of names, such as ["Fox", "Owl"]'


@dataclass(frozen=True, init=False)
class Deal:
    """A game's opening position. The first player begins, and the stock is drawn from the front."""

    players: tuple[str, ...]
    racks: tuple[tuple[Tile, ...], ...]
    start: Tile
    stock: tuple[Tile, ...]

    def __init__(
        self,
        players: Sequence[str],
        racks: Iterable[Iterable[str | Tile]],
        start: str | Tile,
        stock: Iterable[str | Tile],
    ) -> None:
        check_players(players)
        object.__setattr__(self, "players", tuple(players))
        racks = several(racks, "racks", "a list with a rack for each player")
        object.__setattr__(self, "racks", tuple(tiles_of(rack, "Each rack") for rack in racks))
        object.__setattr__(self, "start", Tile(start))
        object.__setattr__(self, "stock", tiles_of(stock, "stock"))
        if len(self.racks) != len(players):
            raise ValueError(
                f"Each player needs one rack (players: {len(players)}, racks: {len(self.racks)})."
            )
        if not all(self.racks):
            raise ValueError("Each rack must start with at least one tile.")
        if not self.stock:
            raise ValueError("The stock must start with at least one tile.")
        if self.start.is_joker:
            raise ValueError("The joker cannot be the start tile.")
        tile, times = Counter(chain([self.start], self.stock, *self.racks)).most_common(1)[0]
        if times > 1:
            raise ValueError(f"The tile {tile} is dealt more than once.")


def check_players(players: Sequence[str]) -> None:
    listed = isinstance(players, Collection) and not isinstance(players, str)
    if not (listed and all(isinstance(name, str) for name in players)):
        raise WrongArgument("The players", NAMES, players)
    if not 1 <= len(players) <= MAX_PLAYERS:
        raise ValueError(f"A game has 1 to {MAX_PLAYERS} players, not {len(players)}.")
    name, times = Counter(players).most_common(1)[0]
    if times > 1:
        raise ValueError(f"Two players are called {reprlib.repr(name)}. Give each their own name.")


def shuffled_deal(players: Sequence[str], tiles: Iterable[Tile], seed: int | None) -> Deal:
    check_players(players)
    # Python promises the same random() for a seed in every version, but not the same shuffle().
    random = Random(seed).random
    pile = sorted(tiles, key=lambda _: random())
    racks = [[pile.pop() for _ in range(RACK_SIZE)] for _ in players]
    start = pile.pop()
    if start.is_joker:
        start = pile.pop()
        pile.insert(int(random() * (len(pile) + 1)), JOKER)
    return Deal(players, racks, start, pile)
