"""Every lesson's questions, pictures and screens, without a browser."""

from random import Random

import pytest
from ipywidgets.widgets.widget import _instances

from harness.children import LESSONS, PARTS, begin, right, worked_through
from tests.helpers.rounds import check_round, check_scene, struggling, wild
from tests.helpers.screens import screen_of
from tests.helpers.translations import untranslated
from triominos.activities import Lesson, practice
from triominos.drawing.dots import DOT, GONE
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.plan import Difficulty
from triominos.lessons.practice import PRACTICE
from triominos.lessons.round import Choices, Stage
from triominos.lessons.screens.scene import draw_task
from triominos.lessons.slides import Slideshow
from triominos.lessons.task import Plain
from triominos.lessons.ticket import ExitTicket
from triominos.tutor.problems import Arithmetic
from triominos.tutor.question import Level

each_lesson = pytest.mark.parametrize("number", LESSONS)


@each_lesson
@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("part", PARTS)
def test_every_round_can_be_finished_with_short_prompts_and_true_answers(number, difficulty, part):
    for seed in range(8):
        check_round(begin(number, part, seed, difficulty, hold=seed % 4 == 3))


@pytest.mark.parametrize("topic", PRACTICE.decks)
def test_so_can_each_topic_of_practice(topic):
    for seed in range(12):
        check_round(begin_round(PRACTICE, Choices(topic), seed))


def test_each_of_the_first_eight_has_a_hands_on_activity_of_its_own():
    def kind(number):
        task = begin(number, "try_it").task
        return type(task.problem) if isinstance(task, Plain) else type(task)

    assert len({*map(kind, range(1, 9))}) == 8


@each_lesson
@pytest.mark.parametrize("difficulty", Difficulty)
def test_each_picture_is_inside_its_frame_and_has_the_places_to_tap(number, difficulty):
    for part, level in zip(
        PARTS, (None, Level(list(Difficulty).index(difficulty)), None), strict=True
    ):
        for round in worked_through(
            begin(number, part, number, difficulty, level=level), struggling
        ):
            check_scene(round.task, round.question, round.level)


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 7])
@pytest.mark.parametrize("difficulty", Difficulty)
def test_finished_hands_on_work_shows_as_many_dots_as_it_says(number, difficulty):
    for round in worked_through(begin(number, "try_it", 5, difficulty, level=Level.DOTS)):
        problem = round.question.problem
        if round.stage != Stage.DONE or not isinstance(problem, Arithmetic):
            continue
        says = [shape.says for shape in draw_task(round.task, round.question, round.level).drawing]
        if number == 7 and not round.task.taps:
            continue
        if number in (2, 5):
            assert says.count(DOT) == round.task.tile.sum - (number == 2 and round.task.squares[0])
        else:
            assert says.count(DOT) == problem.answer
            assert says.count(GONE) == getattr(problem, "points", 0)


@each_lesson
def test_slides_have_short_prompts_and_pictures_that_fit(number):
    for slide in (*LESSONS[number].show, *LESSONS[number].talk):
        assert len(slide.sentence.split()) <= 8
        check_scene(slide.task, slide.question, slide.level)


@each_lesson
def test_no_child_gets_stuck_and_every_word_for_them_is_translatable(number, brackets):
    lesson, random = Lesson(number), Random(number)
    for screen in (screen_of(lesson.warm_up()).screen, screen_of(lesson.try_it()).screen):
        for _ in range(900):
            screen.act(wild(screen.state, random).on)
            assert (screen._oops.value, untranslated(screen)) == ("", [])
            if screen.state.stage == Stage.END:
                break
        assert screen.state.stage == Stage.END


@each_lesson
def test_slides_step_both_ways_and_stop_at_the_ends(number):
    screen = screen_of(Lesson(number).show()).screen
    seen = []
    for step in [Slideshow.next] * 12 + [Slideshow.back] * 12:
        screen.act(step)
        seen.append(screen.state.index)
        assert screen._oops.value == ""
    assert (max(seen), seen[-1]) == (len(LESSONS[number].show) - 1, 0)


def test_a_later_child_makes_no_new_widgets():
    screen = screen_of(Lesson(8).exit_ticket())
    made = []
    for _ in range(2):
        while screen.state.stage != Stage.END:
            screen.act(right(screen.state).on)
        screen.act(ExitTicket.next_child)
        made.append(len(_instances))
    assert made[0] == made[1]


def test_each_opening_has_other_questions(monkeypatch):
    monkeypatch.delenv("TRIOMINOS_SEED")
    assert practice().state.waiting != practice().state.waiting


@pytest.mark.parametrize("number", [0, 15, 1.0, True, None, [1]])
def test_a_lesson_that_does_not_exist_says_so(number):
    with pytest.raises(ValueError, match="There are lessons 1 to 14, but no lesson"):
        Lesson(number)
