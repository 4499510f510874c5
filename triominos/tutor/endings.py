"""Why a game ended and who won, in a child's words."""

from triominos.languages import _, short
from triominos.rules import Ending, Game, Outcome


def why_it_ended(game: Game, outcome: Outcome) -> str:
    sentence = {
        Ending.LAST_TILE_PLACED: _("{name} has no tiles left."),
        Ending.TARGET_REACHED: _("{name} reached {target}."),
        Ending.STOCK_EMPTY: _("No tiles are left to draw."),
    }[outcome.ending]
    return sentence.format(name=short(outcome.player), target=game.rules.target)


def who_won(outcome: Outcome) -> str:
    if len(outcome.scores) == 1:
        return _("Well done, {name}!").format(name=short(outcome.winners[0]))
    if len(outcome.winners) == 1:
        return _("{name} wins!").format(name=short(outcome.winners[0]))
    return _("A tie! They share the win.")
