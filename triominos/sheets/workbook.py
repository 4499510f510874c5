"""An xlsx workbook's tabs as text, with a line for each row."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Any

import openpyxl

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

_LAST_ROW = 1_048_576
# Empty cells cost little, but one formatted cell at the far right makes 16,000 of them.
_MOST_CELLS_WITH_EMPTY = 20 * MOST_CELLS
_TYPED_FORMULA = re.compile(r"=[-+/\d\s(),;=]+")
_OTHER_KINDS = {
    "word/document.xml": "This is a Word document. Copy its text, and paste it.",
    "content.xml": "This is an OpenDocument file. Save it as xlsx or CSV, or paste its cells.",
    "Index/Document.iwa": "This is a Numbers file. Export it as xlsx or CSV, or paste its cells.",
    "xl/workbook.bin": "This is an xlsb workbook. Save it as xlsx or CSV, or paste its cells.",
}


def tabs_of(data: bytes) -> list[tuple[str, str]]:
    """Each tab's name and text. Raises BadSheet."""
    try:
        _check_size(data)
        with warnings.catch_warnings():
            # They are about styles and extensions, which are not read.
            warnings.filterwarnings("ignore", module="openpyxl")
            return list(_Workbook(data).tabs())
    except BadSheet:
        raise
    except Exception as error:
        # openpyxl lets through whatever its parsers raise.
        raise BadSheet("This workbook is damaged. Open it, and save it again as xlsx.") from error


def _check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        names = packed.namelist()
        for name, what in _OTHER_KINDS.items():
            if name in names:
                raise BadSheet(what)
        if "[Content_Types].xml" not in names or not any(n.startswith("xl/") for n in names):
            raise BadSheet("This is a zip file with no workbook. Unpack it, and open its files.")
        if sum(part.file_size for part in packed.infolist()) > MOST_UNPACKED_BYTES:
            raise BadSheet(TOO_LARGE_UNPACKED)
        tabs = [name for name in names if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)]
        if len(tabs) > MOST_SHEETS:
            raise BadSheet(TOO_MANY_SHEETS)
        rows = 0
        for part in packed.infolist():
            # With a size, so that a part which lies about its own is never unpacked whole.
            with packed.open(part) as file:
                xml = file.read(MOST_UNPACKED_BYTES)
            if part.filename in tabs:
                rows += sum(b"</v>" in row or b"</is>" in row for row in xml.split(b"</row>"))
        if rows > MOST_ROWS:
            raise BadSheet(TOO_MANY_ROWS)


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self._data, self._cells = data, 0
        self._results: dict[str, list[tuple[object, ...]]] = {}

    def tabs(self) -> Iterator[tuple[str, str]]:
        for tab in self._open(data_only=False).worksheets:
            # Some programs state a wrong size, and rows would be lost.
            tab.reset_dimensions()
            lines: list[str] = []
            for row in tab.iter_rows():
                self._cells += len(row) + 1
                if self._cells > _MOST_CELLS_WITH_EMPTY:
                    raise BadSheet(TOO_MANY_CELLS)
                if len(lines) == _LAST_ROW:
                    raise BadSheet(TOO_MANY_ROWS)
                cells = ("" if c.value is None else self._text(tab.title, c) for c in row)
                lines.append("\t".join(cells).rstrip("\t"))
            yield tab.title, "\n".join(_same_width(lines))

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
        if isinstance(value, date):
            return f"{value.year:04}-{value.month:02}-{value.day:02}"
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, int) and cell.number_format == "000":
            return f"{value:03}"
        text = " ".join(str(value).split())
        return '"{}"'.format(text.replace('"', '""')) if '"' in text else text

    def _result(self, name: str, cell: Any) -> object:  # noqa: ANN401
        """What the spreadsheet last worked out for a formula, if it ever did."""
        if name not in self._results:
            tab = self._calculated[name]
            tab.reset_dimensions()
            self._results[name] = list(tab.iter_rows(values_only=True))
        result = self._results[name][cell.row - 1][cell.column - 1]
        # An empty text is stored as no result.
        return "" if result is None and '""' in str(cell.value) else result


def _same_width(lines: list[str]) -> list[str]:
    """As a spreadsheet copies them: an empty last cell is still a cell."""
    width = max((line.count("\t") for line in lines), default=0)
    if width * sum(map(bool, lines)) > MOST_CELLS:
        raise BadSheet(TOO_MANY_CELLS)
    return [line and line + "\t" * (width - line.count("\t")) for line in lines]
