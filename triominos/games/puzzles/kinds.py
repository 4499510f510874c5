"""The five kinds of puzzle, and the puzzle that a code names.

A puzzle's code is its seed, so nothing here may change what a seed gives.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from triominos.formats.codes import PUZZLE_KINDS, PuzzleCode
from triominos.languages import _, translatable
from triominos.rules import Spot, Tile, tile_set
from triominos.tutor.picker import Picker
from .puzzle import Laid, Puzzle, Steps, score, solve, table_of

# The ring goes clockwise round the point at the top of its first spot.
RING = (Spot(0, 0), Spot(0, -1), Spot(-1, -1), Spot(-1, 0), Spot(-1, 1), Spot(0, 1))
_FIRST = Spot(0, 0)
# A puzzle may have only a few solutions, since an answer key lists them all.
MOST_SOLUTIONS = 3


@dataclass(frozen=True, kw_only=True)
class FindThemAll(Puzzle):
    worth: int

    name = translatable("Find them all")
    harder_from = (150, 600)

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        worths = {1: range(5, 8), 2: range(7, 11), 3: range(8, 13)}[level]
        to_find, rack_size = {1: (2, 6), 2: (3, 9), 3: (5, 12)}[level]
        worth = picker.one(worths)
        right = [tile for tile in tiles if tile.sum == worth][:to_find]
        # The others are close, so that no child can tell by looking.
        near = [tile for tile in tiles if 0 < abs(tile.sum - worth) <= 2]
        rack = picker.mixed([*right, *near][:rack_size])
        # The spots share no side, so nothing has to match.
        spots = tuple(Spot(0, 2 * n) for n in range(len(right)))
        return cls(rack=tuple(rack), spots=spots, worth=worth) if len(right) > 1 else None

    @property
    def instruction(self) -> str:
        return _("Find every tile worth {worth}.").format(worth=self.worth)

    @property
    def praise(self) -> str:
        return _("Yes! You found them all.")

    def trouble(self, laid: Steps) -> str:
        made = laid[-1].tile.sum
        return "" if made == self.worth else _not(made, self.worth)

    def position(self, laid: Steps) -> object:
        return frozenset(each.tile for each in laid)


@dataclass(frozen=True, kw_only=True)
class HitTheNumber(Puzzle):
    target: int

    name = translatable("Hit the number")
    harder_from = (35, 70)
    totals = True

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        to_lay, highest, rack_size = {1: (2, 7, 4), 2: (3, 10, 6), 3: (3, 15, 9)}[level]
        spots = tuple(Spot(0, column) for column in range(1, to_lay + 1))
        start, *tiles = [tile for tile in tiles if tile.sum <= highest]
        given = (Laid(start, _FIRST),)
        ways = [_laid_along(given, spots, picker.mixed(tiles)) for _way in range(3)]
        rack = list(dict.fromkeys(each.tile for way in ways for each in way))[:rack_size]
        if len(ways[0]) < len(spots) or len(rack) < len(spots) + 2:
            return None
        return cls(rack=_turned(picker, rack), spots=spots, given=given, target=score(ways[0]))

    @property
    def instruction(self) -> str:
        return _("Lay tiles that score exactly {target}.").format(target=self.target)

    @property
    def praise(self) -> str:
        return _("Yes! Exactly {target}.").format(target=self.target)

    def trouble(self, laid: Steps) -> str:
        made = score(laid)
        if made > self.target:
            return _("{made} is more than {target}.").format(made=made, target=self.target)
        return "" if self.open_spots(laid) or made == self.target else _not(made, self.target)


@dataclass(frozen=True, kw_only=True)
class CloseTheRing(Puzzle):
    name = translatable("Close the ring")
    harder_from = (18, 40)
    totals = True

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        highest, begun, rack_size = {1: (9, 4, 4), 2: (12, 3, 6), 3: (15, 2, 9)}[level]
        tiles = [tile for tile in tiles if tile.sum <= highest]
        first, middle = Laid(tiles[0], _FIRST), tiles[0].corners[0]
        around = [tile for tile in tiles[1:] if middle in tile.corners]
        ring = (first, *_laid_along((first,), RING[1:], around))
        if len(ring) < len(RING):
            return None
        others = [tile for tile in around if all(tile != each.tile for each in ring)]
        rack = ([each.tile for each in ring[begun:]] + others)[:rack_size]
        return cls(rack=_turned(picker, rack), spots=RING[begun:], given=ring[:begun])

    @property
    def instruction(self) -> str:
        return _("Close the ring round the {number}.").format(number=self.given[0].tile.corners[0])

    @property
    def praise(self) -> str:
        return _("Yes! The ring is closed.")


class About(StrEnum):
    WORTH = auto()
    CORNER = auto()
    DOUBLE = auto()


class Clue(NamedTuple):
    """What a hidden tile says about itself. If not `true`, it says what the tile lacks."""

    about: About
    number: int = 0
    true: bool = True

    def holds(self, tile: Tile) -> bool:
        if self.about == About.WORTH:
            return tile.sum == self.number
        if self.about == About.DOUBLE:
            return self.true == (len(set(tile.corners)) < 3)
        return self.true == (self.number in tile.corners)

    @property
    def sentence(self) -> str:
        sentence = {
            (About.WORTH, True): _("I am worth {number}."),
            (About.CORNER, True): _("I have a {number}."),
            (About.CORNER, False): _("I have no {number}."),
            (About.DOUBLE, True): _("I have a double."),
            (About.DOUBLE, False): _("I have no double."),
        }[self.about, self.true]
        return sentence.format(number=self.number)


def _clues_for(me: Tile, rack: list[Tile], picker: Picker) -> tuple[Clue, ...]:
    """Give the tile's worth, and then whatever rules out another tile, until only `me` is left."""
    numbers = sorted({number for tile in rack for number in tile.corners})
    corners = picker.mixed(Clue(About.CORNER, number, number in me.corners) for number in numbers)
    double = Clue(About.DOUBLE, true=Clue(About.DOUBLE).holds(me))
    clues = []
    for clue in (Clue(About.WORTH, me.sum), *picker.mixed([double, corners[0]]), *corners):
        left = [tile for tile in rack if clue.holds(tile)]
        if len(left) < len(rack):
            clues.append(clue)
            rack = left
    return tuple(clues)


@dataclass(frozen=True, kw_only=True)
class WhoAmI(Puzzle):
    clues: tuple[Clue, ...]

    name = translatable("Who am I?")
    harder_from = (38, 70)

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        least, most, rack_size = {1: (4, 8, 4), 2: (7, 11, 6), 3: (8, 13, 9)}[level]
        me = next(tile for tile in tiles if least <= tile.sum <= most)
        # Tiles of the same worth come first, since they call for more clues.
        alike = [tile for tile in tiles if tile.sum == me.sum and tile != me][: 2 * level - 2]
        near = [tile for tile in tiles if 0 < abs(tile.sum - me.sum) <= 2]
        rack = picker.mixed([me, *alike, *near][:rack_size])
        clues = _clues_for(me, rack, picker)
        return cls(rack=tuple(rack), spots=(_FIRST,), clues=clues) if len(clues) == level else None

    @property
    def instruction(self) -> str:
        return _("Who am I? Find the tile.")

    @property
    def praise(self) -> str:
        return _("Yes! You found me.")

    def unmet(self, tile: Tile) -> Clue | None:
        return next((clue for clue in self.clues if not clue.holds(tile)), None)

    def trouble(self, laid: Steps) -> str:
        clue = self.unmet(laid[-1].tile)
        return f"{_('Not me.')} {clue.sentence}" if clue else ""


@dataclass(frozen=True, kw_only=True)
class BestMove(Puzzle):
    name = translatable("Best move")
    harder_from = (17, 34)

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        highest, rack_size = {1: (9, 4), 2: (12, 6), 3: (15, 6)}[level]
        start, *tiles = [tile for tile in tiles if tile.sum <= highest]
        given: Steps = (Laid(start, _FIRST),)
        given += _laid_along(given, (Spot(0, 1), Spot(0, -1))[: level - 1], tiles)
        table = table_of(given)
        tiles = [tile for tile in tiles if tile not in table.values()]
        whole = cls(rack=tuple(tiles), spots=table.free_spots, given=given)
        fitting = {step.tile for step in whole.steps(())}
        fit = [tile for tile in tiles if tile in fitting][: level + 1]
        best = max((tile.sum for tile in fit), default=0)
        # The highest tile of all does not fit, so the child must both match and add.
        others = [tile for tile in tiles if tile not in fitting]
        higher = [tile for tile in others if tile.sum > best][:1]
        if len(given) < level or not higher or [tile.sum for tile in fit].count(best) > 1:
            return None
        rack = list(dict.fromkeys(fit + higher + others))[:rack_size]
        puzzle = cls(rack=_turned(picker, rack), spots=whole.spots, given=given)
        return puzzle if len(fit) > level else None

    @cached_property
    def best(self) -> int:
        return max(step.tile.sum for step in self.steps(()))

    @property
    def instruction(self) -> str:
        return _("Which tile that fits scores most?")

    @property
    def praise(self) -> str:
        return _("Yes! {best} is the most.").format(best=self.best)

    def trouble(self, laid: Steps) -> str:
        made = score(laid)
        if made < self.best:
            return _("That scores {made}. Another scores more.").format(made=made)
        return ""

    def open_spots(self, laid: Steps) -> tuple[Spot, ...]:
        return () if laid else self.spots


KINDS: dict[str, type[Puzzle]] = dict(
    zip(PUZZLE_KINDS, (FindThemAll, HitTheNumber, CloseTheRing, WhoAmI, BestMove), strict=True)
)


@lru_cache(64)
def make(code: PuzzleCode) -> Puzzle:
    # The levels of one seed are printed together, and must not look alike.
    picker = Picker(code.seed * 10 + code.level)
    every = tile_set("large" if code.zeros else "box")
    while True:
        tiles = [picker.one(tile.turnings) for tile in picker.mixed(every)]
        puzzle = KINDS[code.kind].propose(picker, tiles, code.level)
        if puzzle and code.zeros == any(0 in tile.corners for tile in puzzle.rack):
            solved = solve(puzzle)
            if 0 < len(solved.solutions) <= MOST_SOLUTIONS and solved.level == code.level:
                return puzzle


def _not(made: int, wanted: int) -> str:
    return _("That makes {made}, not {wanted}.").format(made=made, wanted=wanted)


def _laid_along(given: Steps, spots: tuple[Spot, ...], tiles: list[Tile]) -> Steps:
    """Lay on each spot the first tile that fits, for as long as there is one."""
    puzzle, laid = Puzzle(rack=tuple(tiles), spots=spots, given=given), Steps()
    while steps := puzzle.steps(laid):
        laid += (steps[0],)
    return laid


def _turned(picker: Picker, tiles: list[Tile]) -> tuple[Tile, ...]:
    """Mix the tiles and turn them anyhow, so that the rack gives nothing away."""
    return tuple(picker.one(tile.turnings) for tile in picker.mixed(tiles))
