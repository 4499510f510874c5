"""Marks the answers that children gave in a game on the screen."""

from triominos.rules import Game, Place
from triominos.tutor.marking import Left, Mark, Played, mark
from triominos.tutor.problems import Total
from .marks import Entry, Player, Sheet


def mark_game(game: Game, name: str) -> Sheet:
    players = tuple(_player(game, seat) for seat in range(len(game.players)))
    return Sheet(name, players, unit="move", finished=game.over)


def _player(game: Game, seat: int) -> Player:
    points = game.rules.scoring == "points"
    turns = list(enumerate(game.turns, 1))[seat :: len(game.players)]
    lines = [
        Played(turn.tile.corners, turn.move.said.sum, turn.move.said.total if points else None)
        if isinstance(turn.move, Place)
        else Played()
        for _, turn in turns
    ]
    marked = mark(lines)
    entries = []
    for at, ((number, turn), line) in enumerate(zip(turns, lines, strict=True)):
        asked = Total(turn.total - turn.earned, turn.earned)
        marks = [_as_asked(each, asked) for each in marked.marks if each.line == at]
        remarks = []
        if line.corners and line.sum is None:
            remarks.append("No sum was given.")
        if any(each.right and each.wrote != each.correct for each in marks):
            remarks.append(f"The total follows from an earlier slip. It is truly {turn.total}.")
        entries.append(Entry(number, line, tuple(marks), tuple(remarks)))
    taken_off = game.outcome.leftovers[seat] if game.outcome else 0
    if taken_off:
        entries += [Entry(len(game.turns), Left(tile.corners)) for tile in game.racks[seat]]
    own = marked.own - taken_off if points else game.scores[seat]
    return Player(game.players[seat], game.scores[seat], own, tuple(entries))


def _as_asked(each: Mark, asked: Total) -> Mark:
    """The screen asks for a total from the true figures, whatever the child said before."""
    return each if each.kind == "sum" else each._replace(problem=asked)
