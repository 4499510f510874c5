"""How a round adapts. No widgets."""

from itertools import pairwise

import pytest

from harness.children import LESSONS, begin, worked_through, wrong_first
from tests.helpers.rounds import SUMS, TILES, round_of
from triominos.lessons.plan import Difficulty
from triominos.lessons.round import Choices, Stage
from triominos.tutor.patterns import unturned
from triominos.tutor.problems import Sum
from triominos.tutor.question import Hint, Level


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


def test_a_tap_that_arrives_twice_counts_once():
    missed = round_of().answer(9)
    assert missed.answer(9) == missed
    assert missed.question.hint == Hint.DOTS
    onward = missed.answer(12).next()
    assert onward.next() == onward
    cleared = round_of(SUMS[:1], ticket=True).answer(12).next().next_child()
    assert cleared.next_child() == cleared


def test_new_numbers_start_again():
    assert answered(round_of(), 0).pause().choose(Choices("Easier")).question.problem == Sum((1, 1))


def test_held_feedback_comes_when_the_missed_questions_come_up_last():
    review = round_of(SUMS[:2], hold=True).answer(9).next().answer(8).next()
    assert review.saying.sentence == "Not 9. Did you add the 3?"


@pytest.mark.parametrize("number", LESSONS)
@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_missed_tile_never_comes_twice_in_a_row(number, difficulty):
    for seed in range(4):
        end = worked_through(begin(number, "try_it", seed, difficulty), wrong_first)[-1]
        for attempts in (end.done, worked_through(end.more())[-1].done):
            tasks = {each.number: unturned(each.task.alone().problem) for each in attempts}
            assert all(a != b for a, b in pairwise(tasks.values())), (seed, tasks)
