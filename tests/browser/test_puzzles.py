"""The puzzles and the free table."""

from playwright.sync_api import expect

from harness.game_page import tap_briskly
from harness.lesson_page import LessonPage
from triominos.formats.codes import PuzzleCode
from triominos.games.puzzles.kinds import make
from triominos.games.puzzles.puzzle import solve
from .axe import violations
from .fit import faults, turn


def test_a_code_opens_a_puzzle_that_is_solved_with_a_slip_and_a_reload(page, server):
    code = PuzzleCode("hit the number", 1, False, 5)
    first, second = (step.tile for step in solve(make(code)).solutions[0])
    page.goto(server.url("triominos/puzzles.ipynb"))
    screen = LessonPage(page)
    expect(screen(".tri-level")).to_have_count(15)
    assert faults(screen.stage) == violations(page) == []
    screen.press("Grown-ups")
    screen("input").fill("22222")
    screen.press("Open code")
    expect(screen("[role=alert]")).to_contain_text("mistake")
    screen("input").fill(str(code).lower())
    screen.press("Done")
    expect(screen.prompt).to_have_text(make(code).instruction)
    for tile, answers in ((first, [0, first.sum]), (second, [second.sum])):
        screen.press("Hint")
        tap_briskly(screen(".tri-pointed"))
        expect(screen.equation).to_contain_text("?")
        for answer in answers:
            screen.press(answer)
        if tile == first:
            expect(screen.equation).to_contain_text(f"= {make(code).target}")
    expect(screen(".tri-keypad")).to_be_visible()
    page.reload()
    page.locator(".tri-first").tap()
    turn(page)
    assert faults(screen.stage) == violations(page) == []
    for key in [*str(make(code).target), "OK"]:
        screen.press(key)
    expect(screen.prompt).to_have_text(make(code).praise)
    screen.press("Next")
    expect(screen(".tri-puzzle-code")).to_have_text(str(code.next))


def test_tiles_are_laid_turned_and_lifted_on_the_free_table(page, server):
    page.goto(server.url("triominos/free-table.ipynb"))
    screen = LessonPage(page)
    for tile, spot in (("1, 2, 3", "0, column 0"), ("2, 3, 3", "1, column 0")):
        screen.press(f"Tile {tile}")
        screen.press(f"Row {spot}")
    expect(screen(".tri-tiles img")).to_have_count(2)
    screen.press("Sums")
    screen.press("Total")
    expect(screen(".tri-worth")).to_have_text(["6", "8"])
    expect(screen(".tri-free-total b")).to_have_text("14")
    expect(screen(".tri-differs")).to_have_count(0)
    screen.press("Turn it")
    expect(screen(".tri-differs").first).to_be_attached()
    assert faults(screen.stage) == violations(page) == []
    turn(page)
    assert faults(screen.stage) == []
    screen.press("Lift it")
    expect(screen(".tri-free-total b")).to_have_text("6")
