"""Picks questions. It uses only random(), which gives the same for a seed in every Python."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from ..rules import Tile, tile_set
from ..rules.tile import TileSet

T = TypeVar("T")


class Picker:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def mixed(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._random())

    def one(self, things: Iterable[T]) -> T:
        return self.mixed(things)[0]

    def some(self, count: int, things: Iterable[T]) -> list[T]:
        """Different things, as long as there are enough."""
        mixed = self.mixed(things)
        return [mixed[n % len(mixed)] for n in range(count)]

    def tiles(
        self, count: int, name: TileSet, suits: Callable[[Tile], bool] = lambda _: True
    ) -> list[Tile]:
        """Tiles of a set, each turned any way."""
        return [self.one(tile.turnings) for tile in self.some(count, filter(suits, tile_set(name)))]
