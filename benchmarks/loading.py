"""Loads lesson 3 on a slowed Chromium, with mishaps, and counts the loads that go wrong."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import cycle, islice
from statistics import median
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Browser, Error, Page, WebSocket

from harness import troubles
from harness.classroom import with_a_badge
from harness.servers import Server
from triominos.hosting.addresses import notebook_for
from .browsing import PATIENCE_MS, TABLET, a_browser
from .comparing import COMMIT, Table, Version, flags, ours, the_release

MISHAPS = ("none", "pause 1", "freeze", "pause 5", "reload")
# A round is one load with each mishap, at the next of these throttles. All twenty make 100 loads.
THROTTLES = (1, 2, 4, 8, 16) * 2 + (1, 2, 4, 8) + (1, 2, 4) + (1, 2) + (1,)
PARTS = ("Warm-up", "Play", "Exit-ticket")
ACTIVITIES = 7
# Each load is a new child's, with no "Welcome back!".
FORGET = "try { localStorage.clear(); } catch {}"


class Load(NamedTuple):
    throttle: int
    mishap: str
    seconds: float
    fault: str


def load(page: Page, server: Server, address: str, throttle: int, mishap: str) -> Load:
    def pause(_socket: WebSocket) -> None:
        if not pauses:
            pauses.append(troubles.pause(server, int(mishap.split()[1])))

    (_, shown), pauses = troubles.witness(page), []
    page.add_init_script(FORGET + with_a_badge())
    if mishap == "freeze":
        page.add_init_script(troubles.FREEZE)
    if mishap.startswith("pause"):
        page.on("websocket", pause)
    troubles.throttle(page, throttle)
    start, seconds = perf_counter(), float("nan")
    try:
        page.goto(address, wait_until="commit")
        if mishap == "reload":
            page.wait_for_function("() => window.triominosHost || window.jupyterapp")
            page.reload(wait_until="commit")
        (button := page.locator("button:visible", has_text="Grown-ups")).wait_for()
        seconds = perf_counter() - start
        button.tap()
        page.locator(".tri-options:visible").wait_for()
        fault = "" if page.locator(".tri-keeper").count() == ACTIVITIES else "It lacks a part."
    except Error as error:
        fault = error.message
    for timer in pauses:
        timer.join()
    return Load(throttle, mishap, seconds, shown[0] if shown else fault)


def rounds(browser: Browser, version: Version) -> Iterator[list[Load]]:
    """A class and the server of `triominos` take turns. Each starts when it is first needed."""
    parts, tablets = cycle(PARTS), {}
    with ExitStack() as running:
        for throttle, children in zip(cycle(THROTTLES), cycle((2, 0))):
            if children not in tablets:
                server = running.enter_context(version.serving(children))
                tablets[children] = server, running.enter_context(browser.new_context(**TABLET))
            server, tablet = tablets[children]
            tablet.set_default_timeout(PATIENCE_MS)
            lesson, loads = server.url(version.pages + notebook_for(3)), []
            for mishap in MISHAPS:
                with tablet.new_page() as page:
                    loads.append(load(page, server, f"{lesson}#{next(parts)}", throttle, mishap))
            yield loads


def main() -> int:
    parser = flags(__doc__, rounds=len(THROTTLES))
    parser.add_argument("--release-rounds", type=int, default=1, help="20 take half an hour")
    args, done = parser.parse_args(), {}
    counts = {ours(): args.rounds, the_release(args.cache): args.release_rounds}
    with a_browser() as browser:
        for version, count in counts.items():
            with closing(rounds(browser, version)) as each:
                done[version] = [load for loads in islice(each, count) for load in loads]
    now, release = done.values()
    for each in now + release:
        if each.fault:
            print(each, file=sys.stderr)

    table = Table(COMMIT)
    bad = [sum(bool(each.fault) for each in loads) for loads in (now, release)]
    table.row(f"Bad loads in {len(now)}, beside {len(release)}", "", *bad, most=0)
    for throttle in sorted({each.throttle for each in now}):
        times = [usual_seconds(loads, throttle) for loads in (now, release)]
        table.row(f"The first button with no mishap, at throttle {throttle}", "s", *times)
    return table.exit_status


def usual_seconds(loads: list[Load], throttle: int) -> float | None:
    times = [each.seconds for each in loads if (each.throttle, each.mishap) == (throttle, "none")]
    return median(times) if times else None


if __name__ == "__main__":
    sys.exit(main())
