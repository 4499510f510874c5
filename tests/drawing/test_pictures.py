import base64
import io
import re

import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib.colors import to_rgb
from matplotlib.image import imread

import draw_pieces
from harness.games import game_of
from triominos import JOKER, IllegalMove, Tile, new_game, tile_set
from triominos.drawing import shapes
from triominos.drawing.canvas import for_matplotlib
from triominos.drawing.labels import numeral
from triominos.drawing.palette import NUMBER_COLOURS, NUMBER_INKS
from triominos.drawing.tile import DOT_RADIUS, draw_tile, tips
from triominos.pictures import show_move, show_sum, show_tiles


@pytest.mark.parametrize("up", [True, False])
@pytest.mark.parametrize("tile", tile_set("large"), ids=str)
def test_each_corner_has_its_colour_its_upright_numeral_and_that_many_dots(tile, up):
    drawing = [each._replace(path=for_matplotlib(each.path)) for each in draw_tile(tile, up)]
    patches = [shape for shape in drawing if shape.fill in NUMBER_COLOURS]
    dots = [s.path for s in drawing if np.allclose(np.ptp(s.path.vertices, axis=0), 2 * DOT_RADIUS)]
    numerals = [shape.path for shape in drawing if shape.fill == "none"]
    assert len(dots) == tile.sum
    for number, patch, tip in zip(tile.corners, patches, tips(up, 0.7), strict=True):
        assert patch.fill == NUMBER_COLOURS[number]
        assert patch.path.contains_point((tip.real, tip.imag))
        assert sum(patch.path.contains_points(dot.vertices).all() for dot in dots) == number
        [drawn] = [n.vertices for n in numerals if patch.path.contains_point(n.vertices[0])]
        upright = for_matplotlib(numeral(number, 0, 1, "black")[0].path).vertices
        assert np.allclose(unit(drawn), unit(upright))


def test_the_stored_pieces_are_what_matplotlib_draws_today():
    """If this fails, run .ci/draw_pieces.py. Another matplotlib may round the other way."""
    number = r"(?<![#\da-f])-?\d+"
    stored, fresh = shapes.FILE.read_text("utf-8"), draw_pieces.drawn()
    assert re.sub(number, "", stored) == re.sub(number, "", fresh)
    figures = (np.array(re.findall(number, text), int) for text in (stored, fresh))
    assert np.allclose(*figures, atol=1)


def unit(vertices):
    return (vertices - vertices.min(axis=0)) / np.ptp(vertices[:, 1])


def luminance(colour):
    rgb = np.array(to_rgb(colour))
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("number", range(6))
def test_numerals_stand_out(number):
    dark, light = sorted(map(luminance, (NUMBER_COLOURS[number], NUMBER_INKS[number])))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Tile(3, 1, 2), "Tile('312')"),
        (lambda: JOKER, "Tile('J')"),
        (lambda: new_game(["$x^$", "小明\ud800", "\\$a$", ""], seed=1), "$x^$ to play."),
        (lambda: game_of(["112"]).place("112", (1, 0)), "Fox wins."),
        (lambda: show_sum("312"), "3 + 1 + 2 = 6"),
        (lambda: show_tiles([]), "No tiles"),
        (lambda: show_move(game_of(["112"]), "112", (1, 0)), "211 fits"),
        (lambda: show_move(game_of(["122"]), "122", (1, 0)), "does not fit"),
    ],
)
def test_a_notebook_shows_an_opaque_picture_and_words(make, words):
    bundle, _ = DisplayFormatter().format(make())
    pixels = imread(io.BytesIO(base64.b64decode(bundle["image/png"])))
    assert pixels[..., 3].min() == 1
    assert pixels.std() > 0.05
    assert words in bundle["text/plain"]


def test_in_a_notebook_an_illegal_move_is_one_line():
    with pytest.raises(IllegalMove) as refusal:
        game_of(["112"]).place("112", (0, 0))
    assert refusal.value._render_traceback_() == ["IllegalMove: There is already a tile at [0, 0]."]
