"""Computer players against each other."""

from collections.abc import Sequence

from triominos import Game, Rules, new_game, play_out
from triominos.rules.opponents import Opponent


def played(seats: Sequence[Opponent], rules: Rules, seed: int) -> Game:
    return play_out(new_game(seats, rules, seed=seed), *seats)


def results(one: Opponent, other: Opponent, rules: Rules, games: int) -> tuple[float, float]:
    """The shares that `one` wins and ties. Each deal is played twice, with the seats swapped."""
    ends = [
        played(seats, rules, seed).outcome
        for seed in range(games // 2)
        for seats in ((one, other), (other, one))
    ]
    winners = [end.winners for end in ends if end]
    return winners.count((one,)) / games, sum(len(each) > 1 for each in winners) / games
