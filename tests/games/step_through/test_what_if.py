"""Before Reveal, no tap makes the screen show which tiles fit."""

from dataclasses import replace
from functools import partial
from itertools import product

import pytest

from tests.helpers.screens import buttons, rendered, seen_and_heard
from triominos import Game
from triominos.formats import kept_work as work
from triominos.games.play.state import Nudge, PlayState
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.screen import StepThroughScreen
from triominos.games.step_through.state import Position, StepThrough


def unrevealed(prepared):
    """Each stop of the game, and each choice that What if? leads to from one of them."""
    position = Position.ready(prepared)
    stops = [StepThrough(position.at(index)) for index in range(len(position.stops))]
    choices = {each.what_if().position.index: each.what_if() for each in stops}
    return stops, [*choices.values()]


def tiles_and_table(screen):
    """Hint is among these, though the stylesheet hides it."""
    return [*buttons(screen._rack), *buttons(screen._table)]


def after_tap(screen, stepping, button):
    screen.show(stepping)
    return seen_and_heard(screen, button.click)


each_game = pytest.mark.parametrize("prepared", PREPARED, ids=lambda each: each.title)


@each_game
def test_no_tap_in_what_if_shows_what_fits(prepared, monkeypatch):
    """Each tap is made again with the legal moves withheld, and the screen must be the same.

    Each is tried with no tile in hand, and with each tile. One that makes a move leaves the stop.
    """
    _stops, choices = unrevealed(prepared)
    screen, compared = StepThroughScreen(choices[0]), 0
    for choice in choices:
        screen.show(choice)
        picks = [partial(PlayState.tap_tile, tile=tile) for tile in choice.playing.game.rack]
        for button, stepping in product(
            tiles_and_table(screen), [choice, *map(choice.choose, picks)]
        ):
            real = after_tap(screen, stepping, button)
            if screen.state.position != choice.position:
                continue
            with monkeypatch.context() as patch:
                patch.setattr(Game, "legal_moves", property(lambda _game: ()))
                assert after_tap(screen, stepping, button) == real, button.description
            compared += 1
    assert compared > 100


@each_game
def test_without_what_if_no_tap_changes_any_stop(prepared):
    stops, choices = unrevealed(prepared)
    screen = StepThroughScreen(choices[0])
    for stepping in stops:
        screen.show(stepping)
        before = rendered(screen)
        for button in tiles_and_table(screen):
            button.click()
        assert (screen.state, rendered(screen)) == (stepping, before)


def lights(stepping):
    return "".join(rendered(StepThroughScreen(stepping))).count("It has a light.")


@pytest.mark.parametrize("lit", [{"hinting": True}, {"nudge": Nudge.PICK_FOR_SWAP}])
def test_work_that_was_kept_with_its_lights_on_has_none_until_reveal(lit):
    choice = StepThrough(Position.ready(PREPARED[4])).jump(4).what_if()
    kept = replace(choice, hand=replace(choice.playing, unaided=False, **lit))
    opened = work.loads(work.dumps(kept), choice)
    assert lights(opened) == 0
    assert lights(opened.reveal()) > 0
