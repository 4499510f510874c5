"""Which columns make up one turn, and what a row's cells in them say."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from triominos.score_sheets.marks import Role
from triominos.tutor.marking import Left, Played
from .grammar import LEFT_FOLLOW, Figures, Item, Kind, Said, kind_of, parsed, said_in
from .spelling import Unreadable, corners, could_be_a_tile, figure, quoted, tidy
from .vocabulary import FINAL, LEFT, role_of

_CLOSING = re.compile(rf"(?:(?P<left>{LEFT})|(?P<final>{FINAL}))[ :]*")
_STARTS = (Role.TURN, Role.CHILD, Role.LEFT, Role.FINAL)


@dataclass
class Block:
    """One turn's columns. It is `owner`'s, or else the child's in the columns `names`."""

    owner: str
    names: list[int]
    columns: dict[Role, list[int]] = field(default_factory=dict)

    @property
    def closing(self) -> str:
        return "left" if Role.LEFT in self.columns else "final" * (Role.FINAL in self.columns)

    def cells(self, cells: list[str], *roles: Role) -> list[str]:
        places = self.columns.get
        return [cells[at] for role in roles or self.columns for at in places(role, ()) if cells[at]]


def blocks_of(header: list[str], roles: list[Role]) -> list[Block]:
    blocks: list[Block] = []
    names: list[int] = []
    for at, (heading, role) in enumerate(zip(header, roles, strict=True)):
        last = blocks[-1] if blocks else Block("", names)
        if role == Role.NAME:
            # First name and surname are one name. After a turn's columns, it is another child.
            names = [] if names and last.names is names and blocks else names
            names.append(at)
        elif role not in (Role.NUMBER, Role.GAME, Role.UNUSED):
            full = len(last.columns.get(role, ())) >= (3 if role == Role.CORNER else 1)
            if not blocks or role in _STARTS or full or last.closing or last.names is not names:
                words = re.split(r"['\u2019]s\b|[\s:_]+", heading)
                within = " ".join(word for word in words if not role_of(word)).strip()
                owner = heading if role == Role.CHILD else within or last.owner
                blocks.append(last := Block(owner, names))
            last.columns.setdefault(role, []).append(at)
    several = Role.CHILD in roles or len({block.owner for block in blocks}) > 1
    for block in blocks:
        block.owner *= several and not block.names
    return sorted(blocks, key=lambda block: ["", "left", "final"].index(block.closing))


@lru_cache(maxsize=4096)
def closing_word(label: str) -> str:
    """It is "left" or "final" for a cell that begins with such a word, and otherwise ""."""
    found = _CLOSING.match(tidy(label[:200]))
    return (found.lastgroup or "") if found else ""


def said_by(block: Block, cells: list[str], closing: str, may_be_total: bool) -> Said:
    """`closing` is the word that labels the whole row, if any. Raises Unreadable."""
    closing = block.closing or closing
    parts = block.cells(cells, Role.TILE, Role.CORNER, *_STARTS)
    written, total = ("".join(block.cells(cells, role)) for role in (Role.SUM, Role.TOTAL))
    if not parts and kind_of(written) in (Kind.CLOSING, Kind.TILE) and not written.isdecimal():
        parts, written = [written], ""
    if parts and (word := _CLOSING.match(tidy(parts[0]))):
        closing, parts[0] = word.lastgroup or "", tidy(parts[0])[word.end() :]
    parts = [*filter(None, parts)]
    same = len(set(parts)) == 1 and kind_of(parts[0]) != Kind.FIGURE
    text = parts[0] if same else "+".join(map(tidy, parts)) if parts[1:] else "".join(parts)
    if closing == "final":
        return said_in(f"final {tidy(total or written or text)}")
    if closing == "left":
        return _left(text, written, total)
    return _turn(block, text, figure(written), figure(total), may_be_total)


def _left(text: str, written: str, total: str) -> Said:
    """The column of totals holds the score after the leftovers, or else their points."""
    both = "=".join(cell.lstrip("=-−") for cell in (text, written) if tidy(cell).strip("-"))
    said = said_in(f"left {both}") if parsed(f"left {both}") else said_in(both)
    if not all(isinstance(item, Left) for item in said.items):
        raise Unreadable(f"{quoted(both)} may be leftovers. Write them as 255, 111 or as 15.")
    items: list[Item] = [item for item in said.items if item is not LEFT_FOLLOW]
    running = figure(total)
    if running is not None:
        worth = sum(sum(item.corners or ()) for item in items if isinstance(item, Left))
        if not items or (running == worth and "=" not in both):
            return _left(text, total, "")
        items.append(Played(total=running))
    return Said(tuple(items), said.note)


def _turn(block: Block, text: str, points: int | None, total: int | None, last: bool) -> Said:
    said, has_tiles = said_in(text), Role.TILE in block.columns or Role.CORNER in block.columns
    match said.items or [Played()] * (points is not None or total is not None):
        case [Figures((number,))] if has_tiles and could_be_a_tile(number):
            turn = Played(corners(str(number)))
        case [Figures(numbers)] if has_tiles and len(numbers) < 3:
            raise Unreadable(f"{quoted(text)} is no tile: a tile has three numbers.")
        case [Figures(numbers)] if len(numbers) < 6 and (
            numbers[1:] or not last or points or total
        ):
            tile = numbers[:3] if len(numbers) > 2 else None
            turn = Played(tile, *numbers[3 if tile else 0 :])
        case [Played() as turn]:
            pass
        case _ if points is None and total is None:
            return said
        case _:
            raise Unreadable(f"{quoted(text)} is not one turn. Give each turn its own row.")
    if points is not None and points < 0:
        raise Unreadable(f"A sum cannot be {points}. For leftovers, write “left” as the tile.")
    if turn.sum is not None and points not in (None, turn.sum):
        raise Unreadable(f"It has two sums, {turn.sum} and {points}. Keep one.")
    if points and said.items and turn == Played() and tidy(text) not in ("-", "0"):
        raise Unreadable(f"{quoted(text)} is a turn with no tile, but its sum is {points}.")
    points, total = turn.sum if points is None else points, turn.total if total is None else total
    return Said((Played(turn.corners, points, total),), said.note)
