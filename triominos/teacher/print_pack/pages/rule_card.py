"""The rules on one page, a picture to each."""

from triominos.drawing.palette import ALARM, BLACK, GO, WHITE
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import equation
from triominos.drawing.paper.lettering import Marks, paragraph
from triominos.drawing.paper.page import Ink, badge, cross, headed, side_in, tick
from triominos.drawing.shapes import Shape, moved, oval
from triominos.drawing.tile import HEIGHT, centre, draw_back, draw_differing
from triominos.languages import _
from triominos.rules import JOKER, Spot, Table, Tile
from triominos.teacher.print_pack.choices import Part
from triominos.teacher.print_pack.page import one_page

START, RIGHT, WRONG = Tile("312"), Tile("413"), Tile("453")
_RACK = ("123", "245", "334", "115", "224")


@one_page(Part.RULES)
def rule_card(area: Area, ink: Ink) -> Marks:
    marks, rest = headed(area, ink, _("How to play Triominos"))
    rest, small_print = rest.cut_bottom(25)
    dealing, matching, turn, ending = rest.rows([38, 70, 50, 46], gap=3)
    steps = (
        (_("Take 5 tiles each. Put one more in the middle."), _racks, dealing),
        (_("Take turns. Match both corners of a side."), _placements, matching),
        (_("Add up the corners to score."), _adding, turn.columns([4, 3], 3)[0]),
        (_("No fit? Draw a tile."), _drawing, turn.columns([4, 3], 3)[1]),
        (_("The joker"), _joker, ending.columns(2, 3)[0]),
        (_("The end"), _winning, ending.columns(2, 3)[1]),
    )
    for number, (sentence, draw, panel) in enumerate(steps, 1):
        words, picture = panel.inset(2.5).cut_top(11.5)
        marks += [*ink.panel(panel), *badge(number, words.at(0) + 5, 8, ink)]
        marks += paragraph(sentence, words.cut_left(12)[1], 4.4, bold=True)
        marks += draw(picture, ink)
    ways = [
        _("With counters: start with 4. Win one for each tile you place, and pay one to draw."),
        _("In a race: the game also ends when someone reaches the target, such as 30."),
        _("Triominos Junior: when one player finishes, the others have one last turn.")
        + " "
        + _("Tiles left over cost points."),
    ]
    return marks + paragraph("\n".join(ways), small_print.inset(2), 3.6)


def _racks(area: Area, ink: Ink) -> Marks:
    fox, *places, _gap, middle = area.columns([0.9, 1, 1, 1, 1, 1, 0.5, 1.2])
    marks: Marks = [*ink.token("fox", fox.centre, 15)]
    for face, place in zip(_RACK, places, strict=True):
        marks += ink.tile(Tile(face), place.centre, side_in(place) - 0.5)
    return [*marks, *ink.tile(START, middle.centre, side_in(place) - 0.5)]


def _placements(area: Area, ink: Ink) -> Marks:
    marks: Marks = []
    table, beside = Table({Spot(0, 0): START}), Spot(0, 1)
    for tile, half in zip((RIGHT, WRONG), area.columns(2, 6), strict=True):
        picture, verdict = half.cut_bottom(13)
        side = min(picture.width / 1.6, (picture.height - 2) / HEIGHT)
        first = picture.centre - side / 4
        second = first + centre(beside) * side
        turned = table.best_turning(tile, beside)
        clashes = table.clashes(turned, beside)
        marks += ink.tile(START, first, side) + ink.tile(turned, second, side, up=False)
        for clash in clashes:
            marks += ink.picture(moved(draw_differing(True, clash.other_corner), first, side))
            marks += ink.picture(moved(draw_differing(False, clash.corner), second, side))
        sign, colour = (cross, ALARM) if clashes else (tick, GO)
        if not ink.colour:
            colour = BLACK
        at = verdict.at(0) + 12
        marks += [Shape(oval(at, 5.5), WHITE, colour, 0.7), *sign(at, 6.5, colour)]
        says = _("These corners differ.") if clashes else _("Both corners match.")
        marks += paragraph(says, verdict.cut_left(21)[1], 4.6)
    return marks


def _adding(area: Area, ink: Ink) -> Marks:
    place, words = area.cut_left(40)
    first, second, third = RIGHT.corners
    addition = equation([first, "+", second, "+", third, "=", RIGHT.sum], words.inset(2))
    return [*ink.tile(RIGHT, place.centre, side_in(place) - 2), *addition]


def _drawing(area: Area, ink: Ink) -> Marks:
    side = side_in(area) - 6
    backs = (moved(draw_back(), area.centre + n * (5 - 1.5j), side) for n in (-1, 0, 1))
    return [shape for back in backs for shape in ink.picture(back)]


def _joker(area: Area, ink: Ink) -> Marks:
    place, words = area.cut_left(33)
    says = _(
        "It stands for any tile, and scores 0. On your turn, you may swap it for a tile that "
        "fits there."
    )
    return ink.tile(JOKER, place.centre, side_in(place) - 2) + paragraph(says, words.inset(1), 3.9)


def _winning(area: Area, ink: Ink) -> Marks:
    place, words = area.cut_left(28)
    says = _("Stop when someone has no tiles, or none are left to draw. The highest score wins.")
    return ink.token("crown", place.centre, 22) + paragraph(says, words.inset(1), 3.9)
