"""How a round adapts, and what an exit ticket tells the adult. No widgets."""

from dataclasses import replace

import pytest

from harness.children import begin, worked_through, wrong_first
from triominos.lessons.round import Choices, Round, RoundPlan, Stage
from triominos.lessons.summary import Outlook, Summary
from triominos.lessons.task import Plain
from triominos.tutor.problems import Sum, Total
from triominos.tutor.question import Hint, Level
from triominos.tutor.slips import Cause

TILES = ("345", "134", "245", "124", "235", "135", "234", "145")
SUMS = [Sum.of(tile) for tile in TILES]


def round_of(problems=SUMS, ticket=False, **choices):
    decks = {"these": lambda _: [*map(Plain, problems)], "other": lambda _: [Plain(Sum((1, 1)))]}
    return Round.begin(RoundPlan(decks, ticket=ticket), Choices("these", **choices), 0)


def answered(round, *offsets):
    """Each question is first answered that far off, and then rightly."""
    for off in offsets:
        right = round.question.problem.answer
        round = round.answer(right + off).answer(right).next()
    return round


def test_help_fades_after_two_right_answers_and_returns_after_a_slip():
    levels = [answered(round_of(), *[0, 0, 0, 0, 1, 1, 0, 0][:n]).level for n in range(9)]
    assert levels == [0, 0, 1, 1, 2, 1, 0, 0, 1]


def test_asking_for_a_hint_counts_as_needing_help():
    assert answered(answered(round_of(), 0, 0).hint(), 0).level == Level.DOTS


@pytest.mark.parametrize("level", Level)
def test_a_fixed_level_stays(level):
    assert {answered(round_of(level=level), *[off] * 4).level for off in (0, 1)} == {level}


def test_a_missed_tile_comes_back_after_two_others():
    done = answered(round_of(), 1, *[0] * 8)
    asked = [str(attempt.question.problem.tile) for attempt in done.done]
    assert (done.stage, asked) == (Stage.END, [*TILES[:3], TILES[0], *TILES[3:]])


def test_a_tile_missed_at_the_end_comes_back_in_the_next_round():
    more = answered(round_of(), *[0] * 7, 1).more()
    assert (more.waiting[0].problem, more.level) == (SUMS[-1], Level.FRAMES_OR_TRACK)


def test_a_child_who_misses_everything_gets_at_most_half_as_many_again():
    assert len(worked_through(round_of(), wrong_first)[-1].done) == 12


def test_held_feedback_tells_nothing_until_the_missed_questions_come_up_last():
    start = round_of(SUMS[:2], ticket=True, hold=True)
    wrong, right = start.answer(9), start.answer(12)
    assert replace(wrong, held=None) == replace(right, held=None)
    assert wrong.saying == right.saying
    review = wrong.next().answer(8).next()
    assert review.saying.sentence == "Not 9. Did you add the 3?"
    end = review.answer(12).next()
    assert (end.stage, Summary(end.done).first_try, Summary(end.done).with_help) == ("end", 1, 1)


def test_a_tap_that_arrives_twice_counts_once():
    missed = round_of().answer(9)
    assert missed.answer(9) == missed
    assert missed.question.hint == Hint.DOTS
    onward = missed.answer(12).next()
    assert onward.next() == onward
    cleared = answered(round_of(SUMS[:1], ticket=True), 0).next_child()
    assert cleared.next_child() == cleared


def test_new_numbers_start_again_but_on_a_ticket_that_is_begun_wait_for_the_next_child():
    other = Choices("other")
    assert answered(round_of(), 0).pause().choose(other).question.problem == Sum((1, 1))
    end = answered(answered(round_of(SUMS[:2], ticket=True), 0).pause().choose(other), 0)
    assert (len(end.done), end.numbers) == (2, "these")
    assert end.next_child().question.problem == Sum((1, 1))


def test_a_summary_that_was_cleared_too_soon_comes_back_and_loses_nothing():
    end = answered(round_of(SUMS[:2], ticket=True), 1, 0)
    second = answered(end.next_child(), 0)
    brought_back = second.pause().last_summary()
    assert (brought_back.stage, brought_back.done) == (Stage.END, end.done)
    assert brought_back.next_child() == second


def test_the_next_child_starts_clean_with_other_questions():
    start = begin(3, "exit_ticket")
    fresh = worked_through(start, wrong_first)[-1].next_child()
    assert (fresh.done, fresh.level, fresh.number) == ((), start.level, 1)
    assert fresh.waiting != start.waiting


@pytest.mark.parametrize(
    ("offsets", "first_try", "causes", "outlook"),
    [
        ((0, 0, 0, 0, 0), 5, [], Outlook.READY),
        ((0, 1, 0, 0, 0), 4, [], Outlook.READY),
        ((0, 1, 0, 0, 8), 3, [], Outlook.GROWING),
        ((1, 0, 1, 0, 0), 3, [Cause.ONE_TOO_MANY], Outlook.TALK),
        ((-5, -4, -5, 0, 0), 2, [Cause.LEFT_OUT_CORNER], Outlook.TALK),
        ((1, 7, 1, 7, 7), 0, [], Outlook.TALK),
    ],
)
def test_the_summary_names_a_slip_only_when_it_repeats(offsets, first_try, causes, outlook):
    summary = Summary(answered(round_of(SUMS[:5], ticket=True), *offsets).done)
    assert (summary.first_try, summary.with_help) == (first_try, 5 - first_try)
    assert [cause for pattern in summary.patterns for cause in pattern.causes] == causes
    assert summary.outlook == outlook


def test_causes_that_fit_the_same_answers_are_named_together():
    done = answered(
        round_of([Sum.of("134"), Sum.of("125"), Total(5, 5)], ticket=True), 1, 1, 0
    ).done
    [pattern] = Summary(done).patterns
    assert (set(pattern.causes), pattern.times) == ({Cause.ONE_TOO_MANY, Cause.CORNER_TWICE}, 2)
