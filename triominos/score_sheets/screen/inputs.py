"""The two widgets that an adult's sheets and corrections come in by."""

from functools import partial
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict, Int, List, Unicode

from triominos.score_sheets.limits import MOST_BYTES, MOST_SHEETS, TOO_LARGE, TOO_MANY_SHEETS
from triominos.score_sheets.marks import QUESTION, Column, Corrections, Join, Role
from triominos.score_sheets.open_sheets import OpenSheets
from triominos.screens.activity import Act
from triominos.screens.browser import source

_MOST_COLUMNS, _MOST_NAMES = 60, 300


class SheetBox(AnyWidget):
    """A box to type in, which also takes files that are chosen or dropped.

    It holds to the limits in the browser, since a message of 10 MB would just vanish.
    """

    _esm = source("score_sheets/screen/sheet_box.js")
    shown = Dict().tag(sync=True)
    pages: "List[Any]" = List().tag(sync=True)
    most_bytes = Int(MOST_BYTES).tag(sync=True)
    most_sheets = Int(MOST_SHEETS).tag(sync=True)
    too_large = Unicode(TOO_LARGE).tag(sync=True)

    def __init__(self, act: Act[OpenSheets]) -> None:
        super().__init__()
        self.on_msg(lambda _, said, buffers: act(partial(_after, said, b"".join(buffers))))

    def render(self, open_sheets: OpenSheets) -> None:
        page, labels = open_sheets.page, []
        for each, sheet in zip(open_sheets.pages, open_sheets.sheets, strict=True):
            warning = " ⚠" if sheet.to_mend or each.problem else ""
            labels.append((each.key, sheet.name[:80] + warning))
        with self.hold_sync():
            self.pages = labels
            # While a page stays, the browser has its newest text.
            if self.shown.get("key") != page.key:
                game = page.sheet.unit == "move"
                text = "" if game else page.sheet.text
                self.shown = {
                    "key": page.key,
                    "text": text,
                    "example": page.is_example,
                    "game": game,
                }


class Corrector(AnyWidget):
    """Here an adult answers a sheet's question, changes a column's role, or joins two names."""

    _esm = source("score_sheets/screen/corrector.js")
    reading = Dict().tag(sync=True)

    def __init__(self, act: Act[OpenSheets]) -> None:
        super().__init__()
        self.on_msg(lambda _, said, _buffers: act(partial(_after, said, b"")))

    def render(self, open_sheets: OpenSheets) -> None:
        sheet = open_sheets.page.sheet
        names = list(dict.fromkeys(player.name for player in sheet.players))
        wanted = sheet.asked or sheet.columns or len(names) > 1 or any(sheet.corrections)
        hidden = open_sheets.whole_class or open_sheets.names_hidden or sheet.unit == "move"
        if hidden or not wanted:
            self.reading = {}
            return
        self.reading = {
            "key": open_sheets.page.key,
            "columns": [list(column) for column in sheet.columns[:_MOST_COLUMNS]],
            "roles": list(Role),
            "names": names[:_MOST_NAMES],
            "question": QUESTION,
            "assumed": [
                [sheet.place(each.line), each.taken, each.otherwise, each.mend]
                for each in sheet.asked
            ],
            "corrected": any(sheet.corrections),
        }


def _after(said: dict[str, Any], data: bytes, open_sheets: OpenSheets) -> OpenSheets:
    """Carry out a message from either widget."""
    match said:
        case {"typed": key}:
            return open_sheets.typed(key, data.decode(errors="replace"))
        case {"turned": key}:
            return open_sheets.turned_to(key)
        case {"file": name, "first": first, "refused": "large"}:
            return open_sheets.refused(name, TOO_LARGE, first)
        case {"file": name, "first": first, "refused": "unreadable"}:
            return open_sheets.refused(name, "It cannot be read. Is it a folder?", first)
        case {"file": name, "first": first}:
            return open_sheets.opened(name, data, first)
        case {"files": number}:
            return open_sheets.refused(f"{number:,} files", TOO_MANY_SHEETS)
        case {"key": key, "yes": [*shown]}:
            return open_sheets.agreed(key, shown)
        case {"key": key, "no": taken}:
            return open_sheets.disagreed(key, taken)
        case {"key": key, "column": [place, heading, role]}:
            column = Column(place, heading, Role(role))
            return open_sheets.corrected(key, Corrections(roles=(column,)))
        case {"key": key, "join": [name, into]}:
            return open_sheets.corrected(key, Corrections(joins=(Join(name, into),)))
        case {"key": key, "undo": True}:
            return open_sheets.uncorrected(key)
    return open_sheets
