"""From a child's answers to a code, and from codes to groups, worksheets and the record."""

import json
import re
from itertools import pairwise, permutations, product

import pytest

from harness.children import (
    LESSONS,
    begin,
    lesson_game,
    played_through,
    right,
    worked_through,
    wrong_first,
)
from tests.helpers.paths import SAMPLES
from tests.helpers.record import FOX, FROG, OWL, TICKET, sit, start, tickets_in
from triominos.activities import class_record, result_codes
from triominos.formats.badges import BADGES
from triominos.formats.codes import ALPHABET, BadCode
from triominos.games.play.reporting import report as game_report
from triominos.games.play.state import PlayPhase
from triominos.lessons.files import packaged
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.reporting import last_finished, report, result
from triominos.lessons.round import Choices, Stage
from triominos.lessons.screens.summary_view import summary
from triominos.teacher.print_pack.choices import PackChoices
from triominos.teacher.record import RECORD_VARIABLE, class_list, fixes
from triominos.teacher.record.charts import CHARTS
from triominos.teacher.record.example import example
from triominos.teacher.record.groups import groups, need_of, worksheet_level
from triominos.teacher.record.printing import worksheets
from triominos.teacher.record.results import ClassResults, level_for
from triominos.teacher.result_codes.state import TypedCodes
from triominos.tutor.results import LAST_CHECKED_LESSON, Result

CODES = [
    json.loads(line)
    for path in sorted(SAMPLES.glob("results-*.jsonl"))
    for line in path.read_text().splitlines()
]


def test_written_codes_mean_what_they_did_however_they_are_typed():
    for code, *meant in CODES:
        assert [*Result.read(code)] == [*Result.read(f" {'-'.join(code.lower())} ")] == meant
        assert Result.read(code).code == code


def test_one_wrong_character_or_two_that_change_places_is_always_noticed():
    for code in (each[0].replace(" ", "") for each in CODES):
        slips = {code[:n] + each + code[n + 1 :] for n, each in product(range(5), ALPHABET)}
        for a, b in permutations(range(5), 2):
            swapped = [*code]
            swapped[a], swapped[b] = code[b], code[a]
            slips.add("".join(swapped))
        for typed in {*slips, "", code[:4], code + "A"} - {code}:
            with pytest.raises(BadCode):
                Result.read(typed)


@pytest.mark.parametrize("number", LESSONS)
def test_a_report_has_first_answers_only_and_never_takes_one_back(number):
    for part in ("try_it", "exit_ticket"):
        rounds = worked_through(begin(number, part), wrong_first)
        reports = [*map(report, rounds)]
        for before, after in pairwise(reports):
            assert after.answers[: len(before.answers)] == before.answers
        assert not any(each.right for each in reports[-1].answers)
    first = next(round for round in rounds if report(round).result)
    assert (first.alone, first.stage) == (True, Stage.DONE)
    assert len({each.result for each in reports} - {""}) == 1
    perfect = result(worked_through(begin(number, "exit_ticket"))[-1])
    assert (perfect.lesson, perfect.right, result(rounds[-1]).right) == (
        str(number),
        perfect.asked,
        0,
    )


def test_steering_changes_only_what_the_child_has_not_seen_and_never_a_begun_ticket():
    begun = next(each for each in worked_through(begin(2, "try_it")) if each.done)
    steered, harder = begun.steer("Harder"), begin(2, "try_it", numbers="Harder")
    assert (steered.done, steered.task) == (begun.done, begun.task)
    assert steered.waiting == harder.waiting[1:] != begun.waiting
    ticket = next(each for each in worked_through(begin(2, "exit_ticket")) if each.number == 2)
    assert ticket.steer("Harder").waiting == ticket.waiting


def checked(when, misses):
    plan = read_lesson(packaged() / f"check-{when}.ipynb").round_of("exit_ticket")
    round = begin_round(plan, Choices("As planned"), 0)
    return worked_through(round, lambda r: (wrong_first if r.number in misses else right)(r))


@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize(
    ("misses", "score", "start"),
    [((), 12, 8), ({1}, 11, 8), ({6, 8}, 10, 11), (range(3, 13), 2, 2)],
)
def test_a_check_says_where_to_start_forgives_a_slip_and_gives_no_help(when, misses, score, start):
    rounds = checked(when, misses)
    asked = 5 if score == 2 else 12
    assert result(rounds[-1]) == Result(f"{when}-2", "As planned", asked, score, start=start)
    assert Result.read(report(rounds[-1]).result) == result(rounds[-1])
    assert all(each.alone for each in rounds)
    assert max(each.number for each in rounds) == asked


@pytest.mark.parametrize(
    ("when", "misses", "heading"),
    [
        ("after", (), "Unit done"),
        ("after", {1}, "Unit done"),
        ("after", {12}, "Go on at lesson 7"),
        ("before", (), "Start at lesson 8"),
    ],
)
def test_the_tablet_and_the_teacher_say_the_same_of_a_check(when, misses, heading):
    end = checked(when, misses)[-1]
    assert need_of(Result.read(result(end).code)).heading == heading
    assert heading in re.sub("<.*?>", "", summary(end))
    assert end.plan.check.lessons[-1] == LAST_CHECKED_LESSON


def test_a_child_who_has_done_the_unit_gets_no_easier_worksheet():
    done = Result("after", "As planned", 10, 10, start=8)
    assert {worksheet_level(done, lesson) for lesson in LESSONS} == {"Harder"}


@pytest.mark.parametrize("number", LESSONS)
def test_a_report_has_each_question_as_the_child_saw_it(number):
    for part in ("warm_up", "try_it", "exit_ticket"):
        end = worked_through(begin(number, part), wrong_first)[-1]
        given = [each.answer for each in end.attempts if each.answer]
        assert [(each.asked, each.said) for each in report(end).answers] == [
            (each.problem.written(), each.problem.written(each.given)) for each in given
        ]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_game_reports_a_sum_in_the_order_that_the_child_chose(number):
    states = [playing for playing, _tap in played_through(lesson_game(number, 1))]
    asking = [playing for playing in states if playing.step == PlayPhase.SUM]
    assert asking
    for playing in asking:
        problem = playing.question.problem
        answered = playing.answer(problem.answer)
        assert game_report(answered).answers[-1].said == problem.written(problem.answer)


def test_the_two_checks_match_in_kind_and_share_no_question():
    before, after = (
        [r.task.problem for r in checked(w, ()) if r.stage == Stage.DONE]
        for w in ("before", "after")
    )
    assert ([*map(type, before)], set(before) & set(after)) == ([*map(type, after)], set())


def test_typed_codes_make_groups_and_a_mistyped_one_changes_nothing():
    typed, weak = TypedCodes(), Result("3", "As planned", 5, 1)
    for each in (weak._replace(right=5), weak, Result("3", "Easier", 5, 5), weak):
        typed = typed.add(each.code)
    assert [(need.heading, badges) for need, badges in groups(typed.results).items()] == [
        ("Come and talk (Lesson 3)", [BADGES[1], BADGES[3]]),
        ("Practise more (Lesson 3)", [BADGES[2]]),
        ("Ready to go on (Lesson 3)", [BADGES[0]]),
    ]
    refused = typed.add("AAAAA")
    assert (refused.typed, refused.badge, refused.wrong) == (typed.typed, BADGES[4], True)
    assert typed.undo().badge == BADGES[3]
    levels = [worksheet_level(each, 3) for each in typed.results.values()]
    assert levels == ["Harder", "Easier", "As planned", "Easier"]


def test_each_badge_gets_one_worksheet():
    choices = PackChoices(parts=frozenset(), lessons=frozenset([4]))
    names = [page.name for page in worksheets(ClassResults(example()), choices)]
    assert (len(names), {name.count("▲") for name in names}) == (26, {1, 2, 3})


def inside(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from inside(child)


def named(screen, name):
    labels = ("action", "description")
    return [each for each in inside(screen) if name in (getattr(each, n, "") for n in labels)]


def type_codes(page, *codes):
    for code in codes:
        named(page, "Add")[0]._handle_custom_msg(code, [])
    named(page, "Add to the record")[0].click()


def test_codes_reach_the_record_only_where_there_is_one_and_one_button_deletes_it(
    path, monkeypatch
):
    assert not named(result_codes(), "Add to the record")
    monkeypatch.setenv(RECORD_VARIABLE, str(path))
    for _twice in range(2):
        type_codes(result_codes(), CODES[0][0])
    assert tickets_in(path, "My class") == [FOX]
    page = class_record()
    assert any(
        "Ready to go on (Lesson 1)" in str(getattr(each, "value", "")) for each in inside(page)
    )
    for name, there in (("Delete it", True), ("Delete the record", True), ("Delete it", False)):
        named(page, name)[0].click()
        assert path.exists() == there


def test_an_undone_code_leaves_the_record_and_one_classes_codes_do_not_reach_the_next(
    kept, path, monkeypatch
):
    start(path, "Robins").end()
    monkeypatch.setenv(RECORD_VARIABLE, str(path))
    page = result_codes()
    named(page, "Class")[0].value = "2B"
    type_codes(page, *(each[0] for each in CODES[:3]))
    named(page, "Undo")[0].click()
    assert tickets_in(path) == [FOX, OWL]
    named(page, "Class")[0].value = "Robins"
    type_codes(page, CODES[4][0])
    assert (tickets_in(path), tickets_in(path, "Robins")) == ([FOX, OWL], [FOX])
    [removal] = kept.look(fixes.changes)
    kept.change(lambda db, name: fixes.undo(db, name, removal.id))
    assert tickets_in(path) == [FOX, FROG, OWL]


def test_a_child_with_answers_but_no_ticket_is_in_each_chart_and_gets_a_worksheet(kept):
    kept.change(lambda db, name: class_list.rename(db, name, {OWL: "Mole"}))
    sit(kept, "one", FOX, place=TICKET).answer("a", "b")
    sit(kept, "two", OWL).answer("c")
    sit(kept, "three", FROG).answer("d")
    kept.set_level([FROG], "Easier")
    results = kept.look(ClassResults.read)
    for chart in CHARTS.values():
        assert all(called in str(chart(results).words) for called in ("Mole", "Frog, heart"))
    levels = [level_for(results, badge, 2) for badge in results.by_lesson]
    assert levels == ["Harder", "As planned", "Easier"]
    assert len(worksheets(results, PackChoices(parts=frozenset(), lessons=frozenset([2])))) == 3


@pytest.mark.parametrize("number", LESSONS)
def test_a_ticket_that_has_a_code_can_be_kept_with_the_summary_that_it_would_end_on(number):
    rounds = worked_through(begin(number, "exit_ticket"), wrong_first)
    for round in rounds:
        kept = last_finished(round)
        assert bool(kept) == bool(result(round))
        assert not kept or (kept.stage, summary(kept)) == (Stage.END, summary(rounds[-1]))


def test_a_summary_that_is_brought_back_is_not_reported_as_the_next_childs():
    second = worked_through(begin(2, "exit_ticket"))[-1].next_child()
    assert report(second.last_summary()) == report(second)
