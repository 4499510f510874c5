"""The solver, against a search that shares no code with it."""

import json
from itertools import combinations

import pytest

from tests.helpers.paths import SAMPLES
from triominos.formats.codes import PUZZLE_KINDS, PUZZLE_LEVELS, PuzzleCode
from triominos.games.puzzles.kinds import (
    RING,
    About,
    BestMove,
    CloseTheRing,
    FindThemAll,
    HitTheNumber,
    WhoAmI,
    make,
)
from triominos.games.puzzles.picture import in_words
from triominos.games.puzzles.puzzle import Laid, solutions_written, solve
from triominos.rules import tile_set
from triominos.rules.table import points

PINNED = SAMPLES / "puzzles-1.jsonl"


def fits(table, corners, spot):
    own = dict(zip(points(spot), corners, strict=True))
    return all(
        own.get(point, number) == number
        for beside in spot.neighbours
        if beside in table
        for point, number in zip(points(beside), table[beside], strict=True)
    )


def ways_to_lay(table, tiles, spots):
    """Each order of the tiles that can be laid on the spots."""
    if not spots:
        return {()}
    return {
        (tile, *rest)
        for tile in tiles
        for corners in (tile.corners[n:] + tile.corners[:n] for n in range(3))
        if fits(table, corners, spots[0])
        for rest in ways_to_lay(table | {spots[0]: corners}, {*tiles} - {tile}, spots[1:])
    }


def meets(tile, clue):
    holds = {
        About.WORTH: sum(tile.corners) == clue.number,
        About.CORNER: clue.number in tile.corners,
        About.DOUBLE: any(a == b for a, b in combinations(tile.corners, 2)),
    }
    return holds[clue.about] == clue.true


def brute_force(puzzle):
    table, rack = {at: tile.corners for tile, at in puzzle.given}, puzzle.rack
    if isinstance(puzzle, FindThemAll):
        return {frozenset(tile for tile in rack if sum(tile.corners) == puzzle.worth)}
    if isinstance(puzzle, WhoAmI):
        return {(tile,) for tile in rack if all(meets(tile, clue) for clue in puzzle.clues)}
    if isinstance(puzzle, BestMove):
        free = {beside for spot in table for beside in spot.neighbours} - table.keys()
        moves = {(tile, at) for at in free for (tile,) in ways_to_lay(table, rack, [at])}
        best = max(sum(tile.corners) for tile, _at in moves)
        assert max(sum(tile.corners) for tile in rack) > best
        return {move for move in moves if sum(move[0].corners) == best}
    ways = ways_to_lay(table, rack, puzzle.spots)
    if isinstance(puzzle, HitTheNumber):
        return {way for way in ways if sum(sum(t.corners) for t in way) == puzzle.target}
    return ways


def as_found(puzzle, solution):
    tiles = tuple(step.tile for step in solution)
    return {FindThemAll: frozenset(tiles), BestMove: solution[0]}.get(type(puzzle), tiles)


@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_a_thousand_seeds_have_the_solutions_that_brute_force_finds(kind):
    different = set()
    for seed in range(1000):
        code = PuzzleCode(kind, PUZZLE_LEVELS[seed % 3], seed % 10 == 0, seed)
        solved = solve(puzzle := make(code))
        assert {as_found(puzzle, each) for each in solved.solutions} == brute_force(puzzle), code
        assert len(solved.solutions) == len(brute_force(puzzle)) in (1, 2, 3)
        assert solved.level == code.level
        tiles = [*puzzle.rack, *(each.tile for each in puzzle.given)]
        assert len(tiles) == len({*tiles} & {*tile_set("large" if code.zeros else "box")})
        assert kind != "who am i" or len(solved.solutions) == 1
        different.add(puzzle)
    assert len(different) > 900


def test_the_box_has_38_rings_round_a_number():
    around = [tile for tile in tile_set() if 3 in tile.corners]
    rings = {
        frozenset(step.tile for step in (first, *rest))
        for tile in around
        for turned in tile.turnings
        if turned.corners[0] == 3 and (first := Laid(turned, RING[0]))
        for rest in solve(
            CloseTheRing(rack=tuple({*around} - {tile}), spots=RING[1:], given=(first,))
        ).solutions
    }
    assert len(rings) == 38


def as_pinned(typed):
    puzzle = make(PuzzleCode.read(typed))
    given = [f"{tile} at {at}" for tile, at in puzzle.given]
    about = {"asks": in_words(puzzle), "given": given, "rack": " ".join(map(str, puzzle.rack))}
    return {"code": typed, **about, "solutions": solutions_written(puzzle)}


def test_a_code_gives_the_puzzle_that_it_first_gave():
    pinned = [*map(json.loads, PINNED.read_text(encoding="utf-8").splitlines())]
    assert len({PuzzleCode.read(each["code"])[:3] for each in pinned}) == 30
    assert [as_pinned(each["code"]) for each in pinned] == pinned
