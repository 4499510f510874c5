import pytest
from playwright.sync_api import expect, sync_playwright

from ..servers import serving
from . import chromium
from .game_page import GamePage
from .hosts import RequestLog

PATIENCE_MS = 60_000


# Playwright keeps an event loop running, so it is stopped before the notebooks are tested.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            pytest.skip(chromium.MISSING)
        expect.set_options(timeout=PATIENCE_MS)
        with chromium.launch(playwright) as launched:
            yield launched


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("home"), "--no-browser", "--port", 0) as running:
        yield running


@pytest.fixture
def page(browser):
    """A tablet's screen. The test fails if a page asks anything of another host."""
    with browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as context:
        context.set_default_timeout(PATIENCE_MS)
        asked = RequestLog(context)
        opened = context.new_page()
        yield opened
        opened.goto("about:blank")
    assert asked.beyond("127.0.0.1") == []


@pytest.fixture
def screen(page, server):
    page.goto(server.url("voila/render/play.ipynb"))
    return GamePage(page)
