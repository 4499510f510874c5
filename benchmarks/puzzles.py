"""Making a puzzle, beside a computer game. The method is in docs/speed.md."""

import statistics
import sys
from collections.abc import Callable
from functools import partial
from time import perf_counter

from triominos import new_game, play_out
from triominos.formats.codes import PUZZLE_KINDS, PUZZLE_LEVELS, PuzzleCode
from triominos.games.puzzles.kinds import KINDS, make

SEEDS, MOST_GAMES = 200, 10


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def in_games(kind: str, level: int) -> float:
    """The 95th percentile, over the median game. Puzzles and games take turns."""
    puzzles, games = [], []
    for seed in range(SEEDS):
        puzzles.append(seconds(partial(make, PuzzleCode(kind, level, seed % 4 == 0, seed))))
        games.append(seconds(partial(play_out, new_game(seed=seed), "highest")))
    return statistics.quantiles(puzzles, n=20)[-1] / statistics.median(games)


def main() -> bool:
    print("| Games | Level 1 | 2 | 3 |\n|---|--:|--:|--:|")
    worst = 0.0
    for kind in PUZZLE_KINDS:
        costs = [in_games(kind, level) for level in PUZZLE_LEVELS]
        print(f"| {KINDS[kind].name} | {' | '.join(f'{cost:.1f}' for cost in costs)} |")
        worst = max(worst, *costs)
    return worst > MOST_GAMES


if __name__ == "__main__":
    sys.exit(main())
