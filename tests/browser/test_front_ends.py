"""Our view of each activity, against JupyterLab's official one."""

import json
import shutil
from functools import partial

import pytest

from harness import SEED
from harness.children import LESSONS, lesson_game, wrong_first
from harness.chromium import run_all_in_lab
from harness.game_page import GamePage, label, tap_briskly
from harness.games import random_play
from harness.lesson_page import LessonPage
from harness.servers import serving
from tests.helpers.paths import SAMPLES
from triominos import Tile, dumps, new_game
from triominos.lessons.round import Stage
from triominos.teacher.record import record_in
from .fit import resize
from .front_ends import BothViews
from .lessons import NOTEBOOKS, rounds_of
from .tablets import tablet

# JupyterLab is slow to start, so these share one.
pytestmark = pytest.mark.xdist_group("front ends")


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    settings = home / ".jupyter/lab/user-settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    # Otherwise a cell that is out of sight is not in the page.
    (settings / "tracker.jupyterlab-settings").write_text(json.dumps({"windowingMode": "none"}))
    (folder := home / "triominos-notebooks").mkdir()
    shutil.copy(SAMPLES / "class-record-1.sqlite", record_in(folder))
    with (
        serving(home, "--lab", "--no-browser", "--port", 0) as server,
        tablet(browser) as (page, asked),
    ):
        resize(page, 1600, 1100)
        page.goto(server.address)
        page.get_by_role("link", name="Play", exact=True).wait_for()
        yield server, page
    assert asked.beyond("127.0.0.1") == []


@pytest.fixture
def show(page, lab):
    """Opens a notebook both ways. An activity is named by its part, and by its cell's call."""
    server, in_lab = lab
    command = partial(
        in_lab.evaluate, "async ([id, args]) => void await jupyterapp.commands.execute(id, args)"
    )
    opened = []

    def both(notebook, part="", call=""):
        if notebook not in opened:
            opened.append(notebook)
            # The other page is new, and has no history from the tests before.
            in_lab.evaluate("localStorage.clear()")
            command(["docmanager:open", {"path": notebook}])
            page.goto(server.url(f"triominos/{notebook}"))
            run_all_in_lab(in_lab, notebook)
        if part:
            page.evaluate("part => (location.hash = part)", part)
        cell = in_lab.locator(".jp-CodeCell:visible", has_text=call)
        return BothViews(page.locator(".tri:visible"), cell.locator(".tri"))

    yield both
    command(["notebook:shutdown-kernel", {}])
    in_lab.evaluate("jupyterapp.shell.currentWidget.dispose()")


def make(both, tap, round):
    def touch(activity, number):
        screen = LessonPage(activity.page, within=activity)
        tap_briskly(screen.to_tap(tap, round)[number])

    for number, _button in enumerate(LessonPage(both.ours.page).to_tap(tap, round)):
        both.do(partial(touch, number=number))
    return tap.on(round)


def lay(both, move):
    both.tap(label(sorted(Tile(move.face).corners)), f"Row {move.at.row}, column {move.at.column}")


def test_the_game_and_its_grown_ups_page(show):
    both, game = show("play.ipynb"), new_game(seed=SEED)
    both.tap("Grown-ups", "3", "Triominos Junior", "Sum and new score")
    both.type("Name of player 1", "Zoë")
    both.enter("Game code", "22222")
    both.tap("Back to this game", "Hint")
    lay(both, move := game.legal_moves[0])
    worth = Tile(move.face).sum
    both.tap(worth + 1, "Hint", worth, *str(worth), "OK", ".tri-next", "Play again", "Keep playing")
    *_before, ended = random_play(game, 1)
    both.tap("Grown-ups")
    both.do(lambda activity: GamePage(activity.page).upload(dumps(ended).encode()))


def test_each_part_of_a_lesson(show):
    lesson, rounds = partial(show, NOTEBOOKS[4].name), rounds_of(4)
    for part, name, tasks in (
        ("Warm-up", "warm_up", 0),
        ("Try", "try_it", 1),
        ("Exit-ticket", "exit_ticket", 99),
    ):
        both, round = lesson(part, f"lesson.{name}("), rounds[name]
        while round.stage != Stage.END and round.number <= tasks:
            round = make(both, wrong_first(round), round)
        both.tap("Grown-ups", "Done")
    for part, slides in (("Show", LESSONS[4].show), ("Talk", LESSONS[4].talk)):
        lesson(part, f"lesson.{part.lower()}(").tap("What to say", *["Next"] * len(slides[1:]))
    both = lesson("Play", "lesson.play(")
    lay(both, lesson_game(4, SEED).game.legal_moves[0])
    lesson("Puzzle", "lesson.puzzle(").tap("Hint")


def test_a_check(show):
    show("check-before.ipynb", "Questions", "lesson.check(").tap(".tri-number", "Grown-ups")


def test_the_puzzles(show):
    show("puzzles.ipynb").tap(".tri-level", "Hint", ".tri-pointed", "Grown-ups")


def test_the_free_table(show):
    both = show("free-table.ipynb")
    both.tap("Tile 1, 2, 3", "Row 0, column 0", "Tile 2, 3, 3", "Row 1, column 0")
    both.tap("Sums", "Total", "Turn it", "Lift it")


def test_the_step_through_with_its_slider_and_its_games(show):
    both = show("step-through.ipynb")
    both.tap("Next", "Reveal", "Notes")
    both.do(lambda activity: activity.locator(".slider-container").click())
    for key in ("Space", "PageDown", "ArrowRight"):
        both.press(key)
    both.tap("What if?", "Return", "Games", "And a second way", "Leftovers", "Next")


def test_the_checker_of_real_tiles(show):
    show("real-tiles.ipynb").tap("Add a player", 5, 4, 3, 9, 12, "Next", "Finish")


def test_the_checker_of_sheets(show):
    show("check-sums.ipynb").tap("Hide names", "New sheet")


def test_the_print_page(show):
    both = show("print.ipynb")
    both.select("Lesson", 2)
    both.tap("Tiles for the tables", "Choose pages", 3)
    both.enter("Sheet code", "YFD4 V83D")


def test_the_class_record_with_its_lists(show):
    both = show("class-record.ipynb")
    both.tap("Children by lessons")
    both.select("Lesson", 3)
    both.select("Paper", 1)
    both.tap("Delete the record", "No, keep it")


def test_result_codes(show):
    both = show("result-codes.ipynb")
    both.enter("Result code", "MK D42")
    both.enter("Result code", "AAAAA")
    both.tap("Undo", ".tri-badge:nth-child(2)")


def test_practice_and_that_the_comparison_can_fail(show):
    both = show("practice.ipynb")
    both.tap("Hint", "Grown-ups", "Leftovers", "Done", "Hint", 1, "OK")
    button = both.ours.get_by_role("button", name="Grown-ups").element_handle()
    for spoil, fault in (
        ("disabled = true", "disabled"),
        ("ariaPressed = true", "pressed"),
        ("style.top = '16px'", "place"),
        ("append('s')", "words"),
        ("remove()", "in one alone"),
    ):
        button.evaluate(f"button => button.{spoil}")
        assert any(each.startswith(fault) for each in both.differences())
