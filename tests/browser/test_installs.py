"""The product as others get it: from a wheel, from a git URL, and by the Binder recipe."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from triominos import new_game

from ..plugin import SEED
from ..servers import serving
from .chromium import run_all_in_lab
from .game_page import GamePage

pytestmark = pytest.mark.installs
ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


@pytest.fixture
def scripts(environment):
    """An environment without triominos. Its dependencies stay from test to test, to save time."""
    yield environment
    run(environment / "pip", "uninstall", "-y", "triominos")


@pytest.fixture
def repository(tmp_path):
    folder = tmp_path / "repository"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    for step in (["init"], ["add", "."], ["commit", "-m", "test"]):
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", *step, cwd=folder)
    return folder


def play_a_move(page, lab=False):
    page.get_by_role("link", name="Play", exact=True).click()
    if lab:
        run_all_in_lab(page, "play.ipynb")
    screen, game = GamePage(page), new_game(seed=SEED)
    screen.move(move := game.legal_moves[0])
    screen.press(game.play(move).scores[0])
    expect(screen(".tri-score")).to_have_text([str(score) for score in game.play(move).scores])


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_both_ways_of_starting_work_outside_the_checkout(page, scripts, repository, source):
    home, wanted = repository.with_name("home"), f"git+{repository.as_uri()}"
    if source == "wheel":
        run(scripts / "pip", "wheel", "--no-deps", "-w", repository.parent, repository)
        [wanted] = repository.parent.glob("*.whl")
    run(scripts / "pip", "install", wanted)
    shutil.rmtree(repository)
    for lab in ([], ["--lab"]):
        with serving(home, *lab, "--no-browser", "--port", 0, command=[scripts / "triominos"]) as s:
            page.goto(s.address)
            play_a_move(page, lab)


def test_the_binder_recipe_lands_on_the_menu_under_a_prefix(page, scripts, repository):
    env = {"PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}", "HOME": str(repository)}
    run("pip", "install", "-r", "binder/requirements.txt", cwd=repository, env=os.environ | env)
    run(repository / "binder/postBuild", cwd=repository, env=os.environ | env)
    flags = ["--ip=127.0.0.1", "--ServerApp.base_url=/user/abc/", "--no-browser", "--allow-root"]
    with serving(repository, *flags, "-y", command=[scripts / "jupyter-lab"], env=env) as server:
        page.goto(server.url("user/abc/"))
        expect(page.get_by_role("heading", name="Triominos")).to_be_visible()
        assert "/user/abc/voila/render/notebooks/menu.ipynb" in page.url
        assert "import" not in page.inner_text("body")
        page.get_by_label("Language").select_option("nl")
        page.get_by_role("link", name="Spelen", exact=True).click()
        expect(GamePage(page).prompt).to_have_text("Vos, tik op een steen.")
        page.goto(server.url("user/abc/voila/render/notebooks/menu.ipynb"))
        page.get_by_label("Language").select_option("en")
        play_a_move(page)
