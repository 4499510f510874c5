"""Opens a lesson in the browser, and gives the rounds that its page should show."""

from harness import SEED
from harness.children import begin
from harness.lesson_page import LessonPage, wait_until_open
from triominos.lessons.files import shipped_files
from .fit import faults

NOTEBOOKS = shipped_files()
SEEDS = {"warm_up": SEED, "try_it": SEED + 1000, "exit_ticket": SEED + 2000}


def fits(stage):
    assert faults(stage) == []


def open_lesson(page, server, number, part=""):
    page.goto(server.url(f"triominos/{NOTEBOOKS[number].name}") + part)
    wait_until_open(page)
    return LessonPage(page, fits)


def rounds_of(number):
    return {part: begin(number, part, seed) for part, seed in SEEDS.items()}


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
