"""The table: a picture of the tiles, with a triangular button on each spot that can be tapped."""

from collections.abc import Iterable
from functools import partial
from itertools import islice

from ipywidgets import Button

from ..drawing.alternatives import describe_spot
from ..drawing.table import centre, crosses, differing_corners
from ..drawing.tile import HEIGHT
from ..i18n import _
from ..rules import Place, Spot, Swap, Table
from ..widgets.activity import Act
from ..widgets.markup import icon, tile_image
from ..widgets.parts import Panel, button, html, set_classes
from .spot_letters import letter
from .state import PlayPhase, PlayState

# On a table of more sides across than this, a dot is too small to count. From the back of a
# room, where the spots have letters, that comes two sides sooner.
WIDEST_WITH_DOTS = 7.5
MOST_TILES = 57
# A move sends and repaints one layer, not the whole table.
TILES_IN_A_LAYER = 5
# It turns about its middle, which is a third of the way up from its long side.
_LANDING = {
    up: f"animation-name:tri-lands;transform-origin:50% {down}%"
    for up, down in ((True, 67), (False, 33))
}


class TableView(Panel):
    """All is placed in percentages of the start tile's box, so resizing that box scales the lot."""

    def __init__(self, act: Act[PlayState], lettered: bool = False) -> None:
        self._act, self._lettered = act, lettered
        self._layers = [html("tri-layer") for _ in range(0, MOST_TILES, TILES_IN_A_LAYER)]
        tiles = Panel("tri-layer tri-tiles", *self._layers)
        self._marks = html("tri-layer tri-marks")
        self._spots = Panel("tri-layer tri-spots")
        self._origin = Panel("tri-origin", tiles, self._spots, self._marks, own_layout=True)
        self._spot_of: dict[Button, Spot | None] = {}
        super().__init__("tri-table", self._origin)

    def render(self, playing: PlayState) -> None:
        table = playing.game.table
        dots = self._frame(_in_view(playing)) <= WIDEST_WITH_DOTS - 2 * self._lettered
        *earlier, latest = table
        styles = {at: _at(at) for at in earlier}
        # The latest keeps its style until another comes, so that it lands only once.
        styles[latest] = f"{_at(latest)};{_LANDING[latest.points_up]}" if earlier else _at(latest)
        tiles = (tile_image(table[at], at.points_up, dots, style) for at, style in styles.items())
        for layer in self._layers:
            layer.value = "".join(islice(tiles, TILES_IN_A_LAYER))
        self._marks.value = "".join(_marks(playing, dots, self._lettered))
        if playing.step == PlayPhase.CHOOSE:
            self._lay_buttons(table, playing.lit_spots if playing.hinting else [])

    def _frame(self, spots: Iterable[Spot]) -> float:
        """Scale and centre the table to show these spots, and give the span in sides."""
        xs, ys = zip(*((centre(spot).real, -centre(spot).imag) for spot in spots), strict=True)
        wide, tall = max(xs) - min(xs) + 1, max(ys) - min(ys) + HEIGHT
        side = f"min({97 / wide:.3f}cqw, {97 / tall:.3f}cqh)"
        layout = self._origin.layout
        layout.width, layout.height = side, f"calc({side} * {HEIGHT:.4f})"
        layout.left = f"calc(50% - {side} * {(min(xs) + max(xs) + 1) / 2:.4f})"
        layout.top = f"calc(50% - {side} * {(min(ys) + max(ys) + HEIGHT) / 2:.4f})"
        return float(max(wide, tall))

    def _lay_buttons(self, table: Table, lit: list[Spot]) -> None:
        """A button keeps its spot while that is free, so a move changes only two or three."""
        wanted = [*table.free_spots, *([table.joker_spot] if table.joker_spot else [])]
        idle = [each for each, spot in self._spot_of.items() if spot not in wanted]
        for spot in wanted:
            if spot not in self._spot_of.values():
                self._spot_of[idle.pop() if idle else self._new_button()] = spot
        self._spot_of |= dict.fromkeys(idle)
        for each, at in self._spot_of.items():
            _dress(each, at, at == table.joker_spot)
            if at:
                each.tooltip = _about(table, at, at in lit)
        self._spots.children = tuple(self._spot_of)

    def _new_button(self) -> Button:
        def tapped() -> None:
            if spot := self._spot_of[made]:
                self._act(partial(PlayState.tap_spot, spot=spot))

        made = button("", "tri-unused", tapped, own_layout=True)
        return made


def _dress(each: Button, spot: Spot | None, joker: bool) -> None:
    if spot is None:
        set_classes(each, "tri-unused")
        return
    each.layout.left, each.layout.top = f"{spot.column * 50}%", f"{spot.row * 100}%"
    each.description = _("Row {row}, column {column}").format(**spot._asdict())
    set_classes(each, f"tri-spot tri-spot-{_way(spot)} {'tri-on-joker' if joker else ''}")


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
        yield _glow(next(at for at, tile in table.items() if tile == playing.last.tile))
    if playing.step != PlayPhase.CHOOSE:
        return
    for spot in table.free_spots if lettered else ():
        yield _over(spot, f"tri-letter tri-spot-{_way(spot)}", f"<b>{letter(table, spot)}</b>")
    for spot in playing.lit_spots if playing.hinting else ():
        yield _glow(spot, "" if lettered else icon("lightbulb"))
    if playing.misfit:
        spot, refusal = playing.misfit
        if refusal.tried:
            yield tile_image(refusal.tried, spot.points_up, dots, _at(spot))
        for at, corner in differing_corners(refusal, spot):
            yield _over(at, f"tri-differs tri-differs-{_way(at)}-{corner}")
        for point in crosses(refusal, spot):
            where = f"left:{point.real * 100:.1f}%;top:{-point.imag / HEIGHT * 100:.1f}%"
            yield f'<span class="tri-over tri-cross" style="{where}"></span>'


def _glow(spot: Spot, content: str = "") -> str:
    return _over(spot, f"tri-glow tri-glow-{_way(spot)}", content)


def _over(spot: Spot, classes: str, content: str = "") -> str:
    return f'<span class="tri-over {classes}" style="{_at(spot)}">{content}</span>'


def _at(spot: Spot) -> str:
    return f"left:{spot.column * 50}%;top:{spot.row * 100}%"


def _way(spot: Spot) -> str:
    return "up" if spot.points_up else "down"
