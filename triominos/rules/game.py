"""A game at one moment, and the moves that lead on from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from .arguments import require, yes_or_no
from .deal import Deal, shuffled_deal
from .moves import Draw, IllegalMove, Move, Place, Reason, Said, Swap, Turn, checked_answers, misfit
from .options import Rules
from .table import Spot, Table, spot_of
from .tile import JOKER, Tile, TileSet, spell, tile_set

STARTING_COUNTERS = 4


class Ending(StrEnum):
    """What ended the game."""

    LAST_TILE_PLACED = auto()
    TARGET_REACHED = auto()
    STOCK_EMPTY = auto()


@dataclass(frozen=True)
class Outcome:
    """`player` caused the ending; `leftovers` are the points that came off each score."""

    ending: Ending
    player: str
    leftovers: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[str, ...]


class _Closing(NamedTuple):
    """What set off the end, and the number of turns after which the game is over."""

    ending: Ending
    player: str
    after: int


@dataclass(frozen=True, repr=False)
class Game:
    """A game never changes: each move returns the next game. Make one with `new_game` or `begin`.

    >>> deal = Deal(["Fox", "Owl"], [["123", "555"], ["444"]], start="221", stock=["111"])
    >>> game = Game.begin(deal).place("123", at=(1, 0))
    >>> game.scores, game.turn
    ((6, 0), 'Owl')
    """

    deal: Deal
    rules: Rules
    table: Table
    racks: tuple[tuple[Tile, ...], ...]
    stock: tuple[Tile, ...]
    totals: tuple[int, ...]
    turns: tuple[Turn, ...] = ()
    _closing: _Closing | None = None

    @classmethod
    def begin(cls, deal: Deal, rules: Rules | None = None) -> "Game":
        """The game before its first move, from a deal of your own."""
        require(deal, Deal, "deal", "a Deal(players, racks, start, stock)")
        rules = require(rules or Rules(), Rules, "rules", 'such as Rules.edition("junior")')
        table = Table({Spot(0, 0): deal.start}, rules.tips_must_match)
        total = STARTING_COUNTERS if rules.scoring == "counters" else 0
        return cls(deal, rules, table, deal.racks, deal.stock, (total,) * len(deal.players))

    @property
    def players(self) -> tuple[str, ...]:
        return self.deal.players

    @property
    def over(self) -> bool:
        return self._closing is not None and len(self.turns) >= self._closing.after

    @property
    def last_round(self) -> bool:
        """Whether a player has finished, and others are having their last turn."""
        return self._closing is not None and not self.over

    @property
    def seat(self) -> int:
        """The place among `players` of whoever is to play."""
        return len(self.turns) % len(self.players)

    @property
    def turn(self) -> str | None:
        """Who is to play, or None when the game is over."""
        return None if self.over else self.players[self.seat]

    @property
    def rack(self) -> tuple[Tile, ...]:
        """The tiles of the player whose turn it is."""
        return () if self.over else self.racks[self.seat]

    @property
    def scores(self) -> tuple[int, ...]:
        """The running totals; once the game is over, less any leftovers."""
        return self.outcome.scores if self.outcome else self.totals

    @cached_property
    def outcome(self) -> Outcome | None:
        if self._closing is None or not self.over:
            return None
        leftovers = (0,) * len(self.players)
        if self.rules.subtract_racks:
            leftovers = tuple(sum(tile.sum for tile in rack) for rack in self.racks)
        scores = tuple(total - left for total, left in zip(self.totals, leftovers, strict=True))
        best = max(scores)
        winners = tuple(name for seat, name in enumerate(self.players) if scores[seat] == best)
        return Outcome(self._closing.ending, self._closing.player, leftovers, scores, winners)

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """Each different face on each spot, or else the draw; then each different swap."""
        if self.over:
            return ()
        moves: list[Move] = [Place(tile, spot) for tile, spot in self._fits(self.table.free_spots)]
        if not moves:
            moves.append(Draw())
        if self.table.joker_spot is not None:
            moves += [Swap(tile) for tile, _spot in self._fits([self.table.joker_spot])]
        return tuple(moves)

    def place(self, tile: str | Tile, at: tuple[int, int]) -> "Game":
        """Place a rack tile, which turns itself to fit."""
        spot = spot_of(at)
        return self.play(Place(self.table.best_turning(self._from_rack(tile), spot), spot))

    def draw(self) -> "Game":
        return self.play(Draw())

    def swap(self, tile: str | Tile) -> "Game":
        """Swap the joker on the table for a rack tile, which turns itself to fit."""
        return self.play(Swap(self.table.best_turning(self._from_rack(tile), self._joker_spot())))

    def play(self, move: Move) -> "Game":
        """Make a move exactly as it is written, or raise IllegalMove."""
        match move:
            case Place():
                return self._place(move)
            case Draw():
                return self._draw(move)
            case Swap():
                return self._swap(move)
        raise TypeError(f"{move!r} is no move: give a Place, a Draw or a Swap.")

    def undo(self) -> "Game":
        """The game before the latest move. Before the first move, this game."""
        game = Game.begin(self.deal, self.rules)
        for turn in self.turns[:-1]:
            game = game.play(turn.move)
        return game

    def said(self, *, sum: int | None = None, total: int | None = None) -> "Game":
        """Note a child's answers for the tile just placed. An earlier answer stays."""
        sum, total = checked_answers(Said(sum, total))
        move = self.turns[-1].move if self.turns else None
        if not isinstance(move, Place):
            raise ValueError("Answers go with a tile that has just been placed.")
        first = Said(
            sum if move.said.sum is None else move.said.sum,
            total if move.said.total is None else move.said.total,
        )
        turn = replace(self.turns[-1], move=Place(move.face, move.at, first))
        return replace(self, turns=(*self.turns[:-1], turn))

    def __repr__(self) -> str:
        scores = dict(zip(self.players, self.scores, strict=True))
        stage = "over" if self.over else f"{self.turn!r} to play"
        return f"<Game {scores}, {stage}>"

    def _fits(self, spots: Sequence[Spot]) -> Iterator[tuple[Tile, Spot]]:
        """Each turning of a rack tile that fits on one of these spots, with that spot."""
        fitting = [(spot, self.table.fitting(spot)) for spot in spots]
        for tile in self.rack:
            for turned in tile.turnings:
                for spot, corners in fitting:
                    if turned.corners in corners:
                        yield turned, spot

    def _check_not_over(self) -> None:
        if self.over:
            raise IllegalMove("The game is over.", Reason.GAME_OVER)

    def _from_rack(self, face: str | Tile) -> Tile:
        self._check_not_over()
        face = spell(face)
        try:
            tile = Tile(face)
        except ValueError as flipped:
            raise IllegalMove(str(flipped), Reason.FLIPPED) from None
        if tile not in self.rack:
            raise IllegalMove(f"{tile} is not on the rack of {self.turn}.", Reason.NOT_ON_RACK)
        return tile

    def _joker_spot(self) -> Spot:
        if self.table.joker_spot is None:
            raise IllegalMove("There is no joker on the table to swap.", Reason.NO_JOKER)
        return self.table.joker_spot

    def _table_with(self, tile: Tile, spot: Spot) -> Table:
        if clashes := self.table.clashes(tile, spot):
            raise misfit(tile, spot, clashes)
        return self.table.with_tile(tile, spot)

    def _place(self, move: Place) -> "Game":
        tile = self._from_rack(move.face)
        if move.at in self.table:
            raise IllegalMove(f"There is already a tile at {move.at}.", Reason.SPOT_TAKEN)
        if not any(spot in self.table for spot in move.at.neighbours):
            raise IllegalMove(f"{move.at} shares no side with a tile.", Reason.NO_SHARED_SIDE)
        earned = tile.sum if self.rules.scoring == "points" else 1
        rack = [other for other in self.rack if other != tile]
        return self._after(move, tile, earned, rack, self._table_with(tile, move.at))

    def _draw(self, move: Draw) -> "Game":
        self._check_not_over()
        if fit := next(self._fits(self.table.free_spots), None):
            message = "No drawing while a tile fits: {} fits at {}.".format(*fit)
            raise IllegalMove(message, Reason.A_TILE_FITS)
        pays_a_counter = self.rules.scoring == "counters" and self.totals[self.seat] > 0
        tile = self.stock[0]
        return self._after(move, tile, -1 if pays_a_counter else 0, [*self.rack, tile], self.table)

    def _swap(self, move: Swap) -> "Game":
        tile = self._from_rack(move.face)
        table = self._table_with(tile, self._joker_spot())
        rack = [other for other in self.rack if other != tile]
        return self._after(move, tile, 0, [*rack, JOKER], table)

    def _after(self, move: Move, tile: Tile, earned: int, rack: list[Tile], table: Table) -> "Game":
        """The game after a legal move, which leaves the player this rack and this table."""
        seat, player = self.seat, self.players[self.seat]
        racks, totals = list(self.racks), list(self.totals)
        racks[seat] = tuple(rack)
        totals[seat] += earned
        stock = self.stock[1:] if isinstance(move, Draw) else self.stock
        turns = (*self.turns, Turn(player, move, tile, earned, totals[seat]))

        closing = self._closing
        reached = self.rules.target is not None and totals[seat] >= self.rules.target
        if not stock:
            closing = _Closing(Ending.STOCK_EMPTY, player, len(turns))
        elif closing is None and (reached or not rack):
            ending = Ending.TARGET_REACHED if reached else Ending.LAST_TILE_PLACED
            more_turns = len(self.players) - 1 if self.rules.last_turn else 0
            if self.rules.equal_turns:
                more_turns = len(self.players) - 1 - seat
            closing = _Closing(ending, player, len(turns) + more_turns)
        return Game(
            self.deal, self.rules, table, tuple(racks), stock, tuple(totals), turns, closing
        )


def game_of(given: object) -> Game:
    """Check the `game` that a caller gave."""
    return require(given, Game, "game", 'a game, such as new_game() or load("game.json")')


def new_game(
    players: Sequence[str] = ("Fox", "Owl"),
    rules: Rules | None = None,
    *,
    tiles: TileSet = "box",
    joker: bool = False,
    seed: int | None = None,
) -> Game:
    """Shuffle and deal. The first player begins, and one seed always gives one deal."""
    pile = (*tile_set(tiles), JOKER) if yes_or_no(joker, "joker") else tile_set(tiles)
    return Game.begin(shuffled_deal(players, pile, seed), rules)
