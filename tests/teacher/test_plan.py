"""The plans that are shipped, a plan's words, and the screens and sheets of its days."""

import json
import re
from datetime import date
from functools import partial
from types import SimpleNamespace

import pytest

from harness.children import LESSONS, worked_through, wrong_first
from tests.helpers import pdfs
from tests.helpers.screens import screen_of
from triominos.activities import Lesson, print_pack, review, step_through
from triominos.formats import kept_work
from triominos.languages.this_page import this_page
from triominos.lessons import variants
from triominos.lessons.files import open_notebook, packaged, shipped_files
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.paper.sheets import worksheet
from triominos.lessons.plan import Difficulty
from triominos.lessons.review import QUESTIONS, review_of
from triominos.lessons.round import Choices
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.planning import Plan
from triominos.teacher.planning.reading import calendars_in, shipped_calendars
from triominos.teacher.planning.standards import standards_of
from triominos.teacher.print_pack.choices import PackChoices, Part
from triominos.teacher.print_pack.pack import make_pdf
from triominos.tutor.order import ORDER, in_order
from triominos.tutor.patterns import unturned

YOUNGER, OLDER = shipped_calendars()


@pytest.fixture
def open_as(monkeypatch):
    return partial(monkeypatch.setattr, this_page(), "variant")


def first_days(calendar):
    parts = (part for day in calendar.days for part in day)
    return [part.what for part in parts if part.what in LESSONS and not part.variant]


def test_the_plans_and_the_childrens_menu_have_the_lessons_in_one_order():
    menu = re.findall(r"## \[(\d+)\.", str(open_notebook(packaged() / "lessons.ipynb")["cells"]))
    assert first_days(OLDER) == [*map(int, menu)] == [*ORDER] == in_order(shipped_files())
    assert first_days(YOUNGER) == in_order(first_days(YOUNGER))
    for _title, days in (YOUNGER, OLDER):
        assert (len(days), days[0][0].what, days[-1][0].what) == (30, "check-before", "check-after")
        assert all(map(standards_of, days))


@pytest.mark.parametrize(
    ("day", "advice"),
    [
        ("leson 2", "Change “leson 2” on day 2: did you mean “lesson 2”?"),
        ("lesson 2 agian", "did you mean “lesson 2 again”?"),
        ("lesson 2lesson 2 again", "put a comma between"),
        ("lesson 2 practice", "put a comma between"),
        ("step through dubles", "did you mean “step through doubles”?"),
        ("swimming", "a part is such as lesson 2, lesson 2 again, review,"),
        ("lesson 0", "there are lessons 1 to 14, but no 0"),
        (" , ", "Give day 2 from 1 to 3 parts, not 0."),
        ("game, game, game, game", "not 4"),
        ("review", "no lesson comes before it"),
        (2, "Make day 2 words in quotes"),
    ],
)
def test_a_mistake_in_a_day_gets_one_sentence(day, advice):
    with pytest.raises(LessonMistake, match=re.escape(advice)):
        Plan("Mine").week("puzzles", day)


def test_a_day_may_be_typed_loosely_and_shows_as_text():
    week = Plan("Mine").week("Lesson  2 AGAIN; Real-Tiles,", "lesson <b>, review")
    assert repr(week).splitlines() == [
        "Day 1: 2. Count on (new numbers) · Real tiles",
        "Day 2: <b> · Mixed review",
    ]
    assert "&lt;b&gt;" in week._repr_html_()


def test_a_mistake_in_an_edited_copy_names_its_cell(tmp_path):
    notebook = open_notebook(packaged() / "plan.ipynb")
    week = next(cell for cell in notebook["cells"] if "lesson 9" in cell["source"])
    week["source"] = week["source"].replace('"lesson 9"', '"lesson 9')
    (tmp_path / "plan.ipynb").write_text(json.dumps(notebook))
    with pytest.raises(LessonMistake, match=r"^plan.ipynb, cell \[5\]: Line 2 of this cell"):
        calendars_in(tmp_path)


def test_a_second_day_has_other_questions_and_work_of_its_own_each_day(open_as, monkeypatch):
    def ticket():
        kept = screen_of(Lesson(2).exit_ticket())
        return kept.browser_store.name, [kept.state.task, *kept.state.waiting]

    class NewYear(date):
        @classmethod
        def today(cls):
            return cls(2000, 1, 1)

    monkeypatch.setenv("TRIOMINOS_SEED", "1")
    first = ticket()
    open_as(variants.AGAIN)
    second, reloaded = ticket(), ticket()
    monkeypatch.setattr(variants, "date", NewYear)
    assert (second == reloaded, first[1] != second[1]) == (True, True)
    assert len({first[0], second[0], ticket()[0]}) == 3


@pytest.mark.parametrize("number", [1, 2, 3, 11])
def test_in_a_class_a_second_ticket_has_none_of_the_first_ones_questions(
    number, open_as, monkeypatch
):
    def asked(ticket):
        return {unturned(each.task.problem) for each in worked_through(ticket)[-1].done}

    monkeypatch.setenv("TRIOMINOS_SEED", "1")
    first = worked_through(screen_of(Lesson(number).exit_ticket()).state)[-1]
    record = {f"lesson-{number}/exit-ticket": SimpleNamespace(text=kept_work.dumps(first))}
    monkeypatch.setattr(this_page(), "open_work", lambda _notebook, place: record[place])
    open_as(variants.AGAIN)
    assert asked(screen_of(Lesson(number).exit_ticket()).state).isdisjoint(asked(first))


def test_a_day_chooses_the_reviews_lessons_and_the_step_throughs_game(open_as):
    open_as("1")
    round = review(5, 7).state
    assert max(task.problem.answer for task in (round.task, *round.waiting)) <= 10
    open_as("doubles")
    assert step_through().state.position.title == "Doubles"
    with pytest.raises(ValueError, match="each lesson"):
        review(99)


@pytest.mark.parametrize("numbers", Difficulty)
@pytest.mark.parametrize("count", range(1, len(ORDER) + 1))
def test_a_review_can_be_finished_by_a_child_who_misses_everything(count, numbers):
    start = begin_round(review_of(ORDER[:count]), Choices(numbers.value), count)
    assert 1 + len(start.waiting) == QUESTIONS
    assert worked_through(start, wrong_first)[-1].over


def printed_on(day, state=None):
    return (state or print_pack().state).with_job(lesson=str(day))


def test_a_days_sheets_are_its_parts_with_other_numbers_on_a_second_day():
    state = print_pack().state
    first, second = (printed_on(day, state).pack for day in (8, 9))
    assert first.lessons == second.lessons == {2}
    sheets = [worksheet(LESSONS[2], Difficulty.HARDER, pack.code) for pack in (first, second)]
    assert sheets[0] != sheets[1]
    assert printed_on(7).pack.review == (10, 1)
    assert str(printed_on(16).pack.game) == variants.READY_GAMES["doubles"].code
    # The class still has the tiles that it cut out.
    assert [Part.TILES in printed_on(day).pack.parts for day in (6, 10)] == [True, False]
    assert all(printed_on(day, state).pages for day in range(1, 31))


def test_a_reviews_key_is_its_sheet_with_the_answers():
    sheet, key = pdfs.read(make_pdf(PackChoices(parts=frozenset({Part.REVIEW}), review=(2, 5))))
    asked, answered = (
        [word for word in page.words[:-1] if word.isdigit()] for page in (sheet, key)
    )
    left = iter(answered)
    assert (all(word in left for word in asked), len(answered) - len(asked)) == (True, 9)


def test_the_calendar_has_every_day_with_its_standards():
    younger, older = pdfs.read(make_pdf(PackChoices(parts=frozenset({Part.PLAN}))))
    assert all(f"Day {day}" in page.words for day in range(1, 31) for page in (younger, older))
    at = older.words.index("Day 4")
    assert older.words[at + 1 : at + 3] == ["2. Count on", "1.OA.B.3, 1.OA.C.5"]
