"""The tiles that have been laid, and what fits beside them."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from .moves import Clash, IllegalMove, Reason
from .spot import Point, Spot, points
from .tile import Tile

_CORNER_NAMES = {
    True: ("top", "bottom right", "bottom left"),
    False: ("bottom", "top left", "top right"),
}


class Table(Mapping[Spot, Tile]):
    """Each taken spot with its tile, turned as it lies. A table never changes."""

    def __init__(self, tiles: Mapping[Spot, Tile], tips_must_match: bool = False) -> None:
        self._tiles = dict(tiles)
        self._tips_must_match = tips_must_match
        self._needs: dict[Spot, tuple[Clash, ...]] = {}

    def __getitem__(self, spot: Spot) -> Tile:
        return self._tiles[spot]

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

    def clashes(self, tile: Tile, spot: Spot) -> tuple[Clash, ...]:
        """The corners that would differ, were `tile` to lie on `spot` as it is turned."""
        if spot not in self._needs:
            self._needs[spot] = tuple(self._to_match(spot))
        needs = self._needs[spot]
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

    def _with(self, tile: Tile, spot: Spot) -> "Table":
        if clashes := self.clashes(tile, spot):
            why = _explain(tile, spot, clashes)
            message = f"{'The joker' if tile.is_joker else tile} does not fit at {spot}: {why}."
            raise IllegalMove(message, Reason.CORNERS_DIFFER, tile, clashes)
        return Table({**self._tiles, spot: tile}, self._tips_must_match)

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
