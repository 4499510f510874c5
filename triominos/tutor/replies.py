"""What the tutor says to a child: one prompt of eight words at most."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from triominos.formats.badges import called
from triominos.languages import _
from triominos.rules import Ending, Game, Outcome
from .problems import (
    Arithmetic,
    Claim,
    Compare,
    Equation,
    Hidden,
    Problem,
    SameWorth,
    Story,
    Sum,
    TakeOff,
    Term,
    Total,
    in_figures,
)
from .question import Hint, Question
from .slips import Cause, PossibleCause
from .stories import question_in
from .strategies import Strategy, Working


class Cue(StrEnum):
    """What kind of prompt it is. Each has a picture, for a child who cannot read."""

    TAP = auto()
    ADD = auto()
    TAKE_OFF = auto()
    WEIGH = auto()
    FIND = auto()
    HINT = auto()
    AGAIN = auto()
    RIGHT = auto()
    ONWARD = auto()
    LOOK = auto()
    TALK = auto()


class Saying(NamedTuple):
    cue: Cue
    sentence: str


def say(question: Question, terms: Sequence[Term] = ()) -> Saying:
    """`terms` are the child's own way of writing the problem. A reply names no other number.

    >>> question = Question(Sum.of("345"))
    >>> say(question).sentence, say(question.answered(9)).sentence
    ('Add up the corners.', 'Not 9. Did you add the 3?')
    """
    if question.solved:
        return Saying(Cue.RIGHT, _praise(question.problem))
    if question.just_missed is None:
        return Saying(Cue.HINT, _hint(question)) if question.hint else _ask(question.problem)
    # A reply that did not help is not given again, and none is given once the answer shows.
    slip, earlier = question.slip, map(question.cause_of, question.misses[:-1])
    if slip and terms and slip.number is not None:
        slip = slip if str(slip.number) in in_figures(terms).split() else None
    if slip and slip not in earlier and question.hint < Hint.WORKED:
        reply = _reply(slip, question)
    else:
        reply = _hint(question)
    if isinstance(question.problem, Arithmetic):
        reply = _("Not {missed}.").format(missed=question.just_missed) + " " + reply
    else:
        reply = _("Look again.") + " " + reply
    return Saying(Cue.AGAIN, reply)


def _ask(problem: Problem) -> Saying:
    match problem:
        case Sum() if problem.tile:
            return Saying(Cue.ADD, _("Add up the corners."))
        case Sum([_one]):
            return Saying(Cue.FIND, _("How many dots?"))
        case Total():
            return Saying(Cue.ADD, _("What is the new score?"))
        case TakeOff(tiles=[_first, *_others]):
            return Saying(Cue.TAKE_OFF, _("Take off the tiles. What is left?"))
        case Story():
            return Saying(Cue.FIND, question_in(problem))
        case Equation(minus=True, unknown=1):
            return Saying(Cue.TAKE_OFF, _("How many are left?"))
        case Equation():
            return Saying(Cue.FIND, _("Which number is hiding?"))
        case TakeOff(points=points):
            return Saying(Cue.TAKE_OFF, _("Take off {points}. What is left?").format(points=points))
        case Hidden([_one], total):
            return Saying(Cue.FIND, _("How many more make {total}?").format(total=total))
        case Hidden():
            return Saying(Cue.FIND, _("Which number is hiding?"))
        case Claim():
            return Saying(Cue.WEIGH, _("Is it true? Are both sides equal?"))
        case SameWorth():
            return Saying(Cue.WEIGH, _("Tap the tile that is worth the same."))
        case Compare(left, right):
            sentence = _("Is {left} less or more than {right}?")
            return Saying(Cue.WEIGH, sentence.format(left=left, right=right))
    return Saying(Cue.ADD, _("How many in all?"))


def _hint(question: Question) -> str:
    """A hint has six words at most, since a miss puts two before it."""
    question = question.as_worked
    problem = question.problem
    if question.hint == Hint.DOTS:
        return _dots(question)
    if question.hint == Hint.WORKED and isinstance(problem, Arithmetic):
        return _("It is {answer}. Follow the green.").format(answer=problem.answer)
    if question.hint == Hint.WORKED:
        return _("See the numbers. Follow the green.")
    if isinstance(problem, Arithmetic):
        return advice(problem, question.way)
    if isinstance(problem, Compare):
        return _("Compare the tens, then the ones.")
    if isinstance(problem, SameWorth):
        return _("Find a tile worth {worth}.").format(worth=problem.tile.sum)
    return _("One side is added up now.")


def _dots(question: Question) -> str:
    if counting := question.counts_on_from:
        return _("Count the dots on from {score}.").format(score=counting[0])
    match problem := question.problem:
        case TakeOff():
            return _("Count the dots that are left.")
        case Hidden():
            return _("How many dots are missing?")
        case Claim():
            return _("Count the dots on each side.")
        case SameWorth():
            return _("Count the dots for each tile.")
        case Compare():
            return _("Has Fox fewer dots, or more?")
    return _("Count the dots.") if problem.answer else _("There are no dots at all.")


def advice(problem: Arithmetic, way: Working) -> str:
    """A strategy, put as what to do with these numbers. It goes all the way to the answer."""
    if isinstance(problem, Equation):
        problem = problem.worked_as
    if isinstance(problem, Hidden):
        sentence = _("How many from {known} to {total}?")
        return sentence.format(known=sum(problem.shown), total=problem.total)
    back, start = isinstance(problem, TakeOff), way.start
    parts = [abs(change) for change in way.changes]
    doubling = way.strategy in (Strategy.DOUBLES, Strategy.NEAR_DOUBLES)
    if way.strategy == Strategy.COUNT_ALL:
        sentence = _("Point to each dot and count.")
    elif doubling:
        # The first change makes the double, and the sentence names those that follow.
        parts = parts[1:]
        sentence = {
            0: _("What is double {start}?"),
            1: _("Double {start}, then add {0}."),
            2: _("Double {start}, add {0}, then {1}."),
        }[len(parts)]
    elif way.strategy == Strategy.TENS_FIRST and len(parts) == 1:
        sentence = _("Take off {0}. The ones stay.") if back else _("Add {0}. The ones stay.")
    elif way.strategy == Strategy.TENS_FIRST:
        parts = [parts[0], sum(parts[1:])]
        sentence = _("Take off {0}, then {1} more.") if back else _("Add {0}, then {1} more.")
    elif len(parts) == 1 and back:
        sentence = _("Start at {start}. Count back {0}.")
    elif len(parts) == 1:
        sentence = _("Start at {start}. Count on {0}.")
    elif way.strategy == Strategy.COUNT_ON:
        sentence = _("From {start}, hop {0}, then {1}.")
    else:
        start, parts = way.steps[-1].start, parts[-1:]
        sentence = (
            _("Down to {start}, then take {0}.") if back else _("Make {start}, then add {0}.")
        )
    return sentence.format(*parts, start=start)


def _reply(slip: PossibleCause, question: Question) -> str:
    """The cause is a guess, so a reply asks, or says something that is true anyway."""
    if slip.cause == Cause.COUNTED_START_AGAIN:
        return _counting_on(slip.number or 0, question.as_worked)
    sentence = {
        Cause.ONE_TOO_MANY: _("Did you count one too many?"),
        Cause.LEFT_OUT_CORNER: _("Did you add the {number}?"),
        Cause.CORNER_TWICE: _("Did you add an extra {number}?"),
        Cause.JOINED_DIGITS: _("Add the numbers. Don't join them."),
        Cause.REVERSED_DIGITS: _("Did the digits swap places?"),
        Cause.LOST_TEN: _("The ones make a new ten."),
        Cause.COLUMNS_SIDE_BY_SIDE: _("Ten ones become one more ten."),
        Cause.CARRIED_THE_ONES: _("The ones make just one ten."),
        Cause.ADDED_ALL_DIGITS: _("{number} has tens, not just ones."),
        Cause.LEFT_OUT_SCORE: _("You had {number} already."),
        Cause.SMALLER_FROM_LARGER: _("Too few ones? Break a ten."),
        Cause.KEPT_THE_TENS: _("You broke a ten. It's gone."),
        Cause.ADDED_LEFTOVERS: _("Take the leftovers off. Don't add."),
        Cause.ANSWER_COMES_NEXT: _("Equals means both sides match."),
        Cause.COMPARED_THE_ONES: _("The tens matter most."),
        Cause.COUNTED_THE_ZERO: _("Zero has no dots to count."),
        Cause.DID_NOT_SPLIT: _("Did you split the {number}?"),
        Cause.ADDED_THE_NUMBERS: _("We need a part. Don't add."),
        Cause.TOOK_ONE_FROM_THE_OTHER: _("We need the whole. It's bigger."),
        Cause.GAVE_A_KNOWN_NUMBER: _("Which number don't we know yet?"),
    }[slip.cause]
    return sentence.format(number=slip.number)


def _counting_on(start: int, question: Question) -> str:
    if isinstance(question.problem, Hidden):
        return advice(question.problem, question.way)
    if isinstance(question.problem, Sum) and question.prefer == Strategy.COUNT_ALL:
        return _("Did you miss a dot?")
    return _("Don't count the {start} again.").format(start=start)


def _praise(problem: Problem) -> str:
    match problem:
        case Total():
            sentence = _("Yes! The new score is {answer}.")
        case TakeOff():
            sentence = _("Yes! That leaves {answer}.")
        case Equation():
            sentence = _("Yes! It is {answer}.")
        case Hidden():
            sentence = _("Yes! {answer} more makes {total}.")
            return sentence.format(answer=problem.answer, total=problem.total)
        case Claim(left, right) if not problem.answer:
            sentence = _("Yes, it is false. {left} is not {right}.")
            return sentence.format(left=sum(left), right=sum(right))
        case Claim(left):
            return _("Yes! Both sides make {worth}.").format(worth=sum(left))
        case SameWorth(tile):
            return _("Yes! Both sides make {worth}.").format(worth=tile.sum)
        case Compare(left, right) if left < right:
            return _("Yes! {left} is less than {right}.").format(left=left, right=right)
        case Compare(left, right) if left > right:
            return _("Yes! {left} is more than {right}.").format(left=left, right=right)
        case Compare():
            return _("Yes! The scores are the same.")
        case _:
            sentence = _("Yes! It makes {answer}.")
    return sentence.format(answer=problem.answer)


def why_it_ended(game: Game, outcome: Outcome) -> str:
    sentence = {
        Ending.LAST_TILE_PLACED: _("{name} has no tiles left."),
        Ending.TARGET_REACHED: _("{name} reached {target}."),
        Ending.STOCK_EMPTY: _("No tiles are left to draw."),
    }[outcome.ending]
    why = sentence.format(name=called(outcome.player), target=game.rules.target)
    if game.rules.equal_turns and len(game.players) > 1 and outcome.ending != Ending.STOCK_EMPTY:
        # The player who finished first may not be the one who wins.
        return why + " " + _("Everyone had as many turns.")
    return why


def who_won(outcome: Outcome) -> str:
    if len(outcome.scores) == 1:
        return _("Well done, {name}!").format(name=called(outcome.winners[0]))
    if len(outcome.winners) == 1:
        return _("{name} wins!").format(name=called(outcome.winners[0]))
    return _("A tie! They share the win.")
