"""A sheet as it is filled in while reading: its games, their children, and what is not marked."""

import re
import unicodedata
from dataclasses import dataclass, field

from ...teaching.marking import Final, Gap, Left, Line, Played
from ...words import printable
from ..marks import Skipped, Unread
from .cells import Unreadable, misspelt
from .rows import Row
from .turns import Less, Said, Start
from .vocabulary import fold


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


class Filling:
    def __init__(self, unnamed: str) -> None:
        self.children: list[Child] = []
        self.unread: list[Unread] = []
        self.skipped: list[Skipped] = []
        self.current: Child | None = None
        self._unnamed, self._game = unnamed, 0
        self._named: dict[tuple[str, str], Child] = {}

    def new_game(self) -> None:
        """From here on, a name that comes again is another child."""
        self._game, self._named, self.current = self._game + 1, {}, None

    def known(self, name: str, table: str = "") -> Child | None:
        return self._named.get((table, name_key(name)))

    def child(self, name: str, table: str = "", again: bool = True) -> Child:
        """Turn to the child of that name, or with `again` false to a new one."""
        found = self.known(name, table) if again else None
        if found is None:
            shown = unicodedata.normalize("NFC", name.strip().rstrip(":\uff1a").strip())
            found = Child(shown or self._unnamed, (self._game, table))
            self._named[table, name_key(name)] = found
            self.children.append(found)
        self.current = found
        return found

    def miss(self, row: Row, why: Exception | str, child: Child | None, cell: str = "") -> None:
        """List a row as unread. If it may have held points, the next total cannot be judged."""
        self.unread.append(Unread(row.number, _shown(cell or row.text), str(why)))
        if child and (re.search(r"\d", cell or row.text) or (cell and not misspelt(cell))):
            child.lose(row.number)

    def skip(self, row: Row, what: str) -> None:
        self.skipped.append(Skipped(row.number, f"{what} “{_shown(row.text)}”"))


def name_key(name: str) -> str:
    """Letter case and spacing do not make another child. Accents do: Zoe and Zoë."""
    plain = unicodedata.normalize("NFKC", name).casefold() if not name.isascii() else fold(name)
    return " ".join(plain.split()).rstrip(".: ")


def _shown(text: str) -> str:
    cells = re.sub(r" *\t[\t ]*", " | ", text[:400].strip())
    return printable(cells, longest=200)
