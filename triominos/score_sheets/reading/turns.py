"""One child's turns in order. They say what bare figures, a chain or an adding-up line mean."""

from ...tutor.marking import Final, Gap, Left, Line, Played
from .grammar import LEFT_FOLLOW, Chain, Figures, Item
from .rows import Row
from .spelling import HIGHEST_SUM, Unreadable

# A slip of a ten, and a little more.
NEAR = 12
_CLOSING = Left | Final
_ADDS_UP = "This is taken as the total of the turns. If it is a turn, put a “total” line under it."
_IS_A_TILE = "This is taken as a tile. If it adds up the turns, write “total” before it."


class Turns:
    """`own` is the score by the child's own figures, and `before` the same a turn earlier."""

    def __init__(self, written: list[tuple[Row, Item]]) -> None:
        self.lines: list[tuple[int, Line]] = []
        self.unread: list[tuple[Row, str]] = []
        self.remarks: dict[int, str] = {}
        self.own = self._before = self._true = self._left = 0
        self._points: list[int] = []
        self._leaving = self._tiles = False
        turns = [at for at, (_, item) in enumerate(written) if not isinstance(item, _CLOSING)]
        for at, (row, item) in enumerate(written):
            following = written[at + 1][1] if at + 1 < len(written) else None
            try:
                lines = self._meaning(item, turns[-1:] == [at], len(turns) == 1, following)
            except Unreadable as cause:
                self.unread.append((row, str(cause)))
                lines = [Gap()]
            for line in lines:
                self._add(row.number, line)
        # A last figure that more lines follow is a running total.
        a_pass = Played()
        last = max((at for at, (_, line) in enumerate(self.lines) if line != a_pass), default=0)
        for at, (number, line) in enumerate(self.lines[:last]):
            if isinstance(line, Final):
                self.lines[at] = (number, Played(total=line.score))

    def _meaning(self, item: Item, last: bool, only: bool, following: Item | None) -> list[Line]:
        if isinstance(item, _CLOSING):
            self._leaving = isinstance(item, Left) and bool(self._points)
        match item:
            case Played(total=int(total)):
                if total > max(self.own + 90, 110):
                    why = f"{total} may be a tile or a total. Give each turn its own line."
                    raise Unreadable(why)
            case Figures((figure,)):
                return [self._lone(figure, last and not isinstance(following, Final))]
            case Figures(numbers):
                lines = _figures(numbers, only, following)
                return self._meaning(lines[0], last, only, None) if len(lines) == 1 else lines
            case Chain():
                return self._chain(item)
            case Played(tuple(corners), points, None) if self._leaving:
                return [Left(corners, points)]
            case Played(tuple(corners), int(total), None) if last and self._repeats(corners):
                adds_up = [*corners] == self._points or max(corners) > 5
                self.remarks[len(self.lines)] = _ADDS_UP if adds_up else _IS_A_TILE
                return [Played(total=total) if adds_up else item]
        return [] if item is LEFT_FOLLOW else [item]

    def _repeats(self, addends: tuple[int, ...]) -> bool:
        return len(addends) == len(self._points) > 1 and sorted(addends) == sorted(self._points)

    def _lone(self, figure: int, last: bool) -> Line:
        """A turn's points, unless it is plainly the total."""
        if len(self._points) + bool(self._left) > 1:
            right = figure in (self.own, self._true)
            if figure > HIGHEST_SUM and abs(figure - self.own) <= NEAR and (last or self._tiles):
                return Final(figure)
            if right and (last or self._tiles or figure > HIGHEST_SUM):
                if figure <= HIGHEST_SUM and not self._tiles:
                    self.remarks[len(self.lines)] = _ADDS_UP
                return Final(figure)
        if figure > 2 * HIGHEST_SUM or self._leaving:
            what = "follows the leftovers" if self._leaving else "is too much for one turn"
            raise Unreadable(f"{figure} {what}. If it is a total, write “total” with it.")
        if self._tiles:
            self.remarks[len(self.lines)] = "It has no tile, and is taken as a turn's points."
        return Played(sum=figure)

    def _chain(self, chain: Chain) -> list[Line]:
        start, steps = chain.start, [*chain.steps]
        added = [step for step in steps if step[0] >= 0]
        (points, total), last = steps[0], self.lines[-1][1] if self.lines else None
        awaits_total = isinstance(last, Played) and last.total is None
        lines: list[Line] = []
        in_one_go = all(total is None for _, total in added[:-1])
        if in_one_go and self._repeats((start, *(points for points, _ in added))):
            steps = [(0, added[-1][1]), *steps[len(added) :]]
        elif awaits_total and self._tiles and {start, points} == {self._before, self._latest}:
            steps[0] = (0, total)
        elif not (self.own or self._true or self._left) and 0 <= start < 100:
            lines.append(Played(sum=start))
        elif points == self.own and start not in (self.own, self._true):
            steps[0] = (start, total)
        elif start not in (-1, self.own, self._true, self.own + self._left) and last != Gap():
            raise Unreadable(
                f"It starts from {start}, but the total so far is {self.own}. If it adds up the "
                "turns, write “total” before it. If it is a tile, give all three corners."
            )
        for points, total in steps:
            lines += [Left(sum=-points)] * (points < 0 and not self._left)
            if points > 0 or total is not None:
                lines.append(Played(None, points if points > 0 else None, total))
        return lines

    @property
    def _latest(self) -> int:
        return self.own - self._before

    def _add(self, number: int, line: Line) -> None:
        self.lines.append((number, line))
        if isinstance(line, (Played, Left)):
            worth = (line.sum or 0) if line.corners is None else sum(line.corners)
            written = worth if line.sum is None else line.sum
            if isinstance(line, Left):
                self._left, worth, written = self._left + written, -worth, -written
            elif written:
                self._points.append(written)
                self._tiles = bool(line.corners)
            self._before, self.own, self._true = self.own, self.own + written, self._true + worth
        if isinstance(line, Played) and line.total is not None:
            self.own = line.total
        elif isinstance(line, Final):
            self.own = line.score


def _figures(numbers: tuple[int, ...], only: bool, following: Item | None) -> list[Line]:
    """A tile with its figures, points with their total, or the points of several turns."""
    *first, last = numbers
    tile, (points, total, *more) = numbers[:3], (*numbers[3:], None, None)
    closed = isinstance(following, Final | Left)
    if not (isinstance(following, Final) and only and abs(following.score - sum(numbers)) <= 2):
        if len(numbers) == 2 and (not only or last == first[0] or last > HIGHEST_SUM):
            return [Played(None, first[0] or None, last)]
        first_turn = points is None or (abs(points - sum(tile)) <= 2 and total in (None, points))
        real = max(tile) <= 5 or (max(tile) < 10 and points == sum(tile) and not only)
        if len(tile) == 3 and len(more) < 3 and real and (first_turn or not only):
            return [Played(tile, points, total)]
    ends = not closed and (last > HIGHEST_SUM or (len(first) > 1 and abs(last - sum(first)) <= 2))
    turns: list[Line] = [Played(sum=each or None) for each in first]
    return [*turns, Final(last) if ends else Played(sum=last or None)]
