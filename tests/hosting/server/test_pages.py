"""Many pages in one process, and the numbering that carries one over a cut."""

import asyncio
import gc
import json
import threading
import weakref

import pytest

from triominos.hosting.server import open_pages
from triominos.hosting.server.open_pages import OpenPages
from triominos.hosting.server.page import Page
from triominos.hosting.server.ready_pages import make_ready
from triominos.lessons.files import open_notebook, packaged, python_in

COUNTER = """
from ipywidgets import Button
button = Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""
HELD_UP = f"""
from ipywidgets import Button
import sys
button = Button()
button.on_click(lambda _: sys.modules[{__name__!r}].may_go_on.wait(60))
button"""
CODE = {
    "play": python_in(open_notebook(packaged() / "play.ipynb")),
    "counter": [COUNTER],
    "held up": [HELD_UP],
    "remembered": [COUNTER, f"import sys; sys.modules[{__name__!r}].last_made.append(button)"],
}
last_made = []
may_go_on = threading.Event()


@pytest.fixture(autouse=True)
def garbage_is_collected_as_usual_afterwards():
    yield
    gc.unfreeze()


def opening(name, language="en"):
    return {"open": name, "language": language, "turn": 0}


def tap(widget):
    return {"id": widget, "data": {"method": "custom", "content": {"event": "click"}}}


def labelled(messages, words):
    states = {each["id"]: each["data"]["state"] for each in messages if each["type"] == "comm_open"}
    return next(name for name, state in states.items() if state.get("description") == words)


def game_in(language):
    early = []
    page = Page(CODE, early.append)
    opened = json.loads(page.hear(opening("play", language)))
    store = next(each["id"] for each in opened if "takes_code" in str(each))
    hello = {"method": "custom", "content": {"say": "hello"}}
    last = page.hear({"id": store, "data": hello})
    return page, [message for text in (*early, last) for message in json.loads(text)]


def test_the_script_of_a_lessons_parts_is_sent_once():
    page = Page({"lesson": python_in(open_notebook(packaged() / "03-doubles.ipynb"))}, print)
    messages = json.loads(page.hear(opening("lesson")))
    page.close()
    states = {each["id"]: each["data"]["state"] for each in messages if each["type"] == "comm_open"}
    [carrier] = [widget for widget, state in states.items() if "_esm" in state]
    assert [state["_esm_of"] for state in states.values() if "_esm_of" in state] == [carrier] * 6


def test_each_page_has_its_own_language_and_widgets_and_closes_only_those():
    (spanish, in_spanish), (dutch, in_dutch) = game_in("es"), game_in("nl")
    assert not {*spanish.widgets} & {*dutch.widgets}
    hint, other_hint = labelled(in_spanish, "Pista"), labelled(in_dutch, "Tip")
    assert dutch.hear(tap(hint)) == "[]"

    gone = [weakref.ref(each) for each in dutch.widgets]
    assert "steen" in dutch.hear(tap(other_hint))
    dutch.close()
    gc.collect()
    assert [each() for each in gone if each()] == []
    answer = spanish.hear(tap(hint))
    assert ("ficha" in answer, "steen" in answer) == (True, False)
    spanish.close()


class Socket:
    def __init__(self):
        self.frames, self.code = [], None

    def say(self, text):
        self.frames.append(json.loads(text))

    def close(self, code=None):
        self.code = code


async def opened(pages, visitor, name):
    page, socket = pages.start(visitor, "1"), Socket()
    page.attach(socket, 0)
    await page.hear(1, opening(name))
    return page, socket, socket.frames[0]["messages"][-1]["widgets"][0]


def test_a_tap_that_comes_twice_counts_once_and_an_answer_that_was_missed_comes_again():
    async def run():
        page, first, button = await opened(OpenPages(CODE, 2), "fox", "counter")
        await page.hear(2, tap(button))
        page.detach()
        page.attach(second := Socket(), seen=1)
        assert second.frames == first.frames[1:]
        for number in (2, 3, 3):
            await page.hear(number, tap(button))
        counts = [each["messages"][0]["data"]["state"]["description"] for each in second.frames]
        assert (counts, second.frames[-1]["heard"]) == (["1", "2"], 3)

    asyncio.run(run())


def test_slow_work_holds_up_only_its_own_page():
    async def run():
        pages = OpenPages(CODE, 2)
        printing, printed, print_button = await opened(pages, "teacher", "held up")
        slow = asyncio.create_task(printing.hear(2, tap(print_button)))
        page, socket, button = await opened(pages, "fox", "counter")
        await page.hear(2, tap(button))
        assert (len(socket.frames), len(printed.frames)) == (2, 1)
        may_go_on.set()
        await slow
        assert len(printed.frames) == 2

    asyncio.run(run())


def test_a_page_that_stays_away_is_closed(monkeypatch):
    async def run():
        pages, closed = OpenPages(CODE, 2), threading.Event()
        page, _socket, _button = await opened(pages, "fox", "counter")
        monkeypatch.setattr(Page, "close", lambda _page: closed.set())
        page.detach()
        assert await asyncio.to_thread(closed.wait, 60)
        assert pages.visitors() == []

    monkeypatch.setattr(open_pages, "DOZING_SECONDS", 0)
    asyncio.run(run())


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("print('<b>3</b>')", "<pre>&lt;b&gt;3&lt;/b&gt;"),
        ("from IPython.display import Markdown\nMarkdown('**3**')", "<strong>3</strong>"),
        ("import ipywidgets\nipywidgets.interact(lambda x: x, x=3)", '">\n<p class="other-widget"'),
    ],
)
def test_what_a_teachers_cell_shows_is_in_its_page(tmp_path, source, shown):
    notebook = {"cells": [{"cell_type": "code", "source": source}]}
    assert shown in make_ready(tmp_path / "mine.ipynb", notebook).html()


def test_the_widgets_of_notebooks_that_were_left_do_not_pile_up():
    async def run():
        page, socket, _button = await opened(OpenPages(CODE, 2), "fox", "counter")
        made = []
        for number in range(2, 12):
            await page.hear(number, opening("remembered"))
            made += [weakref.ref(last_made.pop())]
        assert len(socket.frames) == 11
        assert 1 <= sum(each() is not None for each in made) <= 3

    asyncio.run(run())
