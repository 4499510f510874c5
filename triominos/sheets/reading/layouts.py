"""Which columns belong together: a row for each turn, a row for each child, or across."""

import re
from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from .cells import Kind
from .columns import Column, leaning, three_corners, worths
from .vocabulary import Role, role_of

_FIGURES = (Role.SUM, Role.SCORE, Role.TOTAL)
_OF_A_TURN = (Role.TILE, Role.CORNER, *_FIGURES)


class Way(Enum):
    ROWS = auto()
    POINTS_ONLY = auto()
    ACROSS = auto()


@dataclass
class Block:
    """The columns that make up one turn. `turn` may hold anything; `tile` holds no points."""

    name: str = ""
    names: list[int] = field(default_factory=list)
    turn: list[int] = field(default_factory=list)
    tile: list[int] = field(default_factory=list)
    sum: int | None = None
    total: int | None = None
    left: list[int] = field(default_factory=list)
    final: int | None = None

    @property
    def figures(self) -> list[int]:
        single = (self.sum, self.total, self.final)
        return sorted([*self.turn, *self.tile, *self.left, *(i for i in single if i is not None)])


@dataclass
class Layout:
    """`labels` may say "left" or "final" for a whole row. `tables` tell one game from another."""

    way: Way
    blocks: list[Block]
    labels: list[int] = field(default_factory=list)
    tables: list[int] = field(default_factory=list)
    names: list[int] = field(default_factory=list)
    uses_above: bool = False

    @property
    def used(self) -> set[int]:
        own = (i for block in self.blocks for i in (*block.names, *block.figures))
        return {*self.labels, *self.tables, *self.names, *own}


def layout_of(columns: list[Column], above: list[str]) -> Layout | None:
    """`above` is the row over the header, which may name the players."""
    names = _name_columns(columns)
    tables = [c.index for c in columns if c.role == Role.GAME and not c.numbered]
    labels = [c.index for c in columns if _labels_turns(c) and c not in names]
    apart = {*labels, *tables}
    rest = [c for c in columns if c.index not in apart and c.role != Role.OTHER]
    if names and _row_for_each_child(names, others := [c for c in rest if c not in names]):
        return Layout(Way.POINTS_ONLY, _points_only(others), [], tables, [c.index for c in names])
    if names or any(c.role in (Role.TILE, Role.CORNER) for c in rest):
        parts = _side_by_side(rest)
        blocks = [_turn(part, [c for c in part if c in names]) for part in parts]
        if len(parts) > 1 and not names:
            for block, part in zip(blocks, parts, strict=True):
                block.name = _named_by(part, above)
            return Layout(Way.ACROSS, blocks, labels, uses_above=any(above))
        return Layout(Way.ROWS, blocks, labels, tables)
    return _across(rest, labels, above)


def _name_columns(columns: list[Column]) -> list[Column]:
    of_turns = any(c.role in _OF_A_TURN or (c.numbered and c.role == Role.TURN) for c in columns)
    # "Player" may also stand over the turns' numbers, beside the players' names.
    headed = [c for c in columns if c.role == Role.NAME and (of_turns or c.kind == Kind.WORDS)]
    if headed:
        return headed
    wordy = [c for c in columns if c.kind == Kind.WORDS and c.role in (None, Role.GAME)]
    first = next((c.index for c in columns if c.holds_turns and not c.counts), 0)
    leading = [c for c in wordy if c.index < first and c.role is None] or wordy * of_turns
    return [max(leading, key=lambda c: len(set(c.cells)))] if leading else []


def _labels_turns(column: Column) -> bool:
    if column.role == Role.TURN and not column.numbered:
        return column.kind != Kind.TILE
    if column.role == Role.NAME or (column.role is None and column.index == 0):
        nameless = not column.heading or column.role == Role.NAME
        return column.counts or (nameless and column.kind == Kind.EMPTY)
    return column.kind == Kind.LABEL


def _row_for_each_child(names: list[Column], others: list[Column]) -> bool:
    if len(_side_by_side([*names, *others], only=Role.NAME)) > 1:
        return False
    if any(c.numbered and c.role == Role.TURN for c in others):
        return True
    if sum(c.role == Role.CORNER for c in others) == 3:
        return False
    if len(_repeated(others)) > 1 and not any(c.role in _OF_A_TURN[:2] for c in others):
        return True
    each_once = len(set(names[0].cells) - {""}) == len(names[0].cells)
    plain = [c for c in others if c.holds_turns and (c.role is None or c.numbered)]
    three = three_corners(others)
    if three and (not each_once or len(plain) <= 3):
        # No tile is worth less than 3.
        small = any(number in (1, 2) for column in three for number in column.figures)
        return each_once and not small and not any(c.role in _OF_A_TURN[:3] for c in others)
    tiles = sum(c.kind == Kind.TILE for c in plain)
    if tiles == 1 or any(c.role == Role.TILE and not c.numbered for c in others):
        return False
    numbered = sum(c.numbered for c in others)
    return tiles > 1 or numbered > 1 or len(plain) > (1 if each_once else 3)


def _repeated(columns: list[Column]) -> list[Column]:
    """Those that are each headed "Points", or the like."""
    times = Counter(c.heading for c in columns)
    return [c for c in columns if c.role in (Role.SUM, Role.SCORE) and times[c.heading] > 1]


def _points_only(columns: list[Column]) -> list[Block]:
    turns: list[Block] = []
    closing: list[Block] = []
    columns = [c for c in columns if c.kind != Kind.WORDS or c.role or c.numbered]
    columns = [c for c in columns if c.heading or any(c.cells)]
    numbered = any(c.numbered for c in columns)
    repeated = {c.index for c in _repeated(columns)}
    unheaded = {c.index for c in columns if not c.heading}
    has_total = any(c.role in (*_FIGURES, Role.FINAL) and not c.numbered for c in columns)
    for before, column in zip([None, *columns], columns, strict=False):
        is_last = column is columns[-1] and not has_total and not column.numbered
        heads_the_turns = column.index + 1 in unheaded
        repeats = column.index in repeated and not (before and before.kind == Kind.TILE)
        if repeats or (column.role in (Role.SUM, Role.SCORE) and heads_the_turns):
            turns.append(Block(turn=[column.index]))
        elif column.role == Role.LEFT:
            closing.append(Block(left=[column.index]))
        elif (column.role in (*_FIGURES, Role.FINAL) and not column.numbered) or is_last:
            closing.append(Block(final=column.index))
        elif before and before.kind == Kind.TILE and column.role == Role.SUM and turns:
            turns[-1].sum = column.index
        elif column.role == Role.TOTAL and turns:
            turns[-1].total = column.index
        elif column.numbered or not numbered or not column.heading:
            turns.append(Block(turn=[column.index]))
    backwards = bool(closing and turns and closing[0].figures < turns[0].figures)
    return turns + (closing[::-1] if backwards else closing)


def _side_by_side(columns: list[Column], only: Role | None = None) -> list[list[Column]]:
    """Where the headings start over, another player's columns begin."""
    columns = sorted(columns, key=lambda column: column.index)
    headed = [c for c in columns if c.role in (Role.NAME, *_OF_A_TURN)]
    if not headed or only not in (None, headed[0].role):
        return [columns]
    starts = [
        later.index
        for earlier, later in pairwise(headed)
        if later.role == headed[0].role and (later.role != earlier.role or later.role == Role.TILE)
        if not (later.role == earlier.role and later.holds_corners)
    ]
    edges = pairwise([0, *starts, columns[-1].index + 1])
    return [[c for c in columns if start <= c.index < end] for start, end in edges]


def _named_by(part: list[Column], above: list[str]) -> str:
    """The name over a player's columns, or in their headings, as in "Fox tile"."""
    over = (above[c.index] for c in part if c.index < len(above))
    within = (
        word for word in re.split(r"['\u2019]s\b|[\s:_]+", part[0].heading) if not role_of(word)
    )
    return " ".join(within).strip() or next(filter(None, over), "")


def _turn(columns: list[Column], names: list[Column]) -> Block:
    """One turn to a row. Headings come first, and the cells settle what they leave open."""
    columns = [c for c in columns if c not in names]
    tile = three_corners(columns)
    if not tile:
        headed = (c for c in columns if c.role in (Role.TILE, Role.CORNER))
        holding = (
            c for c in columns if c.kind == Kind.TILE and c.role in (None, Role.SUM, Role.TURN)
        )
        tile = [*headed, *holding][:1]
    block = Block(names=[c.index for c in names], tile=[c.index for c in tile])
    rest = [c for c in columns if c not in tile]
    block.left = [c.index for c in rest if c.role == Role.LEFT]
    block.final = next((c.index for c in rest if c.role == Role.FINAL), None)
    unknown = [c for c in rest if not c.role and c.holds_turns and not (c.counts or c.stray)]
    figures = [c for role in _FIGURES for c in rest if c.role == role]
    if not (figures or unknown):
        return block
    points = worths(tile) if tile else (figures + unknown)[0].figures
    who = names[0].cells if names else [""] * len(points)
    totals = sum(c.role == Role.TOTAL and leaning(c, points, who) >= 0 for c in figures)
    for column in figures + unknown:
        lean = leaning(column, points, who)
        if column.role == Role.TOTAL:
            runs = lean >= 0 or not tile or block.sum is not None
        else:
            runs = block.sum is not None or (lean > 0 and not totals)
        follows = lean > 0 or column.figures[:1] == points[:1]
        if not runs:
            block.sum = column.index
        elif column.role == Role.TOTAL or (block.total is None and (column.role or follows)):
            block.total = column.index
    return block


def _across(columns: list[Column], labels: list[int], above: list[str]) -> Layout | None:
    if all(c.role in _FIGURES for c in columns if c.heading):
        parts = _side_by_side(columns)
        blocks = [_turn(part, []) for part in parts]
        for block, part in zip(blocks, parts, strict=True):
            block.name = _named_by(part, above) if len(parts) > 1 else ""
        return Layout(
            Way.ACROSS if len(parts) > 1 else Way.ROWS, blocks, labels, uses_above=len(parts) > 1
        )
    blocks = []
    for column in columns:
        if column.role in _FIGURES and blocks:
            if column.role == Role.SUM:
                blocks[-1].sum = column.index
            else:
                blocks[-1].total = column.index
        elif column.heading and column.kind != Kind.WORDS:
            blocks.append(Block(column.heading, turn=[column.index]))
        elif not column.heading and blocks and blocks[-1].figures[-1] == column.index - 1:
            blocks[-1].turn.append(column.index)
    by_index = {column.index: column for column in columns}
    kinds = {by_index[block.turn[0]].kind for block in blocks}
    # "Smith, Anna" over "312, 6" is one name over a tile and its sum.
    unlike = {Kind.TILE, Kind.FIGURE} <= kinds and not labels and len(blocks) <= 3
    return None if unlike or not blocks else Layout(Way.ACROSS, blocks, labels)
