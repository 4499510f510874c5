"""A table with a column for each player, as the printed score sheet is."""

import re
from contextlib import suppress

from ...teaching.marking import Played
from .blocks import cell_at, closing_label, own_cells, said_by
from .cells import Kind, Unreadable, kind_of, quoted, tidy
from .child import Child
from .filling import Filling, name_key
from .finding import Table
from .layouts import Block
from .vocabulary import TURN


def read_across(table: Table, filling: Filling) -> None:
    layout = table.layout
    filled = {at for _, cells in table.body for at, cell in enumerate(cells) if tidy(cell)}
    blocks = [block for block in layout.blocks if filled.intersection(block.figures)]
    children = filling.children[-len(blocks) :] if blocks else []
    if not _goes_on(table, blocks, children):
        filling.new_game()
        names = (block.name or f"Player {layout.blocks.index(block) + 1}" for block in blocks)
        children = [filling.child(name, again=False) for name in names]
    players = list(zip(blocks, children, strict=True))
    width = max(len(table.header), max(layout.used) + 1)
    for row, cells in table.body:
        label = " ".join(cell_at(cells, at) for at in layout.labels).strip()
        closing = closing_label(label)
        only_a_label = cells == [label] and kind_of(label) in (Kind.LABEL, Kind.FIGURE)
        uneven = table.is_uneven(cells) and not only_a_label
        if uneven or any(cells[width:]) or (closing and label[-1].isdecimal()):
            why = "It is not clear whose each turn is. Put commas between all the cells."
        elif kind_of(label) == Kind.WORDS and not (closing or re.search(TURN, tidy(label))):
            why = f"{quoted(label)} is not a turn's number, “left” or “final”."
        else:
            why = ""
        if why:
            filling.miss(row, why, None)
        for block, child in players:
            if why:
                child.lose(row.number)
                continue
            try:
                said = said_by(block, cells, closing)
                if len(block.figures) == 1:
                    child.add_loose(row.number, cell_at(cells, block.figures[0]), said)
                else:
                    child.add(row.number, said)
            except Unreadable as cause:
                filling.miss(row, cause, child, own_cells(block, cells))


def _goes_on(table: Table, blocks: list[Block], children: list[Child]) -> bool:
    """Whether this is the second page of the game before it."""
    same = [name_key(each.name) for each in blocks] == [name_key(each.name) for each in children]
    if not (same and children) or any(child.is_closed for child in children):
        return False
    labels = [cell_at(cells, at) for _, cells in table.body for at in table.layout.labels[:1]]
    if any(map(closing_label, labels)) or any(
        re.findall(r"\d+", label) not in ([], ["1"]) for label in labels[:1]
    ):
        return True
    with suppress(Unreadable):
        first = (line for block in blocks for line in said_by(block, table.body[0][1], ""))
        return any(isinstance(it, Played) and (it.total or 0) > (it.sum or 0) + 2 for it in first)
    return False
