"""Stepping through a game, without a browser."""

import re
from dataclasses import replace
from functools import partial
from itertools import combinations
from random import Random

import pytest
from matplotlib.transforms import Bbox

from harness.games import game_of, random_play
from tests.helpers.screens import shown
from triominos import Place, Rules, Spot, Tile, new_game
from triominos.activities import step_through
from triominos.drawing import chart
from triominos.drawing.canvas import for_matplotlib
from triominos.drawing.chart import HEIGHT, WIDTH, draw_chart
from triominos.formats.codes import Code
from triominos.games.play.state import PlayState
from triominos.games.step_through.asking import also_fits, to_ask
from triominos.games.step_through.prepared import PREPARED
from triominos.games.step_through.state import Position, StepThrough
from triominos.games.step_through.stops import CAN_BE_LEFT_OUT, Kind, stops
from triominos.games.step_through.telling import told
from triominos.rules.opponents import Opponent

FIRST, *_, JOKER_SWAP, LEFTOVERS, COUNTERS = (
    StepThrough(Position.ready(each)) for each in PREPARED
)
RULES = [
    Rules.edition("junior", target=30),
    Rules.edition("junior"),
    Rules.edition("junior", scoring="counters"),
]


def to_the_end(stepping, step=StepThrough.next):
    step_throughs = [stepping]
    while (stepping := step(stepping)) != step_throughs[-1]:
        step_throughs.append(stepping)
    return step_throughs


def kinds(stepping):
    return [str(each.position.stop.kind) for each in to_the_end(stepping)]


def sentence(stepping):
    position = stepping.position
    return told(position.stop, bool(position.revealed), position.coming)


def any_game(seed, names=("Fox", "Owl", "Frog", "Bear")):
    game = new_game(names[: seed % 4 + 1], RULES[seed % 3], tiles="small", joker=True, seed=seed)
    *_, last = random_play(game, seed)
    return last


def test_a_turn_has_four_stops_and_the_forward_key_reveals_before_it_moves_on():
    assert [sentence(each) for each in to_the_end(FIRST, StepThrough.forward)[:9]] == [
        "One tile starts the table, and Fox begins.",
        "Which tile fits, and where?",
        "The tile 1, 2, 3 fits at A.",
        "Fox lays it where both corners match.",
        "What is its sum?",
        "Its sum is 6.",
        "What is the new total?",
        "Fox has 6 points.",
        "Which tile fits, and where?",
    ]


def test_each_rule_is_explained_in_one_sentence():
    said = {
        sentence(each)
        for stepping in (JOKER_SWAP, LEFTOVERS, COUNTERS)
        for each in to_the_end(stepping)
    }
    assert said >= {
        "No tile fits, so Owl draws one and keeps it for later.",
        "No tile fits, so Owl draws one and pays a counter.",
        "The joker can be any numbers, but it scores no points.",
        "Owl swaps a tile for the joker, and a swap scores nothing.",
        "Fox has no tiles left, so everyone else has one last turn.",
        "The tiles that are left over come off each score.",
    }


def test_paying_a_counter_is_asked_and_the_sheet_waits_for_the_answer():
    drawing = COUNTERS.jump(4).next()
    seen = [
        (sentence(w), w.playing.known_scores[1])
        for w in to_the_end(drawing, StepThrough.forward)[:3]
    ]
    assert seen[1:] == [("How many counters has Owl now?", 5), ("Owl has 4 counters.", 4)]
    assert seen[0][1] == 5


def test_reveal_lights_the_spot_that_it_names_and_tells_the_teacher_of_the_others():
    swapping = JOKER_SWAP.jump(4).reveal()
    assert swapping.playing.lit_spots == [swapping.position.stop.game.table.joker_spot]
    game = game_of(["112 113 555", "444"])
    assert also_fits(game, Place("211", (1, 0))) == ["1-1-2 at A, B", "1-1-3 at A, B, C"]


def test_the_question_to_ask_suits_the_tile():
    doubles = StepThrough(Position.ready(PREPARED[2])).position
    asked = {to_ask(s, False, doubles.settings.prefer) for s in doubles.stops if s.kind == Kind.SUM}
    assert asked == {"Can you see a double? What does it make?"}


def test_reveal_goes_on_to_the_worked_strategy_and_a_second_way():
    stepping = FIRST.next().next().next()
    ways = [each.position.working for each in to_the_end(stepping, StepThrough.reveal)]
    assert [way and way.strategy for way in ways] == [None, None, "count_on", "near_doubles"]
    by_key = to_the_end(replace(stepping, key_reveals=3), StepThrough.forward)
    assert [each.position.revealed for each in by_key[:5]] == [0, 1, 2, 3, 0]


@pytest.mark.parametrize("kind", CAN_BE_LEFT_OUT)
def test_a_kind_of_stop_can_be_left_out(kind):
    assert kind in kinds(LEFTOVERS)
    assert kinds(LEFTOVERS.toggle(kind)) == [each for each in kinds(LEFTOVERS) if each != kind]
    assert LEFTOVERS.toggle(kind).toggle(kind) == LEFTOVERS


def test_the_last_kind_of_stop_stays():
    stepping = FIRST.toggle(Kind.FIT).toggle(Kind.PLACED).toggle(Kind.TOTAL)
    assert stepping.toggle(Kind.SUM) == stepping


def test_the_slider_reaches_each_turn_and_the_end():
    jumps = [LEFTOVERS.jump(turn).position.stop for turn in range(12)]
    assert [(stop.turn, stop.kind) for stop in jumps] == [
        (0, "start"),
        *((turn, "fit") for turn in range(1, 10)),
        (10, "last_turn"),
        (11, "ending"),
    ]


def any_step(stepping, random):
    def any_move(stepping):
        playing = stepping.playing
        if not stepping.position.class_chooses or not playing.fits:
            return stepping.choose(PlayState.draw)
        tile, spot = random.choice(playing.fits)
        return stepping.choose(lambda hand: hand.tap_tile(tile).tap_spot(spot))

    jump = partial(StepThrough.jump, turn=random.randrange(12))
    others = [
        jump,
        StepThrough.what_if,
        StepThrough.back_to_prepared,
        StepThrough.reveal,
        any_move,
        any_move,
    ]
    return random.choice([StepThrough.next, StepThrough.forward] * 3 + others)(stepping)


@pytest.mark.parametrize("seed", range(10))
def test_back_undoes_any_step_exactly(seed):
    random, step_throughs = Random(seed), [StepThrough(Position.of(any_game(seed)))]
    while len(step_throughs) < 120:
        stepping = any_step(step_throughs[-1], random)
        if len(step_throughs) == 60:
            stepping = step_throughs[-1].go(Position.against(Opponent.GENTLE, seed))
        if len(stepping.steps) == len(step_throughs):
            step_throughs.append(stepping)
    stepping = step_throughs.pop()
    while step_throughs:
        stepping = stepping.back()
        assert stepping == step_throughs.pop()
    assert stepping.back() == stepping


def test_what_if_plays_on_from_another_move_and_returns_to_where_it_began():
    left = FIRST.jump(2).next().next().reveal()
    choosing = left.what_if()
    assert (choosing.position.class_chooses, choosing.position.stop.turn) == (True, 2)
    prepared = left.position.stop.game.turns[-1]
    tile, spot = next(fit for fit in choosing.playing.fits if fit[0] != prepared.tile)
    misfit = choosing.choose(lambda hand: hand.tap_tile(tile).tap_spot(Spot(1, 0)))
    assert (misfit.position, misfit.playing.misfit.spot) == (choosing.position, Spot(1, 0))
    end = to_the_end(misfit.choose(lambda hand: hand.tap_spot(spot)))[-1]
    assert end.position.stop.game.over
    assert end.position.stop.game.turns[1].tile == tile
    assert end.what_if().back_to_prepared().position == left.position


def test_taps_on_a_prepared_game_change_nothing():
    stepping = FIRST.next()
    assert (
        stepping.choose(lambda hand: hand.tap_tile(Tile("123")).tap_spot(Spot(0, -1))) == stepping
    )


@pytest.mark.parametrize("computer", Opponent)
def test_the_computer_plays_its_own_turns_against_the_class_and_shows_its_sums(computer):
    step_throughs = to_the_end(StepThrough(Position.against(computer, 3)))
    for stepping in step_throughs:
        position, stop = stepping.position, stepping.position.stop
        if stop.kind == Kind.FIT:
            assert position.class_chooses == (stop.player == "Class")
            assert position.coming == (None if stop.player == "Class" else computer.move(stop.game))
    assert ("sum", "Computer") in {
        (w.position.stop.kind, w.position.stop.player) for w in step_throughs
    }


def test_a_game_that_is_not_over_is_handed_to_the_class():
    game = new_game(seed=1).play(new_game(seed=1).legal_moves[0])
    assert StepThrough(Position.of(game)).jump(2).position.class_chooses


def test_a_code_brings_a_ready_game_or_else_only_its_deal():
    assert Position.coded(Code.read(PREPARED[2].code.lower())) == Position.ready(PREPARED[2])
    code = Code(4, Rules(), "large", True, 5)
    position = Position.coded(code)
    assert (position.stops[-1].game, position.settings.code) == (code.game(), code)


def test_below_zero_is_shown_and_never_asked():
    game = game_of(["112", "555"], subtract_racks=True).place("112", (1, 0))
    [stop] = [stop for stop in stops(game) if stop.kind == Kind.TAKE_OFF]
    assert (stop.asks, told(stop, False, None)) == (False, "Owl goes below zero, and that is fine.")


def test_an_answer_is_nowhere_until_it_is_revealed_not_even_in_alternative_text():
    game = game_of(["455 355", "255 112"], start="555", subtract_racks=True)
    for _ in range(3):
        game = game.play(game.legal_moves[0])
    assert (game.totals, game.scores) == ((27, 12), (27, 8))
    screen, hidden = step_through(game).screen, []
    while screen.state.can_go_on:
        stop = screen.state.position.stop
        # The sum of a first turn is also its total, so look only where the answer is new.
        if stop.problem and getattr(stop.problem, "score", 1):
            answer = rf"\b{stop.problem.answer}\b"
            assert not re.search(answer, " ".join(shown(screen))), stop
            screen.act(StepThrough.reveal)
            assert re.search(answer, " ".join(shown(screen)))
            hidden.append(stop.problem.answer)
        if stop.kind == Kind.FIT:
            assert not re.search(
                "tri-glow|tri-picked|fa-lightbulb",
                screen._table.marks.value + screen._rack._picture.value,
            )
        screen.act(StepThrough.next)
    assert hidden == [14, 12, 13, 27, 8]
    assert "tri-crown" not in screen._card.value


@pytest.mark.parametrize("seed", range(6))
def test_every_stop_of_any_game_shows_with_a_question_and_translatable_words(seed, brackets):
    screen = step_through(any_game(seed, names=["{0}", "<b>", "3", "4"])).screen
    screen.act(lambda stepping: replace(stepping, key_reveals=3 if seed < 2 else 1))
    while screen.state.forward() != screen.state:
        screen.act(StepThrough.forward)
        position = screen.state.position
        assert screen._oops.value == ""
        assert re.fullmatch("(«[^»]*» ?)+", sentence(screen.state))
        assert "<b>" not in screen._prompt.shown.value + screen._chart.value
        assert to_ask(position.stop, bool(position.revealed)).endswith(("?", "."))


@pytest.mark.parametrize("lines", [[[0]], [[4, 5, 5, 4]] * 4, [[0, 9, 9, -41], [0, 0, 200, 420]]])
def test_the_chart_has_a_point_for_each_turn_and_stays_in_its_frame(lines):
    scores = dict(zip(("fox", "owl", "frog", "bear"), lines, strict=False))
    drawing = draw_chart(scores)
    for animal, line in scores.items():
        [heights] = [
            for_matplotlib(shape.path).vertices[:, 1] for shape in drawing if shape.says == animal
        ]
        assert [sorted(heights).index(y) for y in heights] == [sorted(line).index(n) for n in line]
    for shape in drawing:
        assert (abs(for_matplotlib(shape.path).vertices) <= (WIDTH / 2, HEIGHT / 2)).all()


@pytest.mark.parametrize("turns", [0, 1, 2, 3, 6, 55])
@pytest.mark.parametrize("steps", [(0, 0, 0, 0), (1, 2, 3, 4), (9, 9, -2, 8)])
def test_no_head_or_label_on_the_chart_lies_over_another(turns, steps, monkeypatch):
    def noting(draw):
        def drawn(*arguments, **options):
            drawing = draw(*arguments, **options)
            boxes.append(
                Bbox.union([for_matplotlib(shape.path).get_extents() for shape in drawing])
            )
            return drawing

        return drawn

    boxes = []
    for name in ("centred", "draw_token"):
        monkeypatch.setattr(chart, name, noting(getattr(chart, name)))
    lines = [[step * turn for turn in range(turns + 1)] for step in steps]
    draw_chart(dict(zip(("fox", "owl", "frog", "bear"), lines, strict=True)))
    assert len(boxes) > 10
    assert [pair for pair in combinations(boxes, 2) if Bbox.overlaps(*pair)] == []
    assert (abs(Bbox.union(boxes).get_points()) <= (WIDTH / 2, HEIGHT / 2)).all()
