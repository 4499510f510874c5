"""Each lesson from its first page to the next lesson, by tapping."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from harness import SEED
from harness.children import LESSONS, Tap, begin, lesson_game, right, wrong_first
from harness.game_page import GamePage, tap_briskly
from harness.lesson_page import LessonPage
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.practice import PRACTICE
from triominos.lessons.round import Choices
from triominos.tutor.question import Level
from .axe import violations
from .comparing import play_for_stars
from .fit import UPRIGHT, resize
from .lessons import SEEDS, fits, open_lesson, rounds_of


def go_through(screen, number, child):
    plan, rounds = LESSONS[number], rounds_of(number)
    screen.work_through(rounds["warm_up"], child)
    screen.go_on()
    screen.step_through(plan.show)
    screen.go_on()
    screen.work_through(rounds["try_it"], child)
    screen.go_on()

    table = GamePage(screen.page, touch=True)
    playing = replace(lesson_game(number, SEED), game=table.saved())
    assert playing.game.rules == plan.game_settings.rules
    play_for_stars(table, playing, wins=child is right)
    tap_briskly(table.stage.get_by_role("link", name="Go on"))
    screen.step_through(plan.talk)
    screen.go_on()
    screen.work_through(rounds["exit_ticket"], child)


@pytest.mark.parametrize("number", LESSONS)
def test_a_whole_lesson_with_its_game(page, server, number):
    """The lessons take turns: sideways with right answers, and upright with wrong ones first."""
    if number % 2:
        child, counts, outlook = right, ["5", "0"], ".tri-star"
    else:
        child, counts, outlook = wrong_first, ["0", "5"], ".tri-bubble"
        resize(page, *UPRIGHT)
    screen = open_lesson(page, server, number)
    expect(page.get_by_role("heading", level=1)).to_contain_text(LESSONS[number].title)
    expect(page.locator(".celltag_card:visible")).to_have_count(0)
    page.get_by_role("link", name="Begin").tap()
    go_through(screen, number, child)
    expect(screen(".tri-counts")).to_be_hidden()
    screen("summary").tap()
    expect(screen(".tri-counts b")).to_have_text(counts)
    fits(screen.stage)
    expect(screen(f".tri-outlook {outlook}")).to_be_visible()

    screen.open_part("Next")
    expect(page.locator(".celltag_card:visible")).to_have_count(2)


def test_a_summary_with_two_slips_fits_either_way_up(page, server):
    screen, round = open_lesson(page, server, 3, "#Exit-ticket"), rounds_of(3)["exit_ticket"]
    screen.choose("Harder", "Numerals only")
    round = round.choose(Choices("Harder", Level.NUMERALS))
    for corners in (0, 1, 0, 1, 1, 1, 0):
        problem = round.question.problem
        given = problem.answer - max(problem.numbers) if corners else problem.answer + 1
        round = screen.make(Tap("next"), screen.make(Tap("answer", (given,)), round))
    screen.work_through(round, right)
    screen("summary").tap()
    expect(screen(".tri-patterns b")).to_have_count(2)
    fits(screen.stage)
    resize(page, *UPRIGHT)
    fits(screen.stage)


def test_a_long_way_of_taking_off_fits_upright(page, server):
    resize(page, *UPRIGHT)
    screen, round = open_lesson(page, server, 7, "#Try"), rounds_of(7)["try_it"]
    while not round.task.is_a_tool or round.stage != "done":
        slowly = round.stage == "hands" and Tap("answer", (min(2, max(round.task.wanted)),))
        round = screen.make(slowly or right(round), round)
    assert len(round.task.taps) > 4


def test_notes_keys_and_choices_that_hold_for_the_whole_lesson(page, server):
    screen = open_lesson(page, server, 5, "#Try")
    screen.at_part("Try")
    page.get_by_role("button", name="Notes").tap()
    expect(page.get_by_text("Children who know how far the ten is")).to_be_in_viewport()
    assert violations(page) == []
    page.get_by_role("button", name="Close").tap()
    screen.choose("Harder")

    screen.open_part("Exit ticket")
    round = begin(5, "exit_ticket", SEEDS["exit_ticket"], "Harder")
    screen.compare(round)
    page.keyboard.type("999")
    expect(screen(".tri-box")).to_have_text("999")
    page.keyboard.press("Enter")
    screen.compare(round := round.answer(999))
    expect(screen(".tri-missed, .tri-right")).to_have_count(0)
    screen.work_through(round, right)
    screen("summary").tap()
    expect(screen(".tri-counts b")).to_have_text(["4", "1"])
    expect(screen(".tri-report li").first).to_contain_text("said 999")
    assert violations(page) == []
    screen.press("Next child")
    screen.press("Grown-ups")
    screen.press("Bring back the last summary")
    expect(screen(".tri-chosen")).to_have_text("Harder numbers.")

    screen.open_part("Next")
    page.locator(".celltag_card:visible").first.tap()
    expect(page.get_by_role("heading", level=1)).to_contain_text(LESSONS[7].title)
    screen.at_part("Start")


def test_practice_from_the_menu_with_a_chosen_topic_and_each_hint(page, server):
    page.goto(server.url("triominos/menu.ipynb"))
    page.get_by_role("link", name="Practice").tap()
    screen = LessonPage(page, fits)
    page.locator(".tri-taps").wait_for(state="attached")
    screen.choose("Leftovers", "Numerals only")
    screen.compare(round := begin_round(PRACTICE, Choices("Leftovers", Level.NUMERALS), SEED))
    for _ in range(3):
        round = screen.make(Tap("hint"), round)
    expect(screen.button("Hint")).to_be_disabled()
    assert violations(page) == []
    expect(screen(".tri-keypad .tri-go")).to_have_text(str(round.question.problem.answer)[0])
    screen.work_through(round, right)
    expect(screen.stage.get_by_role("link", name="Go on")).to_be_hidden()
