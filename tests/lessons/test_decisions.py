"""In each Try the child makes the lesson's decision, and the screen writes down what they chose."""

import pytest

from harness.children import LESSONS, begin, worked_through
from triominos import Tile, blocks
from triominos.drawing.dots import DOT
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.round import Choices, RoundPlan, Stage
from triominos.lessons.screens.scene import draw_task
from triominos.lessons.tasks.find_slip.reasons import offered, reasons
from triominos.lessons.tasks.number_pairs.task import COVER
from triominos.lessons.tasks.use_ten.task import DOUBLE, MAKE_TEN
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Equation, Sum, TakeOff, Total, in_figures
from triominos.tutor.question import Level


def after(cell, *moves):
    """A number in a list is tapped in the picture, and a bare one on the buttons."""
    task = eval(cell, vars(blocks)).pick(Picker(0))[0]
    round = begin_round(RoundPlan({"": lambda _: [task]}), Choices(""), 0)
    for move in moves:
        round = round.next()
        round = round.tap(*move) if isinstance(move, list) else round.answer(move)
    return round


@pytest.mark.parametrize("number", LESSONS)
def test_nothing_is_lit_for_a_child_who_has_not_asked(number):
    for round in worked_through(begin(number, "try_it")):
        telling_a_story = getattr(round.task, "thing", None) and not round.task.on_the_pad
        assert round.pointed_at in (None, COVER) or telling_a_story


def test_the_hand_shows_one_step_and_then_the_choice_is_the_childs_again():
    asked = after('fill_frames("345")').hint()
    assert asked.tap(asked.pointed_at).pointed_at is None


@pytest.mark.parametrize(
    ("cell", "moves", "written"),
    [
        ('hop_on("125")', [[2]], "5 + 1 + 2 = ?"),
        ('hop_on("125")', [[1]], "2 + 5 + 1 = ?"),
        ('pick_pair("234")', [[0], [1], 5, [2]], "5 + 4 = ?"),
        ('pick_pair("234")', [[2], [1], 7, [0]], "7 + 2 = ?"),
        ('pick_pair("344")', [[0], [1], 7, [1]], "7 + 4 = ?"),
        ('fill_frames("445")', [[0], [1], [2]], "8 + ? = 10"),
        ('fill_frames("445")', [[0], [1], [2], 2], "2 + ? = 5"),
        ('fill_frames("445")', [[0], [1], [2], 2, 3], "8 + 2 + 3 = ?"),
        ('fill_frames("445")', [[2], [1], [0], 1, 3], "9 + 1 + 3 = ?"),
        ('fill_frames("355")', [[2], [1], [0]], "10 + 3 = ?"),
        ('race("123", score=18)', [6, 2, 4], "18 + 2 + 4 = ?"),
        ('race("145", score=7)', [10, 17], "7 + 10 = ?"),
        ('race("123", score=14)', [6, 6], "14 + 6 = ?"),
        ('take_away("125 234", score=43)', [8, 9, 17, 10, 3, 4], "43 − 10 − 3 − 4 = ?"),
        ('take_away("125 234", score=43)', [8, 9, 17, 7, 10], "43 − 7 − 10 = ?"),
        ('take_away("123", score=43)', [6, *[1] * 6], "41 − 1 − 1 − 1 − 1 = ?"),
        ('quick_look("3+2")', [[COVER], 2, [COVER], 3], "2 + 3 = ?"),
        ("every_pair(6)", [4, 2, 0], "6 = 0 + ?"),
        ('use_ten("7+8")', [[MAKE_TEN], 2, 5], "8 + 2 + 5 = ?"),
        ('use_ten("7+8")', [[DOUBLE], 14], "14 + 1 = ?"),
        ('use_ten("10+10")', [[DOUBLE]], "10 + 10 = ?"),
        ('think_addition("13-8")', [[2], [1], [5]], "8 + ? = 13"),
        ('think_addition("?-3=5")', [[0], [1], [5]], "3 + 5 = ?"),
        ('score_story("9-?=6")', [[2], [0]], "9 − ? = 6"),
        ('how_many_more("?+3=10")', [[2], [1]], "? + 3 = 10"),
    ],
)
def test_the_equation_is_the_childs_own(cell, moves, written):
    task = after(cell, *moves).task
    assert (in_figures(task.terms), task.refused) == (written, ())


@pytest.mark.parametrize(
    ("cell", "moves", "reply"),
    [
        ('pick_pair("414")', [[0], [2], 8, [0]], "That 4 is in your pair already."),
        ('fill_frames("445")', [[0], [1], [2], 3], "8 and 3 make 11, not 10."),
        ('fill_frames("445")', [[0], [1], [2], 2, 5], "2 and 5 make 7, not 5."),
        ('race("123", score=17)', [6, 2], "17 and 2 make 19, not 20."),
        ('take_away("125 234", score=43)', [8, 9, 17, 10, 8], "That is more than 17 in all."),
        ('take_away("125 234", score=43)', [8, 9, 17, 17], "Take a ten, or some ones."),
        ('take_away("125 234", score=43)', [8, 9, 17, 0], "Take a ten, or some ones."),
        ('quick_look("3+2")', [[COVER], 4], "Not 4. Tap the cover to look again."),
        ("every_pair(6)", [7], "7 is more than 6."),
        ("every_pair(6)", [4, 2, 2], "You have the pair with 2 already."),
        ('use_ten("9+4")', [[DOUBLE]], "No double is near. Make a ten."),
        ('use_ten("7+8")', [[DOUBLE], 16], "Not 16. What is double 7?"),
        ('think_addition("13-8")', [[0]], "13 is all of them: the whole."),
        ('think_addition("13-8")', [[2], [0], [4]], "The two parts must make the whole."),
        ('score_story("7+?=12")', [[2]], "7 is only some of them: a part."),
        ('how_many_more("12-8")', [[2], [1]], "8 is the smaller score."),
    ],
)
def test_a_wrong_choice_is_told_why(cell, moves, reply):
    round = after(cell, *moves)
    assert (round.stage, round.saying.sentence) == (Stage.HANDS, reply)


def test_the_child_decides_when_to_stop_counting_or_hopping():
    assert after('match_tile("123", beside="212", among="445 123 155")', [1]).stage == Stage.ASK
    too_far = after('hop_on("125")', [2], [6], [9])
    assert (too_far.stage, too_far.task.squares[-1]) == (Stage.ASK, 9)
    assert after('hop_on("125")', [0], 8).saying.sentence == "Yes! From 5 it takes fewer hops."


@pytest.mark.parametrize("number", [4, 5, 7, 11, 12, 13, 14])
def test_with_numerals_alone_the_answer_cannot_be_counted(number):
    for round in worked_through(begin(number, "try_it", level=Level.NUMERALS)):
        counted = isinstance(round.question.problem, Sum | TakeOff | Equation)
        if round.stage == Stage.ASK and counted:
            assert DOT not in [shape.says for shape in draw_task(*round.shown).drawing]


def test_lesson_2_has_no_dots_for_the_first_number():
    for round in worked_through(begin(2, "warm_up", level=0)):
        says = [shape.says for shape in draw_task(round.task, round.question, round.level).drawing]
        assert says.count(DOT) == min(round.question.problem.numbers)


def test_the_child_says_how_bear_slipped_before_fixing_it():
    found = after('find_slip("223 345 123", line=2, wrote=9)', [1])
    replies = {str(r): found.tap(n).saying.sentence for n, r in found.task.reasons.items()}
    assert replies.pop("4 + 5") == "Bear left out the 3. Fix it."
    assert [reply.endswith(", not 9.") for reply in replies.values()] == [True, True]


@pytest.mark.parametrize("problem", [Sum.of("345"), Total(17, 8), TakeOff.of(23, [Tile("125")])])
def test_just_one_reason_makes_bears_figure_and_it_has_no_fixed_place(problem):
    worths = {n: [sum(each.parts) for each in offered(problem, n)] for n in reasons(problem)}
    assert [each.count(wrote) for wrote, each in worths.items()] == [1] * len(worths)
    assert len({each.index(wrote) for wrote, each in worths.items()}) > 1
