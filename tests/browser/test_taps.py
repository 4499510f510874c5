import pytest
from playwright.sync_api import expect

from harness.game_page import GamePage
from harness.games import game_of
from harness.servers import PAGES_FROM_HOME, serving, wait_until
from triominos import Place, Said
from .comparing import alts, compare
from .tablets import middle


def test_a_misfit_shows_the_corners_and_a_hint_shows_what_fits(screen):
    screen.open(game := game_of(["123 245 555", "444"], start="221"))
    spot = screen.spot((1, 0))
    place = spot.bounding_box()
    screen.move(Place("245", (1, 0)))
    expect(screen.prompt).to_have_text("These corners are not the same.")
    expect(screen(".tri-differs")).to_contain_class(["tri-differs-down-1", "tri-differs-up-2"])
    assert middle(screen(".tri-marks .tri-cross")) == pytest.approx((place["x"], place["y"]), abs=1)
    screen.press("Hint")
    expect(screen(".tri-rack i")).to_have_count(1)
    assert alts(screen(".tri-rack span:has(i) img")) == ["Tile 1, 2, 3"]
    screen.pick("123")
    [light] = screen(".tri-marks .tri-glow").all()
    assert middle(light) == pytest.approx(middle(spot), abs=10)
    assert spot.bounding_box() == place, "the table stays still between the two taps"
    compare(screen, game)


def test_a_double_tap_plays_one_move(screen):
    screen.open(game := game_of(["555", "444"], stock=["222", "333", "223", "224"]))
    screen.button("Draw").dblclick()
    screen.next_turn()
    compare(screen, game.draw())
    # Two taps that queue up while the kernel is busy.
    screen.button("Draw").evaluate("button => { button.click(); button.click(); }")
    screen.next_turn()
    compare(screen, game.draw().draw())
    # Undo stays on the screen, so only the browser can tell that this is one double tap.
    screen.button("Undo").dblclick()
    assert screen.saved() == game.draw()


def test_keys_answer_too(screen):
    screen.choose("Sum and new score", then="Back to this game")
    screen.open(game_of(["455 111", "222"], start="555"))
    screen.move(Place("455", (1, 0)))
    for step, keys in [
        ("sum", "1 4 Enter"),
        ("total", "1 9 Backspace 4 Enter"),
        ("result", "Enter"),
    ]:
        screen.at(step)
        for key in keys.split():
            screen.page.keyboard.press(key)
    screen.at("choose")
    assert screen.saved().turns[0].move.said == Said(sum=14, total=14)


def test_secret_racks_are_not_in_the_page(screen):
    screen.choose("Secret", then="Back to this game")
    screen.open(game_of(["555", "444"]))
    for name, own in (("Fox", "Tile 5, 5, 5"), ("Owl", "Tile 4, 4, 4")):
        expect(screen.prompt).to_have_text(f"Pass the tablet to {name}.")
        assert alts(screen("img")) == ["Tile 1, 1, 1"]
        screen.press(f"I am {name}")
        screen.at("choose")
        assert alts(screen("img")) == ["Tile 1, 1, 1", own]
        screen.press("Draw")
        screen.next_turn()


BROKEN_HINT = """{"nbformat": 4, "nbformat_minor": 4, "cells": [{"cell_type": "code", "outputs": [],
 "execution_count": null, "metadata": {"tags": ["screen"]}, "source": [
  "from triominos.activities import play\\n",
  "from triominos.games.play.state import PlayState\\n",
  "PlayState.hint = lambda self: 1 / 0\\n",
  "play()"]}], "metadata": {"kernelspec": {"name": "python3", "display_name": "Python"}}}"""


def test_a_fault_shows_a_plain_message_and_reaches_the_terminal(page, tmp_path):
    (tmp_path / "broken.ipynb").write_text(BROKEN_HINT)
    with serving(tmp_path, command=PAGES_FROM_HOME) as server:
        page.goto(server.url("triominos/broken.ipynb"))
        screen = GamePage(page)
        game = screen.saved()
        screen.press("Hint")
        expect(page.get_by_role("alert")).to_have_text("Oops! Nothing is lost. Try again.")
        wait_until(lambda: "ZeroDivisionError" in server.output, "the log")
        assert "Traceback" not in page.inner_text("body")
        compare(screen, game)
        screen.pick(game.rack[0])
        expect(page.get_by_role("alert")).to_be_hidden()
