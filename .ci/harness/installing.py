"""Installs the product as others get it, and tries it."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from triominos import new_game
from . import SEED
from .chromium import run_all_in_lab
from .game_page import GamePage
from .servers import serving

ROOT = Path(__file__).parents[2]
PREFIX = "user/name/"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_repository(folder):
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    for step in (["init"], ["add", "."], ["commit", "-m", "test"]):
        run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", *step, cwd=folder)
    return folder


def _as_on_binder(scripts, repository):
    """Binder's home folder is the repository."""
    return {
        "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
        "HOME": str(repository),
        "JUPYTER_DATA_DIR": str(repository / "jupyter"),
        "TRIOMINOS_SEED": str(SEED),
    }


def carry_out_the_recipe(scripts, repository):
    # pip keeps the real home, which may say where packages come from.
    run(scripts / "pip", "install", "-r", "binder/requirements.txt", cwd=repository)
    env = os.environ | _as_on_binder(scripts, repository)
    run(repository / "binder/postBuild", cwd=repository, env=env)


@contextmanager
def launch(scripts, repository):
    """A Binder's server, once the recipe has been carried out."""
    flags = ["--ip=127.0.0.1", f"--ServerApp.base_url=/{PREFIX}", "--no-browser", "--allow-root"]
    command, env = [scripts / "jupyter-lab"], _as_on_binder(scripts, repository)
    with serving(repository, *flags, "-y", command=command, env=env) as server:
        try:
            yield server
        finally:
            # As Binder stops it. Started in the background, JupyterLab ignores Ctrl-C.
            server.stop(signal.SIGTERM)


def play_a_move(page, lab=False):
    page.get_by_role("link", name="Play", exact=True).click()
    if lab:
        run_all_in_lab(page, "play.ipynb")
    screen, game = GamePage(page), new_game(seed=SEED)
    screen.move(move := game.legal_moves[0])
    screen.press(game.play(move).scores[0])
    expect(screen(".tri-score")).to_have_text([str(score) for score in game.play(move).scores])
