"""Children who share a tablet: whose turn it is, and whose answers and level."""

from itertools import groupby

import pytest

from harness.children import LESSONS, after_tap, begin, right, turn_tap, worked_through, wrong_first
from tests.helpers.record import BEAR, FOX, FROG, OWL, answers_in, opened, tap, tickets_in
from tests.helpers.screens import screen_of, shown
from triominos import activities, loads
from triominos.formats import kept_work
from triominos.formats.saved_games import record, written
from triominos.games.play.saved_settings import restored
from triominos.games.play.state import PlayPhase
from triominos.languages import in_language
from triominos.lessons.lesson_round import LessonRound, begin_round
from triominos.lessons.practice import PRACTICE
from triominos.lessons.reporting import report
from triominos.lessons.round import Choices, Stage
from triominos.lessons.steering import seated
from triominos.lessons.writing.lesson import Lesson
from triominos.teacher.record import fixes
from triominos.tutor.question import Level

FOX_MOON = "fox-moon"


def part(name, number=2):
    return lambda: screen_of(getattr(Lesson(number), name)())


def make(activity, child):
    tap(activity, lambda round: child(round).on(round))


def finish_the_task(activity, child):
    while activity.state.stage != Stage.DONE:
        make(activity, child)
    make(activity, child)


def tasks_of(rounds):
    """Each task in the order that it came, with whose it was."""
    return [next(same) for _, same in groupby(rounds[:-1], lambda each: (each.turn, each.number))]


@pytest.mark.parametrize("number", LESSONS)
@pytest.mark.parametrize("badges", [[FOX, OWL], [BEAR, FOX, FROG, OWL]])
def test_each_child_gets_as_many_whole_tasks_in_turn(number, badges):
    start = seated(begin(number, "try_it"), dict.fromkeys(badges))
    rounds = worked_through(start)
    turns = [each.turn for each in tasks_of(rounds)]
    if number == 5:
        ends = [own.done[-1].task for own in rounds[-1].everyone]
        assert all(each.problem.answer >= each.goal for each in ends)
        assert turns[: 3 * len(badges)] == badges * 3
    else:
        whole = begin(number, "try_it")
        assert turns == badges * -(-(1 + len(whole.waiting)) // len(badges))
        assert [each.task for each in tasks_of(rounds)][1 : 1 + len(whole.waiting)] == [
            *whole.waiting
        ]
    middle = rounds[len(rounds) // 2]
    assert kept_work.loads(kept_work.dumps(middle), start) == middle
    assert rounds[-1].more().badges == badges


def test_help_and_a_missed_task_belong_to_the_child_who_missed():
    start = seated(begin_round(PRACTICE, Choices("Sums to 10"), 0), {FOX: None, OWL: None})

    def child(round):
        return wrong_first(round) if (round.turn, round.number) == (FOX, 2) else right(round)

    tasks = tasks_of(worked_through(start, child))
    foxs, owls = ([each for each in tasks if each.turn == badge] for badge in (FOX, OWL))
    assert (len(foxs), len(owls), foxs[3].task) == (5, 4, foxs[1].task)
    assert (foxs[2].level, owls[2].level) == (Level.DOTS, Level.FRAMES_OR_TRACK)


def test_one_stuck_child_is_one_and_each_answer_is_kept_once_for_who_gave_it(kept, path):
    screen, work = opened(kept, "one", activities.practice, OWL, FOX)
    for _ in range(2):
        make(screen, lambda round: wrong_first(round, 2))
    assert (work.report.turn, work.report.stuck) == (FOX, True)
    [foxs] = work.report.answers
    finish_the_task(screen, right)
    assert (work.report.turn, work.report.stuck, work.report.answers) == (OWL, False, ())
    assert "Your turn, Owl heart!" in shown(screen.screen)

    again, work = opened(kept, "two", activities.practice, FOX, OWL)
    assert again.state == screen.state
    make(again, right)
    [owls] = work.report.answers
    make(again, right)
    assert work.report.answers == (foxs,)
    assert answers_in(path) == {FOX: [foxs.said], OWL: [owls.said]}


def test_each_task_is_at_its_childs_level_even_if_that_is_set_while_they_wait(kept):
    kept.set_level([FOX], "Easier")
    screen, _work = opened(kept, "one", part("try_it"), FOX, OWL)
    seed = screen.state.seed

    def deck(numbers):
        whole = begin(2, "try_it", seed, numbers)
        return [whole.task, *whole.waiting]

    assert screen.state.task == deck("Easier")[0]
    finish_the_task(screen, right)
    assert screen.state.task == deck("As planned")[1]
    kept.set_level([FOX], "Harder")
    screen.hear({"say": "numbers"})
    finish_the_task(screen, right)
    assert screen.state.task == deck("Harder")[2]


def test_a_round_that_a_pair_began_together_goes_on_in_turns():
    begun = next(each for each in worked_through(begin(2, "try_it")) if each.number == 2)
    shared = seated(begun, {FOX: None, OWL: None})
    assert (shared.task, report(shared).answers) == (begun.task, report(begun).answers)
    assert [each.turn for each in tasks_of(worked_through(shared))][:3] == [FOX, OWL, FOX]
    over = seated(worked_through(begun)[-1], {FOX: None, OWL: None})
    assert LessonRound.more(over).stage != over.stage == Stage.END


def test_four_take_the_ticket_one_at_a_time(kept, path):
    kept.pick("one", [FOX, OWL, FROG, BEAR])
    kept.give_turn("one", FROG)
    screen, work = opened(kept, "one", part("exit_ticket"))
    while not screen.state.over:
        make(screen, right)
    assert (work.report.turn, tickets_in(path), [*answers_in(path)]) == (FROG, [FROG], [FROG])


def play_until(game, done):
    while not done(game.state):
        tap(game, lambda state: after_tap(state, turn_tap(state)))


def test_two_foxes_play_as_their_badges_and_answer_for_themselves(kept, path):
    game, _work = opened(kept, "one", part("play"), FOX, FOX_MOON)
    assert "Fox heart, tap a tile." in shown(game.screen)
    play_until(game, lambda state: state.step == PlayPhase.END)
    playing = game.state
    assert len({*map(playing.settings.colour, playing.game.players)}) == 2
    for badge, name in ((FOX, "Fox heart"), (FOX_MOON, "Fox moon")):
        own = [t for t in playing.game.turns if t.player == name and hasattr(t.move, "said")]
        assert sorted(int(said.split()[-1]) for said in answers_in(path)[badge]) == sorted(
            turn.earned for turn in own
        )
        assert f"tri-{badge}" in game.screen._ending.value
    # A tablet that loses its connection offers the game as a file.
    saved = loads(written(record(playing.game)))
    assert restored(saved, game.browser_store.game_settings, playing.settings).players
    with in_language("es"):
        game.screen.render(playing)
        assert "Zorro luna" in shown(game.screen)


@pytest.mark.parametrize(
    ("badges", "choices", "players"),
    [
        ([OWL], {}, ("Owl heart", "Fox")),
        ([FOX, OWL], {"players": "1"}, ("Fox heart", "Owl heart")),
        ([FOX, OWL], {"computer": "Gentle"}, ("Fox heart", "Owl heart", "Frog")),
        ([FOX, OWL, FROG], {"game-code": "HW9F CY35"}, ("Fox heart", "Frog heart", "Owl heart")),
    ],
)
def test_every_child_has_a_place_in_the_game(kept, badges, choices, players):
    kept.choices = choices
    game, _work = opened(kept, "one", activities.play, *badges)
    dealt = game.state.game
    tap(game, lambda state: state.hint())
    assert (game.state.game, dealt.players) == (dealt, players)


def test_a_player_with_no_badge_answers_for_neither_of_a_pair(kept, path):
    kept.choices = {"players": "3"}
    game, work = opened(kept, "one", activities.play, FOX, OWL)
    play_until(game, lambda state: state.player == "Frog" and state.step == PlayPhase.SUM)
    before = answers_in(path)
    tap(game, lambda state: state.answer(0).answer(1))
    assert (answers_in(path), work.report.stuck) == (before, False)


@pytest.mark.parametrize("activity", [activities.play, activities.practice])
def test_the_right_badge_takes_the_wrong_ones_place_in_begun_work(kept, path, activity):
    screen, _work = opened(kept, "one", activity, FOX, FROG)
    if activity is activities.play:
        play_until(screen, lambda state: state.step == PlayPhase.RESULT)
    else:
        make(screen, right)
    before, sitting = answers_in(path)[FOX], kept.seat_at("one").sitting
    kept.change(lambda db, name: fixes.wrong_badge(db, name, sitting, FOX, OWL))
    screen, work = opened(kept, "one", activity)
    assert (work.report.turn, [each.said for each in work.report.answers]) == (OWL, before)
    tap(screen, lambda state: getattr(state, "next_turn", getattr(state, "next", None))())
    assert (work.report.turn, answers_in(path)) == (FROG, {OWL: before})
