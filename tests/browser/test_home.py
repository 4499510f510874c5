"""The teacher's home on their own computer: a day's teaching with no terminal."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from harness import SEED
from harness.children import begin, wrong_first
from harness.lesson_page import LessonPage
from harness.servers import running, serving, wait_until
from tests.helpers.paths import SAMPLES
from tests.helpers.record import answers_in
from triominos.teacher.record import record_in
from .axe import violations
from .classes import agree_to, pick_badge, start_the_class
from .fit import resize, undrawn_icons
from .tablets import tablet

SIZES = ((768, 1024), (390, 800), (1920, 1080), (1024, 768))


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, "--no-browser", "--port", 0, "--ip", "127.0.0.1") as own:
        yield own


def open_tab(teacher, name):
    teacher.locator("#tabs").get_by_role("link", name=name).tap()


def fits_every_screen(teacher):
    for width, height in SIZES:
        resize(teacher, width, height)
        assert teacher.evaluate("document.documentElement.scrollWidth") <= width
        assert violations(teacher) + undrawn_icons(teacher) == []


def test_a_day_from_the_first_screen_to_quit(browser, page, server):
    teacher = page
    teacher.goto(server.address)
    expect(teacher.get_by_role("heading", name="Check before the unit")).to_be_visible()
    open_tab(teacher, "Plan")
    fits_every_screen(teacher)
    teacher.get_by_role("button", name="Day 9 2. Count on").tap()
    expect(teacher.locator(".eyebrow")).to_contain_text("Day 9 of 30")
    fits_every_screen(teacher)
    teacher.get_by_role("link", name="Open on this screen").tap()
    teacher.get_by_role("link", name="Begin").tap()
    expect(teacher.locator(".tri-keeper[data-greeted]").first).to_have_attribute(
        "data-name", re.compile(r"lesson-2/warm-up-\d{8}")
    )
    teacher.goto(server.address)
    open_tab(teacher, "Lessons")
    lesson_3 = teacher.locator(".lessons li", has_text="3. Doubles")
    expect(lesson_3).to_be_visible()
    fits_every_screen(teacher)
    lesson_3.get_by_role("button", name="Teach today").tap()
    expect(teacher.locator(".eyebrow")).to_contain_text("In place of day 9 of 30")
    for name in ("Start the class", "Print today", "The children's menu"):
        expect(teacher.get_by_text(name).first).to_be_in_viewport(ratio=1)
    fits_every_screen(teacher)

    projector, address = start_the_class(teacher)
    with tablet(browser) as (child, _asked):
        child.goto(address)
        pick_badge(child, "Fox heart")
        expect(projector.get_by_role("status")).to_have_text("1 / 30")
        teacher.get_by_role("button", name="Try", exact=True).tap()
        LessonPage(child).work_through(begin(3, "try_it", SEED + 1000), wrong_first, tasks=2)
        for_adults = child.get_by_text(re.compile("Grown-ups|Notes|What to say"))
        expect(for_adults.filter(visible=True)).to_have_count(0)

        open_tab(teacher, "Choices")
        teacher.get_by_label("Game code").fill("no code")
        teacher.get_by_label("Game code").press("Enter")
        expect(teacher.locator("#notes .alarm")).to_be_visible()
        teacher.get_by_label("Players").select_option(index=2)
        expect(teacher.locator("#notes")).to_be_empty()
        players = int(teacher.get_by_label("Players").input_value()[0])
        fits_every_screen(teacher)
        open_tab(teacher, "The class now")
        teacher.get_by_role("button", name="Play", exact=True).tap()
        expect(child.locator(".tri-stage:visible .tri-score")).to_have_count(players)
        assert players != 2
        fits_every_screen(teacher)

        expect(teacher.locator(".child .wrong")).to_have_count(4)
        agree_to(teacher, "End the class")
        expect(child.get_by_role("heading", name="All done for now.")).to_be_visible()
        expect(projector.get_by_role("alert")).to_contain_text("The class has ended.")
        # The same code lets the tablet in again, by itself.
        teacher.get_by_role("button", name="Start the class").tap()
        expect(child.locator("#cover")).to_be_hidden()
        expect(teacher.locator(".child .wrong")).to_have_count(4)
    agree_to(teacher, "End the class")
    agree_to(teacher, "Quit")
    expect(teacher.get_by_role("heading", name="Triominos has stopped")).to_be_visible()
    assert server.process.wait(60) == 0


def test_the_record_is_put_right_and_downloaded_with_no_class_under_way(page, server, tmp_path):
    record = record_in(tmp_path / "triominos-notebooks")
    record.parent.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "class-record-2.sqlite", record)
    before = answers_in(record)
    page.goto(server.address)
    open_tab(page, "Class list")
    page.locator("#listed-class").select_option("2B")
    expect(page.get_by_label("First name for Fox, heart")).to_have_value("Mole")
    fits_every_screen(page)
    cards = page.get_by_role("link", name="Badge cards, A4").evaluate("link => link.href")
    assert page.request.get(cards).body().startswith(b"%PDF")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Download this class").tap()
    saved = saving.value.path().read_text(encoding="utf-8")
    assert ("fox-heart" in saved, "Mole" in saved) == (True, False)

    open_tab(page, "Put right")
    page.locator(".desk-child").first.tap()
    page.locator(".desk-runs li", has_text="right").first.get_by_text("Remove").tap()
    expect(page.locator(".desk-note")).to_contain_text("Removed")
    assert answers_in(record) != before
    fits_every_screen(page)
    page.get_by_role("button", name="Undo").first.tap()
    expect(page.locator(".desk-change").first).to_contain_text("Undone")
    assert answers_in(record) == before

    open_tab(page, "Tools")
    fits_every_screen(page)
    page.get_by_role("link", name="Class record").tap()
    expect(page.locator(".tri-record-picture img")).to_have_attribute("alt", re.compile("Mole"))
    assert violations(page) == []
    page.get_by_role("link", name="Home").tap()
    expect(page.locator(".eyebrow")).to_contain_text("Today with 2B")


def test_new_lesson_opens_jupyterlab_which_ends_with_triominos(page, server):
    page.goto(server.address)
    open_tab(page, "Lessons")
    page.get_by_label("The new lesson's name").fill("Tens & ones")
    page.get_by_role("button", name="New lesson").tap()
    expect(page.locator("#notes")).to_contain_text("Give the lesson a name of")
    page.get_by_label("The new lesson's name").fill("Friday's dots")
    with page.expect_popup() as opening:
        page.get_by_role("button", name="New lesson").tap()
    expect(opening.value.locator(".jp-Notebook h1")).to_contain_text("Friday's dots")
    page.locator(".lessons li", has_text="Friday's dots").get_by_role("link", name="Open").tap()
    expect(page.get_by_role("link", name="Begin")).to_be_visible()
    started = server.kernels()
    assert (bool(started), server.stop()) == (True, 0)
    wait_until(lambda: not running(started), "JupyterLab to end")
