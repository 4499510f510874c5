"""The tiles that have been laid, and what fits beside them."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from itertools import product

from .moves import Clash, IllegalMove, Reason
from .spot import Point, Spot, points
from .tile import Tile

_CORNER_NAMES = {
    True: ("top", "bottom right", "bottom left"),
    False: ("bottom", "top left", "top right"),
}


Corners = tuple[int, ...]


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
        return f"Table({ {tuple(spot): str(tile) for spot, tile in self.items()} })"

    @cached_property
    def free_spots(self) -> tuple[Spot, ...]:
        """The empty spots that share a side with a tile, in reading order."""
        beside = {neighbour for spot in self._tiles for neighbour in spot.neighbours}
        return tuple(sorted(beside - self._tiles.keys()))

    @cached_property
    def joker_spot(self) -> Spot | None:
        return next((spot for spot, tile in self._tiles.items() if tile.is_joker), None)

    def fitting(self, spot: Spot) -> frozenset[Corners]:
        """The corners of whatever would fit on `spot`. The joker's are ()."""
        if spot not in self._fitting:
            needs = frozenset((need.corner, need.needs) for need in self._to_match(spot))
            self._fitting[spot] = _meeting(needs)
        return self._fitting[spot]

    def clashes(self, tile: Tile, spot: Spot) -> tuple[Clash, ...]:
        """The corners that would differ, were `tile` to lie on `spot` as it is turned."""
        if tile.corners in self.fitting(spot):
            return ()
        needs = tuple(self._to_match(spot))
        if tile.is_joker:
            return tuple(
                need
                for need in needs
                if any(need.corner == other.corner and need.needs != other.needs for other in needs)
            )
        return tuple(need for need in needs if tile.corners[need.corner] != need.needs)

    def best_turning(self, tile: Tile, spot: Spot) -> Tile:
        """The turning that fits, or else the one with the fewest corners that differ."""
        return min(
            tile.turnings, key=lambda turned: len({c.corner for c in self.clashes(turned, spot)})
        )

    def with_tile(self, tile: Tile, spot: Spot) -> "Table":
        if clashes := self.clashes(tile, spot):
            why = _explain(tile, spot, clashes)
            message = f"{'The joker' if tile.is_joker else tile} does not fit at {spot}: {why}."
            raise IllegalMove(message, Reason.CORNERS_DIFFER, tile, clashes)
        table = Table({**self._tiles, spot: tile}, self._tips_must_match)
        # Only the spots that touch the new tile have changed, so the rest is handed on.
        table._fitting = dict(self._fitting)
        for near in _touching(spot):
            table._fitting.pop(near, None)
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
            # A joker's corner stands for one number, so it passes on what its other side shows.
            bound = beside + joker.neighbours if joker in beside and joker in meeting else beside
            for other, its_corner in meeting.items():
                if other not in (spot, joker) and (self._tips_must_match or other in bound):
                    yield Clash(corner, other, its_corner, self._tiles[other].corners[its_corner])


@cache
def _meeting(needs: frozenset[tuple[int, int]]) -> frozenset[Corners]:
    """The corners that meet each need: a corner, and the number that it must show."""
    numbered = {
        corners
        for corners in product(range(6), repeat=3)
        if all(corners[corner] == number for corner, number in needs)
    }
    return frozenset({*numbered, ()} if numbered else ())


def _touching(spot: Spot) -> Iterator[Spot]:
    """At least every spot that shares a corner with this one."""
    row, column = spot
    return (Spot(row + down, column + across) for down in (-1, 0, 1) for across in range(-2, 3))


def _explain(tile: Tile, spot: Spot, clashes: tuple[Clash, ...]) -> str:
    parts = []
    for corner in dict.fromkeys(clash.corner for clash in clashes):
        needs = " and ".join(sorted({str(c.needs) for c in clashes if c.corner == corner}))
        name = _CORNER_NAMES[spot.points_up][corner]
        if tile.is_joker:
            parts.append(f"its {name} corner cannot be both {needs}")
        else:
            parts.append(f"its {name} corner is {tile.corners[corner]} but must match {needs}")
    return "; ".join(parts)
