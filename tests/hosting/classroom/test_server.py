"""A class's server on loopback, and what its visitors can and cannot do."""

import json
import re
from random import Random

import pytest
from tornado.httpclient import HTTPClientError

from harness.classroom import Teacher, address_for
from harness.servers import serving
from harness.tablet import Tablet, run_tablets
from tests.helpers.servers import listening, scan_terminal
from triominos.hosting.server.open_pages import PUSHED_OUT, UNKNOWN
from triominos.hosting.server.ready_pages import ReadyPage
from triominos.lessons.files import open_notebook, packaged, python_in

CLASS = ("class", "play", "--ip", "127.0.0.1", "--no-browser")
PAGE = "/triominos/play.ipynb"
SECRET = "The teacher's own words"


async def nothing_is_served_without_the_token(server):
    paths = ["/", PAGE, "/voila/render/play.ipynb", "/projector", "/badges/fox-heart.svg", "/login"]
    for path in [*paths, f"{PAGE}?token=", f"{PAGE}?token=wrong", f"{PAGE}?token=%C3%A9"]:
        answer = await Tablet(server.origin).ask(path)
        assert (answer.code, b"<svg" in answer.body) == (403, True), path
        assert server.token not in answer.body.decode() + str(answer.headers)
    stranger = Tablet(server.origin)
    stranger.cookies = {f"triominos-class-{server.port}": "teacher"}
    with pytest.raises(HTTPClientError, match="403"):
        await stranger.connect()


async def no_other_file_is_served(fox, secret):
    folders = ["triominos", "voila/render", "badges"]
    paths = [f"/{at}/{up * 12}{secret}" for at in folders for up in ("", "../", "..%2f")]
    for path in [*paths, "/api/contents", "/api/kernels", "/class-record.sqlite"]:
        assert (await fox.ask(path)).code == 404, path
    assert (await fox.ask("/projector")).code == 403
    other = await fox.ask("/triominos/check-sums.ipynb?code=A", "HEAD")
    assert other.effective_url == f"{fox.origin}{PAGE}?code=A&lang=nl#"
    bookmarked = await fox.ask("/voila/render/03-doubles.ipynb?lang=de")
    assert bookmarked.effective_url == f"{fox.origin}{PAGE}?lang=nl#"
    for typed, language in (("code=A", "nl"), ("code=A&lang=de", "de")):
        scanned = await fox.ask(f"/?{typed}", "HEAD")
        assert scanned.effective_url == f"{fox.origin}{PAGE}?code=A&lang={language}"


def first(tablet, kind):
    return next(name for name, state in tablet.widgets.items() if state["_model_name"] == kind)


async def only_the_traits_that_a_page_needs_can_be_set(fox, secret):
    """A trait that is set comes back as an echo."""
    script, text = first(fox, "AnyModel"), first(fox, "TextModel")
    assert await fox.say(text, method="update", state={"value": "Frog"})
    refused = [
        (script, {"_esm": str(secret)}),
        (script, {"_css": str(secret)}),
        (first(fox, "HTMLModel"), {"value": "<b>"}),
        (first(fox, "ButtonModel"), {"disabled": False}),
        (first(fox, "BoxModel"), {"children": []}),
        (text, {"value": "Owl", "description": "A name"}),
    ]
    for widget, state in refused:
        assert not await fox.say(widget, method="update", state=state), state
    side_door = {"state": {"value": "Bear"}, "buffer_paths": [["description"]]}
    await fox.send({"id": text, "data": {"method": "update", **side_door}, "buffers": ["QQ=="]})
    assert fox.widgets[text]["description"].startswith("Name of player")
    for rubbish in ("{", "[]", json.dumps({"number": "one"}), "[" * 10**5):
        fox.socket.write_message(rubbish)
    assert await fox.tap(fox.screens()[0], Random(1))
    assert not re.search(f"{SECRET}|{secret.name}", str(fox.widgets))


async def only_the_teachers_secret_steers(server, fox):
    projector = Tablet(server.origin)
    assert (await projector.ask(address_for(server, "For the projector"))).code == 200
    for tablet in (fox, projector, Tablet(server.origin)):
        for path in ("/teacher", f"/teacher?token={server.token}"):
            assert (await tablet.ask(path)).code == 403
        with pytest.raises(HTTPClientError, match="403"):
            await tablet.open_socket("/teacher/socket", print)
    teacher = await Teacher(server.origin).open(server)
    here = {"say": "here", "screen": "<b>", "part": "<b>"}
    stored = {"place": "<b>", "owner": "<b>", "at": 1, "work": "\ud800"}
    for said in (
        {"do": "pause", "paused": True},
        {"say": "pick", "badges": ["<b>", {}]},
        {"say": "stored work", "work": {"a": stored, "b": 1, "c": stored | {"owner": "owl-moon"}}},
        [],
        here,
        {"say": "pick", "badges": ["fox-heart"]},
    ):
        fox.write(aside=said)
    await teacher.until(teacher.answers)
    assert (teacher.answers(), "Pause all" in teacher.sections["steer"]) == ({"fox-heart": 0}, True)
    teacher.close()


async def no_other_notebook_opens_and_no_code_runs(fox, secret):
    shown, record = fox.cells, packaged() / "class-record.ipynb"
    its_name = ReadyPage({}, python_in(open_notebook(record)), None).file
    proof = secret.with_name("ran")
    for name in (record.name, str(record), its_name, f"open({str(proof)!r}, 'w')"):
        fox.cells = name
        await fox.fetch_widgets()
        assert not fox.widgets
    assert not proof.exists()
    fox.cells = shown
    await fox.fetch_widgets("nl")
    assert "Pak" in str(fox.widgets)


async def no_other_page_is_in_reach(fox, owl):
    before, buttons = owl.changes, [each for each in owl.widgets if "icon" in owl.widgets[each]]
    assert buttons
    for each in buttons:
        assert not await fox.say(each, method="custom", content={"event": "click"})
    prying = Tablet(fox.origin)
    prying.name, prying.seen, prying.cookies = owl.name, 1, fox.cookies
    await prying.connect()
    await prying.until(lambda: prying.closed)
    await owl.send({})
    assert (prying.socket.close_code, owl.changes, owl.closed) == (UNKNOWN, before, False)


async def a_browser_takes_one_place_and_keeps_one_tab(server, fox):
    tab = Tablet(server.origin)
    tab.cookies = fox.cookies
    await tab.join(server.address)
    await fox.until(lambda: fox.closed)
    assert fox.socket.close_code == PUSHED_OUT


async def the_room_has_no_side_door(server):
    late = Tablet(server.origin)
    refused = await late.ask(server.address)
    assert (refused.code, b'<html lang="nl">' in refused.body) == (503, True)
    await late.connect()
    await late.until(lambda: late.closed)
    assert late.socket.close_code == UNKNOWN


def test_the_guards_and_the_limit(tmp_path):
    (secret := tmp_path / "marks.js").write_text(SECRET)

    async def visit(server):
        fox, owl = [await Tablet(server.origin).join(server.address) for _ in range(2)]
        await nothing_is_served_without_the_token(server)
        await no_other_file_is_served(fox, secret)
        await no_other_page_is_in_reach(fox, owl)
        await only_the_teachers_secret_steers(server, fox)
        await no_other_notebook_opens_and_no_code_runs(fox, secret)
        # Only the teacher's own view of the lesson has boxes to type in.
        await (projector := Tablet(server.origin)).ask(address_for(server, "For the projector"))
        await projector.join("/projector/lesson")
        await only_the_traits_that_a_page_needs_can_be_set(projector, secret)
        await a_browser_takes_one_place_and_keeps_one_tab(server, fox)
        await the_room_has_no_side_door(server)

    with serving(tmp_path, *CLASS, "--children", 2, "--port", 0, "--language", "NL") as server:
        assert server.address == f"{server.origin}/?token={server.token}&lang=nl"
        assert scan_terminal(server.output) == server.address
        assert listening(server) == {"127.0.0.1"}
        run_tablets(visit(server))
        assert (server.kernels(), server.stop()) == ([], 0)
    assert server.output.partition("to stop.\n")[2].splitlines() == [
        "A tablet is waiting: all 2 places are taken. You can add one on the teacher's page."
    ]
