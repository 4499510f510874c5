"""The building blocks, with every tile and with a teacher's mistakes."""

import re
from itertools import product
from operator import methodcaller

import pytest

from harness.children import worked_through
from tests.helpers.rounds import check_round, check_scene, struggling
from triominos import blocks, tile_set
from triominos.blocks import Lesson, ask, between, tiles
from triominos.drawing.paper.area import Area
from triominos.drawing.paper.card import Card
from triominos.drawing.paper.page import Ink
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.paper.styles import style_of
from triominos.lessons.round import Choices, RoundPlan
from triominos.lessons.task import Plain
from triominos.lessons.writing.asking import problem_in
from triominos.lessons.writing.mistakes import LessonMistake, explained
from triominos.tutor.picker import Picker
from triominos.tutor.question import Level
from triominos.tutor.strategies import Strategy

WITH_A_TILE = {
    **dict.fromkeys(["add_up", "match_tile", "hop_on", "pick_pair", "fill_frames", "story"], ""),
    **dict.fromkeys(["hidden_corner", "same_worth", "true_or_false", "check_the_sum"], ""),
    "new_score": "score=between(0, 99)",
    "race": "to=10",
    "take_away": "score=between(0, 99)",
    "find_slip": "slip='score'",
}
REFUSED = {
    "hop_on": "000",
    "race": "000",
    "pick_pair": "024 025 035 135",
    "same_worth": "000 001 111 112 455 555",
    "story": " ".join(str(tile) for tile in tile_set("large") if 0 in tile.corners),
}


def check_task(task, n):
    """Worked through with each hint, at one level of help and one strategy, and then printed."""
    plan = RoundPlan({"": lambda _: [task]}, prefer=[None, *Strategy][n % 9], ticket=n % 4 == 3)
    start = begin_round(plan, Choices("", Level(n % 3)), 0)
    check_round(start)
    for round in worked_through(start, struggling):
        assert check_scene(round.task, round.question, round.level).words
    for on_a_ticket in (False, True):
        style = style_of(task, on_a_ticket)
        card = Card(Area(0, 0, 180 / style.across, style.height - 8), Ink(False), "red", n % 2)
        assert style.draw(task, card)


@pytest.mark.parametrize("name", WITH_A_TILE)
def test_each_block_takes_each_of_the_56_tiles_or_says_why_not(name):
    refused = []
    for n, tile in enumerate(tile_set("large")):
        try:
            tasks = eval(f"{name}('{tile}', count=1, {WITH_A_TILE[name]})", vars(blocks))
        except LessonMistake:
            refused.append(str(tile))
            continue
        check_task(tasks.pick(Picker(n))[0], n)
    assert " ".join(refused) == REFUSED.get(name, "")


@pytest.mark.parametrize(
    "form",
    [
        "#",
        "#+#",
        "#+#+#",
        "#-#",
        "#+?=#",
        "#=#+#+?",
        "#?#",
        "#=#+#",
        "#+#+#=#",
        "?+#=#",
        "#-?=#",
        "?-#=#",
        "#+?+#=#",
    ],
)
def test_whatever_ask_takes_can_be_answered_and_drawn(form):
    sizes = [0, 1, 5, 7, 8, 9, 10, 15, 20, 99] if form.count("#") < 3 else [0, 3, 5, 15]
    taken = 0
    for n, numbers in enumerate(product(sizes, repeat=form.count("#"))):
        try:
            problem = problem_in(form.replace("#", "{}").format(*numbers))
        except LessonMistake:
            continue
        taken += 1
        check_task(Plain(problem), n)
    assert taken >= 4


def test_tiles_written_out_come_as_they_stand_and_picked_ones_do_not_repeat():
    def written(*tasks):
        picker = Picker(1)
        return [task.problem.written() for each in tasks for task in each.pick(picker)]

    assert written(blocks.add_up("451, 112"), blocks.add_up(345), ask("3 + 2 = ?")) == [
        "4 + 5 + 1 = ?", "1 + 1 + 2 = ?", "3 + 4 + 5 = ?", "3 + 2 = ?"
    ]  # fmt: skip
    tens = written(*[blocks.add_up(tiles(sum=10), count=2)] * 2)
    assert len({tuple(sorted(each)) for each in tens}) == 4
    assert len(tiles(sum=between(11, 15), without="55")) == 6


@pytest.mark.parametrize(
    ("cell", "sentence"),
    [
        ('add_up("366")', "There is no tile '366': write three numbers from 0 to 5"),
        ('add_up("321")', 'There is no tile 321, which is a mirror image: write "123".'),
        ('add_up("J")', "There is no tile 'J'"),
        ("tiles(sum=16)", "No tile is like that: change sum (0 to 15)"),
        ('tiles(has="0")', 'or add set="large" for 0s.'),
        ('tiles(has="triple")', "Make has corners such as"),
        ("tiles(over=10)", "tiles has no over=: use sum, has, without or set."),
        ("between(9, 4)", "Make the second number a number from 9 to 99, not 4."),
        ('ask("9+9+9")', "Change 9+9+9: its answer is 27, and the buttons stop at 20."),
        ("ask(3+4)", "Put the questions in quotes"),
        ('ask("1+3+2")', "use 0 to 5, from the smallest up"),
        ("add_up(“123”)", "type its curly quotes again"),
        ("add_up(012)", "put the tile in quotes"),
        ('lesson.try_it(easier=ask("1"), ask("2"))', "with several tasks in square brackets"),
        ('hidden_corner("234", total_first=true)', "did you mean True?"),
        ('Lesson.worksheet(ask("1"))', "Write lesson.worksheet with a small l."),
        ('ask("3-5")', "Change 3-5: its answer is below 0."),
        ('ask("3 x 4")', "Make each question like 4, 3+2"),
        ('ask("3+2 4+1")', "Make each question like 4, 3+2"),
        ('add_up("345", "112")', "keep several tiles in one pair of quotes"),
        ('add_up("345", count="2")', "Make count a number from 1 to 12, with no quotes around it."),
        ('new_score("345")', "new_score needs its score: add it."),
        ('pick_pair("135")', "Choose a tile with a double or a near double: 135 will not do."),
        ('take_away("555", score=9)', "The leftovers can come to 15: raise the score"),
        ('match_tile("123", beside="555", among="445 123 155")', "only 123 fits beside"),
        ('find_slip("223 345 123", line=2, wrote=12)', "only one figure is wrong"),
        ('Lesson("A", strategy="guess")', 'Make strategy "count all", "count on"'),
        (
            'Lesson("Long " * 9)',
            "Shorten the title: it has 44 letters and spaces, and only 40 fit.",
        ),
        (
            'lesson.slide("Go " * 9, ask("4"))',
            "Shorten the prompt: it has 9 words, and only 8 fit.",
        ),
        ('lesson.slide("Go", "345")', "Make the picture a task, such as"),
        ('lesson.slide("Go", race("123"), steps=9)', "Make steps= 1 or less"),
        ('lesson.slide("Go", pick_pair("414"), taps=[5])', "there is no 5 to tap"),
        ('lesson.slide("Go", add_up("125"), wrong=8)', "8 is the right answer."),
        ('lesson.slide("Go", add_up("125"), worked="doubles")', "Make worked= for 1 + 2 + 5 = ?"),
        ("lesson.show()", "Put a cell with lesson.slide(...) above lesson.show(), and Run All"),
        ("lesson.try_it()", "Give lesson.try_it a task"),
        ("lesson.try_it(tiles(sum=10))", "Make each thing in try_it a task"),
        ('lesson.try_it(*[ask("4", count=7)] * 2)', "try_it has 14 tasks, and 12 fit."),
        ('lesson.play(tiles="big")', 'Make tiles "box", "small" or "large", not \'big\'.'),
        ('lesson.play(idea="luck")', 'Make idea "count all", "count on"'),
        ('lesson.play(scoring="counters", race_to=10)', "Take out scoring="),
        ("show(lesson.worksheet(hop_on(tiles(), count=9)))", "is over a page long."),
        ('show(lesson.paper_ticket(ask("1+1, 1+2, 1+3, 1+4")))', "a paper ticket holds three"),
        ('fill_frame("345")', "Nothing is called fill_frame: did you mean fill_frames?"),
        ("lesson.warmup()", "Nothing is called warmup: did you mean warm_up?"),
        ("story[tiles]", "Use round brackets in place of the square ones"),
        ('lesson.try_it[ask("4")]', "Use round brackets in place of the square ones"),
        ("story(tiles)", "Put round brackets after tiles"),
        ('lesson.try_it(ask("4"), easier=[story])', "Put round brackets after story"),
        ('ask("4") + ask("5")', "Put a comma between one task and the next"),
        ('add_up("345)', "Line 1 of this cell cannot be read"),
    ],
)
def test_a_mistake_gets_one_sentence_that_says_what_to_change(cell, sentence):
    names = vars(blocks) | {"lesson": Lesson("A lesson"), "show": methodcaller("_repr_mimebundle_")}
    with pytest.raises(
        (LessonMistake, NameError, AttributeError, SyntaxError, TypeError)
    ) as raised:
        exec(cell, names)
    [said] = explained(raised.value, names)._render_traceback_()
    assert sentence in said
    assert re.fullmatch(r"(?:[^.]|\.\.\.|\.\w)*[.?]", said)
