"""From a sheet's text to each child's turns. docs/design.md has the way through."""

from ..marks import Corrections
from .children import Reading
from .lines import read_lines
from .rows import Row, rows_of
from .shapes import Shape
from .tables import table_at


def read(text: str, unnamed: str, corrections: Corrections) -> Reading:
    """`unnamed` is the name for turns that stand under none."""
    rows, reading = rows_of(text), Reading(unnamed, corrections)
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
    reading.settle()
    return reading
