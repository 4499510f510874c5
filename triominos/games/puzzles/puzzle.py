"""What every puzzle is, and the solver, which tries every way of laying a puzzle's tiles."""

from bisect import bisect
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
    # Levels 2 and 3 begin at these efforts of the solver.
    harder_from: ClassVar[tuple[int, int]]
    # In some kinds, the child keeps a running total of the tiles that they lay.
    totals: ClassVar[bool] = False

    @classmethod
    def propose(cls, picker: Picker, tiles: list[Tile], level: int) -> Self | None:
        """Make a puzzle that may suit the level, if these tiles allow. The solver judges it."""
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
        return self.spots[len(laid) : len(laid) + 1]

    def position(self, laid: Steps) -> object:
        """Two ways of laying have one position if a child would call them the same."""
        return laid

    def table(self, laid: Steps) -> Table:
        return table_of((*self.given, *laid))

    def unused(self, laid: Steps) -> list[Tile]:
        return [tile for tile in self.rack if all(tile != each.tile for each in laid)]

    def steps(self, laid: Steps) -> list[Laid]:
        """Every tile that the rules allow next, on each spot where it fits."""
        table, steps = self.table(laid), []
        for at in self.open_spots(laid):
            for tile in self.unused(laid):
                fits = [turned for turned in tile.turnings if turned.corners in table.fitting(at)]
                if fits:
                    steps.append(Laid(fits[0], at))
        return steps

    def is_solved(self, laid: Steps) -> bool:
        return not (self.open_spots(laid) or self.trouble(laid))


def score(laid: Steps) -> int:
    return sum(each.tile.sum for each in laid)


def table_of(laid: Steps) -> Table:
    return Table({each.at: each.tile for each in laid})


class Solved(NamedTuple):
    """`effort` is the dots to add up in trying everything that fits, for each solution found."""

    solutions: list[Steps]
    effort: float
    level: int


def solve(puzzle: Puzzle, laid: Steps = ()) -> Solved:
    """Find every way on from the `laid` tiles. With no solutions, they are a dead end."""
    solutions, seen, dots = list[Steps](), set[object](), 0
    waiting = [laid]
    for now in waiting:
        if now and puzzle.trouble(now):
            continue
        if puzzle.is_solved(now):
            solutions.append(now)
        for step in puzzle.steps(now):
            position = puzzle.position((*now, step))
            if position not in seen:
                seen.add(position)
                waiting.append((*now, step))
                dots += step.tile.sum
    effort = dots / max(len(solutions), 1)
    return Solved(solutions, effort, 1 + bisect(puzzle.harder_from, effort))


def solutions_written(puzzle: Puzzle) -> list[str]:
    """Write the solutions for an answer key. The same tile on another spot is not listed again."""
    written = []
    for solution in solve(puzzle).solutions:
        line = ", ".join(f"{tile}={tile.sum}" for tile, _at in solution)
        if line not in written:
            written.append(line)
    return written
