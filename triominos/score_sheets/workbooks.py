"""Turns each tab of a workbook into text, with a line for each row, and holds it to the limits.

openpyxl reads xlsx, and gives a formula as it was typed. python-calamine reads strict xlsx, ods and
xls. It gives only a formula's result, cannot tell a hidden row from another, and makes room for
every cell up to the furthest, so those files are searched for such things before it opens them.
"""

import io
import re
import warnings
import zipfile
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

import openpyxl
from openpyxl.utils import column_index_from_string

from .limits import (
    MOST_CELLS,
    MOST_ROWS,
    MOST_SHEETS,
    MOST_UNPACKED_BYTES,
    TOO_LARGE_UNPACKED,
    TOO_MANY_CELLS,
    TOO_MANY_ROWS,
    TOO_MANY_SHEETS,
    BadSheet,
)
from .marks import HIDDEN

_NO_WORKBOOKS = {
    "word/document.xml": "This is a Word document. Copy its text, and paste it.",
    "Index/Document.iwa": "This is a Numbers file. Export it as xlsx or CSV, or paste its cells.",
    "xl/workbook.bin": "This is an xlsb workbook. Save it as xlsx or CSV, or paste its cells.",
}
_DAMAGED = "This workbook is damaged. Open it, and save it again as xlsx."
_NO_XLS = "This is an old Office file, or one with a password. Save it as plain xlsx or CSV."
_SAVE_IT = "Save it as xlsx or CSV, or paste its cells."
_HAS_HIDDEN = "This has hidden rows or columns. Save it as xlsx, and they will be left out."

_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384
# Empty cells cost little, but one formatted cell at the far right makes 16,000 of them.
_MOST_CELLS_WITH_EMPTY = 20 * MOST_CELLS
_TYPED_FORMULA = re.compile(r"=[-+/\d\s(),;=]+")
# A line of dashes keeps the rows' numbers, and is passed over with no gap left.
_IN_PLACE_OF_A_ROW = "---"

_HIDDEN = re.compile(rb'<(?:row|col) [^<>]*hidden="(?:1|true)"|:visibility="(?:collapse|filter)"')
# These match an xls file's ROW and COLINFO records, up to the byte with the "hidden" bit.
_XLS_ROW = re.compile(rb"\x08\x02\x10\x00.{8}\x00\x00..(.)", re.DOTALL)
_XLS_COLUMN = re.compile(rb"\x7d\x00\x0c\x00.\x00.[\x00\x01].{4}(.)", re.DOTALL)
_TYPED_TILE = re.compile(rb'(?:"of:=|<f[^<>]*>)\d ?[-+/] ?\d ?[-+/] ?\d["<]')
_ODS_PART = re.compile(rb"<table:(?:covered-)?(table|table-row|table-cell)( [^<>]*)?>")


class Tab(NamedTuple):
    title: str
    text: str = ""
    hidden: bool = False


def tabs_of(data: bytes) -> list[Tab]:
    """Raises BadSheet."""
    packed = data.startswith(b"PK")
    try:
        if packed:
            return _packed_tabs(data)
        _check_xls(data)
        return _calamine_tabs(data)
    except (BadSheet, KeyboardInterrupt):
        raise
    except BaseException as error:
        # openpyxl lets through whatever its parsers raise, and a panic in Rust is no Exception.
        raise BadSheet(_DAMAGED if packed else _NO_XLS) from error


def _packed_tabs(data: bytes) -> list[Tab]:
    parts = _unpacked(data)
    if "content.xml" in parts:
        _check_ods(parts["content.xml"])
        return _calamine_tabs(data)
    if "[Content_Types].xml" not in parts or not any(name.startswith("xl/") for name in parts):
        raise BadSheet("This is a zip file with no workbook. Unpack it, and open its files.")
    tabs = [xml for name, xml in parts.items() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)]
    if len(tabs) > MOST_SHEETS:
        raise BadSheet(TOO_MANY_SHEETS)
    rows = (row for xml in tabs for row in xml.split(b"</row>"))
    if sum(1 for row in rows if b"</v>" in row or b"</is>" in row) > MOST_ROWS:
        raise BadSheet(TOO_MANY_ROWS)
    if b"purl.oclc.org/ooxml/spreadsheetml" in parts.get("xl/workbook.xml", b""):
        _check_strict(tabs)
        return _calamine_tabs(data)
    return _Xlsx(data, parts).tabs()


def _unpacked(data: bytes) -> dict[str, bytes]:
    parts = {}
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        for name in _NO_WORKBOOKS.keys() & packed.namelist():
            raise BadSheet(_NO_WORKBOOKS[name])
        if sum(part.file_size for part in packed.infolist()) > MOST_UNPACKED_BYTES:
            raise BadSheet(TOO_LARGE_UNPACKED)
        for part in packed.infolist():
            # Read only up to a limit, so that a part with a false size is never unpacked whole.
            with packed.open(part) as file:
                parts[part.filename] = file.read(MOST_UNPACKED_BYTES)
    return parts


def _cell_text(value: object) -> str:
    if isinstance(value, date):
        return f"{value.year:04}-{value.month:02}-{value.day:02}"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = " ".join(str(value).split())
    return '"{}"'.format(text.replace('"', '""')) if '"' in text else text


def _tab_text(lines: list[str]) -> str:
    """Give every row the same number of cells, as a spreadsheet does when it copies them."""
    lines = [line.rstrip("\t") for line in lines]
    width = max((line.count("\t") for line in lines), default=0)
    if width * (len(lines) - lines.count("")) > MOST_CELLS:
        raise BadSheet(TOO_MANY_CELLS)
    return "\n".join(line + "\t" * (width - line.count("\t")) if line else "" for line in lines)


class _Xlsx:
    """`parts` are the files that are packed in the workbook."""

    def __init__(self, data: bytes, parts: dict[str, bytes]) -> None:
        self._data, self._parts, self._cells = data, parts, 0
        self._results: dict[str, list[tuple[object, ...]]] = {}

    def tabs(self) -> list[Tab]:
        with warnings.catch_warnings():
            # openpyxl's warnings are about styles and extensions, which are not read here.
            warnings.filterwarnings("ignore", module="openpyxl")
            return [self._tab(tab) for tab in self._open(data_only=False).worksheets]

    def _tab(self, tab: Any) -> Tab:  # noqa: ANN401
        if tab.sheet_state != "visible":
            return Tab(tab.title, hidden=True)
        hidden_rows, hidden_columns = _hidden(self._parts[tab._worksheet_path])
        # Some programs state a wrong size, and rows would be lost.
        tab.reset_dimensions()
        lines, left_out = [], 0
        for number, row in enumerate(tab.iter_rows(), 1):
            self._cells += len(row) + 1
            if self._cells > _MOST_CELLS_WITH_EMPTY:
                raise BadSheet(TOO_MANY_CELLS)
            if number > _LAST_ROW:
                raise BadSheet(TOO_MANY_ROWS)
            cells = ["" if cell.value is None else self._text(tab.title, cell) for cell in row]
            if number in hidden_rows:
                left_out += sum(1 for cell in cells if cell)
                cells = [_IN_PLACE_OF_A_ROW]
            elif hidden_columns:
                left_out += sum(
                    1 for at, cell in enumerate(cells, 1) if cell and at in hidden_columns
                )
                cells = [cell for at, cell in enumerate(cells, 1) if at not in hidden_columns]
            lines.append("\t".join(cells).rstrip("\t"))
        note = f"\n{HIDDEN} {left_out} cells)" if left_out else ""
        return Tab(tab.title, _tab_text(lines) + note)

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
        return _cell_text(value)

    def _result(self, name: str, cell: Any) -> object:  # noqa: ANN401
        """What the spreadsheet last worked out for a formula, if it ever did."""
        if name not in self._results:
            tab = self._calculated[name]
            tab.reset_dimensions()
            self._results[name] = list(tab.iter_rows(values_only=True))
        result = self._results[name][cell.row - 1][cell.column - 1]
        # An empty text is stored as no result.
        return "" if result is None and '""' in str(cell.value) else result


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


def _check_strict(tabs: list[bytes]) -> None:
    cells = 0
    for xml in tabs:
        _refuse_what_is_lost(xml)
        filled = re.findall(rb'<c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!/)>', xml)
        columns = {column.decode() for column, _ in filled}
        width = max(map(column_index_from_string, columns), default=1)
        cells += width * max((int(row) for _, row in filled), default=1)
    if cells > MOST_CELLS:
        raise BadSheet(TOO_MANY_CELLS)


def _check_ods(xml: bytes) -> None:
    if b"<office:spreadsheet" not in xml:
        raise BadSheet("This OpenDocument file is no spreadsheet. Copy its text, and paste it.")
    _refuse_what_is_lost(xml)
    earlier = height = width = row = column = 0
    for kind, about in _ODS_PART.findall(xml):
        repeated = re.search(rb'-repeated="(\d+)"', about)
        times = int(repeated[1]) if repeated else 1
        if kind == b"table":
            earlier, height, width, row = earlier + height * width, 0, 0, 0
        elif kind == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value-type" in about or b"formula" in about:
                height, width = row, max(width, column)
    if earlier + height * width > MOST_CELLS:
        raise BadSheet(TOO_MANY_CELLS)


def _check_xls(data: bytes) -> None:
    rows, columns = _XLS_ROW.findall(data), _XLS_COLUMN.findall(data)
    if any(ord(flags) & 0x20 for flags in rows) or any(ord(flags) & 0x01 for flags in columns):
        raise BadSheet(_HAS_HIDDEN)


def _refuse_what_is_lost(xml: bytes) -> None:
    if _HIDDEN.search(xml):
        raise BadSheet(_HAS_HIDDEN)
    if _TYPED_TILE.search(xml):
        raise BadSheet("This has a tile typed as a formula, such as =3+1+2. Save it as xlsx.")


def _calamine_tabs(data: bytes) -> list[Tab]:
    try:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
    except ImportError:
        raise BadSheet(f"This kind of workbook cannot be opened here. {_SAVE_IT}") from None
    book, tabs = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    if len(book.sheet_names) > MOST_SHEETS:
        raise BadSheet(TOO_MANY_SHEETS)
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            tabs.append(Tab(about.name, hidden=True))
        elif about.typ == SheetTypeEnum.WorkSheet:
            tab = book.get_sheet_by_name(about.name, load_merged_cells=False)
            if tab.total_height * tab.total_width > MOST_CELLS:
                raise BadSheet(TOO_MANY_CELLS)
            rows = tab.to_python(skip_empty_area=False)
            tabs.append(
                Tab(about.name, _tab_text(["\t".join(map(_cell_text, row)) for row in rows]))
            )
    return tabs
