"""The product as others get it: from a wheel, from a git URL, and by the Binder recipe."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from harness.game_page import GamePage
from harness.installing import PREFIX, copy_repository, on_binder, play_a_move, run
from harness.servers import serving

pytestmark = pytest.mark.installs


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


@pytest.fixture
def scripts(environment, monkeypatch):
    """An environment without triominos. Its dependencies stay from test to test, to save time."""
    monkeypatch.delenv("PYTHONPATH")
    yield environment
    run(environment / "pip", "uninstall", "-y", "triominos")


@pytest.fixture
def repository(tmp_path):
    return copy_repository(tmp_path / "repository")


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.exhaustive)])
def test_both_ways_of_starting_work_outside_the_checkout(page, scripts, repository, source):
    home, wanted = repository.with_name("home"), f"git+{repository.as_uri()}"
    if source == "wheel":
        run(scripts / "pip", "wheel", "--no-deps", "-w", repository.parent, repository)
        [wanted] = repository.parent.glob("*.whl")
    run(scripts / "pip", "install", wanted)
    shutil.rmtree(repository)
    # pip makes the same wheel of the git URL, so JupyterLab is tried once.
    for lab in ([], ["--lab"]) if source == "wheel" else ([],):
        with serving(home, *lab, "--no-browser", "--port", 0, command=[scripts / "triominos"]) as s:
            page.goto(s.address)
            play_a_move(page, lab)


@pytest.mark.exhaustive
def test_the_binder_recipe_lands_on_the_menu_under_a_prefix(page, scripts, repository):
    with on_binder(scripts, repository) as server:
        page.goto(server.url(PREFIX))
        expect(page.get_by_role("heading", name="Triominos")).to_be_visible()
        assert f"/{PREFIX}triominos/notebooks/menu.ipynb" in page.url
        assert "import" not in page.inner_text("body")
        page.get_by_label("Language").select_option("nl")
        page.get_by_role("link", name="Spelen", exact=True).click()
        expect(GamePage(page).prompt).to_have_text("Vos, tik op een steen.")
        page.goto(server.url(f"{PREFIX}triominos/notebooks/menu.ipynb"))
        page.get_by_label("Language").select_option("en")
        play_a_move(page)
