"""Which columns make up one turn, and what a row's cells in them say."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from triominos.score_sheets.marks import Role
from triominos.tutor.marking import Left, Played
from .grammar import LEFT_FOLLOW, Figures, Item, Kind, Said, corners_on, kind_of, parsed, said_in
from .spelling import Unreadable, corners, could_be_a_tile, figure, quoted, tidy
from .vocabulary import FINAL, LEFT, role_of

_CLOSING = re.compile(rf"(?:(?P<left>{LEFT})|(?P<final>{FINAL}))[ :]*")
# A column with one of these roles always starts a block of its own.
_STARTS = (Role.TURN, Role.CHILD, Role.LEFT, Role.FINAL)


@dataclass
class Block:
    """One turn's columns. The turn is `owner`'s, or else the child's in the columns `names`."""

    owner: str
    names: list[int]
    columns: dict[Role, list[int]] = field(default_factory=dict)

    @property
    def closing(self) -> str:
        if Role.LEFT in self.columns:
            return "left"
        return "final" if Role.FINAL in self.columns else ""

    def has_room_for(self, role: Role) -> bool:
        if role in _STARTS or self.closing:
            return False
        return len(self.columns.get(role, ())) < (3 if role == Role.CORNER else 1)

    def cells(self, row: list[str], *roles: Role) -> list[str]:
        """Pick a row's filled cells that have these roles, or that have any if none is given."""
        places = [at for role in roles or self.columns for at in self.columns.get(role, ())]
        return [row[at] for at in places if row[at]]


def blocks_of(header: list[str], roles: list[Role]) -> list[Block]:
    """The turns come first, then the leftovers, and then the last figure."""
    blocks: list[Block] = []
    names: list[int] = []
    for at, (heading, role) in enumerate(zip(header, roles, strict=True)):
        same_child = blocks and blocks[-1].names is names
        if role == Role.NAME:
            # First name and surname are one name. After a turn's columns, it is another child.
            if names and same_child:
                names = []
            names.append(at)
        elif role not in (Role.NUMBER, Role.GAME, Role.UNUSED):
            if not (same_child and blocks[-1].has_room_for(role)):
                owner = heading if role == Role.CHILD else _name_in(heading)
                if not owner and blocks and role != Role.CHILD:
                    owner = blocks[-1].owner
                blocks.append(Block(owner, names))
            blocks[-1].columns.setdefault(role, []).append(at)
    several_owners = Role.CHILD in roles or len({block.owner for block in blocks}) > 1
    for block in blocks:
        if block.names or not several_owners:
            block.owner = ""
    return sorted(blocks, key=lambda block: ["", "left", "final"].index(block.closing))


def _name_in(heading: str) -> str:
    """The heading "Fox's tile" holds the name Fox."""
    words = re.split(r"['\u2019]s\b|[\s:_]+", heading)
    return " ".join(word for word in words if not role_of(word)).strip()


@lru_cache(maxsize=4096)
def closing_word(cell: str) -> str:
    """Give "left" or "final" for a cell that begins with such a word, and otherwise ""."""
    found = _CLOSING.match(tidy(cell[:200]))
    if not found:
        return ""
    return "left" if found["left"] else "final"


def said_by(block: Block, cells: list[str], closing: str, may_be_total: bool) -> Said:
    """`closing` is the word that labels the whole row, if any. Raises Unreadable."""
    closing = block.closing or closing
    parts = block.cells(cells, Role.TILE, Role.CORNER, *_STARTS)
    written = "".join(block.cells(cells, Role.SUM))
    total = "".join(block.cells(cells, Role.TOTAL))
    # A whole turn, or the word "left", may have been typed in the column of sums.
    if not parts and kind_of(written) in (Kind.CLOSING, Kind.TILE) and not written.isdecimal():
        parts, written = [written], ""
    if parts and (word := _CLOSING.match(tidy(parts[0]))):
        closing = "left" if word["left"] else "final"
        parts[0] = tidy(parts[0])[word.end() :]
    text = _joined([part for part in parts if part])
    if closing == "final":
        return said_in(f"final {tidy(total or written or text)}")
    if closing == "left":
        return _left(text, written, total)
    return _turn(block, text, figure(written), figure(total), may_be_total)


def _joined(parts: list[str]) -> str:
    """Three corners make a tile, but a word such as "pass" may fill all three cells."""
    if len(parts) == 1 or (len(set(parts)) == 1 and kind_of(parts[0]) != Kind.FIGURE):
        return parts[0]
    return "+".join(map(tidy, parts))


def _left(text: str, written: str, total: str) -> Said:
    """The column of totals holds the score after the leftovers, or else their points."""
    both = "=".join(cell.lstrip("=-−") for cell in (text, written) if tidy(cell).strip("-"))
    said = said_in(f"left {both}") if parsed(f"left {both}") else said_in(both)
    if not all(isinstance(item, Left) for item in said.items):
        raise Unreadable(f"{quoted(both)} may be leftovers. Write them as 255, 111 or as 15.")
    items: list[Item] = [item for item in said.items if item is not LEFT_FOLLOW]
    running = figure(total)
    if running is not None:
        worth = sum(sum(corners_on(item)) for item in items)
        if not items or (running == worth and "=" not in both):
            return _left(text, total, "")
        items.append(Played(total=running))
    return Said(tuple(items), said.note)


def _turn(
    block: Block, text: str, points: int | None, total: int | None, may_be_total: bool
) -> Said:
    said = said_in(text)
    in_a_tile_column = Role.TILE in block.columns or Role.CORNER in block.columns
    match said.items:
        case [Figures((number,))] if in_a_tile_column and could_be_a_tile(number):
            turn = Played(corners(str(number)))
        case [Figures(numbers)] if in_a_tile_column and len(numbers) < 3:
            raise Unreadable(f"{quoted(text)} is no tile: a tile has three numbers.")
        case [Figures((number,))] if points or total or not may_be_total:
            turn = Played(sum=number)
        case [Figures((number, running))]:
            turn = Played(sum=number, total=running)
        case [Figures(numbers)] if 3 <= len(numbers) <= 5:
            turn = Played(numbers[:3], *numbers[3:])
        case [Played() as turn]:
            pass
        case _ if points is None and total is None:
            return said
        case []:
            turn = Played()
        case _:
            raise Unreadable(f"{quoted(text)} is not one turn. Give each turn its own row.")
    if points is not None and points < 0:
        raise Unreadable(f"A sum cannot be {points}. For leftovers, write “left” as the tile.")
    if turn.sum is not None and points not in (None, turn.sum):
        raise Unreadable(f"It has two sums, {turn.sum} and {points}. Keep one.")
    if points and said.items and turn == Played() and tidy(text) not in ("-", "0"):
        raise Unreadable(f"{quoted(text)} is a turn with no tile, but its sum is {points}.")
    if points is None:
        points = turn.sum
    if total is None:
        total = turn.total
    return Said((Played(turn.corners, points, total),), said.note)
