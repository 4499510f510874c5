"""Tells what kind of workbook this is, holds it to the limits, and has its tabs read."""

import io
import re
import zipfile

from triominos.score_sheets.limits import (
    MOST_ROWS,
    MOST_SHEETS,
    MOST_UNPACKED_BYTES,
    TOO_LARGE_UNPACKED,
    TOO_MANY_ROWS,
    TOO_MANY_SHEETS,
    BadSheet,
)
from .others import check_ods, check_strict, check_xls, other_tabs
from .tabs import Tab
from .xlsx import xlsx_tabs

_NO_WORKBOOKS = {
    "word/document.xml": "This is a Word document. Copy its text, and paste it.",
    "Index/Document.iwa": "This is a Numbers file. Export it as xlsx or CSV, or paste its cells.",
    "xl/workbook.bin": "This is an xlsb workbook. Save it as xlsx or CSV, or paste its cells.",
}
_DAMAGED = "This workbook is damaged. Open it, and save it again as xlsx."
_NO_XLS = "This is an old Office file, or one with a password. Save it as plain xlsx or CSV."


def tabs_of(data: bytes) -> list[Tab]:
    """Raises BadSheet."""
    packed = data.startswith(b"PK")
    try:
        if packed:
            return _packed_tabs(data)
        check_xls(data)
        return other_tabs(data)
    except (BadSheet, KeyboardInterrupt):
        raise
    except BaseException as error:
        # openpyxl lets through whatever its parsers raise, and a panic in Rust is no Exception.
        raise BadSheet(_DAMAGED if packed else _NO_XLS) from error


def _packed_tabs(data: bytes) -> list[Tab]:
    parts = _unpacked(data)
    if "content.xml" in parts:
        check_ods(parts["content.xml"])
        return other_tabs(data)
    if "[Content_Types].xml" not in parts or not any(name.startswith("xl/") for name in parts):
        raise BadSheet("This is a zip file with no workbook. Unpack it, and open its files.")
    tabs = [xml for name, xml in parts.items() if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)]
    if len(tabs) > MOST_SHEETS:
        raise BadSheet(TOO_MANY_SHEETS)
    rows = (row for xml in tabs for row in xml.split(b"</row>"))
    if sum(b"</v>" in row or b"</is>" in row for row in rows) > MOST_ROWS:
        raise BadSheet(TOO_MANY_ROWS)
    if b"purl.oclc.org/ooxml/spreadsheetml" in parts.get("xl/workbook.xml", b""):
        check_strict(tabs)
        return other_tabs(data)
    return xlsx_tabs(data, parts)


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
