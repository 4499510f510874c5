"""What an adult chose is kept, and what is secret stays so."""

import json
import re
from base64 import b64decode
from dataclasses import replace
from functools import partial

import pytest

from harness.children import worked_through
from harness.games import game_of
from tests.helpers.paths import SAMPLES
from tests.helpers.screens import greeted, screen_of, seen_and_heard, shown
from triominos import Rules, dumps, load
from triominos.activities import Lesson, check_tiles, play, practice, step_through
from triominos.games.play.screen import GameScreen
from triominos.games.play.settings import Player, Settings
from triominos.games.play.state import PlayPhase, PlayState
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.state import Position, StepThrough
from triominos.games.step_through.stops import Kind
from triominos.languages.this_page import this_page
from triominos.lessons.round import Choices, Round
from triominos.rules.opponents import Opponent
from triominos.tutor.question import Level

SAMPLE = SAMPLES / "version-1-settings.json"
PLAYERS = (Player("Ada", "bear"), Player("Owl", "frog"), Player("Robot", "fox"))
CHOSEN = Settings(PLAYERS, 2, Rules(), "box", False, True, "total", None, Opponent.HIGHEST)


def at_a_game(settings):
    greeted(kept := play())
    kept.act(lambda playing: playing.start(settings, settings.deal()))
    return kept


def saved_from(kept):
    kept.act(PlayState.open_options)
    return behind_the_link(kept)


def behind_the_link(kept):
    return b64decode(re.search(r"base64,([^\"]+)", kept.screen._options._links.value)[1])


def opened(data, kept=None):
    kept = kept or play()
    kept.act(PlayState.open_options)
    opener = kept.screen._options._opener
    opener.file_picker._handle_custom_msg({}, [data])
    return kept.state, opener.problem.value


@pytest.mark.parametrize("first", range(3))
@pytest.mark.parametrize("computer", [None, Opponent.LOOKS_AHEAD])
def test_a_saved_game_has_its_settings(first, computer):
    settings = replace(CHOSEN, first=first, computer=computer, seed=5)
    kept = at_a_game(settings)
    playing, problem = opened(saved_from(kept))
    assert (playing.game, problem) == (kept.state.game, "")
    assert (playing.settings.secret, playing.settings.ask) == (True, "total")
    assert set(playing.settings.players) == set(PLAYERS)
    assert playing.settings.deal().players == playing.game.players
    assert [playing.settings.is_computer(p.name) for p in PLAYERS] == [False, False, bool(computer)]
    assert (playing.settings.computer, playing.step) == (computer, PlayPhase.CURTAIN)


@pytest.mark.parametrize(
    ("name", "tapped", "chosen"),
    [("secret", True, True), ("ask", "nothing", "nothing"), ("computer", "Gentle", "gentle")],
)
def test_save_game_has_a_choice_just_made_on_its_page(name, tapped, chosen):
    kept = at_a_game(replace(CHOSEN, first=0, secret=False, ask="sum", computer=None, seed=5))
    before = kept.state.game
    kept.act(PlayState.open_options)
    getattr(kept.screen._options, f"_{name}").value = tapped
    playing, _ = opened(data := behind_the_link(kept))
    assert (getattr(playing.settings, name), playing.game) == (chosen, before)
    # The page saves these if it loses its server.
    assert kept.browser_store.game_settings == json.loads(data)["settings"]


def test_the_sample_with_settings_opens_whole():
    playing, _ = opened(SAMPLE.read_bytes())
    assert (playing.settings, playing.game) == (CHOSEN, load(SAMPLE))


def test_a_file_without_settings_gives_the_computer_no_childs_rack():
    game = game_of(["112 555", "444"]).place("112", (1, 0))
    playing, _ = opened(dumps(game).encode(), at_a_game(replace(CHOSEN, seed=5)))
    assert (playing.game, playing.settings.computer, playing.settings.secret) == (game, None, True)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"secret": "no"}, "true, false"),
        ({"ask": ["sum"]}, "nothing"),
        ({"animals": ["fox", "fox", "owl"]}, "a different animal for each"),
        ({"animals": ["<b>", "fox", "owl"]}, "must be one of"),
        ({"computer": {"seat": 3, "plays": "gentle"}}, "0, 1, 2"),
        ({"computer": 1}, "must be null"),
    ],
)
def test_wrong_settings_are_named_and_the_game_stays(change, why):
    record, kept = json.loads(SAMPLE.read_bytes()), play()
    before = kept.state.game
    record["settings"] |= change
    playing, problem = opened(json.dumps(record).encode(), kept)
    assert (why in problem, playing.game) == (True, before)


def after_drawing(tile, **choices):
    game = game_of(["555", "444"], stock=[tile, "333", "223"])
    playing = PlayState.open(game, True, "sum")
    screen = GameScreen(replace(playing, settings=replace(playing.settings, **choices)))
    screen.act(PlayState.lift_curtain)
    taps = (PlayState.draw, PlayState.next_turn)
    return [seen_and_heard(screen, partial(screen.act, tap)) for tap in taps]


def test_with_secret_racks_the_tablet_is_handed_over_with_the_drawn_tile_face_down():
    assert after_drawing("222") == after_drawing("245")


@pytest.mark.parametrize("choices", [{"secret": False}, {"computer": Opponent.GENTLE}])
def test_a_child_with_no_one_to_hide_it_from_sees_the_drawn_tile(choices):
    assert "Tile 2, 4, 5" in "".join(after_drawing("245", **choices)[0])


@pytest.mark.parametrize(("tap", "step"), [(PlayState.hint, "curtain"), (PlayState.draw, "result")])
def test_a_secret_game_resumes_with_no_tile_of_a_rack_on_show(tap, step):
    game = game_of(["555", "444"], stock=["222", "333", "223"])
    before, after = (play(game, secret=True) for _ in range(2))
    before.act(lambda playing: tap(playing.lift_curtain()))
    assert greeted(after, work=before.browser_store.work) == "resumed"
    assert (after.state.step, after.state.game) == (step, before.state.game)
    assert not {"Tile 5, 5, 5", "Tile 2, 2, 2"} & set(shown(after.screen))
    assert "555" not in after.screen.preview().description


def test_start_again_keeps_the_choices_and_clears_the_work():
    game = at_a_game(replace(CHOSEN, first=0, tiles="small", seed=5))
    game.act(lambda s: s.start(s.settings, s.game.play(s.game.legal_moves[0])))
    sums, tally, stepping = practice(), check_tiles(), step_through()
    choices = Choices("Leftovers", Level.NUMERALS, hold=True)
    sums.act(lambda round: round.choose(choices).hint())
    tally.act(lambda state: replace(state.with_players(3), ask_total=True).corner(1))
    stepping.act(lambda state: state.go(Position.ready(PREPARED[2])).toggle(Kind.PLACED).next())
    for each in (game, sums, tally, stepping):
        each.hear({"say": "again"})
    assert replace(game.state.settings, seed=None) == replace(CHOSEN, first=0, tiles="small")
    assert game.state.game.turns == ()
    assert (sums.state.choices, sums.state.question.hint) == (choices, 0)
    assert (tally.state.players, tally.state.ask_total, tally.state.corners) == (3, True, ())
    assert stepping.state == StepThrough(
        Position.ready(PREPARED[2]), left_out=frozenset({Kind.PLACED})
    )


def test_another_language_keeps_what_the_open_form_holds(monkeypatch):
    monkeypatch.setattr(this_page(), "language", "en")
    game, sums = play(), practice()
    game.act(PlayState.open_options)
    sums.act(Round.pause)
    form = game.screen._options
    form._count.value, form._names[2].value, form._secret.value = 3, "Ada", True
    sums.screen._choices._numbers.value = "Leftovers"
    for each in (game, sums):
        each.hear({"say": "language", "language": "nl"})
    game.act(game.screen._options._start)
    sums.screen._choices._done()
    assert (game.state.game.players, game.state.settings.secret) == (("Fox", "Owl", "Ada"), True)
    assert sums.state.choices.numbers == "Leftovers"


def test_bringing_back_a_summary_keeps_the_choices_for_the_next_child():
    ticket = screen_of(Lesson(3).exit_ticket())
    ticket.act(lambda round: worked_through(round)[-1].next_child().pause())
    ticket.screen._choices._numbers.value = "Harder"
    ticket.screen._choices._last.click()
    assert (len(ticket.state.done), ticket.state.choices.numbers) == (5, "As planned")
    assert ticket.state.next_child().choices.numbers == "Harder"


def test_what_if_says_that_no_tile_fits_only_after_reveal():
    def look():
        return " ".join(
            shown(stepping.screen)
        ), "tri-go" in stepping.screen._rack._draw._dom_classes

    stepping = step_through(game_of(["555", "444"]).draw())
    stepping.act(lambda state: state.next().what_if())
    words, lit = look()
    assert ("No tile fits" in words, "its spot, or Draw." in words, lit) == (False, True, False)
    stepping.act(StepThrough.reveal)
    words, lit = look()
    assert ("No tile fits" in words, "<b>Tap Draw.</b>" in stepping.screen._ask.value) == (
        True,
        True,
    )


def test_juniors_last_turn_is_announced_when_it_is_a_draw():
    game = game_of(["112", "444"], last_turn=True).place("112", (1, 0))
    assert "Last turn, Owl! No tile fits. Draw." in shown(play(game).screen)
