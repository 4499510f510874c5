"""An xlsx workbook, by openpyxl, which gives a formula as it was typed."""

import io
import re
import warnings
from functools import cached_property
from typing import Any

import openpyxl

from triominos.score_sheets.limits import MOST_CELLS, TOO_MANY_CELLS, TOO_MANY_ROWS, BadSheet
from triominos.score_sheets.marks import HIDDEN
from .tabs import Tab, cell_text, tab_text

_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384
# Empty cells cost little, but one formatted cell at the far right makes 16,000 of them.
_MOST_CELLS_WITH_EMPTY = 20 * MOST_CELLS
_TYPED_FORMULA = re.compile(r"=[-+/\d\s(),;=]+")
# A line of dashes keeps the rows' numbers, and is passed over with no gap left.
_IN_PLACE_OF_A_ROW = "---"


def xlsx_tabs(data: bytes, parts: dict[str, bytes]) -> list[Tab]:
    """`parts` are the files that are packed in it."""
    with warnings.catch_warnings():
        # openpyxl's warnings are about styles and extensions, which are not read here.
        warnings.filterwarnings("ignore", module="openpyxl")
        return _Workbook(data, parts).tabs()


def _hidden(xml: bytes) -> tuple[set[int], set[int]]:
    """The numbers of the hidden rows and columns, which openpyxl's fast reader does not give."""
    rows, columns = set(), set[int]()
    for kind, tag in re.findall(rb'<(?:\w+:)?(row|col)( [^<>]*hidden="(?:1|true)"[^<>]*)>', xml):
        number = {name: int(value) for name, value in re.findall(rb' (\w+)="(\d+)"', tag)}
        if kind == b"row":
            rows.add(number.get(b"r", 0))
        elif len(columns) < _LAST_COLUMN:
            columns.update(range(number[b"min"], min(number[b"max"], _LAST_COLUMN) + 1))
    return rows, columns


class _Workbook:
    def __init__(self, data: bytes, parts: dict[str, bytes]) -> None:
        self._data, self._parts, self._cells = data, parts, 0
        self._results: dict[str, list[tuple[object, ...]]] = {}

    def tabs(self) -> list[Tab]:
        return [
            self._tab(tab) if tab.sheet_state == "visible" else Tab(tab.title, hidden=True)
            for tab in self._open(data_only=False).worksheets
        ]

    def _tab(self, tab: Any) -> Tab:  # noqa: ANN401
        rows, columns = _hidden(self._parts[tab._worksheet_path])
        # Some programs state a wrong size, and rows would be lost.
        tab.reset_dimensions()
        lines: list[str] = []
        left_out = 0
        for number, row in enumerate(tab.iter_rows(), 1):
            self._cells += len(row) + 1
            if self._cells > _MOST_CELLS_WITH_EMPTY:
                raise BadSheet(TOO_MANY_CELLS)
            if number > _LAST_ROW:
                raise BadSheet(TOO_MANY_ROWS)
            cells = ["" if cell.value is None else self._text(tab.title, cell) for cell in row]
            if number in rows or columns:
                shown = [
                    c for at, c in enumerate(cells, 1) if not (number in rows or at in columns)
                ]
                left_out += sum(map(bool, cells)) - sum(map(bool, shown))
                cells = [_IN_PLACE_OF_A_ROW] if number in rows else shown
            lines.append("\t".join(cells).rstrip("\t"))
        return Tab(tab.title, tab_text(lines) + f"\n{HIDDEN} {left_out} cells)" * bool(left_out))

    def _open(self, data_only: bool) -> openpyxl.Workbook:
        file = io.BytesIO(self._data)
        return openpyxl.load_workbook(file, read_only=True, data_only=data_only, keep_links=False)

    @cached_property
    def _calculated(self) -> openpyxl.Workbook:
        return self._open(data_only=True)

    def _text(self, tab: str, cell: Any) -> str:  # noqa: ANN401
        value = cell.value
        if cell.data_type == "f":
            formula = str(getattr(value, "text", value))
            result = None if _TYPED_FORMULA.fullmatch(formula) else self._result(tab, cell)
            value = formula if result is None else result
        if isinstance(value, int) and cell.number_format == "000":
            return f"{value:03}"
        return cell_text(value)

    def _result(self, name: str, cell: Any) -> object:  # noqa: ANN401
        """What the spreadsheet last worked out for a formula, if it ever did."""
        if name not in self._results:
            tab = self._calculated[name]
            tab.reset_dimensions()
            self._results[name] = list(tab.iter_rows(values_only=True))
        result = self._results[name][cell.row - 1][cell.column - 1]
        # An empty text is stored as no result.
        return "" if result is None and '""' in str(cell.value) else result
