"""Counters, a score track and ten-frames."""

from triominos.drawing.frames import ten_frames
from triominos.drawing.palette import BLACK, SEAT_COLOURS
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.lettering import Marks, paragraph, write
from triominos.drawing.paper.page import FIRM, Ink, dashed, headed, rule, track_square
from triominos.drawing.shapes import Shape, moved
from triominos.languages import _

COUNTER = 22
_SQUARE = 16.5
# Where the races of the game and the lessons end.
_FLAGS = (20, 30, 50, 100)


def counters(area: Area, ink: Ink) -> Marks:
    about = _("Start with 4. Win one for each tile you place. Pay one to draw.")
    marks, rest = headed(area, ink, _("Counters"), about)
    return marks + _to_cut(["counter"] * 60, rest.middle(6 * COUNTER, 10 * COUNTER), 6, ink)


def ten_frame_page(area: Area, ink: Ink) -> Marks:
    marks, rest = headed(area, ink, _("Ten-frames"), _("Put one counter in each box."))
    upper, lower = rest.rows(2, gap=8)
    for half in (upper, lower):
        frames = ten_frames(20, half.width, half.height, largest=COUNTER + 4)
        thin = [shape._replace(width=shape.width * 0.55) for shape in frames.drawing]
        marks += ink.picture(moved(thin, half.centre))
    return [*marks, dashed(rest.at(0), rest.at(1))]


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
    """In squares that share their edges: nobody wants to cut round sixty circles."""
    down = len(tokens) // across
    marks: Marks = [
        dashed(block.at(n / across, 0), block.at(n / across, 1)) for n in range(across + 1)
    ]
    marks += [dashed(block.at(0, n / down), block.at(1, n / down)) for n in range(down + 1)]
    for name, square in zip(tokens, block.grid(across, down), strict=True):
        marks += ink.token(name, square.centre, square.width * 0.8)
    return marks
