import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

from triominos import Tile, new_game, play_out
from triominos.drawing.palette import NUMBER_COLOURS
from triominos.pictures import draw_table, draw_ten_frame, draw_tile, draw_track

GAME = play_out(new_game(seed=1), "highest")


def axes(inches=4):
    return FigureCanvasAgg(Figure((inches, inches))).figure.add_subplot()


def filled_with(artists, number):
    return sum(to_hex(each.get_facecolor()) == NUMBER_COLOURS[number] for each in artists)


@pytest.mark.parametrize(
    ("draw", "what", "fives"),
    [
        (draw_tile, "355", 2),
        (draw_table, GAME, sum(tile.corners.count(5) for tile in GAME.table.values())),
        (draw_ten_frame, Tile("355"), 10),
        (draw_track, [5, 3], 5),
    ],
)
def test_each_draws_on_the_callers_axes_and_returns_all_that_it_added(draw, what, fives):
    artists = draw(ax := axes(), what, (100, 50), size=2)
    assert artists == [*ax.patches]
    assert filled_with(artists, 5) == fives
    assert ax.viewLim.contains(100, 50)
    assert ax.get_aspect() == 1
    for each in artists:
        each.remove()
    assert not ax.patches


def test_lines_grow_with_the_picture():
    def widest(inches):
        artists = draw_tile(ax := axes(inches), "123")
        ax.figure.canvas.draw()
        return max(each.get_linewidth() for each in artists)

    assert widest(6) == pytest.approx(3 * widest(2))


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: draw_tile("123", "123"), "ax must be"),
        (lambda: draw_tile(axes(), "123", at=5), "at must be"),
        (lambda: draw_tile(axes(), "123", size=0), "size must be"),
        (lambda: draw_table(axes(), "game.json"), "game must be"),
        (lambda: draw_ten_frame(axes(), "345"), "dots must be"),
        (lambda: draw_ten_frame(axes(), 10**9), "up to 100"),
        (lambda: draw_track(axes(), [2], start=-1), "start must be"),
        (lambda: play_out(GAME, "best"), "looks ahead"),
        (lambda: play_out(GAME), "one player for every seat"),
    ],
)
def test_a_wrong_argument_is_named(call, says):
    with pytest.raises(ValueError, match=says):
        call()


def test_each_seat_has_its_own_player():
    def first(game):
        assert game.turn == "Owl"
        return game.legal_moves[0]

    assert play_out(new_game(seed=2), "looks ahead", first).over
