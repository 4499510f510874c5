"""A workbook's tab as text, with a line for each row."""

from datetime import date
from typing import NamedTuple

from triominos.score_sheets.limits import MOST_CELLS, TOO_MANY_CELLS, BadSheet


class Tab(NamedTuple):
    title: str
    text: str = ""
    hidden: bool = False


def cell_text(value: object) -> str:
    if isinstance(value, date):
        return f"{value.year:04}-{value.month:02}-{value.day:02}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = " ".join(str(value).split())
    return '"{}"'.format(text.replace('"', '""')) if '"' in text else text


def tab_text(lines: list[str]) -> str:
    """As a spreadsheet copies them: an empty last cell is still a cell."""
    lines = [line.rstrip("\t") for line in lines]
    width = max((line.count("\t") for line in lines), default=0)
    if width * sum(map(bool, lines)) > MOST_CELLS:
        raise BadSheet(TOO_MANY_CELLS)
    return "\n".join(line and line + "\t" * (width - line.count("\t")) for line in lines)
