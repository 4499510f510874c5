"""A race that ends with everyone having had as many turns."""

import json
from collections import Counter

import pytest

from harness.children import LESSONS
from harness.games import game_of, random_play
from triominos import Ending, Rules, dumps, loads, new_game
from triominos.games.step_through.stops import Kind, stops
from triominos.games.step_through.telling import told

RACE = Rules(target=30, equal_turns=True)


@pytest.mark.parametrize("players", ["A", "AB", "ABC", "ABCD"])
def test_the_round_in_which_a_player_finishes_is_played_out_and_no_more(players):
    finishers = set()
    for seed in range(25):
        *_, game = random_play(new_game([*players], RACE, tiles="large", seed=seed), seed)
        assert loads(dumps(game)) == game
        if game.outcome.ending == Ending.TARGET_REACHED:
            first = next(n for n, turn in enumerate(game.turns) if turn.total >= 30)
            turns = Counter(turn.player for turn in game.turns)
            assert turns == dict.fromkeys(players, first // len(players) + 1)
            finishers.add(game.outcome.player)
    assert finishers == set(players)


def test_a_file_that_lacks_the_option_keeps_its_ending():
    game = game_of(["112 555", "444"], target=4, equal_turns=True).place("112", (1, 0))
    record = json.loads(dumps(game))
    del record["rules"]["equal_turns"]
    assert (game.over, loads(json.dumps(record)).over) == (False, True)


def test_it_is_not_the_last_turn():
    with pytest.raises(ValueError, match="two endings"):
        Rules(last_turn=True, equal_turns=True)


def test_each_lessons_race_has_it_and_kept_work_keeps_its_fingerprint():
    for plan in LESSONS.values():
        rules = plan.game_settings.rules
        assert rules.equal_turns == bool(rules.target)
    assert repr(LESSONS[2].play.rules) == (
        "Rules(scoring='points', last_turn=False, subtract_racks=False, tips_must_match=False, "
        "target=30)"
    )


def test_the_step_through_tells_who_finished_first_and_who_won():
    game = game_of(["112 555", "125 444"], target=4, equal_turns=True).place("112", (1, 0))
    game = game.play(game.legal_moves[0])
    closing = (Kind.LAST_TURN, Kind.ENDING, Kind.WINNER)
    first, second = game.players
    assert [told(stop, True, None) for stop in stops(game) if stop.kind in closing] == [
        f"{first} reached 4, so this round is the last.",
        f"{first} reached 4. Everyone had as many turns. The game is over.",
        f"{second} wins!",
    ]
