from dataclasses import replace
from random import Random

from triominos import Spot, Tile
from triominos.formats import kept_work as work
from triominos.games.free_table.screen import FreeTableScreen
from triominos.games.free_table.state import FreeTable


def laying(state, face, at):
    return state.tap_tile(Tile(face)).tap_spot(Spot(*at))


FITTING = laying(laying(FreeTable(), "123", (0, 0)), "233", (1, 0))


def test_a_tile_turns_itself_to_fit_and_shows_what_differs_once_it_is_turned_away():
    assert (FITTING.clashes, FITTING.worth) == ({}, 14)
    turned = FITTING.turn()
    assert turned.clashes.keys() == {Spot(0, 0), Spot(1, 0)}
    assert str(turned.turn().turn().chosen.tile) == str(FITTING.chosen.tile)
    assert str(laying(FreeTable(), "123", (0, 0)).turn().chosen.tile) == "312", "clockwise"


def test_a_tile_that_cannot_fit_stays_until_it_is_lifted():
    state = laying(FITTING, "555", (0, 1))
    assert (len(state.laid), Spot(0, 1) in state.clashes) == (3, True)
    assert state.lift().laid == FITTING.laid


def test_a_tile_on_the_table_moves_and_a_cleared_table_comes_back():
    moved = FITTING.tap_spot(Spot(0, 0)).tap_spot(Spot(1, 1))
    assert {*moved.table} == {Spot(1, 0), Spot(1, 1)}
    assert moved.clear().laid == ()
    assert moved.clear().clear().undo().laid == moved.laid


def test_whatever_is_tapped_no_tile_is_doubled_and_the_screen_keeps_up():
    random, screen = Random(0), FreeTableScreen(state := FreeTable(zeros=True))
    for n in range(200):
        spots = [*state.table, *state.open_spots * 9]
        taps = [state.tap_tile(random.choice(state.box)), state.tap_spot(random.choice(spots))]
        state = random.choice([*taps * 8, state.turn(), state.lift(), state.undo()])
        screen.show(state := replace(state, sums=n % 2 == 0, total=n % 3 == 0))
        assert len({*state.table.values()}) == len(state.laid)
        assert work.loads(work.dumps(state), state) == state
    assert len(state.laid) > 15
