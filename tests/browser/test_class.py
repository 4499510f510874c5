"""A class, as its tablets and the projector see it."""

import io
import signal
import sys

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from harness import SEED, chromium
from harness.children import begin, right, wrong_first
from harness.classroom import address_for
from harness.game_page import GamePage
from harness.lesson_page import LessonPage
from harness.servers import a_class, serving, wait_until
from .axe import violations
from .tablets import PATIENCE_MS, VIEWPORT
from .tablets import tablet as another_tablet

# Browsers trust 127.0.0.1 more than a school's network, and offer scripts more there.
SCHOOL = "laptop.test"
CLASS = ("--children", 1, "--ip", "127.0.0.1")


@pytest.fixture
def tablet(browser):
    rules = [f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1", "--no-proxy-server"]
    with chromium.launch_beside(browser, *rules) as own:
        page = own.new_page(viewport=VIEWPORT, has_touch=True)
        page.set_default_timeout(PATIENCE_MS)
        yield page


@pytest.fixture
def late(browser):
    with another_tablet(browser) as (page, asked):
        yield page
    assert asked.beyond("127.0.0.1") == []


def on_the_cover(page, *names):
    for name in names:
        page.locator("#cover").get_by_role("button", name=name).tap()


def pick_badge(page, *names):
    on_the_cover(page, *names, "Yes")


def pick_a_tile(page):
    screen = GamePage(page)
    screen.tap(screen(".tri-tile").first)
    expect(screen(".tri-picked img")).to_be_attached()


def test_from_the_projector_to_the_next_lesson(tablet, late, page, tmp_path):
    asked, errors, opened = [], [], tmp_path / "opened"
    tablet.on("request", lambda request: asked.append(request.url))
    tablet.on("pageerror", lambda error: errors.append(error))
    (tmp_path / "browser.py").write_text("import sys; open('opened', 'w').write(sys.argv[1])")
    env = {"BROWSER": f'"{sys.executable}" browser.py %s'}
    with serving(tmp_path, "class", "play", *CLASS, "--port", 0, env=env) as server:
        page.goto(wait_until(lambda: opened.exists() and opened.read_text(), "a browser"))
        scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(page.screenshot()))).text
        assert (scanned, page.url) == (server.address, f"{server.origin}/projector")

        tablet.goto(scanned.replace("127.0.0.1", SCHOOL))
        pick_badge(tablet, "Fox", "heart")
        assert not tablet.evaluate("isSecureContext")
        expect(page.get_by_role("status")).to_have_text("1 / 1")
        # The room is full.
        tablet.reload()
        pick_a_tile(tablet)

        assert late.goto(scanned).status == 503
        expect(late.get_by_role("heading")).to_have_text("All the places are taken.")
        expect(page.get_by_role("alert")).to_contain_text("A tablet is waiting")
        server.stop(getattr(signal, "SIGKILL", signal.SIGTERM))
    expect(page.get_by_role("alert")).to_contain_text("The class has stopped.")

    more = "--children", 2
    with serving(tmp_path, "--no-browser", "class", 3, *CLASS, *more) as again:
        assert again.address == scanned
        # The one who was waiting comes in unasked.
        pick_badge(late, "Owl", "moon")
        LessonPage(late).open_part("Play")
        pick_a_tile(late)
        expect(late.locator("#parts a:visible").last).to_have_text("Puzzle")
        expect(late.locator("a[href*='.ipynb']:visible")).to_have_count(0)
        expect(page.get_by_role("alert")).to_be_hidden()
        # And so does the one who was in the last lesson.
        tablet.wait_for_url("**/03-doubles*")
        expect(page.get_by_role("status")).to_have_text("2 / 2")
    strays = [url for url in asked if url.startswith("http") and f"//{SCHOOL}:" not in url]
    assert strays + errors == []


def test_the_teacher_watches_and_steers_a_pair_and_work_follows_the_badge(page, late, tmp_path):
    teacher, lesson, cover = late, LessonPage(page), page.locator("#cover")
    teacher.set_viewport_size({"width": 390, "height": 800})
    with a_class(tmp_path, 2) as server:
        teacher.goto(address_for(server, "Teacher"))
        page.goto(server.address)
        pick_badge(page, "Fox", "heart", "With a friend", "Owl", "moon")
        teacher.get_by_role("button", name="Exit ticket", exact=True).tap()
        on_the_cover(page, "Fox")
        ticket = begin(2, "exit_ticket", SEED + 2000)
        foxs = lesson.work_through(ticket, wrong_first, tasks=2)
        fox, owl = (teacher.locator(f".child[data-choose^={each}]") for each in ("fox", "owl"))
        expect(fox.locator(".wrong")).to_have_count(2)
        expect(owl).to_contain_text("Waiting a turn")
        assert violations(teacher) == []
        assert teacher.evaluate("document.documentElement.scrollWidth") <= 390

        teacher.get_by_role("button", name="Pause all").tap()
        expect(cover).to_have_text("Look at your teacher.")
        teacher.get_by_role("button", name="Let them go on").tap()
        expect(cover).to_be_hidden()

        # To the game and back, with no reload.
        page.evaluate("window.stayed = true")
        teacher.get_by_label("Move the class to").select_option(label="The game")
        pick_a_tile(page)
        teacher.get_by_label("Move the class to").select_option(label="2. Count on")
        teacher.get_by_role("button", name="Exit ticket", exact=True).tap()
        on_the_cover(page, "Owl")
        lesson.work_through(ticket, right)
        expect(owl).to_contain_text("Ticket: 5 of 5")
        lesson.press("Next child")
        on_the_cover(page, "Fox")
        lesson.compare(foxs)

        fox.tap()
        teacher.locator("#fix select, select#fix").select_option("frog-flag")
        expect(teacher.locator(".child[data-choose=frog-flag] .wrong")).to_have_count(2)
        on_the_cover(page, "Frog")
        lesson.compare(foxs)
        expect(fox).to_have_count(0)
        assert page.evaluate("window.stayed")


def test_a_restart_does_not_ask_a_pair_whose_turn_it_is_again(page, tmp_path):
    lesson = LessonPage(page)
    with a_class(tmp_path, 2) as server:
        page.goto(server.address)
        pick_badge(page, "Fox", "heart", "With a friend", "Owl", "moon")
        lesson.open_part("Exit ticket")
        on_the_cover(page, "Owl")
        ticket = lesson.work_through(begin(2, "exit_ticket", SEED + 2000), right, tasks=1)
    expect(page.locator(".tri-cover:visible")).to_contain_text("lost its connection")
    with a_class(tmp_path, 2, port=server.port):
        expect(page.locator(".tri-cover:visible")).to_have_count(0)
        expect(page.locator("#starting")).to_be_hidden()
        expect(page.locator("#cover")).to_be_hidden()
        lesson.work_through(ticket, right)
