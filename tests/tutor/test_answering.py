"""A tap counts only on the pad that is on show, whichever activity is asking."""

import pytest

from harness.children import lesson_game, played_through
from triominos.formats.codes import PUZZLE_KINDS, PuzzleCode
from triominos.games.puzzles.state import PuzzleState
from triominos.games.tile_checker.tally import Tally
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.round import Choices, RoundPlan
from triominos.lessons.task import Plain
from triominos.tutor.answering import Pad
from triominos.tutor.problems import Sum, Total
from triominos.tutor.question import Hint, Question

PROBLEMS = {Pad.NUMBERS: Sum.of("123"), Pad.KEYPAD: Total.of(8, "123")}


def in_a_game(pad):
    return next(each for each, _tap in played_through(lesson_game(7, 1)) if each.pad == pad)


def in_a_round(pad):
    return begin_round(RoundPlan({"": lambda _: [Plain(PROBLEMS[pad])]}), Choices(""), 0)


def in_a_puzzle(pad):
    return PuzzleState(PuzzleCode(PUZZLE_KINDS[0], 1, False, 0), question=Question(PROBLEMS[pad]))


def at_the_checker(pad):
    return Tally(corners=(1, 2, 3), question=Question(PROBLEMS[pad]))


each_activity = pytest.mark.parametrize(
    "asked", [in_a_game, in_a_round, in_a_puzzle, at_the_checker]
)


@each_activity
def test_a_late_tap_on_another_pad_is_ignored(asked):
    typing, pressing = asked(Pad.KEYPAD), asked(Pad.NUMBERS)
    assert typing.press(Pad.NUMBERS, 6) == typing
    assert pressing.type_digit(6) == pressing.press(Pad.TRUE_OR_FALSE, 1) == pressing


@each_activity
def test_a_button_that_was_tried_is_not_a_second_miss(asked):
    missed = asked(Pad.NUMBERS).press(Pad.NUMBERS, 20).press(Pad.NUMBERS, 19)
    assert missed.press(Pad.NUMBERS, 20).question.misses == (20, 19)


@each_activity
def test_digits_are_typed_rubbed_out_and_entered(asked):
    typed = asked(Pad.KEYPAD).enter().type_digit(9).type_digit(1).erase().type_digit(9)
    assert (typed.question.typed, typed.enter().question.misses) == ("99", (99,))


@each_activity
def test_the_third_hint_is_the_last_and_makes_the_answer_green(asked):
    hinted = asked(Pad.NUMBERS).hint().hint()
    assert (hinted.can_hint, hinted.green_button) == (True, None)
    last = hinted.hint()
    assert (last.question.hint, last.can_hint) == (Hint.WORKED, False)
    assert last.green_button == last.question.problem.answer


def test_no_tap_counts_while_the_game_is_covered():
    covered = in_a_game(Pad.NUMBERS).open_options()
    assert covered.press(Pad.NUMBERS, 20) == covered.hint() == covered
