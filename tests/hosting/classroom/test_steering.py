"""The teacher's page and the record, through a real server, with simulated tablets."""

import asyncio
import json
import re
import signal
from random import Random

import pytest
from tornado.httpclient import HTTPClientError

from harness.classroom import Child, Teacher, address_for
from harness.servers import TRIOMINOS, Server, serving, wait_until
from harness.tablet import Tablet, run_tablets
from tests.helpers.paths import SAMPLES
from tests.helpers.record import FOX, FROG, OWL, answers_in, locked, start
from triominos.teacher.record import record_in

KILL = getattr(signal, "SIGKILL", signal.SIGTERM)
FLAGS = ("--children", "4", "--ip", "127.0.0.1", "--port", "0", "--no-browser", "--folder", ".")
NAME = "Hedgehog"


def a_class(home, *more):
    return serving(home, "class", 2, *FLAGS, *more)


def kept(home):
    return {badge: len(said) for badge, said in answers_in(record_in(home), "My class").items()}


async def answer(child, count):
    """Taps in the warm-up until so many of its tasks are done."""
    chance, screen = Random(1), child.screens()[0]
    while len(json.loads(child.work["lesson-2/warm-up"])["state"].get("done", ())) < count:
        await child.tap(screen, chance)


async def join(server, *badges):
    return await Child(server.origin, *badges).join(server.address)


def test_every_tablet_follows_and_what_was_shown_outlives_a_kill_once(tmp_path):
    own = (SAMPLES / "own-lesson.ipynb").read_text(encoding="utf-8")
    (tmp_path / "mine.ipynb").write_text(own, encoding="utf-8")
    (tmp_path / "broken.ipynb").write_text(own.replace("warm_up(", "warm_upp("), encoding="utf-8")

    async def teach(server):
        teacher = await Teacher(server.origin).open(server)
        await teacher.at_the_desk("paste", fields={"pasted": NAME})
        fox, owl = [await join(server, each) for each in (FOX, OWL)]
        await asyncio.gather(answer(fox, 3), answer(owl, 2))
        assert kept(tmp_path) == {FOX: 3, OWL: 2}
        await teacher.until(lambda: teacher.answers() == {FOX: 3, OWL: 2})
        assert NAME in teacher.sections["everyone"]

        # Owl sleeps through all of it.
        owl.close()
        await teacher.at_the_desk("show", page="fixing", badge=OWL)
        await teacher.at_the_desk("wrong badge", sitting=owl.state["seat"]["sitting"], to=FROG)
        teacher.do("numbers", badges=[FOX], numbers="Easier")
        teacher.do("send", part="#Talk")
        teacher.do("pause", paused=True)
        await fox.until(lambda: fox.state["paused"])
        stamp = owl.state["stamp"]
        await owl.connect()
        assert (owl.state["seat"]["badges"], owl.state["stamp"] != stamp) == ([FROG], True)
        for child, numbers in ((fox, ["Easier"]), (owl, [None])):
            told = child.state["paused"], child.state["part"], child.state["seat"]["numbers"]
            assert told == (True, "#Talk", numbers)

        projector = Tablet(server.origin)
        await projector.ask(address_for(server, "For the projector"))
        wrong = re.search(r'class="wrong" title="([^"]+)"', teacher.sections["everyone"])[1]
        teacher.do("talk", said=wrong)
        await teacher.until(lambda: "On the projector" in teacher.sections["class_notes"])
        shown = (await projector.ask("/projector/count")).body.decode()
        assert (wrong in shown, "fox" in shown.lower()) == (True, False)
        shown += (await projector.ask("/projector")).body.decode()
        assert NAME not in str([shown, fox.page, fox.told, fox.widgets, server.output])

        teacher.move_to("broken.ipynb")
        await teacher.until(lambda: "warm_upp" in teacher.sections["notes"])
        for title in ("Puzzles", "mine.ipynb"):
            teacher.move_to(title)
            await fox.move_with_the_class()
            assert any("tri" in each.get("_dom_classes", ()) for each in fox.widgets.values())
        assert (fox.state["path"], fox.errors) == ("/triominos/own-mine.ipynb", [])
        server.stop(KILL)
        return owl.work

    async def come_back(server, work):
        teacher = await Teacher(server.origin).open(server)
        assert teacher.answers() == {FOX: 3, FROG: 2}
        frog = await join(server, FROG)
        assert frog.work["lesson-2/warm-up"] == work["lesson-2/warm-up"]
        assert frog.state["seat"]["left_off"] == "#Warm-up"
        await answer(frog, 3)
        await teacher.until(lambda: teacher.answers() == {FOX: 3, FROG: 3})
        assert kept(tmp_path) == {FOX: 3, FROG: 3}
        record_in(tmp_path).unlink()
        await teacher.until(lambda: "was deleted" in teacher.sections["notes"])
        await answer(await join(server, OWL), 1)

    with a_class(tmp_path) as server:
        work = run_tablets(teach(server))
    with a_class(tmp_path) as server:
        run_tablets(come_back(server, work))
    assert list(tmp_path.glob("class-record*")) == []


@pytest.mark.parametrize("flags", [["--no-record"], []])
def test_the_lesson_goes_on_with_no_record_or_a_damaged_one(tmp_path, flags):
    record, damaged = record_in(tmp_path), (SAMPLES / "class-record-1.sqlite").read_bytes()[:5000]
    if not flags:
        record.write_bytes(damaged)

    async def teach(server):
        teacher = await Teacher(server.origin).open(server)
        await answer(await join(server, FOX), 1)
        await teacher.until(lambda: teacher.answers() == {FOX: 1})
        return teacher.sections["notes"]

    with a_class(tmp_path, *flags) as server:
        said = run_tablets(teach(server))
    assert ("is damaged" in said, "is damaged" in server.output) == (not flags, not flags)
    assert not record.exists() if flags else record.read_bytes() == damaged


def test_a_lock_at_the_start_is_waited_for_and_one_at_the_end_loses_nothing(tmp_path):
    record = record_in(tmp_path)
    start(record, "My class").end()

    async def teach(server):
        teacher, fox = await Teacher(server.origin).open(server), await join(server, FOX)
        await answer(fox, 1)
        with locked(record):
            await answer(fox, 2)
            await teacher.until(lambda: "with 1 answer and 0 tickets" in teacher.sections["notes"])
            server.process.send_signal(signal.SIGINT)
            wait_until(lambda: "Not yet safe: the latest work" in server.output, "the warning")

    with locked(record, "EXCLUSIVE"):
        server = Server([*TRIOMINOS, "class", "2", *FLAGS], tmp_path, {})
        wait_until(lambda: "Waiting for it" in server.output, "the first warning")
    try:
        server.wait_for_address(60)
        run_tablets(teach(server))
        assert server.process.wait(60) == 0
    finally:
        server.stop()
    assert ("Everything is now safe." in server.output, kept(tmp_path)) == (True, {FOX: 2})


async def phones_code(teacher):
    return re.search(r'aria-label="(\S+)"', await teacher.until(lambda: teacher.sections["phone"]))[
        1
    ]


def test_a_phones_code_works_once_and_until_the_class_ends(tmp_path):
    async def is_refused(browser, address):
        assert (await browser.ask(address)).code == 403
        with pytest.raises(HTTPClientError, match="403"):
            await browser.open_socket("/teacher/socket", print)

    async def teach(server):
        teacher = await Teacher(server.origin).open(server)
        code = await phones_code(teacher)
        phone = await Teacher(server.origin).open(server, code)
        await teacher.until(lambda: code not in teacher.sections["phone"])
        await is_refused(Tablet(server.origin), code)
        # The home's own token is no key to the class's door.
        await is_refused(Tablet(server.origin), f"/teacher?{address_for(server, 'Teacher')[-38:]}")

        for order in ("download", "end", "quit", "icon"):
            assert await phone.have_done(order) == ""
            assert phone.said == [{"done": ""}]
        phone.do("pause", paused=True)
        await phone.until(lambda: "Paused" in phone.sections["steer"])
        assert "token" not in str(phone.sections)

        await teacher.have_done("end")
        await phone.until(lambda: phone.closed)
        await teacher.have_done("start")
        await is_refused(phone, "/teacher")

    with a_class(tmp_path) as server:
        run_tablets(teach(server))


def test_the_childrens_link_makes_a_childs_tablet_of_any_browser(tmp_path):
    async def visit(server):
        computer = await Teacher(server.origin).open(server)
        teacher = await Teacher(server.origin).open(server, await phones_code(computer))
        tablet = Child(server.origin)
        tablet.cookies = teacher.cookies
        await tablet.ask(address_for(server, "For the projector"))
        await tablet.join("/projector/lesson")
        assert tablet.state["teacher"]

        tablet.close(1001)
        await tablet.until(lambda: tablet.closed)
        tablet.begin_again()
        tablet.badges = [FOX]
        await answer(await tablet.join(server.address), 1)
        assert (tablet.state["teacher"], kept(tmp_path)) == (False, {FOX: 1})
        assert (await tablet.ask("/teacher")).code == 403
        await teacher.until(lambda: teacher.closed)

    with a_class(tmp_path) as server:
        run_tablets(visit(server))
