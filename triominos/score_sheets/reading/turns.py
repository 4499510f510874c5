"""One child's turns in order. They say what bare figures, a chain or an adding-up line mean."""

from triominos.tutor.marking import Final, Gap, Left, Line, Played
from .grammar import LEFT_FOLLOW, Chain, Figures, Item
from .rows import Row
from .spelling import HIGHEST_SUM, Unreadable, could_be_a_tile

# A slip of a ten, and a little more.
NEAR = 12
_CLOSING = Left | Final


class Turns:
    """`own` is the score by the child's own figures, and `before` the same a turn earlier."""

    def __init__(self, written: list[tuple[Row, Item]]) -> None:
        self.lines: list[tuple[Row, Line]] = []
        self.unread: list[tuple[Row, str]] = []
        self.own = self._before = self._true = self._left = 0
        self._points: list[int] = []
        self._leaving = self._tiles = False
        turns = [at for at, (_, item) in enumerate(written) if not isinstance(item, _CLOSING)]
        has_final = bool(written) and isinstance(written[-1][1], Final)
        for at, (row, item) in enumerate(written):
            try:
                lines = self._meaning(item, turns[-1:] == [at], len(turns) == 1, has_final)
            except Unreadable as cause:
                self.unread.append((row, str(cause)))
                lines = [Gap()]
            for line in lines:
                self._add(row, line)
        # A last figure that more lines follow is a running total.
        a_pass = Played()
        last = max((at for at, (_, line) in enumerate(self.lines) if line != a_pass), default=0)
        for at, (row, line) in enumerate(self.lines[:last]):
            if isinstance(line, Final):
                self.lines[at] = (row, Played(total=line.score))

    def _meaning(self, item: Item, last: bool, only: bool, has_final: bool) -> list[Line]:
        if isinstance(item, _CLOSING):
            self._leaving = isinstance(item, Left) and bool(self._points)
        match item:
            case Played(total=int(total)):
                if total > max(self.own + 90, 110):
                    why = f"{total} may be a tile or a total. Give each turn its own line."
                    raise Unreadable(why)
            case Figures((figure,)):
                return [self._lone(figure, last and not has_final)]
            case Figures(numbers):
                if not only and (turn := _one_turn(numbers)):
                    return self._meaning(turn, last, only, has_final)
                turns: list[Line] = [Played(sum=each or None) for each in numbers]
                if numbers[-1] > HIGHEST_SUM and not has_final:
                    turns[-1] = Final(numbers[-1])
                return turns
            case Chain():
                return self._chain(item)
            case Played(tuple(corners), points, None) if self._leaving:
                return [Left(corners, points)]
            case Played(tuple(corners), int(total), None) if last and self._repeats(corners):
                if max(corners) > 5:
                    return [Played(total=total)]
        return [] if item is LEFT_FOLLOW else [item]

    def _repeats(self, addends: tuple[int, ...]) -> bool:
        return len(addends) == len(self._points) > 1 and sorted(addends) == sorted(self._points)

    def _lone(self, figure: int, last: bool) -> Line:
        """A turn's points, unless it is plainly the total."""
        if len(self._points) + bool(self._left) > 1:
            right, too_high = figure in (self.own, self._true), figure > HIGHEST_SUM
            if right and (too_high or self._tiles or self._leaving):
                return Final(figure)
            if too_high and last and abs(figure - self.own) <= NEAR:
                return Final(figure)
        if self._leaving or (figure > 2 * HIGHEST_SUM and not could_be_a_tile(figure)):
            what = "follows the leftovers" if self._leaving else "is too much for one turn"
            raise Unreadable(f"{figure} {what}. If it is a total, write “total” with it.")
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

    def _add(self, row: Row, line: Line) -> None:
        self.lines.append((row, line))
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


def _one_turn(numbers: tuple[int, ...]) -> Played | None:
    """Points with their total, or a tile with its figures. Anything else is several turns."""
    if len(numbers) == 2:
        return Played(None, numbers[0] or None, numbers[1])
    if len(numbers) <= 5 and max(numbers[:3]) <= 5:
        return Played(numbers[:3], *numbers[3:])
    return None
