"""Still pictures for notebook cells."""

from collections.abc import Iterable
from math import ceil

from triominos.formats.describing import addition, describe
from triominos.languages import shown_name
from triominos.languages.printable import printable
from triominos.rules import Game, IllegalMove, Tile
from triominos.rules.game import game_of
from triominos.rules.table import spot_of
from triominos.rules.tile import tiles_of
from .labels import label
from .palette import ALARM, GO, INK, MAT, NUMBER_COLOURS, NUMBER_INKS
from .picture import Picture
from .shapes import Drawing, Shape, moved, oval, polygon, stroke
from .tile import centre, differing, draw_table, draw_tile

_TILES_IN_A_ROW = 7


def show_tile(tile: Tile) -> Picture:
    return Picture.of(draw_tile(tile), repr(tile), 160)


def show_tiles(tiles: Iterable[Tile | str]) -> Picture:
    """Tiles side by side, such as a rack or a whole set."""
    shown = tiles_of(tiles, "tiles")
    if not shown:
        return Picture.of(label("No tiles", 0, 0.2, INK), "No tiles", 110)
    return Picture.of(_rows_of(shown), " ".join(map(str, shown)), 110)


def show_sum(tile: Tile | str) -> Picture:
    """A tile beside its addition, in the tile's colours."""
    tile = Tile(tile)
    drawing, x = draw_tile(tile), 0.8
    for i, number in enumerate(tile.corners):
        drawing.append(Shape(oval(x, 0.17), NUMBER_COLOURS[number]))
        drawing += label(str(number), x - 0.09, 0.26, NUMBER_INKS[number])
        if i < 2:
            drawing += label("+", x + 0.19, 0.24, INK)
            x += 0.58
        else:
            x += 0.22
    drawing += label(f"= {tile.sum}", x, 0.28, INK)
    return Picture.of(drawing, addition(tile), 170)


def show_move(game: Game, tile: Tile | str, at: tuple[int, int]) -> Picture:
    """The table with a rack tile tried on a spot: a tick, or the corners that differ."""
    game, spot = game_of(game), spot_of(at)
    try:
        after = game.place(tile, spot)
    except IllegalMove as refusal:
        if refusal.tried is None:
            raise
        drawing, description = draw_table({**game.table, spot: refusal.tried}), str(refusal)
        for where, edge in differing(refusal.clashes, spot):
            drawing += moved(edge, centre(where))
        strokes, colour = [stroke(-1 - 1j, 1 + 1j), stroke(-1 + 1j, 1 - 1j)], ALARM
    else:
        drawing = draw_table(after.table)
        description = f"{after.table[spot]} fits at {spot}: {addition(after.table[spot])}"
        strokes, colour = [stroke(-1.1, -0.3 - 0.9j, 1.2 + 1j)], GO
    right = max(centre(each).real for each in (*game.table, spot)) + 0.85
    mark = [Shape(path, line=colour, width=0.5) for path in strokes]
    drawing += moved(mark, complex(right, centre(spot).imag), 0.15)
    return Picture.of(drawing, description, 160)


def show_game(game: Game) -> Picture:
    """The table, and beside it each player's score and rack."""
    across = [centre(spot).real for spot in game.table]
    up = [centre(spot).imag for spot in game.table]
    left, right, low, top = min(across) - 1, max(across) + 1, min(up) - 0.9, max(up) + 0.9
    mat = [complex(left, low), complex(left, top), complex(right, top), complex(right, low)]
    drawing = [Shape(polygon(mat, 0.25), MAT), *draw_table(game.table)]
    at = complex(right + 0.25, top - 0.15)
    winners = game.outcome.winners if game.outcome else ()
    for name, score, rack in zip(game.players, game.scores, game.racks, strict=True):
        words = f"{printable(shown_name(name), 20)}:  {score}"
        if name in winners:
            words = f"★ {words}"
        elif name == game.turn:
            words = f"▶ {words}"
        drawing += label(words, at, 0.22, INK)
        drawing += moved(_rows_of(rack), at + 0.36 - 0.52j, 0.7)
        at -= (0.45 + 0.7 * ceil(len(rack) / _TILES_IN_A_ROW)) * 1j
    return Picture.of(drawing, describe(game), min(110, 640 / (right - left)))


def _rows_of(tiles: Iterable[Tile]) -> Drawing:
    drawing: Drawing = []
    for n, tile in enumerate(tiles):
        row, column = divmod(n, _TILES_IN_A_ROW)
        drawing += moved(draw_tile(tile), complex(column * 1.05, -row))
    return drawing
