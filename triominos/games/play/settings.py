"""What an adult chooses for a game."""

from dataclasses import dataclass, replace
from random import randrange
from typing import Literal, NamedTuple, get_args

from triominos.formats.badges import player_name
from triominos.formats.codes import ANIMALS, SEEDS, Code
from triominos.formats.stored import stored
from triominos.rules import JOKER, Draw, Game, Rules, new_game, tile_set
from triominos.rules.opponents import Opponent
from triominos.rules.tile import TileSet
from triominos.tutor.strategies import Strategy
from .ideas import Idea

Ask = Literal["nothing", "sum", "total"]
COMPUTERS = {
    "Gentle": Opponent.GENTLE,
    "Highest sum": Opponent.HIGHEST,
    "Looks ahead": Opponent.LOOKS_AHEAD,
}
TILES = {"24: sums to 10": "small", "35: the box": "box", "56: with 0": "large"}
ASKS = {"The sum": "sum", "Sum and new score": "total", "Nothing": "nothing"}
RACKS = {"Open": False, "Secret": True}


@stored("player")
class Player(NamedTuple):
    name: str
    animal: str


def animal_names() -> dict[str, str]:
    return {name.lower(): name for name in ANIMALS}


@stored("settings", shared=True)
@dataclass(frozen=True)
class Settings:
    """`first` is the index of the player who begins. A lesson gives `prefer` and `idea`.

    `computer` plays for the last of the players. `seed` is unknown for a game from a file.
    In a class, the first of the players are the children who have these `badges`.
    """

    players: tuple[Player, ...]
    first: int
    rules: Rules
    tiles: TileSet
    joker: bool
    secret: bool
    ask: Ask
    prefer: Strategy | None = None
    computer: Opponent | None = None
    seed: int | None = None
    idea: Idea | None = None
    badges: tuple[str, ...] = ()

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

    def shuffled(self, seed: int | None = None) -> "Settings":
        """Without a seed, shuffle until the first player can place: a draw is a dull start."""
        if seed is not None:
            return replace(self, seed=seed)
        while True:
            settings = replace(self, seed=randrange(SEEDS))
            if Draw() not in settings.deal().legal_moves:
                return settings

    def coded(self, code: Code) -> "Settings":
        """The code's deal and rules, for these players and as many animals as it takes."""
        taken = {value for player in self.players for value in player}
        spare = [
            Player(f"{name} 2" if name in taken else name, animal)
            for animal, name in animal_names().items()
            if animal not in taken
        ]
        players = (*self.players, *spare)[: code.players]
        dealt = replace(self, players=players, first=0, seed=code.seed)
        return replace(dealt, rules=code.rules, tiles=code.tiles, joker=code.joker)

    def deal(self) -> Game:
        names = [player.name for player in self.players]
        in_turn = names[self.first :] + names[: self.first]
        return new_game(in_turn, self.rules, tiles=self.tiles, joker=self.joker, seed=self.seed)

    @property
    def kind(self) -> tuple[object, ...]:
        """All that a game code fixes, but for the shuffle."""
        return len(self.players), self.rules, self.tiles, self.joker

    @property
    def code(self) -> Code | None:
        if self.seed is None:
            return None
        code = Code(len(self.players), self.rules, self.tiles, self.joker, self.seed)
        return code if code.can_be_written else None

    @property
    def has_a_curtain(self) -> bool:
        """Whether children with secret racks hand the tablet to each other."""
        children = [player for player in self.players if not self.is_computer(player.name)]
        return self.secret and len(children) > 1

    def is_computer(self, name: str | None) -> bool:
        return bool(self.computer) and len(self.players) > 1 and name == self.players[-1].name

    def badge(self, name: str) -> str:
        """It is "" for a player who is not one of the children of a class."""
        return next((badge for badge in self.badges if player_name(badge) == name), "")

    def animal(self, name: str) -> str:
        """The player's picture: their badge, or else their animal."""
        return self.badge(name) or self.colour(name)

    def colour(self, name: str) -> str:
        """The animal whose colour the player has. It differs even between two fox badges."""
        return dict(self.players)[name]
