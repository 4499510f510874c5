"""Fingers on the step-through. The game's, the lessons' and the score keeper's tests tap too."""

import time

from playwright.sync_api import expect

from triominos.games.step_through.prepared import PREPARED
from .fit import faults, turn
from .step_through import WalkPage

NOTE_POINTERS = """() => {
    window.pointers = new Set();
    addEventListener("pointerdown", event => pointers.add(event.pointerType), true);
}"""


def drag_by_one(slider):
    box, browser = slider.bounding_box(), slider.page.context.new_cdp_session(slider.page)
    # The handle is nearly as wide as the slider is high, and stays inside it.
    across = (box["width"] - box["height"]) / int(slider.get_attribute("max"))
    x = box["x"] + box["height"] / 2 + across * int(slider.input_value())
    y = box["y"] + box["height"] / 2
    steps = (("Start", [0]), ("Move", [0.5]), ("Move", [1]), ("End", []))
    # Dated a second apart: after a flick, Chromium takes the next tap as stopping it.
    for when, (kind, shares) in enumerate(steps, int(time.time()) - len(steps)):
        fingers = [{"x": x + across * share, "y": y} for share in shares]
        touch = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": when}
        browser.send("Input.dispatchTouchEvent", touch)


def test_taps_and_drags_on_a_sideways_and_then_an_upright_tablet(page, server):
    page.goto(server.url("triominos/step-through.ipynb"))
    walk, turns = WalkPage(page, touch=True), len(PREPARED[0].game.turns)
    page.evaluate(NOTE_POINTERS)
    for number in (1, 2):
        drag_by_one(walk("[role=slider]"))
        expect(walk(".tri-turn")).to_have_text(f"Turn {number} of {turns}")
        expect(walk.prompt).to_have_text("Which tile fits, and where?")
        walk.press("Reveal")
        expect(walk.prompt).to_contain_text("fits at")
        assert faults(walk.stage) == []
        turn(page)
    assert page.evaluate("[...pointers]") == ["touch"]
