"""What each tap does, with no widgets."""

import pytest

from harness.games import game_of
from triominos import JOKER, Draw, Rules, Said, Spot, Tile, new_game
from triominos.games.play.settings import Settings
from triominos.games.play.state import Cover, Nudge, PlayPhase, PlayState
from triominos.tutor.answering import Pad
from triominos.tutor.question import Hint

BELOW = Spot(1, 0)


def sit(racks=("123 555", "444"), secret=False, ask="sum", **game):
    return PlayState.open(game_of(racks, **{"start": "221"} | game), secret, ask)


def place(playing, tile="123", at=BELOW):
    return playing.tap_tile(Tile(tile)).tap_spot(at)


def test_it_opens_ready_to_play():
    playing = PlayState.dealt(Settings.default(False, "sum"))
    assert (playing.step, playing.game.players) == (PlayPhase.CHOOSE, ("Fox", "Owl"))
    assert playing.game.rules == Rules(scoring="points", subtract_racks=False)
    assert (playing.settings.tiles, playing.settings.joker) == ("box", False)


def test_each_opening_is_a_new_deal(monkeypatch):
    monkeypatch.delenv("TRIOMINOS_SEED")
    assert (
        PlayState.dealt(Settings.default(False, "sum")).game
        != PlayState.dealt(Settings.default(False, "sum")).game
    )


def test_a_misfit_costs_nothing_and_the_tile_stays_in_hand():
    before = sit()
    after = place(before, "555")
    assert (after.game, after.step, after.picked) == (before.game, PlayPhase.CHOOSE, Tile("555"))
    assert len(after.misfit.refusal.clashes) == 2


def test_the_true_sum_is_scored_and_the_first_answers_are_kept():
    playing = place(sit(ask="total")).answer(7).answer(5).answer(6)
    playing = playing.type_digit(1).type_digit(6).enter()
    assert playing.step == PlayPhase.TOTAL
    playing = playing.type_digit(9).erase().type_digit(0).type_digit(6).enter()
    assert (playing.step, playing.game.scores) == (PlayPhase.RESULT, (6, 0))
    assert playing.last.move.said == Said(sum=7, total=16)


def test_help_climbs_to_the_answer_and_a_repeated_miss_counts_once():
    playing, helps = place(sit()), []
    for answer in (1, 1, 2, 3, 4):
        playing = playing.answer(answer)
        helps.append(playing.question.hint)
    assert helps == [Hint.DOTS, Hint.DOTS, Hint.STRATEGY, Hint.WORKED, Hint.WORKED]


def test_after_three_misses_the_green_keys_lead_to_the_total():
    playing = place(sit(["455 111"], start="555", ask="total"), "455").answer(14)
    for miss in (1, 2, 3):
        playing = playing.type_digit(miss).enter()
    typing = [playing, playing.type_digit(9), playing.type_digit(1)]
    typing.append(typing[-1].type_digit(4))
    assert [each.question.green_key for each in typing] == ["1", "erase", "4", "ok"]


def test_a_hint_is_there_for_the_asking_and_is_not_saved_as_an_answer():
    playing = place(sit()).hint().hint()
    assert (playing.step, playing.question.hint) == (PlayPhase.SUM, Hint.STRATEGY)
    assert playing.answer(6).last.move.said == Said(sum=6)


def typed(playing, number):
    for digit in str(number):
        playing = playing.type_digit(int(digit))
    return playing.enter()


@pytest.mark.parametrize(
    ("owl_holds", "asked"),
    [("111", [("Owl", "8 − 3 = ?")]), ("134", [("Owl", "8 − 8 = ?")]), ("555", [])],
)
def test_leftovers_are_taken_off_by_the_child_but_never_below_zero(owl_holds, asked):
    racks = ["123 112", f"233 {owl_holds}"]
    playing, seen = sit(racks, ask="total", subtract_racks=True), []
    while playing.step != PlayPhase.END:
        if playing.step == PlayPhase.CHOOSE:
            playing = place(playing, *playing.fits[0])
        elif playing.step == PlayPhase.SUM:
            playing = playing.answer(playing.question.problem.answer)
        elif playing.step == PlayPhase.LEFTOVERS:
            seen.append((playing.player, playing.question.problem.written()))
            missed = typed(playing, 99)
            assert (missed.step, missed.game) == (PlayPhase.LEFTOVERS, playing.game)
            playing = typed(missed, missed.question.problem.answer)
        elif playing.step == PlayPhase.TOTAL:
            playing = typed(playing, playing.question.problem.answer)
        else:
            playing = playing.next_turn()
    assert seen == asked


def test_the_first_player_can_always_place_a_tile():
    settings = Settings.like(new_game(), False, "sum")
    assert not any(Draw() in settings.shuffled().deal().legal_moves for _ in range(60))


def test_ok_with_nothing_typed_is_no_answer():
    playing = place(sit(ask="total")).answer(6)
    assert playing.enter() == playing


def test_counters_have_no_running_total_to_ask():
    assert place(sit(ask="total", scoring="counters")).answer(6).step == PlayPhase.RESULT


def test_the_last_tile_is_added_up_before_the_game_ends():
    playing = place(sit(["123", "444"]))
    assert playing.step == PlayPhase.SUM
    assert playing.answer(6).next_turn().step == PlayPhase.END


def test_drawing_while_a_tile_fits_shows_what_fits():
    playing = sit().draw()
    assert (playing.game.turns, playing.nudge, playing.hinting) == ((), Nudge.A_TILE_FITS, True)
    assert playing.fits == [(Tile("123"), BELOW)]


def test_the_joker_is_swapped_by_tapping_it_or_the_button():
    playing = place(sit(["J 555", "123 444"]), "J").next_turn()
    assert playing.swap().nudge == Nudge.PICK_FOR_SWAP
    assert place(playing, "444").misfit.spot == BELOW
    assert place(playing) == playing.tap_tile(Tile("123")).swap()
    assert place(playing).game.racks[1] == (Tile("444"), JOKER)


@pytest.mark.parametrize(
    ("before", "tap"),
    [
        (sit().tap_tile(Tile("123")), lambda s: s.tap_spot(BELOW)),
        (sit(["555", "444"]), PlayState.draw),
        (place(sit(ask="total")), lambda s: s.press(Pad.NUMBERS, 6)),
        (place(sit(secret=True).lift_curtain()).answer(6), PlayState.next_turn),
        (place(sit()).play_again(), PlayState.confirm_again),
    ],
)
def test_a_tap_that_arrives_twice_counts_once(before, tap):
    once = tap(before)
    assert once != before
    assert tap(once) == once


def test_secret_racks_are_curtained_at_each_change_of_hands():
    playing = sit(secret=True)
    assert playing.tap_tile(Tile("123")).step == PlayPhase.CURTAIN
    owl = place(playing.lift_curtain()).answer(6).next_turn()
    assert (owl.step, owl.player) == (PlayPhase.CURTAIN, "Owl")
    assert owl.lift_curtain().undo() == playing
    assert sit(["123"], secret=True).step == PlayPhase.CHOOSE


def test_undo_takes_back_a_move_at_any_step():
    asked = place(sit())
    assert asked.undo() == asked.answer(6).next_turn().undo() == sit()


def test_starting_again_asks_first_and_can_be_undone():
    playing = place(sit()).answer(6).next_turn()
    asked = playing.play_again()
    assert (asked.cover, asked.draw(), asked.uncover()) == (Cover.AGAIN, asked, playing)
    fresh = asked.confirm_again().play_again().confirm_again()
    assert fresh.game.turns == ()
    assert fresh.undo() == playing


@pytest.mark.parametrize("tiles", ["small", "box", "large"])
def test_play_again_deals_the_same_kind_of_game(tiles):
    game = new_game(["Owl", "Team 2"], Rules.edition("junior"), tiles=tiles, joker=True, seed=1)
    settings = Settings.like(game, False, "sum")
    assert settings.shuffled(seed=1).deal() == game
    assert [player.animal for player in settings.players] == ["owl", "fox"]
