"""A class's server on loopback, and what its visitors can and cannot do."""

import asyncio
import json
import re
from random import Random

import pytest
from tornado.httpclient import HTTPClientError

from harness.classroom import Teacher, address_for, wait_until_warm
from harness.servers import running, serving, wait_until
from harness.tablet import Tablet
from triominos.classroom import messages
from triominos.lessons.files import packaged

from ..serving.test_serving import listening
from .test_address import scan_terminal

CLASS = ("class", "play", "--ip", "127.0.0.1", "--no-browser")
PAGE = "/voila/render/play.ipynb"
SECRET = "The teacher's own words"


async def nothing_is_served_without_the_token(server, kernel):
    paths = ["/", PAGE, "/voila/static/voila.js", "/projector", f"/api/kernels/{kernel}", "/login"]
    for path in [*paths, f"{PAGE}?token=", f"{PAGE}?token=wrong", f"{PAGE}?token=%C3%A9"]:
        answer = await Tablet(server.origin).ask(path)
        assert (answer.code, b"<svg" in answer.body) == (403, True), path
        assert server.token not in answer.body.decode() + str(answer.headers)
    stranger = Tablet(server.origin)
    stranger.kernel = kernel
    stranger.cookies = {f"triominos-class-{server.port}": "teacher"}
    with pytest.raises(HTTPClientError, match="403"):
        await stranger.connect()


async def no_other_file_is_served(fox, secret):
    assert (await fox.ask("/voila/static/voila.js")).code == 200
    folders = ["files", "render", "static", "labextensions", "templates/triominos/static"]
    paths = [f"/voila/{at}/{up * 12}{secret}" for at in folders for up in ("", "../", "..%2f")]
    paths += ["/voila/files/play.ipynb", "/voila/tree", "/voila/api/contents", "/api/contents"]
    for path in [*paths, "/api/kernels", "/api/sessions", "/api/terminals", "/class-record.sqlite"]:
        assert (await fox.ask(path)).code == 404, path
    assert (await fox.ask("/projector")).code == 403
    assert (await fox.ask("/api/kernels", "POST")).code == 405
    other = await fox.ask("/voila/render/check-sums.ipynb?code=A", "HEAD")
    assert other.effective_url == f"{fox.origin}{PAGE}?code=A&lang=nl#"
    last = await fox.ask("/voila/render/03-doubles.ipynb?lang=de", "HEAD")
    assert last.effective_url == f"{fox.origin}{PAGE}?lang=nl#"
    for typed, language in (("code=A", "nl"), ("code=A&lang=de", "de")):
        scanned = await fox.ask(f"/?{typed}", "HEAD")
        assert scanned.effective_url == f"{fox.origin}{PAGE}?code=A&lang={language}"


async def no_code_runs_and_no_file_is_read(tablet, secret):
    proof = secret.with_name("ran")
    code = f"open({str(proof)!r}, 'w')"
    script = next(name for name, state in tablet.widgets.items() if "_esm" in state)
    button = next(s for s in tablet.widgets.values() if s["_model_name"] == "ButtonModel")
    refused = [
        tablet.send("execute_request", code=code, silent=False),
        tablet.send("execute_request", "control", code=code, silent=False),
        tablet.send("inspect_request", code="open", cursor_pos=4),
        tablet.send("complete_request", code="'/", cursor_pos=2),
        tablet.send("debug_request", "control", type="request", command="debugInfo", seq=1),
        tablet.send("shutdown_request", "control", restart=False),
        tablet.send("comm_open", comm_id="a", target_name="jupyter.widget", data={"state": button}),
    ]
    for key in ("_esm", "_css"):
        change = {"method": "update", "state": {key: str(secret)}}
        refused.append(tablet.send("comm_msg", comm_id=script, data=change))
    for rubbish in ("{", b"\x01"):
        tablet.send_raw(rubbish)
    # The kernel takes messages in order, so these come after any that got through.
    await tablet.say(script, method="request_state")
    assert await tablet.tap(tablet.screens()[0], Random(1))
    assert [tablet.heard[sent] for sent in refused] == [[]] * len(refused)
    assert not proof.exists()
    assert not re.search(f"{SECRET}|{secret.name}", str(tablet.widgets))


async def only_the_teachers_secret_steers(server, fox):
    projector = Tablet(server.origin)
    assert (await projector.ask(address_for(server, "For the projector"))).code == 200
    for tablet in (fox, projector, Tablet(server.origin)):
        for path in ("/teacher", f"/teacher?token={server.token}"):
            assert (await tablet.ask(path)).code == 403
        with pytest.raises(HTTPClientError, match="403"):
            await tablet.open_socket("/teacher/socket", print)
    teacher = await Teacher(server.origin).open(server)
    link = await fox.open_socket(f"/class/{fox.kernel}", lambda _: None)
    here = {"say": "here", "badges": ["fox-heart"], "working": ["<b>"], "part": "<b>"}
    forged = {"say": "report", "cells": fox.cells, "screen": "", "badges": ["fox-heart"], "id": 1}
    answers = [[1, "<b>", "<b>", False, []]]
    link.write_message(json.dumps(forged | {"report": [1, answers, "", False, False, ""]}))
    for said in ({"do": "pause", "paused": True}, {"say": "report"}, [], here):
        link.write_message(json.dumps(said))
    await teacher.until(teacher.answers)
    assert (teacher.answers(), "Pause all" in teacher.sections["steer"]) == ({"fox-heart": 0}, True)
    for each in (link, teacher):
        each.close()


async def no_other_notebook_opens(tablet):
    shown = tablet.cells
    for name in ("class-record.ipynb", str(packaged() / "class-record.ipynb"), f"../cells/{shown}"):
        tablet.cells = name
        await tablet.fetch_widgets()
        assert not tablet.widgets
    tablet.cells = shown
    await tablet.fetch_widgets()
    assert "Trek" in str(tablet.widgets) or "Pak" in str(tablet.widgets)


async def no_other_kernel_is_in_reach(fox, owl):
    assert (await fox.ask(f"/api/kernels/{owl.kernel}")).code == 404
    assert (await fox.ask(f"/api/kernels/{owl.kernel}", "DELETE")).code == 404
    assert (await fox.ask(f"/voila/api/shutdown/{owl.kernel}", "POST")).code == 404
    prying = Tablet(fox.origin)
    prying.kernel, prying.cookies = owl.kernel, fox.cookies
    with pytest.raises(HTTPClientError, match="404"):
        await prying.connect()
    assert (await owl.ask(f"/api/kernels/{owl.kernel}?no_track_activity=1")).code == 200


async def a_dead_kernel_is_missed_and_never_handed_out(server, fox):
    """In a full room, where no kernel is still starting."""
    forked = [each for each in server.kernels() if each.ppid() != server.process.pid]
    for each in (kernels := forked or server.kernels()):
        each.kill()
    await asyncio.to_thread(wait_until, lambda: not running(kernels), "the kernels to die")
    dead = fox.kernel
    fox.close()
    await fox.join(server.address)
    async with asyncio.timeout(60):
        while (await fox.ask(f"/api/kernels/{dead}")).code != 404:
            await asyncio.sleep(0.05)


def test_the_guards_the_limit_and_reclaiming(tmp_path):
    (secret := tmp_path / "marks.js").write_text(SECRET)

    async def visit(server):
        fox = await Tablet(server.origin).join(server.address)
        owl = await Tablet(server.origin).join(server.address, packed=False)
        await nothing_is_served_without_the_token(server, fox.kernel)
        await no_other_file_is_served(fox, secret)
        await no_other_kernel_is_in_reach(fox, owl)
        await only_the_teachers_secret_steers(server, fox)
        await no_other_notebook_opens(fox)
        for tablet in (fox, owl):
            await no_code_runs_and_no_file_is_read(tablet, secret)
        late = await Tablet(server.origin).ask(server.address)
        assert (late.code, b'<html lang="nl">' in late.body) == (503, True)
        await a_dead_kernel_is_missed_and_never_handed_out(server, fox)
        owl.close()
        await owl.join(server.address)

        # A tab is closed with Voilà's beacon, and with only the socket's last word.
        before = running(server.kernels())
        assert (await fox.ask(f"/voila/api/shutdown/{fox.kernel}", "POST")).code == 204
        owl.close(1001)
        await asyncio.to_thread(wait_until, lambda: len(running(before)) == len(before) - 2, "ends")
        assert (await owl.ask(f"/api/kernels/{owl.kernel}")).code == 404
        fox.close()

    with serving(tmp_path, *CLASS, "--children", 2, "--port", 0, "--language", "NL") as server:
        assert server.address == f"{server.origin}/?token={server.token}&lang=nl"
        assert scan_terminal(server.output) == server.address
        wait_until_warm(server)
        assert listening(server) == {"127.0.0.1"}
        asyncio.run(visit(server))
        started = server.kernels()
        assert server.stop() == 0
    wait_until(lambda: not running(started), "the kernels to end")
    assert server.output.partition("2 of 2 places\n")[2].splitlines() == [
        "A tablet is waiting: all 2 places are taken. You can add one on the teacher's page."
    ]


@pytest.mark.parametrize(
    ("content", "allowed"),
    [
        ({"data": {"method": "update", "state": {"value": "Fox"}}}, True),
        ({"data": {"method": "update", "state": {}, "buffer_paths": [["_esm"]]}}, False),
        ('{"data": {"method": "update", "state": {"_esm": "a.js"}}}', False),
        ({"data": None}, False),
    ],
)
def test_a_widgets_source_cannot_be_set_by_a_side_door(content, allowed):
    sent = json.dumps({"header": {"msg_type": "comm_msg"}, "content": content})
    assert messages.is_allowed(sent, packed=False) is allowed
