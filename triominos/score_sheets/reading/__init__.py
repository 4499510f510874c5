"""From a sheet's text to each child's turns, taken at their word. `plainness` judges the result."""

from triominos.score_sheets.marks import Corrections
from .children import Reading
from .lines import read_lines
from .rows import Row, rows_of
from .shapes import Shape
from .tables import table_at


def read(text: str, unnamed: str, corrections: Corrections, drew_plays: bool = False) -> Reading:
    """`unnamed` is the name for turns under none. With `drew_plays`, "Drew" is never a pass."""
    rows, reading = rows_of(text), Reading(unnamed, corrections, drew_plays)
    loose: list[Row] = []
    at = 0
    while at < len(rows):
        if table := table_at(rows, at):
            shape = Shape(table, reading)
            read_lines(loose, reading, name_wanted=not shape.named)
            shape.read()
            loose, at = [], at + len(table.head) + len(table.body)
        else:
            loose.append(rows[at])
            at += 1
    read_lines(loose, reading)
    reading.drop_those_without_turns()
    return reading
