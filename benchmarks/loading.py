"""Loads lesson 3 on a slowed Chromium, with mishaps: from a class, and from the plain server."""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

import nbformat
from playwright.sync_api import Browser, Error, Page, WebSocket

from harness import troubles
from harness.classroom import with_a_badge
from harness.servers import PAGES_FROM_HOME, Server, a_class, serving
from triominos.serving.notebooks import notebook_for

from .browsing import a_browser

# Loads at each throttle. They make 100.
LOADS = {1: 30, 2: 25, 4: 20, 8: 15, 16: 10}
MISHAPS = ("none", "pause 1", "freeze", "pause 5", "reload")
PARTS = ("Warm-up", "Play", "Exit-ticket")
PATIENCE_MS = 300_000
BARE = "import ipywidgets\nipywidgets.Button(description='Grown-ups')"
# Each load is a new child's, with no "Welcome back!".
FORGET = "try { localStorage.clear(); } catch {}"


class Load(NamedTuple):
    mishap: str
    seconds: float
    fault: str
    mended: bool


@contextmanager
def slow_tablet(browser: Browser, rate: int) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.add_init_script(FORGET + with_a_badge())
        page.add_init_script(f"if (location.search.includes('freeze')) {troubles.FREEZE}")
        troubles.throttle(page, rate)
        yield page
        page.goto("about:blank")


def first_button(page: Page, address: str, again: bool = False) -> float:
    start = perf_counter()
    page.goto(address, wait_until="commit")
    if again:
        page.wait_for_function("() => window.jupyterapp")
        page.evaluate("location.reload()")
    page.locator("button:visible", has_text="Grown-ups").wait_for()
    return perf_counter() - start


def loads(page: Page, server: Server, count: int) -> Iterator[Load]:
    def pause(socket: WebSocket) -> None:
        if mishap.startswith("pause") and "channels" in socket.url:
            troubles.pause(server, int(mishap.split()[1]))

    (_, shown), logged = troubles.witness(page), []
    page.on("console", lambda said: logged.append(said.text))
    page.on("websocket", pause)
    for number, mishap, part in zip(range(count), cycle(MISHAPS), cycle(PARTS)):
        query = f"?n={number}{'&freeze' * (mishap == 'freeze')}"
        address = f"{server.url(f'triominos/{notebook_for(3)}{query}')}#{part}"
        seconds = float("nan")
        del shown[:], logged[:]
        try:
            seconds = first_button(page, address, mishap == "reload")
            page.locator("button:visible", has_text="Grown-ups").tap()
            page.locator(".tri-options:visible").wait_for()
            fault = "".join(shown[:1]) or "not whole" * (page.locator(".tri-taps").count() != 7)
            page.evaluate("sessionStorage.clear()")
        except Error as error:
            fault = error.message
        yield Load(mishap, seconds, fault, any("did not load" in each for each in logged))


@contextmanager
def started(kind: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        home, cells = Path(folder), [nbformat.v4.new_code_cell(BARE)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), home / "bare.ipynb")
        servers = {
            "bare": serving(home, command=PAGES_FROM_HOME),
            "class": a_class(home, 3, children=2),
            "plain": serving(home, "--no-browser", "--port", 0),
        }
        with servers[kind] as server:
            yield server


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", nargs="+", choices=["class", "plain"])
    parser.add_argument("--throttles", nargs="+", type=int, choices=LOADS, default=[*LOADS])
    parser.add_argument("--loads", type=int, help="at each throttle")
    args, bad = parser.parse_args(), 0
    print("| Server | Throttle | Loads | Bad | Mended | First button | ÷ a bare button |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    with a_browser() as browser, started("bare") as bare:
        for rate in args.throttles:
            with slow_tablet(browser, rate) as page:
                address = bare.url("triominos/bare.ipynb")
                floor = median(first_button(page, address) for _ in range(3))
            for kind in args.servers or ["class", "plain"]:
                with started(kind) as server, slow_tablet(browser, rate) as page:
                    done = [*loads(page, server, args.loads or LOADS[rate])]
                for each in (faults := [each for each in done if each.fault]):
                    print(each, file=sys.stderr)
                bad += len(faults)
                took = median(each.seconds for each in done if each.mishap == "none")
                counts = f"{len(done)} | {len(faults)} | {sum(each.mended for each in done)}"
                times = f"{took:.1f} s | {took / floor:.1f}"
                print(f"| {kind} | {rate} | {counts} | {times} |", flush=True)
    return 1 if bad else 0


if __name__ == "__main__":
    sys.exit(main())
