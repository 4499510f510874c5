"""Plays each computer player against each weaker one, on the same deals from both seats."""

from itertools import combinations

from harness.games import results
from triominos import Rules
from triominos.rules.opponents import Opponent
from .measuring import Options, print_heading, print_row

RULES = {
    "My First": Rules(),
    "Junior": Rules.edition("junior"),
    "Race to 50": Rules(target=50),
    "Counters": Rules(scoring="counters"),
}


def measure(options: Options) -> bool:
    games = options.size(1000, small=4)
    print_heading("Won (tied)", *RULES)
    for weaker, stronger in combinations(Opponent, 2):
        shares = [results(stronger, weaker, rules, games) for rules in RULES.values()]
        cells = [f"{won:.0%} ({tied:.0%})" for won, tied in shares]
        print_row(f"{stronger} against {weaker}", *cells)
    # These figures describe the players, and have no limit to miss.
    return True
