"""A class, as its tablets and the projector see it."""

import io
import signal
import sys

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from harness import chromium
from harness.game_page import GamePage
from harness.lesson_page import LessonPage
from harness.servers import UNFORKED, serving, wait_until

from ..classroom.test_server import running
from .conftest import PATIENCE_MS, VIEWPORT
from .conftest import tablet as another_tablet

# Browsers trust 127.0.0.1 more than a school's network, and offer scripts more there.
SCHOOL = "laptop.test"
CLASS = ("--children", 1, "--ip", "127.0.0.1")


@pytest.fixture
def tablet(browser):
    rules = [f"--host-resolver-rules=MAP {SCHOOL} 127.0.0.1", "--no-proxy-server"]
    with chromium.launch_beside(browser, *rules) as own:
        page = own.new_page(viewport=VIEWPORT, has_touch=True)
        page.set_default_timeout(PATIENCE_MS)
        yield page


@pytest.fixture
def late(browser):
    with another_tablet(browser) as (page, asked):
        yield page
    assert asked.beyond("127.0.0.1") == []


def pick_a_tile(page):
    screen = GamePage(page)
    screen.tap(screen(".tri-tile").first)
    expect(screen(".tri-picked img")).to_be_attached()


def test_from_the_projector_to_the_next_lesson(tablet, late, page, tmp_path):
    asked, errors, opened = [], [], tmp_path / "opened"
    tablet.on("request", lambda request: asked.append(request.url))
    tablet.on("pageerror", lambda error: errors.append(error))
    (tmp_path / "browser.py").write_text("import sys; open('opened', 'w').write(sys.argv[1])")
    env = {"BROWSER": f'"{sys.executable}" browser.py %s'}
    with serving(tmp_path, "class", "play", *CLASS, "--port", 0, env=env) as server:
        page.goto(wait_until(lambda: opened.exists() and opened.read_text(), "a browser"))
        scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(page.screenshot()))).text
        assert (scanned, page.url) == (server.address, f"{server.origin}/projector")

        tablet.goto(scanned.replace("127.0.0.1", SCHOOL))
        GamePage(tablet)
        assert not tablet.evaluate("isSecureContext")
        expect(page.get_by_role("status")).to_have_text("1 / 1")
        # The room is full.
        tablet.reload()
        pick_a_tile(tablet)

        assert late.goto(scanned).status == 503
        expect(late.get_by_role("heading")).to_have_text("All the places are taken.")
        expect(page.get_by_role("alert")).to_contain_text("A tablet is waiting")
        started = server.kernels()
        server.stop(getattr(signal, "SIGKILL", signal.SIGTERM))
    wait_until(lambda: not running(started), "the kernels to follow the server")
    expect(page.get_by_role("alert")).to_contain_text("The class has stopped.")

    with serving(tmp_path, "--no-browser", "class", 3, *CLASS, command=UNFORKED) as again:
        assert again.address == scanned
        # The one who was waiting comes in unasked.
        LessonPage(late).open_part("Play")
        pick_a_tile(late)
        expect(late.locator("#parts a:visible").last).to_have_text("Exit ticket")
        expect(late.locator("a[href*='.ipynb']:visible")).to_have_count(0)
        expect(page.get_by_role("alert")).to_be_hidden()
        # The part where the last lesson ended is not carried over.
        tablet.evaluate("history.replaceState(null, '', '#Exit-ticket')")
        assert (tablet.reload().status, "03-doubles" in tablet.url) == (503, True)
        assert tablet.evaluate("location.hash") == ""
    strays = [url for url in asked if url.startswith("http") and f"//{SCHOOL}:" not in url]
    assert strays + errors == []
