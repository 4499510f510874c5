"""Pages of tiles: those to cut out, the chart of their sums, and a game's deal."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations
from math import ceil

from triominos.drawing.badges import SIGNS, draw_sign
from triominos.drawing.palette import BLACK, SEAT_COLOURS
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Ink, badge, headed, rule, side_in
from triominos.drawing.shapes import Drawing, moved
from triominos.drawing.tile import HEIGHT, centre, draw_cut_out
from triominos.formats.codes import Code
from triominos.languages import _
from triominos.rules import JOKER, Spot, Tile, tile_set
from triominos.rules.table import Point, points
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.page import Page, one_page, pages_of

# This is the longest side at which the box's 36 tiles fit on one page of either paper.
SIDE = 51
_ACROSS, _DOWN = 9, 4
_RACK_HEIGHT = 26


@pages_of(Part.TILES)
def tile_pages(choices: PackChoices) -> Iterator[Page]:
    tiles, on_a_page = [*tile_set(choices.tiles), JOKER], _ACROSS * _DOWN
    note = f"Cut on the thick lines only · At actual size, a side is {SIDE / 10} cm"
    sets: dict[str, Drawing] = {"Tiles": []}
    if choices.sets > 1:
        marks = list(SIGNS)[: choices.sets]
        sets = {f"Tiles, {mark} set": draw_sign(mark, BLACK) for mark in marks}
    for name, mark in sets.items():
        for first in range(0, len(tiles), on_a_page):
            draw = partial(cut_outs, tiles[first : first + on_a_page], mark)
            yield Page(Part.TILES, name, draw, note, sideways=True)


def cut_outs(
    tiles: Sequence[Tile],
    mark: Drawing,
    area: Area,
    ink: Ink,
    across: int = _ACROSS,
    down: int = _DOWN,
) -> Marks:
    """The tiles lie edge to edge, so that each straight cut serves a whole line."""
    block = area.middle(SIDE * (across + 1) / 2, SIDE * HEIGHT * down)
    spots = [Spot(*divmod(n, across)) for n in range(len(tiles))]
    first = block.at(0, 1) + complex(1, -HEIGHT) * SIDE / 2
    marks: Marks = []
    for spot, tile in zip(spots, tiles, strict=True):
        face = draw_cut_out(tile, spot.points_up, ink.colour, mark)
        marks += moved(face, first + centre(spot) * SIDE, SIDE)
    for ends in _cuts(spots):
        on_page = (complex(column + 1, -2 * HEIGHT * row) * SIDE / 2 for row, column in ends)
        marks.append(rule(*(block.at(0, 1) + end for end in on_page), width=0.8))
    return [*marks, *write("✂", block.at(0.075, 1) - 2j, 7)]


def _cuts(spots: Iterable[Spot]) -> list[tuple[Point, Point]]:
    """The ends of each straight line that the tiles' edges make."""
    lines: dict[tuple[int, int], list[Point]] = {}
    for spot in spots:
        for start, end in combinations(points(spot), 2):
            (row, column), (end_row, end_column) = start, end
            # Edges are on one line if they slant alike and would meet column 0 at the same row.
            slant = (end_row - row) * (end_column - column)
            lines.setdefault((slant, row - slant * column), []).extend([start, end])
    return [(min(ends), max(ends)) for ends in lines.values()]


@one_page(Part.CHART)
def chart(area: Area, ink: Ink) -> Marks:
    about = _("Which sum has the most tiles? Which sums have only one?")
    marks, rest = headed(area, ink, _("All the tiles, by their sums"), about)
    rows, label_width = _rows_of_sums(), 19
    for groups, row in zip(rows, rest.rows(len(rows), gap=2), strict=True):
        shares = [label_width + 30 * len(tiles) for tiles in groups]
        for tiles, panel in zip(groups, row.columns(shares, gap=2), strict=True):
            marks += [*ink.panel(panel), *badge(tiles[0].sum, panel.at(0) + 10.5, 14, ink)]
            room = panel.cut_left(label_width)[1].inset(1.8)
            places = room.columns(len(tiles) if len(groups) > 1 else 5)
            for tile, place in zip(tiles, places, strict=False):
                marks += _tile_in(place, tile, ink)
    return marks


def _rows_of_sums() -> list[list[list[Tile]]]:
    """The rare sums at each end share a row of the chart, which leaves the tiles large."""
    rows: list[list[list[Tile]]] = []
    for total in sorted({tile.sum for tile in tile_set()}):
        tiles = [tile for tile in tile_set() if tile.sum == total]
        if rows and len(tiles) <= 2 and len(rows[-1][-1]) <= 2:
            rows[-1].append(tiles)
        else:
            rows.append([tiles])
    return rows


def _tile_in(place: Area, tile: Tile, ink: Ink) -> Drawing:
    return ink.tile(tile, place.centre + 0.3j, side_in(place))


@pages_of(Part.DEAL)
def deal_pages(choices: PackChoices) -> Iterator[Page]:
    yield Page(Part.DEAL, "The deal", partial(deal, choices.game), f"Game code {choices.game}")


def deal(code: Code, area: Area, ink: Ink) -> Marks:
    """The page shows how a coded game starts, so that real tiles can follow the projector."""
    dealt, names = code.game().deal, (_("Fox"), _("Owl"), _("Frog"), _("Bear"))
    title = _("Set out game {code}").format(code=code)
    marks, rest = headed(area, ink, title, _rules(code))
    racks, rest = rest.cut_top(_RACK_HEIGHT * code.players)
    players = zip(SEAT_COLOURS, names, dealt.racks, racks.rows(code.players), strict=False)
    for animal, name, rack, row in players:
        panel = row.cut_bottom(2)[0]
        who, tiles = panel.cut_left(42)
        marks += [*ink.panel(panel), *ink.token(animal, who.at(0) + 11, 15)]
        marks += write(name, who.at(0) + 21, 5, align=0, widest=21, bold=True)
        for tile, place in zip(rack, tiles.inset(2).columns(len(rack)), strict=True):
            marks += _tile_in(place, tile, ink)
    start, rest = rest.cut_top(_RACK_HEIGHT - 2)
    words, place = start.inset(2).cut_right((tiles.width - 4) / 5)
    marks += ink.panel(start) + _tile_in(place, dealt.start, ink)
    first = _("Put this tile in the middle. {name} begins.").format(name=names[0])
    marks += paragraph(first, words.cut_left(3)[1], 4.6, bold=True)
    return marks + _stock(dealt.stock, rest.cut_top(2)[1], ink)


def _stock(tiles: tuple[Tile, ...], area: Area, ink: Ink) -> Marks:
    # A short stock takes only the rows that it needs.
    area = area.cut_top(min(area.height, 14 + 31 * ceil(len(tiles) / 5)))[0]
    words, rest = area.inset(3).cut_top(8)
    about = _("Stack the rest face down, with the first on top.")
    marks = ink.panel(area) + paragraph(about, words.cut_left(1)[1], 4.6, bold=True)

    def places(across: int) -> list[Area]:
        return rest.grid(across, ceil(len(tiles) / across), gap=2)

    across = max(range(5, 13), key=lambda across: side_in(places(across)[0]))
    for number, (tile, place) in enumerate(zip(tiles, places(across), strict=False), 1):
        side = min(side_in(place), 30)
        marks += ink.tile(tile, place.centre, side)
        marks += write(f"{number}.", place.centre + side * (-0.2 + 0.27j), side * 0.14, align=1)
    return marks


def _rules(code: Code) -> str:
    rules = code.rules
    sentences = {
        _("Play for points."): rules.scoring == "points",
        _("Play for counters."): rules.scoring == "counters",
        _("Race to {target}.").format(target=rules.target): rules.target,
        _("Tiles that meet at a tip must match too."): rules.tips_must_match,
        _("When one player finishes, the others have one last turn."): rules.last_turn,
        _("Play the last round to its end."): rules.equal_turns,
        _("Tiles left over cost points."): rules.subtract_racks,
        _("Leave out every tile that is not shown here."): True,
    }
    return " ".join(sentence for sentence, holds in sentences.items() if holds)
