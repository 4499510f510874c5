from dataclasses import replace
from itertools import permutations, product
from random import Random

import pytest

from harness.puzzling import lay, summed
from tests.helpers.screens import screen_of
from triominos import BadCode
from triominos.activities import Lesson, puzzles
from triominos.drawing.picture import HEIGHT
from triominos.drawing.shapes import bounds
from triominos.formats import kept_work as work
from triominos.formats.codes import ALPHABET, PUZZLE_KINDS, PUZZLE_LEVELS, PuzzleCode
from triominos.games.puzzles.picture import BOARD_WIDTH, board_scene
from triominos.games.puzzles.puzzle import solve
from triominos.games.puzzles.screen import PuzzleScreen
from triominos.games.puzzles.state import PuzzleState
from triominos.tutor.problems import Sum, Total

EVERY = pytest.mark.parametrize(("kind", "level"), [*product(PUZZLE_KINDS, PUZZLE_LEVELS)])


def begun(kind, level, seed=0):
    return PuzzleState(PuzzleCode(kind, level, False, seed))


def any_tap(state, random):
    if state.question:
        answer = state.question.problem.answer + (random.random() < 0.3)
        return random.choice([state.answer(answer)] * 4 + [state.hint(), state.take_back()])
    if state.picked:
        return state.tap_spot(random.choice(state.puzzle.spots))
    return random.choice([state.tap_tile(random.choice(state.puzzle.rack))] * 5 + [state.hint()])


@EVERY
def test_every_solution_is_accepted(kind, level):
    for state in (begun(kind, level, seed) for seed in range(10)):
        for solution in solve(state.puzzle).solutions:
            assert lay(state, *solution).solved
            assert not lay(state, *solution[:-1]).solved


def test_all_the_tiles_can_be_found_in_any_order():
    state = begun("find them all", 2)
    for order in permutations(solve(state.puzzle).solutions[0]):
        assert lay(state, *order).solved


@EVERY
def test_from_anywhere_the_hints_lead_to_a_solution(kind, level):
    random = Random(level)
    for seed in range(10):
        state = begun(kind, level, seed)
        for _ in range(random.randrange(12)):
            state = any_tap(state, random)
        state = summed(state)
        for _ in range(2 * len(state.puzzle.spots)):
            if (state := state.hint()).solved:
                break
            dead_end = not solve(state.puzzle, state.laid).solutions
            assert ("dead end" in state.saying.sentence) == dead_end
            state = state.take_back() if dead_end else lay(state, state.way_on)
        assert state.solved


def test_the_child_works_out_each_sum_and_total_once_and_nothing_tells_first():
    state = begun("hit the number", 2)
    first, second, _third = solve(state.puzzle).solutions[0]
    state = lay(state, first).tap_tile(second.tile)
    assert state.question.problem == Sum.of(second.tile)
    assert state.tap_tile(state.puzzle.unused(state.laid)[0]) == state
    assert state.answer(0).saying.sentence.startswith("Not 0.")
    state = state.answer(second.tile.sum)
    assert state.question.problem == Total.of(first.tile.sum, second.tile)
    assert state.counted == (first,)
    again = summed(state).take_back().take_back().tap_tile(first.tile).tap_tile(second.tile)
    assert (again.laid, again.question) == ((first, second), None)


def test_a_wrong_tile_is_called_wrong_only_after_its_sum_and_gives_way_to_the_next():
    state = begun("find them all", 1)
    right, worth = solve(state.puzzle).solutions[0][0], state.puzzle.worth
    wrong = next(tile for tile in state.puzzle.rack if tile.sum != worth)
    assert state.tap_tile(wrong).trouble == ""
    state = summed(state.tap_tile(wrong))
    assert state.saying.sentence == f"That makes {wrong.sum}, not {worth}."
    assert lay(state, right).laid == (right,)


@EVERY
def test_each_state_is_drawn_on_the_mat_and_comes_back_from_the_browser(kind, level):
    random, screen = Random(level), PuzzleScreen(state := begun(kind, level))
    for _ in range(25):
        screen.show(state := any_tap(state, random).next())
        assert work.loads(work.dumps(state), state) == state
        assert len(state.saying.sentence.split()) <= 8
        assert all(min(each.width, each.height) >= 1 for each in board_scene(state).targets)
    low, high = bounds(board_scene(state).drawing)
    assert max(-low.real, high.real) <= BOARD_WIDTH / 2
    assert max(-low.imag, high.imag) <= HEIGHT / 2


def test_looking_at_the_other_kinds_loses_nothing():
    state = begun("close the ring", 2)
    state = lay(state, solve(state.puzzle).solutions[0][0])
    assert replace(state, choosing=True).choose("close the ring", 2) == state
    assert state.choose("best move", 1).code[:2] == ("best move", 1)


def test_one_wrong_character_in_a_code_is_noticed():
    code = str(read := PuzzleCode("who am i", 3, True, 4999)).replace(" ", "")
    assert PuzzleCode.read(f" {code.lower()}.") == read == puzzles(code).state.code
    assert read.next.seed == 0
    for place, char in product(range(len(code)), ALPHABET):
        if char != code[place]:
            with pytest.raises(BadCode, match="mistake"):
                PuzzleCode.read(code[:place] + char + code[place + 1 :])
    with pytest.raises(BadCode, match="Is it a game code"):
        puzzles("YFD4 V83D")


def test_a_lesson_holds_a_kind_or_one_puzzle():
    code = PuzzleCode("best move", 2, False, 77)
    assert screen_of(Lesson("A").puzzle(code=str(code))).state.code == code
    assert screen_of(Lesson("A").puzzle("Who am I?", level=3)).state.code[:3] == (
        "who am i",
        3,
        False,
    )
    assert {screen_of(Lesson(n).puzzle()).state.code.kind for n in range(1, 10)} == {*PUZZLE_KINDS}
    for wrong, advice in (
        ({"kind": "ring"}, "close the ring"),
        ({"kind": "best move", "level": 4}, "1 to 3"),
        ({"code": "22222"}, "mistake"),
        ({"code": str(code), "level": 2}, "alone"),
    ):
        with pytest.raises(ValueError, match=advice):
            Lesson("A").puzzle(**wrong)
