"""Seeded random games under every mix of rules, checked with geometry of the tests' own."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise
from random import Random

import pytest

from harness.games import random_play
from triominos import JOKER, Draw, IllegalMove, Place, Rules, Swap, dumps, loads, new_game, tile_set

pytestmark = pytest.mark.parametrize("seed", range(120))


@cache
def played(seed):
    choose = Random(seed).choice
    points = choose([True, True, False])
    rules = Rules(
        scoring="points" if points else "counters",
        last_turn=choose([True, False]),
        subtract_racks=points and choose([True, False]),
        tips_must_match=choose([True, False]),
        target=choose([None, None, 30]) if points else None,
    )
    tiles, joker = choose(["small", "box", "large"]), choose([True, True, False])
    game = new_game(
        list("ABCD")[: choose([1, 2, 3, 4])], rules, tiles=tiles, joker=joker, seed=seed
    )
    limit = 3 * len(tile_set(tiles))
    games = [game for game, _ in zip(random_play(game, seed), range(limit), strict=False)]
    return games, [*tile_set(tiles), *[JOKER] * joker]


def corners(spot, tile):
    row, column = spot
    sign = 1 if (row + column) % 2 == 0 else -1
    offsets = [(0, -sign), (sign, sign), (-sign, sign)]
    places = [(column + x, 2 * row + y) for x, y in offsets]
    return dict(zip(places, tile.corners or "JJJ", strict=True))


def is_sound(table, tips_must_match):
    jokers = {}
    for a, b in combinations([corners(*each) for each in table.items()], 2):
        shared = a.keys() & b.keys()
        for place in shared if len(shared) == 2 or tips_must_match else ():
            numbers = {a[place], b[place]}
            if "J" in numbers:
                jokers.setdefault(place, set()).update(numbers - {"J"})
            elif len(numbers) > 1:
                return False
    return all(len(numbers) == 1 for numbers in jokers.values())


def test_no_tile_is_lost_or_doubled(seed):
    games, tiles = played(seed)
    for game in games:
        on_racks = [tile for rack in game.racks for tile in rack]
        assert Counter([*game.table.values(), *game.stock, *on_racks]) == Counter(tiles)


def test_shared_sides_match(seed):
    for game in played(seed)[0]:
        assert is_sound(game.table, game.rules.tips_must_match)


def test_the_legal_moves_are_exactly_those_that_leave_the_table_sound(seed):
    games = played(seed)[0][:-1]
    game = games[min(len(games) - 1, seed % 16)]
    sound = []
    for tile in (turned for each in game.rack for turned in each.turnings):
        for spot in [*game.table.free_spots, *filter(None, [game.table.joker_spot])]:
            move = Swap(tile) if spot in game.table else Place(tile, spot)
            if is_sound({**game.table, spot: tile}, game.rules.tips_must_match):
                sound.append(move)
            else:
                with pytest.raises(IllegalMove):
                    game.play(move)
    draws = [] if any(isinstance(move, Place) for move in sound) else [Draw()]
    assert Counter(game.legal_moves) == Counter(sound + draws)


def test_each_game_ends_and_the_highest_score_wins(seed):
    last = played(seed)[0][-1]
    assert last.over
    scores = dict(zip(last.players, last.scores, strict=True))
    assert set(last.outcome.winners) == {n for n in scores if scores[n] == max(last.scores)}


def test_scores_follow_from_the_moves(seed):
    last = played(seed)[0][-1]
    points = last.rules.scoring == "points"
    for seat, rack in enumerate(last.racks):
        score = 0 if points else 4
        for move in (turn.move for turn in last.turns[seat :: len(last.players)]):
            if isinstance(move, Place):
                score += sum(map(int, move.face.strip("J"))) if points else 1
            elif isinstance(move, Draw) and not points:
                score = max(0, score - 1)
        if last.rules.subtract_racks:
            score -= sum(number for tile in rack for number in tile.corners)
        assert last.scores[seat] == score


def test_a_saved_game_replays(seed):
    for game in played(seed)[0][::-7]:
        assert loads(dumps(game)) == game


def test_undo_gives_the_game_before(seed):
    for before, after in list(pairwise(played(seed)[0]))[::-7]:
        assert after.undo() == before
