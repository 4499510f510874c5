"""For the teacher: a question to ask the class at each stop, chosen to suit what is on show."""

from collections.abc import Iterator

from triominos.games.play.spot_letters import letter
from triominos.rules import Draw, Game, Move, Place, Tile
from triominos.tutor.problems import Sum, Total
from triominos.tutor.strategies import Strategy
from .stops import Kind, Stop

_ALWAYS = {
    Kind.START: "Which numbers are on each side of the first tile?",
    Kind.PLACED: "Which corners touch? Which corner is the new one?",
    Kind.DRAW: "Will the new tile fit anywhere next time?",
    Kind.JOKER: "Which numbers is the joker pretending to be?",
    Kind.SWAP: "Why might the joker be worth a turn with no score?",
    Kind.LAST_TURN: "Could one more turn change who wins?",
    Kind.ENDING: "Which turn was the best one? Why?",
}
# Each of the last stops has one question for before its answer is revealed, and one for after.
_AT_THE_END = {
    Kind.LEFTOVERS: ("What is each tile worth? What do they make?", "Will that change who wins?"),
    Kind.TAKE_OFF: ("What would you take off first?", "How could we check it by adding?"),
    Kind.WINNER: ("Look at the scores. How can you tell?", "What would you try next time?"),
}
_TOWARD = {
    Strategy.COUNT_ALL: "Can you show each corner on your fingers?",
    Strategy.COUNT_ON: "Which is the biggest number? Can you count on from it?",
    Strategy.DOUBLES: "Can you see a double? What does it make?",
    Strategy.NEAR_DOUBLES: "Which two numbers are nearly the same?",
    Strategy.MAKE_TEN: "Which numbers make ten?",
    Strategy.CROSS_TEN: "Add the two biggest. How many more make ten?",
}


def to_ask(stop: Stop, revealed: bool, prefer: Strategy | None = None) -> str:
    """Where several questions suit, the turns take them in turn."""
    questions = list(_suited(stop, revealed, prefer))
    return questions[(stop.turn - 1) % len(questions)]


def _suited(stop: Stop, revealed: bool, prefer: Strategy | None) -> Iterator[str]:
    game, problem = stop.game, stop.problem
    if stop.kind in _ALWAYS:
        yield _ALWAYS[stop.kind]
    elif stop.kind == Kind.TAKE_OFF and not stop.asks:
        yield "Which tile would have been good to play sooner?"
    elif stop.kind in _AT_THE_END:
        before, after = _AT_THE_END[stop.kind]
        yield after if revealed else before
    elif stop.kind == Kind.FIT:
        yield from _about_fitting(game, revealed)
    elif isinstance(problem, Sum) and revealed:
        yield from ("How did you work it out?", "Who found it in a different way?")
    elif isinstance(problem, Sum):
        yield _TOWARD[stop.workings(prefer)[0].strategy]
    elif game.rules.scoring == "counters":
        yield "Can you show it on your fingers?" if revealed else "Is it one more, or one fewer?"
    elif isinstance(problem, Total):
        yield from _about_a_total(problem, revealed)


def _about_fitting(game: Game, revealed: bool) -> Iterator[str]:
    if not revealed:
        yield "Look along each free side. Which two numbers does it need?"
        yield "Does any tile fit? Tell your partner the letter of its spot."
    elif Draw() in game.legal_moves:
        yield "Which numbers would a tile need, to fit?"
    elif len({Tile(move.face) for move in game.legal_moves if isinstance(move, Place)}) > 1:
        yield "More than one tile fits. Which would you choose? Why?"
    else:
        yield "How could we check that it fits?"


def _about_a_total(total: Total, revealed: bool) -> Iterator[str]:
    if not total.score:
        yield "What happens when we add to zero?"
    elif not revealed:
        yield from ("Where do we start counting on?", "Will the total reach the next ten?")
    else:
        yield from ("How could we check that total?", "How many more would reach the next ten?")


def also_fits(game: Game, coming: Move | None) -> list[str]:
    """The other right answers to "Which tile fits, and where?", so that none is called wrong."""
    chosen = (Tile(coming.face), coming.at) if isinstance(coming, Place) else None
    spots: dict[Tile, set[str]] = {}
    for move in game.legal_moves:
        if isinstance(move, Place) and (Tile(move.face), move.at) != chosen:
            spots.setdefault(Tile(move.face), set()).add(letter(game.table, move.at))
    answers = []
    for tile, letters in spots.items():
        name = "joker" if tile.is_joker else "-".join(map(str, sorted(tile.corners)))
        answers.append(f"{name} at {', '.join(sorted(letters)[:3])}")
    return answers
