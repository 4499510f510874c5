"""Every fact that is practised, in families by strategy.

A fact is a short text, which is a stored format: "3+5", "13-8", the tile "1+2+3", or a kind of
step on a score, such as "20s+across".
"""

import re
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from triominos.languages import _, translatable
from triominos.rules import Tile, tile_set
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Equation, Problem, Sum, Total

Fact = str
HIGHEST_PART = 10
DECADES, STEPS = (10, 20, 30, 40), ("within", "onto", "across", "tens")
_TAKING = (r"(?P<whole>\d+) − (?P<part>\d+) = \?", r"(?P<whole>\d+) − \? = (?P<part>\d+)")
_MISSING = (
    r"(?P<part>\d+) \+ \? = (?P<whole>\d+)",
    r"\? \+ (?P<part>\d+) = (?P<whole>\d+)",
    r"(?P<whole>\d+) = (?P<part>\d+) \+ \?",
)


class Family(NamedTuple):
    """It opens once the family `after` is passed, or once its `lesson` is done.

    `kind` is "add", "take", "tile" or "score". `prize` is the picture on the tile that it wins.
    """

    key: str
    kind: str
    title: str
    facts: tuple[Fact, ...]
    after: str
    lesson: str
    prize: str = ""

    @property
    def name(self) -> str:
        if self.kind == "take":
            return _("{family} (taking away)").format(family=_(self.title))
        return _(self.title)


def sum_fact(*numbers: int) -> Fact:
    return "+".join(map(str, sorted(numbers)))


def score_fact(score: int, points: int) -> Fact:
    """
    >>> score_fact(23, 4), score_fact(26, 4), score_fact(17, 6), score_fact(85, 12)
    ('20s+within', '20s+onto', '10s+across', '40s+tens')
    """
    ones = score % 10 + points
    step = "tens" if points >= 10 else "within" if ones < 10 else "onto" if ones == 10 else "across"
    return f"{min(score // 10 * 10, DECADES[-1])}s+{step}"


TILES: dict[Fact, Tile] = {
    sum_fact(*tile.corners): tile for tile in sorted(tile_set("box"), key=lambda tile: tile.sum)
}


def pairs_of(tile: Fact) -> list[Fact]:
    """The sums along the sides of a tile."""
    return sorted({sum_fact(*pair) for pair in combinations(TILES[tile].corners, 2)})


def _strategy(small: int, large: int) -> str:
    """A fact is in one family only, and the first line that fits it decides which."""
    fits = {
        "five": small + large <= 5,
        "ten": small + large == 10,
        "doubles": small == large,
        "teens": large == 10,
        "one": small <= 1,
        "two": small == 2 or (small == 3 and large in (5, 6)),
        "near": large == small + 1,
    }
    return next((key for key, does in fits.items() if does), "bridge")


def _pairs(key: str) -> list[tuple[int, int]]:
    every = combinations_with_replacement(range(HIGHEST_PART + 1), 2)
    return [(small, large) for small, large in every if _strategy(small, large) == key]


def _with_subtractions(
    key: str, title: str, after: str, lesson: str, prize: str, taking_prize: str
) -> list[Family]:
    sums = tuple(sum_fact(*pair) for pair in _pairs(key))
    taken = tuple(dict.fromkeys(f"{sum(pair)}-{part}" for pair in _pairs(key) for part in pair))
    # Lesson 12 teaches every subtraction, but opens only the first of them.
    taught_in = "" if after else "12"
    return [
        Family(key, "add", title, sums, after, lesson, prize),
        Family(f"{key}-take", "take", title, taken, key, taught_in, taking_prize),
    ]


def _tiles(key: str, title: str, after: str, lesson: str) -> Family:
    def family_of(tile: Fact) -> str:
        if all(pair in _WITHIN_FIVE for pair in pairs_of(tile)):
            return "small-tiles"
        return "tiles" if TILES[tile].sum <= 10 else "big-tiles"

    own = tuple(tile for tile in TILES if family_of(tile) == key)
    return Family(key, "tile", title, own, after, lesson)


def _scores(steps: tuple[str, ...]) -> tuple[Fact, ...]:
    return tuple(f"{decade}s+{step}" for decade in DECADES for step in steps)


_WITHIN_FIVE = {sum_fact(*pair) for pair in _pairs("five")}
_FIVE = _with_subtractions("five", translatable("Sums up to 5"), "", "10", "flower", "sprout")
FAMILIES = (
    _FIVE[0],
    _tiles("small-tiles", translatable("Small tiles"), "five", "1"),
    _FIVE[1],
    *_with_subtractions("one", translatable("Plus 0 and plus 1"), "five", "9", "apple", "tree"),
    *_with_subtractions("two", translatable("Plus 2 and plus 3"), "one", "2", "frog", "fish"),
    *_with_subtractions("doubles", translatable("Double numbers"), "two", "3", "car", "boat"),
    _tiles("tiles", translatable("Tiles up to 10"), "doubles", "3"),
    *_with_subtractions("ten", translatable("Pairs that make ten"), "doubles", "4", "owl", "moon"),
    *_with_subtractions("near", translatable("Near doubles"), "ten", "3", "balloon", "house"),
    _tiles("big-tiles", translatable("Tiles over 10"), "near", "4"),
    *_with_subtractions("teens", translatable("Ten and some more"), "near", "11", "fox", "counter"),
    *_with_subtractions("bridge", translatable("Going past ten"), "teens", "11", "bear", "star"),
    Family(
        "score",
        "score",
        translatable("Adding to a score"),
        _scores(STEPS[:2]),
        "bridge",
        "5",
        "flag",
    ),
    Family(
        "big-score",
        "score",
        translatable("Scores that pass a ten"),
        _scores(STEPS[2:]),
        "score",
        "7",
        "crown",
    ),
)
FAMILY_OF: dict[Fact, Family] = {fact: family for family in FAMILIES for fact in family.facts}


@lru_cache(4096)
def fact_in(question: str) -> Fact | None:
    """The fact that a written question asks, if it asks one.

    >>> [fact_in(each) for each in ("5 + 3 = ?", "8 + ? = 13", "17 + 6 = ?", "31 − 6 = ?")]
    ['3+5', '13-8', '10s+across', None]
    """
    fact = ""
    if re.fullmatch(r"\d{1,3}( \+ \d{1,3}){1,2} = \?", question):
        first, *others = map(int, re.findall(r"\d+", question))
        on_a_score = first > HIGHEST_PART and len(others) == 1 and others[0] > 0
        fact = score_fact(first, others[0]) if on_a_score else sum_fact(first, *others)
    for pattern in (*_TAKING, *_MISSING):
        if found := re.fullmatch(pattern, question):
            fact = f"{found['whole']}-{found['part']}"
    return fact if fact in FAMILY_OF else None


def problem_for(fact: Fact, picker: Picker) -> Problem:
    """A sum is asked either way round, and a step on a score with new numbers each time."""
    match FAMILY_OF[fact].kind:
        case "add":
            return Sum(tuple(picker.mixed(map(int, fact.split("+")))))
        case "take":
            whole, part = map(int, fact.split("-"))
            return Equation(parts=(part, whole - part), unknown=1, minus=True)
        case "tile":
            return Sum.of(picker.one(TILES[fact].turnings))
    return picker.one(_totals(fact))


@cache
def _totals(fact: Fact) -> list[Total]:
    every = product(range(HIGHEST_PART + 1, DECADES[-1] + 10), TILES.values())
    return [Total.of(score, tile) for score, tile in every if score_fact(score, tile.sum) == fact]
