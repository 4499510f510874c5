"""Reads a table in one of its shapes: a row for each turn, a row for each child, or across."""

import re

from triominos.score_sheets.marks import Column, Role, Skipped
from triominos.tutor.marking import Gap, Played
from .cells import Block, blocks_of, closing_word, said_by
from .children import Child, Reading, Seen, Stands
from .grammar import Figures, Kind, kind_of
from .lines import is_title, line_of, title, why_not, write_line
from .names import Likeness, likeness
from .rows import MARKS, Row
from .spelling import Unreadable, quoted, tidy
from .tables import Table
from .vocabulary import NO_CHILD, fold

_CROOKED = "It is not clear whose each turn is, or a cell is missing. Put commas between the cells."
_TOO_WIDE = "It has more cells than the header. Put quotes round a cell that holds a separator."


class Shape:
    def __init__(self, table: Table, reading: Reading) -> None:
        self.table, self.reading, self.game = table, reading, ""
        self.chosen = _chosen_roles(table.header, reading.corrections.roles)
        self.roles = [self.chosen.get(at, role) for at, role in enumerate(table.roles)]
        self.headed = {
            at for at, role in enumerate(self.roles) if role != Role.UNUSED or table.header[at]
        }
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
        (head, header, _, body), reading = self.table, self.reading
        first = self._in(next((cells for _, cells in body if cells), []), Role.NUMBER)
        next_page = re.search(r"[2-9]|\d\d", first) or closing_word(first)
        if self.named and (head[0].spaced or not self.by_turn) and not next_page:
            reading.new_game(titled=False)
        for row in head:
            reading.skip(row, "the header")
        owners = {at: b.owner for b in self.blocks for ats in b.columns.values() for at in ats}
        for at, (heading, role) in enumerate(zip(header, self.roles, strict=True)):
            filled = [(row, cells[at]) for row, cells in body if cells and any(cells[at : at + 1])]
            unused = filled if role == Role.UNUSED else []
            if filled:
                seen = Seen(head[0].number, owners.get(at, ""), unused, at in self.chosen)
                reading.columns.setdefault(Column(at, heading, role), seen)
            if unused:
                reading.skipped.append(Skipped(head[0].number, f"the column {quoted(heading)}"))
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
        is_a_turn = items and line.text != "Drew"
        if line.said and not items:
            reading.note(row, line.said.note)
        elif not crooked and is_title(line.text, fresh) and not reading.known(line.text, self.game):
            title(row, reading)
        elif self.by_turn and is_a_turn and (not crooked or not bare or "=" in line.text):
            write_line(line, reading)
        elif not (crooked or self.across) and likeness(line.text) >= Likeness.STRONG:
            stands = Stands.SET_OFF if fresh else Stands.AMONG_TURNS
            if any(mark in row.text for mark in MARKS):
                stands = Stands.BESIDE_A_TURN
            reading.child(line.text, row, stands, self.game)
        else:
            reading.miss(row, _CROOKED if crooked else why_not(line), before)
            for child in self.whose.values() if self.across else ():
                child.written.append((row, Gap()))
        self.whose = self.whose if reading.current is before else {}

    def _row(self, row: Row, cells: list[str]) -> None:
        reading = self.reading
        label, name = self._in(cells, Role.NUMBER), self._in(cells, Role.NAME)
        game = self._in(cells, Role.GAME) or self.game
        if self.across and game != self.game:
            reading.new_game()
            self.whose = {}
        self.game = game
        if NO_CHILD.search(fold(f"{label} {name}")) or self._is_footer(row, cells, tidy(name)):
            return reading.skip(row, "a row that is no child's,")
        if self.by_child:
            self.whose = {}
            if not name:
                return reading.miss(row, "It has no name, so it is not clear whose turns it has.")
        closing = closing_word(label) or "final" * (tidy(label) == "sum")
        if why := self._trouble(cells, label, closing):
            reading.miss(row, why)
        # In a short row, the total may have slid into the last turn's column.
        has_final = self.by_child and Role.FINAL in self.roles
        last = has_final and next((b for b in self.blocks[::-1] if b.cells(cells)), None)
        number = re.search(r"\d{1,4}", label)
        for block in self.blocks:
            parts = block.cells(cells)
            own = " ".join(cells[at] for at in block.names).strip()
            word = closing_word(own) if self.by_turn and kind_of(own) == Kind.CLOSING else ""
            own, word = "" if word or tidy(own) in ("", "ditto", "same") else own, closing or word
            if not (own or parts or (self.across and not word)):
                continue
            closes = word or block.closing or closing_word("".join(parts[:1]))
            child = self._child(block, row, own, bool(closes))
            if number and number[0] == "1" and child.turn_number > 1 and not self.by_child:
                # The turns are counted from 1 again, so this is another game or the next page.
                reading.new_game(titled=False)
                self.whose = {}
                child = self._child(block, row, own, bool(closes))
            child.turn_number = int(number[0]) if number else child.turn_number
            may_be_total = block is last if self.by_child else not label
            try:
                if why:
                    child.written.append((row, Gap()))
                else:
                    reading.write(child, row, said_by(block, cells, word, may_be_total))
            except Unreadable as cause:
                reading.miss(row, cause, child, "" if self.by_turn else "\t".join(parts))
        return None

    def _trouble(self, cells: list[str], label: str, closing: str) -> str:
        unheaded = (cell for at, cell in enumerate(cells) if at not in self.headed)
        if any(re.search(r"\d", cell) for cell in unheaded):
            return _TOO_WIDE
        if closing and label[-1].isdecimal():
            return _CROOKED
        if re.search(r"[^\W\d]|[+=]", label) and not (closing or kind_of(label) == Kind.LABEL):
            return f"{quoted(label)} is not a turn's number, “left” or “final”."
        return ""

    def _child(self, block: Block, row: Row, name: str, closing: bool) -> Child:
        reading, head = self.reading, self.table.head[0]
        key = id(block) if Role.CHILD in block.columns else block.owner or id(block.names)
        child = self.whose.get(key)
        if self.by_child:
            child = child or reading.another(name, row, Stands.APART, self.game)
        elif self.across and not child and block.owner in (c.name for c in self.whose.values()):
            child = reading.another(block.owner, head, Stands.APART)
        elif self.across and (not child or (child.closed and not closing)):
            reading.current = reading.known(block.owner)
            child = reading.child(block.owner, head, Stands.APART, closing=closing)
        elif name:
            child = reading.child(name, row, Stands.BESIDE_A_TURN, self.game, closing)
        self.beside |= bool(name)
        above = reading.children[-1].name if self.beside else ""
        child = child or reading.current or reading.child(above, row, Stands.BESIDE_A_TURN)
        self.whose[key] = child
        return child

    def _is_footer(self, row: Row, cells: list[str], name: str) -> bool:
        """Whether a row named "Total" is the spreadsheet's own, and not one child's last figure."""
        if name not in ("total", "totals", "grand total"):
            return False
        if self.by_child or self._in(cells, Role.TILE):
            return True
        others = self.reading.children[-2:-1]
        return row is self.table.body[-1][0] and bool(others) and not others[0].closed


def _chosen_roles(header: list[str], chosen: tuple[Column, ...]) -> dict[int, Role]:
    """A correction follows its heading when a column is moved, unless two columns share it."""
    roles = {}
    for place, heading, role in chosen:
        if heading and header.count(heading) == 1:
            roles[header.index(heading)] = role
        elif header[place : place + 1] == [heading]:
            roles[place] = role
    return roles
