"""The work that tablets stored at 4518c80. That release made both samples, from model-made taps."""

import json
import shutil

import pytest

from harness.children import begin
from tests.helpers.paths import SAMPLES
from tests.helpers.record import FOX, TICKET, TRY, answers_in, sit, start
from triominos.formats import kept_work
from triominos.lessons.reporting import report
from triominos.teacher.record import fixes, reading
from triominos.teacher.record.open_work import OpenWork
from triominos.teacher.record.tablets_work import TabletsWork

STORED = {
    tuple(key.removeprefix("triominos-work:").split("@")): entry
    for key, entry in json.loads((SAMPLES / "tablets-work-3.json").read_bytes()).items()
}
OFFERED = [
    TabletsWork(owner, place, entry["id"], entry["at"], entry["work"])
    for (place, owner), entry in STORED.items()
]


@pytest.fixture
def old(path):
    return shutil.copy(SAMPLES / "class-record-1-with-work.sqlite", path)


def taken_by(kept, offered=OFFERED):
    taken = kept.take_in(offered)
    return [(each.place, each.owner) for each, yes in zip(offered, taken, strict=True) if yes]


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("2B", [(TRY, FOX), (TICKET, "owl-horse"), (TRY, "bear-moon+frog-moon")]),
        ("Robins", [(TICKET, FOX)]),
        ("A new class", []),
    ],
)
def test_a_class_takes_only_the_work_that_the_record_shows_to_be_its_own(old, name, taken):
    kept = start(old, name)
    before = answers_in(old, name)
    assert (taken_by(kept), taken_by(kept), answers_in(old, name)) == (taken, [], before)
    kept.end()


def test_a_record_with_one_class_takes_it_all_and_lists_its_badges(kept):
    assert taken_by(kept) == list(STORED)
    assert "owl-horse" in kept.children


def test_it_opens_where_it_was_left_and_its_answers_are_not_counted_again(old):
    kept, before = start(old), answers_in(old)
    taken_by(kept)
    kept.pick("one", [FOX])
    work = OpenWork(kept, "one", "2", TRY)
    round = kept_work.loads(work.text, begin(2, "try_it"))
    assert len(report(round).answers) == 2
    work.settle(work.text, report(round))
    work.keep(kept_work.dumps(round), report(round))
    assert answers_in(old) == before
    kept.end()


def test_it_never_replaces_newer_work_even_if_the_tablets_clock_is_ahead(kept):
    sit(kept, "one", FOX).answer("newer")
    assert taken_by(kept, [OFFERED[0]._replace(at=4 * 10**12)]) == []
    assert sit(kept, "two", FOX).said == ["newer"]


@pytest.mark.parametrize("order", [(1000, 2000), (2000, 1000)])
def test_of_two_tablets_copies_the_newer_is_opened(kept, order):
    for at in order:
        kept.take_in([TabletsWork(FOX, TRY, str(at), 10**12 + at, json.dumps([str(at)]))])
    assert sit(kept, "one", FOX).said == ["2000"]


def test_a_ticket_that_the_teacher_has_allowed_again_does_not_come_back_from_a_tablet(old):
    kept = start(old)
    [ticket] = kept.look(reading.tickets)
    kept.change(lambda db, name: fixes.allow_again(db, name, ticket.run))
    taken_by(kept)
    assert sit(kept, "one", "owl-horse", place=TICKET).said == []
    kept.end()


def test_with_no_record_it_all_stays_on_the_tablet(path):
    assert taken_by(start(path, recording=False)) == []
