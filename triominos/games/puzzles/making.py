"""The puzzle that a code names."""

from functools import lru_cache

from triominos.formats.codes import PUZZLE_KINDS, PuzzleCode
from triominos.rules import tile_set
from triominos.tutor.picker import Picker
from .kinds import BestMove, CloseTheRing, FindThemAll, HitTheNumber, WhoAmI
from .puzzle import Puzzle
from .solver import solve

KINDS: dict[str, type[Puzzle]] = dict(
    zip(PUZZLE_KINDS, (FindThemAll, HitTheNumber, CloseTheRing, WhoAmI, BestMove), strict=True)
)
# An answer key lists them all.
MOST_SOLUTIONS = 3


@lru_cache(64)
def make(code: PuzzleCode) -> Puzzle:
    # The levels of one seed are printed together, and must not look alike.
    picker = Picker(code.seed * 10 + code.level)
    every = tile_set("large" if code.zeros else "box")
    while True:
        tiles = [picker.one(tile.turnings) for tile in picker.mixed(every)]
        puzzle = KINDS[code.kind].propose(picker, tiles, code.level)
        if puzzle and code.zeros == any(0 in tile.corners for tile in puzzle.rack):
            solved = solve(puzzle)
            if 0 < len(solved.solutions) <= MOST_SOLUTIONS and solved.level == code.level:
                return puzzle
