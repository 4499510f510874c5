"""A table: a picture of the tiles, with a triangular button on each spot that can be tapped."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from ipywidgets import Button

from triominos.drawing.tile import HEIGHT, centre, crosses, differing_corners
from triominos.languages import _
from triominos.rules import Clash, Spot, Table
from triominos.screens.markup import tile_image
from triominos.screens.parts import Panel, button, html, set_classes

# On a table of more sides across than this, a dot is too small to count.
WIDEST_WITH_DOTS = 7.5
MOST_TILES = 57
# A move sends and repaints one layer, not the whole table.
TILES_IN_A_LAYER = 5
# A tile turns about its middle as it lands, which is a third of the way up from its long side.
_LANDING = "animation-name:tri-lands;transform-origin:50% {}%"


class TablePanel(Panel):
    """All is placed in percentages of the start tile's box, so resizing that box scales the lot."""

    def __init__(self, on_tap: Callable[[Spot], None]) -> None:
        self._on_tap = on_tap
        self._layers = [html("tri-layer") for _ in range(0, MOST_TILES, TILES_IN_A_LAYER)]
        tiles = Panel("tri-layer tri-tiles", *self._layers)
        self.marks = html("tri-layer tri-marks")
        self._spots = Panel("tri-layer tri-spots")
        self._origin = Panel("tri-origin", tiles, self._spots, self.marks, own_layout=True)
        self._spot_of: dict[Button, Spot | None] = {}
        super().__init__("tri-table", self._origin)

    def lay_tiles(self, table: Table, dots: bool) -> None:
        styles = {at: place(at) for at in table}
        if len(styles) > 1:
            # The latest tile keeps its style until another comes, so that it lands only once.
            latest = list(styles)[-1]
            styles[latest] += ";" + _LANDING.format(67 if latest.points_up else 33)
        tiles = (tile_image(table[at], at.points_up, dots, style) for at, style in styles.items())
        for layer in self._layers:
            layer.value = "".join(islice(tiles, TILES_IN_A_LAYER))

    def frame(self, spots: Iterable[Spot]) -> float:
        """Scale and centre the table to show these spots, and give the span in sides."""
        centres = [centre(spot) for spot in spots]
        xs, ys = [each.real for each in centres], [-each.imag for each in centres]
        wide, tall = max(xs) - min(xs) + 1, max(ys) - min(ys) + HEIGHT
        side = f"min({97 / wide:.3f}cqw, {97 / tall:.3f}cqh)"
        layout = self._origin.layout
        layout.width, layout.height = side, f"calc({side} * {HEIGHT:.4f})"
        layout.left = f"calc(50% - {side} * {(min(xs) + max(xs) + 1) / 2:.4f})"
        layout.top = f"calc(50% - {side} * {(min(ys) + max(ys) + HEIGHT) / 2:.4f})"
        return float(max(wide, tall))

    def lay_buttons(self, table: Table, wanted: Mapping[Spot, str]) -> None:
        """`wanted` has each spot's words. A button keeps its spot, so a move changes just a few."""
        idle = [each for each, spot in self._spot_of.items() if spot not in wanted]
        for spot in wanted:
            if spot not in self._spot_of.values():
                self._spot_of[idle.pop() if idle else self._new_button()] = spot
        self._spot_of |= dict.fromkeys(idle)
        for each, at in self._spot_of.items():
            _dress(each, at, at in table)
            if at:
                each.tooltip = wanted[at]
        self._spots.children = tuple(self._spot_of)

    def _new_button(self) -> Button:
        def tapped() -> None:
            if spot := self._spot_of[made]:
                self._on_tap(spot)

        made = button("", "tri-unused", tapped, own_layout=True)
        return made


def _dress(each: Button, spot: Spot | None, taken: bool) -> None:
    if spot is None:
        set_classes(each, "tri-unused")
        return
    each.layout.left, each.layout.top = f"{spot.column * 50}%", f"{spot.row * 100}%"
    each.description = _("Row {row}, column {column}").format(**spot._asdict())
    set_classes(each, f"tri-spot tri-spot-{way(spot)} {'tri-on-a-tile' if taken else ''}")


def differing_marks(clashes: Sequence[Clash], spot: Spot) -> Iterator[str]:
    for at, corner in differing_corners(clashes, spot):
        yield over(at, f"tri-differs tri-differs-{way(at)}-{corner}")
    for point in crosses(clashes, spot):
        where = f"left:{point.real * 100:.1f}%;top:{-point.imag / HEIGHT * 100:.1f}%"
        yield f'<span class="tri-over tri-cross" style="{where}"></span>'


def glow(spot: Spot, content: str = "") -> str:
    return over(spot, f"tri-glow tri-glow-{way(spot)}", content)


def over(spot: Spot, classes: str, content: str = "") -> str:
    return f'<span class="tri-over {classes}" style="{place(spot)}">{content}</span>'


def place(spot: Spot) -> str:
    return f"left:{spot.column * 50}%;top:{spot.row * 100}%"


def way(spot: Spot) -> str:
    return "up" if spot.points_up else "down"
