"""Games to test with."""

from random import Random

from triominos import Deal, Game, Place, Rules, new_game, play_out


def game_of(racks, start="111", stock=("000", "001", "002"), **rules):
    players = ["Fox", "Owl", "Frog", "Bear"][: len(racks)]
    return Game.begin(Deal(players, [rack.split() for rack in racks], start, stock), Rules(**rules))


def random_play(game, seed):
    """Each position of a game that is played at random to its end."""
    random = Random(seed)
    yield game
    while not game.over:
        game = game.play(random.choice(game.legal_moves))
        yield game


def results(one, other, rules, games):
    """Gives the shares that `one` wins and ties. Each deal is played from both seats."""
    winners = []
    for seed in range(games // 2):
        for seats in ((one, other), (other, one)):
            winners.append(play_out(new_game(seats, rules, seed=seed), *seats).outcome.winners)
    ties = sum(len(each) > 1 for each in winners)
    return winners.count((one,)) / games, ties / games


def rows(game):
    return len({spot.row for spot in game.table})


def crowded_game():
    """Four players, a table of 12 rows, and 22 tiles on the rack of the player to move."""
    for seed in range(1000):
        deal = new_game(["Fox"], tiles="large", joker=True, seed=seed).deal
        game = Game.begin(
            Deal(["Fox"], [[*deal.racks[0], *deal.stock[1:]]], deal.start, deal.stock[:1])
        )
        while rows(game) < 12 and len(game.turns) < 24 and isinstance(game.legal_moves[0], Place):
            game = game.play(max(game.legal_moves, key=lambda m: getattr(m, "at", (-99,))[0]))
        if rows(game) == 12 and len(game.turns) % 4 == 0:
            moves, spare = [turn.move for turn in game.turns], game.rack
            racks = [[move.face for move in moves[seat::4]] for seat in range(4)]
            racks[0] += spare[:22]
            for seat in (1, 2, 3):
                racks[seat] += spare[21 + seat :: 3]
            players = ["Fox", "Owl", "Frog", "Bear"]
            game = Game.begin(Deal(players, racks, deal.start, game.stock), Rules.edition("junior"))
            for move in moves:
                game = game.play(move)
            return game
    raise AssertionError("No deal gave a table of 12 rows")
