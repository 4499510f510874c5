"""No mouse and no finger. After every key, the focus must be in sight."""

import re

from playwright.sync_api import expect

from harness.game_page import GamePage
from harness.lesson_page import wait_until_open
from triominos import Rules
from triominos.formats.codes import Code
from .axe import violations
from .keys import Keys, worked_out
from .lessons import open_lesson

# A race in which a tile must be drawn.
GAME = Code(2, Rules(target=30), "box", False, seed=0)


def test_a_whole_game_by_keys_and_by_ear(page, server):
    page.goto(server.url("triominos/play.ipynb"))
    screen = GamePage(page)
    keys, checked = Keys(screen.stage), {}

    def check(kind):
        if kind not in checked:
            checked[kind] = violations(page)

    keys.tab_to("^Grown-ups")
    page.keyboard.press("Enter")
    keys.expect_focus(".tri-options *")
    keys.tab_to("^Sum and new score")
    expect(screen.button("Sum and new score")).to_have_attribute("aria-pressed", "false")
    keys.press("Space")
    asks = screen.stage.get_by_role("group", name="After placing a tile, ask")
    expect(asks.get_by_role("button", pressed=True)).to_have_text("Sum and new score")
    check("options")
    keys.tab_to("^Game code", "Shift+Tab")
    page.keyboard.type(str(GAME))
    said = keys.hear("Enter")

    # Arrows go by what is seen, and Escape leads back to the rack.
    keys.expect_focus(".tri-tile:first-child")
    second = keys.press("ArrowRight")
    assert keys.hear("Enter") == "Now tap a spot on the table."
    assert keys.focus.startswith("Row 0, column -1: Corners to match")
    assert keys.press("ArrowRight", "ArrowDown").startswith("Row 1, column 0")
    assert keys.press("Escape") == second
    expect(screen(".tri-tile:focus")).to_have_attribute("aria-pressed", "true")

    while "The game is over" not in said:
        if "Draw a new one" in said:
            keys.expect_focus(".tri-draw")
            assert "has a new tile" in keys.hear("Enter")
            check("draw")
        else:
            keys.tab_to("^Hint")
            keys.hear("Enter")
            keys.tab_to("^Tile.*light", "Shift+Tab")
            keys.press("Enter")
            expect(screen.prompt).to_have_text("Tap a spot with a light.")
            check("choose")
            spots = [keys.focus]
            while "light" not in spots[-1]:
                spots.append(keys.press("Tab"))
            places = [[*map(int, re.findall(r"-?\d+", spot)[:2])] for spot in spots]
            assert places == sorted(places), "Tab goes in reading order"
            answer = worked_out(keys.hear("Space"))
            keys.expect_focus(".tri-numbers")
            assert keys.hear("Enter", "2", "0", "Enter").startswith("Not 20.")
            check("sum")
            total = worked_out(keys.hear(*str(answer), "Enter"))
            check("total")
            assert f"scores {answer} points" in keys.hear(*str(total), "Enter")
            check("result")
        said = keys.hear("Enter")
    keys.expect_focus(".tri-again")
    assert said.endswith("reached 30. Fox wins!")
    check("end")
    keys.hear("Enter")
    keys.tab_to("^Play again", "Shift+Tab")
    assert keys.hear("Enter") == "Stop this game and start again?"
    keys.expect_focus(".tri-keep")
    check("again")
    kinds = ("options", "choose", "draw", "sum", "total", "result", "end", "again")
    assert checked == {kind: [] for kind in kinds}


def test_a_lesson_by_keys(page, server):
    screen = open_lesson(page, server, 1)
    assert violations(page) == []
    keys = Keys(screen.stage)
    page.get_by_role("link", name="Show", exact=True).press("Enter")
    keys.expect_focus(".tri-forward")
    assert violations(page, ".tri-slides") == []
    while not keys.focus.startswith("Go on"):
        keys.hear("Enter")
    page.keyboard.press("Enter")
    screen.at_part("Try")

    keys.expect_focus(".tri-target")
    while "Tap and count" not in (asked := keys.hear("Enter")):
        keys.press("ArrowRight")
    assert violations(page) == []
    keys.tab_to("^Dot", "Shift+Tab")
    keys.press("Enter")
    expect(screen.button("Counted: 1")).to_be_visible()
    answer = worked_out(asked)
    assert keys.hear(*str(answer), "Enter") == f"Yes! It makes {answer}."
    assert keys.hear("Enter").startswith("Which tile fits")


def test_the_score_keeper_by_keys(page, server):
    page.goto(server.url("triominos/real-tiles.ipynb"))
    wait_until_open(page, parts=1)
    keys = Keys(page.locator(".tri-tally"))
    assert [keys.hear(corner) for corner in "543"][1:] == [
        "Tap the next corner.",
        "Add up the corners. What is 5 plus 4 plus 3?",
    ]
    assert keys.hear("9", "Enter") == "Not 9. Did you add the 3? What is 5 plus 4 plus 3?"
    assert violations(page) == []
    assert keys.hear("1", "2", "Enter") == "Yes! It makes 12."
    keys.hear("Enter")
    keys.tab_to("^Finish", "Shift+Tab")
    keys.hear("Enter")
    assert keys.press("ArrowRight", "ArrowRight").startswith("Who won?")
    assert keys.hear("Enter") == "Well done, Fox!"
    assert violations(page) == []
