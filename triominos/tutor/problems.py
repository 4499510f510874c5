"""The kinds of thing that a child is asked. Each has one answer, which is a whole number."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from triominos.formats.stored import stored
from triominos.rules import JOKER, Tile


class Addend(NamedTuple):
    """A number that stands for a corner, or for a group of dots, and so has a colour."""

    number: int


class Blank(NamedTuple):
    """Where the answer goes, with what it shows until then."""

    sign: str = "?"


class Chosen(NamedTuple):
    """A number that the child has put into the equation."""

    number: int


Term = Addend | Blank | Chosen | int | str
HIGHEST_CORNER = 5
# A sum is answered on buttons from 0 to this.
HIGHEST_BUTTON = 20


def added(numbers: Iterable[int]) -> list[Term]:
    terms: list[Term] = []
    for number in numbers:
        terms += ["+", Addend(number) if number <= HIGHEST_CORNER else number]
    return terms[1:] or [0]


def in_figures(terms: Iterable[Term], answer: str | None = None) -> str:
    def word(term: Term) -> str:
        if isinstance(term, Blank) and answer is not None:
            return answer
        if isinstance(term, Blank):
            return term.sign or "?"
        return str(term.number if isinstance(term, Addend | Chosen) else term)

    return " ".join(map(word, terms))


class Problem:
    @property
    def answer(self) -> int:
        raise NotImplementedError

    @property
    def terms(self) -> list[Term]:
        raise NotImplementedError

    def spelled(self, answer: int) -> str:
        """An answer as it is written in the blank."""
        return str(answer)

    def written(self, answer: int | None = None) -> str:
        return in_figures(self.terms, None if answer is None else self.spelled(answer))


@stored("sum")
@dataclass(frozen=True)
class Sum(Problem):
    """The corners of a tile, in any order; or, in a warm-up, one or two groups of dots.

    >>> Sum.of("312").written(6)
    '3 + 1 + 2 = 6'
    """

    numbers: tuple[int, ...]

    @classmethod
    def of(cls, tile: Tile | str) -> "Sum":
        return cls(Tile(tile).corners)

    @property
    def tile(self) -> Tile | None:
        return _tile_with(self.numbers)

    @property
    def answer(self) -> int:
        tile = self.tile
        return tile.sum if tile else sum(self.numbers)

    @property
    def terms(self) -> list[Term]:
        return [Blank()] if len(self.numbers) == 1 else [*added(self.numbers), "=", Blank()]


@lru_cache(1024)
def _tile_with(numbers: tuple[int, ...]) -> Tile | None:
    if not numbers:
        return JOKER
    if len(numbers) != 3 or max(numbers) > HIGHEST_CORNER:
        return None
    turnings = Tile(*sorted(numbers)).turnings
    return next((tile for tile in turnings if tile.corners == numbers), turnings[0])


@stored("total")
@dataclass(frozen=True)
class Total(Problem):
    """A new running total. `tile` is where the points came from, if that is known."""

    score: int
    points: int
    tile: Tile | None = None

    @classmethod
    def of(cls, score: int, tile: Tile | str) -> "Total":
        return cls(score, Tile(tile).sum, Tile(tile))

    @property
    def answer(self) -> int:
        return self.score + self.points

    @property
    def terms(self) -> list[Term]:
        return [self.score, "+", self.points, "=", Blank()]


@stored("take-off")
@dataclass(frozen=True)
class TakeOff(Problem):
    """Leftovers coming off a score. `tiles` are the leftovers, if they are known."""

    score: int
    points: int
    tiles: tuple[Tile, ...] = ()

    @classmethod
    def of(cls, score: int, tiles: Iterable[Tile | str]) -> "TakeOff":
        left = tuple(map(Tile, tiles))
        return cls(score, sum(tile.sum for tile in left), left)

    @property
    def answer(self) -> int:
        return self.score - self.points

    @property
    def terms(self) -> list[Term]:
        return [self.score, "−", self.points, "=", Blank()]


@stored("hidden")
@dataclass(frozen=True)
class Hidden(Problem):
    """A sum whose last number is covered.

    >>> Hidden((3, 4), 12).written(), Hidden((3, 4), 12, total_first=True).written(5)
    ('3 + 4 + ? = 12', '12 = 3 + 4 + 5')
    """

    shown: tuple[int, ...]
    total: int
    total_first: bool = False

    @classmethod
    def of(cls, tile: Tile | str, total_first: bool = False) -> "Hidden":
        return cls(Tile(tile).corners[:2], Tile(tile).sum, total_first)

    @property
    def answer(self) -> int:
        return self.total - sum(self.shown)

    @property
    def terms(self) -> list[Term]:
        parts = [*added(self.shown), "+", Blank()]
        return [self.total, "=", *parts] if self.total_first else [*parts, "=", self.total]


@stored("claim")
@dataclass(frozen=True)
class Claim(Problem):
    """Is it true that the two sides are equal? The answer is 1 for true, and 0 for false."""

    left: tuple[int, ...]
    right: tuple[int, ...]

    @property
    def answer(self) -> int:
        return 1 if Sum(self.left).answer == Sum(self.right).answer else 0

    @property
    def terms(self) -> list[Term]:
        return [*added(self.left), Blank("="), *added(self.right)]

    def spelled(self, answer: int) -> str:
        return "=" if answer else "≠"


@stored("same-worth")
@dataclass(frozen=True)
class SameWorth(Problem):
    """Which of the choices is worth the same as the tile? The answer is its place among them."""

    tile: Tile
    choices: tuple[Tile, ...]

    @property
    def answer(self) -> int:
        return [choice.sum for choice in self.choices].index(self.tile.sum)

    @property
    def terms(self) -> list[Term]:
        return [*added(self.tile.corners), "=", Blank()]

    def spelled(self, answer: int) -> str:
        return " + ".join(map(str, self.choices[answer].corners))


@stored("compare")
@dataclass(frozen=True)
class Compare(Problem):
    """Two scores. The answer is 0 for less, 1 for the same and 2 for more."""

    left: int
    right: int

    @property
    def answer(self) -> int:
        if self.left == self.right:
            return 1
        return 0 if self.left < self.right else 2

    @property
    def terms(self) -> list[Term]:
        return [self.left, Blank(), self.right]

    def spelled(self, answer: int) -> str:
        return "<=>"[answer]


Arithmetic = Sum | Total | TakeOff | Hidden
