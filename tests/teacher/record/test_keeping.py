"""A class's work in its record: on any tablet, on any day, and through trouble with the file."""

import shutil

import pytest

from tests.helpers.paths import SAMPLES
from tests.helpers.record import (
    FOX,
    FROG,
    OWL,
    TICKET,
    Screen,
    answers_in,
    locked,
    sit,
    start,
    tickets_in,
)
from triominos.teacher.record import class_list, keeping, open_work, reading, rows, writing
from triominos.teacher.record.file import RecordFile, RecordTrouble


@pytest.fixture
def go_to_day(monkeypatch):
    def go(day):
        for module in (rows, keeping, open_work):
            monkeypatch.setattr(module, "now", lambda: f"{day}T09:00:00")

    return go


def test_work_follows_its_child_to_another_tablet_and_the_first_is_told(kept, path):
    first = sit(kept, "one", FOX).answer("a", "b")
    second = sit(kept, "two", FOX)
    assert (second.said, kept.seat_at("one").displaced, kept.stamp("one")) == (["a", "b"], True, "")
    second.answer("c")
    # The first tablet was off the Wi-Fi, and its tap comes late.
    first.answer("late")
    assert answers_in(path) == {FOX: ["a", "b", "c"]}
    assert sit(kept, "one", FOX).said == ["a", "b", "c"]


def test_a_second_class_on_the_same_tablet_gets_none_of_the_firsts_work(kept, path):
    sit(kept, "one", FOX, place=TICKET).answer("a", "b")
    robins = start(path, "Robins")
    assert robins.seat_at("one") is None
    sit(robins, "one", FOX, place=TICKET).answer("c")
    robins.end()
    assert (answers_in(path, "Robins"), tickets_in(path, "Robins")) == ({FOX: ["c"]}, [])
    assert (answers_in(path), tickets_in(path)) == ({FOX: ["a", "b"]}, [FOX])


def test_a_pairs_work_is_its_own_and_each_takes_their_own_ticket(kept, path):
    sit(kept, "one", FOX).answer("alone")
    assert sit(kept, "one", OWL, FOX).answer("together").said == ["together"]
    Screen(kept, "one", TICKET).answer("nobody has the turn")
    kept.give_turn("one", OWL)
    Screen(kept, "one", TICKET).answer("owl's")
    assert sit(kept, "two", FOX).said == ["alone"]
    assert sit(kept, "two", OWL, place=TICKET).said == ["owl's"]
    assert sit(kept, "three", FOX, OWL).said == ["together"]
    assert answers_in(path) == {FOX: ["alone", "together"], OWL: ["owl's", "together"]}


def test_only_a_badge_on_the_list_can_be_picked(kept):
    for badges in (["fox-horse"], [FOX, OWL, FROG, "bear-heart", "fox-moon"]):
        kept.pick("one", badges)
        assert kept.seat_at("one") is None
    kept.change(lambda db, name: class_list.add_badge(db, name, "fox-horse"))
    kept.pick("one", ["fox-horse"])
    assert kept.seat_at("one").badges == ["fox-horse"]


def test_work_levels_and_groups_are_there_next_morning_and_the_badge_is_asked_again(
    path, go_to_day
):
    go_to_day("2026-09-07")
    monday = start(path)
    sit(monday, "one", FOX, place=TICKET).answer("a", "b")
    monday.set_level([FOX], "Easier")
    monday.end()
    assert [each.name for each in path.parent.iterdir()] == [path.name]
    go_to_day("2026-09-08")
    tuesday = start(path, "2b")
    assert (tuesday.seat_at("one"), tuesday.rows) == (None, [])
    assert [each.badge for each in tuesday.last_tickets] == [FOX]
    assert tuesday.left_off[FOX, "2"][0] == "exit-ticket"
    screen = sit(tuesday, "two", FOX, place=TICKET).answer("c")
    assert (screen.said, screen.work.children) == (["a", "b", "c"], {FOX: "Easier"})
    tuesday.end()
    assert tickets_in(path) == [FOX]


def test_a_clock_that_is_put_back_does_not_bring_back_older_work(kept, path, monkeypatch):
    sit(kept, "one", FOX).answer("a")
    kept.end()
    monkeypatch.setattr(keeping.time, "time_ns", lambda: 0)
    later = start(path)
    sit(later, "two", FOX).answer("b")
    assert sit(later, "three", FOX).said == ["a", "b"]
    later.end()


def test_replaced_work_is_dropped_after_a_while_and_the_newest_never(kept, path, monkeypatch):
    for tablet in "123":
        sit(kept, tablet, FOX).answer(tablet)
    kept.end()
    monkeypatch.setattr(writing, "_REPLACED_WORK_LASTS_MS", -(10**6))
    later = start(path)
    assert later.look(lambda db, _: db.execute("SELECT count(*) FROM work").fetchone()) == (1,)
    assert (sit(later, "4", FOX).said, answers_in(path)) == ([*"123"], {FOX: [*"123"]})
    later.end()


def test_answers_wait_out_a_lock_and_the_teacher_is_told_what_is_not_yet_safe(kept, path):
    screen = sit(kept, "one", FOX, place=TICKET).answer("a")
    with locked(path):
        screen.answer("b")
        kept.catch_up()
        assert "held by another program" in kept.trouble
        assert kept.not_yet_safe == "the latest work of 1 child, with 1 answer and 1 ticket"
        assert sit(kept, "two", FOX, place=TICKET).said == ["a", "b"]
        with pytest.raises(RecordTrouble, match="held by another program"):
            kept.change(lambda _db, _name: None)
    kept.catch_up()
    assert (kept.trouble, kept.not_yet_safe) == ("", "")
    assert (answers_in(path), tickets_in(path)) == ({FOX: ["a", "b"]}, [FOX])


def test_a_record_that_is_locked_at_the_start_gets_everything_later(kept, path):
    sit(kept, "one", OWL).answer("yesterday")
    kept.end()
    with locked(path, "EXCLUSIVE"):
        later = start(path, "2b")
        sit(later, "two", FOX).answer("a")
        later.set_level([FOX], "Harder")
        later.catch_up()
        assert (later.has_begun, bool(later.not_yet_safe)) == (False, True)
    later.catch_up()
    assert (later.name, later.trouble, later.numbers_for(FOX)) == ("2B", "", "Harder")
    assert answers_in(path) == {FOX: ["a"], OWL: ["yesterday"]}
    later.end()


@pytest.mark.parametrize("how", ["its own page", "another program", "the file manager"])
def test_a_deleted_record_does_not_come_back_and_the_lesson_goes_on(kept, path, how):
    kept.change(lambda db, name: class_list.rename(db, name, {FOX: "Zed"}))
    screen = sit(kept, "one", FOX).answer("a")
    ways = {"its own page": kept.delete, "another program": RecordFile(path).delete}
    ways.get(how, path.unlink)()
    screen.answer("b")
    kept.catch_up()
    screen.answer("c")
    assert sit(kept, "two", FOX).said == ["a", "b", "c"]
    assert ("was deleted" in kept.not_kept, kept.children[FOX]) == (True, "")
    kept.end()
    assert list(path.parent.iterdir()) == []


def test_with_no_record_nothing_is_written_but_the_class_list_is_used(path):
    shutil.copy(SAMPLES / "class-record-1.sqlite", path)
    before = path.read_bytes()
    kept = start(path, "2b", recording=False)
    assert list(kept.children) == [FOX, "owl-moon"]
    sit(kept, "one", FOX).answer("a")
    assert (sit(kept, "two", FOX).said, kept.not_yet_safe) == (["a"], "")
    kept.catch_up()
    kept.end()
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_a_change_from_the_records_own_page_reaches_a_running_class(kept, path):
    with RecordFile(path).opened(writing=True) as db:
        class_list.set_size(db, "2B", 3)
    kept.catch_up()
    assert list(kept.children) == list(kept.look(reading.children)) == [FOX, OWL, FROG]
