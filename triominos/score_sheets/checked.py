"""Checks sheets from Python."""

import os
import re
import reprlib
from collections.abc import Iterable
from pathlib import Path

from triominos.formats.saving import file_name, write_file
from triominos.rules import Game
from .limits import BadSheet
from .marking import mark_bytes, mark_file, mark_game, mark_pasted
from .marks import Player, Sheet, Unread, all_players, without_names
from .report.spreadsheets import as_csv, as_xlsx
from .report.text import class_text, sheet_text

Source = str | bytes | os.PathLike[str] | Game
_FILE_NAME = re.compile(r"[^\r\n]{0,1000}\.[a-zA-Z]{2,7}")


class Checked:
    """The marks of one or more sheets. It shows as a page in a notebook, and prints as text."""

    def __init__(self, sheets: Iterable[Sheet]) -> None:
        self._sheets = tuple(sheets)

    @property
    def players(self) -> list[Player]:
        return all_players(self._sheets)

    @property
    def unread(self) -> list[Unread]:
        return [line for sheet in self._sheets for line in sheet.to_mend]

    def without_names(self) -> "Checked":
        return Checked(without_names(self._sheets))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the results to a .csv or .xlsx file, in place of any file of that name."""
        write = {".csv": as_csv, ".xlsx": as_xlsx}.get(Path(file_name(path)).suffix.lower())
        if write is None:
            raise ValueError(f"{str(path)!r} must end in .csv or .xlsx.")
        write_file(path, write(self._sheets))

    def __repr__(self) -> str:
        return "\n\n".join([*map(sheet_text, self._sheets), class_text(self._sheets)])

    def _repr_html_(self) -> str:
        # The report is imported late, so that checking a sheet loads no drawing code.
        from .report.page import whole_report

        return whole_report(self._sheets)


def check(*sheets: Source) -> Checked:
    """Mark score sheets. Each is a text, a file's name or its bytes, or a game. Raises BadSheet.

    >>> [fox] = check("Fox\\n3+1+2=6\\n4+4+5=12").players
    >>> fox.score, fox.slips[0].correct
    (19, 13)
    """
    if not sheets:
        raise BadSheet("Give a sheet to check: its text, or a file's name.")
    marked: list[Sheet] = []
    for number, source in enumerate(sheets, 1):
        name = f"Sheet {number}"
        try:
            if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_file(source)):
                name = os.fspath(source)
                marked += mark_file(source)
            else:
                marked += _mark(source, name)
        except BadSheet as bad:
            raise BadSheet(f"{name}: {bad}") from None
    return Checked(marked)


def _is_file(text: str) -> bool:
    return bool(_FILE_NAME.fullmatch(text)) or os.path.exists(text)  # noqa: PTH110


def _mark(source: object, name: str) -> list[Sheet]:
    match source:
        case str():
            return [mark_pasted(source, name)]
        case bytes() | bytearray() | memoryview():
            return mark_bytes(bytes(source), name)
        case Game():
            return [mark_game(source, name)]
    raise TypeError(
        f"{reprlib.repr(source)} is no sheet: give a text, a file's name or a game. "
        "For a list of them, write check(*sheets)."
    )
