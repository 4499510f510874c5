"""Where sheets come in: a box to type in, and files that are chosen or dropped."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict, Int, List, Unicode

from triominos.score_sheets.limits import MOST_BYTES, MOST_SHEETS, TOO_LARGE, TOO_MANY_SHEETS
from triominos.score_sheets.open_sheets import OpenSheets
from triominos.screens.activity import Act


class SheetBox(AnyWidget):
    """It holds to the limits in the browser, since a message of 10 MB would just vanish."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    shown = Dict().tag(sync=True)
    pages: "List[Any]" = List().tag(sync=True)
    most_bytes = Int(MOST_BYTES).tag(sync=True)
    most_sheets = Int(MOST_SHEETS).tag(sync=True)
    too_large = Unicode(TOO_LARGE).tag(sync=True)

    def __init__(self, act: Act[OpenSheets]) -> None:
        super().__init__()
        self.on_msg(lambda _widget, said, buffers: act(_change(said, b"".join(buffers))))

    def render(self, open_sheets: OpenSheets) -> None:
        page = open_sheets.page
        with self.hold_sync():
            self.pages = [
                (each.key, sheet.name[:80] + " ⚠" * bool(sheet.to_mend or each.problem))
                for each, sheet in zip(open_sheets.pages, open_sheets.sheets, strict=True)
            ]
            # While a page stays, the browser has its newest text.
            if self.shown.get("key") != page.key:
                game = page.sheet.unit == "move"
                self.shown = {
                    "key": page.key,
                    "text": "" if game else page.sheet.text,
                    "example": page.is_example,
                    "game": game,
                }


def _change(said: dict[str, Any], data: bytes) -> Callable[[OpenSheets], OpenSheets]:
    def change(open_sheets: OpenSheets) -> OpenSheets:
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
        return open_sheets

    return change
