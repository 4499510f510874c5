"""The pictures of the children's menu. Each has its own colour and shape, for a non-reader."""

from cmath import rect
from math import pi

from triominos import Tile
from triominos.drawing.frames import filled, ten_frames
from triominos.drawing.labels import centred
from triominos.drawing.palette import GO, INK, NUMBER_COLOURS, NUMBER_INKS, WHITE
from triominos.drawing.shapes import Drawing, Shape, bounds, box, moved, oval, polygon, stroke
from triominos.drawing.tile import draw_table, draw_tile
from triominos.drawing.tokens import draw_token
from triominos.formats.codes import PuzzleCode
from triominos.games.puzzles.kinds import make
from triominos.games.puzzles.puzzle import solve
from triominos.lessons.reading.plans import shipped
from triominos.lessons.screens.previews import on_the_mat

_SIDE = 10


def emblems() -> dict[str, Drawing]:
    """Each picture, by the name of the notebook that it leads to."""
    return {
        "lessons": _ground("#cdeeb8", 23) + _stepping_stones(),
        "play": _ground("#ffd9a8") + _two_players(),
        "practice": _ground("#c4e4ff") + _a_sum(),
        "puzzles": _ground("#ded2ff") + _jigsaw_piece(),
        "free-table": _ground("#ffe97d") + _a_pattern(),
        "real-tiles": _ground("#ffcfd8") + _a_ticked_tile(),
        "how-to-play": _ground("#b5ece4") + _an_open_book(),
    }


def numbered_cover(number: int) -> Drawing:
    """A child who cannot read finds a lesson by its number."""
    disc = [Shape(oval(-10.3, 1.8), INK), *centred(number, -10.3, 2.6, WHITE, 2.7)]
    return on_the_mat(shipped(number).cover) + disc


def _ground(colour: str, width: float = _SIDE) -> Drawing:
    return [Shape(box(0, width, _SIDE, 1.1), colour)]


def _stepping_stones() -> Drawing:
    drawing: Drawing = []
    for number in (1, 2, 3, 4):
        tall = 2 + 0.75 * number
        at = complex(5.1 * (number - 2.5), tall / 2 - 4.2)
        drawing.append(Shape(box(at, 4.7, tall, 0.5), NUMBER_COLOURS[number], INK, 0.14))
        drawing += centred(number, at, 2.5, NUMBER_INKS[number])
    return drawing + draw_token("frog", -7.65 + 0.7j, 4.8) + draw_token("star", 7.65 + 2.7j, 3.6)


def _two_players() -> Drawing:
    tile = moved(draw_tile(Tile("312"), dots=False), -2.2j, 5)
    return draw_token("fox", -2.4 + 2.1j, 4.4) + draw_token("owl", 2.4 + 2.1j, 4.4) + tile


def _a_sum() -> Drawing:
    frame = moved(filled(ten_frames(10, 8.6, 4, largest=2), (3, 4)), -1.9j)
    return frame + centred("3+4", 2.3j, 3.6, INK)


def _jigsaw_piece() -> Drawing:
    outline = []
    # Each side has a knob or a hollow, which is most of a circle.
    for side, outward in enumerate((1, -1, -1, 1)):
        knob = [rect(1.05, (1.25 - step / 16) * pi) + 0.74j for step in range(25)]
        edge = [-3, *(complex(point.real, point.imag * outward) for point in knob)]
        outline += [(point + 3j) * (-1j) ** side + (0.8 - 0.8j) for point in edge]
    return [Shape(polygon(outline, 0.08), NUMBER_COLOURS[5], INK, 0.16)]


def _a_pattern() -> Drawing:
    ring = make(PuzzleCode("close the ring", 1, False, 0))
    table = draw_table(ring.table(solve(ring).solutions[0]))
    low, high = bounds(table)
    return moved(moved(table, -(low + high) / 2), 0, 4.5)


def _a_ticked_tile() -> Drawing:
    at = 2.7 + 2.6j
    tick = Shape(stroke(at - 0.9, at - 0.25 - 0.7j, at + 0.95 + 0.75j), line=WHITE, width=0.5)
    return [*moved(draw_tile(Tile("124")), -0.4 - 0.6j, 8), Shape(oval(at, 1.8), GO), tick]


def _an_open_book() -> Drawing:
    drawing = [Shape(box(-0.3j, 9, 6.4, 0.4), NUMBER_COLOURS[3], INK, 0.14)]
    for side in (-1, 1):
        page = [2.6j, side * 4 + 3.3j, side * 4 - 2.4j, -3.1j]
        drawing.append(Shape(polygon(page, 0.15), WHITE, INK, 0.14))
    return (
        drawing
        + moved(draw_tile(Tile("312"), dots=False), -2 + 0.1j, 3.4)
        + centred("?", 2, 4.2, INK)
    )
