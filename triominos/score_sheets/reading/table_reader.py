"""Reads a table's rows as turns, and tells whose each is."""

import re

from triominos.score_sheets.marks import Column, Role, Skipped
from triominos.tutor.marking import Gap, Played
from .cells import Block, blocks_of, closing_word, said_by
from .children import Child, Reading, Seen, Stands
from .columns import has_several_turns
from .grammar import Figures, Item, Kind, kind_of
from .lines import Likeness, is_title, likeness, line_of, take_as_title, why_unread, write_line
from .rows import SEPARATORS, Row
from .spelling import Unreadable, quoted, tidy
from .tables import Table
from .vocabulary import NO_CHILD, fold

_CROOKED = "It is not clear whose each turn is, or a cell is missing. Put commas between the cells."
_TOO_WIDE = "It has more cells than the header. Put quotes round a cell that holds a separator."


class TableReader:
    """A table has columns for each child (`across`), or a row for each child, or for each turn."""

    def __init__(self, table: Table, reading: Reading) -> None:
        self.table, self.reading = table, reading
        self.chosen = _chosen_roles(table.header, reading.corrections.roles)
        self.roles = [self.chosen.get(at, role) for at, role in enumerate(table.roles)]
        self.headed = {
            at for at, role in enumerate(self.roles) if role != Role.UNUSED or table.header[at]
        }
        self.blocks = blocks_of(table.header, self.roles)
        self.across = any(block.owner for block in self.blocks)
        self.by_child = Role.NAME in self.roles and has_several_turns(self.roles)
        self.by_turn = not (self.across or self.by_child)
        self.has_names = self.across or Role.NAME in self.roles
        self.names_stand_beside_turns = False
        # A game's cell, and a name's, may be left empty when they are the same as above.
        self.game = ""
        self.whose: dict[object, Child] = {}

    def read(self) -> None:
        head, body = self.table.head, self.table.body
        first_label = self._under(Role.NUMBER, next((cells for _, cells in body if cells), []))
        next_page = re.search(r"[2-9]|\d\d", first_label) or closing_word(first_label)
        if self.has_names and (head[0].spaced or not self.by_turn) and not next_page:
            self.reading.new_game(titled=False)
        for row in head:
            self.reading.skip(row, "the header")
        self._note_the_columns()
        for row, cells in body:
            if not cells or self._is_a_lone_cell(cells):
                self._read_loose(row, crooked=not cells)
            else:
                self._read_row(row, cells + [""] * (len(self.roles) - len(cells)))

    def _note_the_columns(self) -> None:
        line, owners = self.table.head[0].number, {}
        for block in self.blocks:
            for places in block.columns.values():
                owners.update(dict.fromkeys(places, block.owner))
        for at, (heading, role) in enumerate(zip(self.table.header, self.roles, strict=True)):
            filled = [
                (row, cells[at]) for row, cells in self.table.body if at < len(cells) and cells[at]
            ]
            unused = filled if role == Role.UNUSED else []
            if filled:
                seen = Seen(line, owners.get(at, ""), unused, at in self.chosen)
                self.reading.columns.setdefault(Column(at, heading, role), seen)
            if unused:
                self.reading.skipped.append(Skipped(line, f"the column {quoted(heading)}"))

    def _under(self, role: Role, cells: list[str]) -> str:
        if role not in self.roles:
            return ""
        pairs = zip(cells, self.roles, strict=False)
        return " ".join(cell for cell, own in pairs if own is role).strip()

    def _is_a_lone_cell(self, cells: list[str]) -> bool:
        if len(cells) - cells.count("") != 1:
            return False
        if len(cells) == 1 or self._under(Role.NAME, cells):
            return True
        return kind_of(cells[0]) == Kind.WORDS

    def _read_loose(self, row: Row, crooked: bool) -> None:
        """A row that is not in columns is a title, a note, a name, or a line such as "left 255"."""
        line, reading, before = line_of(row), self.reading, self.reading.current
        items = line.said.items if line.said else ()
        fresh = self.by_child or reading.starts_afresh(row)
        # In a crooked row, a bare figure could belong under any heading.
        unclear = crooked and "=" not in line.text and any(map(_has_points, items))
        if line.said and not items:
            reading.note(row, line.said.note)
        elif not crooked and is_title(line.text, fresh) and not reading.known(line.text, self.game):
            take_as_title(row, reading)
        elif self.by_turn and items and line.text != "Drew" and not unclear:
            write_line(line, reading)
        elif not (crooked or self.across) and likeness(line.text) >= Likeness.STRONG:
            stands = Stands.SET_OFF if fresh else Stands.AMONG_TURNS
            if any(separator in row.text for separator in SEPARATORS):
                stands = Stands.BESIDE_A_TURN
            reading.child(line.text, row, stands, self.game)
        else:
            reading.miss(row, _CROOKED if crooked else why_unread(line), before)
            if self.across:
                for child in self.whose.values():
                    child.written.append((row, Gap()))
        if reading.current is not before:
            self.whose = {}

    def _read_row(self, row: Row, cells: list[str]) -> None:
        label, name = self._under(Role.NUMBER, cells), self._under(Role.NAME, cells)
        game = self._under(Role.GAME, cells) or self.game
        if self.across and game != self.game:
            self.reading.new_game()
            self.whose = {}
        self.game = game
        if NO_CHILD.search(fold(f"{label} {name}")) or self._is_footer(row, cells, tidy(name)):
            self.reading.skip(row, "a row that is no child's,")
        elif self.by_child and not name:
            self.whose = {}
            self.reading.miss(row, "It has no name, so it is not clear whose turns it has.")
        else:
            self._read_turns(row, cells, label)

    def _read_turns(self, row: Row, cells: list[str], label: str) -> None:
        row_word = "final" if tidy(label) == "sum" else closing_word(label)
        trouble = self._trouble(cells, label, row_word)
        if trouble:
            self.reading.miss(row, trouble)
        last_filled = None
        if self.by_child:
            self.whose = {}
            # In a short row, the total may have slid into the last turn's column.
            if Role.FINAL in self.roles:
                last_filled = next((each for each in self.blocks[::-1] if each.cells(cells)), None)
        for block in self.blocks:
            parts = block.cells(cells)
            name, word = self._name_or_closing_word(block, cells)
            word = row_word or word
            # In a child's own column, an empty cell is a pass.
            if not (name or parts or (self.across and not word)):
                continue
            closes = bool(word or block.closing or (parts and closing_word(parts[0])))
            child = self._child_at_turn(label, block, row, name, closes)
            if trouble:
                child.written.append((row, Gap()))
                continue
            may_be_total = block is last_filled if self.by_child else not label
            try:
                self.reading.write(child, row, said_by(block, cells, word, may_be_total))
            except Unreadable as cause:
                self.reading.miss(row, cause, child, "" if self.by_turn else "\t".join(parts))

    def _name_or_closing_word(self, block: Block, cells: list[str]) -> tuple[str, str]:
        """A name's cell may hold "left" or "final" instead, or point to the name above it."""
        name = " ".join(cells[at] for at in block.names).strip()
        if self.by_turn and kind_of(name) == Kind.CLOSING and closing_word(name):
            return "", closing_word(name)
        if tidy(name) in ("", "ditto", "same"):
            return "", ""
        return name, ""

    def _trouble(self, cells: list[str], label: str, closing: str) -> str:
        unheaded = (cell for at, cell in enumerate(cells) if at not in self.headed)
        if any(re.search(r"\d", cell) for cell in unheaded):
            return _TOO_WIDE
        if closing and label[-1].isdecimal():
            return _CROOKED
        if re.search(r"[^\W\d]|[+=]", label) and not (closing or kind_of(label) == Kind.LABEL):
            return f"{quoted(label)} is not a turn's number, “left” or “final”."
        return ""

    def _child_at_turn(self, label: str, block: Block, row: Row, name: str, closing: bool) -> Child:
        child = self._child(block, row, name, closing)
        if number := re.search(r"\d{1,4}", label):
            if number[0] == "1" and child.turn_number > 1 and not self.by_child:
                # The turns are counted from 1 again, so this is another game or the next page.
                self.reading.new_game(titled=False)
                self.whose = {}
                child = self._child(block, row, name, closing)
            child.turn_number = int(number[0])
        return child

    def _child(self, block: Block, row: Row, name: str, closing: bool) -> Child:
        reading, head = self.reading, self.table.head[0]
        # Blocks are one child's if they share an owner or their columns of names.
        key: object = block.owner or id(block.names)
        if Role.CHILD in block.columns:
            key = id(block)
        child = self.whose.get(key)
        if self.by_child:
            child = child or reading.another(name, row, Stands.APART, self.game)
        elif (
            self.across and not child and block.owner in (each.name for each in self.whose.values())
        ):
            # Two columns with the same name over them are two children.
            child = reading.another(block.owner, head, Stands.APART)
        elif self.across and (not child or (child.closed and not closing)):
            reading.current = reading.known(block.owner)
            child = reading.child(block.owner, head, Stands.APART, closing=closing)
        elif name:
            child = reading.child(name, row, Stands.BESIDE_A_TURN, self.game, closing)
        if name:
            self.names_stand_beside_turns = True
        if child is None:
            above = reading.children[-1].name if self.names_stand_beside_turns else ""
            child = reading.current or reading.child(above, row, Stands.BESIDE_A_TURN)
        self.whose[key] = child
        return child

    def _is_footer(self, row: Row, cells: list[str], name: str) -> bool:
        """Whether a row named "Total" is the spreadsheet's own, and not one child's last figure."""
        if name not in ("total", "totals", "grand total"):
            return False
        if self.by_child or self._under(Role.TILE, cells):
            return True
        last_row, _ = self.table.body[-1]
        children = self.reading.children
        return row is last_row and len(children) > 1 and not children[-2].closed


def _has_points(item: Item) -> bool:
    return isinstance(item, Figures) or (isinstance(item, Played) and bool(item.sum))


def _chosen_roles(header: list[str], chosen: tuple[Column, ...]) -> dict[int, Role]:
    """A correction follows its heading when a column is moved, unless two columns share it."""
    roles = {}
    for place, heading, role in chosen:
        if heading and header.count(heading) == 1:
            roles[header.index(heading)] = role
        elif header[place : place + 1] == [heading]:
            roles[place] = role
    return roles
