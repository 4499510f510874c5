"""Checks what a public function was given, so that a mistake is named at the call."""

import reprlib
from collections.abc import Iterable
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


def require(given: object, kind: type[T], name: str, wanted: str) -> T:
    if not isinstance(given, kind):
        raise WrongArgument(name, wanted, given)
    return given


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
