"""Checks what a public function was given, so that a mistake is named at the call."""

import reprlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from numbers import Real
from typing import TypeVar

T = TypeVar("T")


class WrongArgument(TypeError, ValueError):
    """
    >>> print(WrongArgument("joker", "True or False", "no"))
    joker must be True or False, not 'no'.
    """

    def __str__(self) -> str:
        name, wanted, given = self.args
        return f"{name} must be {wanted}, not {reprlib.repr(given)}."


def either(words: Iterable[object]) -> str:
    """
    >>> either(["sum", "has", "set"])
    'sum, has or set'
    """
    return " or ".join(", ".join(map(str, words)).rsplit(", ", 1))


def _quoted(choices: Iterable[object]) -> str:
    """None is left unnamed, since it only means that nothing was chosen."""
    named = [each for each in choices if each is not None]
    return either(f'"{each}"' if isinstance(each, str) else each for each in named)


@dataclass(frozen=True)
class Checker:
    """Programmers, a lesson's cells and saved games get the same checks, in their own words.

    `refusal` makes the error from the argument's name, what is wanted and what was given.
    `listed` puts the choices of `one_of` into words.
    """

    refusal: Callable[[str, str, object], Exception]
    listed: Callable[[Iterable[object]], str] = _quoted

    def require(self, given: object, kind: type[T], name: str, wanted: str) -> T:
        if not isinstance(given, kind):
            raise self.refusal(name, wanted, given)
        return given

    def whole(self, given: object, name: str, least: int, most: int) -> int:
        if type(given) is not int or not least <= given <= most:
            raise self.refusal(name, f"a number from {least} to {most}", given)
        return given

    def one_of(self, given: object, name: str, choices: Collection[T]) -> T:
        """Capitals, and spaces around a word, do not matter."""
        meant = given.strip().lower() if isinstance(given, str) else given
        for choice in choices:
            if choice == meant:
                return choice
        raise self.refusal(name, self.listed(choices), given)


require = Checker(WrongArgument).require


def yes_or_no(given: object, name: str) -> bool:
    if given not in (True, False, None):
        raise WrongArgument(name, "True or False", given)
    return bool(given)


def is_whole(given: object) -> bool:
    """6.0 and numpy's 6 count, and True does not."""
    return isinstance(given, Real) and not isinstance(given, bool) and given % 1 == 0


def several(given: Iterable[T], name: str, wanted: str) -> tuple[T, ...]:
    """A text is refused, since Python would take it for a list of its letters."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise WrongArgument(name, wanted, given)
    return tuple(given)
