"""Tells what kind of file this is from its contents, and has it marked."""

import os
import re
from dataclasses import replace
from pathlib import Path

from triominos.formats.decoding import decoded
from triominos.formats.saved_games import FORMAT, BadRecord, loads
from .limits import MOST_BYTES, TOO_LARGE, BadSheet
from .marks import NO_NAME, Corrections, Sheet, Skipped
from .saved_game import mark_game
from .written import mark_text

_TYPE_IT = "Type its lines in, or open a text, CSV or xlsx file."
_OTHER_KINDS = {
    rb"%PDF-": f"This is a PDF, which cannot be read. {_TYPE_IT}",
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp": (
        f"This is a picture, which cannot be read. {_TYPE_IT}"
    ),
    rb"\{\\rtf": "This is rich text. Copy its lines and paste them, or save it as plain text.",
    rb"(?i)\s*<(!doctype|html|\?xml|table)": "This is a web page. Copy its table, and paste it.",
    rb"\x1f\x8b": "This is a packed file. Unpack it first.",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\ufffd]")
_NO_TURNS = "No turns were found. Write a name, and under it a line for each turn: 3+1+2=6."


def mark_file(path: str | os.PathLike[str]) -> list[Sheet]:
    """Raises BadSheet, as the others here do."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadSheet(f"The file cannot be read: {error.strerror}.") from None
    except ValueError:
        raise BadSheet("The file cannot be read: no file can have that name.") from None
    return mark_bytes(data, Path(path).name)


def mark_bytes(data: bytes, name: str) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise BadSheet(TOO_LARGE)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")):
        return _workbook(data, name)
    for start, what in _OTHER_KINDS.items():
        if re.match(start, data[:200], re.DOTALL):
            raise BadSheet(what)
    text, code_page = decoded(data)
    sample = text[:2000].rstrip("\0")
    if len(_CONTROLS.findall(sample)) > max(3, len(sample) / 20):
        raise BadSheet("This is not a text, CSV or xlsx file, nor a saved game.")
    return [mark_pasted(text, name, code_page=code_page)]


def mark_pasted(
    text: str,
    name: str,
    unnamed: str = NO_NAME,
    corrections: Corrections | None = None,
    code_page: str = "",
) -> Sheet:
    if len(text) > MOST_BYTES:
        raise BadSheet(TOO_LARGE)
    start = text.lstrip("\ufeff").lstrip()
    if not start:
        raise BadSheet("This is empty.")
    if re.match(r'\{\s*"', start) or FORMAT in start[:200]:
        try:
            return replace(mark_game(loads(start), name), text=text)
        except BadRecord as bad:
            raise BadSheet(str(bad)) from None
    sheet = mark_text(text, name, unnamed, corrections or Corrections(), code_page)
    if not (sheet.players or sheet.to_mend):
        raise BadSheet(_NO_TURNS)
    return sheet


def mark_again(sheet: Sheet) -> tuple[Sheet, str]:
    """By its text and its corrections. If nothing can be marked, they are kept, with the reason."""
    try:
        marked = mark_pasted(
            sheet.text, sheet.name, sheet.unnamed, sheet.corrections, sheet.code_page
        )
    except BadSheet as bad:
        kept = Sheet(sheet.name, text=sheet.text, unnamed=sheet.unnamed)
        return replace(kept, corrections=sheet.corrections), str(bad)
    return replace(marked, text=sheet.text, unit="row" if sheet.unit == "row" else marked.unit), ""


def _workbook(data: bytes, name: str) -> list[Sheet]:
    # Imported late: openpyxl takes longer to load than a class takes to mark.
    from .workbooks import tabs_of

    tabs = tabs_of(data)
    filled = [tab for tab in tabs if tab.text.strip()]
    others = [Skipped(1, f"the hidden tab “{tab.title}”") for tab in tabs if tab.hidden]
    if not filled:
        raise BadSheet("This workbook is empty" + (", but for hidden tabs." if others else "."))
    marked = []
    for title, text, _ in filled:
        names = (f"{name}: {title}", title) if filled[1:] else (name, NO_NAME)
        sheet = mark_text(text, *names, Corrections())
        if _has_turns(sheet):
            marked.append(replace(sheet, unit="row"))
        else:
            others.append(Skipped(1, f"the tab “{title}”, which has no turns"))
    if not marked:
        raise BadSheet(_NO_TURNS)
    return [replace(marked[0], skipped=(*marked[0].skipped, *others)), *marked[1:]]


def _has_turns(sheet: Sheet) -> bool:
    return bool(sheet.players or sheet.assumptions) or any(
        re.search(r"\d", each.text) for each in sheet.unread
    )
