"""The widgets, without a browser."""

from random import Random

import pytest
from ipywidgets.widgets.widget import _instances

from harness.games import game_of
from tests.helpers.games import random_tap
from tests.helpers.screens import shown
from tests.helpers.translations import untranslated
from triominos import Rules, Spot, Tile, new_game
from triominos.activities import play
from triominos.games.play import scores_view as score_sheet
from triominos.games.play.prompts import prompt
from triominos.games.play.state import PlayPhase, PlayState


def screens(seed, players=("Fox", "Owl", "Frog")):
    random = Random(seed)
    kinds = [Rules(target=30), Rules.edition("junior"), Rules.edition("junior", scoring="counters")]
    game = new_game(players, kinds[seed % 3], tiles="small", joker=True, seed=seed)
    screen = play(game, secret=seed % 2 == 1, ask="total").screen
    while screen.state.step != PlayPhase.END:
        screen.act(lambda playing: random_tap(playing, random))
        assert screen._oops.value == ""
        yield screen


@pytest.mark.parametrize("seed", range(9))
def test_every_word_for_a_child_is_translatable_and_prompts_are_short(seed, brackets):
    for screen in screens(seed, players=["1", "2", "3"]):
        assert len(prompt(screen.state).sentence.split()) <= 8
        assert untranslated(screen) == []


def test_the_answer_is_nowhere_on_the_screen_until_it_is_given():
    screen = play(game_of(["455 111", "222"], start="555"), ask="total").screen
    screen.act(lambda s: s.tap_tile(Tile("455")).tap_spot(Spot(1, 0)))
    assert [text for text in shown(screen) if "14" in text] == ["14"], "only its button"


def test_a_second_game_makes_no_new_widgets():
    *_, screen = screens(1)
    end, made = screen.state, len(_instances)
    while screen.state.game.turns:
        screen.act(lambda s: s.undo().lift_curtain())
    screen.act(lambda _: end)
    assert len(_instances) == made


@pytest.mark.parametrize("broken", [(PlayState, "_moved"), (score_sheet, "_cell")])
def test_a_fault_in_a_tap_is_shown_and_logged_and_loses_no_game(broken, monkeypatch, caplog):
    screen = play(game_of(["112 555", "444"])).screen
    screen.act(lambda s: s.tap_tile(Tile("112")))
    before = screen.state
    with monkeypatch.context() as patch:
        patch.setattr(*broken, lambda *_, **__: 1 / 0)
        screen.act(lambda s: s.tap_spot(Spot(1, 0)))
    assert screen.state == before
    assert "Oops! Nothing is lost. Try again." in shown(screen)
    assert "Tile 2, 1, 1" not in shown(screen._views[0]), "the table is put back"
    assert "ZeroDivisionError" in caplog.text
    screen.act(lambda s: s.tap_spot(Spot(1, 0)))
    assert (screen.state.game.scores, screen._oops.value) == ((4, 0), "")


def test_a_wrong_argument_says_why():
    with pytest.raises(ValueError, match="ask must be"):
        play(ask="sums")
