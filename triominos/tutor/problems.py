"""The kinds of thing that a child is asked. Each has one answer, which is a whole number."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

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


class Told(NamedTuple):
    """A story, which stands where the equation would give its working away."""

    text: str

    def __str__(self) -> str:
        return self.text


Term = Addend | Blank | Chosen | Told | int | str
HIGHEST_CORNER = 5
# A sum is answered on buttons from 0 to this.
HIGHEST_BUTTON = 20
# Up to this many, a child hops at a glance, and no cleverer way is quicker.
FEW_HOPS = 3
# Among an equation's three numbers, the two parts come first, and the whole has this place.
WHOLE = 2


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


@stored("equation")
@dataclass(frozen=True)
class Equation(Problem):
    """Parts and their whole, up to 20. `unknown` is the place of the blank among its `numbers`.

    With `minus`, the first part is taken from the whole. With `turned`, the sides are swapped.

    >>> Equation((8, 5), 1, minus=True).written(), Equation((3, 4), 0, turned=True).written()
    ('13 − 8 = ?', '7 = ? + 4')
    """

    parts: tuple[int, ...]
    unknown: int
    minus: bool = False
    turned: bool = False

    def __post_init__(self) -> None:
        if len(self.parts) not in (2, 3) or self.unknown not in range(len(self.numbers)):
            raise ValueError("An equation has two or three parts, and one unknown number")

    @property
    def whole(self) -> int:
        return sum(self.parts)

    @property
    def numbers(self) -> tuple[int, ...]:
        return *self.parts, self.whole

    @property
    def order(self) -> tuple[int, ...]:
        """The places of its numbers, as a child meets them."""
        return (WHOLE, 0, 1) if self.minus else tuple(range(len(self.numbers)))

    @property
    def known(self) -> tuple[int, ...]:
        return tuple(self.numbers[place] for place in self.order if place != self.unknown)

    @property
    def answer(self) -> int:
        return self.numbers[self.unknown]

    @property
    def terms(self) -> list[Term]:
        shown: list[Term] = list(self.numbers)
        shown[self.unknown] = Blank()
        *parts, whole = shown
        if self.minus:
            worked, alone = [whole, "−", parts[0]], parts[1]
        else:
            worked, alone = [term for part in parts for term in ("+", part)][1:], whole
        return [alone, "=", *worked] if self.turned else [*worked, "=", alone]

    @property
    def counts_back(self) -> bool:
        return self.minus and self.unknown == 1 and self.parts[0] <= FEW_HOPS

    @property
    def worked_as(self) -> Sum | Total | TakeOff | Hidden:
        """The problem with the same answer that the hints and their pictures are about."""
        if self.counts_back:
            return TakeOff(self.whole, self.parts[0])
        if self.unknown < len(self.parts):
            others = self.parts[: self.unknown] + self.parts[self.unknown + 1 :]
            return Hidden(others, self.whole)
        largest = max(self.parts)
        return Total(largest, self.whole - largest) if largest > 10 else Sum(self.parts)


@stored("story")
@dataclass(frozen=True, kw_only=True)
class Story(Equation):
    """Fox wins or loses points, or two scores are compared.

    Where they are compared, the parts are the lower score and the gap up to the higher one.
    """

    kind: Literal["won", "lost", "more", "fewer", "catch up"]
    owl_leads: bool = False

    @property
    def compares(self) -> bool:
        return self.kind not in ("won", "lost")

    @property
    def order(self) -> tuple[int, ...]:
        if not self.compares:
            return super().order
        # Fox's score is told first, so that the first number is not always the larger.
        return (0, WHOLE, 1) if self.owl_leads else (WHOLE, 0, 1)

    @property
    def counts_back(self) -> bool:
        return self.kind == "lost" and self.unknown == 1


Arithmetic = Sum | Total | TakeOff | Hidden | Equation
