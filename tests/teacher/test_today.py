from datetime import datetime, timedelta

import pytest

from triominos.lessons.files import shipped_files
from triominos.lessons.own import copy_to
from triominos.teacher import today
from triominos.teacher.offers import shipped_offers
from triominos.teacher.record import record_in, writing
from triominos.teacher.record.file import RecordFile
from triominos.teacher.record.rows import Run, new_id
from triominos.teacher.today import Picks, todays_lesson
from triominos.tutor.reports import FirstAnswer


def days_ago(days):
    return (datetime.now() - timedelta(days)).isoformat(timespec="seconds")


def teach(folder, lesson, days, name="2B"):
    run = Run(new_id(), "fox-heart", 1, days_ago(days), lesson, "try-it")
    with RecordFile(record_in(folder)).opened(writing=True) as db:
        writing.note_taught(db, name, run.at)
        writing.add_run(db, name, run)
        writing.add_answer(db, run.id, 0, run.at, FirstAnswer(1, "?", "?", True, ()))


@pytest.mark.parametrize(
    ("taught", "title"),
    [
        ([], "Check before the unit"),
        ([("before", 1)], "1. Three groups together"),
        ([("2", 3), ("The game", 2), ("9", 1)], "3. Doubles and near doubles"),
        ([("2", 1), ("3", 0)], "3. Doubles and near doubles"),
        ([("8", 1)], "Check after the unit"),
        ([("after", 1)], "Check after the unit"),
    ],
)
def test_it_is_the_next_in_the_plan_until_the_day_is_over(tmp_path, taught, title):
    teach(tmp_path, "5", 9, "Another class")
    for lesson, days in taught:
        teach(tmp_path, lesson, days)
    assert todays_lesson(tmp_path, Picks("2B")).title == title


def test_a_pick_waits_until_the_class_has_answered_and_lasts_for_that_day(tmp_path, monkeypatch):
    teach(tmp_path, "2", 5)
    monkeypatch.setattr(today, "now", lambda: days_ago(4))
    Picks().with_lesson("2B", shipped_offers()[9]).keep(tmp_path)
    assert todays_lesson(tmp_path).title == "9. Adding zero"
    teach(tmp_path, "9", 0)
    assert todays_lesson(tmp_path).title == "9. Adding zero"
    teach(tmp_path, "9", 1)
    assert todays_lesson(tmp_path).title == "3. Doubles and near doubles"


def test_the_teachers_edited_copy_is_taught_and_a_damaged_pick_is_forgotten(tmp_path):
    copy_to(tmp_path)
    teach(tmp_path, "1", 1)
    (tmp_path / ".today.json").write_text('{"name": "2B", "lessons": 3}')
    assert not todays_lesson(tmp_path).is_own
    copy = tmp_path / shipped_files()[2].name
    copy.write_bytes(copy.read_bytes().replace(b"Count on", b"Hop on"))
    assert todays_lesson(tmp_path).title == "2. Hop on (edited)"
    picked_before = Picks().with_lesson("2B", shipped_offers()[2], at=days_ago(0.01))
    picked_after = Picks().with_lesson("2B", shipped_offers()[2], at=days_ago(-0.01))
    assert [todays_lesson(tmp_path, each).is_own for each in (picked_before, picked_after)] == [
        True,
        False,
    ]
