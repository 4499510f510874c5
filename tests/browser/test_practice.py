"""A browser remembers each child's practice, and the menus show it."""

import json
import re

from playwright.sync_api import expect

from harness.lesson_page import LessonPage
from tests.helpers.paths import SAMPLES
from .axe import violations
from .tablets import download

WON = ".collection [data-prize] svg:visible"


def answer_one(screen):
    first, second = re.findall(r"\d+", screen.equation.text_content())[:2]
    screen.press(int(first) + int(second))
    screen.press("Next")
    expect(screen.stage).not_to_contain_class("tri-at-done")


def test_a_round_wins_a_tile_for_one_child_and_a_file_brings_anothers(page, server):
    page.goto(server.url("triominos/menu.ipynb"))
    page.get_by_role("button", name="Owl").tap()
    page.get_by_role("link", name="Practice").tap()
    screen = LessonPage(page)
    expect(screen.stage).to_contain_class("tri-at-ask")
    for _ in range(8):
        answer_one(screen)
    expect(screen.prompt).to_have_text("You won a tile!")
    expect(screen(".tri-gained li")).to_have_count(8)
    assert violations(page) == []
    screen.press("Grown-ups")
    saved = json.loads(download(page, "Save as a file").read_bytes())
    assert (saved["badge"], [*map(len, saved["days"].values())]) == ("owl", [8])
    screen.press("Done")

    screen.press("My tiles")
    expect(screen(".tri-mine").get_by_role("img", name="My tiles: 1 of 54")).to_be_visible()
    screen.press("Fox")
    expect(screen.stage).to_contain_class("tri-at-ask")
    screen.press("Grown-ups")
    screen("input[type=file]").set_input_files(SAMPLES / "fox-1.practice.json")
    expect(screen(".tri-history-note")).to_contain_text("New answers: 10.")

    page.get_by_role("link", name="Menu").tap()
    expect(page.locator(WON)).to_have_count(2)
    page.get_by_role("button", name="Owl").tap()
    expect(page.locator(WON)).to_have_count(1)
    page.get_by_role("button", name="Fox").tap()
    page.get_by_role("link", name="Lessons").tap()
    expect(page.locator(".celltag_lesson:has(.done)", has_text="Three groups")).to_be_visible()
    expect(page.locator(".celltag_lesson:has(.next)")).to_contain_text("Count on")
    assert violations(page) == []
