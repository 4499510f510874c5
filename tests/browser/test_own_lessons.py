"""A teacher's own lesson, from the menu and from a class; and a lesson's page with no server."""

import pytest
from playwright.sync_api import expect

from harness import SEED
from harness.children import right
from harness.classroom import with_a_badge
from harness.lesson_page import LessonPage
from harness.servers import a_class, serving, wait_until
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.own import write_starter
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.round import Choices
from .fit import faults
from .lessons import edit


@pytest.fixture
def starter(tmp_path):
    return write_starter("Zoë's dots", tmp_path / "triominos-notebooks")


def warm_up(page, path, house="Menu"):
    expect(page.locator("#parts a")).to_have_text(
        [house, "Start", "Warm up", "Show", "Try", "Play", "Exit ticket"]
    )
    screen = LessonPage(page)
    screen.open_part("Warm up")
    round = begin_round(read_lesson(path).round_of("warm_up"), Choices("As planned"), SEED)
    screen.compare(round)
    assert faults(screen.stage) == []
    expect(page.get_by_text("lesson.warm_up")).to_have_count(0)
    return screen, round


def test_from_the_menu_an_edit_brings_new_questions_and_a_mistake_is_told(page, tmp_path, starter):
    with serving(tmp_path, "--no-browser", "--port", 0) as server:
        page.goto(server.url("triominos/lessons.ipynb"))
        page.get_by_role("link", name="Zoë's dots").tap()
        screen, round = warm_up(page, starter)
        screen.make(right(round), round)
        edit(starter, "2+1, ", "5+1, ")
        page.reload()
        warm_up(page, starter)
        expect(screen.equation).to_have_text("5 + 1 = ?")

        edit(starter, "5+1, ", "9+9+9, ")
        page.reload()
        expect(page.get_by_text("cell [2]: Change 9+9+9")).to_be_visible()
        wait_until(lambda: "cell [2]: Change 9+9+9" in server.output, "the terminal")


def test_a_class_has_the_lesson_as_it_was_when_it_began(page, tmp_path, starter):
    edit(starter, "Lesson(\\\"Zoë's dots", "Lesson(\\\"Zoë's <b>")
    edit(starter, "#onward", "#A-part-that-is-gone")
    page.add_init_script(with_a_badge())
    with a_class(tmp_path, starter) as server:
        began = starter.rename(starter.with_name("moved.ipynb"))
        page.goto(server.address)
        expect(page.get_by_role("heading", level=1)).to_contain_text("Zoë's <b>")
        page.get_by_role("link", name="Begin").tap()
        LessonPage(page).at_part("Warm up")
        screen, round = warm_up(page, began, house="My work")
        screen.work_through(round, right)
        screen.go_on()
        screen.step_through(read_lesson(began).show, scripted=False)
