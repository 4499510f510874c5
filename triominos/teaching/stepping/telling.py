"""What the class reads at a stop, and a question for the teacher to ask."""

from ...rules import Draw, Game, Move, Place, Spot, Swap, Table, Tile
from ...words import _, ngettext, short
from ..endings import who_won, why_it_ended
from ..strategies import Strategy
from .stops import Kind, Stop

# No I and no O: beside the tiles they would read as 1 and 0.
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


def letter(table: Table, spot: Spot) -> str:
    """Free spots have letters, so that a child can say where without leaving their seat."""
    rounds, place = divmod(table.free_spots.index(spot), len(_LETTERS))
    return _LETTERS[place] * (rounds + 1)


def told(stop: Stop, revealed: bool, coming: Move | None) -> str:
    """One sentence. `coming` is the move that is played next, if that is settled."""
    game = stop.game
    if stop.kind == Kind.ENDING and game.outcome:
        return why_it_ended(game, game.outcome) + " " + _("The game is over.")
    if stop.kind == Kind.WINNER and game.outcome:
        return who_won(game.outcome) if revealed else _("Who has won?")
    if stop.kind == Kind.FIT:
        sentence = _fitting(game, coming) if revealed else _("Which tile fits, and where?")
    else:
        sentence = _answered(stop) if revealed else _asked(stop)
    answer = stop.problem.answer if stop.problem else None
    return sentence.format(name=short(stop.player), answer=answer, target=game.rules.target)


def _fitting(game: Game, coming: Move | None) -> str:
    if isinstance(coming, Swap):
        return _("A tile fits in the joker's place.")
    if Draw() in game.legal_moves:
        return _("No tile fits on a free spot.")
    if not isinstance(coming, Place):
        return _("The tiles with a light fit.")
    tile, spot = Tile(coming.face), letter(game.table, coming.at)
    if tile.is_joker:
        return _("The joker fits at {spot}.").format(spot=spot)
    return _("The tile {0}, {1}, {2} fits at {spot}.").format(*sorted(tile.corners), spot=spot)


def _answered(stop: Stop) -> str:
    assert stop.problem
    answer = stop.problem.answer
    if stop.kind == Kind.SUM:
        return _("Its sum is {answer}.")
    if stop.game.rules.scoring == "counters":
        return ngettext("{name} has {answer} counter.", "{name} has {answer} counters.", answer)
    return ngettext("{name} has {answer} point.", "{name} has {answer} points.", answer)


def _asked(stop: Stop) -> str:
    game, counters = stop.game, stop.game.rules.scoring == "counters"
    match stop.kind:
        case Kind.START:
            return _("One tile starts the table, and {name} begins.")
        case Kind.PLACED if counters:
            return _("The corners match, so {name} wins a counter.")
        case Kind.PLACED:
            return _("{name} lays it where both corners match.")
        case Kind.SUM:
            return _("What is its sum?")
        case Kind.TOTAL:
            return _("What is the new total?")
        case Kind.DRAW if game.turns[-1].earned:
            return _("No tile fits, so {name} draws one and pays a counter.")
        case Kind.DRAW:
            return _("No tile fits, so {name} draws one and keeps it for later.")
        case Kind.JOKER if counters:
            return _("The joker can be any numbers, and it wins a counter too.")
        case Kind.JOKER:
            return _("The joker can be any numbers, but it scores 0.")
        case Kind.SWAP:
            return _("{name} swaps a tile for the joker, and a swap scores nothing.")
        case Kind.LAST_TURN if game.racks[game.players.index(stop.player)]:
            return _("{name} reached {target}, so the others get one last turn.")
        case Kind.LAST_TURN:
            return _("{name} has no tiles left, so the others get one last turn.")
        case Kind.LEFTOVERS:
            return _("The tiles that are left over come off each score.")
    if stop.asks:
        return _("{name} takes off the leftovers. What is left?")
    return _("{name} goes below zero, and that is fine.")


# For each kind of stop: before its answer is out, and after. Turns take the questions in turn.
_TO_ASK: dict[Kind, tuple[tuple[str, ...], tuple[str, ...]]] = {
    Kind.START: (("Which numbers are on each side of the first tile?",), ()),
    Kind.FIT: (
        (
            "Which two numbers must a tile have, to go at A?",
            "Find a tile that fits. Can you tell your partner its letter?",
            "Is there a tile that fits nowhere? How do you know?",
        ),
        ("How could we check that?", "Was there another choice? Which would you make?"),
    ),
    Kind.PLACED: (("Which corners touch? Are they the same?", "Which corner is the new one?"), ()),
    Kind.SUM: (
        (
            "Which two numbers would you add first? Why?",
            "Will it be more than ten, or less? Now work it out.",
            "Can you show the sum on your fingers, with a partner's help?",
        ),
        ("How did you work it out?", "Who found it in a different way?"),
    ),
    Kind.TOTAL: (
        ("Where do we start counting on?", "Will the total reach the next ten?"),
        ("Does that total make sense? Why?", "How many more would reach the next ten?"),
    ),
    Kind.DRAW: (("Will the new tile fit anywhere next time?",), ()),
    Kind.JOKER: (("Which numbers is the joker pretending to be?",), ()),
    Kind.SWAP: (("Why might the joker be worth a turn with no score?",), ()),
    Kind.LAST_TURN: (("Could one more turn change who wins?",), ()),
    Kind.ENDING: (("Which turn was the best one? Why?",), ()),
    Kind.LEFTOVERS: (("What is each of these tiles worth? What do they make in all?",), ()),
    Kind.TAKE_OFF: (("What would you take off first?",), ("How could we check it by adding?",)),
    Kind.WINNER: (("Look at the scores. How can you tell?",), ("What would you try next time?",)),
}


def to_ask(stop: Stop, revealed: bool) -> str:
    if stop.kind == Kind.TAKE_OFF and not stop.asks:
        return "Which tile would have been good to play sooner?"
    if stop.kind == Kind.FIT and revealed and Draw() in stop.game.legal_moves:
        return "Which numbers would a tile need, to fit?"
    questions = _TO_ASK[stop.kind][revealed]
    return questions[(stop.turn - 1) % len(questions)]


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
