"""Starts Chromium as a tablet, and times a page until its first button."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

import psutil
from playwright.sync_api import Browser, Page, Playwright, expect, sync_playwright

from harness import chromium

PATIENCE_MS = 120_000
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True}
# The page looks out for its own first button, since Playwright's ways of waiting cost it CPU.
_LOOKOUT = """{
    const looking = setInterval(() => {
        if (document.querySelector("#loading, #starting:not([hidden])")) return;
        const buttons = [...document.querySelectorAll(".jupyter-button")];
        if (!buttons.some((each) => each.checkVisibility({ visibilityProperty: true }))) return;
        clearInterval(looking);
        console.log("first button");
    }, 20);
}"""


@contextmanager
def a_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        expect.set_options(timeout=PATIENCE_MS)
        yield browser


@contextmanager
def a_tablet(browser: Browser, origin: str) -> Iterator[Page]:
    """Gives a page. The benchmark fails if it asks another server, or if a script fails."""
    with browser.new_context(**TABLET) as context:
        context.set_default_timeout(PATIENCE_MS)
        asked, errors = [], []
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error.message))
        page = context.new_page()
        yield page
        page.goto("about:blank")
    strays = [url for url in asked if url.startswith("http") and not url.startswith(f"{origin}/")]
    assert not strays + errors, strays + errors


@contextmanager
def new_tablet(playwright: Playwright, *flags: str) -> Iterator[tuple[Page, psutil.Process]]:
    """A browser of its own, with an empty profile on disk. Gives its page and its process."""
    with tempfile.TemporaryDirectory() as profile:
        before = set(psutil.Process().children(recursive=True))
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium.find(playwright), args=flags, **TABLET
        )
        with context:
            context.set_default_timeout(PATIENCE_MS)
            started = set(psutil.Process().children(recursive=True)) - before
            [browser] = [each for each in started if _is_the_browser(each, profile)]
            yield context.pages[0], browser


def _is_the_browser(process: psutil.Process, profile: str) -> bool:
    try:
        line = " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return False
    return profile in line and "--type=" not in line


def first_button(page: Page, address: str) -> float:
    """Opens the address, and gives the seconds until an activity's button shows."""
    page.add_init_script(_LOOKOUT)
    with page.expect_console_message(lambda said: said.text == "first button"):
        start = perf_counter()
        page.goto(address, wait_until="commit")
    return perf_counter() - start
