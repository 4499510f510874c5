"""Pages for the unit as a whole: the badge list and the family letter."""

from triominos.drawing.badges import draw_badge
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import equation
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Ink, badge, headed, rule, side_in
from triominos.formats.badges import ANIMALS, DEALT, MARKS
from triominos.languages import _
from triominos.rules import Tile
from triominos.teacher.print_pack.choices import Part
from triominos.teacher.print_pack.page import one_page
from .tiles import cut_outs

_FOR_HOME = ("111", "112", "122", "113", "123", "222", "124", "133", "223", "134", "233", "234")


@one_page(Part.BADGES)
def badge_list(area: Area, ink: Ink) -> Marks:
    about = _("Write a child's name beside each badge. Keep this page: the tablets know no names.")
    marks, rest = headed(area, ink, _("Who has which badge"), about)
    for name, place in zip(DEALT, rest.grid(len(ANIMALS), len(MARKS), 1.5), strict=True):
        picture, line = place.cut_left(place.height + 1)
        marks += ink.picture(draw_badge(name, picture.centre, place.height))
        marks.append(rule(line.at(0, 0.1), line.at(1, 0.1) - 1))
    return marks


@one_page(Part.LETTER)
def letter(area: Area, ink: Ink) -> Marks:
    marks, rest = headed(area, ink, _("Dear family,"))
    rest, tiles = rest.cut_bottom(94)
    opening, heading, *steps, advice = rest.rows([36, 12, 15, 15, 15, 15, 26])
    words, example = opening.cut_right(58)
    said = _(
        "We are learning to add with triangular tiles. Each tile is worth the sum of its three "
        "corners. Here is a game to play together at home. Five minutes is plenty."
    )
    marks += paragraph(said, words.cut_right(4)[0], 4.6)
    picture, addition = example.cut_bottom(9)
    marks += ink.tile(Tile("312"), picture.centre, side_in(picture))
    marks += equation([3, "+", 1, "+", 2, "=", 6], addition.inset(0.5))
    title = _("A game for two: Who has more?")
    marks += write(
        title, heading.at(0), 6, align=0, widest=area.width, bold=True, colour=ink.accent
    )
    rules = (
        _("Cut out the tiles below, and spread them face down."),
        _("Each take one. Add up its corners, and say how you did it."),
        _("The higher sum wins both tiles. If they are the same, keep one each."),
        _("When no tiles are left, count yours. Who has more?"),
    )
    for number, (sentence, row) in enumerate(zip(rules, steps, strict=True), 1):
        marks += badge(number, row.at(0) + 5, 8, ink)
        marks += paragraph(sentence, row.cut_left(12)[1], 4.6)
    said = _(
        "Counting the dots is a good start. Later, ask: “Can you start with the biggest number?” "
        "If an answer is wrong, count it together. There is no hurry."
    )
    marks += paragraph(said, advice, 4.2)
    return marks + cut_outs([Tile(face) for face in _FOR_HOME], [], tiles, ink, across=6, down=2)
