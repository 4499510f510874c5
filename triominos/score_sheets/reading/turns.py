"""One child's turns in order. They say what bare figures, a chain or an adding-up line mean."""

from collections.abc import Sequence

from triominos.tutor.marking import Final, Gap, Left, Line, Played
from .children import Reading, Written
from .grammar import FROM_THE_TOTAL, LEFT_FOLLOW, Chain, Figures, Item, points_on
from .rows import Row
from .spelling import HIGHEST_CORNER, HIGHEST_SUM, Unreadable, could_be_a_tile

# A total is near if it is out by a ten and a little more.
NEAR = 12


def read_figures(reading: Reading) -> None:
    """Give each child the lines to mark, once it is settled whose the turns are."""
    for child in reading.children:
        turns = Turns(child.written)
        child.lines = turns.lines
        for row, why in turns.unread:
            reading.miss(row, why)


class Turns:
    """What a child wrote, as `lines` to mark and `unread` rows with their causes.

    A figure's meaning depends on the score so far, so this keeps the score as it goes.
    """

    def __init__(self, written: Written) -> None:
        self.lines: list[tuple[Row, Line]] = []
        self.unread: list[tuple[Row, str]] = []
        # `_own` is the score by the child's figures, and `_before` is the same a line earlier.
        self._own = self._before = self._true = self._taken_off = 0
        self._points: list[int] = []
        self._among_leftovers = self._last_had_a_tile = False
        self._has_final = bool(written) and isinstance(written[-1][1], Final)
        turns = [at for at, (_, item) in enumerate(written) if not isinstance(item, Left | Final)]
        self._only_one = len(turns) == 1
        last_turn = max(turns, default=None)
        for at, (row, item) in enumerate(written):
            try:
                lines = self._meaning(item, last=at == last_turn)
            except Unreadable as cause:
                self.unread.append((row, str(cause)))
                lines = [Gap()]
            for line in lines:
                self._add(row, line)
        # A last figure that is followed by anything but passes is a running total.
        a_pass = Played()
        last = max((at for at, (_, line) in enumerate(self.lines) if line != a_pass), default=0)
        for at, (row, line) in enumerate(self.lines[:last]):
            if isinstance(line, Final):
                self.lines[at] = (row, Played(total=line.score))

    def _meaning(self, item: Item, last: bool) -> list[Line]:
        if isinstance(item, Left | Final):
            self._among_leftovers = isinstance(item, Left) and bool(self._points)
        match item:
            case Played(total=int(total)):
                if total > max(self._own + 90, 110):
                    why = f"{total} may be a tile or a total. Give each turn its own line."
                    raise Unreadable(why)
            case Figures((figure,)):
                return [self._lone(figure, last)]
            case Figures(numbers):
                if not self._only_one and (turn := _one_turn(numbers)):
                    return self._meaning(turn, last)
                turns: list[Line] = [Played(sum=each or None) for each in numbers]
                if numbers[-1] > HIGHEST_SUM and not self._has_final:
                    turns[-1] = Final(numbers[-1])
                return turns
            case Chain():
                return self._chain(item)
            case Played(tuple(numbers), points, None) if self._among_leftovers:
                return [Left(numbers, points)]
            case Played(tuple(numbers), int(total), None) if last:
                # "6+9+4=19" under turns of 6, 9 and 4 adds them up, and is no tile.
                if self._are_the_turns(numbers) and max(numbers) > HIGHEST_CORNER:
                    return [Played(total=total)]
        return [] if item is LEFT_FOLLOW else [item]

    def _are_the_turns(self, addends: Sequence[int]) -> bool:
        if len(addends) < 2 or len(addends) != len(self._points):
            return False
        return sorted(addends) == sorted(self._points)

    def _lone(self, figure: int, last: bool) -> Line:
        """A figure on its own is a turn's points, unless it is plainly the total."""
        if len(self._points) > 1 or (self._points and self._taken_off):
            right, too_high = figure in (self._own, self._true), figure > HIGHEST_SUM
            if right and (too_high or self._last_had_a_tile or self._among_leftovers):
                return Final(figure)
            if too_high and last and not self._has_final and abs(figure - self._own) <= NEAR:
                return Final(figure)
        mend = "If it is a total, write “total” with it."
        if self._among_leftovers:
            raise Unreadable(f"{figure} follows the leftovers. {mend}")
        if figure > 2 * HIGHEST_SUM and not could_be_a_tile(figure):
            raise Unreadable(f"{figure} is too much for one turn. {mend}")
        return Played(sum=figure)

    def _chain(self, chain: Chain) -> list[Line]:
        start, steps = chain.start, list(chain.steps)
        first_points, first_total = steps[0]
        added = [step for step in steps if step[0] >= 0]
        in_one_go = all(total is None for _, total in added[:-1])
        above = self.lines[-1][1] if self.lines else None
        awaits_total = isinstance(above, Played) and above.total is None and self._last_had_a_tile
        known_starts = (FROM_THE_TOTAL, self._own, self._true, self._own + self._taken_off)
        lines: list[Line] = []
        if in_one_go and self._are_the_turns([start, *(points for points, _ in added)]):
            # The chain adds up all the turns above it, so only its total is new.
            steps = [(0, added[-1][1]), *steps[len(added) :]]
        elif awaits_total and {start, first_points} == {self._before, self._own - self._before}:
            # The first step adds the tile on the line above, which has been counted.
            steps[0] = (0, first_total)
        elif not (self._own or self._true or self._taken_off) and 0 <= start < 100:
            # Nothing has been scored yet, so the start is the first turn.
            lines.append(Played(sum=start))
        elif first_points == self._own and start not in (self._own, self._true):
            # The child wrote the new points first, and the total so far second.
            steps[0] = (start, first_total)
        elif start not in known_starts and not isinstance(above, Gap):
            raise Unreadable(
                f"It starts from {start}, but the total so far is {self._own}. If it adds up the "
                "turns, write “total” before it. If it is a tile, give all three corners."
            )
        for points, total in steps:
            if points < 0 and not self._taken_off:
                lines.append(Left(sum=-points))
            if points > 0:
                lines.append(Played(None, points, total))
            elif total is not None:
                lines.append(Played(total=total))
        return lines

    def _add(self, row: Row, line: Line) -> None:
        self.lines.append((row, line))
        if isinstance(line, Final):
            self._own = line.score
        if isinstance(line, Final | Gap):
            return
        written = points_on(line)
        worth = written if line.corners is None else sum(line.corners)
        self._before = self._own
        if isinstance(line, Left):
            self._taken_off += written
            self._own -= written
            self._true -= worth
            return
        self._own = self._own + written if line.total is None else line.total
        self._true += worth
        if written:
            self._points.append(written)
            self._last_had_a_tile = bool(line.corners)


def _one_turn(numbers: tuple[int, ...]) -> Played | None:
    """One turn is points with their total, or a tile with its figures. Other runs are several."""
    if len(numbers) == 2:
        return Played(None, numbers[0] or None, numbers[1])
    if len(numbers) <= 5 and max(numbers[:3]) <= HIGHEST_CORNER:
        return Played(numbers[:3], *numbers[3:])
    return None
