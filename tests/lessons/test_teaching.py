"""What a teacher of maths would look for in the lessons."""

import re

import pytest

from harness.children import LESSONS, begin, lesson_game, worked_through, wrong_first
from harness.children import played_through as played
from triominos.blocks import (
    ask,
    between,
    every_pair,
    hop_on,
    how_many_more,
    quick_look,
    score_story,
    use_ten,
)
from triominos.drawing.dots import DOT
from triominos.games.play.state import PlayPhase
from triominos.lessons.plan import Difficulty
from triominos.lessons.reporting import report
from triominos.lessons.round import Stage
from triominos.lessons.screens.scene import draw_task
from triominos.lessons.screens.slides_following import FollowedSlide
from triominos.lessons.screens.summary_view import summary
from triominos.lessons.slides import Slideshow
from triominos.lessons.tasks.number_pairs.task import COVER
from triominos.lessons.tasks.use_ten.task import MAKE_TEN
from triominos.lessons.ticket import Summary
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.tutor.picker import Picker
from triominos.tutor.problems import TakeOff, Told, in_figures
from triominos.tutor.question import Hint
from triominos.tutor.spoken import after_its_story, aloud
from triominos.tutor.stories import question_in, told
from .every_task import round_with

each_lesson = pytest.mark.parametrize("number", LESSONS)


def one(tasks):
    return tasks.pick(Picker(0))[0]


@each_lesson
def test_show_ends_with_an_example_that_the_class_answers(number):
    slides = LESSONS[number].show
    last = [
        FollowedSlide(Slideshow(slides, index))
        for index, slide in enumerate(slides)
        if slide.task.afresh() == slides[-1].task.afresh()
    ]
    assert slides[0].task.afresh() != slides[-1].task.afresh()
    assert any(each.asks for each in last)
    assert slides[-1].question.solved


@pytest.mark.parametrize("seed", range(20))
def test_every_tile_of_lesson_5s_race_is_split_into_two_parts_that_differ(seed):
    rounds = [each for each in worked_through(begin(5, "try_it", seed)) if each.task.moving]
    assert {len(set(each.task.split.parts)) for each in rounds} == {2}


@each_lesson
def test_a_task_has_one_pad_for_its_numbers(number):
    pads = {}
    for round in worked_through(begin(number, "try_it")):
        if round.pad in ("numbers", "keypad"):
            pads.setdefault(round.number, set()).add(round.pad)
    assert all(len(each) == 1 for each in pads.values())


def test_no_star_is_offered_for_splitting_a_tile_that_is_worth_ten():
    tens = [
        playing.step
        for seed in range(12)
        for playing, _tap in played(lesson_game(5, seed))
        if playing.after_move and playing.last.earned == 10 and playing.score_before % 10
    ]
    assert PlayPhase.TOTAL in tens
    assert PlayPhase.STAR_NUMBER not in tens


@pytest.mark.parametrize(("tile", "corner"), [("252", 0), ("025", 0), ("300", 0), ("125", 1)])
def test_a_child_who_misses_keeps_the_frog_and_their_start(tile, corner):
    round = round_with(one(hop_on(tile))).tap(corner)
    start = round.task.squares[0]
    for wrong in (11, 12, 13):
        round = round.tap(start + 1).answer(wrong)
        scene = draw_task(*round.shown)
        assert round.task.squares == (start,)
        assert f"The frog starts at {start}." in scene.words
        assert start + 1 in [target.number for target in scene.targets]
        if round.question.hint == Hint.DOTS:
            numbers = [*map(int, re.findall(r"\d+", round.hint().saying.sentence))]
            own = round.question.problem.numbers
            assert numbers == [own[0], *([n for n in own[1:] if n] or [0])]


def test_the_cover_comes_off_for_a_child_who_has_missed_a_quick_look_twice():
    round = round_with(one(quick_look("3+2"))).tap(COVER).answer(4)
    assert [target.number for target in draw_task(*round.shown).targets] == [COVER]
    round = round.answer(5)
    assert not draw_task(*round.shown).targets
    assert round.saying.sentence == "Not 5. Count the dots in one part."


def test_a_sum_whose_steps_needed_help_is_not_reported_as_right_first_time():
    round = round_with(one(use_ten("9+6"))).tap(MAKE_TEN)

    def reported(begun, last):
        return [each.right for each in report(begun.answer(1).answer(5).answer(last)).answers]

    assert reported(round, 15) == [True]
    for helped in round.answer(2), round.hint():
        assert reported(helped, 15) == []
        assert reported(helped, 14) == [False]


def test_once_the_answer_shows_every_miss_is_told_to_follow_it():
    shown = round_with(one(ask("9+6"))).hint().hint().hint()
    for wrong in {*range(21)} - {15}:
        assert shown.answer(wrong).saying.sentence == f"Not {wrong}. It is 15. Follow the green."


@each_lesson
def test_a_reply_asks_only_about_numbers_that_are_in_the_childs_equation(number):
    for round in worked_through(begin(number, "try_it", numbers="Harder")):
        if round.stage != Stage.ASK or len(round.task.terms) < 3:
            continue
        written = in_figures(round.task.terms).split()
        for given in range(21):
            sentence = round.answer(given).saying.sentence
            for named in re.findall(
                r"(?:add|extra|count|split)(?: the)? (\d+)(?:\?| again)", sentence
            ):
                assert named in written, (written, sentence)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_lesson_4s_ticket_tells_a_story_and_gives_no_sum(difficulty):
    states = worked_through(begin(4, "exit_ticket", numbers=difficulty))
    [story, _blank] = states[-2].task.terms
    assert re.fullmatch(r"Fox .*\d.* Owl brings \d more\. Frog brings \d more\.", story.text)


def test_lesson_7s_ticket_leaves_the_leftovers_for_the_child_to_add():
    states = worked_through(begin(7, "exit_ticket"))
    asking = [each for each in states if each.asking and isinstance(each.task.problem, TakeOff)]
    assert len(asking) == 3
    for round in asking:
        task, question, _level = round.shown
        met = [in_figures(task.terms_for(question)), draw_task(*round.shown).words]
        met.append(aloud(round.saying.sentence, question.problem))
        assert str(task.problem.points) not in re.findall(r"\d+", " ".join(met))


@each_lesson
def test_a_failed_ticket_goes_over_two_misses_and_keeps_its_score_for_the_adult(number):
    states = worked_through(begin(number, "exit_ticket"), wrong_first)
    assert len({each.reviewed.number for each in states if each.reviewed}) == 2
    assert (Summary(states[-1].done).first_try, Summary(states[-1].done).with_help) == (0, 5)
    for_the_child = summary(states[-1]).partition("<details")[0]
    assert "right" not in for_the_child
    assert "Possibly" not in for_the_child


@pytest.mark.parametrize("whole", range(2, 11))
def test_every_pair_is_found_once_whichever_part_is_picked(whole):
    states = worked_through(round_with(one(every_pair(whole))))
    pairs = [
        each.task.problem.parts for each in states if each.number == 1 and each.question.solved
    ]
    assert sorted(map(sorted, pairs)) == [[n, whole - n] for n in range(whole // 2 + 1)]


@pytest.mark.parametrize(
    ("tasks", "words"),
    [
        (score_story("7+5=?"), "Fox has 7 points. Fox wins 5 more. How many does Fox have now?"),
        (
            score_story("9-?=6"),
            "Fox has 9 points. Fox loses some. Now Fox has 6. How many did Fox lose?",
        ),
        (
            score_story("?-3=5"),
            "Fox has some points. Fox loses 3. Now Fox has 5. How many did Fox have at first?",
        ),
        (
            how_many_more("12-8", saying="fewer"),
            "Fox has 12 points. Owl has 8 points. How many fewer does Owl have?",
        ),
        (
            how_many_more("1+?=4"),
            "Fox has 4 points. Owl has 1 point. How many does Owl need to catch up?",
        ),
        (
            how_many_more("?+3=10"),
            "Fox has 10 points. Fox has 3 more than Owl. How many does Owl have?",
        ),
        (
            how_many_more("6+2", saying="fewer"),
            "Owl has 6 points. Owl has 2 fewer than Fox. How many does Fox have?",
        ),
    ],
)
def test_a_story_says_what_its_equation_does(tasks, words):
    story = one(tasks).story
    assert f"{told(story)} {question_in(story)}" == words


@pytest.mark.parametrize("number", [13, 14])
@pytest.mark.parametrize("difficulty", Difficulty)
def test_on_a_ticket_a_story_is_read_aloud_and_has_no_equation_or_points(number, difficulty):
    for round in worked_through(begin(number, "exit_ticket", numbers=difficulty)):
        if round.asking:
            task, question, _level = round.shown
            terms, scene = task.terms_for(question), draw_task(*round.shown)
            said = aloud(after_its_story(round.saying.sentence, terms), question.problem)
            assert said == f"{told(task.problem)} {question_in(task.problem)}"
            assert isinstance(terms[0], Told)
            shown = [shape.says for shape in scene.drawing]
            assert DOT not in shown
            assert {"?", *map(str, task.problem.known)} <= set(shown)


def test_a_pattern_gives_stories_of_that_form_with_either_animal_ahead():
    stories = [
        task.story for task in how_many_more("#-#", whole=between(7, 9), count=12).pick(Picker(1))
    ]
    assert {story.owl_leads for story in stories} == {True, False}
    assert all(story.whole in (7, 8, 9) and len(set(story.parts)) == 2 for story in stories)


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        ("?+4=7", 3),
        ("8-?=5", 3),
        ("?-3=5", 8),
        ("7=?+4", 3),
        ("?=3+4", 7),
        ("2+?+3=9", 4),
        ("5=8-?", 3),
    ],
)
def test_ask_takes_the_unknown_in_any_place(written, answer):
    problem = one(ask(written)).problem
    assert (problem.written().replace(" ", "").replace("−", "-"), problem.answer) == (
        written,
        answer,
    )


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: ask("?+9=7"), "its answer is below 0"),
        (lambda: ask("?-9=15"), "hold 20 at most"),
        (lambda: ask("?+?=7"), "Make each question like"),
        (lambda: score_story("#+3=?"), "give both numbers, or a # for each"),
        (lambda: score_story("4+?=4"), "each part must be 1 or more"),
        (lambda: every_pair(11), "from 2 to 10"),
    ],
)
def test_a_question_that_cannot_be_asked_says_why(make, why):
    with pytest.raises(LessonMistake, match=why):
        make()
