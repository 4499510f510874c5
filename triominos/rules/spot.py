"""The grid of triangles that tiles lie on."""

from collections.abc import Iterable
from typing import NamedTuple

from .arguments import WrongArgument, is_whole, several

# Where corners meet: (line between rows, half sides to the right).
Point = tuple[int, int]


class Spot(NamedTuple):
    """A place for one tile. Rows grow downward, and the start tile is at (0, 0)."""

    row: int
    column: int

    @property
    def points_up(self) -> bool:
        return (self.row + self.column) % 2 == 0

    @property
    def neighbours(self) -> tuple["Spot", ...]:
        """The three spots that share a side with this one."""
        row, column = self
        across = row + 1 if self.points_up else row - 1
        return Spot(row, column - 1), Spot(row, column + 1), Spot(across, column)

    def __str__(self) -> str:
        return f"[{self.row}, {self.column}]"


def spot_of(at: Iterable[int]) -> Spot:
    """A caller's `at`, checked."""
    if type(at) is Spot and type(at.row) is type(at.column) is int:
        return at
    wanted = "a row and a column, such as (1, 0)"
    numbers = several(at, "at", wanted)
    if len(numbers) != 2 or not all(map(is_whole, numbers)):
        raise WrongArgument("at", wanted, at)
    return Spot(*map(int, numbers))


def points(spot: Spot) -> tuple[Point, ...]:
    """Where a spot's corners are, clockwise from the lone tip."""
    row, column = spot
    if spot.points_up:
        return (row, column), (row + 1, column + 1), (row + 1, column - 1)
    return (row + 1, column), (row, column - 1), (row, column + 1)
