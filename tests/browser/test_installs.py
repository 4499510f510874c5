"""The product as others get it: from a wheel, from a git URL, and by the Binder recipe."""

import re
import shutil
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from harness.children import LESSONS, right, wrong_first
from harness.chromium import run_all_in_lab
from harness.installing import (
    PREFIX,
    carry_out_the_recipe,
    copy_repository,
    launch,
    play_a_move,
    run,
)
from harness.lesson_page import LessonPage
from harness.servers import serving
from triominos.languages import in_language
from .binder import socket_is, teach_on_binder
from .lessons import NOTEBOOKS, edit, rounds_of

pytestmark = pytest.mark.installs

PAGES = f"{PREFIX}triominos/notebooks/"


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


@contextmanager
def borrowed(environment):
    """An environment without triominos. Its dependencies stay from test to test, to save time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONPATH")
        yield environment
        run(environment / "pip", "uninstall", "-y", "triominos")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_both_ways_of_starting_work_outside_the_checkout(page, environment, tmp_path, source):
    repository = copy_repository(tmp_path / "repository")
    home, wanted = tmp_path / "home", f"git+{repository.as_uri()}"
    with borrowed(environment) as scripts:
        if source == "wheel":
            run(scripts / "pip", "wheel", "--no-deps", "-w", tmp_path, repository)
            [wanted] = tmp_path.glob("*.whl")
        run(scripts / "pip", "install", wanted)
        shutil.rmtree(repository)
        # pip makes the same wheel of the git URL, so JupyterLab is tried once.
        for lab in ([], ["--lab"]) if source == "wheel" else ([],):
            flags = [*lab, "--no-browser", "--port", 0]
            with serving(home, *flags, command=[scripts / "triominos"]) as server:
                page.goto(server.address)
                if not lab:
                    page.get_by_role("link", name="New here?").click()
                    expect(page.get_by_role("heading", level=1)).to_have_text("Getting started")
                    page.go_back()
                    page.get_by_role("link", name="The children's menu").click()
                play_a_move(page, lab)


@pytest.fixture(scope="class")
def binder(browser, environment, tmp_path_factory):
    repository = copy_repository(tmp_path_factory.mktemp("repository"))
    # As a teacher would, in a fork.
    lesson = repository / "notebooks" / NOTEBOOKS[3].name
    edit(lesson, LESSONS[3].title, "Our twins")
    edit(lesson, LESSONS[3].show[0].sentence, "Our own first slide.")
    with borrowed(environment) as scripts:
        carry_out_the_recipe(scripts, repository)
        with launch(scripts, repository) as server:
            yield server


class TestOnBinder:
    """These come last, since the recipe leaves its settings in the environment."""

    def test_the_menu_leads_to_a_lesson_whose_taps_are_activity_with_no_kernel(self, page, binder):
        def status():
            return page.request.get(binder.url(f"{PREFIX}api/status")).json()

        before = status()
        page.goto(binder.url(PREFIX))
        page.get_by_role("link", name="The children's menu").tap()
        expect(page.get_by_label("Language")).to_be_visible()
        assert f"/{PAGES}menu.ipynb" in page.url
        assert "import" not in page.inner_text("body")
        page.get_by_label("Language").select_option("nl")
        page.get_by_role("link", name="Lessen").tap()
        page.get_by_role("link", name="De score bijhouden").tap()
        page.get_by_role("link", name="Beginnen").tap()
        screen, round = LessonPage(page), rounds_of(5)["warm_up"]
        with in_language("nl"):
            screen.compare(round)
            untouched = status()
            assert status() == untouched, "asking is no activity"
            screen.make(right(round), round)
        assert status()["last_activity"] > untouched["last_activity"]
        assert status()["kernels"] == before["kernels"] == 0

    def test_a_printed_link_from_the_first_release_opens_its_part(self, page, binder):
        old = f"{PREFIX}voila/render/notebooks/{NOTEBOOKS[2].name}?lang=de"
        page.goto(binder.url(old) + "#Try")
        expect(page).to_have_url(re.compile(f"/{PAGES}{NOTEBOOKS[2].name}"))
        with in_language("de"):
            LessonPage(page).compare(rounds_of(2)["try_it"])

    def test_with_no_login_there_is_no_page_and_no_socket(self, page, binder):
        socket = f"{binder.origin}/{PAGES}socket/1234567?seen=0"
        page.goto(f"{binder.origin}/{PAGES}play.ipynb")
        expect(page).to_have_url(re.compile(f"/{PREFIX}login"))
        assert socket_is(page, socket) == "refused"
        page.goto(binder.url(f"{PAGES}menu.ipynb"))
        assert socket_is(page, socket) == "open"

    def test_a_page_shows_the_repositorys_notebook_and_not_the_installed_one(self, page, binder):
        page.goto(binder.url(PAGES + NOTEBOOKS[3].name))
        expect(page.get_by_role("heading", level=1)).to_contain_text("Our twins")
        (screen := LessonPage(page)).open_part("Show")
        expect(screen.prompt).to_have_text("Our own first slide.")

    def test_a_class_outlives_its_server(self, browser, page, binder, environment, tmp_path):
        def launched(name):
            return launch(environment, copy_repository(tmp_path / name))

        teach_on_binder(browser, page, launched)

    def test_a_lesson_in_jupyterlab(self, page, binder):
        page.goto(binder.url(f"{PREFIX}lab/tree/notebooks/{NOTEBOOKS[2].name}"))
        run_all_in_lab(page, NOTEBOOKS[2].name)
        page.get_by_role("link", name="9. Adding zero").wait_for()
        ticket = page.locator(".jp-Cell:visible", has_text="lesson.exit_ticket(")
        screen = LessonPage(page, within=ticket)
        ticket.locator(".tri-taps").wait_for(state="attached")
        screen.work_through(rounds_of(2)["exit_ticket"], wrong_first)
        expect(screen(".tri-patterns")).to_contain_text(
            "Possibly counted the starting number again"
        )
        page.evaluate("jupyterapp.commands.execute('notebook:shutdown-kernel')")
