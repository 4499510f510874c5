"""Computer players: win rates, and the time for a game. The method is in docs/speed.md."""

import argparse
import statistics
from collections.abc import Callable
from functools import partial, reduce
from itertools import combinations
from time import perf_counter

from harness.matches import played, results
from triominos import Game, Rules
from triominos.rules.opponents import Opponent

RULES = {
    "My First": Rules(),
    "Junior": Rules.edition("junior"),
    "Race to 50": Rules(target=50),
    "Counters": Rules(scoring="counters"),
}


def timed(work: Callable[[], Game]) -> tuple[float, Game]:
    start = perf_counter()
    game = work()
    return (perf_counter() - start) * 1000, game


def replayed(game: Game) -> Game:
    return reduce(Game.play, (turn.move for turn in game.turns), Game.begin(game.deal, game.rules))


def report_times(games: int) -> None:
    print("\n| A whole game | Median | 95th | ÷ replaying its moves |\n|---|--:|--:|--:|")
    for rival in (Opponent.GENTLE, Opponent.LOOKS_AHEAD):
        whole, floor = [], []
        for seed in range(games):
            took, game = timed(partial(played, (rival, Opponent.HIGHEST), Rules(), seed))
            whole.append(took)
            floor.append(timed(partial(replayed, game))[0])
        median, high = statistics.median(whole), statistics.quantiles(whole, n=20)[-1]
        ratio = median / statistics.median(floor)
        print(f"| {rival} against highest | {median:.1f} ms | {high:.1f} ms | {ratio:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    print(f"| Won (tied) | {' | '.join(RULES)} |\n|---|{'--:|' * len(RULES)}")
    for weaker, stronger in combinations(Opponent, 2):
        shares = (results(stronger, weaker, rules, games) for rules in RULES.values())
        cells = " | ".join(f"{won:.0%} ({tied:.0%})" for won, tied in shares)
        print(f"| {stronger} against {weaker} | {cells} |")
    report_times(games)


if __name__ == "__main__":
    main()
