"""Every button that a child can answer on gets a reply."""

from dataclasses import replace

import pytest

from harness.children import lesson_game, played_through, worked_through, wrong_first
from tests.helpers.screens import buttons, rendered
from triominos.blocks import fill_frames
from triominos.formats.codes import PUZZLE_KINDS, PuzzleCode
from triominos.games.play.screen import GameScreen
from triominos.games.play.state import PlayPhase
from triominos.games.puzzles.puzzle import solve
from triominos.games.puzzles.screen import PuzzleScreen
from triominos.games.puzzles.state import PuzzleState
from triominos.games.tile_checker.screen import TallyScreen
from triominos.games.tile_checker.tally import Tally
from triominos.lessons.screens.round_screen import RoundScreen
from triominos.tutor.answering import Pad
from triominos.tutor.picker import Picker
from .every_task import examples, round_with


def silent(screen, state, pad):
    """The buttons that change nothing. With nothing typed, OK and Erase are no answers."""
    screen.show(state)
    before, found = rendered(screen), []
    assert buttons(pad)
    for button in buttons(pad):
        screen.show(state)
        button.click()
        assert screen._oops.value == ""
        if rendered(screen) == before and button.description not in ("OK", "Erase"):
            found.append(button.description)
    return found


def split_of_7_and_4():
    [task] = fill_frames("344").pick(Picker(0))
    return round_with(task).tap(0).tap(1).tap(2).answer(3).answer(1)


@pytest.mark.parametrize("kind", examples())
def test_every_button_of_every_kind_of_task_replies(kind):
    for task in (examples()[kind][0], examples()[kind][-1]):
        states = worked_through(round_with(task), wrong_first)
        screen = RoundScreen(states[0])
        for round in [each for each in states if each.number == 1]:
            screen.show(round)
            if buttons(screen._answering):
                assert silent(screen, round, screen._answering) == [], round.saying


def test_the_last_part_of_a_split_can_be_given_as_the_answer():
    split = split_of_7_and_4()
    assert split.answer(1).saying.sentence.startswith("Not 1.")
    assert replace(split, choices=split.choices._replace(hold=True)).answer(1).held == 1


def test_the_parts_of_a_split_are_marked_for_the_longer_guard_against_a_double_tap():
    [task] = fill_frames("344").pick(Picker(0))
    states = worked_through(round_with(task))
    marked = [
        each for each in states if "tri-asks-next" in RoundScreen(each)._answering._dom_classes
    ]
    assert [each.task.wanted for each in marked] == [[2], [1]]


@pytest.mark.parametrize("lesson", [2, 3, 5, 7, 8])
def test_every_button_of_the_game_replies(lesson):
    steps = {playing.step: playing for playing, _tap in played_through(lesson_game(lesson, 1))}
    screen = GameScreen(steps[PlayPhase.SUM])
    view = screen._views[2]
    for playing in steps.values():
        if playing.pad:
            assert silent(screen, playing, view.pad(playing.pad)) == []
    assert silent(screen, steps[PlayPhase.SUM].answer(20), view.pad(Pad.NUMBERS)) == []


def test_every_button_of_the_score_keeper_replies():
    adding = Tally(1, True).corner(1).corner(2).corner(3)
    totalling = adding.answer(6).next().corner(1).corner(1).corner(1).answer(3)
    screen = TallyScreen(adding)
    assert silent(screen, adding, screen._answering.pad(Pad.NUMBERS)) == []
    assert silent(screen, adding.answer(3), screen._answering.pad(Pad.NUMBERS)) == []
    assert silent(screen, totalling, screen._answering.pad(Pad.KEYPAD)) == []


@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_every_button_of_a_puzzle_replies(kind):
    start = PuzzleState(PuzzleCode(kind, 1, False, 0))
    tile, spot = solve(start.puzzle).solutions[0][0]
    adding = start.tap_tile(tile).tap_spot(spot)
    screen = PuzzleScreen(adding)
    assert silent(screen, adding, screen._answering) == []
    assert silent(screen, adding.answer(0), screen._answering) == []
