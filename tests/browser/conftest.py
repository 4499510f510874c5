from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from harness import chromium, engines
from harness.game_page import GamePage
from harness.servers import serving
from .tablets import PATIENCE_MS, tablet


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
    """A tablet's screen, with nothing stored. The test fails if it asks another host."""
    with tablet(browser) as (opened, asked):
        yield opened
        # As a tab that is closed does, each page then ends its Python.
        for each in opened.context.pages:
            each.goto("about:blank")
    assert asked.beyond("127.0.0.1") == []


@pytest.fixture
def screen(page, server):
    page.goto(server.url("triominos/play.ipynb"))
    return GamePage(page)


@pytest.fixture(params=[engines.webkit, engines.firefox])
def engine(request):
    return request.param


@pytest.fixture
def tab(engine):
    """In each engine but Chromium."""
    with ExitStack() as stack:
        try:
            opened = stack.enter_context(engine())
        except engines.Missing as missing:
            pytest.skip(str(missing))
        yield opened
