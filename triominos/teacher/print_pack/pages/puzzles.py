"""A page for each kind of puzzle, with its three levels, and one key for them all."""

from collections.abc import Iterator, Sequence
from functools import partial

from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import Ink, headed, name_line
from triominos.drawing.picture import HEIGHT, WIDTH
from triominos.drawing.shapes import moved
from triominos.formats.codes import PUZZLE_LEVELS, PuzzleCode
from triominos.games.puzzles.kinds import KINDS, HitTheNumber, make
from triominos.games.puzzles.picture import BOARD_AT, BOARD_WIDTH, draw_board, in_words, rack_places
from triominos.games.puzzles.puzzle import solutions_written, solve
from triominos.games.puzzles.state import PuzzleState
from triominos.languages import _
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.page import Page, pages_of


@pages_of(Part.PUZZLES)
def puzzle_pages(choices: PackChoices) -> Iterator[Page]:
    note = "" if choices.puzzle else f"Sheet code {choices.code}"
    for code in choices.puzzles:
        yield Page(Part.PUZZLES, KINDS[code.kind].name, partial(puzzle_page, code), note)
    yield Page(Part.PUZZLES, "Puzzles' answer key", partial(puzzle_key, choices.puzzles), note)


def puzzle_page(code: PuzzleCode, area: Area, ink: Ink) -> Marks:
    about = _("Circle the tiles that you use. Write their numbers in the empty spots.")
    if KINDS[code.kind] is HitTheNumber:
        about += " " + _("The first tile scores nothing.")
    marks, rest = headed(area, ink, _(KINDS[code.kind].name), about)
    marks += name_line(_("Name"), area.cut_top(10)[0].cut_right(66)[1])
    for level, panel in zip(PUZZLE_LEVELS, rest.rows(3, gap=3), strict=True):
        own = code._replace(level=level)
        band, room = panel.inset(2.5).cut_top(8)
        words, corner = band.cut_right(34)
        marks += [*ink.panel(panel), *paragraph(in_words(make(own)), words, 4.6, bold=True)]
        marks += write(_label(own), corner.at(1), 3.4, align=1)
        scale = min(room.width / WIDTH, room.height / HEIGHT)
        board = draw_board(PuzzleState(own), ink.colour, on_paper=True)
        marks += ink.picture(moved(board, room.centre, scale))
        for tile, (at, side) in zip(make(own).rack, rack_places(make(own)), strict=True):
            marks += ink.tile(tile, room.centre + at * scale, side * scale)
    return marks


def puzzle_key(codes: Sequence[PuzzleCode], area: Area, ink: Ink) -> Marks:
    about = "Each picture shows one solution. All of them are listed, as tiles and their sums."
    marks, rest = headed(area, ink, "Answer key: puzzles", about)
    for code, row in zip(codes, rest.rows(len(KINDS), gap=2), strict=False):
        for level, cell in zip(PUZZLE_LEVELS, row.columns(3, gap=2), strict=True):
            own = code._replace(level=level)
            band, room = cell.inset(1.5).cut_top(4)
            room, answers = room.cut_bottom(10)
            marks += [*ink.panel(cell), *write(_label(own), band.at(1), 2.9, align=1)]
            marks += write(KINDS[code.kind].name, band.at(0) + 1, 2.9, align=0, bold=True)
            marks += paragraph("\n".join(solutions_written(make(own))), answers, 2.9, align=0.5)
            solved = PuzzleState(own, laid=solve(make(own)).solutions[0])
            board = moved(draw_board(solved, ink.colour, on_paper=True), -BOARD_AT)
            scale = min(room.width / BOARD_WIDTH, room.height / HEIGHT)
            marks += ink.picture(moved(board, room.centre, scale))
    return marks


def _label(code: PuzzleCode) -> str:
    return f"{'▲' * code.level} {code}"
