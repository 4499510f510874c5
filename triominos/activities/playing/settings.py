"""What an adult chooses for a game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from ...rules import JOKER, Draw, Game, Rules, new_game, tile_set
from ...rules.tile import TileSet
from ...teaching.strategies import Strategy
from ...words import _

Ask = Literal["nothing", "sum", "total"]


class Player(NamedTuple):
    name: str
    animal: str


def animal_names() -> dict[str, str]:
    return {"fox": _("Fox"), "owl": _("Owl"), "frog": _("Frog"), "bear": _("Bear")}


@dataclass(frozen=True)
class Settings:
    """`first` is the index of the player who begins. Hints lean to `prefer`, in a lesson."""

    players: tuple[Player, ...]
    first: int
    rules: Rules
    tiles: TileSet
    joker: bool
    secret: bool
    ask: Ask
    prefer: Strategy | None = None

    def __post_init__(self) -> None:
        if self.ask not in get_args(Ask):
            raise ValueError(f"ask must be 'sum', 'total' or 'nothing', not {self.ask!r}.")

    @classmethod
    def default(cls, secret: bool, ask: Ask) -> "Settings":
        fox, owl, *_others = (Player(name, animal) for animal, name in animal_names().items())
        return cls((fox, owl), 0, Rules(), "box", False, secret, ask)

    @classmethod
    def like(cls, game: Game, secret: bool, ask: Ask) -> "Settings":
        """Settings that deal another game of the same kind."""
        deal = game.deal
        dealt = {deal.start, *deal.stock, *(tile for rack in deal.racks for tile in rack)}
        numbered = dealt - {JOKER}
        tiles: TileSet = "box" if numbered <= set(tile_set("box")) else "large"
        if numbered == set(tile_set("small")):
            tiles = "small"
        named = {name: animal for animal, name in animal_names().items() if name in game.players}
        spare = (animal for animal in animal_names() if animal not in named.values())
        players = tuple(Player(name, named.get(name) or next(spare)) for name in game.players)
        return cls(players, 0, game.rules, tiles, JOKER in dealt, secret, ask)

    def deal(self, seed: int | None = None) -> Game:
        """Without a seed, shuffle until the first player can place: a draw is a dull start."""
        names = [player.name for player in self.players]
        in_turn = names[self.first :] + names[: self.first]
        while True:
            game = new_game(in_turn, self.rules, tiles=self.tiles, joker=self.joker, seed=seed)
            if seed is not None or Draw() not in game.legal_moves:
                return game

    def animal(self, name: str) -> str:
        return dict(self.players)[name]
