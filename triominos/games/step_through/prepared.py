"""Short games that each show one thing. The code names the deal, so tables can play it too."""

from typing import NamedTuple

from triominos.formats.codes import Code
from triominos.languages import translatable
from triominos.rules import Draw, Game, Move, Place, Swap
from triominos.tutor.strategies import Strategy


class Prepared(NamedTuple):
    """Each of the `moves` is a face with its row and column, "swap" with a face, or "draw"."""

    title: str
    purpose: str
    code: str
    moves: str
    prefer: Strategy | None = None

    @property
    def game(self) -> Game:
        game = Code.read(self.code).game()
        for written in self.moves.split(", "):
            game = game.play(_move(written))
        return game


def _move(written: str) -> Move:
    match written.split():
        case ["swap", face]:
            return Swap(face)
        case [face, row, column]:
            return Place(face, (int(row), int(column)))
    return Draw()


PREPARED = (
    Prepared(
        translatable("A first game"),
        "It opens with 3 + 1 + 2 = 6.",
        "YFD4 V83D",
        "312 0 -1, 134 0 -2, 441 0 -3, 114 -1 -3, draw, 451 -1 -4",
    ),
    Prepared(
        translatable("Sums to ten"),
        "No sum is more than ten.",
        "YW9F CY34",
        "322 0 1, 233 0 2, 333 1 2, 442 0 -1, 334 1 1, 441 0 -2, 514 1 -2",
        Strategy.MAKE_TEN,
    ),
    Prepared(
        translatable("Doubles"),
        "Each tile played has a double.",
        "6PK5 RX3K",
        "443 1 0, 313 0 1, 411 0 -1, 445 1 -1, 511 -1 -1, 155 -1 -2",
        Strategy.DOUBLES,
    ),
    Prepared(
        translatable("Crossing ten"),
        "Each sum is ten and some more.",
        "WJN5 RX3T",
        "534 0 1, 445 0 2, 255 1 0, 524 1 -1, 443 -1 1",
        Strategy.MAKE_TEN,
    ),
    Prepared(
        translatable("The joker swap"),
        "It is played, taken and played again.",
        "KHPY NC3W",
        "231 0 -1, 115 0 1, J -1 -1, swap 413, 141 -1 0, J -2 0, 453 -2 -1",
    ),
    Prepared(
        translatable("Leftovers"),
        "They change who wins.",
        "JM74 JF9V",
        "512 0 -1, 353 1 0, 313 1 1, 134 1 2, 411 1 3, 443 0 2, 144 1 4, draw, 534 1 -1, 455 1 -2",
    ),
    Prepared(
        translatable("Counters"),
        "Win one for a tile, pay one to draw.",
        "D23F R8M9",
        "342 0 -1, 133 1 0, 312 1 -1, draw, 424 -1 -1, 414 -1 -2, 141 -1 -3, 151 -1 -4, 433 0 -2",
    ),
)
