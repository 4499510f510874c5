"""The step-through in Chromium, with each stop compared to the rules."""

from itertools import cycle
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from harness import SEED
from harness.game_page import GamePage, tap_briskly
from harness.games import crowded_game, random_play
from triominos import Draw, Game, Place, Rules, Swap, dumps, from_code, new_game
from triominos.games.step_through.prepared import PREPARED
from triominos.rules.opponents import Opponent
from .axe import violations
from .fit import faults, resize
from .step_through import WalkPage

GAMES = {each.title: each for each in PREPARED}


class Seen(NamedTuple):
    """What a stop must show: `game` is on the table, and `scores` on the sheet and the chart."""

    prompt: str
    game: Game
    scores: tuple
    equation: str = ""
    revealed: bool = False


def by_the_rules(finished):
    """Each press of the forward key in a points game, worked out here from the rules alone."""
    game = Game.begin(finished.deal, finished.rules)
    yield Seen("One tile starts the table", game, game.totals)
    for turn in finished.turns:
        before, game = game, game.play(turn.move)
        yield Seen("Which tile fits, and where?", before, before.totals)
        fits = {Draw: "No tile fits", Swap: "fits in the joker's place", Place: "fits at"}
        yield Seen(fits[type(turn.move)], before, before.totals, revealed=True)
        if isinstance(turn.move, Place) and not turn.tile.is_joker:
            corners, total = (
                " + ".join(turn.move.face),
                f"{turn.total - turn.earned} + {turn.earned}",
            )
            yield Seen(f"{turn.player} lays it", game, before.totals)
            yield Seen("What is its sum?", game, before.totals, f"{corners} = ?")
            yield Seen("Its sum is", game, before.totals, f"{corners} = {turn.earned}", True)
            yield Seen("What is the new total?", game, before.totals, f"{total} = ?")
            yield Seen(f"{turn.player} has", game, game.totals, f"{total} = {turn.total}", True)
        else:
            why = {Draw: "draws one", Swap: "swaps a tile", Place: "The joker can be any numbers"}
            yield Seen(why[type(turn.move)], game, game.totals)
        if game.last_round and not before.last_round:
            yield Seen("one last turn", game, game.totals)
    yield Seen("The game is over.", game, game.totals)
    if any(game.outcome.leftovers):
        yield Seen("come off each score", game, game.totals)
        yield Seen("come off each score", game, game.totals, revealed=True)
    for seat, (total, left) in enumerate(zip(game.totals, game.outcome.leftovers, strict=True)):
        before, after = (game.scores[:n] + game.totals[n:] for n in (seat, seat + 1))
        if left:
            yield Seen("What is left?", game, before, f"{total} − {left} = ?")
            yield Seen(" has ", game, after, f"{total} − {left} = {total - left}", True)
    yield Seen("Who has won?", game, game.scores)
    yield Seen(f"{game.outcome.winners[0]} wins!", game, game.scores, revealed=True)


@pytest.fixture
def stepping(page, server):
    resize(page, 1280, 720)
    page.goto(server.url("triominos/step-through.ipynb"))
    return WalkPage(page, touch=True)


def test_the_room_sees_the_table_and_the_question_and_no_notes(stepping):
    def size(selector):
        return stepping(selector).evaluate("part => parseFloat(getComputedStyle(part).fontSize)")

    for _ in range(4):
        stepping.page.keyboard.press("PageDown")
    expect(stepping.prompt).to_contain_text("What is its sum?")
    expect(stepping(".tri-code:visible, .tri-to-ask:visible, .tri-chart:visible")).to_have_count(0)
    # On a picture 1.2 m high, a fourteenth is 8 cm.
    assert min(size(".tri-prompt p"), size(".tri-equation")) >= 720 / 14
    table = stepping(".tri-table").bounding_box()
    assert table["width"] * table["height"] > 0.37 * 1280 * 720
    stepping.toggle_notes()
    assert size(".tri-code b") < size(".tri-prompt p")


def test_whole_games_forward_and_back_by_keys_and_by_mouse(stepping):
    page, seen = stepping.page, list(by_the_rules(PREPARED[0].game))
    # Nothing is clicked first: a teacher starts with only the clicker in hand.
    for keys, stops in (
        ("PageDown ArrowRight Space", seen[1:]),
        ("PageUp ArrowLeft", seen[-2::-1]),
    ):
        for key, stop in zip(cycle(keys.split()), stops, strict=False):
            page.keyboard.press(key)
            stepping.compare(stop)
    expect(stepping.button("Back")).to_be_disabled()

    for title, size in (("Leftovers", (1280, 720)), ("The joker swap", (1920, 1080))):
        resize(page, *size)
        stepping.choose_game(title)
        stepping.toggle_notes()
        expect(stepping(".tri-code b")).to_have_text(GAMES[title].code)
        first, *later = seen = list(by_the_rules(GAMES[title].game))
        stepping.compare(first)
        for stop in later:
            stepping.click("Reveal" if stop.revealed else "Next")
            stepping.compare(stop)
            assert faults(stepping.stage) == []
        expect(stepping.button("Next")).to_be_disabled()
        for stop in seen[-2:-10:-1]:
            stepping.click("Back")
            stepping.compare(stop)


def test_the_slider_the_worked_ways_and_a_what_if(stepping):
    stepping.choose_game("The tile placed", "Its sum", "And a second way", "A first game")
    stepping.slide_to(2 / 7)
    expect(stepping(".tri-turn")).to_have_text("Turn 2 of 6")
    for _ in range(4):
        stepping.page.keyboard.press("ArrowRight")
    expect(stepping(".tri-equation")).to_have_text("0 + 8 = 8")
    expect(stepping(".tri-help p")).to_have_text("Count on.")
    assert faults(stepping.stage) == []
    assert violations(stepping.page) == []

    stepping.press("What if?")
    game = from_code(PREPARED[0].code).play(PREPARED[0].game.turns[0].move)
    move = next(m for m in game.legal_moves if m.face != PREPARED[0].game.turns[1].move.face)
    stepping.move(move)
    turn = (game := game.play(move)).turns[-1]
    stepping.compare(Seen("What is the new total?", game, (6, 0), f"0 + {turn.earned} = ?"))
    stepping.press("Return")
    expect(stepping(".tri-equation")).to_have_text("0 + 8 = 8")
    expect(stepping.button("Return")).to_be_hidden()


def test_a_game_goes_from_the_play_notebook_by_file_and_back_by_code(page, server):
    page.goto(server.url("triominos/play.ipynb?code=khpy nc3w"))
    table, game = GamePage(page, touch=True), from_code("KHPY NC3W")
    table.choose("Highest sum", then="Back to this game")
    table.move(move := GAMES["The joker swap"].game.turns[0].move)
    table.press((game := game.play(move)).turns[0].earned)
    table.next_turn()
    turn = (game := game.play(Opponent.HIGHEST.move(game))).turns[-1]
    expect(table(".tri-equation")).to_have_text(f"{' + '.join(turn.move.face)} = ?")
    assert faults(table.stage) == []
    table.press("Show the sum")
    expect(table.prompt).to_have_text(f"Owl scores {turn.earned} points!")
    saved = table.saved()

    tablet, page = page, page.context.new_page()
    page.goto(server.url("triominos/step-through.ipynb?code=JM74JF9V"))
    stepping = WalkPage(page, touch=True)
    stepping.press("Next")
    stepping.press("Games")
    stepping.upload(b'{"format": "triominos-game", ')
    expect(stepping(".tri-problem")).to_contain_text("The file is damaged")
    stepping.type_code("JM74 JF9R")
    expect(stepping(".tri-problem")).to_contain_text("This code has a mistake in it")
    assert faults(stepping.stage, smallest=38) == []
    expect(stepping.button("Its sum")).to_have_attribute("aria-pressed", "true")
    assert violations(page) == []
    stepping.press("Back to this game")
    stepping.compare(list(by_the_rules(GAMES["Leftovers"].game))[1])

    stepping.press("Games")
    stepping.upload(dumps(saved).encode())
    expect(stepping(".tri-title")).to_have_text("A saved game")
    stepping.slide_to(1)
    stepping.compare(Seen("You choose! Which tile", game, game.totals))

    stepping.choose_game("Gentle")
    expect(stepping(".tri-head .tri-name")).to_have_text(["Class", "Computer"])
    table.press("Grown-ups")
    tablet.get_by_label("Game code").fill((code := stepping(".tri-code b").text_content()).lower())
    table.press("Start a new game")
    expect(table(".tri-options")).to_be_hidden()
    expect(table.stage.get_by_text(code)).to_be_hidden()
    assert table.saved() == new_game(rules=Rules(target=50), seed=SEED)
    page.goto("about:blank")


def test_a_crowded_game_fits_a_projector(stepping):
    *_, game = random_play(crowded_game(), 1)
    stepping.press("Games")
    stepping.upload(dumps(game).encode())
    expect(stepping(".tri-title")).to_have_text("A saved game")
    assert faults(stepping.stage) == []
    turns = len(game.turns)
    for share, turn in ((turns / (turns + 1), f"Turn {turns}"), (0.5, "Turn 1"), (1, "The end")):
        stepping.slide_to(share)
        expect(stepping(".tri-turn")).to_contain_text(turn)
        assert faults(stepping.stage) == []
    while (green := stepping(".tri-three .tri-go")).is_enabled():
        tap_briskly(green)
        stepping.page.wait_for_function("() => screenChanged()")
        assert faults(stepping.stage) == []


def test_a_capital_r_reveals_too(stepping):
    for key, stop in zip(
        ("PageDown", "Shift+R"), [*by_the_rules(PREPARED[0].game)][1:], strict=False
    ):
        stepping.page.keyboard.press(key)
        stepping.compare(stop)
