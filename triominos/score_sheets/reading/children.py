"""Whose each line is, and what is not marked. A sheet's totals settle what its names leave open."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import merge

from ...printable import printable
from ...tutor.marking import Final, Gap, Left, Played, mark
from ..marks import Column, Corrections, Doubt, Skipped, Unread
from .grammar import Figures, Item, Said
from .rows import Row
from .spelling import misspelt, quoted
from .turns import NEAR, Turns

Written = list[tuple[Row, Item]]
NAME_OR_NOTE = "If it is a name, put a colon after it. If it is a note, put it in brackets."
_A_WHOLE_GAME, _LONGEST_GAME = 3, 100


@dataclass(eq=False)
class Child:
    """`after` is the child whose turns these may be instead. `suspect` leans to that."""

    name: str
    game: tuple[object, ...]
    row: Row
    written: Written = field(default_factory=list)
    mentions: int = 1
    stretches: int = 1
    after: "Child | None" = None
    suspect: bool = False
    is_a_turn: bool = False
    may_be_a_note: bool = False

    @property
    def closed(self) -> bool:
        return bool(self.written) and isinstance(self.written[-1][1], Final | Left)


def name_key(name: str) -> str:
    """Letter case and spacing do not make another child. Accents do: Zoe and Zoë."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(".: ")


def runs_on(one: Child, other: Child) -> int:
    """Above 0 if their totals fit better as one child's, and below 0 if as two children's."""
    first, second = one.written[-_LONGEST_GAME:], other.written[:_LONGEST_GAME]
    return _misfit(*first) + _misfit(*second) - _misfit(*_in_order(first, second))


# Each child is compared with the one before and the one after.
@lru_cache(maxsize=8)
def _misfit(*written: tuple[Row, Item]) -> int:
    turns = Turns([*written])
    slips = mark(line for _, line in turns.lines).slips
    far = sum(abs(each.wrote - each.correct) > NEAR for each in slips if each.kind != "sum")
    return len(slips) + far + _LONGEST_GAME * len(turns.unread)


def _in_order(one: Written, other: Written) -> Written:
    return [*merge(one, other, key=lambda each: each[0].number)]


class Reading:
    def __init__(self, unnamed: str, corrections: Corrections) -> None:
        self.unnamed, self.corrections = unnamed, corrections
        self.children: list[Child] = []
        self.unread: list[Unread] = []
        self.skipped: list[Skipped] = []
        self.doubts: list[Doubt] = []
        # Each with the line of its header.
        self.columns: dict[Column, int] = {}
        self.current: Child | None = None
        # Whether a heading or a keyword says that the figures are turns.
        self.has_turns = False
        self._game = 0
        self._named: dict[tuple[str, str], Child] = {}

    def new_game(self, titled: bool = True) -> None:
        """With no title, as under a repeated header, it may be only the next page."""
        self._game, self.current = self._game + 1, None
        if titled:
            self._named = {}

    def known(self, name: str, table: str = "") -> Child | None:
        return self._named.get((table, name_key(name)))

    def child(self, name: str, row: Row, table: str = "", closing: bool = False) -> Child:
        """Turn to that name. If it comes back after a whole game, it may be another child's."""
        known = self.known(name, table)
        if known and known is not self.current:
            known.stretches += 1
        whole = known and known.stretches == 2 and len(known.written) >= _A_WHOLE_GAME
        between = self.current.written if self.current and self.current is not known else ()
        back = known and (known.closed or (whole and len(between) >= _A_WHOLE_GAME))
        if known and known.game[0] == self._game and (closing or not back):
            known.mentions += 1
            self.current = known
            return known
        child = self.another(name, row, table)
        child.after, child.suspect = known, bool(known and known.game != child.game)
        return child

    def another(self, name: str, row: Row, table: str = "") -> Child:
        shown = unicodedata.normalize("NFC", " ".join(name.split()).rstrip(":\uff1a "))
        self.current = Child(shown or self.unnamed, (self._game, table), row)
        self._named[table, name_key(name)] = self.current
        self.children.append(self.current)
        return self.current

    def write(self, child: Child, row: Row, said: Said) -> None:
        child.written += [(row, item) for item in said.items]
        if said.note:
            self.skipped.append(Skipped(row.number, f"the note {quoted(said.note)}"))

    def miss(self, row: Row, why: object, child: Child | None = None, cell: str = "") -> None:
        """List a row as unread. If it may have held points, the next total cannot be judged."""
        self.unread.append(Unread(row.number, _shown(cell or row.text), str(why)))
        if child and (re.search(r"\d", cell or row.text) or (cell and not misspelt(cell))):
            child.written.append((row, Gap()))

    def skip(self, row: Row, what: str) -> None:
        self.skipped.append(Skipped(row.number, f"{what} “{_shown(row.text)}”"))

    def settle(self) -> None:
        """Join what belongs together, and drop what is no child."""
        joined: dict[Child, Child] = {}
        items = (item for child in self.children for _, item in child.written)
        tiles = any(isinstance(item, Played) and item.corners for item in items)
        # A "Drew" that is a pass goes first, so that a name is judged by all of its turns.
        for child in sorted(self.children, key=lambda child: not child.is_a_turn):
            before = child.after
            while before in joined:
                before = joined[before]
            if before and before.written and child.written and self._belongs_to(before, child):
                before.written += child.written
                before.mentions += child.mentions
                joined[child] = before
        self.children = [c for c in self.children if c not in joined and self._played(c, tiles)]
        for name, into in self.corrections.joins:
            self._join(name, into)
        # When two names or more come again, that is another game.
        times = Counter((child.game, name_key(child.name)) for child in self.children)
        repeated, seen = Counter(game for (game, _), n in times.items() if n > 1), Counter[object]()
        for child in self.children:
            seen[key := (child.game, name_key(child.name))] += 1
            child.game += (seen[key] * (repeated[child.game] > 1),)

    def _join(self, name: str, into: str) -> None:
        kept = [child for child in self.children if child.name == into != name]
        for child in [child for child in self.children if kept and child.name == name]:
            near = min(
                kept, key=lambda c: (c.game != child.game, abs(c.row.number - child.row.number))
            )
            near.written = _in_order(near.written, child.written)
            self.children.remove(child)

    def _belongs_to(self, before: Child, child: Child) -> bool:
        lean, name = runs_on(before, child), quoted(child.name)
        if name_key(before.name) == name_key(child.name):
            if (child.name, before.name) in self.corrections.joins:
                return True
            if lean or before.closed:
                return lean > 0
            if not child.suspect and len(child.written) < _A_WHOLE_GAME:
                return True
            why = f"{name} comes again. For another game or child, put “Game 2” above it."
            self.doubts.append(Doubt(child.row.number, child.name, why, (child.name, before.name)))
            return False
        only_closes = all(isinstance(item, Left | Final) for _, item in child.written)
        ended = isinstance(before.written[-1][1], Final) and child.closed and not child.is_a_turn
        if not only_closes and (ended or lean < 0 < Turns(before.written[-_LONGEST_GAME:]).own - 2):
            return False
        if lean <= 0 and not (child.suspect or only_closes or child.is_a_turn):
            if child.closed and not before.closed:
                child.may_be_a_note = True
            return False
        if child.is_a_turn:
            before.written.append((child.row, Played(() if child.name == "J" else None)))
            self.skip(child.row, "no points (if it is a name, put a colon after it):")
        else:
            self.miss(child.row, f"{name} is not a turn. {NAME_OR_NOTE}")
        return True

    def _played(self, child: Child, tiles: bool) -> bool:
        match [item for _, item in child.written if not isinstance(item, Gap)]:
            case []:
                if not child.written:
                    self.skip(child.row, "a name with no turns,")
            case [Played(None, None, None)] if child.name == self.unnamed:
                self.skip(child.row, "the empty row")
            case [Figures((_,) | (_, _)) | Played(None, int(), None), *more] if (
                (tiles or child.row.number < min(self.columns.values(), default=0))
                and len(more) < child.mentions < 3
                and all(isinstance(it, Figures) for it in more)
            ):
                for row, _ in child.written:
                    self.miss(row, "It is unlike the other turns. Write a turn as 3+1+2=6.")
            case [_] if (word := misspelt(child.name)) and child is not self.children[0]:
                self.miss(child.row, f"Is {quoted(child.name)} meant to be “{word}”?")
            case _:
                return True
        return False


def _shown(text: str) -> str:
    return printable(re.sub(r" *\t[\t ]*", " | ", text[:400].strip()), longest=200)
