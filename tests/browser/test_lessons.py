"""Each lesson from its first page to the next lesson, by tapping."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness import SEED
from harness.children import LESSONS, Tap, begin, right, wrong_first
from harness.chromium import run_all_in_lab
from harness.game_page import GamePage
from harness.lesson_page import LessonPage
from harness.servers import serving
from triominos.lessons.practice import PRACTICE
from triominos.lessons.round import Choices, Round
from triominos.tutor.question import Level

from .axe import violations
from .comparing import play_to_the_end
from .fit import UPRIGHT, faults, resize

NOTEBOOKS = dict(enumerate(sorted(Path(__file__).parents[2].glob("notebooks/0*.ipynb")), 1))
SEEDS = {"warm_up": SEED, "try_it": SEED + 1000, "exit_ticket": SEED + 2000}


def fits(stage):
    assert faults(stage) == []


def open_lesson(page, server, number, part=""):
    page.goto(server.url(f"voila/render/{NOTEBOOKS[number].name}") + part)
    expect(page.locator(".tri-taps")).to_have_count(6)
    return LessonPage(page, fits)


def rounds_of(number):
    return {part: begin(number, part, seed) for part, seed in SEEDS.items()}


def go_through(screen, number, rounds, child, turns=None):
    plan = LESSONS[number]
    ends = {"warm_up": screen.work_through(rounds["warm_up"], child)}
    screen.go_on()
    screen.step_through(plan.show)
    screen.go_on()
    ends["try_it"] = screen.work_through(rounds["try_it"], child)
    screen.go_on()

    table = GamePage(screen.page, touch=True)
    game = table.saved()
    assert game.rules == plan.play.rules
    assert faults(table.stage) == []
    slips = () if child is right else range(999)
    play_to_the_end(table, game, totals=plan.play.ask == "total", slips=slips, turns=turns)

    screen.open_part("Talk")
    screen.step_through(plan.talk)
    screen.go_on()
    return ends | {"exit_ticket": screen.work_through(rounds["exit_ticket"], child)}


def start_over(screen, ends):
    screen.press("Next child")
    expect(screen(".tri-report")).to_have_count(0)
    for part in ("Talk", "Show"):
        screen.open_part(part)
        for _ in range(6):
            screen.page.keyboard.press("ArrowLeft")
        expect(screen.button("Back")).to_be_disabled()
    screen.open_part("Play")
    GamePage(screen.page).press("Play again")
    for part in ("Try", "Warm up"):
        screen.open_part(part)
        screen.press("More")
    again = {part: end.more() for part, end in ends.items()}
    return again | {"exit_ticket": ends["exit_ticket"].next_child()}


@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_with_wrong_answers_first(page, server, number):
    if number % 2 == 0:
        resize(page, *UPRIGHT)
    screen = open_lesson(page, server, number)
    expect(page.locator(".celltag_card:visible")).to_have_count(0)
    page.get_by_role("link", name="Begin").tap()
    go_through(screen, number, rounds_of(number), wrong_first, turns=2)
    expect(screen(".tri-counts b")).to_have_text(["0", "5"])


@pytest.mark.exhaustive
@pytest.mark.parametrize("number", LESSONS)
def test_a_lesson_with_right_answers_and_then_upright_with_wrong_ones_first(page, server, number):
    screen = open_lesson(page, server, number)
    expect(page.get_by_role("heading", level=1)).to_contain_text(LESSONS[number].title)
    page.get_by_role("link", name="Begin").tap()
    ends = go_through(screen, number, rounds_of(number), right)
    expect(screen(".tri-counts b")).to_have_text(["5", "0"])
    expect(screen(".tri-outlook .tri-star")).to_be_visible()

    resize(page, *UPRIGHT)
    go_through(screen, number, start_over(screen, ends), wrong_first)
    expect(screen(".tri-counts b")).to_have_text(["0", "5"])
    expect(screen(".tri-outlook .tri-bubble")).to_be_visible()

    screen.open_part("Next")
    following = NOTEBOOKS[number + 1].name if number < len(LESSONS) else "play.ipynb"
    link = page.locator(".celltag_card:visible").first.get_by_role("link")
    expect(link).to_have_attribute("href", following)


def test_notes_keys_and_choices_that_hold_for_the_whole_lesson(page, server):
    screen = open_lesson(page, server, 5, "#Try")
    screen.at_part("Try")
    page.get_by_role("button", name="Notes").tap()
    expect(page.get_by_text("A first hop that lands")).to_be_in_viewport()
    assert violations(page) == []
    page.get_by_role("button", name="Close").tap()
    screen.choose("Harder", "At the end")

    screen.open_part("Exit ticket")
    round = begin(5, "exit_ticket", SEEDS["exit_ticket"], "Harder", hold=True)
    screen.compare(round)
    page.keyboard.type("999")
    expect(screen(".tri-box")).to_have_text("999")
    page.keyboard.press("Enter")
    screen.compare(round := round.answer(999))
    expect(screen(".tri-missed, .tri-right")).to_have_count(0)
    screen.work_through(round, right)
    expect(screen(".tri-counts b")).to_have_text(["4", "1"])
    expect(screen(".tri-report li").last).to_contain_text("first said 999")
    assert violations(page) == []
    screen.press("Next child")
    screen.press("Grown-ups")
    screen.press("Bring back the last summary")
    expect(screen(".tri-chosen")).to_have_text("Harder numbers.")

    screen.open_part("Next")
    page.locator(".celltag_card:visible").first.tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text(LESSONS[6].title)
    screen.at_part("Start")


def test_practice_from_the_menu_with_a_chosen_topic_and_each_hint(page, server):
    page.goto(server.address)
    page.get_by_role("link", name="Practice").tap()
    screen = LessonPage(page, fits)
    page.locator(".tri-taps").wait_for(state="attached")
    screen.choose("Leftovers", "Numerals only")
    screen.compare(round := Round.begin(PRACTICE, Choices("Leftovers", Level.NUMERALS), SEED))
    for _ in range(3):
        round = screen.make(Tap("hint"), round)
    expect(screen.button("Hint")).to_be_disabled()
    assert violations(page) == []
    expect(screen(".tri-keypad .tri-go")).to_have_text(str(round.question.problem.answer)[0])
    screen.work_through(round, right)
    expect(screen.stage.get_by_role("link", name="Go on")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_lesson_in_jupyterlab(page, tmp_path):
    with serving(tmp_path, "--lab", "--no-browser", "--port", 0) as server:
        page.goto(server.address)
        page.get_by_role("link", name="2. Count on").click()
        run_all_in_lab(page, NOTEBOOKS[2].name)
        page.get_by_role("link", name="3. Doubles").wait_for()
        ticket = page.locator(".jp-Cell:visible", has_text="lesson.exit_ticket(")
        screen = LessonPage(page, within=ticket)
        ticket.locator(".tri-taps").wait_for(state="attached")
        screen.work_through(rounds_of(2)["exit_ticket"], wrong_first)
        expect(screen(".tri-patterns")).to_contain_text(
            "Possibly counted the starting number again"
        )
