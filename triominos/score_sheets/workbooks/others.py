"""Strict xlsx, ods and xls, by python-calamine. It gives a formula's result, not the formula.

It makes room for every cell up to the furthest, and cannot tell a hidden row from another.
So the file itself is looked at first, for those and for typed formulas.
"""

import io
import re

from openpyxl.utils import column_index_from_string

from triominos.score_sheets.limits import (
    MOST_CELLS,
    MOST_SHEETS,
    TOO_MANY_CELLS,
    TOO_MANY_SHEETS,
    BadSheet,
)
from .tabs import Tab, cell_text, tab_text

_HIDDEN = re.compile(rb'<(?:row|col) [^<>]*hidden="(?:1|true)"|:visibility="(?:collapse|filter)"')
# An xls file's ROW and COLINFO records, each as far as the byte that has its "hidden" bit.
_XLS_ROW = re.compile(rb"\x08\x02\x10\x00.{8}\x00\x00..(.)", re.DOTALL)
_XLS_COLUMN = re.compile(rb"\x7d\x00\x0c\x00.\x00.[\x00\x01].{4}(.)", re.DOTALL)
_TYPED_TILE = re.compile(rb'(?:"of:=|<f[^<>]*>)\d ?[-+/] ?\d ?[-+/] ?\d["<]')
_ODS_PART = re.compile(rb"<table:(?:covered-)?(table|table-row|table-cell)( [^<>]*)?>")
_SAVE_IT = "Save it as xlsx or CSV, or paste its cells."
_HAS_HIDDEN = "This has hidden rows or columns. Save it as xlsx, and they will be left out."


def check_strict(tabs: list[bytes]) -> None:
    cells = 0
    for xml in tabs:
        _refuse_what_is_lost(xml)
        filled = re.findall(rb'<c [^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!/)>', xml) or [(b"A", b"1")]
        columns, rows = zip(*filled, strict=True)
        width = max(column_index_from_string(each.decode()) for each in set(columns))
        cells += width * max(map(int, rows))
    if cells > MOST_CELLS:
        raise BadSheet(TOO_MANY_CELLS)


def check_ods(xml: bytes) -> None:
    if b"<office:spreadsheet" not in xml:
        raise BadSheet("This OpenDocument file is no spreadsheet. Copy its text, and paste it.")
    _refuse_what_is_lost(xml)
    earlier = height = width = row = column = 0
    for kind, about in _ODS_PART.findall(xml):
        times = int(found[1]) if (found := re.search(rb'-repeated="(\d+)"', about)) else 1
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


def check_xls(data: bytes) -> None:
    rows, columns = _XLS_ROW.findall(data), _XLS_COLUMN.findall(data)
    if any(ord(flags) & 0x20 for flags in rows) or any(ord(flags) & 0x01 for flags in columns):
        raise BadSheet(_HAS_HIDDEN)


def _refuse_what_is_lost(xml: bytes) -> None:
    if _HIDDEN.search(xml):
        raise BadSheet(_HAS_HIDDEN)
    if _TYPED_TILE.search(xml):
        raise BadSheet("This has a tile typed as a formula, such as =3+1+2. Save it as xlsx.")


def other_tabs(data: bytes) -> list[Tab]:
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
            tab = book.get_sheet_by_name(about.name)
            if tab.total_height * tab.total_width > MOST_CELLS:
                raise BadSheet(TOO_MANY_CELLS)
            rows = tab.to_python(skip_empty_area=False)
            tabs.append(Tab(about.name, tab_text(["\t".join(map(cell_text, row)) for row in rows])))
    return tabs
