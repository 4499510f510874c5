import pickle
from collections import Counter

import pytest

from harness.games import game_of
from triominos import (
    JOKER,
    Draw,
    Ending,
    IllegalMove,
    Place,
    Reason,
    Rules,
    Said,
    Swap,
    Tile,
    new_game,
    tile_set,
)
from triominos.rules import Spot, Table


def test_the_box_has_the_known_sums():
    sums = Counter(tile.sum for tile in tile_set())
    assert [sums[n] for n in range(3, 16)] == [1, 1, 2, 3, 4, 4, 5, 4, 4, 3, 2, 1, 1]


def test_a_tile_is_the_same_however_it_is_turned_or_written():
    assert len({Tile("123"), Tile("231"), Tile(3, 1, 2), Tile(312), Tile(Tile("123"))}) == 1
    assert Tile("j") == JOKER != Tile("000")


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: Tile("132"), "132 is 123 flipped"),
        (lambda: Tile("126"), "three numbers from 0 to 5"),
        (lambda: Tile(1, 2), "three numbers from 0 to 5"),
        (lambda: tile_set("huge"), "no tile set 'huge'"),
        (lambda: new_game("Fox"), "list of names"),
        (lambda: new_game([]), "1 to 4 players, not 0"),
        (lambda: new_game(list("abcde")), "1 to 4 players, not 5"),
        (lambda: new_game(["Fox", "Fox"]), "Two players are called 'Fox'"),
        (lambda: Rules.edition("adult"), "no edition 'adult'"),
        (lambda: Rules(scoring="counters", target=30), "goes with points"),
        (lambda: new_game().said(sum=3), "just been placed"),
    ],
)
def test_a_wrong_argument_says_why(make, why):
    with pytest.raises(ValueError, match=why):
        make()


@pytest.mark.parametrize(
    ("move", "reason", "why"),
    [
        (Place("321", (1, 0)), Reason.FLIPPED, "321 is 123 flipped"),
        (Place("222", (1, 0)), Reason.NOT_ON_RACK, "not on the rack of Fox"),
        (Place("312", (0, 0)), Reason.SPOT_TAKEN, "already a tile"),
        (Place("312", (1, 1)), Reason.NO_SHARED_SIDE, "shares no side"),
        (Place("511", (1, 0)), Reason.CORNERS_DIFFER, "top right corner is 1 but must match 2"),
        (Draw(), Reason.A_TILE_FITS, "while a tile fits"),
        (Swap("123"), Reason.NO_JOKER, "no joker on the table"),
    ],
)
def test_an_illegal_move_says_why(move, reason, why):
    with pytest.raises(IllegalMove, match=why) as refusal:
        game_of(["123 115"], start="221").play(move)
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (copy.reason, str(copy)) == (reason, str(refusal.value))


def test_a_tile_turns_itself_to_fit():
    assert str(game_of(["123 555"], start="221").place("123", (1, 0)).table[1, 0]) == "312"


def test_a_misfit_is_turned_so_that_fewest_corners_differ():
    with pytest.raises(IllegalMove) as refusal:
        game_of(["245"], start="221").place("245", (1, 0))
    assert str(refusal.value.tried) == "452"
    assert refusal.value.clashes == ((1, (0, 0), 2, 1),)


def test_the_joker_cannot_join_two_corners_that_differ():
    # In play this takes a long loop of tiles, so the table is laid out directly.
    table = Table({Spot(0, 0): Tile("111"), Spot(0, 2): Tile("222")})
    assert {clash.needs for clash in table.clashes(JOKER, Spot(0, 1))} == {1, 2}


def test_each_ending_is_named():
    out = game_of(["112", "555"]).place("112", (1, 0)).outcome
    race = game_of(["112 555"], target=4).place("112", (1, 0)).outcome
    stock = game_of(["555", "444"], stock=["222", "333"]).draw().draw().outcome
    assert (out.ending, out.player) == (Ending.LAST_TILE_PLACED, "Fox")
    assert (race.ending, race.player) == (Ending.TARGET_REACHED, "Fox")
    assert (stock.ending, stock.player) == (Ending.STOCK_EMPTY, "Owl")


def test_only_the_first_answers_are_kept_and_they_change_no_score():
    game = game_of(["112 555"]).place("112", (1, 0)).said(sum=0).said(sum=4, total=9).said(total=4)
    assert game.turns[-1].move.said == Said(sum=0, total=9)
    assert game.scores == (4,)


def test_a_seed_always_gives_the_same_deal():
    deal = new_game(seed=7).deal
    assert [*map(str, deal.racks[0]), str(deal.start)] == ["234", "224", "244", "145", "335", "445"]


def test_the_joker_never_starts_and_is_never_lost():
    deals = [new_game(joker=True, tiles="small", seed=seed).deal for seed in range(300)]
    assert all(JOKER in (*deal.stock, *deal.racks[0], *deal.racks[1]) for deal in deals)
    assert all(len(rack) == 5 for deal in deals for rack in deal.racks)
