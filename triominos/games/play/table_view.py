"""The game's table."""

from collections.abc import Iterable
from functools import partial

from triominos.drawing.alternatives import describe_spot
from triominos.languages import _
from triominos.rules import Place, Spot, Swap, Table
from triominos.screens.activity import Act
from triominos.screens.markup import icon, tile_image
from .spot_letters import letter
from .state import PlayPhase, PlayState
from .table_panel import WIDEST_WITH_DOTS, TablePanel, differing_marks, glow, over, place, way


class TableView(TablePanel):
    def __init__(self, act: Act[PlayState], lettered: bool = False) -> None:
        self._lettered = lettered
        super().__init__(lambda spot: act(partial(PlayState.tap_spot, spot=spot)))

    def render(self, playing: PlayState) -> None:
        table = playing.game.table
        # From the back of a room, where the spots have letters, the dots go two sides sooner.
        widest = WIDEST_WITH_DOTS - 2 if self._lettered else WIDEST_WITH_DOTS
        dots = self.frame(_in_view(playing)) <= widest
        self.lay_tiles(table, dots)
        self.marks.value = "".join(_marks(playing, dots, self._lettered))
        if playing.step == PlayPhase.CHOOSE:
            lit = playing.lit_spots
            spots = list(table.free_spots)
            if table.joker_spot:
                spots.append(table.joker_spot)
            self.lay_buttons(table, {at: _about(table, at, at in lit) for at in spots})


def _about(table: Table, spot: Spot, lit: bool) -> str:
    words = describe_spot(table, spot)
    return f"{words} {_('It has a light.')}" if lit else words


def _in_view(playing: PlayState) -> set[Spot]:
    """The frame follows a move only at the next turn, so a tile lands right under the finger."""
    laid = set(playing.game.table)
    if playing.step == PlayPhase.END:
        return laid
    if playing.after_move and isinstance(playing.last.move, Place):
        laid.remove(playing.last.move.at)
    return laid.union(*(spot.neighbours for spot in laid))


def _marks(playing: PlayState, dots: bool, lettered: bool) -> Iterable[str]:
    table = playing.game.table
    if playing.after_move and isinstance(playing.last.move, Place | Swap):
        yield glow(next(at for at, tile in table.items() if tile == playing.last.tile))
    if playing.step != PlayPhase.CHOOSE:
        return
    if lettered:
        for spot in table.free_spots:
            yield over(spot, f"tri-letter tri-spot-{way(spot)}", f"<b>{letter(table, spot)}</b>")
    for spot in playing.lit_spots:
        yield glow(spot, "" if lettered else icon("lightbulb"))
    if playing.misfit:
        spot, refusal = playing.misfit
        if refusal.tried:
            yield tile_image(refusal.tried, spot.points_up, dots, place(spot))
        yield from differing_marks(refusal.clashes, spot)
