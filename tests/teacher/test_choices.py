"""The teacher's choices for a class, and how a tablet's activities follow them."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from harness.children import LESSONS, right
from tests.helpers.screens import buttons, greeted, screen_of
from triominos import activities
from triominos.formats.codes import Code, PuzzleCode
from triominos.games.play.state import PlayState
from triominos.games.puzzles.puzzle import solve
from triominos.games.puzzles.state import PuzzleState
from triominos.languages.this_page import Surroundings, running
from triominos.lessons.files import packaged
from triominos.lessons.reading.plans import read_lesson
from triominos.lessons.slides import Slideshow
from triominos.lessons.writing.lesson import Lesson
from triominos.rules import Rules
from triominos.teacher.choices import checked, choices_for
from triominos.tutor.question import Level

GAME_CODE = Code(3, Rules(target=30), "small", joker=False, seed=7)
PUZZLE_CODE = PuzzleCode("close the ring", 1, True, 5)


class Record:
    """It stands for the record of a class, and keeps one piece of work."""

    def __init__(self):
        self.text, self.children, self.choices = None, {}, {}
        self.badges, self.today = [], date(2001, 9, 3)

    def settle(self, text, report):
        pass

    def keep(self, text, report):
        self.text = text

    def opens(self, activity):
        self.activity = activity
        greeted(activity)
        return activity

    def choose(self, choices):
        self.choices = choices
        self.activity.hear({"say": "numbers"})
        return self.activity.state


@pytest.fixture
def record():
    kept = Record()
    token = running.set(Surroundings(hosted=True, open_work=lambda _notebook, _place: kept))
    yield kept
    running.reset(token)


def part(name):
    return screen_of(getattr(Lesson(3), name)())


def tools(activity):
    return {each.description for each in buttons(activity)}


def place_a_tile(playing):
    return playing._moved(playing.game.play(playing.game.legal_moves[0]))


def solved(state):
    for step in solve(state.puzzle, state.laid).solutions[0][len(state.laid) :]:
        state = state.tap_tile(step.tile).tap_spot(step.at)
        while state.question:
            state = state.answer(state.question.problem.answer)
    return state


def chosen_in(state):
    """All that a choice can change, without the luck of the deal."""
    if isinstance(state, PlayState):
        return replace(state.settings, seed=None)
    if isinstance(state, PuzzleState):
        return state.only_kind, state.only_level, state.choosing or state.code[:3]
    return state


@pytest.mark.parametrize(
    ("address", "heading", "make"),
    [
        ("play.ipynb", "The game", activities.play),
        ("practice.ipynb", "Questions", activities.practice),
        ("puzzles.ipynb", "The puzzle", activities.puzzles),
        ("free-table.ipynb", "The free table", activities.free_table),
        ("real-tiles.ipynb", "The tables", activities.check_tiles),
        ("03-doubles.ipynb", "Questions", lambda: part("try_it")),
        ("03-doubles.ipynb", "The game", lambda: part("play")),
        ("03-doubles.ipynb", "The puzzle", lambda: part("puzzle")),
    ],
)
def test_each_option_takes_effect_once_and_can_be_taken_back(record, address, heading, make):
    usual = chosen_in(record.opens(make()).state)
    for choice in choices_for(address, LESSONS[3] if address[0] == "0" else None)[heading]:
        for option in choice.options[1:]:
            state = record.choose({choice.key: checked(choice, option)})
            assert chosen_in(state) != usual, option
            assert record.choose(record.choices) == state
            assert chosen_in(record.choose({})) == usual
        for option in choice.options[:1]:
            assert checked(choice, option) == ""
            assert chosen_in(record.choose({choice.key: option})) == usual


def test_a_begun_game_goes_on_through_a_reload_and_the_next_has_the_teachers_code(record):
    record.opens(activities.play()).act(place_a_tile)
    begun = record.activity.state.game
    state = record.choose({"game-code": str(GAME_CODE), "ask": "Nothing"})
    assert (state.game, state.settings.ask) == (begun, "nothing")

    game = record.opens(activities.play())
    game.hear({"say": "language", "language": "nl"})
    assert game.state.game == begun
    game.act(lambda state: state.play_again().confirm_again())
    assert game.state.game == GAME_CODE.game()
    game.act(PlayState.undo)
    assert game.state.game == begun


def test_a_child_alone_gets_the_computer_as_a_second_player(record):
    record.opens(activities.play())
    settings = record.choose({"players": "1", "computer": "Gentle"}).settings
    assert [settings.is_computer(each.name) for each in settings.players] == [False, True]


def test_a_begun_ticket_keeps_its_questions(record):
    ticket = record.opens(part("exit_ticket"))
    ticket.act(lambda state: right(state).on(state))
    before, record.children = ticket.state, {"fox-heart": "Harder"}
    after = record.choose({"help": "Numerals only", "topic": "Doubles"})
    assert after == replace(before, choices=after.choices)
    assert after.choices[:2] == ("Harder", Level.NUMERALS)


def test_a_check_has_no_choices_and_follows_none(record):
    plan = read_lesson(packaged() / "check-before.ipynb")
    assert choices_for("check-before.ipynb", plan) == {}
    lesson = Lesson("Check")
    lesson._plan = plan
    before = record.opens(screen_of(lesson._part("check"))).state
    record.children = {"fox-heart": "Harder"}
    assert record.choose({"help": "Dots"}) == before


def test_a_puzzles_code_comes_after_the_begun_puzzle_and_only_once(record):
    puzzles = record.opens(activities.puzzles())
    puzzles.act(lambda state: state.choose("who am i", 1))
    puzzles.act(lambda state: state.tap_tile(Random(1).choice(state.puzzle.rack)))
    begun = puzzles.state
    assert record.choose({"puzzle-code": str(PUZZLE_CODE)}).laid == begun.laid != ()
    puzzles.act(lambda state: solved(state.take_back()).next())
    assert (puzzles.state.code, "Puzzles" in tools(puzzles)) == (PUZZLE_CODE, False)
    puzzles.act(lambda state: solved(state).next())
    assert record.opens(activities.puzzles()).state.code == PUZZLE_CODE.next
    record.choose({})
    assert "Puzzles" in tools(record.activity)


def test_a_child_chooses_only_among_what_the_teacher_has_left_open(record):
    puzzles = record.opens(activities.puzzles())
    record.choose({"puzzle-level": "▲▲ Middle"})
    assert sorted(name[-7:] for name in tools(puzzles) if "level" in name) == ["level 2"] * 5
    assert not record.choose(record.choices | {"puzzle-kind": "Best move"}).choosing


@pytest.mark.parametrize(
    "make",
    [
        *(activities.play, activities.practice, activities.puzzles),
        *(activities.free_table, activities.check_tiles),
        *(lambda name=name: part(name) for name in ("warm_up", "show", "exit_ticket")),
    ],
)
def test_only_outside_a_class_has_a_screen_a_button_for_the_adult(make, request):
    adults = {"Grown-ups", "What to say"}
    assert tools(make()) & adults
    in_a_class = request.getfixturevalue("record").opens(make())
    assert not tools(in_a_class) & {*adults, "Done", "Start a new game", "New game"}


def test_the_teachers_words_do_not_come_back_with_kept_slides(record):
    record.opens(part("show")).act(lambda slides: Slideshow.toggle_script(slides).next())
    resumed = record.opens(part("show")).state
    assert (resumed.index, resumed.scripted) == (1, False)


def test_what_is_typed_is_tidied_or_refused_with_a_reason():
    found = choices_for("03-doubles.ipynb", LESSONS[3])
    players, *_, game_code = found["The game"]
    puzzle_code = found["The puzzle"][-1]
    assert checked(game_code, f" {GAME_CODE}.".lower()) == str(GAME_CODE)
    assert checked(puzzle_code, str(PUZZLE_CODE).replace(" ", "")) == str(PUZZLE_CODE)
    assert checked(game_code, "  ") == ""
    offered = Code.read(game_code.about.partition("Try ")[2][:9])
    assert offered.rules == LESSONS[3].game_settings.rules
    for choice, typed, reason in (
        (game_code, str(PUZZLE_CODE), "Is it a puzzle code"),
        (puzzle_code, "22222", "mistake"),
        (players, "5", "not a choice for Players"),
    ):
        with pytest.raises(ValueError, match=reason):
            checked(choice, typed)
