"""A tablet's browser, for the checks of Binder and of a hub."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, expect, sync_playwright

from harness import chromium

PATIENCE_MS = 120_000


@contextmanager
def a_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        expect.set_options(timeout=PATIENCE_MS)
        yield browser


@contextmanager
def a_tablet(browser: Browser, origin: str) -> Iterator[Page]:
    """It fails if a page asks anything of another server, or if a script fails."""
    with browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as context:
        context.set_default_timeout(PATIENCE_MS)
        asked, errors = [], []
        context.on("request", lambda request: asked.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error.message))
        yield (page := context.new_page())
        page.goto("about:blank")
    strays = [url for url in asked if url.startswith("http") and not url.startswith(f"{origin}/")]
    assert not strays + errors, strays + errors
