"""Pictures move and sounds play, and neither holds up a tap."""

from playwright.sync_api import expect

from harness.children import Tap
from harness.game_page import GamePage, tap_briskly
from harness.games import game_of
from triominos import Place
from .lessons import open_lesson, rounds_of

# Each motion stays at its first frame, so that a test needs no timing.
HELD = """addEventListener("animationstart", ({ target }) =>
    target.getAnimations().forEach((each) => each.playState === "running" && each.pause()))"""
MOVING = """(name) => document.getAnimations().filter(
    (each) => each.animationName === name && each.playState === "paused").length"""
LISTENING = """window.notes = [];
window.OscillatorNode = class extends OscillatorNode {
    start(...when) { notes.push(this.frequency.value); super.start(...when); }
};"""
SLOWED = ".tri * { animation-duration: 1000s !important; }"


def let_it_move(page):
    page.emulate_media(reduced_motion="no-preference")
    page.add_style_tag(content=SLOWED)
    page.evaluate(HELD)


def moves(page, name, count=1):
    page.wait_for_function(f"([name, count]) => ({MOVING})(name) === count", arg=[name, count])


def test_dots_pour_and_the_next_tap_counts_while_they_do(page, server):
    screen, round = open_lesson(page, server, 4, "#Try"), rounds_of(4)["try_it"]
    first, second, third = round.task.wanted
    round = screen.make(Tap("tap", (first,)), round)
    assert page.evaluate("document.getAnimations().length") == 0, "motion is reduced"
    let_it_move(page)
    round = screen.make(Tap("tap", (second,)), round)
    moves(page, "tri-slide", round.task.chosen[1])
    round = screen.make(Tap("tap", (third,)), round)
    round = screen.make(Tap("answer", tuple(round.task.wanted)), round)
    moves(page, "tri-slide", round.task.taps[-1])
    screen.make(Tap("answer", (20,)), round)
    moves(page, "tri-slide", 0)


def test_a_tile_lands_on_a_close_table_with_a_sound_that_can_be_muted(page, server):
    def played():
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        return page.evaluate("notes.splice(0)")

    page.add_init_script(LISTENING)
    page.goto(server.url("triominos/play.ipynb"))
    screen = GamePage(page, touch=True)
    screen.open(game_of(["455 111", "155 222"], start="555"))
    assert screen(".tri-tiles img").bounding_box()["width"] > 0.28 * 1024
    let_it_move(page)
    screen.move(Place("455", (1, 0)))
    moves(page, "tri-lands")
    screen.press(13)
    expect(screen.prompt).to_contain_text("Not 13.")
    screen.press(14)
    screen.at("result")
    assert played()[-2:] == [523, 784]

    tap_briskly(screen.button("Sounds"))
    screen.next_turn()
    screen.move(Place("551", (0, 1)))
    screen.at("sum")
    assert played() == []
    page.reload()
    expect(page.locator(".tri-sounds")).to_have_attribute("aria-pressed", "false")
