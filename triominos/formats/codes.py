"""Codes that name a deal and its rules, the questions on printed sheets, or a puzzle.

docs/formats.md has their formats.
Codes are written down and kept, so nothing here may ever change what a code means.
"""

import reprlib
import unicodedata
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from triominos.languages.printable import error_in_one_line, printable
from triominos.rules import Game, Rules, new_game
from triominos.rules.arguments import several
from triominos.rules.deal import NAMES
from triominos.rules.tile import TileSet
from .stored import stored

# No two look alike, and with no vowels they spell no words. 23 is prime, which the check needs.
ALPHABET = "23456789CDFHJKMNPRTVWXY"
LENGTH = 8
SHEET_LENGTH, FIRST_SHEET_LENGTH = 10, 6
PUZZLE_LENGTH = 5
SEEDS, PUZZLE_SEEDS = 1_000_000, 5000
LONGEST_TYPED = 100
ANIMALS = ("Fox", "Owl", "Frog", "Bear")

_KIND_BY_LENGTH = {
    LENGTH: "game",
    SHEET_LENGTH: "sheet",
    FIRST_SHEET_LENGTH: "sheet",
    PUZZLE_LENGTH: "puzzle",
}
# Unicode's categories of dashes, quotes, full stops and invisible marks.
_AROUND = {"Cf", "Pd", "Pi", "Pf", "Po"}
_LOOKS_LIKE = {"Z": "2", "S": "5", "G": "6", "B": "8", "U": "V", "O": "D", "0": "D", "A": "4"}
_SETS: tuple[TileSet, ...] = ("box", "small", "large")
_EITHER, _TARGETS, _PLAYERS = (False, True), range(10, 101, 10), (2, 3, 4, 1)
_SCORINGS = (*product(["points"], _EITHER, (None, *_TARGETS)), ("counters", False, None))
_RACES = product(["points"], [False], _TARGETS)
# A kind's second part is its ending: whether there is a last turn, or else this.
_EQUAL_TURNS = "equal turns"
_KINDS = (
    *product(_SCORINGS, _EITHER, _EITHER, _EITHER, _SETS, _PLAYERS),
    *product(_RACES, [_EQUAL_TURNS], _EITHER, _EITHER, _SETS, _PLAYERS),
)

PUZZLE_KINDS = ("find them all", "hit the number", "close the ring", "who am i", "best move")
PUZZLE_LEVELS = (1, 2, 3)
_PUZZLES = tuple(product(PUZZLE_KINDS, PUZZLE_LEVELS, (False, True)))


class BadCode(ValueError):
    """A code that cannot be read. The message says why."""

    _render_traceback_ = error_in_one_line


@stored("game-code")
class Code(NamedTuple):
    """
    >>> str(Code(2, Rules(target=30), "small", joker=False, seed=7))
    'HW9F CY35'
    """

    players: int
    rules: Rules
    tiles: TileSet
    joker: bool
    seed: int

    @classmethod
    def read(cls, typed: str) -> "Code":
        kind, seed = read_code(typed, LENGTH, len(_KINDS))
        (scoring, subtract, target), ending, tips, joker, tiles, players = _KINDS[kind]
        rules = Rules(
            scoring="points" if scoring == "points" else "counters",
            last_turn=ending is True,
            subtract_racks=subtract,
            tips_must_match=tips,
            target=target,
            equal_turns=ending == _EQUAL_TURNS,
        )
        return cls(players, rules, tiles, joker, seed)

    @property
    def can_be_written(self) -> bool:
        """A race to 25, say, has no code."""
        return self._kind in _KINDS and 0 <= self.seed < SEEDS

    def game(self, names: Sequence[str] = ANIMALS) -> Game:
        players = names[: self.players]
        return new_game(players, self.rules, tiles=self.tiles, joker=self.joker, seed=self.seed)

    def __str__(self) -> str:
        return written_code(_KINDS.index(self._kind) * SEEDS + self.seed, LENGTH)

    @property
    def _kind(self) -> tuple[object, ...]:
        rules = self.rules
        scoring = (rules.scoring, rules.subtract_racks, rules.target)
        ending = _EQUAL_TURNS if rules.equal_turns else rules.last_turn
        return scoring, ending, rules.tips_must_match, self.joker, self.tiles, self.players


@stored("sheet-code")
class SheetCode(NamedTuple):
    """`seed` picks the questions, and `fingerprint` checks them. A code of six letters has none.

    >>> SheetCode.read("922 22n"), SheetCode.read(str(SheetCode(7, 5)))
    (SheetCode(seed=7, fingerprint=None), SheetCode(seed=7, fingerprint=5))
    """

    seed: int
    fingerprint: int | None = None

    @classmethod
    def read(cls, typed: str) -> "SheetCode":
        if len(_characters(typed, SHEET_LENGTH)) == FIRST_SHEET_LENGTH:
            return cls(read_code(typed, FIRST_SHEET_LENGTH, kinds=1)[1])
        fingerprint, seed = read_code(typed, SHEET_LENGTH, kinds=SEEDS)
        return cls(seed, fingerprint)

    def __str__(self) -> str:
        if self.fingerprint is None:
            return written_code(self.seed, FIRST_SHEET_LENGTH)
        return written_code(self.fingerprint * SEEDS + self.seed, SHEET_LENGTH)


@stored("puzzle-code")
class PuzzleCode(NamedTuple):
    """With `zeros`, the puzzle is made from all 56 tiles.

    >>> PuzzleCode.read(str(PuzzleCode("best move", 2, False, 7)))
    PuzzleCode(kind='best move', level=2, zeros=False, seed=7)
    """

    kind: str
    level: int
    zeros: bool
    seed: int

    @classmethod
    def read(cls, typed: str) -> "PuzzleCode":
        kind, seed = read_code(typed, PUZZLE_LENGTH, len(_PUZZLES), PUZZLE_SEEDS)
        return cls(*_PUZZLES[kind], seed)

    @property
    def next(self) -> "PuzzleCode":
        return self._replace(seed=(self.seed + 1) % PUZZLE_SEEDS)

    def __str__(self) -> str:
        return written_code(_PUZZLES.index(self[:3]) * PUZZLE_SEEDS + self.seed, PUZZLE_LENGTH)


def from_code(code: str, players: Sequence[str] | None = None) -> Game:
    """The game that a code names, before its first move."""
    read = Code.read(code)
    if players is None:
        return read.game()
    players = several(players, "The players", NAMES)
    if len(players) != read.players:
        raise ValueError(f"This code deals for {read.players}, not for {len(players)} players.")
    return read.game(players)


def written_code(number: int, length: int, salt: int = 1) -> str:
    """Two kinds of code of one length have different salts, so that neither passes as the other."""
    base = len(ALPHABET)
    digits = [number // base**place % base for place in range(length - 1)]
    written = "".join(ALPHABET[digit] for digit in (*digits, _check(digits, salt)))
    return f"{written[: length // 2]} {written[length // 2 :]}"


def read_code(
    typed: str, length: int, kinds: int, seeds: int = SEEDS, salt: int = 1
) -> tuple[int, int]:
    """Gives the kind and the seed that a typed code stands for. Raises BadCode."""
    digits = _digits(typed, length, salt)[:-1]
    number = sum(digit * len(ALPHABET) ** place for place, digit in enumerate(digits))
    if number >= kinds * seeds:
        raise BadCode("This code has a mistake in it, or comes from a newer version.")
    return divmod(number, seeds)


def _check(digits: Sequence[int], salt: int) -> int:
    """Each place has its own weight, so one wrong character, or two that change places, shows."""
    return (salt + sum(weight * digit for weight, digit in enumerate(digits, 2))) % len(ALPHABET)


def _characters(typed: str, length: int) -> list[str]:
    if not isinstance(typed, str):
        raise BadCode(f"A code is text in quotes, not {reprlib.repr(typed)}.")
    if len(typed) > LONGEST_TYPED:
        raise BadCode(f"That is far too long. A code has {length} letters and numbers.")
    # Spaces, dashes, quotes and a full stop come along when a code is copied from a message.
    plain = unicodedata.normalize("NFKC", typed).upper()
    return [c for c in plain if not (c.isspace() or unicodedata.category(c) in _AROUND)]


def _digits(typed: str, length: int, salt: int) -> list[int]:
    written = _characters(typed, length)
    if not written:
        raise BadCode(f"Type the code first. It has {length} letters and numbers.")
    if len(written) != length:
        why = f"A code has {length} letters and numbers, but this has {len(written)}."
        if len(written) in _KIND_BY_LENGTH:
            why += f" Is it a {_KIND_BY_LENGTH[len(written)]} code?"
        raise BadCode(why)
    for char in written:
        if char not in ALPHABET:
            guess = f" Could it be {_LOOKS_LIKE[char]}?" if char in _LOOKS_LIKE else ""
            raise BadCode(f"Codes never have “{printable(char)}” in them.{guess}")
    digits = [ALPHABET.index(char) for char in written]
    if _check(digits[:-1], salt) != digits[-1]:
        raise BadCode("This code has a mistake in it. Check each letter and number.")
    return digits
