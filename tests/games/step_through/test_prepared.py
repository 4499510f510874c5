"""Each ready game has what its title promises."""

import pytest

from triominos import JOKER, Draw, Place, Swap, from_code
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.stops import Kind, stops
from triominos.tutor.problems import Sum
from triominos.tutor.strategies import working

GAMES = {each.title: each for each in PREPARED}


def placed(title):
    return [turn.tile for turn in GAMES[title].game.turns if isinstance(turn.move, Place)]


def strategies(title):
    return [working(Sum.of(tile), GAMES[title].prefer).strategy for tile in placed(title)]


@pytest.mark.parametrize("prepared", PREPARED, ids=GAMES)
def test_each_is_short_and_finished_and_its_code_deals_it(prepared):
    game = prepared.game
    assert game.over
    assert 5 <= len(game.turns) <= 10
    assert len({spot.row for spot in game.table}) <= 3, "a taller table is too small on a projector"
    assert (game.deal, game.rules) == ((dealt := from_code(prepared.code)).deal, dealt.rules)


def test_the_first_opens_with_3_1_2_and_has_a_draw():
    turns = GAMES["A first game"].game.turns
    assert Sum.of(turns[0].tile).written(turns[0].earned) == "3 + 1 + 2 = 6"
    assert Draw() in [turn.move for turn in turns]


def test_sums_to_ten():
    sums = [tile.sum for tile in placed("Sums to ten")]
    assert (max(sums), sums.count(10)) == (10, 3)


def test_doubles():
    assert set(strategies("Doubles")) == {"doubles"}
    assert len({sorted(tile.corners)[1] for tile in placed("Doubles")}) >= 4


def test_crossing_ten():
    assert min(tile.sum for tile in placed("Crossing ten")) > 10
    assert strategies("Crossing ten").count("cross_ten") >= 4


def test_the_joker_is_played_swapped_and_played_again():
    turns = GAMES["The joker swap"].game.turns
    story = [(t.player, type(t.move)) for t in turns if t.tile == JOKER or isinstance(t.move, Swap)]
    assert story == [("Fox", Place), ("Owl", Swap), ("Owl", Place)]


def test_leftovers_change_the_winner_after_a_last_turn():
    game = GAMES["Leftovers"].game
    assert game.totals[1] > game.totals[0]
    assert game.outcome.winners == ("Fox",)
    assert min(game.scores) > 0
    assert Kind.LAST_TURN in {stop.kind for stop in stops(game)}


def test_counters_are_won_and_paid():
    game = GAMES["Counters"].game
    assert (game.rules.scoring, {turn.earned for turn in game.turns}) == ("counters", {1, -1})
