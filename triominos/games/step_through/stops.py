"""The places in a game where a teacher can stop and ask."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from triominos.rules import Draw, Game, Swap
from triominos.tutor.problems import Sum, TakeOff, Total
from triominos.tutor.strategies import Strategy, Working, ways, working


class Kind(StrEnum):
    START = auto()
    LAST_TURN = auto()
    FIT = auto()
    PLACED = auto()
    SUM = auto()
    TOTAL = auto()
    DRAW = auto()
    JOKER = auto()
    SWAP = auto()
    ENDING = auto()
    LEFTOVERS = auto()
    TAKE_OFF = auto()
    WINNER = auto()


# The other kinds of stop explain a rule, and are never left out.
CAN_BE_LEFT_OUT = (Kind.FIT, Kind.PLACED, Kind.SUM, Kind.TOTAL)
_AFTER_A_MOVE = (Kind.PLACED, Kind.SUM, Kind.TOTAL, Kind.DRAW, Kind.JOKER, Kind.SWAP)


@dataclass(frozen=True)
class Stop:
    """`game` is as far as the class has seen, and `player` is who the stop is about."""

    kind: Kind
    game: Game
    player: str

    @property
    def turn(self) -> int:
        """The start is turn 0, and the end is one more than the last."""
        if self.kind == Kind.START:
            return 0
        played = len(self.game.turns)
        return played if self.kind in _AFTER_A_MOVE else played + 1

    @property
    def problem(self) -> Sum | Total | TakeOff | None:
        game = self.game
        if self.kind == Kind.TAKE_OFF:
            seat = game.players.index(self.player)
            return TakeOff.of(game.totals[seat], game.racks[seat])
        if self.kind == Kind.SUM:
            return Sum.of(game.turns[-1].tile)
        if self.kind == Kind.TOTAL:
            turn, points = game.turns[-1], game.rules.scoring == "points"
            before = turn.total - turn.earned
            if turn.earned < 0:
                return TakeOff(before, -turn.earned)
            return Total(before, turn.earned, turn.tile if points else None)
        return None

    @property
    def asks(self) -> bool:
        """Whether the stop has an answer to hide. A score below zero is shown, and never asked."""
        if problem := self.problem:
            return problem.answer >= 0
        return self.kind in (Kind.FIT, Kind.LEFTOVERS, Kind.WINNER)

    def workings(self, prefer: Strategy | None) -> list[Working]:
        """The tutor's way to the answer, and then a second way if there is one."""
        if not (self.problem and self.asks):
            return []
        first = working(self.problem, prefer)
        others = [way for way in ways(self.problem) if way.strategy != first.strategy]
        # Other steps make a second way. Failing that, another picture of the same steps does.
        others.sort(key=lambda way: way.steps == first.steps)
        return [first, *others[:1]]


def stops(game: Game) -> tuple[Stop, ...]:
    """Every stop from the deal to the end, or to the question of an unfinished game's next move."""
    start = Game.begin(game.deal, game.rules)
    found = [Stop(kind, start, start.players[0]) for kind in (Kind.START, Kind.FIT)]
    for turn in game.turns:
        found += stops_of_move(found[-1].game, found[-1].game.play(turn.move))
    return tuple(found)


def stops_of_move(before: Game, game: Game) -> Iterator[Stop]:
    """The stops of the move that led from `before` to `game`, up to the question of the next."""
    turn = game.turns[-1]
    if isinstance(turn.move, Draw):
        kinds = [Kind.DRAW, Kind.TOTAL] if turn.earned else [Kind.DRAW]
    elif isinstance(turn.move, Swap):
        kinds = [Kind.SWAP]
    else:
        kinds = [Kind.JOKER] if turn.tile.is_joker else [Kind.PLACED, Kind.SUM, Kind.TOTAL]
    if game.last_round and not before.last_round:
        kinds.append(Kind.LAST_TURN)
    yield from (Stop(kind, game, turn.player) for kind in kinds)
    if game.outcome is None:
        yield Stop(Kind.FIT, game, game.players[game.seat])
        return
    yield Stop(Kind.ENDING, game, game.outcome.player)
    owing = [name for name, left in zip(game.players, game.outcome.leftovers, strict=True) if left]
    if owing:
        yield Stop(Kind.LEFTOVERS, game, owing[0])
    yield from (Stop(Kind.TAKE_OFF, game, name) for name in owing)
    yield Stop(Kind.WINNER, game, game.outcome.winners[0])
