"""A table where any tile may go beside any other, as real ones can."""

from dataclasses import dataclass, replace
from functools import cached_property

from triominos.formats.stored import stored
from triominos.games.puzzles.puzzle import Laid, Steps, score, table_of
from triominos.rules import JOKER, Clash, Spot, Table, Tile, tile_set

# The teacher of a class picks a box by these words. Each says whether it has the tiles with a 0.
BOXES = {"35: the box": False, "56: with 0": True}
TILES = "free-tiles"


@stored("free-table", left_out=("paused",))
@dataclass(frozen=True)
class FreeTable:
    """`picked` is in the box or on the table. `before` is the table before its latest change."""

    laid: Steps = ()
    before: Steps | None = None
    picked: Tile | None = None
    just_laid: bool = False
    sums: bool = False
    total: bool = False
    zeros: bool = False
    paused: bool = False

    @cached_property
    def table(self) -> Table:
        return table_of(self.laid)

    @property
    def box(self) -> tuple[Tile, ...]:
        return (*tile_set("large" if self.zeros else "box"), JOKER)

    @property
    def worth(self) -> int:
        return score(self.laid)

    @property
    def chosen(self) -> Laid | None:
        """The picked tile, if it is on the table."""
        return next((each for each in self.laid if each.tile == self.picked), None)

    @cached_property
    def clashes(self) -> dict[Spot, tuple[Clash, ...]]:
        """The corners that differ, for each tile that has any."""
        every = {at: self.table.clashes(tile, at) for tile, at in self.laid}
        return {at: clashes for at, clashes in every.items() if clashes}

    @property
    def open_spots(self) -> tuple[Spot, ...]:
        """Where the picked tile may go."""
        if not self.laid:
            return (Spot(0, 0),)
        return self.table.free_spots if self.picked and not self.just_laid else ()

    def tap_tile(self, tile: Tile) -> "FreeTable":
        return replace(self, picked=tile, just_laid=False)

    def tap_spot(self, at: Spot) -> "FreeTable":
        if at in self.table:
            return self.turn() if self.table[at] == self.picked else self.tap_tile(self.table[at])
        if not self.picked or at not in self.open_spots:
            return self
        others = self._others()
        step = Laid(table_of(others).best_turning(self.picked, at), at)
        return replace(self._with((*others, step)), just_laid=True)

    def turn(self) -> "FreeTable":
        """Turn the chosen tile a third of the way round, clockwise."""
        if not self.chosen:
            return self
        tile, at = self.chosen
        turned = Laid(tile.turnings[-1], at)
        return self._with(tuple(turned if each.at == at else each for each in self.laid))

    def lift(self) -> "FreeTable":
        return replace(self._with(self._others()), picked=None) if self.chosen else self

    def clear(self) -> "FreeTable":
        return replace(self._with(()), picked=None) if self.laid else self

    def undo(self) -> "FreeTable":
        if self.before is None:
            return self
        return replace(self, laid=self.before, before=None, picked=None)

    def _others(self) -> Steps:
        return tuple(each for each in self.laid if each.tile != self.picked)

    def _with(self, laid: Steps) -> "FreeTable":
        return replace(self, laid=laid, before=self.laid)
