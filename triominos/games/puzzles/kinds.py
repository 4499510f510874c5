"""The five kinds. A puzzle's code is its seed, so nothing here may change what a seed gives."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from triominos.languages import _, translatable
from triominos.rules import Spot, Tile
from triominos.tutor.picker import Picker
from .clues import Clue, clues_for
from .puzzle import Laid, Puzzle, Steps, score, table_of

# Clockwise round the point at the top of the first.
RING = (Spot(0, 0), Spot(0, -1), Spot(-1, -1), Spot(-1, 0), Spot(-1, 1), Spot(0, 1))
_FIRST = Spot(0, 0)


@dataclass(frozen=True, kw_only=True)
class FindThemAll(Puzzle):
    worth: int

    name = translatable("Find them all")
    harder_from = (150, 600)

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        worth = picker.one(range(*[(5, 8), (7, 11), (8, 13)][level - 1]))
        right = [tile for tile in tiles if tile.sum == worth][: (2, 3, 5)[level - 1]]
        # The others are close, so that no child can tell by looking.
        near = [tile for tile in tiles if 0 < abs(tile.sum - worth) <= 2]
        rack = picker.mixed([*right, *near][: (6, 9, 12)[level - 1]])
        # The spots share no side, so nothing has to match.
        spots = tuple(Spot(0, 2 * n) for n in range(len(right)))
        return cls(rack=tuple(rack), spots=spots, worth=worth) if right[1:] else None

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
        spots = tuple(Spot(0, n) for n in range(1, (3, 4, 4)[level - 1]))
        start, *tiles = [tile for tile in tiles if tile.sum <= (7, 10, 15)[level - 1]]
        given = (Laid(start, _FIRST),)
        ways = [_laid_along(given, spots, picker.mixed(tiles)) for _way in range(3)]
        rack = [*dict.fromkeys(each.tile for way in ways for each in way)][: (4, 6, 9)[level - 1]]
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
        if (made := score(laid)) > self.target:
            return _("{made} is more than {target}.").format(made=made, target=self.target)
        return "" if self.open_spots(laid) or made == self.target else _not(made, self.target)


@dataclass(frozen=True, kw_only=True)
class CloseTheRing(Puzzle):
    name = translatable("Close the ring")
    harder_from = (18, 40)
    totals = True

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        tiles = [tile for tile in tiles if tile.sum <= (9, 12, 15)[level - 1]]
        first, middle = Laid(tiles[0], _FIRST), tiles[0].corners[0]
        around = [tile for tile in tiles[1:] if middle in tile.corners]
        ring = (first, *_laid_along((first,), RING[1:], around))
        if len(ring) < len(RING):
            return None
        given = ring[: (4, 3, 2)[level - 1]]
        others = [tile for tile in around if all(tile != each.tile for each in ring)]
        rack = [*(each.tile for each in ring[len(given) :]), *others][: (4, 6, 9)[level - 1]]
        return cls(rack=_turned(picker, rack), spots=RING[len(given) :], given=given)

    @property
    def instruction(self) -> str:
        return _("Close the ring round the {number}.").format(number=self.given[0].tile.corners[0])

    @property
    def praise(self) -> str:
        return _("Yes! The ring is closed.")


@dataclass(frozen=True, kw_only=True)
class WhoAmI(Puzzle):
    clues: tuple[Clue, ...]

    name = translatable("Who am I?")
    harder_from = (38, 70)

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        least, most = [(4, 8), (7, 11), (8, 13)][level - 1]
        me = next(tile for tile in tiles if least <= tile.sum <= most)
        # Tiles of the same worth come first, since they call for more clues.
        alike = [tile for tile in tiles if tile.sum == me.sum and tile != me][: 2 * level - 2]
        near = [tile for tile in tiles if 0 < abs(tile.sum - me.sum) <= 2]
        rack = picker.mixed([me, *alike, *near][: (4, 6, 9)[level - 1]])
        clues = clues_for(me, rack, picker)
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
        start, *tiles = [tile for tile in tiles if tile.sum <= (9, 12, 15)[level - 1]]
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
        rack = [*dict.fromkeys([*fit, *higher, *others])][: (4, 6, 6)[level - 1]]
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
        return _("That scores {made}. Another scores more.").format(made=made) * (made < self.best)

    def open_spots(self, laid: Steps) -> tuple[Spot, ...]:
        return () if laid else self.spots


def _not(made: int, wanted: int) -> str:
    return _("That makes {made}, not {wanted}.").format(made=made, wanted=wanted)


def _laid_along(given: Steps, spots: tuple[Spot, ...], tiles: list[Tile]) -> Steps:
    """On each spot the first tile that fits, for as long as there is one."""
    puzzle, laid = Puzzle(rack=tuple(tiles), spots=spots, given=given), Steps()
    while steps := puzzle.steps(laid):
        laid += (steps[0],)
    return laid


def _turned(picker: Picker, tiles: list[Tile]) -> tuple[Tile, ...]:
    """Mixed and turned anyhow, so that the rack gives nothing away."""
    return tuple(picker.one(tile.turnings) for tile in picker.mixed(tiles))
