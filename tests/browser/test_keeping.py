"""Nothing is lost to a reload, a restarted server or a second tab."""

from playwright.sync_api import expect

from harness import SEED
from harness.children import LESSONS, right
from harness.game_page import GamePage
from harness.lesson_page import LessonPage
from harness.servers import serving
from triominos import load, new_game
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.round import Choices
from .comparing import compare
from .tablets import FILL

PLAY = "triominos/play.ipynb"


def cover(page):
    return page.locator(".tri-cover:visible")


def choose(page, words):
    cover(page).get_by_role("button", name=words).click()


def start_again(page):
    choose(page, "Start again")
    expect(cover(page)).to_contain_text("Clear this work and start again?")
    expect(cover(page).get_by_role("button")).to_have_text(["Start again", "No, keep it"])
    choose(page, "Start again")


def one_turn(screen, game):
    screen.move(move := game.legal_moves[0])
    game = game.play(move)
    screen.at("sum")
    screen.press(game.turns[-1].earned)
    screen.next_turn()
    screen.at("choose")
    return game.said(sum=game.turns[-1].earned)


def resumed(page):
    expect(cover(page)).to_contain_text("Welcome back!")
    choose(page, "Go on")
    return GamePage(page)


def test_a_game_outlives_its_server(page, tmp_path):
    with serving(tmp_path, "--no-browser", "--port", 0) as server:
        page.goto(server.url(PLAY))
        screen = GamePage(page)
        game = one_turn(screen, new_game(seed=SEED))
        screen.move(move := game.legal_moves[0])
        screen.at("sum")
        screen.press(0)
        expect(screen.prompt).to_contain_text("Not 0.")
        game = game.play(move).said(sum=0)

    expect(cover(page)).to_contain_text("lost its connection")
    with page.expect_download() as download:
        choose(page, "Save the game")
    assert load(download.value.path()) == game

    with serving(tmp_path, "--no-browser", "--port", server.port) as server:
        expect(cover(page)).to_be_hidden()
        expect(screen.prompt).to_contain_text("Not 0.")
        screen.press(game.turns[-1].earned)
        screen.next_turn()
        compare(screen, game)


def test_two_tabs_do_not_spoil_each_other(page, server):
    page.goto(server.url(PLAY))
    game = one_turn(GamePage(page), new_game(seed=SEED))
    other = page.context.new_page()
    other.goto(server.url(PLAY))
    start_again(other)
    expect(GamePage(other).button("Undo")).to_be_disabled()
    GamePage(other).press("Hint")
    expect(GamePage(other)(".tri-marks > * > *").first).to_be_attached()
    other.goto("about:blank")
    page.reload()
    expect(cover(page)).to_contain_text("Welcome back!")
    # A double tap lands on "No, keep it".
    cover(page).get_by_role("button", name="Start again").dblclick()
    expect(cover(page)).to_be_hidden()
    assert GamePage(page).saved() == game


def test_a_lesson_opened_anew_goes_on_in_its_part_until_the_next_child(page, server):
    address, plan = server.url("triominos/02-count-on.ipynb"), LESSONS[2]
    page.goto(address)
    screen = LessonPage(page)
    screen.open_part("Exit ticket")
    first = round = begin_round(plan.round_of("exit_ticket"), Choices("As planned"), SEED + 2000)
    for _ in range(2):
        round = screen.make(right(round), round)
    page.goto("about:blank")

    screen = LessonPage(tab := page.context.new_page())
    tab.goto(address)
    choose(tab, "Go on")
    screen.at_part("Exit ticket")
    screen.compare(round)
    tab.reload()
    start_again(tab)
    screen.at_part("Start")
    screen.open_part("Exit ticket")
    screen.compare(first)
    tab.goto("about:blank")


def test_damaged_or_blocked_storage_starts_afresh_with_a_note(page, server):
    page.add_init_script(
        """localStorage.setItem("triominos-work:play", '{"work": "{\\\\"format');
        Storage.prototype.setItem = () => { throw new DOMException("", "SecurityError"); };"""
    )
    page.goto(server.url(PLAY))
    screen, note = GamePage(page), page.locator(".tri-small-note")
    expect(note).to_contain_text("could not be opened")
    screen.press("Hint")
    expect(note).to_contain_text("cannot save your work")
    compare(screen, one_turn(screen, new_game(seed=SEED)))
    expect(note).to_contain_text("cannot save your work")


def test_a_full_storage_has_its_note_until_the_work_is_kept_again(page, server):
    page.goto(f"{server.origin}/login")
    page.evaluate(FILL, "localStorage")
    page.goto(server.url(PLAY))
    screen, note = GamePage(page), page.locator(".tri-small-note")
    game = one_turn(screen, new_game(seed=SEED))
    expect(note).to_contain_text("cannot save your work")
    page.reload()
    screen = resumed(page)
    expect(note).to_contain_text("cannot save your work")

    page.evaluate("""() => {
        localStorage.clear();
        const old = { at: 1, work: "x".repeat(1e5) };
        localStorage.setItem("triominos-work:old", JSON.stringify(old));
    }""")
    page.evaluate(FILL, "localStorage")
    screen.press("Hint")
    expect(note).to_contain_text("Some old work was cleared")
    one_turn(screen, game)
    expect(note).to_be_hidden()


def test_an_adults_choice_is_kept_for_parts_that_nobody_has_opened_yet(page, server):
    address, plan = server.url("triominos/02-count-on.ipynb"), LESSONS[2]
    page.goto(f"{address}#Warm-up")
    expect(page.locator(".tri")).to_have_count(1)
    LessonPage(page).choose("Easier")
    screen = LessonPage(tab := page.context.new_page())
    tab.goto(f"{address}#Exit-ticket")
    choose(tab, "Go on")
    screen.compare(begin_round(plan.round_of("exit_ticket"), Choices("Easier"), SEED + 2000))
