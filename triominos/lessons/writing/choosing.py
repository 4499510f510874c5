"""How a cell says which tiles and numbers its tasks are picked from."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, wraps
from itertools import combinations
from typing import ParamSpec, get_args

from triominos.lessons.task import Task
from triominos.rules import Tile, tile_set
from triominos.rules.tile import TileSet
from triominos.tutor.picker import Picker
from .mistakes import LessonMistake, checked_call, must_be, one_of, whole

P = ParamSpec("P")
MOST_TASKS, HIGHEST_SCORE = 12, 99
Pick = Callable[[Picker], list[Task]]


@dataclass(frozen=True, repr=False)
class Tasks:
    """What a building block gives. `written` is its call, which shows whether it was edited."""

    pick: Pick
    written: str

    def __repr__(self) -> str:
        return self.written


class Tiles(tuple[Tile, ...]):
    """What `tiles` gives. A block picks from these, and takes written-out tiles as they stand."""

    def __repr__(self) -> str:
        return f"{len(self)} tiles: {' '.join(map(str, self))}"


# A block takes tiles to pick from, or tiles written out, as in "355" or "355 145".
Which = Tiles | Tile | str | int
Numbers = range | int


def building_block(make: Callable[P, Pick]) -> Callable[P, Tasks]:
    @checked_call
    @wraps(make)
    def block(*args: P.args, **options: P.kwargs) -> Tasks:
        return Tasks(make(*args, **options), f"{make.__name__}{(*args, *sorted(options.items()))}")

    return block


@checked_call
def between(least: int, most: int) -> range:
    """Any number from the one to the other."""
    whole(least, "the first number", 0, HIGHEST_SCORE)
    return range(least, whole(most, "the second number", least, HIGHEST_SCORE) + 1)


@checked_call
def tiles(
    *, sum: Numbers = range(16), has: str = "", without: str = "", set: TileSet = "box"
) -> Tiles:
    """The tiles of a set that have this sum, and that have or lack something.

    >>> tiles(sum=between(11, 12), has="double", without="55")
    3 tiles: 335 344 444
    """
    sums = numbers(sum, "sum")
    has_it, is_ruled_out = _having(has, "has"), _having(without, "without")
    every = tile_set(one_of(set, "set", get_args(TileSet)))
    found = [tile for tile in every if tile.sum in sums and has_it(tile)]
    if without != "":
        found = [tile for tile in found if not is_ruled_out(tile)]
    if not found:
        other = "" if set == "large" or sums[0] > 10 else ', or add set="large" for 0s'
        raise LessonMistake(f"No tile is like that: change sum (0 to 15), has or without{other}.")
    return Tiles(found)


def numbers(given: Numbers, name: str) -> range:
    if isinstance(given, range) and given and 0 <= given[0] <= given[-1] <= HIGHEST_SCORE:
        return given
    if type(given) is int and 0 <= given <= HIGHEST_SCORE:
        return range(given, given + 1)
    raise must_be(name, f"a number up to {HIGHEST_SCORE}, or a range such as between(5, 9)", given)


def how_many(count: int | None, usual: int = 1) -> int:
    return usual if count is None else whole(count, "count", 1, MOST_TASKS)


def named(given: object) -> list[Tile]:
    several = given if isinstance(given, tuple | list) else re.split(r"[\s,]+", str(given).strip())
    # An empty list gets the sentence for an empty text.
    return [_tile(each) for each in several or [""]]


def picked(
    given: Which,
    count: int | None,
    suits: Callable[[Tile], object] = bool,
    need: str = "",
    usual: int = 1,
) -> Callable[[Picker], list[Tile]]:
    """Tiles that are written out come as they stand, unless `count` says to pick among them."""
    pool, count_now = named(given), how_many(count, usual)
    suited = [tile for tile in pool if suits(tile)]
    # Every written-out tile must suit. Among tiles to pick from, one is enough.
    least = 1 if isinstance(given, Tiles) else len(pool)
    if len(suited) < least:
        unsuited = next(tile for tile in pool if tile not in suited)
        raise LessonMistake(f"Choose a tile {need}: {unsuited} will not do.")
    if count is None and not isinstance(given, Tiles):
        return lambda picker: picker.given(pool)
    return lambda picker: [picker.one(tile.turnings) for tile in picker.some(count_now, suited)]


@cache
def set_of(tile: Tile) -> tuple[Tile, ...]:
    """The set for the tiles that go beside this one. It has 0s only if this tile has one."""
    return tile_set("large" if 0 in tile.corners else "box")


def gap(tile: Tile) -> int:
    """How far apart the two closest corners are: 0 for a double, 1 for a near double."""
    return min(abs(a - b) for a, b in combinations(tile.corners, 2))


def _having(given: object, name: str) -> Callable[[Tile], bool]:
    if given == "double":
        return lambda tile: gap(tile) == 0
    if given == "near double":
        return lambda tile: gap(tile) == 1
    corners = re.sub(r"[\s,]", "", str(given))
    if not re.fullmatch("[0-5]{0,3}", corners):
        raise must_be(name, 'corners such as "5" or "55", or "double" or "near double"', given)
    return lambda tile: Counter(corners) <= Counter(str(tile))


def _tile(given: object) -> Tile:
    face = str(given)
    if not re.fullmatch("[0-5]{3}", face):
        advice = 'write three numbers from 0 to 5 with no spaces, such as "345"'
        raise LessonMistake(f"There is no tile {face[:20]!r}: {advice}.")
    rising = "".join(sorted(face))
    # Every turning of 123 is somewhere in 123123.
    if face not in rising + rising:
        raise LessonMistake(f'There is no tile {face}, which is a mirror image: write "{rising}".')
    return Tile(face)
