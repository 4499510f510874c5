"""Reads the rows of a table, once its layout is known."""

import re

from ...teaching.marking import Final, Left, Played
from ..marks import Skipped
from .across import read_across
from .blocks import cell_at, closing_word, own_cells, said_by
from .cells import Kind, Unreadable, kind_of, quoted, tidy
from .child import Child
from .filling import Filling
from .finding import Table, names_its_players
from .layouts import Block, Way
from .lines import read_named_line
from .rows import Row
from .turns import HIGHEST_SUM, Said, is_total
from .vocabulary import Role, is_title, role_of

_DITTO = ('"', "''", "〃", "”", "ditto")
_TOO_WIDE = "It has more cells than the header. Put quotes round a cell that holds a separator."
_WHICH_IS_LEFT = "It is not clear which figure is the leftovers. Write x in each empty cell."
# After so many turns in a row, a name that comes back and starts from 0 is another child.
_A_WHOLE_GAME = 3


def read_table(table: Table, filling: Filling) -> None:
    way = table.layout.way
    if way == Way.POINTS_ONLY or (
        way == Way.ROWS and names_its_players(table) and table.head[0].spaced
    ):
        filling.new_game()
    for row in table.head:
        filling.skip(row, "the header")
    used = table.layout.used
    for at, heading in enumerate(table.header):
        if at not in used and any(cell_at(cells, at) for _, cells in table.body):
            filling.skipped.append(Skipped(table.head[0].number, f"the column {quoted(heading)}"))
    {Way.ROWS: _rows, Way.POINTS_ONLY: _points_only, Way.ACROSS: read_across}[way](table, filling)


def _points_only(table: Table, filling: Filling) -> None:
    layout, game = table.layout, ""
    for row, cells in table.body:
        name = " ".join(cell_at(cells, at) for at in layout.names).strip()
        game = _game(cells, layout.tables) or game
        uneven = table.is_uneven(cells)
        if uneven and len(cells) > 1 and any(block.left for block in layout.blocks):
            filling.miss(row, _WHICH_IS_LEFT, None)
        elif uneven:
            read_named_line(row, filling, whole_game=True)
        elif closing_word(name) or re.search(r"\b(?:totals?|average|mean)\b", tidy(name)):
            filling.skip(row, "the row of totals")
        elif is_title(name) and sum(map(bool, cells)) == 1:
            filling.skip(row, "the title")
            filling.new_game()
        elif not name and all(kind_of(cell) == Kind.EMPTY for cell in cells):
            filling.skip(row, "the empty row")
        elif not name:
            filling.miss(row, "It has no name, so it is not clear whose turns these are.", None)
        else:
            _one_child(row, cells, table, filling.child(name, game, again=False), filling)


def _one_child(row: Row, cells: list[str], table: Table, child: Child, filling: Filling) -> None:
    blocks = table.layout.blocks
    last = max((at for at, cell in enumerate(cells) if cell), default=0)
    total = next((block for block in blocks if block.final == len(table.header) - 1), None)
    if total and total.final is not None and last != total.final:
        # The row has more turns or fewer than the header, and its total is its last figure.
        blocks = [block for block in blocks if block is not total]
        points = [int(cell) for cell in cells[:last] if cell.isdecimal() and len(cell) < 3]
        number = int(cells[last]) if re.fullmatch("[0-9]{1,4}", cells[last]) else -1
        ends_here = len(cells) < len(table.header) and is_total(number, points)
        if last > total.final:
            more = [Block(turn=[at]) for at in range(total.final, last)]
            blocks = [*blocks, *more, Block(final=last)]
        elif len(points) > 1 and (ends_here or number > HIGHEST_SUM):
            blocks = [Block(final=last) if block.turn == [last] else block for block in blocks]
    elif last >= max(len(table.header), max(table.layout.used) + 1):
        filling.miss(row, _TOO_WIDE, child)
        return
    for block in blocks:
        try:
            child.add(row.number, said_by(block, cells, ""))
        except Unreadable as cause:
            filling.miss(row, cause, child, own_cells(block, cells))


def _rows(table: Table, filling: Filling) -> None:
    layout = table.layout
    width = max(len(table.header), max(layout.used, default=0) + 1)
    for block in layout.blocks:
        game, run = "", 0
        for row, cells in table.body:
            name = " ".join(cell_at(cells, at) for at in block.names).strip()
            labels = (name, *(cell_at(cells, at) for at in layout.labels))
            closing = next(filter(None, map(closing_word, labels)), "")
            game = _game(cells, layout.tables) or game
            if _needs_no_columns(table, cells, name):
                if block is layout.blocks[0]:
                    read_named_line(row, filling)
            elif closing_word(name) == "final" and _adds_up_the_table(table, block, cells):
                filling.skip(row, "the row of totals")
            elif is_title(name) and sum(map(bool, cells)) == 1 and not filling.known(name, game):
                filling.skip(row, "the title")
                filling.new_game()
            else:
                before = filling.current
                named = "" if closing_word(name) or name in _DITTO else name
                try:
                    if any(re.search(r"\d", cell) for cell in cells[width:]):
                        raise Unreadable(_TOO_WIDE)
                    said = said_by(block, cells, closing)
                    if not (named or filling.current) and said in ([], [Played()]):
                        continue
                    _whose(filling, named, game, run >= _A_WHOLE_GAME, said).add(row.number, said)
                except Unreadable as cause:
                    child = _whose(filling, named, game, False, [])
                    filling.miss(row, cause, child)
                run = run + 1 if filling.current is before else 1


def _needs_no_columns(table: Table, cells: list[str], name: str) -> bool:
    if table.by_spaces:
        passes = name and kind_of(name) == Kind.EMPTY and sum(map(bool, cells)) == 1
        return table.is_uneven(cells) or bool(passes) or kind_of(name) in (Kind.FIGURE, Kind.TILE)
    # Such as "left 255" typed on a line of its own.
    return sum(map(bool, cells)) == 1 and kind_of(name) in (Kind.CLOSING, Kind.TILE)


def _whose(filling: Filling, name: str, game: str, in_runs: bool, said: list[Said]) -> Child:
    if not name:
        return filling.current or filling.child("", game)
    known = filling.known(name, game)
    match said:
        case [Played(_, int(points), int(total)), *_] if known and points == total and known.own:
            over = isinstance(known.last, Final | Left)
            afresh = over or (in_runs and known is not filling.current)
            return filling.child(name, game, again=not afresh)
    return filling.child(name, game)


def _adds_up_the_table(table: Table, block: Block, cells: list[str]) -> bool:
    """Whether a row named "Total" is the spreadsheet's own, and no child's last figure."""
    figures = {tidy(cell_at(cells, at)) for at in block.figures} - {""}
    if cells is not table.body[-1][1] or not figures:
        return False
    if role_of(cell_at(cells, block.names[0])) == Role.FINAL:
        return False
    names = [cell_at(each, block.names[0]) for _, each in table.body[:-1]]
    others_have_one = any(role_of(name) in (Role.TOTAL, Role.FINAL) for name in names)
    children = {name for name in names if name and not closing_word(name)}
    return not others_have_one and (len(figures) > 1 or len(children) > 1)


def _game(cells: list[str], columns: list[int]) -> str:
    return " ".join(cell_at(cells, at) for at in columns).strip()
