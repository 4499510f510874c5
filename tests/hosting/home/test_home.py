"""Starting and ending a class from the home, through a real server."""

import signal
import sys
from datetime import date

import psutil
import pytest

from harness.classroom import Child, Teacher
from harness.servers import serving
from harness.tablet import run_tablets
from tests.helpers.record import FOX, start
from triominos.hosting.classroom import steering
from triominos.teacher.record import USUAL_CLASS, record_in
from triominos.teacher.record.reading import Work
from triominos.teacher.record.rows import TICKET, Run, new_id, now

FLAGS = ("--no-browser", "--ip", "127.0.0.1")
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)


def ports(server):
    found = psutil.Process(server.process.pid).net_connections()
    return {each.laddr.port for each in found if each.status == "LISTEN"}


async def at_home(server):
    return await Teacher(server.origin).open(server, server.address)


async def join(address):
    return await Child(address.partition("/?")[0], FOX).join(address)


def test_only_a_class_listens_for_tablets_and_its_address_stays_from_day_to_day(tmp_path):
    async def teach(server, lesson):
        teacher = await at_home(server)
        assert ports(server) == {server.port}
        await teacher.have_done("class", value="Robins")
        await teacher.have_done("language", value="nl")
        # The second half of a double tap starts no second class.
        assert await teacher.have_done("start") == await teacher.have_done("start")
        address = await teacher.childrens_address()
        fox = await join(address)
        assert (len(ports(server)), address.endswith("&lang=nl")) == (2, True)
        assert (await teacher.ask("/triominos/print.ipynb")).code == 200
        teacher.move_to(lesson)
        await fox.move_with_the_class()
        await teacher.have_done("class", value="Wrens")
        await teacher.until(lambda: "End this class first" in teacher.sections["notes"])
        await teacher.have_done("end")
        await fox.until(lambda: fox.closed)
        assert (fox.state["ended"], ports(server)) == (True, {server.port})
        await teacher.until(lambda: "Robins · In place of day 1" in teacher.sections["today"])
        return address

    with serving(tmp_path, *FLAGS, "--port", 0) as server:
        monday = run_tablets(teach(server, "5. Keep the score"))
    with serving(tmp_path, *FLAGS) as server:
        assert run_tablets(teach(server, "6. The equals sign")) == monday


def test_a_child_who_did_the_lesson_begins_its_second_day_afresh(tmp_path):
    kept, run = start(record_in(tmp_path / "triominos-notebooks"), USUAL_CLASS), new_id()
    kept.keep(f"lesson-2/{TICKET}", Work(Run(run, FOX, run, now(), "2", TICKET), "{}", 0), [], None)
    kept.end()

    async def teach(server):
        teacher = await at_home(server)
        await teacher.have_done("plan", value="Ages 6 to 7")
        await teacher.have_done("day", value="5")
        await teacher.until(lambda: "Day 5 of 30" in teacher.sections["today"])
        assert (await teacher.ask("/triominos/teacher/plan.pdf")).body.startswith(b"%PDF")
        await teacher.have_done("part", part=0)
        fox = await join(await teacher.childrens_address())
        assert fox.state["seat"]["left_off"] == ""
        assert f"lesson-2/{TICKET}-{date.today():%Y%m%d}" in fox.work
        await teacher.have_done("part", part=1)
        await fox.until(lambda: fox.state["path"].endswith("practice.ipynb"))
        teacher.move_to("Mixed review")
        await fox.until(lambda: fox.state["cells"].endswith("~10-1-2"))
        await teacher.have_done("part", part=2)
        await teacher.until(lambda: "no longer in" in teacher.sections["notes"])
        teacher.move_to("2. Count on")
        await fox.until(lambda: fox.state["seat"]["left_off"] == "#Exit-ticket")

    with serving(tmp_path, *FLAGS, "--port", 0) as server:
        run_tablets(teach(server))


@pytest.mark.parametrize(("how", "reopens"), [(KILL, True), (signal.SIGINT, False)])
def test_a_class_that_was_not_ended_opens_again_where_it_was(tmp_path, how, reopens):
    async def teach(server):
        teacher = await at_home(server)
        await teacher.have_done("start")
        address = await teacher.childrens_address()
        teacher.move_to("Practice")
        await teacher.until(lambda: "Topic" in teacher.sections["choices"])
        await teacher.have_done("choose", key="topic", value="Doubles")
        await teacher.have_done("pause", paused=True)
        return address

    async def come_back(server, address):
        teacher = await at_home(server)
        assert ("so it is open again" in teacher.sections["notes"]) == reopens
        assert len(ports(server)) == 1 + reopens
        if reopens:
            told = (await join(address)).state
            assert told["paused"]
            assert (told["path"], told["choices"]) == (
                "/triominos/practice.ipynb",
                {"topic": "Doubles"},
            )

    with serving(tmp_path, *FLAGS, "--port", 0) as server:
        address = run_tablets(teach(server))
        with serving(tmp_path, *FLAGS, "--port", 0) as beside:
            assert len(ports(beside)) == 1
        server.stop(how)
    with serving(tmp_path, *FLAGS) as server:
        run_tablets(come_back(server, address))


def test_a_class_that_cannot_start_says_why_and_one_with_no_record_keeps_work_in_memory(tmp_path):
    async def cannot_start(server):
        teacher = await at_home(server)
        assert await teacher.have_done("start") == ""
        await teacher.until(lambda: "is not an address of this" in teacher.sections["notes"])
        assert ports(server) == {server.port}

    async def twice(server):
        teacher = await at_home(server)
        for _ in range(2):
            await teacher.have_done("start")
            fox = await join(await teacher.childrens_address())
            numbers = fox.state["seat"]["numbers"]
            await teacher.have_done("numbers", badges=[FOX], numbers="Easier")
            await teacher.have_done("end")
            await teacher.until(lambda: "Start the class" in teacher.sections["today"])
        assert numbers == ["Easier"]

    # This address is kept for examples, and the server only compares it with its own.
    with serving(tmp_path, "--no-browser", "--port", 0, "--ip", "203.0.113.7") as server:
        run_tablets(cannot_start(server))
    with serving(tmp_path / "other", *FLAGS, "--port", 0, "--no-record") as server:
        run_tablets(twice(server))
    assert not (tmp_path / "other/triominos-notebooks").exists()


def test_if_no_tablet_comes_the_page_says_what_to_try(tmp_path):
    sooner = (
        f"import {steering.__name__} as steering; steering.SECONDS_FOR_A_FIRST_TABLET = 0; "
        "from triominos.hosting.command import main; main()"
    )

    async def teach(server):
        teacher = await at_home(server)
        await teacher.have_done("start")
        address = await teacher.childrens_address()
        await teacher.until(lambda: "same Wi-Fi" in teacher.sections["class_notes"])
        assert address in teacher.sections["class_notes"]
        await join(address)
        await teacher.until(lambda: not teacher.sections["class_notes"])

    with serving(tmp_path, *FLAGS, "--port", 0, command=(sys.executable, "-c", sooner)) as server:
        run_tablets(teach(server))
