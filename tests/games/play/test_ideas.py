"""Each lesson's game uses its idea, for a star that changes no rule and no point."""

from dataclasses import replace
from functools import partial

import pytest

from harness.children import LESSONS, after_tap, lesson_game, played_through, turn_tap
from harness.games import game_of
from tests.helpers.games import last
from tests.helpers.screens import shown
from tests.helpers.translations import untranslated
from triominos.formats import kept_work as work
from triominos.games.play.idea_pictures import idea_picture
from triominos.games.play.ideas import FALSE, NO_DOUBLE, TRUE, Idea
from triominos.games.play.prompts import prompt
from triominos.games.play.screen import GameScreen
from triominos.games.play.state import FOR_A_STAR, PlayPhase, PlayState
from triominos.rules.opponents import Opponent
from triominos.tutor.answering import Pad

WITH_STARS = [2, 3, 4, 5, 6, 8, 12, 14]
starless = partial(turn_tap, for_stars=False)


def test_no_two_lessons_play_the_same_game_and_only_lesson_7_takes_off_leftovers():
    plans = [lesson.play for lesson in LESSONS.values()]
    assert {plan.idea for plan in plans} == {None, *Idea}
    assert len(set(plans)) == len(plans)
    assert [n for n, lesson in LESSONS.items() if lesson.play.rules.subtract_racks] == [7]


@pytest.mark.parametrize("number", WITH_STARS)
def test_stars_are_won_by_right_answers_and_change_nothing_else(number):
    start = lesson_game(number, 1)
    plain = replace(start, settings=replace(start.settings, idea=None))
    starred, missed, usual = last(start), last(start, starless), last(plain)
    assert len(starred.stars) >= 2
    assert missed.stars == usual.stars == ()
    assert starred.game.scores == missed.game.scores == usual.game.scores
    assert starred.game.table == missed.game.table == usual.game.table
    assert sum(map(starred.stars_of, starred.game.players)) == len(starred.stars)
    while starred.game.turns:
        starred = starred.undo()
        assert all(place < len(starred.game.turns) for place in starred.stars)


@pytest.mark.parametrize("child", [turn_tap, starless])
@pytest.mark.parametrize("number", [1, *WITH_STARS])
def test_every_step_has_a_short_prompt_that_is_translated_and_is_kept(number, child, brackets):
    screen = GameScreen(start := lesson_game(number, 2))
    for playing, _tap in played_through(start, child):
        screen.show(playing)
        assert len(prompt(playing).sentence.split()) <= 8
        assert set(untranslated(screen)) <= {"Fox", "Owl"}
        assert work.loads(work.dumps(playing), playing) == playing


@pytest.mark.parametrize("ask", ["sum", "total"])
@pytest.mark.parametrize("number", [12, 14])
def test_a_gap_is_asked_between_scores_on_the_sheet_and_a_miss_shows_it(number, ask):
    start = lesson_game(number, 1)
    start = replace(start, settings=replace(start.settings, ask=ask))
    asked = [each for each, _tap in played_through(start) if each.step in FOR_A_STAR]
    assert asked
    for playing in asked:
        problem = playing.question.problem
        assert playing.known_scores == list(playing.game.totals)
        assert problem.shown[0] in playing.known_scores
        missed = playing.answer(problem.answer + 1)
        assert missed.step == PlayPhase.RESULT
        assert problem.written(problem.answer) in idea_picture(missed)
        assert f" {problem.answer} " in prompt(missed).sentence


def placed(idea):
    """Fox has just placed 455 beside 555."""
    playing = PlayState.open(game_of(["455 111 113", "155 222"], start="555"), False, "sum")
    playing = replace(playing, settings=replace(playing.settings, idea=idea))
    return after_tap(playing, turn_tap(playing))


def test_the_sum_begins_where_the_child_chose_or_with_the_double():
    for idea, given, written, stars in [
        (Idea.COUNT_ON, 4, "4 + 5 + 5 = ?", 0),
        (Idea.COUNT_ON, 5, "5 + 4 + 5 = ?", 1),
        (Idea.DOUBLES, 5, "5 + 5 + 4 = ?", 1),
        (Idea.DOUBLES, NO_DOUBLE, "5 + 5 + 4 = ?", 0),
    ]:
        tried = placed(idea).answer(given)
        assert (tried.question.problem.written(), tried.stars_of("Fox")) == (written, stars)
        assert tried.press(Pad.OFFERED, 5) == tried, "a second tap wins nothing"


@pytest.mark.parametrize("number", WITH_STARS)
def test_a_turn_goes_on_when_the_computer_takes_over_in_the_middle_of_it(number):
    for playing, _tap in played_through(lesson_game(number, 1)):
        if playing.step in FOR_A_STAR and playing.player == "Owl":
            taken_over = playing.carry_on(False, playing.settings.ask, Opponent.GENTLE)
            assert prompt(taken_over) == prompt(playing)
            assert after_tap(taken_over, turn_tap(playing)).won_a_star


def test_the_score_is_not_shown_while_a_star_is_asked_about():
    asked = placed(Idea.EQUALS).answer(14)
    assert (asked.question.problem.written(), asked.known_scores) == ("14 + ? = 15", [0, 0])
    assert "14" not in shown(GameScreen(asked)._views[3])


def test_bear_slips_about_half_of_the_time_and_then_the_child_gives_the_score():
    asked = [
        playing
        for seed in range(6)
        for playing, _tap in played_through(lesson_game(8, seed))
        if playing.step == PlayPhase.STAR_CHOICE
    ]
    slipped = [playing.star_question.wrote != playing.last.total for playing in asked]
    assert 0.3 < sum(slipped) / len(asked) < 0.6
    for playing, slip in zip(asked, slipped, strict=True):
        assert playing.answer(FALSE if slip else TRUE).won_a_star
        assert playing.answer(TRUE).step == ("total" if slip else "result")


@pytest.mark.parametrize("number", WITH_STARS)
def test_undo_gives_no_second_try_for_a_star_however_far_back_it_goes(number):
    playing = last(lesson_game(number, 1), starless)
    while playing.game.turns:
        playing = work.loads(work.dumps(playing.undo()), playing)
    assert last(playing).stars == ()
    assert last(last(playing).start(playing.settings, playing.game)).stars, "a new game has them"


@pytest.mark.parametrize("number", WITH_STARS)
def test_undo_in_the_middle_of_a_turn_keeps_the_star_only_for_a_child_who_has_not_missed(number):
    turns = played_through(lesson_game(number, 1))
    asked = next(playing for playing, _tap in turns if playing.step in FOR_A_STAR)
    place = len(asked.game.turns) - 1
    won, missed = (after_tap(asked, child(asked)) for child in (turn_tap, starless))
    assert [place in last(each.undo()).stars for each in (asked, won, missed)] == [
        True,
        True,
        False,
    ]
