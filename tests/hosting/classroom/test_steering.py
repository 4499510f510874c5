"""The teacher's page and the record, through a real server, with simulated tablets."""

import asyncio
import signal
import sqlite3
from contextlib import closing
from random import Random

import pytest

from harness.classroom import Child, Teacher, address_for
from harness.servers import serving
from harness.tablet import Tablet, run_tablets
from tests.helpers.paths import SAMPLES
from triominos.teacher.record import record_in

FOX, OWL, FROG = "fox-heart", "owl-moon", "frog-flag"


def a_class(home, *more):
    flags = "--children 2 --ip 127.0.0.1 --port 0 --no-browser --folder ."
    return serving(home, "class", 2, *flags.split(), *more)


def kept(home):
    with closing(sqlite3.connect(record_in(home))) as record:
        return dict(record.execute("SELECT badge, count(*) FROM answers GROUP BY badge"))


async def answer(child, count):
    chance, screen = Random(1), child.screens()[0]
    while sum(len(each["report"][1]) for each in child.reports.values()) < count:
        await child.tap(screen, chance)


def test_every_tablet_follows_and_what_was_shown_outlives_a_kill_once(tmp_path):
    own = (SAMPLES / "own-lesson.ipynb").read_text(encoding="utf-8")
    (tmp_path / "mine.ipynb").write_text(own, encoding="utf-8")
    (tmp_path / "broken.ipynb").write_text(own.replace("warm_up(", "warm_upp("), encoding="utf-8")

    async def teach(server):
        teacher = await Teacher(server.origin).open(server)
        fox, owl = [await Child(server.origin, each).join(server.address) for each in (FOX, OWL)]
        await asyncio.gather(answer(fox, 3), answer(owl, 2))
        await teacher.until(lambda: teacher.answers() == {FOX: 3, OWL: 2})
        assert kept(tmp_path) == {FOX: 3, OWL: 2}

        # Owl sleeps through all of it.
        owl.close()
        teacher.do("fix", badges=[OWL], right=FROG)
        teacher.do("numbers", badges=[FOX], numbers="Easier")
        teacher.do("send", part="#Talk")
        teacher.do("pause", paused=True)
        await fox.until(lambda: fox.state["paused"])
        await owl.connect()
        await owl.until(lambda: owl.state["fixes"] == {OWL: FROG})
        for child, numbers in ((fox, {FOX: "Easier"}), (owl, {})):
            assert [child.state[each] for each in ("paused", "part", "numbers")] == [
                True,
                "#Talk",
                numbers,
            ]

        projector = Tablet(server.origin)
        await projector.ask(address_for(server, "For the projector"))
        wrong = next(a[2] for each in fox.reports.values() for a in each["report"][1] if not a[3])
        teacher.do("talk", said=wrong)
        await teacher.until(lambda: "On the projector" in teacher.sections["notes"])
        shown = (await projector.ask("/projector/count")).body.decode()
        assert (wrong in shown, "fox" in shown.lower()) == (True, False)

        teacher.move_to("broken.ipynb")
        await teacher.until(lambda: "has not moved" in teacher.sections["notes"])
        for title in ("Puzzles", "mine.ipynb"):
            teacher.move_to(title)
            await fox.move_with_the_class()
            assert any("tri" in each.get("_dom_classes", ()) for each in fox.widgets.values())
        assert (fox.state["path"], fox.errors) == ("/triominos/own-mine.ipynb", [])
        server.stop(getattr(signal, "SIGKILL", signal.SIGTERM))
        owl.badges = [FROG]
        return fox, owl

    async def come_back(server, children):
        teacher = await Teacher(server.origin).open(server)
        assert teacher.answers() == {FOX: 3, FROG: 2}
        for child in reversed(children):
            sent = [*child.reports.values()]
            child.origin = server.origin
            child.begin_again()
            await child.join(server.address)
        children[0].tell(**sent[0] | {"id": "other work"})
        await teacher.until(lambda: teacher.answers()[FOX] > 3)
        assert teacher.answers() == kept(tmp_path) == {FOX: 6, FROG: 2}
        teacher.do("delete")
        await teacher.until(lambda: "Nothing is being kept" in teacher.sections["record"])
        assert not record_in(tmp_path).exists()

    with a_class(tmp_path) as server:
        children = run_tablets(teach(server))
    with a_class(tmp_path) as server:
        run_tablets(come_back(server, children))


@pytest.mark.parametrize("flags", [["--no-record"], []])
def test_the_lesson_goes_on_with_no_record_or_a_damaged_one(tmp_path, flags):
    record, damaged = record_in(tmp_path), (SAMPLES / "class-record-1.sqlite").read_bytes()[:5000]
    if not flags:
        record.write_bytes(damaged)

    async def teach(server):
        teacher = await Teacher(server.origin).open(server)
        await answer(await Child(server.origin, FOX).join(server.address), 1)
        await teacher.until(lambda: teacher.answers() == {FOX: 1})
        return teacher.sections["notes"]

    with a_class(tmp_path, *flags) as server:
        said = run_tablets(teach(server))
    assert ("is damaged" in said, "is damaged" in server.output) == (not flags, not flags)
    assert not record.exists() if flags else record.read_bytes() == damaged
