"""Carries out the Binder recipe in a new environment, opens every page, and measures memory."""

import shutil
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, expect

from harness.children import LESSONS
from harness.game_page import GamePage
from harness.installing import PREFIX, ROOT, copy_repository, on_binder, run
from harness.lesson_page import LessonPage
from harness.servers import Server
from .browsing import a_browser, a_tablet
from .crowd import memory
from .measuring import Options, Table, notebook_for

# mybinder.org guarantees a server this much memory.
MOST_MB = 450
# repo2docker 2026.4 puts these in the image before the recipe starts.
IMAGE = [
    "ipykernel==7.0.1",
    "ipywidgets==8.1.7",
    "jupyter_client==8.6.3",
    "jupyter_server==2.17.0",
    "jupyterlab==4.4.9",
    "notebook==7.4.7",
    "tornado==6.5.2",
]


def land(page: Page, server: Server, notebook: str) -> None:
    page.goto(server.url(f"{PREFIX}triominos/notebooks/{notebook}"))


def every_page(page: Page, server: Server) -> None:
    for notebook in sorted(ROOT.glob("notebooks/*.ipynb")):
        # The exploring notebooks are for JupyterLab, and have no page.
        if notebook.name.startswith("explore"):
            continue
        land(page, server, notebook.name)
        screens = notebook.read_text(encoding="utf-8").count('"screen"')
        expect(page.locator("#cells")).to_be_visible()
        expect(page.locator(".celltag_screen .tri-keeper")).to_have_count(screens)
        links = page.locator("a[href*='.ipynb']").evaluate_all("all => all.map(a => a.href)")
        assert all(f"/{PREFIX}triominos/" in link for link in links), links


def use_lesson(page: Page, number: int) -> None:
    expect(page.get_by_role("heading", name=f"{number}. ").first).to_be_visible()
    lesson = LessonPage(page)
    for part in ("Warm up", "Show", "Try", "Talk", "Exit ticket"):
        lesson.open_part(part)
        expect(lesson.prompt).to_be_visible()
    lesson.open_part("Play")
    game = GamePage(page)
    game.tap(game(".tri-tile").first)
    expect(game(".tri-picked img")).to_be_attached()
    lesson.open_part("Next")


def one_lesson(page: Page, server: Server) -> None:
    land(page, server, notebook_for(1))
    use_lesson(page, 1)


def every_lesson(page: Page, server: Server) -> None:
    one_lesson(page, server)
    for number in sorted(LESSONS)[1:]:
        page.locator(f"a[href^='{notebook_for(number)}']").click()
        page.wait_for_url(f"**/{notebook_for(number)}*")
        use_lesson(page, number)


def peak_memory(visit: Callable[[Page, Server], None], browser: Browser, server: Server) -> float:
    """Gives the server's highest RSS during the visit."""
    samples, done = [], threading.Event()

    def sample() -> None:
        while not done.wait(0.1):
            samples.append(memory(server, "rss"))

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        with a_tablet(browser, server.origin) as page:
            visit(page, server)
    finally:
        done.set()
        sampler.join()
    return max(samples)


def measure(options: Options) -> bool:
    named = (ROOT / "binder/runtime.txt").read_text(encoding="utf-8").strip().replace("-", "")
    python = shutil.which(named)
    if not python:
        sys.exit(f"The recipe names {named}, which is not on the PATH.")
    visits = {"A walk through every lesson": every_lesson, "Every page": every_page}
    if options.small:
        visits = {"The same lesson again": one_lesson}
    with tempfile.TemporaryDirectory() as folder, a_browser() as browser:
        scripts = Path(folder, "environment/bin")
        run(python, "-m", "venv", scripts.parent)
        run(scripts / "pip", "install", *IMAGE)
        with on_binder(scripts, copy_repository(Path(folder, "repository"))) as server:
            run(scripts / "pip", "check")
            table = Table(measured="Highest RSS", baseline="One lesson")
            baseline = peak_memory(one_lesson, browser, server)
            for name, visit in visits.items():
                table.row(name, "MB", peak_memory(visit, browser, server), baseline, most=MOST_MB)
    return table.within_limits
