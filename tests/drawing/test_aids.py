"""No picture of the tutor's shows a different number of dots than it says."""

import re
from itertools import pairwise

import pytest

from harness.children import is_true
from tests.helpers.games import FACES, HIGHEST_TOTAL
from triominos.drawing.aid import HEIGHT, WIDTH, draw_aid
from triominos.drawing.dots import DOT, GONE, MISSING
from triominos.drawing.shapes import bounds
from triominos.tutor.problems import Hidden, Sum, TakeOff, Total
from triominos.tutor.question import Hint, Level, Question
from triominos.tutor.strategies import Strategy, working

# What a child can be shown: each level with no hint, each hint, and each level once it is solved.
STAGES = [
    *((Hint.NONE, level, solved) for level in list(Level)[:2] for solved in (False, True)),
    *((hint, Level.NUMERALS, False) for hint in list(Hint)[1:]),
]


def middle(shape):
    return sum(bounds([shape])) / 2


def check(problem, prefer=None, placed=True):
    for hint, level, solved in STAGES:
        drawing = draw_aid(Question(problem, prefer, hint, solved=solved), level)
        where = (problem, prefer, hint, level, solved)
        says = [shape.says for shape in drawing]
        question = Question(problem, prefer)
        start = (question.counts_on_from or [0])[0]
        counts = tuple(map(says.count, (DOT, MISSING, GONE)))
        finished = solved or hint == Hint.WORKED
        as_dots = hint == Hint.DOTS or (not hint and level == Level.DOTS)
        way = working(problem, prefer)
        assert counts == expected(problem, way, as_dots, finished or bool(hint), start), where
        steps = [each for each in says if "=" in each]
        assert all(is_true(step.replace("?", str(problem.answer))) for step in steps), where
        assert finished or not steps or "?" in steps[-1], "a hint never ends at a part of the sum"
        if hint == Hint.WORKED and steps:
            assert steps == [str(step) for step in way.steps], where
        if as_dots and finished and isinstance(problem, Sum | Total):
            on_dots = [says[n + 1] for n, each in enumerate(says) if each == DOT]
            assert on_dots == [str(n + 1) for n in range(start, problem.answer)], where
        if placed and (hint == Hint.WORKED or level == Level.DOTS):
            check_places(drawing, where)


def expected(problem, way, as_dots, begun, start):
    """Dots, empty places and crosses. On a track, a coloured square is a dot."""
    if isinstance(problem, Hidden):
        return (sum(problem.shown), problem.answer if as_dots else 0, 0)
    if isinstance(problem, Sum):
        if way.strategy == Strategy.COUNT_ON and not as_dots:
            return (sum(way.changes) if begun else 0, 0, 0)
        return (sum(problem.numbers) - start, 0, 0)
    if isinstance(problem, TakeOff) and (as_dots or problem.score <= 100):
        return (problem.answer, 0, problem.points) if begun else (problem.score, 0, 0)
    return (problem.points if as_dots or begun else 0, 0, 0)


def check_places(drawing, where):
    jumps = sorted(
        [corner.real for corner in bounds([shape])]
        for shape in drawing
        if re.fullmatch(r"[+−]\d+", shape.says)
    )
    assert all(a[1] < b[0] for a, b in pairwise(jumps)), ("labels collide", where)
    counted = [middle(shape) for shape in drawing if shape.says in (DOT, MISSING, GONE)]
    assert len({(round(at.real, 2), round(at.imag, 2)) for at in counted}) == len(counted), where
    assert all(abs(at.real) <= WIDTH / 2 and abs(at.imag) <= HEIGHT / 2 for at in counted), where


@pytest.mark.parametrize("tile", FACES, ids=str)
def test_a_tile_in_each_way_that_a_lesson_prefers(tile):
    preferred = {working(Sum.of(tile), prefer): prefer for prefer in (None, *Strategy)}
    for prefer in preferred.values():
        check(Sum.of(tile), prefer)
    if not tile.is_joker:
        check(Hidden.of(tile))


def check_total(total, tile):
    check(Total.of(total - tile.sum, tile))
    check(TakeOff.of(total, [tile]))


@pytest.mark.parametrize("tens", range(0, HIGHEST_TOTAL + 1, 10))
def test_each_total_with_the_tiles_taking_turns(tens):
    for total in range(tens, min(tens + 10, HIGHEST_TOTAL + 1)):
        small_enough = [tile for tile in FACES if tile.sum <= total]
        check_total(total, small_enough[total % len(small_enough)])
