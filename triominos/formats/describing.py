"""Tiles and games in plain text, for adults: in a terminal and under a notebook's pictures."""

from triominos.languages.printable import printable
from triominos.rules import Draw, Ending, Game, Outcome, Swap, Tile, Turn

LONGEST_NAME = 40


def addition(tile: Tile) -> str:
    """
    >>> addition(Tile("312"))
    '3 + 1 + 2 = 6'
    """
    return f"{' + '.join(map(str, tile.corners)) or 'joker'} = {tile.sum}"


def describe(game: Game) -> str:
    """Whose turn it is, each player's score and rack, the table and the stock."""
    lines = [_status(game)]
    for name, score, rack in zip(game.players, game.scores, game.racks, strict=True):
        worth = sum(tile.sum for tile in rack)
        tiles = f"{' '.join(map(str, rack))} (worth {worth})" if rack else "empty"
        lines.append(f"{_name(name)}: {game.rules.scoring} {score}. Rack: {tiles}")
    table = ", ".join(f"{tile} at {spot}" for spot, tile in game.table.items())
    return "\n".join([*lines, f"Table: {table}", f"Stock: {len(game.stock)}"])


def score_sheet(game: Game) -> str:
    """A line for each turn, then the leftovers, the scores and how the game stands."""
    rows = [("Turn", "Player", "Move", game.rules.scoring.title(), "Total")]
    for number, turn in enumerate(game.turns, 1):
        earned = f"{turn.earned:+}" if turn.earned else "0"
        rows.append((str(number), _name(turn.player), _move(turn), earned, str(turn.total)))
    outcome = game.outcome
    if outcome and game.rules.subtract_racks:
        for seat, name in enumerate(game.players):
            left = f"left {' '.join(map(str, game.racks[seat])) or 'nothing'}"
            off, score = -outcome.leftovers[seat], outcome.scores[seat]
            rows.append(("", _name(name), left, str(off), str(score)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join(f"{cell:{side}{w}}" for cell, side, w in zip(row, "><<>>", widths, strict=True))
        for row in rows
    ]
    scores = ", ".join(f"{_name(n)} {s}" for n, s in zip(game.players, game.scores, strict=True))
    return "\n".join([*lines, f"Scores: {scores}", _status(game)])


def _name(name: str) -> str:
    return printable(name, LONGEST_NAME)


def _move(turn: Turn) -> str:
    if isinstance(turn.move, Draw):
        return "draw"
    if isinstance(turn.move, Swap):
        return f"swap {turn.tile} for the joker"
    return addition(turn.tile)


def _status(game: Game) -> str:
    if game.outcome is None:
        return f"{_name(game.turn or '')} to play{' a last turn' if game.last_round else ''}."
    winners = " and ".join(map(_name, game.outcome.winners))
    verb = "wins" if len(game.outcome.winners) == 1 else "share the win"
    return f"Game over: {_why(game.outcome)}. {winners} {verb}."


def _why(outcome: Outcome) -> str:
    deed = {
        Ending.LAST_TILE_PLACED: "placed their last tile",
        Ending.TARGET_REACHED: "reached the target",
        Ending.STOCK_EMPTY: "drew the last tile of the stock",
    }
    return f"{_name(outcome.player)} {deed[outcome.ending]}"
