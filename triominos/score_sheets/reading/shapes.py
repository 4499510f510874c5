"""Reads a table in one of its shapes: a row for each turn, a row for each child, or across."""

import re
from bisect import bisect_left

from ...tutor.marking import Gap, Played
from ..marks import Column, Role, Skipped
from .cells import Block, blocks_of, closing_word, said_by
from .children import Child, Reading
from .columns import TILES
from .grammar import Figures, Kind, kind_of
from .lines import is_title, line_of, title, why_not, write_line
from .names import Likeness, likeness
from .rows import MARKS, Row
from .spelling import Unreadable, quoted, tidy
from .tables import Table
from .vocabulary import LEFT, NO_CHILD, fold, role_of

_LONGEST_TABLE = 500
_CROOKED = "It is not clear whose each turn is, or a cell is missing. Put commas between the cells."
_TOO_WIDE = "It has more cells than the header. Put quotes round a cell that holds a separator."


class Shape:
    def __init__(self, table: Table, reading: Reading) -> None:
        chosen = {each[:2]: each.role for each in reading.corrections.roles}
        self.table, self.reading, self.game = table, reading, ""
        self.roles = [*map(chosen.get, enumerate(table.header), table.roles)]
        self.blocks = blocks_of(table.header, self.roles)
        self.across = any(block.owner for block in self.blocks)
        self.named = self.across or Role.NAME in self.roles
        several = self.roles.count(Role.TILE) > self.roles.count(Role.NAME)
        self.by_child = Role.NAME in self.roles and (Role.TURN in self.roles or several)
        self.by_turn = not (self.across or self.by_child)
        # Whether names have stood beside turns, and not on rows of their own.
        self.beside = False
        self.whose: dict[object, Child] = {}

    def read(self) -> None:
        (head, header, guessed, body), reading = self.table, self.reading
        first = self._in(next((cells for _, cells in body if cells), []), Role.NUMBER)
        next_page = re.search(r"[2-9]|\d\d", first) or closing_word(first)
        if self.named and (head[0].spaced or not self.by_turn) and not next_page:
            reading.new_game(titled=False)
        for row in head:
            reading.skip(row, "the header")
        for at, (heading, role) in enumerate(zip(header, self.roles, strict=True)):
            if any(cells and any(cells[at : at + 1]) for _, cells in body):
                reading.columns.setdefault(Column(at, heading, role), head[0].number)
                unused = Skipped(head[0].number, f"the column {quoted(heading)}")
                reading.skipped += [unused] * (role == Role.UNUSED)
        telling = {*map(role_of, header)} & {
            Role.TURN,
            Role.SUM,
            Role.TILE,
            Role.CORNER,
        } or Role.NUMBER in self.roles
        reading.has_turns |= bool(telling) or self.roles != guessed
        for row, cells in body:
            lone = cells and sum(map(bool, cells)) == 1 and "".join(cells)
            in_names = cells and (self._in(cells, Role.NAME) or len(cells) == 1)
            if not cells or (lone and (in_names or (cells[0] and kind_of(lone) == Kind.WORDS))):
                self._loose(row, crooked=not cells)
            else:
                self._row(row, cells + [""] * (len(self.roles) - len(cells)))

    def _in(self, cells: list[str], role: Role) -> str:
        if role not in self.roles:
            return ""
        return " ".join(c for c, own in zip(cells, self.roles, strict=False) if own is role).strip()

    def _loose(self, row: Row, crooked: bool) -> None:
        """A row that is not in columns: a title, a note, a name, or a line such as "left 255"."""
        line, reading = line_of(row), self.reading
        items, before = line.said.items if line.said else (), reading.current
        bare = any(isinstance(it, Figures) or (isinstance(it, Played) and it.sum) for it in items)
        fresh = row.spaced or self.by_child or not before or before.closed
        if line.said and not items:
            reading.skip(row, "the note")
        elif not crooked and is_title(line.text, fresh) and not reading.known(line.text, self.game):
            title(row, reading)
        elif self.by_turn and items and (not crooked or not bare or "=" in line.text):
            write_line(line, reading)
        elif not (crooked or self.across) and likeness(line.text) >= Likeness.STRONG:
            new = not reading.known(line.text, self.game)
            child = reading.child(line.text, row, self.game)
            child.after = before if new and self.by_turn else child.after
            child.suspect |= new and not any(mark in row.text for mark in MARKS) and self.beside
        else:
            reading.miss(row, _CROOKED if crooked else why_not(line), before)
            for child in self.whose.values() if self.across else ():
                child.written.append((row, Gap()))
        self.whose = self.whose if reading.current is before else {}

    def _row(self, row: Row, cells: list[str]) -> None:
        reading = self.reading
        label, name = self._in(cells, Role.NUMBER), self._in(cells, Role.NAME)
        self.game = self._in(cells, Role.GAME) or self.game
        if NO_CHILD.search(fold(f"{label} {name}")) or self._is_footer(row, cells, tidy(name)):
            return reading.skip(row, "a row that is no child's,")
        if self.by_child:
            self.whose = {}
            if not name:
                return reading.miss(row, "It has no name, so it is not clear whose turns it has.")
        closing = closing_word(label) or "final" * (tidy(label) == "sum")
        if why := self._trouble(cells, label, closing):
            reading.miss(row, why)
        last = self.by_child and next((b for b in self.blocks[::-1] if b.cells(cells)), None)
        for block in self.blocks:
            parts = block.cells(cells)
            own = " ".join(cells[at] for at in block.names).strip()
            word = closing_word(own) if self.by_turn and kind_of(own) == Kind.CLOSING else ""
            own, word = "" if word or tidy(own) in ("", "ditto", "same") else own, closing or word
            if not (own or parts or (self.across and not word)):
                continue
            closes = word or block.closing or closing_word("".join(parts[:1]))
            child = self._child(block, row, own, bool(closes))
            try:
                may_be_total = block is last if self.by_child else not label
                if why:
                    child.written.append((row, Gap()))
                else:
                    reading.write(child, row, said_by(block, cells, word, may_be_total))
            except Unreadable as cause:
                reading.miss(row, cause, child, "" if self.by_turn else "\t".join(parts))
        return None

    def _trouble(self, cells: list[str], label: str, closing: str) -> str:
        spare = Role.UNUSED in self.roles or len(cells) > len(self.roles)
        for at, cell in enumerate(cells if spare else ()):
            unused = self.roles[at : at + 1] in ([], [Role.UNUSED])
            if unused and not any(self.table.header[at : at + 1]) and re.search(r"\d", cell):
                return _TOO_WIDE
            if unused and re.search(LEFT, fold(cell)):
                return f"{quoted(cell)} may mean leftovers. Write “left” before the tile instead."
        if closing and label[-1].isdecimal():
            return _CROOKED
        if (
            label
            and re.search(r"[^\W\d]|[+=]", label)
            and not (closing or kind_of(label) == Kind.LABEL)
        ):
            return f"{quoted(label)} is not a turn's number, “left” or “final”."
        return ""

    def _child(self, block: Block, row: Row, name: str, closing: bool) -> Child:
        reading, head = self.reading, self.table.head[0]
        key = id(block) if Role.CHILD in block.columns else block.owner or id(block.names)
        child = self.whose.get(key)
        if self.by_child:
            child = child or reading.another(name, row, self.game)
        elif self.across and not child and block.owner in (c.name for c in self.whose.values()):
            child = reading.another(block.owner, head)
        elif self.across and (not child or (child.closed and not closing)):
            reading.current = reading.known(block.owner)
            child = reading.child(block.owner, head, closing=closing)
        elif name:
            child = reading.child(name, row, self.game, closing)
        self.beside |= bool(name)
        above = reading.children[-1].name if self.beside else ""
        child = self.whose[key] = child or reading.current or reading.child(above, row)
        return child

    def _is_footer(self, row: Row, cells: list[str], name: str) -> bool:
        """Whether a row named "Total" or "Sum" is the spreadsheet's own, which adds up a column."""
        if name not in ("sum", "total", "totals", "grand total"):
            return False
        end = bisect_left(self.table.body, row.number, key=lambda each: each[0].number)
        above = [each for _, each in self.table.body[max(0, end - _LONGEST_TABLE) : end] if each]
        at = next((at for at, role in enumerate(self.roles) if role in TILES), 0)
        figures = [int(c[at]) for c in above if re.fullmatch(r"\d{1,3}", "".join(c[at:][:1]))]
        if len(figures) > 1 and cells[at] == str(sum(figures)):
            return True
        if self.by_child or self._in(cells, Role.TILE):
            return self.by_child and name != "sum"
        names = {self._in(each, Role.NAME) for each in above} - {""}
        several = len(names) > 1 and not any(map(closing_word, names))
        return row is self.table.body[-1][0] and (several or name == "sum")
