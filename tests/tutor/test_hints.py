"""A child who does exactly what a hint says, and no more, gives an answer that is accepted."""

import re
from dataclasses import replace
from itertools import permutations

import pytest

from tests.helpers.games import FACES, HIGHEST_TOTAL
from tests.helpers.rounds import every_fact
from triominos import tile_set
from triominos.drawing.aid import draw_aid
from triominos.drawing.dots import DOT, MISSING
from triominos.tutor.problems import Hidden, Sum, TakeOff, Total
from triominos.tutor.question import Hint, Level, Question
from triominos.tutor.replies import advice, say
from triominos.tutor.strategies import Strategy, ways

# What each sentence tells a child to do with its numbers, and with the score that they have.
OBEYED = {
    "What is double #?": lambda score, a: a + a,
    "Double #, then add #.": lambda score, a, b: a + a + b,
    "Double #, add #, then #.": lambda score, a, b, c: a + a + b + c,
    "Start at #. Count on #.": lambda score, a, b: a + b,
    "Start at #. Count back #.": lambda score, a, b: a - b,
    "From #, hop #, then #.": lambda score, a, b, c: a + b + c,
    "Make #, then add #.": lambda score, a, b: a + b,
    "Down to #, then take #.": lambda score, a, b: a - b,
    "Add #. The ones stay.": lambda score, a: score + a,
    "Take off #. The ones stay.": lambda score, a: score - a,
    "Add #, then # more.": lambda score, a, b: score + a + b,
    "Take off #, then # more.": lambda score, a, b: score - a - b,
    "How many from # to #?": lambda score, a, b: b - a,
    "It is #. Follow the green.": lambda score, a: a,
}
COUNTED = {
    "Count the dots.": DOT,
    "Point to each dot and count.": DOT,
    "There are no dots at all.": DOT,
    "Count the dots on from #.": DOT,
    "Count the dots that are left.": DOT,
    "How many dots are missing?": MISSING,
}


def obeying(sentence, question):
    form, numbers = re.sub(r"\d+", "#", sentence), [*map(int, re.findall(r"\d+", sentence))]
    if form in OBEYED:
        return OBEYED[form](getattr(question.as_worked.problem, "score", None), *numbers)
    picture = draw_aid(question, Level.NUMERALS)
    return sum(numbers) + [shape.says for shape in picture].count(COUNTED[form])


def check_each_hint(question):
    for hint in list(Hint)[1:]:
        hinted = replace(question, hint=hint)
        assert hinted.answered(obeying(say(hinted).sentence, hinted)).solved, (hinted, say(hinted))


@pytest.mark.parametrize("tile", [*tile_set("large")], ids=str)
def test_for_a_tile_in_any_lesson_however_the_child_began(tile):
    for turned in tile.turnings:
        check_each_hint(Question(Hidden.of(turned)))
        for prefer in (None, *Strategy):
            check_each_hint(Question(Sum.of(turned), prefer))
    for order in set(permutations(tile.corners)):
        for prefer in (None, Strategy.COUNT_ALL, Strategy.COUNT_ON, Strategy.MAKE_TEN):
            for count in (1, 2, 3):
                check_each_hint(Question(Sum(order), prefer, chosen=order[:count]))
        check_each_hint(Question(Sum(order[:2]), chosen=order[:2]))


@pytest.mark.parametrize("points", range(max(tile.sum for tile in FACES) + 1))
def test_for_every_total_in_every_way(points):
    """A hint's words go by a tile's worth alone. test_aids.py counts the dots of each picture."""
    for total in range(points, HIGHEST_TOTAL + 1):
        for problem in (Total(total - points, points), TakeOff(total, points)):
            for way in ways(problem):
                assert obeying(advice(problem, way), Question(problem)) == problem.answer
    check_each_hint(Question(Total(27, points)))
    check_each_hint(Question(TakeOff(43, points)))


def test_for_every_fact_to_20_and_every_story():
    for problem in every_fact():
        check_each_hint(Question(problem))
        if isinstance(problem, Sum):
            check_each_hint(Question(problem, Strategy.CROSS_TEN))


def test_for_any_leftovers_and_any_way_of_splitting_them():
    for points in range(16, 60):
        check_each_hint(Question(TakeOff(63, points)))
    for first in range(1, 11):
        check_each_hint(Question(TakeOff(43, 17), chosen=(first, 1, 16 - first)))


@pytest.mark.parametrize(
    ("order", "hint"),
    [((2, 3, 4), "Double 2, add 1, then 4."), ((4, 3, 2), "Double 3, add 1, then 2.")],
)
def test_a_hint_keeps_the_pair_that_the_child_chose(order, hint):
    question = Question(Sum(order), Strategy.DOUBLES, chosen=order[:2]).hinted()
    assert say(question).sentence == f"Count the dots on from {sum(order[:2])}."
    assert say(question.hinted()).sentence == hint
