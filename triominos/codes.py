"""A code of eight characters that names a deal and its rules. docs/codes.md has the format.

Codes are written down and kept, so nothing here may ever change what a code means.
"""

import reprlib
import unicodedata
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from .rules import Game, Rules, new_game
from .rules.tile import TileSet
from .words import printable

# No two look alike, and with no vowels they spell no words. 23 is prime, which the check needs.
ALPHABET = "23456789CDFHJKMNPRTVWXY"
LENGTH = 8
SEEDS = 1_000_000
LONGEST_TYPED = 100
ANIMALS = ("Fox", "Owl", "Frog", "Bear")

_AROUND = {"Cf", "Pd", "Pi", "Pf", "Po"}
_LOOKS_LIKE = {"Z": "2", "S": "5", "G": "6", "B": "8", "U": "V", "O": "D", "0": "D", "A": "4"}
_SETS: tuple[TileSet, ...] = ("box", "small", "large")
_SCORINGS = (
    *product(["points"], (False, True), (None, *range(10, 101, 10))),
    ("counters", False, None),
)
_KINDS = tuple(product(_SCORINGS, (False, True), (False, True), (False, True), _SETS, (2, 3, 4, 1)))


class BadCode(ValueError):
    """A code that cannot be read. The message says why."""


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
        *digits, _check = _digits(typed)
        number = sum(digit * len(ALPHABET) ** place for place, digit in enumerate(digits))
        kind, seed = divmod(number, SEEDS)
        if kind >= len(_KINDS):
            raise BadCode("This code has a mistake in it, or comes from a newer version.")
        (scoring, subtract, target), last_turn, tips, joker, tiles, players = _KINDS[kind]
        rules = Rules(
            scoring="points" if scoring == "points" else "counters",
            last_turn=last_turn,
            subtract_racks=subtract,
            tips_must_match=tips,
            target=target,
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
        number, base = _KINDS.index(self._kind) * SEEDS + self.seed, len(ALPHABET)
        digits = [number // base**place % base for place in range(LENGTH - 1)]
        written = "".join(ALPHABET[digit] for digit in (*digits, _check(digits)))
        return f"{written[:4]} {written[4:]}"

    @property
    def _kind(self) -> tuple[object, ...]:
        rules = self.rules
        scoring = (rules.scoring, rules.subtract_racks, rules.target)
        return scoring, rules.last_turn, rules.tips_must_match, self.joker, self.tiles, self.players


def from_code(code: str, players: Sequence[str] | None = None) -> Game:
    """The game that a code names, before its first move."""
    read = Code.read(code)
    if players is not None and len(players) != read.players:
        raise ValueError(f"This code deals for {read.players}, not for {len(players)} players.")
    return read.game(ANIMALS if players is None else players)


def _check(digits: Sequence[int]) -> int:
    """Each place has its own weight, so one wrong character, or two that change places, shows."""
    return (1 + sum(weight * digit for weight, digit in enumerate(digits, 2))) % len(ALPHABET)


def _digits(typed: str) -> list[int]:
    if not isinstance(typed, str):
        raise BadCode(f"A code is text in quotes, not {reprlib.repr(typed)}.")
    if len(typed) > LONGEST_TYPED:
        raise BadCode(f"That is far too long. A code has {LENGTH} letters and numbers.")
    # Spaces, dashes, quotes and a full stop come along when a code is copied from a message.
    plain = unicodedata.normalize("NFKC", typed).upper()
    written = [c for c in plain if not (c.isspace() or unicodedata.category(c) in _AROUND)]
    if not written:
        raise BadCode(f"Type the code first. It has {LENGTH} letters and numbers.")
    if len(written) != LENGTH:
        raise BadCode(f"A code has {LENGTH} letters and numbers, but this has {len(written)}.")
    for char in written:
        if char not in ALPHABET:
            guess = f" Could it be {_LOOKS_LIKE[char]}?" if char in _LOOKS_LIKE else ""
            raise BadCode(f"Codes never have “{printable(char)}” in them.{guess}")
    digits = [ALPHABET.index(char) for char in written]
    if _check(digits[:-1]) != digits[-1]:
        raise BadCode("This code has a mistake in it. Check each letter and number.")
    return digits
