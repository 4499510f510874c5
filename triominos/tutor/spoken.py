"""What a voice says for a prompt, with its problem in words."""

import re
from collections.abc import Iterable

from triominos.languages import _, language
from .problems import (
    Blank,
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
    Told,
    Total,
)


def aloud(sentence: str, asking: Problem | None = None) -> str:
    """A prompt, and then its problem in words: a voice skips "?", and takes "−" for a dash.

    >>> aloud("Add up the corners.", Sum.of("312"))
    'Add up the corners. What is 3 plus 1 plus 2?'
    """
    question = _in_words(asking) if asking else ""
    words = sentence if question in sentence else f"{sentence} {question}"
    # In German "9." is "ninth".
    return re.sub(r"(?<=\d)\.(?!\S)", ";", words) if language() == "de" else words


def after_its_story(sentence: str, terms: Iterable[Term]) -> str:
    return " ".join([*(term.text for term in terms if isinstance(term, Told)), sentence])


def _in_words(problem: Problem) -> str:
    match problem:
        case Sum([_]) | Story() | TakeOff(tiles=[_, *_]):
            # Reading out their numbers would do what is the child's to do.
            return ""
        case Equation(minus=True, unknown=1):
            return _in_words(TakeOff(problem.whole, problem.parts[0]))
        case Equation():
            return _sign_by_sign(problem.terms) + "?"
        case Sum(numbers):
            return _("What is {sum}?").format(sum=_added(numbers))
        case Total(score, points):
            return _("What is {sum}?").format(sum=_added((score, points)))
        case TakeOff(score, points):
            return _("What is {score} minus {points}?").format(score=score, points=points)
        case Hidden(shown, total, total_first):
            sentence = _("{sum} plus what equals {total}?")
            if total_first:
                sentence = _("{total} equals {sum} plus what?")
            return sentence.format(sum=_added(shown), total=total)
        case Claim(left, right):
            return _("Does {left} equal {right}?").format(left=_added(left), right=_added(right))
        case SameWorth(tile):
            return _("What is worth the same as {sum}?").format(sum=_added(tile.corners))
        case Compare(left, right):
            return _("Is {left} less or more than {right}?").format(left=left, right=right)
    raise TypeError(f"There are no words for {problem!r}.")


def _sign_by_sign(terms: Iterable[Term]) -> str:
    """
    >>> _sign_by_sign(Equation((3, 5), unknown=0, minus=True).terms)
    '8 minus what equals 5'
    """
    signs = {
        "+": _("{left} plus {right}"),
        "−": _("{left} minus {right}"),
        "=": _("{left} equals {right}"),
    }
    words, *rest = [_("what") if isinstance(term, Blank) else str(term) for term in terms]
    for sign, number in zip(rest[::2], rest[1::2], strict=True):
        words = signs[sign].format(left=words, right=number)
    return words


def _added(numbers: Iterable[int]) -> str:
    words, *rest = [str(number) for number in numbers] or ["0"]
    for number in rest:
        words = _("{left} plus {right}").format(left=words, right=number)
    return words
