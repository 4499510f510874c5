from functools import partial
from random import Random

from harness.games import random_play
from triominos import Place, Rules, new_game
from triominos.games.tile_checker.screen import TallyScreen
from triominos.games.tile_checker.tally import Tally, TallyPhase


def tapped(tally, corners):
    for number in corners:
        tally = tally.corner(number)
    return tally


def added(tally, corners):
    tally = tapped(tally, corners).answer(sum(corners))
    if tally.step == TallyPhase.TOTAL:
        for digit in str(tally.question.problem.answer):
            tally = tally.type_digit(int(digit))
        tally = tally.enter()
    assert tally.step == TallyPhase.RESULT
    return tally.next()


def test_it_keeps_the_same_score_as_the_rules():
    for seed in range(20):
        players = ["Fox", "Owl", "Frog", "Bear"][: seed % 4 + 1]
        *_, game = random_play(
            new_game(players, Rules(subtract_racks=True), joker=True, seed=seed), seed
        )
        tally = Tally(len(players), ask_total=seed % 3 == 0)
        for turn in game.turns:
            assert players[tally.seat] == turn.player
            if isinstance(turn.move, Place) and turn.tile.corners:
                tally = added(tally, turn.tile.corners[::-1])
            else:
                tally = tally.joker() if turn.tile.is_joker else tally.draw()
        tally = tally.finish().choose(leftovers=True)
        for rack in game.racks:
            for tile in rack:
                tally = added(tally, tile.corners) if tile.corners else tally
            tally = tally.no_more()
        assert (tally.step, tuple(tally.scores)) == (TallyPhase.END, game.scores)
        assert tuple(players[seat] for seat in tally.winners) == game.outcome.winners


def test_a_slip_gets_the_tutor_and_scores_nothing_yet():
    tally = tapped(Tally(), (3, 4, 5)).answer(9)
    assert (tally.saying.sentence, tally.scores) == ("Not 9. Did you add the 3?", [0])
    assert tally.answer(12).answer(12).scores == [12]


def test_undo_takes_back_a_corner_then_a_turn_and_even_a_new_game():
    played = added(Tally(2), (3, 1, 2))
    assert tapped(played, (1, 1, 1)).undo().corners == (1, 1)
    assert played.undo() == Tally(2, tries=played.tries)
    assert played.begin_again().scores == [0, 0]
    assert played.begin_again().undo() == played


def test_no_run_of_taps_breaks_the_screen():
    random, screen = Random(1), TallyScreen(Tally(ask_total=True))
    plain = [
        "joker",
        "draw",
        "erase",
        "enter",
        "hint",
        "next",
        "next",
        "join",
        "finish",
        "no_more",
        "no_more",
        "undo",
    ]
    seen = set()
    for _ in range(800):
        tally = screen.state
        answer = tally.question.problem.answer if tally.question else 3
        taps = [
            *(getattr(Tally, name) for name in plain),
            *[partial(Tally.corner, number=random.randrange(6))] * 6,
            *[partial(Tally.answer, answer=random.choice([answer, answer, 7]))] * 3,
            partial(Tally.type_digit, digit=random.randrange(10)),
            partial(Tally.turn_to, seat=random.randrange(4)),
            partial(Tally.with_players, players=random.randint(1, 4)),
            partial(Tally.choose, leftovers=random.random() < 0.7),
            *[Tally.begin_again] * (tally.step == TallyPhase.END),
        ]
        screen.state = random.choice(taps)(tally)
        screen.render(screen.state)
        assert len(screen.state.saying.sentence.split()) <= 8
        seen.add(screen.state.step)
    assert seen == set(TallyPhase)
