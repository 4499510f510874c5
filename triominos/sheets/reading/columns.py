"""What each column of a table holds, going by its heading and by its cells."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ...teaching.marking import Played
from .cells import Kind, Unreadable, figure, kind_of, misspelt, tidy
from .turns import said_in
from .vocabulary import ORDINAL, Role, role_of

_CLOSING = (Kind.LABEL, Kind.CLOSING)
_UNTELLING = (Kind.EMPTY, Kind.CLOSING)


@dataclass
class Column:
    """`cells` are a sample of the turns: rows for leftovers and last figures are left out."""

    index: int
    heading: str
    cells: list[str]

    @cached_property
    def role(self) -> Role | None:
        role = role_of(self.heading)
        # Over whole turns, "Tally" and "Kid" are players' names.
        turns = sum(kind_of(cell) == Kind.TILE and "=" in cell[1:] for cell in self.cells)
        of_a_turn = role in (Role.TILE, Role.CORNER, Role.SUM, Role.SCORE, Role.TURN, Role.LEFT)
        return None if 2 * turns > len(self.cells) and not of_a_turn else role

    @cached_property
    def numbered(self) -> bool:
        return bool(re.search(rf"(?<!\d)\d\d?$|^{ORDINAL}", tidy(self.heading)))

    @cached_property
    def kind(self) -> Kind:
        """What most of its cells are. A date is a tile that went wrong, if any other tile is."""
        kinds = Counter(kind_of(cell) for cell in self.cells if not self._typo(cell))
        kinds[Kind.TILE] += kinds.pop(Kind.WORKING, 0)
        if kinds[Kind.TILE] or self.role == Role.TILE:
            kinds[Kind.TILE] += kinds.pop(Kind.DATE, 0)
        telling = [kind for kind, count in kinds.most_common() if count and kind not in _UNTELLING]
        return telling[0] if telling else Kind.EMPTY

    def _typo(self, cell: str) -> bool:
        return cell.islower() and bool(misspelt(cell))

    @cached_property
    def figures(self) -> list[int | None]:
        return [_figure(cell) for cell in self.cells]

    @cached_property
    def counts(self) -> bool:
        """Whether it numbers the rows: 1, 2, 3, or 1, 1, 2, 2, perhaps starting again."""
        numbers = [number for number in self.figures if number is not None]
        steps = all(b in (1, a, a + 1) for a, b in pairwise(numbers))
        return self.kind == Kind.LABEL or (numbers[:1] == [1] and steps)

    @property
    def stray(self) -> bool:
        """Whether it is only the odd cell beside the table."""
        return not self.heading and 2 * sum(map(bool, self.cells)) < len(self.cells)

    @property
    def holds_turns(self) -> bool:
        return self.kind in (Kind.TILE, Kind.FIGURE)

    @cached_property
    def holds_corners(self) -> bool:
        numbers = [number for number in self.figures if number is not None]
        highest = 9 if self.role in (Role.CORNER, Role.TILE) else 5
        likely = self.role in (None, Role.CORNER, Role.TILE, Role.LEFT)
        return likely and sum(number <= highest for number in numbers) > len(numbers) * 0.6


def columns_of(header: list[str], body: Sequence[list[str]]) -> list[Column]:
    turns = [cells for cells in body if not any(map(_closes, cells))] or body
    width = max(map(len, [header, *turns]))
    padded = [cells + [""] * (width - len(cells)) for cells in [header, *turns]]
    return [
        Column(i, cells[0], list(cells[1:])) for i, cells in enumerate(zip(*padded, strict=True))
    ]


def _closes(cell: str) -> bool:
    return kind_of(cell) in _CLOSING and role_of(cell) not in (Role.TURN, None)


def _figure(cell: str) -> int | None:
    try:
        return figure(cell)
    except Unreadable:
        return None


def three_corners(columns: list[Column]) -> list[Column]:
    """Three columns side by side that hold a tile: those whose sum another column agrees with."""

    def agreement(three: list[Column]) -> tuple[int, int]:
        sums = worths(three)
        others = (column.figures for column in columns if column not in three)
        same = (sum(a == b for a, b in zip(sums, other, strict=True)) for other in others)
        return sum(each.role == Role.CORNER for each in three), max(same, default=0)

    threes = [columns[at : at + 3] for at in range(min(len(columns) - 2, 20))]
    likely = [three for three in threes if all(column.holds_corners for column in three)]
    return max(likely, key=agreement, default=[])


def worths(tile: list[Column]) -> list[int | None]:
    """The true sum in each row."""

    def worth(cells: tuple[str, ...]) -> int | None:
        try:
            match said_in("+".join(cells)):
                case [Played(corners)] if corners:
                    return sum(corners)
        except Unreadable:
            pass
        return None

    return [worth(cells) for cells in zip(*(column.cells for column in tile), strict=True)]


def leaning(column: Column, points: list[int | None], names: list[str]) -> int:
    """Above 0 if a column follows `points` as a running total does, below 0 if as their sum."""
    votes, name = 0, ""
    latest: dict[str, int] = {}
    for number, worth, named in zip(column.figures, points, names, strict=True):
        name = named or name
        if number is None:
            continue
        if worth and name in latest:
            votes += (abs(number - latest[name] - worth) <= 2) - (abs(number - worth) <= 2)
        latest[name] = number
    return votes
