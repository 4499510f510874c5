"""A class in a record, with a stand-in for an activity: its work is just its answers so far."""

import json
import sqlite3
from contextlib import closing

from tests.helpers.screens import greeted
from triominos.languages.this_page import Surroundings, running
from triominos.teacher.record import reading
from triominos.teacher.record.file import RecordFile
from triominos.teacher.record.keeping import KeptClass
from triominos.teacher.record.open_work import OpenWork
from triominos.tutor.reports import FirstAnswer, Report
from triominos.tutor.results import Result

FOX, OWL, FROG, BEAR = "fox-heart", "owl-heart", "frog-heart", "bear-heart"
TRY, TICKET = "lesson-2/try-it", "lesson-2/exit-ticket"
TICKET_LENGTH = 2


def start(path, name="2B", recording=True):
    return KeptClass(path, name, 30, recording, lambda _for_tablets: None)


class Screen:
    """One activity on one tablet. `said` has the answers that its work holds."""

    def __init__(self, kept, tablet, place=TRY):
        self.place, self.work = place, OpenWork(kept, tablet, "2", place)
        self.said = json.loads(self.work.text or "[]")
        self.work.settle(json.dumps(self.said), self._report())

    def answer(self, *said):
        for each in said:
            self.said.append(each)
            self.work.keep(json.dumps(self.said), self._report())
        return self

    def _report(self):
        answers = tuple(FirstAnswer(n, "?", said, True, ()) for n, said in enumerate(self.said))
        finished = self.place == TICKET and len(answers) >= TICKET_LENGTH
        return Report(1, answers, result=Result("2", "As planned", 2, 2).code if finished else "")


def sit(kept, tablet, *badges, place=TRY):
    kept.pick(tablet, badges)
    return Screen(kept, tablet, place)


def opened(kept, tablet, make, *badges, lesson="2"):
    """Gives the real activity that `make` makes on this tablet, and its OpenWork."""
    if badges:
        kept.pick(tablet, badges)
    works = []

    def open_work(_notebook, place):
        works.append(OpenWork(kept, tablet, lesson, place))
        return works[0]

    token = running.set(Surroundings(hosted=True, open_work=open_work))
    try:
        activity = make()
        assert greeted(activity) != "damaged"
    finally:
        running.reset(token)
    return activity, works[0]


def tap(activity, change, *arguments):
    activity.act(lambda state: change(state, *arguments))
    assert activity.screen._oops.value == ""


def answers_in(path, name="2B"):
    """What each badge has said, as another program would read it."""
    found = {}
    with RecordFile(path).opened() as db:
        for row in reading.answers(db, name):
            found.setdefault(row.badge, []).append(row.answer.said)
    return {badge: sorted(said) for badge, said in found.items()}


def tickets_in(path, name="2B"):
    with RecordFile(path).opened() as db:
        return sorted(row.badge for row in reading.tickets(db, name))


def locked(path, how="IMMEDIATE"):
    """Holds the record as another program would, until the result is closed."""
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.execute(f"BEGIN {how}")
    return closing(db)
