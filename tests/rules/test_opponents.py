"""The computer players, alone and in a child's game."""

from dataclasses import replace
from itertools import combinations, islice
from random import Random
from statistics import mean

import pytest

from harness.games import game_of, random_play, results
from triominos import Draw, Rules, Spot, Tile, new_game
from triominos.games.play.question_view import _result
from triominos.games.play.settings import Settings
from triominos.games.play.state import PlayPhase, PlayState
from triominos.rules.opponents import Opponent, _likely_best

RULES = [Rules(target=50), Rules.edition("junior", tips_must_match=True), Rules(scoring="counters")]


def dealt(seed):
    players = ["Fox", "Owl", "Frog", "Bear"][: seed % 4 + 1]
    return new_game(
        players, RULES[seed % 3], tiles="small" if seed % 5 else "large", joker=True, seed=seed
    )


@pytest.mark.parametrize("opponent", Opponent)
def test_each_plays_any_kind_of_game_to_its_end_by_the_rules(opponent):
    for seed in range(60):
        game = dealt(seed)
        while not game.over:
            move = opponent.move(game)
            assert move in game.legal_moves
            game = game.play(move)


@pytest.mark.parametrize("opponent", Opponent)
def test_where_the_hidden_tiles_are_changes_no_move(opponent):
    for seed in range(30):
        for game in islice(random_play(dealt(seed), seed), 15):
            if game.over:
                continue
            hidden = [
                *game.stock,
                *(t for rack in game.racks if rack is not game.rack for t in rack),
            ]
            Random(seed).shuffle(hidden)
            racks = [r if r is game.rack else tuple(hidden.pop() for _ in r) for r in game.racks]
            moved = replace(game, racks=tuple(racks), stock=tuple(hidden))
            assert opponent.move(moved) == opponent.move(game)


def test_gentle_takes_the_lowest_sum_and_highest_the_highest():
    game = game_of(["112 115 113 555", "444"])
    sums = [Tile(each.move(game).face).sum for each in (Opponent.GENTLE, Opponent.HIGHEST)]
    assert sums == [4, 7]


def test_looking_ahead_gives_up_points_to_open_a_way_for_its_other_tiles():
    game = game_of(["114 115 144 445", "222"], stock=["333", "223"])
    assert Tile(Opponent.HIGHEST.move(game).face) == Tile("115")
    assert Tile(Opponent.LOOKS_AHEAD.move(game).face) == Tile("114")


def test_the_likely_best_reply_is_the_mean_over_every_rack():
    unseen = [9, 7, 4, 0, 0, 0, 0]
    assert _likely_best(unseen[:3], 7, 3) == pytest.approx(mean(map(max, combinations(unseen, 3))))


@pytest.mark.parametrize(("weaker", "stronger"), [*combinations(Opponent, 2)])
def test_each_wins_more_than_it_loses_against_the_one_before(weaker, stronger):
    won, tied = results(stronger, weaker, Rules.edition("junior"), games=200)
    assert won > 1 - won - tied


def against(racks, secret=False, ask="sum", **game):
    game = game_of(racks, **{"start": "221"} | game)
    return PlayState.open(game, secret, ask).carry_on(secret, ask, Opponent.HIGHEST)


def fox_moves(playing):
    return playing.tap_tile(Tile("123")).tap_spot(Spot(1, 0)).answer(6).next_turn()


def test_the_computer_waits_for_a_tap_before_its_sum_and_another_before_the_next_turn():
    watching = fox_moves(against(["123 555", "224 225 444"]))
    assert (watching.step, watching.player, watching.last.earned) == (PlayPhase.WATCH, "Owl", 9)
    assert watching.next_turn() == watching.answer(9) == watching
    shown = watching.show_sum()
    assert (shown.step, shown.show_sum(), shown.next_turn().player) == (
        PlayPhase.RESULT,
        shown,
        "Fox",
    )


def test_undo_goes_back_to_the_childs_own_move():
    start = against(["123 555", "225 444"])
    watching = fox_moves(start)
    assert watching.undo() == watching.show_sum().next_turn().undo() == start


def test_a_computer_that_begins_has_nothing_to_undo():
    settings = replace(Settings.default(False, "sum"), first=1, computer=Opponent.GENTLE)
    playing = PlayState.dealt(settings)
    assert (len(playing.game.turns), playing.player, playing.can_undo) == (1, "Owl", False)
    assert playing.undo() == playing


def test_with_secret_racks_a_child_alone_gets_no_curtain_and_sees_no_drawn_tile():
    start = against(["123 555", "444"], secret=True, stock=["335", "111"])
    drawn = fox_moves(start)
    assert (start.step, drawn.step, type(drawn.last.move)) == (
        PlayPhase.CHOOSE,
        PlayPhase.RESULT,
        Draw,
    )
    assert "<img" not in _result(drawn)


def test_a_child_is_not_asked_about_the_computers_leftovers():
    playing = fox_moves(against(["123 112", "225 111"], subtract_racks=True))
    over = replace(playing, game=playing.game.play(playing.game.legal_moves[0]))
    asked = [
        over.carry_on(False, "total", each).still_to_take_off for each in (None, Opponent.GENTLE)
    ]
    assert [[name for name, _ in each] for each in asked] == [["Owl"], []]
