"""Computer players. Each chooses a move from what a player may see, and always the same one."""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from .arguments import WrongArgument
from .game import Game, game_of
from .moves import Draw, Move, Place, Swap
from .table import Table
from .tile import JOKER, Tile

# In looking ahead, the best tile that could go next counts in full, and each other one this much.
_LATER = 0.6
# Placing any tile brings the end nearer, and spares a draw.
_A_TURN = 8


class Opponent(StrEnum):
    GENTLE = auto()
    HIGHEST = auto()
    LOOKS_AHEAD = auto()

    def move(self, game: Game) -> Move:
        return _CHOOSERS[self](game)


Player = str | Callable[[Game], Move]


def play_out(game: Game, *players: Player) -> Game:
    """The game at its end. Give a player for each seat, or one for them all.

    A player is "gentle", "highest", "looks ahead", or a function from a game to its next move.
    """
    seats = len(game_of(game).players)
    if len(players) not in (1, seats):
        raise ValueError(f"Give one player for every seat, or {seats}, and not {len(players)}.")
    choosers = [_chooser(player) for player in players]
    if len(choosers) == 1:
        choosers *= seats
    while not game.over:
        game = game.play(choosers[game.seat](game))
    return game


def _chooser(player: Player) -> Callable[[Game], Move]:
    if callable(player):
        return player
    name = str(player).replace(" ", "_")
    if name not in _CHOOSERS:
        wanted = '"gentle", "highest", "looks ahead" or a function'
        raise WrongArgument("A player", wanted, player)
    return Opponent(name).move


def _worth(move: Move) -> int:
    """A draw is the last resort, and a swap scores nothing."""
    if isinstance(move, Place):
        return Tile(move.face).sum
    return -2 if isinstance(move, Draw) else -1


def _height(move: Move) -> int:
    """Of two equal moves, the one that keeps the table low keeps its tiles large on a screen."""
    return abs(move.at.row) if isinstance(move, Place) else 0


def _gentle(game: Game) -> Move:
    moves = (move for move in game.legal_moves if not isinstance(move, Swap))
    return min(moves, key=lambda move: (_worth(move), _height(move)))


def _highest(game: Game) -> Move:
    return max(game.legal_moves, key=lambda move: (_worth(move), -_height(move)))


class _Seen(NamedTuple):
    """All that looking ahead may use. It does not know where each `unseen` tile is."""

    table: Table
    rack: tuple[Tile, ...]
    unseen: frozenset[Tile]
    next_player_holds: int
    points: bool


def _looks_ahead(game: Game) -> Move:
    highest, seat, target = _highest(game), game.seat, game.rules.target
    if game.last_round or (target and game.totals[seat] + _worth(highest) >= target):
        return highest
    others = game.racks[seat + 1 :] + game.racks[:seat]
    unseen = frozenset(game.stock).union(*others)
    holds = len(others[0]) if others else 0
    seen = _Seen(game.table, game.rack, unseen, holds, game.rules.scoring == "points")
    return max(game.legal_moves, key=lambda move: (_promise(seen, move), -_height(move)))


def _promise(seen: _Seen, move: Move) -> float:
    """What the move earns and opens up, less what it is likely to offer the next player."""
    if isinstance(move, Draw):
        return float("-inf")

    def value(tile: Tile) -> int:
        return _A_TURN + (tile.sum if seen.points else 0)

    tile = Tile(move.face)
    rack = [other for other in seen.rack if other != tile]
    if isinstance(move, Place):
        earned, table = value(tile), seen.table.with_tile(tile, move.at)
    else:
        assert seen.table.joker_spot is not None
        earned, table = 0, seen.table.with_tile(tile, seen.table.joker_spot)
        rack.append(JOKER)
    fitting = frozenset().union(*map(table.fitting, table.free_spots))

    def playable(tiles: Iterable[Tile]) -> list[int]:
        """The value of each of these tiles that would then fit somewhere, the highest first."""
        values = []
        for tile in tiles:
            if any(turned.corners in fitting for turned in tile.turnings):
                values.append(value(tile))
        return sorted(values, reverse=True)

    best, *later = playable(rack) or [0]
    reply = _likely_best(playable(seen.unseen), len(seen.unseen), seen.next_player_holds)
    return earned + best + _LATER * sum(later) - reply


def _likely_best(values: list[int], among: int, held: int) -> float:
    """The mean of the best of `values`, in a rack of `held` tiles taken from `among` at random."""
    mean, none_better = 0.0, 1.0
    for passed, value in enumerate(values):
        is_held = min(1, held / (among - passed))
        mean += none_better * is_held * value
        none_better *= 1 - is_held
    return mean


_CHOOSERS: dict[Opponent, Callable[[Game], Move]] = {
    Opponent.GENTLE: _gentle,
    Opponent.HIGHEST: _highest,
    Opponent.LOOKS_AHEAD: _looks_ahead,
}
