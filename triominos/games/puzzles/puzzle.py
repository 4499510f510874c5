"""What every puzzle is: tiles on a table, a rack to lay from, and something to achieve."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from triominos.formats.stored import stored
from triominos.rules import Spot, Table, Tile
from triominos.tutor.picker import Picker


@stored("laid")
class Laid(NamedTuple):
    """A tile, turned as it lies."""

    tile: Tile
    at: Spot


Steps = tuple[Laid, ...]


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """`given` is on the table from the start, and the child fills `spots` in order."""

    rack: tuple[Tile, ...]
    spots: tuple[Spot, ...]
    given: Steps = ()

    name: ClassVar[str]
    # The solver's effort at which levels 2 and 3 begin.
    harder_from: ClassVar[tuple[int, int]]
    # Whether the child keeps a running total of the tiles that they lay.
    totals: ClassVar[bool] = False

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        """One that may suit the level. The solver has the last word."""
        raise NotImplementedError

    @property
    def instruction(self) -> str:
        raise NotImplementedError

    @property
    def praise(self) -> str:
        raise NotImplementedError

    def trouble(self, laid: Steps) -> str:
        """What the child's own sums show to be wrong with the latest tile, if anything."""
        return ""

    def open_spots(self, laid: Steps) -> tuple[Spot, ...]:
        return self.spots[len(laid) :][:1]

    def position(self, laid: Steps) -> object:
        """The same for two ways of laying that a child would call the same."""
        return laid

    def table(self, laid: Steps) -> Table:
        return table_of((*self.given, *laid))

    def unused(self, laid: Steps) -> list[Tile]:
        return [tile for tile in self.rack if all(tile != each.tile for each in laid)]

    def steps(self, laid: Steps) -> list[Laid]:
        """Every tile that the rules allow next, on each spot where it fits."""
        table = self.table(laid)
        return [
            Laid(turned, at)
            for at in self.open_spots(laid)
            for tile in self.unused(laid)
            for turned in [t for t in tile.turnings if t.corners in table.fitting(at)][:1]
        ]

    def is_solved(self, laid: Steps) -> bool:
        return not (self.open_spots(laid) or self.trouble(laid))


def score(laid: Steps) -> int:
    return sum(each.tile.sum for each in laid)


def table_of(laid: Steps) -> Table:
    return Table({each.at: each.tile for each in laid})
