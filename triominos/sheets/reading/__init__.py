"""From a sheet's text to each child's turns: find the tables, then understand their cells."""

from .filling import Filling
from .finding import table_at
from .lines import read_lines
from .rows import Row, rows_of
from .tables import read_table


def read(text: str, unnamed: str) -> Filling:
    """`unnamed` is the name for turns that stand under none."""
    rows, filling = rows_of(text), Filling(unnamed)
    loose: list[Row] = []
    at = 0
    while at < len(rows):
        table = table_at(rows, at, loose[-1] if loose else None)
        if table is None:
            loose.append(rows[at])
            at += 1
            continue
        read_lines(loose, filling, table)
        read_table(table, filling)
        loose, at = [], at + len(table.head) + len(table.body)
    read_lines(loose, filling, None)
    return filling
