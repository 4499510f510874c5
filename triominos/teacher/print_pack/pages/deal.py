"""Where each tile is at the start of a coded game, so that real tiles can follow the projector."""

from triominos.drawing.palette import SEAT_COLOURS
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Ink, headed, side_in
from triominos.formats.codes import Code
from triominos.languages import _
from triominos.rules import Tile

_RACK = 26


def deal(code: Code, area: Area, ink: Ink) -> Marks:
    dealt, names = code.game().deal, (_("Fox"), _("Owl"), _("Frog"), _("Bear"))
    title = _("Set out game {code}").format(code=code)
    marks, rest = headed(area, ink, title, _rules(code))
    racks, rest = rest.cut_top(_RACK * code.players)
    players = zip(SEAT_COLOURS, names, dealt.racks, racks.rows(code.players), strict=False)
    for animal, name, rack, row in players:
        panel = row.cut_bottom(2)[0]
        who, tiles = panel.cut_left(42)
        marks += [*ink.panel(panel), *ink.token(animal, who.at(0) + 11, 15)]
        marks += write(name, who.at(0) + 21, 5, align=0, widest=21, bold=True)
        for tile, place in zip(rack, tiles.inset(2).columns(len(rack)), strict=True):
            marks += ink.tile(tile, place.centre + 0.3j, side_in(place))
    start, rest = rest.cut_top(_RACK - 2)
    words, place = start.inset(2).cut_right((tiles.width - 4) / 5)
    marks += ink.panel(start) + ink.tile(dealt.start, place.centre + 0.3j, side_in(place))
    first = _("Put this tile in the middle. {name} begins.").format(name=names[0])
    marks += paragraph(first, words.cut_left(3)[1], 4.6, bold=True)
    return marks + _stock(dealt.stock, rest.cut_top(2)[1], ink)


def _stock(tiles: tuple[Tile, ...], area: Area, ink: Ink) -> Marks:
    # A short stock takes only the rows that it needs.
    area = area.cut_top(min(area.height, 14 + 31 * -(-len(tiles) // 5)))[0]
    words, rest = area.inset(3).cut_top(8)
    about = _("Stack the rest face down, with the first on top.")
    marks = ink.panel(area) + paragraph(about, words.cut_left(1)[1], 4.6, bold=True)

    def places(across: int) -> list[Area]:
        return rest.grid(across, -(-len(tiles) // across), gap=2)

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
        _("Tiles left over cost points."): rules.subtract_racks,
        _("Leave out every tile that is not shown here."): True,
    }
    return " ".join(sentence for sentence, holds in sentences.items() if holds)
