"""Whose each line is, and what is not marked."""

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
A_WHOLE_GAME = 3


class Stands(Enum):
    """Where a name stands on the sheet."""

    # Over a column, or before a row, that holds all of the child's turns.
    APART = auto()
    BESIDE_A_TURN = auto()
    # On a line of its own, with a colon, an empty line or the end of a game to set it off.
    SET_OFF = auto()
    AMONG_TURNS = auto()


@dataclass(eq=False)
class Child:
    """`written` is as the grammar gives it. `lines` is what that means, once the names are settled.

    `earlier` is a child of the same name.
    """

    name: str
    game: tuple[object, ...]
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
        return bool(self.written) and isinstance(self.written[-1][1], Final | Left)


class Seen(NamedTuple):
    """About a column: its header's line, and the child that its heading names, if it names one."""

    line: int
    owner: str
    unused_cells: list[tuple[Row, str]]
    corrected: bool


def name_key(name: str) -> str:
    """Letter case and spacing do not make another child. Accents do: Zoe and Zoë."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".: ")


class Reading:
    def __init__(self, unnamed: str, corrections: Corrections, drew_plays: bool) -> None:
        self.unnamed, self.corrections, self.drew_plays = unnamed, corrections, drew_plays
        self.children: list[Child] = []
        self.unread: list[Unread] = []
        self.skipped: list[Skipped] = []
        self.columns: dict[Column, Seen] = {}
        self.titles: list[Row] = []
        self.notes: list[tuple[Row, str]] = []
        # The rows where "Drew" was taken for a pass.
        self.drew: list[Row] = []
        self.current: Child | None = None
        self._game = 0
        self._named: dict[tuple[str, str], Child] = {}

    def new_game(self, titled: bool = True) -> None:
        """With no title, as under a repeated header, it may be only the next page."""
        self._game, self.current = self._game + 1, None
        if titled:
            self._named = {}

    def known(self, name: str, table: str = "") -> Child | None:
        return self._named.get((table, name_key(name)))

    def child(
        self, name: str, row: Row, stands: Stands, table: str = "", closing: bool = False
    ) -> Child:
        """Turn to that name. If it comes back after a whole game, it may be another child's."""
        known = self.known(name, table)
        if known and known is not self.current:
            known.stretches += 1
        whole = known and known.stretches == 2 and len(known.written) >= A_WHOLE_GAME
        between = self.current.written if self.current and self.current is not known else ()
        back = known and (known.closed or (whole and len(between) >= A_WHOLE_GAME))
        if known and known.game[0] == self._game and (closing or not back):
            known.mentions += 1
            self.current = known
            return known
        child = self.another(name, row, stands, table)
        child.earlier = known
        return child

    def another(self, name: str, row: Row, stands: Stands, table: str = "") -> Child:
        shown = unicodedata.normalize("NFC", " ".join(name.split()).rstrip(":\uff1a "))
        self.current = Child(shown or self.unnamed, (self._game, table), row, stands)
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
        if child and (re.search(r"\d", cell or row.text) or (cell and not misspelt(cell))):
            child.written.append((row, Gap()))

    def skip(self, row: Row, what: str) -> None:
        self.skipped.append(Skipped(row.number, f"{what} “{_shown(row.text)}”"))

    def drop_those_without_turns(self) -> None:
        for child in self.children:
            written = [item for _, item in child.written if item is not LEFT_FOLLOW]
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
