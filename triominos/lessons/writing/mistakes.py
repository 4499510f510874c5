"""A mistake in a lesson's cell, put as one sentence that says what to change."""

import re
import reprlib
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import wraps
from inspect import isfunction, signature
from typing import ParamSpec, TypeVar

from triominos.languages.printable import printable
from triominos.rules.arguments import Checker, either

P = ParamSpec("P")
T = TypeVar("T")
# What to advise, by a part of Python's own message.
_SYNTAX = {
    "U+201": 'type its curly quotes again, as straight ones like "',
    "leading zeros": 'put the tile in quotes, as in "012"',
    "repeated": "give each setting only once",
    "follows keyword": "put easier= and harder= last, with several tasks in square brackets",
    "indent": "take out the spaces at its start, or line it up with the lines around it",
    "'await' outside": "take out await, which only JupyterLab can run",
    "": "look for a missing or an extra quote, comma or bracket, and keep notes in text cells",
}
_WRONG_SIGNS = {
    "('function'|'method'|'Lesson').* not subscriptable": (
        'Use round brackets in place of the square ones, as in story("345").'
    ),
    "'Tasks' object is not (callable|subscriptable)|operand.*'Tasks'": (
        "Put a comma between one task and the next, and use count= for more of one."
    ),
}


class LessonMistake(ValueError):
    def _render_traceback_(self) -> list[str]:
        return [printable(str(self))]


def in_cell(file: str, number: int, why: object) -> LessonMistake:
    return LessonMistake(f"{file}, cell [{number}]: {why}")


def must_be(name: str, wanted: str, given: object) -> LessonMistake:
    if isinstance(given, str) and given.strip() in ("True", "False", *map(str, range(1000))):
        return LessonMistake(f"Make {name} {wanted}, with no quotes around it.")
    return LessonMistake(f"Make {name} {wanted}, not {reprlib.repr(given)}.")


_checker = Checker(must_be)
require, whole, one_of = _checker.require, _checker.whole, _checker.one_of


def sentence(given: object, name: str, letters: int, words: int = 999) -> str:
    text = printable(" ".join(require(given, str, name, "words in quotes").split()))
    count = sum(any(map(str.isalnum, word)) for word in text.split())
    for has, most, unit in ((count, words, "words"), (len(text), letters, "letters and spaces")):
        if has > most:
            raise LessonMistake(f"Shorten {name}: it has {has} {unit}, and only {most} fit.")
    return text


def checked_call(function: Callable[P, T]) -> Callable[P, T]:
    """Gives a sentence in place of Python's words for a misspelt, missing or extra argument."""
    known = signature(function)
    settings = [
        each.name
        for each in known.parameters.values()
        if each.name != "self" and each.kind != each.VAR_POSITIONAL
    ]
    name = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]

    @wraps(function)
    def checked(*args: P.args, **options: P.kwargs) -> T:
        if unknown := options.keys() - settings:
            raise LessonMistake(f"{name} has no {min(unknown)}=: use {either(settings)}.")
        if "self" in known.parameters and not (args and hasattr(args[0], function.__name__)):
            raise LessonMistake(f"Write lesson.{name} with a small l.")
        for given in (*args, *options.values()):
            _refuse_if_never_called(given)
        try:
            known.bind(*args, **options)
        except TypeError as error:
            raise _wrong_number_of_arguments(name, str(error)) from None
        return function(*args, **options)

    return checked


def _wrong_number_of_arguments(name: str, pythons_words: str) -> LessonMistake:
    if pythons_words.startswith("missing"):
        missing = pythons_words.split("'")[1]
        return LessonMistake(f"{name} needs its {missing}: add it.")
    advice = "keep several tiles in one pair of quotes, and name each setting, as in count=3"
    return LessonMistake(f"{name} is given too much: {advice}.")


def _refuse_if_never_called(given: object) -> None:
    """A teacher may write story(tiles) where story(tiles(sum=10)) is meant."""
    for each in given if isinstance(given, list | tuple) else [given]:
        if isfunction(each):
            name = each.__name__
            raise LessonMistake(f"Put round brackets after {name}, as in {name}(...).")


def explained(error: BaseException, names: Iterable[str]) -> LessonMistake:
    """The sentence for whatever a cell raised. The cell could have used any of `names`."""
    match error:
        case LessonMistake():
            return error
        case SyntaxError(lineno=line, msg=why):
            advice = next(advice for sign, advice in _SYNTAX.items() if sign in why)
            return LessonMistake(f"Line {line} of this cell cannot be read: {advice}.")
        case SystemExit():
            return LessonMistake("This cell ends Python: take out exit().")
        case NameError(name="Lesson"):
            return LessonMistake("Start the first cell with: from triominos.blocks import *")
        case NameError(name="Plan"):
            return LessonMistake("Start the first cell with: from triominos.planning import Plan")
        case NameError(name="lesson" | "plan" as name):
            return LessonMistake(f"There is no {name} yet: run the cell that starts it first.")
        case NameError(name=str(name)) | AttributeError(name=str(name)):
            known = dir(error.obj) if hasattr(error, "obj") else [*names, "True", "False"]
            close = get_close_matches(name, known, 1)
            advice = f"did you mean {close[0]}?" if close else "put words in quotes."
            return LessonMistake(f"Nothing is called {name}: {advice}")
        case TypeError():
            for sign, advice in _WRONG_SIGNS.items():
                if re.search(sign, str(error)):
                    return LessonMistake(advice)
    return LessonMistake(f"This cell failed, with {type(error).__name__}: {error}")
