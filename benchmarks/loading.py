"""Loads lesson 3 in Chromium: on a new tablet, for its cost, and with mishaps, for its faults."""

import sys
from contextlib import ExitStack, suppress
from itertools import cycle, product
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, Error, Page, Playwright, WebSocket, sync_playwright

from harness import troubles
from harness.relay import Relay
from harness.servers import Server, wait_until
from .browsing import PATIENCE_MS, TABLET, a_browser, first_button, new_tablet
from .measuring import Options, Table, Version, medians, notebook_for, ours, the_release

COLD_THROTTLES = (1, 4)
MISHAPS = ("none", "short pause", "freeze", "long pause", "reload")
PAUSE_SECONDS = {"short pause": 1, "long pause": 5}
# Each of these throttles gets one load with each mishap, which makes 100 loads.
MISHAP_THROTTLES = (1, 2, 4, 8, 16, 1, 2, 4, 8, 16, 1, 2, 4, 8, 1, 2, 4, 1, 2, 1)
PARTS = ("Warm-up", "Play", "Exit-ticket")
ACTIVITIES = 7
# With the storage cleared, each load is a new child's, and has no "Welcome back!".
FORGET = "try { localStorage.clear(); } catch {}"


class ColdLoad(NamedTuple):
    megabytes: float
    cpu: float
    seconds: float


def cpu_seconds(browser: psutil.Process) -> float:
    total = 0.0
    for process in (browser, *browser.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = process.cpu_times()
            total += used.user + used.system + used.children_user + used.children_system
    return total


def cold_load(playwright: Playwright, server: Server, picking: str, throttle: int) -> ColdLoad:
    def has_settled() -> bool:
        before = cpu_seconds(browser)
        page.wait_for_timeout(300)
        return cpu_seconds(browser) - before < 0.02

    with Relay(server.port) as relay:
        # The browser goes through the relay, but still names the server's own port to it.
        rule = f"MAP 127.0.0.1:{server.port} 127.0.0.1:{relay.server_address[1]}"
        with new_tablet(playwright, f"--host-resolver-rules={rule}") as (page, browser):
            page.add_init_script(picking)
            wait_until(has_settled, "the browser to finish starting")
            troubles.throttle(page, throttle)
            before = cpu_seconds(browser)
            seconds = first_button(page, f"{server.address}#Warm-up")
            cpu = cpu_seconds(browser) - before
            # Fonts and the like may still be on their way.
            page.wait_for_timeout(1000)
            assert relay.sizes, "The browser went past the relay"
            megabytes = sum(relay.sizes) / 1e6
    return ColdLoad(megabytes, cpu, seconds)


def compare_cold_loads(table: Table, versions: list[Version], rounds: int) -> None:
    # Each load is a new child's, and needs a place of its own in the class.
    places = 1 + len(COLD_THROTTLES) * rounds
    with sync_playwright() as playwright, ExitStack() as running:
        servers = [running.enter_context(version.serving(places)) for version in versions]
        picking = dict(zip(servers, map(Version.with_a_badge, versions), strict=True))
        for server in servers:
            # A server's first load is not counted, since the server may still be starting.
            cold_load(playwright, server, picking[server], 1)
        for throttle in COLD_THROTTLES:
            loads = {server: [] for server in servers}
            for server in servers * rounds:
                loads[server].append(cold_load(playwright, server, picking[server], throttle))
            if throttle == 1:
                table.row("Bytes on the wire", "MB", *medians(loads, "megabytes"), most=0.5)
            until = f"to the first button, at throttle {throttle}"
            table.row(f"The tablet's CPU {until}", "s", *medians(loads, "cpu"), most_ratio=0.35)
            table.row(f"The time {until}", "s", *medians(loads, "seconds"))


def fault_in_loading(page: Page, server: Server, address: str, mishap: str) -> str | None:
    """Loads the page with the mishap and makes a tap. Says what went wrong, if anything did."""
    pauses = []

    def pause_once(_socket: WebSocket) -> None:
        if not pauses:
            pauses.append(troubles.pause(server, PAUSE_SECONDS[mishap]))

    _asked, errors_shown = troubles.witness(page)
    if mishap == "freeze":
        page.add_init_script(troubles.FREEZE)
    if mishap in PAUSE_SECONDS:
        page.on("websocket", pause_once)
    try:
        page.goto(address, wait_until="commit")
        if mishap == "reload":
            page.wait_for_function("() => window.triominosHost || window.jupyterapp")
            page.reload(wait_until="commit")
        page.locator(".tri:visible .jupyter-button:visible").first.wait_for()
        # These two taps leave the child's work as it was, for the next load.
        page.locator("#parts a", has_text="Show").tap()
        for name in ("Next", "Back"):
            page.locator(".tri button:visible:enabled", has_text=name).tap()
        if page.locator(".tri-keeper").count() != ACTIVITIES:
            return "The page lacks a part."
    except Error as error:
        return error.message
    finally:
        for timer in pauses:
            timer.join()
    return errors_shown[0] if errors_shown else None


def bad_loads(browser: Browser, version: Version, throttles: tuple[int, ...], children: int) -> int:
    """Counts the loads that go wrong in a class, or with no children, on `triominos`."""
    if not throttles:
        return 0
    bad, parts = 0, cycle(PARTS)
    with version.serving(children) as server, browser.new_context(**TABLET) as tablet:
        tablet.set_default_timeout(PATIENCE_MS)
        tablet.add_init_script(FORGET + version.with_a_badge())
        lesson = server.url(version.pages + notebook_for(3))
        for throttle, mishap in product(throttles, MISHAPS):
            with tablet.new_page() as page:
                troubles.throttle(page, throttle)
                fault = fault_in_loading(page, server, f"{lesson}#{next(parts)}", mishap)
            if fault:
                print(f"At throttle {throttle}, with mishap {mishap}: {fault}", file=sys.stderr)
                bad += 1
    return bad


def measure(options: Options) -> bool:
    now, release, table = ours(), the_release(options.cache), Table()
    compare_cold_loads(table, [now, release], options.rounds(3))
    throttles = MISHAP_THROTTLES[: options.size(len(MISHAP_THROTTLES), small=1)]
    with a_browser() as browser:
        bad = bad_loads(browser, now, throttles[::2], children=2)
        bad += bad_loads(browser, now, throttles[1::2], children=0)
        # The release would need half an hour for all the loads, so it gets only the first few.
        its_bad = bad_loads(browser, release, throttles[:1], children=2)
    name = f"Bad loads in {len(throttles) * len(MISHAPS)}, beside {len(MISHAPS)}"
    table.row(name, "", bad, its_bad, most=0)
    return table.within_limits
