"""The grid of triangles, the tiles that have been laid on it, and what fits beside them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from .arguments import WrongArgument, is_whole, several
from .tile import Corners, Tile

# A point is where corners meet: (line between rows, half sides to the right).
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
    """Check the `at` that a caller gave, which may be a plain pair."""
    if type(at) is Spot and type(at.row) is int and type(at.column) is int:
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


class Clash(NamedTuple):
    """A corner that differs from a corner on the table. Corners count 0, 1, 2 from the lone tip."""

    corner: int
    other_spot: Spot
    other_corner: int
    needs: int


class Table(Mapping[Spot, Tile]):
    """Each taken spot with its tile, turned as it lies. A table never changes."""

    def __init__(self, tiles: Mapping[Spot, Tile], tips_must_match: bool = False) -> None:
        self._tiles = dict(tiles)
        self._tips_must_match = tips_must_match
        self._fitting: dict[Spot, frozenset[Corners]] = {}

    def __getitem__(self, spot: Spot) -> Tile:
        return self._tiles[spot]

    def __contains__(self, spot: object) -> bool:
        return spot in self._tiles

    def __iter__(self) -> Iterator[Spot]:
        return iter(self._tiles)

    def __len__(self) -> int:
        return len(self._tiles)

    def __repr__(self) -> str:
        faces = {tuple(spot): str(tile) for spot, tile in self.items()}
        return f"Table({faces})"

    @cached_property
    def free_spots(self) -> tuple[Spot, ...]:
        """The empty spots that share a side with a tile, in reading order."""
        beside = {neighbour for spot in self._tiles for neighbour in spot.neighbours}
        return tuple(sorted(beside - self._tiles.keys()))

    @cached_property
    def joker_spot(self) -> Spot | None:
        return next((spot for spot, tile in self._tiles.items() if tile.is_joker), None)

    def fitting(self, spot: Spot) -> frozenset[Corners]:
        """The corners of whatever would fit on `spot`. The joker's corners are ()."""
        if spot not in self._fitting:
            needs = frozenset((need.corner, need.needs) for need in self._to_match(spot))
            self._fitting[spot] = _corners_that_show(needs)
        return self._fitting[spot]

    def clashes(self, tile: Tile, spot: Spot) -> tuple[Clash, ...]:
        """The corners that would differ if `tile` lay on `spot`, turned as it is."""
        if tile.corners in self.fitting(spot):
            return ()
        needs = tuple(self._to_match(spot))
        if not tile.is_joker:
            return tuple(need for need in needs if tile.corners[need.corner] != need.needs)
        # The joker clashes only at a corner that would have to be two numbers at once.
        numbers: dict[int, set[int]] = {0: set(), 1: set(), 2: set()}
        for need in needs:
            numbers[need.corner].add(need.needs)
        return tuple(need for need in needs if len(numbers[need.corner]) > 1)

    def best_turning(self, tile: Tile, spot: Spot) -> Tile:
        """The turning that fits, or else the one with the fewest corners that differ."""

        def corners_that_differ(turned: Tile) -> int:
            return len({clash.corner for clash in self.clashes(turned, spot)})

        return min(tile.turnings, key=corners_that_differ)

    def with_tile(self, tile: Tile, spot: Spot) -> "Table":
        """The table with `tile` on `spot`. It is the game that checks whether the tile fits."""
        table = Table({**self._tiles, spot: tile}, self._tips_must_match)
        # For speed, the new table is handed all that is known about the spots that did not change.
        table._fitting = dict(self._fitting)
        for down, across in product(range(-1, 2), range(-2, 3)):
            table._fitting.pop(Spot(spot.row + down, spot.column + across), None)
        table._meetings = dict(self._meetings)
        for corner, point in enumerate(points(spot)):
            table._meetings[point] = {**self._meetings.get(point, {}), spot: corner}
        free = {*self.free_spots, *spot.neighbours}
        table.free_spots = tuple(sorted(free - table._tiles.keys()))
        return table

    @cached_property
    def _meetings(self) -> dict[Point, dict[Spot, int]]:
        """For each point, the tiles that touch it, and with which corner."""
        meetings: dict[Point, dict[Spot, int]] = {}
        for spot in self._tiles:
            for corner, point in enumerate(points(spot)):
                meetings.setdefault(point, {})[spot] = corner
        return meetings

    def _to_match(self, spot: Spot) -> Iterator[Clash]:
        """Every numbered corner on the table that a tile on `spot` must match."""
        beside, joker = spot.neighbours, self.joker_spot
        for corner, point in enumerate(points(spot)):
            meeting = self._meetings.get(point, {})
            must_match = beside
            if joker in beside and joker in meeting:
                # A joker's corner stands for one number, so it passes on what its other side shows.
                must_match += joker.neighbours
            for other, its_corner in meeting.items():
                if other not in (spot, joker) and (self._tips_must_match or other in must_match):
                    yield Clash(corner, other, its_corner, self._tiles[other].corners[its_corner])


@cache
def _corners_that_show(needs: frozenset[tuple[int, int]]) -> frozenset[Corners]:
    """Each need is a corner, and the number that it must show."""
    fitting: set[Corners] = set()
    for corners in product(range(6), repeat=3):
        if all(corners[corner] == number for corner, number in needs):
            # The joker fits wherever some three numbers would.
            fitting |= {corners, ()}
    return frozenset(fitting)
