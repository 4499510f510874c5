"""The short checks and the whole ones: each keeps its own order and its own name."""

import json

import pytest

from harness.children import right, worked_through
from tests.helpers.paths import SAMPLES
from tests.helpers.record import FOX
from tests.helpers.screens import greeted, screen_of
from triominos.blocks import Lesson, ask
from triominos.formats import kept_work
from triominos.lessons.plan import Draft, LessonPart
from triominos.lessons.reading.plans import shipped_check
from triominos.lessons.reporting import result
from triominos.teacher.record import reading, record_in, writing
from triominos.teacher.record.file import RecordFile
from triominos.teacher.record.groups import groups, worksheet_level
from triominos.teacher.record.results import ClassResults
from triominos.teacher.record.rows import TICKET, Run, now
from triominos.tutor.order import ORDER
from triominos.tutor.results import Result

BEGUN = [*map(json.loads, (SAMPLES / "first-checks.jsonl").read_text("utf-8").splitlines())]


def checked(name, start):
    return Result(name, "As planned", 10, 5, start=start)


def page_of(when):
    plan = shipped_check(when)
    return screen_of(LessonPart("check", plan, Draft(plan)))


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_whole_check_has_twelve_lessons_in_the_plans_order(when):
    assert shipped_check(when).check.lessons == tuple(n for n in ORDER if n not in (9, 8))


@pytest.mark.parametrize("sample", BEGUN, ids=lambda sample: sample["when"])
def test_a_begun_short_check_ends_as_one_and_the_next_visit_gets_the_whole_check(sample):
    kept = page_of(sample["when"])
    assert kept.browser_store.name == sample["place"]
    assert greeted(kept, work=json.dumps(sample["begun"])) == "resumed"
    end = worked_through(kept.state, right)[-1]
    assert result(end) == Result(sample["when"], "As planned", 10, 10, start=8)
    greeted(later := page_of(sample["when"]), work=kept_work.dumps(end))
    assert result(later.state.last_summary()) == result(end)
    assert result(worked_through(later.state, right)[-1])[:3] == (
        f"{sample['when']}-2",
        "As planned",
        12,
    )


def test_the_record_keeps_a_short_check_apart_even_on_the_whole_ones_page(tmp_path):
    with RecordFile(record_in(tmp_path)).opened(writing=True) as db:
        for run, name in enumerate(("before", "before-2")):
            writing.add_run(db, "2B", Run(run, FOX, run, now(), "before-2", TICKET))
            writing.add_ticket(db, run, now(), checked(name, 5))
        results = ClassResults(reading.latest_tickets(db, "2B"))
    assert results.by_lesson[FOX].keys() == {"before", "before-2"}
    assert results.lessons == ["before", "before-2", *map(str, ORDER), "after-2"]


def test_each_check_goes_by_its_own_order():
    levels = [
        [worksheet_level(checked(name, 5), lesson) for lesson in (4, 5, 6, 7, 12)]
        for name in ("before", "before-2")
    ]
    assert levels == [
        ["Harder", "As planned", "Easier", "Easier", "As planned"],
        ["Harder", "As planned", "Harder", "Easier", "Harder"],
    ]
    found = groups({str(start): checked("after-2", start) for start in (8, 5, 1, 14, 10)})
    assert [need.heading.split()[-1] for need in found] == ["10", "1", "14", "5", "done"]


@pytest.mark.parametrize(
    ("lessons", "name", "start"), [((1, 2), "after", 3), ((10, 2), "after-2", 9)]
)
def test_a_teachers_own_check_is_a_short_one_unless_it_has_a_later_lesson(lessons, name, start):
    part = Lesson("Mine").check("after", {lesson: ask("2+1") for lesson in lessons})
    found = result(worked_through(screen_of(part).state, right)[-1])
    assert (found.lesson, found.start, found.unit_done) == (name, start, False)
