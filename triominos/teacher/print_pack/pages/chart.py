"""The box's 35 tiles, by their sums."""

from itertools import groupby

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks
from triominos.drawing.paper.page import Ink, badge, headed, side_in
from triominos.languages import _
from triominos.rules import Tile, tile_set

_LABEL, _PITCH, _GAP = 19, 30, 2


def chart(area: Area, ink: Ink) -> Marks:
    about = _("Which sum has the most tiles? Which sums have only one?")
    marks, rest = headed(area, ink, _("All the tiles, by their sums"), about)
    rows: list[list[list[Tile]]] = [[]]
    for _sum, alike in groupby(sorted(tile_set(), key=_worth), _worth):
        tiles = list(alike)
        # The rare sums at each end share a row, which leaves the tiles large.
        if rows[-1] and max(len(tiles), len(rows[-1][-1])) > 2:
            rows.append([])
        rows[-1].append(tiles)
    for groups, row in zip(rows, rest.rows(len(rows), _GAP), strict=True):
        shares = [_LABEL + _PITCH * len(tiles) for tiles in groups]
        for tiles, panel in zip(groups, row.columns(shares, _GAP), strict=True):
            marks += [*ink.panel(panel), *badge(tiles[0].sum, panel.at(0) + 10.5, 14, ink)]
            room = panel.cut_left(_LABEL)[1].inset(1.8)
            for tile, place in zip(
                tiles, room.columns(len(tiles) if groups[1:] else 5), strict=False
            ):
                marks += ink.tile(tile, place.centre + 0.3j, side_in(place))
    return marks


def _worth(tile: Tile) -> int:
    return tile.sum
