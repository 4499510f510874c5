"""A page comes whole however slow things are, and carries on when something is lost."""

import json
import re
import signal

import nbformat
import psutil
import pytest
from nbformat import v4
from playwright.sync_api import expect

from harness import troubles
from harness.children import LESSONS
from harness.classroom import with_a_badge
from harness.game_page import GamePage
from harness.lesson_page import LessonPage
from harness.servers import PAGES_FROM_HOME, a_class, serving, wait_until

PLAY, SLIDES = "triominos/play.ipynb", "triominos/03-doubles.ipynb"
PROMPTS = [slide.sentence for slide in LESSONS[3].show]


@pytest.fixture
def loads(page):
    """The pages that were asked for. The test fails if one showed or threw a library's error."""
    asked, shown = troubles.witness(page)
    page.on("pageerror", lambda error: shown.append(error.message))
    page.add_init_script(with_a_badge())
    yield asked
    assert shown == []


@pytest.fixture
def room(tmp_path):
    with a_class(tmp_path, "play", children=2) as server:
        yield server


def answers(page):
    screen = GamePage(page)
    screen.pick(re.sub(r"\D", "", screen(".tri-tile").first.text_content()))


def test_an_old_ipad_that_freezes_needs_no_second_load(page, loads, room):
    page.add_init_script(troubles.LIKE_SAFARI_16 + troubles.FREEZE)
    page.goto(room.url(PLAY))
    answers(page)
    assert len(loads) == 1


def test_a_server_that_pauses_needs_no_second_load(page, loads, room):
    pauses = []
    page.on("websocket", lambda _socket: pauses or pauses.append(troubles.pause(room, 3)))
    page.goto(room.url(PLAY))
    answers(page)
    assert (len(loads), len(pauses)) == (1, 1)


class Wire:
    """Lies between the page and its server, and loses one message when it is told to."""

    def __init__(self, page):
        self.going_out = self.coming_in = None
        self.cuts, self.says_so = 0, True
        page.route_web_socket(re.compile("socket"), self._relay)

    def _relay(self, browser):
        server, dead = browser.connect_to_server(), []

        def pass_on(message, to, way):
            words = getattr(self, way)
            if words and words in message:
                setattr(self, way, None)
                self.cuts += 1
                dead.append(self.says_so and browser.close(code=4999))
            if not dead:
                to.send(message)

        browser.on_message(lambda message: pass_on(message, server, "going_out"))
        server.on_message(lambda message: pass_on(message, browser, "coming_in"))


@pytest.mark.parametrize(
    ("way", "words"),
    [("going_out", '"open"'), ("coming_in", '"opened"'), ("going_out", "hello")],
)
def test_a_socket_that_is_cut_as_the_page_opens_needs_no_second_load(page, loads, room, way, words):
    setattr(wire := Wire(page), way, words)
    page.goto(room.url(PLAY))
    answers(page)
    assert (len(loads), wire.cuts) == (1, 1)


def at_the_first_slide(page, server):
    page.goto(f"{server.url(SLIDES)}#Show")
    lesson = LessonPage(page)
    expect(lesson.prompt).to_have_text(PROMPTS[0])
    return lesson


def has_gone_on_by_one(lesson):
    """Back comes after any tap that was made twice, so it would not end at the first slide."""
    expect(lesson.prompt).to_have_text(PROMPTS[1])
    lesson.press("Back")
    expect(lesson.button("Back")).to_be_disabled()


@pytest.mark.parametrize(
    ("way", "words", "says_so"),
    [
        ("going_out", "click", True),
        ("coming_in", "comm_msg", True),
        # As when the Wi-Fi drops, or the tablet sleeps: the socket still looks open.
        ("coming_in", "comm_msg", False),
    ],
)
def test_a_tap_is_made_once_whichever_half_of_it_is_cut(page, loads, server, way, words, says_so):
    wire = Wire(page)
    lesson = at_the_first_slide(page, server)
    expect(page.locator("#starting")).to_be_hidden()
    wire.says_so = says_so
    setattr(wire, way, words)
    lesson.press("Next")
    has_gone_on_by_one(lesson)
    assert (len(loads), wire.cuts) == (1, 1)


def test_a_child_who_taps_again_and_again_in_a_cut_means_it_once(page, loads, server):
    page.clock.install()
    wire = Wire(page)
    lesson = at_the_first_slide(page, server)
    expect(page.locator("#starting")).to_be_hidden()
    wire.going_out, wire.says_so = "click", False
    for _ in range(3):
        lesson.press("Next")
        page.clock.fast_forward(800)
    has_gone_on_by_one(lesson)


def test_back_keeps_the_language_that_was_chosen_last(page, loads, server):
    page.goto(f"{server.url(PLAY)}&lang=de")
    GamePage(page)
    page.get_by_role("link", name="Menü").click()
    page.locator("[cell-index] > .tri-language select").select_option("en")
    page.go_back()
    expect(GamePage(page).prompt).to_have_text("Fox, tap a tile.")


@pytest.mark.parametrize("command", [[], ["class", 3, "--ip", "127.0.0.1"]], ids=["menu", "class"])
def test_a_tap_on_a_dying_server_is_made_once_after_its_restart(page, loads, tmp_path, command):
    # The work must come through in the page itself, where the browser stores nothing.
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException(''); }")
    with serving(tmp_path, *command, "--no-browser", "--port", 0) as first:
        lesson = at_the_first_slide(page, first)
        lesson.press("Next")
        expect(lesson.prompt).to_have_text(PROMPTS[1])
        psutil.Process(first.process.pid).suspend()
        lesson.press("Next")
        first.stop(signal.SIGKILL)
    expect(page.locator(".tri-cover:visible")).to_contain_text("lost its connection")
    with serving(tmp_path, *command, "--no-browser"):
        expect(lesson.prompt).to_have_text(PROMPTS[2])
        lesson.press("Back")
        has_gone_on_by_one(lesson)
    assert len(loads) == 1


def test_a_link_that_is_tapped_with_no_server_opens_when_it_is_back(page, loads, tmp_path):
    with serving(tmp_path, "--no-browser", "--port", 0) as first:
        page.goto(first.url("triominos/menu.ipynb"))
        expect(page.locator("#starting")).to_be_hidden()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator("#starting")).to_contain_text("This page has lost its connection.")
    with serving(tmp_path, "--no-browser"):
        answers(page)
    assert len(loads) == 1


def test_a_page_that_is_locked_out_says_so(page, loads, tmp_path):
    with a_class(tmp_path, "play") as first:
        page.goto(first.address)
        answers(page)
    with serving(tmp_path, "class", "play", "--ip", "127.0.0.1", "--no-browser", "--new-token"):
        expect(page.get_by_role("heading")).to_have_text("This page is locked.")


def test_a_second_tab_sends_the_first_to_sleep_until_it_is_tapped(page, loads, room):
    page.goto(room.url(PLAY))
    answers(page)
    (tab := page.context.new_page()).goto(room.url(PLAY))
    GamePage(tab)
    page.get_by_role("button", name="Wake it up").click()
    expect(GamePage(page)(".tri-picked img")).to_be_attached()


@pytest.mark.parametrize("times", [1, 4])
def test_half_a_page_loads_itself_again_but_not_for_ever(page, loads, server, times):
    def cut_short(route):
        route.fulfill(response=(whole := route.fetch()), body=whole.text().split('index="2"')[0])

    page.route("**/play.ipynb*", cut_short, times=times)
    page.goto(server.url(PLAY), wait_until="commit")
    if times == 4:
        expect(page.get_by_role("heading")).to_have_text("This page did not arrive whole")
        page.get_by_role("link", name="try again").click()
    answers(page)
    assert len(loads) == times + 1


def test_a_browser_that_is_too_old_is_told_so(page, loads, server):
    page.add_init_script("CSS.supports = () => false")
    page.goto(server.url(PLAY))
    assert page.inner_text("body").startswith("This browser is too old")
    assert (len(loads), "Wi-Fi" in page.inner_text("body")) == (1, False)


def notebook(folder, source, **metadata):
    cells = [v4.new_code_cell(source, metadata=metadata), v4.new_markdown_cell("Fox")]
    nbformat.write(v4.new_notebook(cells=cells), folder / "mine.ipynb")


def test_a_page_that_cannot_open_says_so_and_the_terminal_says_why(page, loads, tmp_path):
    source = "import pathlib; pathlib.Path('a file').read_text()"
    notebook(tmp_path, source, tags=["screen"])
    (tmp_path / "a file").touch()
    with serving(tmp_path, command=PAGES_FROM_HOME) as server:
        page.route_web_socket(
            re.compile("socket"),
            lambda browser: ((tmp_path / "a file").unlink(), browser.connect_to_server()),
        )
        page.goto(server.url("triominos/mine.ipynb?lang=nl"))
        expect(page.get_by_role("status")).to_have_text("Deze pagina ging niet open.")
        expect(page.get_by_role("button", name="Probeer opnieuw")).to_be_visible()
        wait_until(lambda: "FileNotFoundError" in server.output, "the reason")


def test_any_other_widget_gets_a_sentence_that_points_to_jupyterlab(page, loads, tmp_path):
    notebook(tmp_path, "from ipywidgets import *\nBox([Button(), Checkbox()])")
    with serving(tmp_path, command=PAGES_FROM_HOME) as server:
        page.goto(server.url("triominos/mine.ipynb"))
        expect(page.locator("[data-widget]")).to_contain_text("only JupyterLab can show")
        expect(page.locator("#starting")).to_be_hidden()


def test_a_page_that_gets_no_further_offers_to_try_again(page, loads, server):
    def beat_once_and_say_no_more(browser):
        browser.send(json.dumps({}))

    page.clock.install()
    page.route_web_socket(re.compile("socket"), beat_once_and_say_no_more)
    page.goto(server.url(PLAY))
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.clock.fast_forward(21_000)
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
