"""A score sheet in the checker's Across layout: a column for each player, a row for each turn."""

from triominos.drawing.palette import BLACK, SEAT_COLOURS, WHITE
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, width_of, write
from triominos.drawing.paper.page import FINE, FIRM, Ink, headed, rule
from triominos.drawing.shapes import Shape, box
from triominos.languages import _

TURNS = {2: 16, 3: 11, 4: 9}


def sheet_words() -> tuple[str, str, str]:
    """The checker must know each of these, in every language."""
    return _("Turn"), _("Left"), _("Final")


def score_sheet(players: int, area: Area, ink: Ink) -> Marks:
    about = _("Add up your tile. Write your new score in the box. If you draw, write x.")
    marks, table = headed(area, ink, _("Score sheet"), about)
    turn, left, final = sheet_words()
    notes = _("If leftovers count, add them up."), _("Your score, less any leftovers.")
    margin = max(15, *(width_of(word, 3.4, bold=True) + 2.5 for word in sheet_words()))
    labels = [turn, *range(1, TURNS[players] + 1), left, final]
    rows = table.rows([1.15] + [1] * (len(labels) - 1))
    for label, row in zip(labels, rows, strict=True):
        side, rest = row.cut_left(margin)
        worded = isinstance(label, str)
        marks.append(
            Shape(row.outline(), ink.tint if worded else WHITE, BLACK, FIRM if worded else 0.15)
        )
        marks += write(label, side.centre, 4.2, widest=side.width - 2.5, bold=worded)
        for animal, cell in zip(SEAT_COLOURS, rest.columns(players), strict=False):
            if row is rows[0]:
                marks += ink.token(animal, cell.at(0) + 7.5, 10)
                marks.append(rule(cell.at(0, 0.2) + 15, cell.at(1, 0.2) - 3))
                continue
            working, total = cell.cut_right(18 if players == 2 else 14.5)
            if not worded:
                marks += _blanks(working)
            else:
                marks += paragraph(notes[row is rows[-1]], working.inset(1.8), 3.1)
            edge = 0.8 if row is rows[-1] else FINE * 1.4
            marks.append(
                Shape(box(total.centre, total.width - 3, cell.height - 2.4, 2), WHITE, BLACK, edge)
            )
    lines = [
        rule(each.at(0, 0), each.at(0, 1), width=FIRM)
        for each in table.cut_left(margin)[1].columns(players)
    ]
    return [*marks, *lines, Shape(table.outline(), line=BLACK, width=FIRM)]


def _blanks(area: Area) -> Marks:
    """_ + _ + _ = _"""
    places = area.cut_left(2)[1].columns([1, 0.55, 1, 0.55, 1, 0.55, 1.35])
    marks: Marks = [rule(place.at(0, 0.2), place.at(1, 0.2)) for place in places[::2]]
    for sign, place in zip("++=", places[1::2], strict=True):
        marks += write(sign, place.at(0.5, 0.47), 4.5, widest=place.width)
    return marks
