"""What the class reads at a stop."""

from triominos.games.play.spot_letters import letter
from triominos.languages import _, ngettext, short
from triominos.rules import Draw, Game, Move, Place, Swap, Tile
from triominos.tutor.replies import who_won, why_it_ended
from triominos.tutor.strategies import Strategy
from .stops import Kind, Stop


def told(stop: Stop, revealed: bool, coming: Move | None) -> str:
    """Tell the stop in a sentence. `coming` is the move that is played next, if that is settled."""
    game = stop.game
    if stop.kind == Kind.ENDING and game.outcome:
        return why_it_ended(game, game.outcome) + " " + _("The game is over.")
    if stop.kind == Kind.WINNER and game.outcome:
        return who_won(game.outcome) if revealed else _("Who has won?")
    if stop.kind == Kind.FIT and revealed:
        sentence = _fitting(game, coming)
    elif stop.kind == Kind.FIT and coming:
        sentence = _("Which tile fits, and where?")
    elif stop.kind == Kind.FIT:
        sentence = _("You choose! Which tile, and where?")
    elif revealed and stop.problem:
        sentence = _answered(stop, stop.problem.answer)
    else:
        sentence = _asked(stop)
    answer = stop.problem.answer if stop.problem else None
    return sentence.format(name=short(stop.player), answer=answer, target=game.rules.target)


def _fitting(game: Game, coming: Move | None) -> str:
    if isinstance(coming, Swap):
        sentence = _("The tile {0}, {1}, {2} fits in the joker's place.")
        return sentence.format(*sorted(Tile(coming.face).corners))
    if Draw() in game.legal_moves:
        return _("No tile fits on a free spot.")
    if not isinstance(coming, Place):
        return _("Choose a tile that has a light.")
    tile, spot = Tile(coming.face), letter(game.table, coming.at)
    if tile.is_joker:
        return _("The joker fits at {spot}.").format(spot=spot)
    return _("The tile {0}, {1}, {2} fits at {spot}.").format(*sorted(tile.corners), spot=spot)


def _answered(stop: Stop, answer: int) -> str:
    if stop.kind == Kind.SUM:
        return _("Its sum is {answer}.")
    if stop.game.rules.scoring == "counters":
        return ngettext("{name} has {answer} counter.", "{name} has {answer} counters.", answer)
    return ngettext("{name} has {answer} point.", "{name} has {answer} points.", answer)


def _asked(stop: Stop) -> str:
    game, counters = stop.game, stop.game.rules.scoring == "counters"
    match stop.kind:
        case Kind.START if counters:
            return _("Everyone starts with 4 counters, and {name} begins.")
        case Kind.START:
            return _("One tile starts the table, and {name} begins.")
        case Kind.PLACED if counters:
            return _("The corners match, so {name} wins a counter.")
        case Kind.PLACED:
            return _("{name} lays it where both corners match.")
        case Kind.SUM:
            return _("What is its sum?")
        case Kind.TOTAL if counters:
            return _("How many counters has {name} now?")
        case Kind.TOTAL:
            return _("What is the new total?")
        case Kind.DRAW if game.turns[-1].earned:
            return _("No tile fits, so {name} draws one and pays a counter.")
        case Kind.DRAW:
            return _("No tile fits, so {name} draws one and keeps it for later.")
        case Kind.JOKER if counters:
            return _("The joker can be any numbers, and it wins a counter too.")
        case Kind.JOKER:
            return _("The joker can be any numbers, but it scores no points.")
        case Kind.SWAP:
            return _("{name} swaps a tile for the joker, and a swap scores nothing.")
        case Kind.LAST_TURN:
            return _last_turns(stop)
        case Kind.LEFTOVERS:
            return _("The tiles that are left over come off each score.")
    if stop.asks:
        return _("{name} takes off the leftovers. What is left?")
    return _("{name} goes below zero, and that is fine.")


def _last_turns(stop: Stop) -> str:
    game = stop.game
    has_tiles = game.racks[game.players.index(stop.player)]
    if game.rules.equal_turns and has_tiles:
        return _("{name} reached {target}, so this round is the last.")
    if game.rules.equal_turns:
        return _("{name} has no tiles left, so this round is the last.")
    if has_tiles:
        return _("{name} reached {target}, so everyone else has one last turn.")
    return _("{name} has no tiles left, so everyone else has one last turn.")


def strategy_name(strategy: Strategy) -> str:
    return {
        Strategy.COUNT_ALL: _("Count them all."),
        Strategy.COUNT_ON: _("Count on."),
        Strategy.COUNT_BACK: _("Count back."),
        Strategy.DOUBLES: _("Use the double."),
        Strategy.NEAR_DOUBLES: _("Use a double, and 1 more."),
        Strategy.MAKE_TEN: _("Make a ten."),
        Strategy.CROSS_TEN: _("Go to a ten first."),
        Strategy.TENS_FIRST: _("Tens first, then ones."),
    }[strategy]
