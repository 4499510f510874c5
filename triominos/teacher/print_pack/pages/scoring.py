"""Pages to keep score with: counters, ten-frames, a score track and score sheets."""

from collections.abc import Iterator
from functools import partial

from triominos.drawing.frames import ten_frames
from triominos.drawing.palette import BLACK, SEAT_COLOURS, WHITE
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, width_of, write
from triominos.drawing.paper.page import FINE, FIRM, Ink, dashed, headed, rule, track_square
from triominos.drawing.shapes import Shape, box, moved
from triominos.languages import _
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.page import Page, one_page, pages_of

COUNTER = 22
_SQUARE = 16.5
# The track has a flag wherever a race of the game or of a lesson ends.
_FLAGS = (20, 30, 50, 100)
_TURNS_BY_PLAYERS = {2: 16, 3: 11, 4: 9}


@one_page(Part.COUNTERS)
def counters(area: Area, ink: Ink) -> Marks:
    about = _("Start with 4. Win one for each tile you place. Pay one to draw.")
    marks, rest = headed(area, ink, _("Counters"), about)
    return marks + _to_cut(["counter"] * 60, rest.middle(6 * COUNTER, 10 * COUNTER), 6, ink)


@one_page(Part.FRAMES)
def ten_frame_page(area: Area, ink: Ink) -> Marks:
    marks, rest = headed(area, ink, _("Ten-frames"), _("Put one counter in each box."))
    for half in rest.rows(2, gap=8):
        frames = ten_frames(20, half.width, half.height, largest=COUNTER + 4)
        thin = [shape._replace(width=shape.width * 0.55) for shape in frames.drawing]
        marks += ink.picture(moved(thin, half.centre))
    return [*marks, dashed(rest.at(0), rest.at(1))]


@one_page(Part.TRACK)
def score_track(area: Area, ink: Ink) -> Marks:
    marks, rest = headed(area, ink, _("Score track"), _("Count on from where your animal stands."))
    rest, below = rest.cut_bottom(_SQUARE + 4)
    for ten, row in enumerate(rest.middle(11 * _SQUARE, rest.height).rows(10, gap=3.5)):
        tab, *squares = row.columns(11)
        if ten:
            marks += [Shape(tab.outline(), line=BLACK, width=0.1), *_arrow(tab.centre, ink)]
        else:
            marks.append(Shape(tab.outline(), ink.tint, BLACK, FIRM))
            marks += write(_("Start"), tab.centre, 4.5, widest=_SQUARE - 3, bold=True)
        for number, square in enumerate(squares, ten * 10 + 1):
            marks += track_square(number, square, ink, 7, flag=number in _FLAGS)
    animals, advice = below.cut_bottom(_SQUARE)[1].cut_left(4 * _SQUARE + 4)
    marks += _to_cut(list(SEAT_COLOURS), animals.middle(4 * _SQUARE, _SQUARE), 4, ink)
    how = _("For one straight track, cut out the strips and glue each ten over the next arrow.")
    return marks + paragraph(how, advice.cut_left(4)[1], 3.4)


def _arrow(at: complex, ink: Ink) -> Marks:
    head = (at + 1 + 2j, at + 3, at + 1 - 2j)
    return [rule(*line, width=FIRM, colour=ink.accent) for line in ((at - 3, at + 3), head)]


def _to_cut(tokens: list[str], block: Area, across: int, ink: Ink) -> Marks:
    """The tokens are in squares that share their edges: nobody wants to cut round sixty circles."""
    down = len(tokens) // across
    marks: Marks = [
        dashed(block.at(n / across, 0), block.at(n / across, 1)) for n in range(across + 1)
    ]
    marks += [dashed(block.at(0, n / down), block.at(1, n / down)) for n in range(down + 1)]
    for name, square in zip(tokens, block.grid(across, down), strict=True):
        marks += ink.token(name, square.centre, square.width * 0.8)
    return marks


@pages_of(Part.SCORES)
def score_sheets(choices: PackChoices) -> Iterator[Page]:
    for players in sorted(choices.players):
        name, note = f"Score sheet for {players}", "A long game goes on to a second sheet"
        yield Page(Part.SCORES, name, partial(score_sheet, players), note, sideways=players > 2)


def score_sheet(players: int, area: Area, ink: Ink) -> Marks:
    """The layout is the checker's Across: a column for each player, and a row for each turn."""
    about = _("Add up your tile. Write your new score in the box. If you draw, write x.")
    marks, table = headed(area, ink, _("Score sheet"), about)
    # The checker must know these three words, in every language.
    words = _("Turn"), _("Left"), _("Final")
    margin = max(15, *(width_of(word, 3.4, bold=True) + 2.5 for word in words))

    def begin(row: Area, label: str | int) -> list[Area]:
        """Draws a row with its label, and gives each player's cell in it."""
        side, rest = row.cut_left(margin)
        worded = isinstance(label, str)
        fill, edge = (ink.tint, FIRM) if worded else (WHITE, 0.15)
        marks.append(Shape(row.outline(), fill, BLACK, edge))
        marks.extend(write(label, side.centre, 4.2, widest=side.width - 2.5, bold=worded))
        return rest.columns(players)

    heading, *turns, left, final = table.rows([1.15] + [1] * (_TURNS_BY_PLAYERS[players] + 2))
    for animal, cell in zip(SEAT_COLOURS, begin(heading, words[0]), strict=False):
        marks += ink.token(animal, cell.at(0) + 7.5, 10)
        marks.append(rule(cell.at(0, 0.2) + 15, cell.at(1, 0.2) - 3))
    for number, row in enumerate(turns, 1):
        for cell in begin(row, number):
            marks += _cell(cell, players)
    for cell in begin(left, words[1]):
        marks += _cell(cell, players, _("If leftovers count, add them up."))
    for cell in begin(final, words[2]):
        marks += _cell(cell, players, _("Your score, less any leftovers."), edge=0.8)
    for column in table.cut_left(margin)[1].columns(players):
        marks.append(rule(column.at(0, 0), column.at(0, 1), width=FIRM))
    return [*marks, Shape(table.outline(), line=BLACK, width=FIRM)]


def _cell(cell: Area, players: int, note: str = "", edge: float = FINE * 1.4) -> Marks:
    """A cell has a note or room for an addition, and then a box for the score."""
    working, total = cell.cut_right(18 if players == 2 else 14.5)
    marks = paragraph(note, working.inset(1.8), 3.1) if note else _blanks(working)
    score_box = box(total.centre, total.width - 3, cell.height - 2.4, 2)
    return [*marks, Shape(score_box, WHITE, BLACK, edge)]


def _blanks(area: Area) -> Marks:
    """A turn's addition has four lines to write on: _ + _ + _ = _"""
    places = area.cut_left(2)[1].columns([1, 0.55, 1, 0.55, 1, 0.55, 1.35])
    marks: Marks = [rule(place.at(0, 0.2), place.at(1, 0.2)) for place in places[::2]]
    for sign, place in zip("++=", places[1::2], strict=True):
        marks += write(sign, place.at(0.5, 0.47), 4.5, widest=place.width)
    return marks
