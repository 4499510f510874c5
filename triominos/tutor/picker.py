"""Picks questions. It uses only random(), which gives the same for a seed in every Python."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import cycle, islice
from random import Random
from typing import TypeVar

T = TypeVar("T")
_TRIES = 100


class Picker:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random
        self._used = Counter[object]()

    def mixed(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._random())

    def one(self, things: Iterable[T]) -> T:
        return self.mixed(things)[0]

    def some(self, count: int, things: Iterable[T]) -> list[T]:
        """Nothing comes twice from one picker, as long as there is something else."""
        unused_first = sorted(self.mixed(things), key=self._used.__getitem__)
        return self.given([*islice(cycle(unused_first), count)])

    def given(self, things: list[T]) -> list[T]:
        """Note things that a lesson named itself, so that they are not picked again."""
        self._used.update(things)
        return things

    def until(self, suits: Callable[[T], object], pick: Callable[["Picker"], T]) -> T:
        """Pick until a result suits. If a lesson asks for what cannot be, the last will do."""
        used = self._used
        for _ in range(_TRIES):
            self._used = used.copy()
            found = pick(self)
            if suits(found):
                break
        return found
