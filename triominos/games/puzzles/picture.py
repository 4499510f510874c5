"""A puzzle's picture, for a screen and for paper: what is wanted, the table, and the rack."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from triominos.drawing.alternatives import describe_spot, tile_names
from triominos.drawing.dots import card, dot, key
from triominos.drawing.frames import ten_frames
from triominos.drawing.labels import centred
from triominos.drawing.palette import ALARM, EDGE, GO, GOLD, INK, MAT, PLAIN, WHITE
from triominos.drawing.picture import Scene, Target
from triominos.drawing.shapes import (
    Drawing,
    Motion,
    Shape,
    box,
    joined,
    moved,
    moving,
    oval,
    polygon,
    stroke,
)
from triominos.drawing.tile import (
    HEIGHT,
    centre,
    differing,
    draw_body,
    draw_corner,
    draw_glow,
    draw_spot,
    draw_tile,
    middle,
    tips,
)
from triominos.drawing.tokens import draw_token
from triominos.languages import _
from triominos.rules import Spot
from .kinds import About, BestMove, CloseTheRing, Clue, FindThemAll, HitTheNumber, WhoAmI
from .puzzle import Puzzle, score
from .state import PuzzleState

# The targets are numbered: first the spots, and then the clues.
FIRST_CLUE = 100
# The board is the goal and the table together, to the left of the rack.
BOARD_AT, BOARD_WIDTH = -3.45, 9.1
_GOAL_AT, _GOAL_WIDTH = -6.65, 2.4
_TABLE_AT, _TABLE_WIDTH = -2.15, 6.1
_RACK_AT, _RACK_WIDTH = 4.55, 6.7
_TALL = 5.7


class Place(NamedTuple):
    at: complex
    side: float


def draw_puzzle(state: PuzzleState) -> Drawing:
    """Draw the board with the rack beside it, for a still picture."""
    puzzle, drawing = state.puzzle, draw_board(state)
    for tile, (at, side) in zip(puzzle.rack, rack_places(puzzle), strict=True):
        if tile in puzzle.unused(state.laid):
            drawing += moved(draw_tile(tile), at, side)
    return drawing


def board_scene(state: PuzzleState) -> Scene:
    """The board for a screen, which is BOARD_WIDTH wide. The rack has a view of its own."""
    puzzle, targets = state.puzzle, list[Target]()
    table, unused = puzzle.table(state.laid), puzzle.unused(state.laid)
    for spot, (at, side) in spot_places(puzzle).items():
        if state.picked and spot in puzzle.open_spots(state.laid):
            at += middle(spot.points_up) * side - BOARD_AT
            number = puzzle.spots.index(spot)
            targets.append(Target(number, describe_spot(table, spot), at, side / 2, side / 2))
    for n, (clue, at) in enumerate(_clues(puzzle)):
        targets.append(Target(FIRST_CLUE + n, clue.sentence, at - BOARD_AT, _GOAL_WIDTH, 1.8))
    words = _("On the table: {tile}. To choose from: {tiles}.")
    words = words.format(tile=tile_names(table.values()) or _("Empty"), tiles=tile_names(unused))
    return Scene(moved(draw_board(state), -BOARD_AT), f"{in_words(puzzle)} {words}", targets)


def in_words(puzzle: Puzzle) -> str:
    return " ".join([puzzle.instruction, *(clue.sentence for clue, _at in _clues(puzzle))])


def draw_board(state: PuzzleState, colour: bool = True, on_paper: bool = False) -> Drawing:
    """Draw the goal and the table, without the rack."""
    puzzle, places = state.puzzle, spot_places(state.puzzle)
    table, drawing = puzzle.table(state.laid), _goal(state, colour, on_paper)
    for spot in puzzle.spots:
        if spot not in table and (not state.laid or puzzle.open_spots(state.laid)):
            drawing += moved(_empty(state, spot, on_paper), *places[spot])
    for spot, tile in table.items():
        face = draw_tile(tile, spot.points_up, colour=colour)
        if state.laid and spot == state.laid[-1].at:
            if state.question or state.trouble:
                face += draw_glow(spot.points_up)
            face = moving(face, Motion(offset=1, turn=120, pivot=middle(spot.points_up)))
        elif isinstance(puzzle, HitTheNumber) and spot not in puzzle.spots and not on_paper:
            # The given tile is paler, since it scores nothing.
            face += [Shape(polygon(tips(True), 0.1), f"{MAT}70")]
        drawing += moved(face, *places[spot])
    if state.trouble:
        at, side = places[state.laid[-1].at]
        drawing += draw_token("cross", at + side * (0.36 + 0.25j), side * 0.26)
    if state.misfit:
        tile, spot = state.misfit
        drawing += moved(draw_tile(tile, spot.points_up), *places[spot])
        for where, edge in differing(table.clashes(tile, spot), spot):
            drawing += moved(edge, *places[where])
    return drawing


def spot_places(puzzle: Puzzle) -> dict[Spot, Place]:
    spots = [*(each.at for each in puzzle.given), *puzzle.spots]
    centres = [*map(centre, spots)]
    if isinstance(puzzle, FindThemAll):
        across = ceil(len(spots) / 2) if len(spots) > 2 else 2
        centres = [complex(n % across * 1.05, -(n // across)) for n in range(len(spots))]
    xs, ys = [at.real for at in centres], [at.imag for at in centres]
    side = min(_TABLE_WIDTH / (max(xs) - min(xs) + 1), _TALL / (max(ys) - min(ys) + HEIGHT), 4.6)
    mid = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
    return {
        spot: Place(_TABLE_AT + (at - mid) * side, side)
        for spot, at in zip(spots, centres, strict=True)
    }


def rack_places(puzzle: Puzzle) -> list[Place]:
    count = len(puzzle.rack)
    across = max(2, ceil(sqrt(count)))
    down = ceil(count / across)
    side = min(_RACK_WIDTH / across - 0.22, (_TALL / down - 0.3) / HEIGHT)
    places = []
    for n in range(count):
        row, column = divmod(n, across)
        x = (column - (across - 1) / 2) * (side + 0.22)
        y = ((down - 1) / 2 - row) * (side * HEIGHT + 0.3)
        places.append(Place(complex(_RACK_AT + x, y), side))
    return places


def _empty(state: PuzzleState, spot: Spot, on_paper: bool) -> Drawing:
    puzzle, up = state.puzzle, spot.points_up
    if on_paper:
        return draw_spot(up)
    if isinstance(puzzle, FindThemAll):
        return draw_spot(up) + centred(puzzle.worth, middle(up), 0.26, EDGE, 0.34)
    if spot in puzzle.open_spots(state.kept):
        return draw_spot(up) + centred("?", middle(up), 0.3, EDGE)
    return draw_spot(up)


def _goal(state: PuzzleState, colour: bool, on_paper: bool) -> Drawing:
    """Draw what is wanted, with no words."""
    puzzle, drawing = state.puzzle, list[Shape]()
    match puzzle:
        case FindThemAll(worth=worth):
            frames = ten_frames(worth, _GOAL_WIDTH - 0.3, 1.8)
            dots = [shape for at in frames.places[:worth] for shape in dot(at, frames.size, None)]
            drawing = card(0, _GOAL_WIDTH, 3.8) + moved(_worth(worth, colour), 0.8j)
            drawing += moved(frames.drawing + dots, -0.85j)
        case HitTheNumber(target=target):
            drawing = _labelled(draw_token("flag", 0, 1.2), target)
        case CloseTheRing():
            corners = [complex(0.5, HEIGHT) ** n for n in range(7)]
            number = puzzle.given[0].tile.corners[0]
            drawing = card(0, _GOAL_WIDTH, 2.7)
            drawing += [Shape(polygon([0, *side]), GOLD, INK, 0.05) for side in pairwise(corners)]
            drawing += [Shape(oval(0, 0.4), WHITE, INK, 0.05), *centred(number, 0, 0.6, INK)]
        case BestMove():
            drawing = card(0, _GOAL_WIDTH, 3.8)
            for n, tall in enumerate((0.7, 1.4, 2.1)):
                bar = box(complex(n * 0.68 - 0.72, tall / 2 - 1.6), 0.6, tall, 0.1)
                drawing.append(Shape(bar, GOLD if n == 2 else MAT, INK, 0.04))
            drawing += draw_token("crown", 0.62 + 1.05j, 1)
        case WhoAmI():
            for n, (clue, at) in enumerate(_clues(puzzle)):
                unmet = bool(state.trouble) and not clue.holds(state.laid[-1].tile)
                drawing += moved(_clue_key(clue, colour, unmet, n == state.clue), at.imag * 1j)
    if puzzle.totals and not on_paper:
        so_far = _labelled(draw_token("fox", 0, 1.2), score(state.counted))
        drawing = moved(drawing, 1.45j) + moved(so_far, -1.45j)
    return moved(drawing, _GOAL_AT)


def _labelled(token: Drawing, number: int) -> Drawing:
    return [*card(0, _GOAL_WIDTH, 2.7), *moved(token, 0.6j), *centred(number, -0.7j, 1.1, INK, 2)]


def _worth(number: int, colour: bool) -> Drawing:
    tile = [*draw_body(True, False, colour), *centred("+", middle(True), 0.5, INK)]
    return [*moved(tile, -0.68, 0.9), *centred(f"={number}", 0.45, 0.75, INK, 1.3)]


def _clues(puzzle: Puzzle) -> Iterator[tuple[Clue, complex]]:
    clues = puzzle.clues if isinstance(puzzle, WhoAmI) else ()
    for n, clue in enumerate(clues):
        yield clue, complex(_GOAL_AT, ((len(clues) - 1) / 2 - n) * 1.95)


def _clue_key(clue: Clue, colour: bool, unmet: bool, tapped: bool) -> Drawing:
    if unmet:
        cross = draw_token("cross", -0.92 + 0.58j, 0.5)
        return key(0, _GOAL_WIDTH, 1.75, WHITE, ALARM) + _clue(clue, colour) + cross
    return key(0, _GOAL_WIDTH, 1.75, WHITE, INK if tapped else EDGE) + _clue(clue, colour)


def _clue(clue: Clue, colour: bool) -> Drawing:
    if clue.about == About.WORTH:
        return _worth(clue.number, colour)
    tile = draw_body(True, False, colour)
    if clue.about == About.CORNER:
        tile += draw_corner(True, 0, clue.number, False, colour)
    else:
        tile += [Shape(oval(at, 0.09), PLAIN) for at in tips(True, 0.5)[1:]]
        tile += centred("=", tips(True, 0.5)[1].imag * 1j, 0.3, INK)
    yes = [Shape(stroke(-0.3, -0.08 - 0.25j, 0.32 + 0.3j), line=GO, width=0.14)]
    no = [Shape(joined(oval(0, 0.3), stroke(-0.2 - 0.2j, 0.2 + 0.2j)), line=ALARM, width=0.11)]
    return [*moved(tile, -0.28, 1.7), *moved(yes if clue.true else no, 0.7 + 0.3j)]
