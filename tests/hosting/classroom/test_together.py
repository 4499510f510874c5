"""The class follows the projector. The activities are real, and there is no server."""

import re
from dataclasses import replace

import pytest

from harness.children import LESSONS
from harness.together import right_and_wrong
from tests.helpers.record import BEAR, FOX, FROG, OWL
from triominos.games.step_through.following import FollowedStop
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.screen import StepThroughScreen
from triominos.games.step_through.state import Position, StepThrough
from triominos.games.step_through.stops import Kind, stops
from triominos.hosting.classroom import following
from triominos.hosting.classroom.together import Together
from triominos.lessons.screens.slides_following import FollowedSlide
from triominos.lessons.screens.slides_screen import SlidesScreen
from triominos.lessons.slides import Slideshow
from triominos.rules import Place
from triominos.rules.opponents import Opponent
from triominos.screens.resuming.resumable import Resumable
from triominos.tutor.replies import Cue


class Room:
    def __init__(self, state, screen=StepThroughScreen):
        self.kept = []
        self.projector = Resumable("shown", lambda: state, screen)
        self.together = Together(lambda firsts: self.kept.extend(firsts.items()), lambda: None)
        self.together.show("shown", self.projector)
        self.together.turn_to("shown")

    def answer(self, **given):
        for animal, each in given.items():
            self.together.answer(self.together.question, f"{animal}-heart", each)

    def press(self, *buttons):
        for button in buttons:
            self.together.press(button)

    @property
    def bars(self):
        return [(bar.label, bar.hands, bar.right) for bar in self.together.bars()]


def at_the_first_sum():
    room = Room(StepThrough(Position.ready(PREPARED[0])))
    room.press("next", "next", "next")
    assert room.projector.state.position.stop.kind == Kind.SUM
    return room


def test_the_spread_comes_before_the_truth_and_each_last_word_is_kept_once():
    room = at_the_first_sum()
    room.answer(fox="7", owl="7", frog="5", bear="<b>")
    room.answer(fox="5")
    room.together.answer(room.together.question - 1, BEAR, "6")
    assert (room.bars, room.kept) == ([], [])
    room.press("reveal")
    room.answer(owl="6")
    assert (room.bars, room.projector.state.position.revealed) == (
        [("5", 2, None), ("7", 1, None)],
        0,
    )
    room.press("reveal")
    assert room.bars == [("5", 2, False), ("7", 1, False), ("6", 0, True)]

    room.press("back")
    room.answer(fox="6", bear="6")
    room.press("next", "next")
    said = [(badge, first.said[-1], first.right) for badge, first in room.kept]
    assert said == [(FOX, "5", False), (OWL, "7", False), (FROG, "5", False), (BEAR, "6", True)]
    assert room.projector.state.position.stop.kind == Kind.TOTAL


def test_with_no_answers_each_button_does_what_it_does_outside_a_class():
    room = Room(alone := StepThrough(Position.ready(PREPARED[5])))
    for button in ["next", "reveal", "reveal", "back", "next"] * 30:
        room.press(button)
        alone = getattr(alone, button)()
        assert room.projector.state == alone
    assert following.beside_the_projector(room.together, 0, "en") == ""


def test_a_rare_right_answer_is_not_lost_among_many_wrong_ones():
    room = at_the_first_sum()
    for number, given in enumerate([*range(7, 16), *range(7, 16), 6]):
        room.together.answer(room.together.question, str(number), str(given))
    room.press("reveal", "reveal")
    assert room.bars[-2:] == [("6", 1, True), ("…", 6, None)]


def test_against_the_computer_next_plays_the_commonest_move_that_fits():
    position = Position.against(Opponent.GENTLE, seed=0)
    while (
        len({move.at for move in position.stops[-1].game.legal_moves if isinstance(move, Place)})
        < 2
    ):
        position = Position.against(Opponent.GENTLE, position.settings.seed + 1)
    room = Room(StepThrough(position))
    room.press("next")
    followed = room.together.followed
    unvoted = room.projector.state.next().position.stop.game
    voted = next(
        given
        for given in followed._moves
        if followed.can_be_voted(given) and followed.voted(given).position.stop.game != unvoted
    )
    room.answer(fox="draw", owl="draw", frog=voted)
    room.press("next")
    assert room.bars == [("Draw", 2, None), (voted.replace(" ", " → "), 1, None)]
    room.press("next")
    [turn] = room.projector.state.position.stop.game.turns
    assert (turn.tile, turn.move.at) == followed._moves[voted]


@pytest.mark.parametrize("prepared", PREPARED, ids=lambda each: each.title)
def test_no_card_tells_the_answer_before_reveal(prepared):
    whole = Position.ready(prepared)
    for index, stop in enumerate(whole.stops):
        followed = FollowedStop(StepThrough(whole.at(index)))
        card = followed.card(with_the_truth=False)
        if stop.kind == Kind.FIT:
            # The card is the same in a game whose next move has not been chosen.
            undecided = replace(whole, stops=stops(stop.game)).at(index)
            assert card[1:] == FollowedStop(StepThrough(undecided)).card(False)[1:]
        elif stop.problem and stop.asks:
            assert re.findall(r"tri-box.*?>(.*?)<", card.equation) == ["?"]
            assert not re.search(r"\d", card.sentence)
        if followed.asks:
            marks = [followed.meaning(given).first.right for given in right_and_wrong(stop)]
            assert marks == [True, False]
            assert all(all(followed.for_talk(given)) for given in right_and_wrong(stop))


@pytest.mark.parametrize("number", LESSONS)
def test_each_slide_that_asks_can_be_answered_on_its_card_and_keeps_its_truth_back(number):
    asking = 0
    for slides in (LESSONS[number].show, LESSONS[number].talk):
        for index, slide in enumerate(slides):
            followed = FollowedSlide(Slideshow(slides, index))
            card = followed.card(with_the_truth=False)
            assert slide.script not in str(card)
            assert bool(card.options or card.keypad or card.taps) == followed.asks
            if not followed.asks:
                continue
            asking += 1
            places = list(dict.fromkeys(re.findall(r'data-value="(\d+)"', card.picture)))
            givens = [option.value for option in card.options] or map(str, range(99))
            if card.taps:
                givens = [" ".join(places[: card.taps]), *places]
            meanings = list(filter(None, map(followed.meaning, givens)))
            right = [each.label for each in meanings if each.first and each.first.right]
            assert meanings
            assert followed.truth() in right if followed.has_a_truth else right == []
            assert "tri-right" not in card.equation
    assert asking


def test_at_a_slide_next_shows_the_spread_and_then_the_truth_and_then_goes_on():
    slides = LESSONS[6].talk
    room = Room(Slideshow(slides), lambda state: SlidesScreen(state, Cue.TALK))
    room.answer(fox="1", owl="0")
    seen = []
    for _ in range(3):
        room.projector.act(Slideshow.next)
        seen.append((room.projector.state.index, room.bars))
    assert seen == [
        (0, [("True", 1, None), ("False", 1, None)]),
        (0, [("True", 1, False), ("False", 1, True)]),
        (1, []),
    ]
    assert following.card_for(room.together, "es")["sentence"].startswith("¡")
