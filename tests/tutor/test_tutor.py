"""The tutor's arithmetic and words, for every tile and every total."""

import pytest

from harness.children import is_true
from tests.helpers.games import FACES, HIGHEST_TOTAL
from tests.helpers.rounds import every_fact
from triominos import JOKER, Tile, tile_set
from triominos.tutor.advice import ADVICE, advice_for
from triominos.tutor.problems import Equation, Hidden, Sum, TakeOff, Total
from triominos.tutor.question import Hint, Question
from triominos.tutor.replies import say
from triominos.tutor.slips import Cause, mistakes, slips
from triominos.tutor.strategies import Strategy, ways, working


def problems_with(tile):
    """Each problem that the tile can be part of, with its answer worked out here."""
    worth = sum(tile.corners)
    yield Sum.of(tile), worth
    if not tile.is_joker:
        yield Hidden.of(tile), tile.corners[2]
    for total in range(worth, HIGHEST_TOTAL + 1):
        yield Total.of(total - worth, tile), total
        yield TakeOff.of(total, [tile]), total - worth


def check_ways(problem, answer):
    assert problem.answer == answer
    assert slips(problem, answer) == []
    first = getattr(problem, "score", None)
    for way in ways(problem):
        steps = [str(step) for step in way.steps]
        assert all(map(is_true, steps)), (problem, steps)
        starts, ends = ([int(step.split()[at]) for step in steps] for at in (0, -1))
        assert starts[1:] == ends[:-1], (problem, steps)
        assert first in (None, starts[0])
        assert ends[-1] == (problem.total if isinstance(problem, Hidden) else answer), problem
        assert min(ends) >= 0


def test_there_are_56_tiles_in_156_turnings_and_the_joker():
    assert (len(set(FACES)), len(FACES)) == (57, 157)


@pytest.mark.parametrize("tile", FACES, ids=str)
def test_every_worked_step_is_true_and_reaches_the_answer_which_is_never_a_slip(tile):
    for problem, answer in problems_with(tile):
        check_ways(problem, answer)


def test_so_is_every_fact_to_20_and_every_story_with_its_unknown_in_any_place():
    for problem in every_fact():
        assert is_true(problem.written(problem.answer))
        check_ways(getattr(problem, "worked_as", problem), problem.answer)
        assert slips(problem, problem.answer) == []
        for question in (Question(problem, hint=hint) for hint in Hint):
            for given in {problem.answer, *(answer for answer, _slip in mistakes(problem))}:
                assert len(say(question.answered(given)).sentence.split()) <= 8


def test_so_is_taking_any_leftovers_off_any_total():
    for total in range(HIGHEST_TOTAL + 1):
        for left in range(total + 1):
            check_ways(TakeOff(total, left), total - left)


@pytest.mark.parametrize(
    ("problem", "strategy", "steps"),
    [
        (Sum.of("112"), "count_all", "1 + 1 = 2, 2 + 2 = 4"),
        (Sum.of("125"), "count_on", "5 + 2 = 7, 7 + 1 = 8"),
        (Sum.of("144"), "doubles", "4 + 4 = 8, 8 + 1 = 9"),
        (Sum.of("134"), "near_doubles", "3 + 3 = 6, 6 + 1 = 7, 7 + 1 = 8"),
        (Sum.of("355"), "make_ten", "5 + 5 = 10, 10 + 3 = 13"),
        (Sum.of("445"), "cross_ten", "5 + 4 = 9, 9 + 1 = 10, 10 + 3 = 13"),
        (Sum((6, 9)), "cross_ten", "9 + 1 = 10, 10 + 5 = 15"),
        (Sum((7, 8)), "near_doubles", "7 + 7 = 14, 14 + 1 = 15"),
        (Equation((8, 5), 1, minus=True), "count_on", "8 + 5 = 13"),
        (Equation((2, 9), 1, minus=True), "count_back", "11 − 2 = 9"),
        (Total(27, 3), "count_on", "27 + 3 = 30"),
        (Total(6, 6), "doubles", "6 + 6 = 12"),
        (Total(24, 6), "make_ten", "24 + 6 = 30"),
        (Total(27, 8), "cross_ten", "27 + 3 = 30, 30 + 5 = 35"),
        (Total(27, 15), "tens_first", "27 + 10 = 37, 37 + 3 = 40, 40 + 2 = 42"),
        (TakeOff(43, 2), "count_back", "43 − 2 = 41"),
        (TakeOff(43, 7), "cross_ten", "43 − 3 = 40, 40 − 4 = 36"),
        (TakeOff(43, 17), "tens_first", "43 − 10 = 33, 33 − 3 = 30, 30 − 4 = 26"),
    ],
)
def test_the_strategy_suits_the_numbers(problem, strategy, steps):
    way = working(problem)
    assert (way.strategy, ", ".join(map(str, way.steps))) == (strategy, steps)


def test_a_lesson_gets_its_own_strategy_only_where_it_suits():
    chosen = {str(t): working(Sum.of(t), Strategy.DOUBLES).strategy for t in tile_set("box")}
    assert [t for t, way in chosen.items() if way not in ("doubles", "near_doubles")] == ["135"]


TICKETS = [
    (Sum.of("345"), (11, 10), Cause.COUNTED_START_AGAIN, "Don't count the 5 again."),
    (Sum.of("345"), (13,), Cause.ONE_TOO_MANY, "Did you count one too many?"),
    (Sum.of("345"), (7, 8, 9), Cause.LEFT_OUT_CORNER, "Did you add the {gap}?"),
    (Sum.of("345"), (15, 16, 17), Cause.CORNER_TWICE, "Did you add an extra {gap}?"),
    (Sum.of("345"), (345,), Cause.JOINED_DIGITS, "Add the numbers. Don't join them."),
    (Sum.of("345"), (21,), Cause.REVERSED_DIGITS, "Did the digits swap places?"),
    (Total(27, 15), (32,), Cause.LOST_TEN, "The ones make a new ten."),
    (Total(27, 15), (312,), Cause.COLUMNS_SIDE_BY_SIDE, "Ten ones become one more ten."),
    (Total(27, 15), (51,), Cause.CARRIED_THE_ONES, "The ones make just one ten."),
    (Total(27, 8), (17,), Cause.ADDED_ALL_DIGITS, "27 has tens, not just ones."),
    (TakeOff(43, 17), (34,), Cause.SMALLER_FROM_LARGER, "Too few ones? Break a ten."),
    (TakeOff(43, 17), (36,), Cause.KEPT_THE_TENS, "You broke a ten. It's gone."),
    (TakeOff(43, 17), (60,), Cause.ADDED_LEFTOVERS, "Take the leftovers off. Don't add."),
    (Sum.of("024"), (7,), Cause.COUNTED_THE_ZERO, "Zero has no dots to count."),
    (Sum.of("003"), (5,), Cause.COUNTED_THE_ZERO, "Zero has no dots to count."),
    (Sum((8, 5)), (15,), Cause.DID_NOT_SPLIT, "Did you split the 5?"),
    (Equation((5, 4), 1), (14,), Cause.ADDED_THE_NUMBERS, "We need a part. Don't add."),
    (Equation((7, 2), 1), (7, 9), Cause.GAVE_A_KNOWN_NUMBER, "Which number don't we know yet?"),
    (
        Equation((3, 5), 2, minus=True),
        (2,),
        Cause.TOOK_ONE_FROM_THE_OTHER,
        "We need the whole. It's bigger.",
    ),
    (Hidden((3, 4), 12), (19, 7), Cause.ANSWER_COMES_NEXT, "Equals means both sides match."),
]


@pytest.mark.parametrize(("problem", "answers", "cause", "reply"), TICKETS)
def test_each_known_slip_gets_its_own_reply_and_another_try(problem, answers, cause, reply):
    for answer in answers:
        missed = Question(problem).answered(answer)
        assert missed.slip.cause == cause
        gap = abs(problem.answer - answer)
        assert say(missed).sentence == f"Not {answer}. {reply.format(gap=gap)}"
        assert missed.answered(problem.answer).solved


@pytest.mark.parametrize(
    ("question", "given", "reply"),
    [
        (Question(Sum.of("551")), 10, "Did you add the 1?"),
        (Question(Sum.of("551"), Strategy.COUNT_ON), 10, "Did you add the 1?"),
        (Question(Sum.of("442")), 8, "Did you add the 2?"),
        (Question(Sum.of("134")), 7, "Did you add the 1?"),
        (Question(Sum.of("125")), 7, "Don't count the 5 again."),
        (Question(Sum.of("125"), chosen=(2, 5)), 7, "Did you add the 1?"),
        (Question(Sum.of("441"), chosen=(4,)), 8, "Don't count the 4 again."),
        (Question(Sum.of("125"), chosen=(2,)), 7, "Don't count the 2 again."),
        (Question(Sum.of("335"), chosen=(3, 3)), 10, "Don't count the 6 again."),
        (Question(Sum.of("443"), chosen=(4, 4, 3)), 10, "Did you add the 1?"),
        (Question(Sum.of("223"), chosen=(2, 2)), 5, "Don't count the 4 again."),
        (Question(Sum.of("544"), chosen=(5, 4, 4)), 12, "Don't count the 10 again."),
        (Question(Total(17, 6), chosen=(3, 3)), 20, "Did you add the 3?"),
        (Question(Sum.of("123"), Strategy.COUNT_ALL, chosen=(2, 3)), 5, "Did you add the 1?"),
        (Question(Sum.of("123"), Strategy.COUNT_ALL, chosen=(1, 2, 3)), 5, "Did you miss a dot?"),
    ],
)
def test_causes_are_ranked_by_the_tile_and_by_what_the_child_did(question, given, reply):
    assert say(question.answered(given)).sentence == f"Not {given}. {reply}"


def test_a_reply_that_did_not_help_gives_way_to_the_next_hint():
    twice = Question(Sum.of("345")).answered(11).answered(10)
    assert say(twice).sentence == "Not 10. Make 10, then add 2."


def test_a_child_who_counts_every_dot_is_not_told_about_counting_on():
    missed = Question(Sum.of("223"), Strategy.COUNT_ALL).answered(6)
    assert say(missed).sentence == "Not 6. Did you miss a dot?"
    assert advice_for(missed.slip.cause, Strategy.COUNT_ALL).did == "missed a dot"


def test_a_slip_with_no_known_cause_gets_the_next_hint():
    question, said = Question(Sum.of("355")), []
    for answer in (1, 2, 3, 4):
        question = question.answered(answer)
        said.append(say(question).sentence)
    assert said == [
        "Not 1. Count the dots.",
        "Not 2. Make 10, then add 3.",
        "Not 3. It is 13. Follow the green.",
        "Not 4. It is 13. Follow the green.",
    ]


@pytest.mark.parametrize("tile", [*tile_set("large"), JOKER], ids=str)
def test_nothing_that_the_tutor_says_is_over_eight_words(tile):
    for problem in (Sum.of(tile), Total.of(27, tile), TakeOff.of(43, [tile]), Hidden((1,), 9)):
        for hint in Hint:
            asked = Question(problem, hint=hint)
            answers = {999, problem.answer, *(answer for answer, _ in mistakes(problem))}
            for question in (asked, *map(asked.answered, answers)):
                assert 0 < len(say(question).sentence.split()) <= 8, say(question)


def test_the_green_keys_reach_the_answer_whatever_was_typed():
    for typed in ("", "1", "9", "129", "999"):
        question = Question(Total.of(117, Tile("345")), hint=Hint.WORKED, typed=typed)
        while (key := question.green_key) != "ok":
            question = question.erased() if key == "erase" else question.with_digit(int(key))
        assert question.typed == "129"


def test_every_cause_has_advice_for_the_adult():
    assert set(ADVICE) == set(Cause)
