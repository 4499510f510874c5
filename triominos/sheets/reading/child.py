"""One child's lines as they are read, which say what a chain or a lone number means."""

import re
from dataclasses import dataclass, field

from ...teaching.marking import Final, Gap, Left, Line, Played
from .cells import Unreadable, quoted, tidy
from .turns import HIGHEST_SUM, Less, Said, Start
from .vocabulary import LEFT

# A slip of a ten, and a little more.
_NEAR = 12


@dataclass
class Child:
    """`own` is the score by the child's own figures, and `before` the same a line earlier."""

    name: str
    game: tuple[int, str]
    lines: list[tuple[int, Line]] = field(default_factory=list)
    own: int = 0
    before: int = 0
    true: int = 0
    left: int = 0
    leaving: bool = False

    @property
    def last(self) -> Line | None:
        return self.lines[-1][1] if self.lines else None

    def add(self, number: int, said: list[Said]) -> None:
        """Raises Unreadable for a chain that does not go on from the lines before it."""
        said = said[::-1]
        while said:
            match said.pop():
                case Start(figure):
                    self._start(number, figure, said)
                case Less(points):
                    if not self.left:
                        self._append(number, Left(sum=points))
                case line:
                    self._append(number, line)

    def add_loose(self, number: int, cell: str, said: list[Said]) -> None:
        """For a cell with no heading to say what it holds. The lines before it then do."""
        latest = (line for _, line in self.lines[-20:])
        turns = [line for line in latest if isinstance(line, Played) and line != Played()]
        match said:
            case [Played(None, int(figure), None)] if self._is_the_total(figure, turns):
                said = [Final(figure)]
            case [Played(None, int(figure), None)] if figure > 2 * HIGHEST_SUM:
                raise Unreadable(
                    f"{quoted(cell)} is too much for one turn. "
                    "If it is a total, write “total” with it."
                )
            case [Played(tuple(corners), points, None)] if self.leaving:
                said = [Left(corners, points)]
        if re.match(LEFT, tidy(cell)) and turns:
            self.leaving = True
        elif any(isinstance(each, Final) for each in said):
            self.leaving = False
        self.add(number, said)

    def _is_the_total(self, figure: int, turns: list[Played]) -> bool:
        if len(turns) + bool(self.left) < 2:
            return False
        if figure > HIGHEST_SUM:
            return abs(figure - self.own) <= _NEAR
        return figure in (self.own, self.true) and all(turn.corners is not None for turn in turns)

    @property
    def is_closed(self) -> bool:
        return any(isinstance(line, Left | Final) for _, line in self.lines[-20:])

    def lose(self, number: int) -> None:
        self.lines.append((number, Gap()))

    def _start(self, number: int, figure: int, rest: list[Said]) -> None:
        step = rest[-1] if isinstance(rest[-1], Played) else Played()
        last, both = self.last, sorted([figure, step.sum or 0])
        shows_working = isinstance(last, Played) and last.corners and last.total is None
        if shows_working and both == sorted([self.before, self.own - self.before]):
            rest[-1] = Played(total=step.total)
        elif not (self.own or self.true or self.left) and figure < 100:
            self._append(number, Played(sum=figure))
        elif figure in (self.own, self.true, self.own + self.left) or isinstance(last, Gap):
            pass
        elif step.sum == self.own:
            rest[-1] = step._replace(sum=figure)
        else:
            raise Unreadable(
                f"It starts from {figure}, but the total so far is {self.own}. "
                "If it is a tile, give all three corners."
            )

    def _append(self, number: int, line: Line) -> None:
        self.lines.append((number, line))
        self.before = self.own
        if isinstance(line, Played | Left):
            worth = (line.sum or 0) if line.corners is None else sum(line.corners)
            written = worth if line.sum is None else line.sum
            sign = 1 if isinstance(line, Played) else -1
            self.own, self.true = self.own + sign * written, self.true + sign * worth
            self.left += written if sign < 0 else 0
        if isinstance(line, Played) and line.total is not None:
            self.own = line.total
        elif isinstance(line, Final):
            self.own = line.score
