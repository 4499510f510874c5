"""The results as CSV or xlsx, in which what a user typed stays text."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence

from triominos.formats.spreadsheet import Row, clean, csv_of
from triominos.score_sheets.marks import Sheet, all_players
from .findings import KINDS, lesson_for, lessons_to_return_to, missed_tiles
from .text import correction, lesson_name

_WIDEST_COLUMN, _MOST_UNREAD = 60, 20


def as_csv(sheets: Sequence[Sheet]) -> bytes:
    return csv_of(_children(sheets))


def as_xlsx(sheets: Sequence[Sheet]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    tables = {"Children": _children, "Slips": _slips, "Tiles": _tiles, "Not read": _unread}
    for title, table in tables.items():
        tab = book.create_sheet(title)
        for row in table(sheets):
            tab.append([clean(cell) for cell in row])
        tab.freeze_panes = "A2"
        for column in tab.columns:
            for cell in column:
                if isinstance(cell.value, str):
                    # Mark it as text, or openpyxl would store "=1+1" as a formula.
                    cell.data_type = "s"
            column[0].font = Font(bold=True)
            longest = max(len(str(cell.value)) for cell in column)
            tab.column_dimensions[column[0].column_letter].width = min(longest + 3, _WIDEST_COLUMN)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _children(sheets: Sequence[Sheet]) -> Iterator[Row]:
    kinds = [f"Slips: {name.lower()}" for name in KINDS.values()]
    head = ["Sheet", "Name", "True score", "Child's score", "Figures checked", *kinds]
    head += ["Return to", "Corrections", "Not read on this sheet"]
    yield head
    for sheet in sheets:
        unread = ", ".join(f"{sheet.unit} {each.line}" for each in sheet.to_mend[:_MOST_UNREAD])
        if len(sheet.to_mend) > _MOST_UNREAD:
            unread += ", and more"
        for player in sheet.players:
            slips = Counter(str(slip.kind) for slip in player.slips)
            lessons = lessons_to_return_to([player])
            yield [
                *(sheet.name, player.name, player.score, player.own, len(player.marks)),
                *(slips[kind] for kind in KINDS),
                lesson_name(lessons[0].lesson) if lessons else "",
                " | ".join(map(correction, player.wrong_marks)),
                unread,
            ]
        if not sheet.players:
            blanks = [""] * (len(head) - 2)
            yield [sheet.name, *blanks, unread]


def _slips(sheets: Sequence[Sheet]) -> Iterator[Row]:
    yield ["Sheet", "Name", "Line", "Kind", "Sum", "Wrote", "Correct", "Perhaps", "Lesson"]
    for sheet in sheets:
        for player in sheet.players:
            for slip, mark in zip(player.slips, player.wrong_marks, strict=True):
                asked = mark.problem.written().removesuffix(" = ?")
                where = (sheet.name, player.name, slip.line, KINDS[slip.kind])
                yield [*where, asked, slip.wrote, slip.correct, slip.cause, lesson_for(mark)]


def _tiles(sheets: Sequence[Sheet]) -> Iterator[Row]:
    yield ["Tile", "Slips", "Times added"]
    for each in missed_tiles(all_players(sheets)):
        yield [" + ".join(map(str, each.tile.corners)) or "Joker", each.slips, each.played]


def _unread(sheets: Sequence[Sheet]) -> Iterator[Row]:
    yield ["Sheet", "Line", "Text", "Cause"]
    for sheet in sheets:
        for each in sheet.to_mend:
            yield [sheet.name, each.line, each.text, each.cause]
