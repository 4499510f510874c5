"""Work for some children, today and tomorrow, through a real server."""

import json
import re
import sqlite3
from contextlib import closing

from harness.classroom import Child, Teacher, address_for
from harness.servers import a_class
from harness.tablet import run_tablets
from tests.helpers.record import BEAR, FOX, FROG, OWL, start
from triominos.teacher.record import USUAL_CLASS, record_in
from triominos.teacher.record.reading import Work
from triominos.teacher.record.rows import TICKET, Run, new_id, now
from triominos.tutor.results import Result


async def join(server, *badges):
    return await Child(server.origin, *badges).join(server.address)


def where(child):
    return child.state["path"].removeprefix("/triominos/"), child.state["part"]


def test_some_children_get_other_work_while_the_rest_carry_on(tmp_path):
    async def teach(server):
        teacher = await Teacher(server.origin).open(server)
        fox, owl = await join(server, FOX), await join(server, OWL)
        await teacher.have_done("give", badges=[FOX, FROG], work="02-count-on.ipynb", part="try-it")
        await fox.move_with_the_class()
        await teacher.have_done("send", part="#Play")
        await owl.until(lambda: where(owl) == ("03-doubles.ipynb", "#Play"))
        assert where(fox) == where(await join(server, FROG)) == ("02-count-on.ipynb", "#Try")
        assert "lesson-2/try-it" in fox.work
        await teacher.until(lambda: "2. Count on: Try" in teacher.sections["everyone"])

        # The projector's slides come only to those who are with the class.
        await (projector := Child(server.origin)).ask(address_for(server, "For the projector"))
        await projector.join("/projector/lesson")
        projector.write(aside={"say": "here", "part": "#Show", "screen": "lesson-3/show"})
        await owl.until(lambda: owl.card)
        assert (fox.card, "<details>" in fox.page + owl.page) == ({}, False)
        assert "<details>" in projector.page

        for work, part in (("step-through.ipynb", ""), ("check-before.ipynb", "talk")):
            await teacher.have_done("give", badges=[OWL], work=work, part=part)
            await teacher.until(lambda: "alarm" in teacher.sections["notes"])
        await teacher.have_done("give", badges=[FOX], work="", part="")
        await fox.until(lambda: where(fox) == where(owl) == ("03-doubles.ipynb", "#Play"))

    with a_class(tmp_path, 3, children=4) as server:
        run_tablets(teach(server))


def test_a_step_through_sends_a_tablet_nothing_but_its_cards(tmp_path):
    async def teach(server):
        await (projector := Child(server.origin)).ask(address_for(server, "For the projector"))
        await projector.join("/projector/lesson")
        projector.write(aside={"say": "here", "part": "", "screen": "step-through"})
        teacher, fox = await Teacher(server.origin).open(server), await join(server, FOX)
        for sentence in ("Which tile fits", "lays it", "What is its sum?"):
            await teacher.until(
                lambda: f'"turn": {fox.card.get("turn")}' in teacher.sections["together"]
            )
            teacher.do("press", button="next", turn=fox.card["turn"])
            await fox.until(lambda sentence=sentence: sentence in fox.card["sentence"])
        # Fox's tablet sleeps, and wakes at the same stop with its answer.
        fox.answer("7")
        await projector.until(lambda: "<b>1</b> / 1" in projector.state["spread"])
        fox.close()
        await fox.connect()
        assert fox.state["answering"] == {"open": True, "answers": {FOX: "7"}}
        assert (fox.widgets, "fox" in projector.state["spread"]) == ({}, False)
        assert not re.search("sum is|fits at|triominos-work", json.dumps(fox.told))

    with a_class(tmp_path, "step-through") as server:
        run_tablets(teach(server))


def test_tomorrows_groups_are_there_in_the_morning_and_for_that_day_only(tmp_path):
    record = record_in(tmp_path / "triominos-notebooks")
    kept = start(record, USUAL_CLASS)
    for badge, right in ((FOX, 1), (OWL, 3), (FROG, 5)):
        run = Run(new_id(), badge, new_id(), now(), "2", TICKET)
        kept.keep(f"lesson-2/{TICKET}", Work(run, "{}", 0), [], Result("2", "As planned", 5, right))
    kept.end()

    def a_night_passes():
        with closing(sqlite3.connect(record)) as db, db:
            db.execute("UPDATE runs SET at = date(at, '-1 day') || 'T09:00:00'")
            db.execute("UPDATE tickets SET at = date(at, '-1 day') || 'T09:00:00'")
            db.execute("UPDATE given SET made = date(made, '-1 day')")
            db.execute("UPDATE given SET day = date(day, '-1 day') WHERE day != ''")

    async def monday(server):
        teacher = await Teacher(server.origin).open(server)
        # Fox has no tablet any more, and still needs the teacher.
        assert "Come and talk" in teacher.sections["needing"]
        await teacher.have_done(
            "been", run=re.search(r'"run": "(\d+)"', teacher.sections["needing"])[1]
        )
        await teacher.until(lambda: "Nobody just now" in teacher.sections["needing"])
        await teacher.have_done("groups for tomorrow")

    async def morning(server):
        assert "Nobody just now" in (await Teacher(server.origin).open(server)).sections["needing"]
        children = [await join(server, badge) for badge in (FOX, OWL, FROG, BEAR)]
        return [(*where(child), *child.state["seat"]["numbers"]) for child in children]

    with a_class(tmp_path, 2) as server:
        run_tablets(monday(server))
    with_the_class = ("03-doubles.ipynb", "", None)
    again = ("02-count-on.ipynb", "#Try")
    not_today = [("03-doubles.ipynb", "", "Easier"), *[with_the_class] * 3]
    for wanted in (
        not_today,
        [(*again, "Easier"), (*again, None), *[with_the_class] * 2],
        not_today,
    ):
        with a_class(tmp_path, 3, children=4) as server:
            assert run_tablets(morning(server)) == wanted
        a_night_passes()
