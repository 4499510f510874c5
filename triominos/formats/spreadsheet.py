"""Rows for a spreadsheet, in which what a user typed stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from triominos.languages.printable import printable

Row = Sequence[str | int]
_LONGEST_CELL = 32_000
# An xlsx file is XML, which may not hold these two characters.
_NOT_CHARACTERS = re.compile("[\ufffe\uffff]")
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*(?:[-=+@\uff1d\uff0b\uff0d\uff20]|\d(?:\d|[^\w=])*$)")


def csv_of(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    guarded = ([_guarded(clean(cell)) for cell in row] for row in rows)
    # Text is quoted, since a spreadsheet may split at ";" too. Excel needs the byte order mark.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")


def clean(cell: str | int) -> str | int:
    if isinstance(cell, int):
        return cell
    return _NOT_CHARACTERS.sub("?", printable(cell)[:_LONGEST_CELL])


def _guarded(cell: str | int) -> str | int:
    """CSV has no types: a spreadsheet makes a formula, date or number of what looks like one."""
    if isinstance(cell, int):
        return cell
    cell = re.sub(r"(?<=;)(?=\s*[-=+@])", "'", cell)
    return f"'{cell}" if _NOT_TAKEN_AS_TEXT.match(cell) else cell
