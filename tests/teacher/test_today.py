"""Which day of its plan a class is on, and what the teacher's picks and edits do to that."""

from datetime import datetime, timedelta

import pytest

from triominos.formats.badges import BADGES
from triominos.lessons.files import shipped_files
from triominos.lessons.own import copy_to, write_starter
from triominos.teacher.offers import shipped_offers
from triominos.teacher.record import record_in, writing
from triominos.teacher.record.file import RecordFile
from triominos.teacher.record.rows import Run, new_id
from triominos.teacher.today import Picks, Place, today_in

YOUNGER, OLDER = "Ages 5 to 6", "Ages 6 to 7"


def days_ago(days):
    return (datetime.now() - timedelta(days)).isoformat(timespec="seconds")


def teach(folder, lesson, days, name="2B", children=4):
    with RecordFile(record_in(folder)).opened(writing=True) as db:
        writing.note_taught(db, name, days_ago(days))
        for badge in BADGES[:children]:
            writing.add_run(db, name, Run(new_id(), badge, 1, days_ago(days), lesson, "try-it"))


def on(day, at="", plan=YOUNGER):
    return Picks("2B").with_place("2B", Place(plan, [YOUNGER, OLDER].index(plan), day, at))


def names(today):
    return [part.name for part in today.parts]


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize(
    ("taught", "day"),
    [
        ([], 1),
        ([("before-2", 0)], 1),
        ([("before-2", 1)], 2),
        ([("before", 3), ("10", 2)], 3),
        ([("before-2", 3), ("10", 2), ("10", 1)], 4),
        # Neither daily practice nor a lesson that is taught once more ends a day.
        ([("before-2", 4), ("10", 3), ("Practice", 2), ("The game", 1)], 3),
        ([("2", 3), ("10", 1)], 9),
        # A class that is taught a later lesson goes on from there.
        ([("before-2", 2), ("3", 0)], 14),
        ([("before-2", 2), ("3", 1)], 15),
        ([("after-2", 2), ("The game", 1)], 30),
    ],
)
def test_the_day_follows_what_the_class_has_done(tmp_path, taught, day):
    teach(tmp_path, "4", 9, "Another class")
    for lesson, days in taught:
        teach(tmp_path, lesson, days)
    assert today_in(tmp_path, on(1)).day == day


def test_a_small_groups_own_work_does_not_move_the_class(tmp_path):
    teach(tmp_path, "10", 1, children=10)
    teach(tmp_path, "4", 1, children=3)
    teach(tmp_path, "before-2", 2)
    assert names(today_in(tmp_path, on(1))) == [
        "10. Parts of a number (new numbers)",
        "Practice",
    ]


def test_a_day_that_the_teacher_chose_waits_until_it_is_taught(tmp_path):
    teach(tmp_path, "4", 5)
    on(7, days_ago(4)).keep(tmp_path)
    review, _puzzles = today_in(tmp_path).parts
    assert (review.title, review.variant) == ("Mixed review", "10-1")
    teach(tmp_path, "Mixed review", 1)
    assert names(today_in(tmp_path)) == ["2. Count on"]


def test_with_no_picks_a_class_gets_the_plan_that_it_has_followed(tmp_path):
    assert today_in(tmp_path).calendar.title == YOUNGER
    for days, lesson in enumerate(reversed(["before-2", "10", "1", "2", "6"]), 1):
        teach(tmp_path, lesson, days)
    today = today_in(tmp_path)
    assert (today.calendar.title, today.day) == (OLDER, 16)


def test_a_lesson_in_place_of_the_day_lasts_until_the_day_after_it_is_taught(tmp_path):
    picks = on(9, days_ago(5)).with_lesson("2B", shipped_offers()[1], at=days_ago(4))
    teach(tmp_path, "1", 0)
    assert names(today_in(tmp_path, picks)) == ["1. Three groups together"]
    teach(tmp_path, "1", 1)
    assert names(today_in(tmp_path, picks)) == ["2. Count on (new numbers)", "Practice"]


def test_the_teachers_edited_lesson_is_taught_and_a_damaged_pick_is_forgotten(tmp_path):
    copy_to(tmp_path)
    (tmp_path / ".today.json").write_text('{"name": "2B", "lessons": {}, "places": {"2B": [1]}}')
    assert today_in(tmp_path).day == 1
    edit(tmp_path / shipped_files()[2].name, "Count on", "Hop on")
    assert names(today_in(tmp_path, on(9)))[0] == "2. Hop on (edited) (new numbers)"
    picks = [on(1).with_lesson("2B", shipped_offers()[2], days_ago(n)) for n in (0.01, -0.01)]
    assert [today_in(tmp_path, each).picked.is_own for each in picks] == [True, False]


def test_an_edited_plan_is_followed_and_a_mistake_in_it_loses_nothing(tmp_path):
    copy_to(tmp_path)
    plan, picks = tmp_path / "plan.ipynb", on(2, days_ago(2), OLDER)
    edit(plan, OLDER, "Year 2")
    edit(plan, '\\"lesson 10\\"', '\\"Lesson tens, puzzles\\"')
    broken = today_in(tmp_path, picks)
    assert broken.mistake.endswith("day 2 of “Ages 5 to 6”: you have no lesson tens.ipynb.")
    assert (broken.calendar.title, broken.day) == (OLDER, 2)

    write_starter("Tens", tmp_path)
    today = today_in(tmp_path, picks)
    assert (today.mistake, today.calendar.title, names(today)) == (
        "",
        "Year 2",
        ["Tens", "Puzzles"],
    )
    teach(tmp_path, "“Tens”", 1)
    assert today_in(tmp_path, picks).day == 3

    plan.write_text("{")
    assert "damaged at line 1" in today_in(tmp_path, picks).mistake
    assert plan.read_text() == "{"
