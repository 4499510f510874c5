"""An addition put to a child."""

from dataclasses import dataclass, replace
from enum import IntEnum

from ..rules import Tile


class Help(IntEnum):
    """Each miss brings more help, so that no child is stuck."""

    NONE = 0
    DOTS = 1
    NUMBERED_DOTS = 2
    ANSWER = 3


@dataclass(frozen=True)
class Question:
    """The sum of a tile; or, given the score before it, the new running total.

    >>> Question(Tile("312")).answer, Question(Tile("312"), score=14).answer
    (6, 20)
    """

    tile: Tile
    score: int | None = None
    misses: tuple[int, ...] = ()

    @property
    def answer(self) -> int:
        return (self.score or 0) + self.tile.sum

    @property
    def help(self) -> Help:
        return Help(min(len(self.misses), Help.ANSWER))

    @property
    def counting(self) -> list[list[int]]:
        """The numbers said when counting the dots, corner by corner.

        >>> Question(Tile("312"), score=14).counting
        [[15, 16, 17], [18], [19, 20]]
        """
        said, groups = self.score or 0, []
        for number in self.tile.corners:
            groups.append(list(range(said + 1, said + number + 1)))
            said += number
        return groups

    def missed(self, answer: int) -> "Question":
        return replace(self, misses=(*self.misses, answer))
