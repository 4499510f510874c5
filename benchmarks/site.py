"""The static site in Chromium: its download, its first buttons, its taps and its memory."""

import argparse
import gzip
import json
import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import median
from time import perf_counter

import nbformat
import psutil
from playwright.sync_api import Page, Playwright, sync_playwright

from harness import chromium, engines, troubles
from harness.game_page import GamePage
from harness.journey import Journey
from harness.servers import wait_until
from harness.site import KEPT, SEE_WORKERS, build, file_server

from . import plain_voici
from .tap_to_paint import Times, figures, games, play_on, timed, try_it

FLOOR = (
    "from triominos.blocks import *\nfrom ipywidgets import Button\nLesson('Floor')\n"
    "button = Button(description='Tap')\n"
    "button.on_click(lambda _: setattr(button, 'description', button.description + '.'))\nbutton"
)


@contextmanager
def new_tablet(
    playwright: Playwright, *flags: str, quarter: bool = False
) -> Iterator[tuple[Page, psutil.Process]]:
    """With nothing kept or compiled. Gives its browser's process too."""
    with chromium.launch(playwright, *flags) as browser:
        listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        own = psutil.Process(next(each["id"] for each in listed if each["type"] == "browser"))
        page = browser.new_page(viewport={"width": 1024, "height": 768}, has_touch=True)
        page.set_default_timeout(180_000 if quarter else 40_000)
        for each in [own, *own.children(recursive=True)] * quarter:
            for thread in each.threads():
                psutil.Process(thread.id).cpu_affinity([0])
        with troubles.slowed(own.ppid(), 4) if quarter else nullcontext():
            yield page, own


def first_button(page: Page, start: float) -> float:
    shown = "[...document.querySelectorAll('.jupyter-button')].some((each) => each.offsetParent)"
    page.wait_for_function(
        f"document.querySelector('#starting')?.hidden !== false && {shown}", polling=50
    )
    return perf_counter() - start


def starts(playwright: Playwright, host: str, rounds: int, quarter: bool) -> bool:
    times = defaultdict(list)
    for _ in range(rounds):
        with new_tablet(playwright, quarter=quarter) as (page, _own):
            start = perf_counter()
            page.goto(f"{host}/voici/", wait_until="commit")
            times["Voici"].append(first_button(page, start))
        with new_tablet(playwright, quarter=quarter) as (page, _own):
            start = perf_counter()
            page.add_init_script(SEE_WORKERS)
            page.goto(f"{host}/site/03-doubles.html", wait_until="commit")
            (begin := page.locator(".celltag_begin a")).wait_for()
            times["cover"].append(perf_counter() - start)
            begin.dispatch_event("click")
            times["first"].append(first_button(page, start))
            # A child would be minutes in the lesson, while the browser keeps the site.
            wait_until(lambda: page.wait_for_timeout(1000) or page.evaluate(KEPT), "keeping", 180)
            page.locator("#parts a").first.click()
            (card := page.locator("a[href^='05-']")).wait_for()
            start = perf_counter()
            card.dispatch_event("click")
            begin.dispatch_event("click")
            times["second"].append(first_button(page, start))
    took = {name: median(each) for name, each in times.items()}
    first, second = took["first"] / took["Voici"], took["second"] / took["first"]
    said = ", ".join(f"{name} {each:.1f} s" for name, each in took.items())
    print(f"{'A quarter core' if quarter else 'Full speed'}: {said}.", flush=True)
    print(f"First ÷ Voici: {first:.2f}. Second ÷ first: {second:.2f}", flush=True)
    return first <= 1.3 and second <= 1 / 3


def download(playwright: Playwright, host: str, site: Path) -> bool:
    with new_tablet(playwright) as (page, _own):
        asked = set()
        page.on("request", lambda request: asked.add(request.url.partition("/site/")[2]))
        page.goto(f"{host}/site/03-doubles.html#Warm-up")
        first_button(page, 0)
    kept = json.loads(re.search(r"\{.*\}", (site / "service-worker.js").read_text())[0])
    files = [{site / re.split("[?#]", name)[0] for name in names} for names in (asked, kept)]
    first, every = (
        sum(len(gzip.compress(each.read_bytes(), 6)) for each in some if each.is_file()) / 10**6
        for some in files
    )
    print(f"Gzipped: {first:.1f} MB for a first lesson, and {every:.1f} MB with all that is kept")
    return every <= 15


def taps(playwright: Playwright, host: str, rounds: int) -> bool:
    times: Times = defaultdict(list)
    with new_tablet(playwright) as (page, _own):
        for number, (first, last) in zip(range(1, rounds + 1), games(), strict=False):
            page.goto(f"{host}/site/own-floor.html")
            times["Floor"] += [
                timed(page, page.get_by_role("button", name="Tap")) for _ in range(9)
            ][1:]
            page.evaluate("localStorage.clear(); sessionStorage.clear()")
            page.goto(f"{host}/site/play.html")
            GamePage(page).open(first)
            play_on(page, first, last, times)
            page.goto(f"{host}/site/{['02-count-on', '03-doubles'][number % 2]}.html#Try")
            first_button(page, 0)
            try_it(page, 2 + number % 2, times)
    floor = median(times.pop("Floor"))
    print(f"A bare button: {floor:.0f} ms")
    ratios = []
    for kind in ("Game", "Lesson"):
        each = [time for way, some in times.items() if way.startswith(kind) for time in some]
        middle, high = figures(each)
        ratios.append(middle / floor)
        print(
            f"{kind}: {len(each)} taps, {middle:.0f} ms, 95th {high:.0f} ms, {ratios[-1]:.1f} times"
        )
    return max(ratios) <= 3


def tab_memory(playwright: Playwright, host: str, *flags: str) -> bool:
    """The private memory of the tab's process, which has Python's worker too."""

    def sample(_name: str) -> None:
        tabs = (each for each in own.children(recursive=True) if "=renderer" in str(each.cmdline()))
        used[-1].append(max(each.memory_full_info().uss for each in tabs) / 10**6)

    used: list[list[float]] = []
    with new_tablet(playwright, *flags) as (page, own):
        page.goto(f"{host}/site/")
        for _ in range(3):
            used.append([])
            page.get_by_role("link", name="3. Doubles").click()
            Journey(engines.PlaywrightTab(page), sample).lesson(3)
            page.get_by_role("link", name="Menu").click()
            page.evaluate("localStorage.clear(); sessionStorage.clear()")
    print(
        "MB in each of three lessons:",
        *(f"{median(each):.0f} (most {max(each):.0f})" for each in used),
    )
    return max(used[0]) <= 400 and median(used[-1]) <= 1.1 * median(used[1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--only", nargs="+", choices=["download", "starts", "quarter", "taps", "memory", "low-end"]
    )
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        file_server(folder) as host,
        sync_playwright() as pw,
    ):
        cells = [nbformat.v4.new_code_cell(FLOOR)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), floor := Path(folder, "floor.ipynb"))
        site = build(Path(folder, "site"), floor)
        if not args.only or {"starts", "quarter"} & {*args.only}:
            plain_voici.make(site, Path(folder, "voici"))
        measures = {
            "download": lambda: download(pw, host, site),
            "starts": lambda: starts(pw, host, args.rounds, quarter=False),
            "taps": lambda: taps(pw, host, args.rounds),
            "memory": lambda: tab_memory(pw, host),
            "low-end": lambda: tab_memory(pw, host, "--enable-low-end-device-mode"),
            "quarter": lambda: starts(pw, host, 1, quarter=True),
        }
        outside = [name for name in args.only or measures if not measures[name]()]
    print(f"Outside the limits: {', '.join(outside) or 'none'}")
    return 1 if outside else 0


if __name__ == "__main__":
    sys.exit(main())
