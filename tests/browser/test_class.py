"""A class, as its tablets and the projector see it."""

import io
import json
import shutil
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
from tests.helpers.paths import SAMPLES
from tests.helpers.record import answers_in
from triominos.teacher.record import record_in
from .axe import violations
from .classes import on_the_cover, pick_badge, sit_down
from .fit import turn
from .tablets import PATIENCE_MS, VIEWPORT, middle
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


def pick_a_tile(page):
    screen = GamePage(page)
    screen.tap(screen(".tri-tile").first)
    expect(screen(".tri-picked img")).to_be_attached()


def test_from_the_projector_to_the_next_lesson(tablet, late, page, tmp_path):
    asked, errors, opened = [], [], tmp_path / "opened"
    tablet.on("request", lambda request: asked.append(request.url))
    tablet.on("pageerror", lambda error: errors.append(error))
    (tmp_path / "browser.py").write_text(
        "import sys\nif 'projector' in sys.argv[1]: open('opened', 'w').write(sys.argv[1])"
    )
    env = {"BROWSER": f'"{sys.executable}" browser.py %s'}
    with serving(tmp_path, "class", "play", *CLASS, "--port", 0, env=env) as server:
        page.goto(wait_until(lambda: opened.exists() and opened.read_text(), "a browser"))
        scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(page.screenshot()))).text
        assert (scanned, page.url) == (server.address, f"{server.origin}/projector")

        tablet.goto(scanned.replace("127.0.0.1", SCHOOL))
        pick_badge(tablet, "Fox heart")
        assert not tablet.evaluate("isSecureContext")
        expect(page.get_by_role("status")).to_have_text("1 / 1")
        # The room is full.
        tablet.reload()
        pick_a_tile(tablet)

        assert late.goto(scanned).status == 503
        expect(late.get_by_role("heading")).to_have_text("All the places are taken.")
        expect(page.get_by_role("alert")).to_contain_text("A tablet is waiting")
        server.stop(getattr(signal, "SIGKILL", signal.SIGTERM))
    expect(page.get_by_role("alert")).to_contain_text("The class has ended.")

    more = "--children", 2
    with serving(tmp_path, "--no-browser", "class", 3, *CLASS, *more) as again:
        assert again.address == scanned
        # The one who was waiting comes in unasked.
        pick_badge(late, "Owl moon")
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
        pick_badge(page, "Fox heart", "With a friend", "Owl moon")
        teacher.get_by_role("button", name="Exit ticket", exact=True).tap()
        sit_down(page, "Fox")
        ticket = begin(2, "exit_ticket", SEED + 2000)
        foxs = lesson.work_through(ticket, wrong_first, tasks=2)
        fox, owl = (teacher.locator(f".child[data-choose^={each}]") for each in ("fox", "owl"))
        expect(fox.locator(".wrong")).to_have_count(2)
        expect(owl).to_contain_text("Waiting a turn")
        assert violations(teacher) == []
        assert teacher.evaluate("document.documentElement.scrollWidth") <= 390

        pause = middle(teacher.get_by_role("button", name="Pause all"))
        teacher.touchscreen.tap(*pause)
        expect(cover).to_contain_text("Look at your teacher.")
        # A double tap's second half, however late, leaves them paused.
        expect(teacher.locator("#pause")).to_contain_text("Paused")
        teacher.touchscreen.tap(*pause)
        assert violations(teacher) + violations(page) == []
        teacher.get_by_role("button", name="Let them go on").tap()
        expect(cover).to_be_hidden()

        # To the game and back, with no reload.
        page.evaluate("window.stayed = true")
        teacher.get_by_label("Move the class to").select_option(label="The game")
        pick_a_tile(page)
        teacher.get_by_label("Move the class to").select_option(label="2. Count on")
        teacher.get_by_role("button", name="Exit ticket", exact=True).tap()
        sit_down(page, "Owl")
        lesson.work_through(ticket, right)
        expect(owl).to_contain_text("Ticket: 5/5")
        lesson.press("Next child")
        sit_down(page, "Fox")
        lesson.compare(foxs)

        fox.tap()
        teacher.get_by_role("link", name="Put right…").tap()
        for name in ("Wrong badge?", "Frog, heart"):
            assert violations(teacher) == []
            teacher.get_by_role("button", name=name).tap()
        expect(teacher.locator(".desk-change")).to_contain_text("went to “Frog, heart”")
        assert violations(teacher) == []
        assert teacher.evaluate("document.documentElement.scrollWidth") <= 390
        teacher.get_by_role("link", name="The class now").tap()
        expect(teacher.locator(".child[data-choose=frog-heart] .wrong")).to_have_count(2)
        expect(page.locator("#badge")).to_have_text("Frogheart")
        lesson.compare(foxs)
        expect(fox).to_have_count(0)
        assert page.evaluate("window.stayed")


def test_a_restart_does_not_ask_a_pair_whose_turn_it_is_again(page, tmp_path):
    lesson = LessonPage(page)
    with a_class(tmp_path, 2) as server:
        page.goto(server.address)
        pick_badge(page, "Fox heart", "With a friend", "Owl moon")
        lesson.open_part("Exit ticket")
        sit_down(page, "Owl")
        ticket = lesson.work_through(begin(2, "exit_ticket", SEED + 2000), right, tasks=1)
    expect(page.locator(".tri-cover:visible")).to_contain_text("lost its connection")
    with a_class(tmp_path, 2, port=server.port):
        expect(page.locator(".tri-cover:visible")).to_have_count(0)
        expect(page.locator("#starting")).to_be_hidden()
        expect(page.locator("#cover")).to_be_hidden()
        lesson.work_through(ticket, right)


def test_a_child_carries_on_at_another_tablet_and_another_class_starts_afresh(page, late, tmp_path):
    fresh = begin(2, "try_it", SEED + 1000)
    with a_class(tmp_path, 2, children=2) as server:
        page.goto(server.address)
        pick_badge(page, "Fox heart")
        LessonPage(page).open_part("Try")
        foxs = LessonPage(page).work_through(fresh, wrong_first, tasks=1)
        late.goto(server.address)
        expect(late.locator("#cover .taken")).to_have_text("Foxheart")
        assert violations(late) == []
        on_the_cover(late, "Fox heart")
        assert violations(late) == []
        sit_down(late, "Yes")
        LessonPage(late).compare(foxs)
        expect(page.get_by_role("heading", name="Your badge is on another tablet")).to_be_visible()
        assert violations(page) == []
        late.goto("about:blank")

    robins = "class", 2, *CLASS, "--no-browser", "--class", "Robins"
    with serving(tmp_path, *robins):
        pick_badge(page, "Fox heart")
        LessonPage(page).open_part("Try")
        LessonPage(page).compare(fresh)

    # The tablet's browser has stored nothing under this new address.
    with a_class(tmp_path, 2) as server:
        late.goto(server.address)
        pick_badge(late, "Fox heart")
        LessonPage(late).compare(foxs)
    assert late.evaluate("Object.keys(localStorage).filter((key) => key.includes('work'))") == []


def test_the_class_list_sets_the_badges_and_its_names_reach_no_tablet(page, late, tmp_path):
    teacher, heard = late, []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda said: heard.append(said)))
    with a_class(tmp_path, 2) as server:
        teacher.goto(address_for(server, "Teacher"))
        page.goto(server.address)
        teacher.get_by_role("link", name="Class list").tap()
        teacher.get_by_label("Paste first names").fill("1. Acorn\n2. <b>Birch\n")
        teacher.get_by_role("button", name="Add the names").tap()
        expect(teacher.get_by_label("First name for Owl, heart")).to_have_value("<b>Birch")
        badges = page.locator("#cover .all-badges button")
        for size in (60, 26):
            teacher.get_by_label("How many children?").fill(str(size))
            teacher.get_by_role("button", name="Set").tap()
            expect(badges).to_have_count(size)
            for _way in ("upright", "sideways"):
                turn(page)
                expect(badges.last).to_be_in_viewport(ratio=1)
                assert badges.last.bounding_box()["width"] >= 70
                assert violations(page) == []
        assert violations(teacher) == []
        pick_badge(page, "Fox heart")
        teacher.get_by_role("link", name="The class now").tap()
        expect(teacher.locator(".child")).to_contain_text("Acorn")
        assert violations(teacher) == []
        assert "Acorn" not in page.content() + str(heard)


def test_a_tablets_work_from_4518c80_is_taken_in_and_another_classs_stays(page, tmp_path):
    stored = json.loads((SAMPLES / "tablets-work-3.json").read_bytes())
    record = record_in(tmp_path / "triominos-notebooks")
    record.parent.mkdir()
    shutil.copy(SAMPLES / "class-record-1-with-work.sqlite", record)
    before = answers_in(record)
    with serving(tmp_path, "class", 2, *CLASS, "--port", 0, "--no-browser", "--class", "2B") as on:
        page.goto(on.origin)
        for key, entry in stored.items():
            page.evaluate("(entry) => localStorage.setItem(...entry)", [key, json.dumps(entry)])
        page.goto(on.address)
        keys = "Object.keys(localStorage).filter((key) => key.includes('work'))"
        page.wait_for_function(f"{keys}.length < {len(stored)}")
        pick_badge(page, "Fox heart")
        LessonPage(page).at_part("Try")
        expect(LessonPage(page).prompt).to_be_visible()
        left = page.evaluate(keys)
        assert "triominos-work:lesson-2/try-it@fox-heart" not in left
        assert "triominos-work:lesson-2/exit-ticket@fox-heart" in left
    assert answers_in(record) == before
