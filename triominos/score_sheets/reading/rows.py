"""A sheet's text as numbered rows, and a row as cells."""

import csv
import re
from typing import NamedTuple

from triominos.score_sheets.limits import (
    LONGEST_CELL,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_MANY_CELLS,
    TOO_MANY_COLUMNS,
    TOO_MANY_ROWS,
    BadSheet,
)

SEPARATORS = "\t;|,"
_BLANK = re.compile(r'[\s,;|"]*')
_RULING = re.compile(r"[-=_*+:|~`─═\s]*|`{3}\w*|\"?sep=.\"?[,;\t]*", re.IGNORECASE)
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00\x1a\u200b\u2060\ufeff]")
_OPENS_QUOTE = re.compile(r'(?:^|[,;\t]) ?"(?:[^"]|"")+$')
_CLOSES_QUOTE = re.compile(r'(?:[^"]|"")*"(?:[,;\t]|$)')
_MOST_LINES_IN_A_CELL = 6


class Row(NamedTuple):
    """A line that is not empty. `spaced` says that an empty one stands before it."""

    number: int
    text: str
    spaced: bool


def rows_of(text: str) -> list[Row]:
    if sum(map(text.count, SEPARATORS)) > MOST_CELLS:
        raise BadSheet(TOO_MANY_CELLS)
    lines = re.split("\r*\n|\r", _UNSEEN.sub("", text.rstrip()).replace("\xa0", " "))
    if len(lines) - lines.count("") > MOST_ROWS:
        raise BadSheet(TOO_MANY_ROWS)
    if any(max(map(line.rstrip(SEPARATORS).count, SEPARATORS)) >= MOST_COLUMNS for line in lines):
        raise BadSheet(TOO_MANY_COLUMNS)
    rows, spaced, done = [], True, 0
    for at, line in enumerate(lines):
        if at < done:
            continue
        if not line or _BLANK.fullmatch(line):
            spaced = True
        elif not _is_ruling(line.strip()):
            done = _end_of_quotes(lines, at) + 1
            rows.append(Row(at + 1, " ".join(lines[at:done]), spaced))
            spaced = False
    # Where every line is spaced out, an empty line means nothing.
    if sum(1 for row in rows if row.spaced) > max(3, len(rows) * 0.8):
        return [row._replace(spaced=False) for row in rows]
    return rows


def _is_ruling(line: str) -> bool:
    return len(line) > 2 and "\t" not in line and bool(_RULING.fullmatch(line))


def _end_of_quotes(lines: list[str], at: int) -> int:
    """Quoted cells may hold line breaks. A stray quote must not swallow the rows after it."""
    if lines[at].count('"') % 2 == 0 or not _OPENS_QUOTE.search(lines[at][-LONGEST_CELL:]):
        return at
    opened = at
    for end in range(at + 1, min(len(lines), at + MOST_COLUMNS)):
        later = lines[end]
        if '"' not in later:
            if "=" in later or end - opened >= _MOST_LINES_IN_A_CELL:
                break
        elif not _CLOSES_QUOTE.match(later):
            break
        elif later.count('"') % 2:
            return end
        else:
            # One cell has closed on this line, and another has opened.
            opened = end
    return at


def split_at(separator: str, text: str, framed: bool = False) -> list[str]:
    """A table is `framed` as Markdown has it, with a bar at each end."""
    if framed:
        text = text.strip().removeprefix(separator).removesuffix(separator)
    cells = text.split(separator)
    if text.count('"') > 1 and len(text) < csv.field_size_limit():
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]
