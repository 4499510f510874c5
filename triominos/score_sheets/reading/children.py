"""What has been read so far: whose each line is, and what is not marked."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from triominos.languages.printable import printable
from triominos.score_sheets.marks import Column, Corrections, Skipped, Unread
from triominos.tutor.marking import Final, Gap, Left, Line, Played
from .grammar import LEFT_FOLLOW, Item, Said
from .rows import Row
from .spelling import misspelt, quoted

Written = list[tuple[Row, Item]]
# A child has at least this many turns in a whole game.
A_WHOLE_GAME = 3


class Stands(Enum):
    """Where a name stands on the sheet."""

    # The name is over a column, or before a row, that holds all of the child's turns.
    APART = auto()
    BESIDE_A_TURN = auto()
    # The name has its own line, and a colon, an empty line or the end of a game sets it off.
    SET_OFF = auto()
    AMONG_TURNS = auto()


class GameKey(NamedTuple):
    """Children with the same key played each other.

    `number` goes up at each title or header, and `table` is the cell in a column of games.
    `repeat` counts the times that the same names have come again.
    """

    number: int
    table: str
    repeat: int = 0


@dataclass(eq=False)
class Child:
    """`written` is as the grammar gives it. `lines` is what that means, once the names are settled.

    `mentions` counts the times that the name stands, and `stretches` its runs between other names.
    `earlier` is a child of the same name.
    """

    name: str
    game: GameKey
    row: Row
    stands: Stands
    written: Written = field(default_factory=list)
    lines: list[tuple[Row, Line]] = field(default_factory=list)
    mentions: int = 1
    stretches: int = 1
    turn_number: int = 0
    earlier: "Child | None" = None

    @property
    def closed(self) -> bool:
        """Leftovers or a last figure close a child's game."""
        return bool(self.written) and isinstance(self.written[-1][1], Final | Left)

    @property
    def items(self) -> list[Item]:
        return [item for _, item in self.written]

    @property
    def bare_lines(self) -> list[Line]:
        return [line for _, line in self.lines]


class Seen(NamedTuple):
    """What was seen of a column. `owner` is the child that its heading names, if it names one."""

    line: int
    owner: str
    unused_cells: list[tuple[Row, str]]
    corrected: bool


def name_key(name: str) -> str:
    """Letter case and spacing do not make another child. Accents do: Zoe and Zoë."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".: ")


class Reading:
    """`current` is the child whose turns are being read."""

    def __init__(self, unnamed: str, corrections: Corrections, drew_plays: bool) -> None:
        self.unnamed, self.corrections, self.drew_plays = unnamed, corrections, drew_plays
        self.children: list[Child] = []
        self.unread: list[Unread] = []
        self.skipped: list[Skipped] = []
        self.columns: dict[Column, Seen] = {}
        self.titles: list[Row] = []
        self.notes: list[tuple[Row, str]] = []
        # In these rows, "Drew" was taken for a pass.
        self.drew: list[Row] = []
        self.current: Child | None = None
        self._game = 0
        self._named: dict[tuple[str, str], Child] = {}

    def new_game(self, titled: bool = True) -> None:
        """A game with no title may be only the next page, so the names are remembered."""
        self._game, self.current = self._game + 1, None
        if titled:
            self._named = {}

    def known(self, name: str, table: str = "") -> Child | None:
        return self._named.get((table, name_key(name)))

    def starts_afresh(self, row: Row) -> bool:
        """A name is to be expected if no child's game is open, or after an empty line."""
        return self.current is None or self.current.closed or row.spaced

    def child(
        self, name: str, row: Row, stands: Stands, table: str = "", closing: bool = False
    ) -> Child:
        """Turn to that name. If it comes back after a whole game, it may be another child's."""
        known = self.known(name, table)
        if known:
            if known is not self.current:
                known.stretches += 1
            if known.game.number == self._game and (closing or not self._has_finished(known)):
                known.mentions += 1
                self.current = known
                return known
        child = self.another(name, row, stands, table)
        child.earlier = known
        return child

    def _has_finished(self, child: Child) -> bool:
        if child.closed:
            return True
        if self.current is None or self.current is child or child.stretches != 2:
            return False
        return min(len(child.written), len(self.current.written)) >= A_WHOLE_GAME

    def another(self, name: str, row: Row, stands: Stands, table: str = "") -> Child:
        shown = unicodedata.normalize("NFC", " ".join(name.split()).rstrip(":\uff1a "))
        self.current = Child(shown or self.unnamed, GameKey(self._game, table), row, stands)
        self._named[table, name_key(name)] = self.current
        self.children.append(self.current)
        return self.current

    def write(self, child: Child, row: Row, said: Said) -> None:
        child.written += [(row, item) for item in said.items]
        self.note(row, said.note)

    def note(self, row: Row, words: str) -> None:
        if words:
            self.notes.append((row, words))
            self.skipped.append(Skipped(row.number, f"the note {quoted(words)}"))

    def miss(self, row: Row, why: object, child: Child | None = None, cell: str = "") -> None:
        """List a row as unread. If it may have held points, the next total cannot be judged."""
        self.unread.append(Unread(row.number, _shown(cell or row.text), str(why)))
        has_digits = re.search(r"\d", cell or row.text)
        if child and (has_digits or (cell and not misspelt(cell))):
            child.written.append((row, Gap()))

    def skip(self, row: Row, what: str) -> None:
        self.skipped.append(Skipped(row.number, f"{what} “{_shown(row.text)}”"))

    def drop_those_without_turns(self) -> None:
        for child in self.children:
            written = [item for item in child.items if item is not LEFT_FOLLOW]
            items = [item for item in written if not isinstance(item, Gap)]
            if not written:
                self.skip(child.row, "a name with no turns,")
            if not items or (child.name == self.unnamed and items == [Played()]):
                child.written = []
        self.forget_the_empty()

    def forget_the_empty(self) -> None:
        self.children = [child for child in self.children if child.written]


def _shown(text: str) -> str:
    return printable(re.sub(r" *\t[\t ]*", " | ", text[:400].strip()), longest=200)
