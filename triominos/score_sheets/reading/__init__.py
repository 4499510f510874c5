"""Reads a sheet's rows as each child's turns, taken at their word. `doubts` judges the result."""

from triominos.score_sheets.marks import Corrections
from .children import Reading
from .lines import read_lines
from .rows import Row
from .table_reader import TableReader
from .tables import table_at


def read(
    rows: list[Row], unnamed: str, corrections: Corrections, drew_plays: bool = False
) -> Reading:
    """`unnamed` is the name for turns under none. With `drew_plays`, "Drew" is never a pass."""
    reading = Reading(unnamed, corrections, drew_plays)
    loose: list[Row] = []
    at = 0
    while at < len(rows):
        if table := table_at(rows, at):
            reader = TableReader(table, reading)
            read_lines(loose, reading, name_wanted=not reader.has_names)
            reader.read()
            loose = []
            at += len(table.head) + len(table.body)
        else:
            loose.append(rows[at])
            at += 1
    read_lines(loose, reading)
    reading.drop_those_without_turns()
    return reading
