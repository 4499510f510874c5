"""A page comes whole however slow things are, and mends itself when something is lost."""

import re

import nbformat
import pytest
from nbformat import v4
from playwright.sync_api import expect

from harness import troubles
from harness.classroom import with_a_badge
from harness.game_page import GamePage
from harness.servers import PAGES_FROM_HOME, a_class, serving

pytestmark = pytest.mark.own_tablet
PLAY = "voila/render/play.ipynb"


@pytest.fixture
def loads(page):
    """The pages that were asked for. The test fails if one showed a library's error."""
    asked, shown = troubles.witness(page)
    page.add_init_script(with_a_badge())
    yield asked
    assert shown == []


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with a_class(tmp_path_factory.mktemp("class"), "play", children=8) as server:
        yield server


def answers(page):
    screen = GamePage(page)
    screen.pick(re.sub(r"\D", "", screen(".tri-tile").first.text_content()))


def test_an_old_ipad_that_freezes_needs_no_second_load(page, loads, room):
    page.add_init_script(troubles.LIKE_SAFARI_16 + troubles.FREEZE)
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.goto(room.url(PLAY))
    answers(page)
    assert (len(loads), errors) == (1, [])


def test_a_server_that_pauses_needs_no_second_load_and_sends_the_widgets_once(page, loads, room):
    sent, pauses = [], []

    def opened(socket):
        if "channels" in socket.url:
            pauses.append(troubles.pause(room, 5))
        socket.on("framesent", lambda frame: sent.append(str(frame)))

    page.on("websocket", opened)
    page.goto(room.url(PLAY))
    answers(page)
    assert (len(loads), len(pauses)) == (1, 1)
    assert [frame for frame in sent if "comm_info_request" in frame] == []


def lose(page, words, cut):
    """The first message with these words never reaches the kernel."""
    lost = []

    def relay(browser):
        server = browser.connect_to_server()

        def pass_on(message):
            if lost or words not in str(message):
                return server.send(message)
            lost.append(message)
            return cut and browser.close(code=4000)

        browser.on_message(pass_on)

    page.route_web_socket(re.compile("channels"), relay)
    return lost


@pytest.mark.parametrize(("words", "cut"), [("request_states", True), ("hello", False)])
def test_a_page_whose_message_is_lost_loads_itself_again(page, loads, room, words, cut):
    lost = lose(page, words, cut)
    page.goto(room.url(PLAY), wait_until="commit")
    answers(page)
    assert (len(loads), len(lost)) == (2, 1)


@pytest.mark.parametrize("loss", ["kernel", "script", "half the page"])
def test_a_page_that_loses_a_part_loads_itself_again(page, loads, server, loss):
    def end_the_kernel(route):
        server.of_kernels(lambda kernel: kernel.kill())
        route.continue_()

    def cut_short(route):
        route.fulfill(response=(whole := route.fetch()), body=whole.text().split('index="2"')[0])

    if loss == "half the page":
        page.route("**/play.ipynb*", cut_short, times=1)
    else:
        lost = end_the_kernel if loss == "kernel" else lambda route: route.abort()
        page.route("**/voila.js", lost, times=1)
    page.goto(server.url(PLAY), wait_until="commit")
    answers(page)
    assert len(loads) == 2


def test_a_page_waits_for_its_server_to_come_back(page, loads, tmp_path):
    with a_class(tmp_path, "play") as first:
        page.route("**/voila.js", lambda route: (first.stop(), route.abort()), times=1)
        page.goto(first.url(PLAY), wait_until="commit")
        expect(page.get_by_role("alert")).to_contain_text("This page has lost its connection.")
    with a_class(tmp_path, "play", port=first.port):
        answers(page)


def test_a_page_that_cannot_open_stops_reloading_and_says_so(page, loads, tmp_path):
    cells = [v4.new_code_cell("1 / 0", metadata={"tags": ["screen"]}), v4.new_markdown_cell("Fox")]
    nbformat.write(v4.new_notebook(cells=cells), tmp_path / "broken.ipynb")
    with serving(tmp_path, command=PAGES_FROM_HOME) as server:
        page.goto(server.url("voila/render/broken.ipynb?lang=nl"), wait_until="commit")
        expect(page.get_by_role("alert")).to_contain_text("Deze pagina ging niet open.")
        expect(page.get_by_role("button", name="Probeer opnieuw")).to_be_visible()
        assert len(loads) == 4


def test_a_page_that_gets_no_further_offers_to_try_again(page, loads, server):
    def stall(route):
        start = route.fetch().text().partition('<script id="jupyter-config-data"')[0]
        beat = "<script>window.voila_heartbeat()</script>"
        # A script that never comes keeps the page from ending.
        body = f"{start}{2 * beat}<script src='/never'></script>"
        route.fulfill(body=body, content_type="text/html; charset=utf-8")

    page.route("**/never", lambda route: None)
    page.route("**/menu.ipynb*", stall, times=1)
    page.goto(server.address, wait_until="commit")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("heading", name="Triominos")).to_be_visible()
