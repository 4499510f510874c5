"""Where an adult puts a reading right: a column's role, or two names that are one child's."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict

from ...widgets.activity import Act
from ..marks import Column, Join, Role
from ..open_sheets import OpenSheets

_MOST_COLUMNS, _MOST_NAMES, _MOST_JOINS = 60, 300, 6


class Corrector(AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    reading = Dict().tag(sync=True)

    def __init__(self, act: Act[OpenSheets]) -> None:
        super().__init__()
        self.on_msg(lambda _widget, said, _buffers: act(_change(said)))

    def render(self, open_sheets: OpenSheets) -> None:
        sheet = open_sheets.page.sheet
        names = [*dict.fromkeys(player.name for player in sheet.players)]
        wanted = sheet.columns or names[1:] or any(sheet.corrections)
        if (
            not wanted
            or open_sheets.whole_class
            or open_sheets.names_hidden
            or sheet.unit == "move"
        ):
            self.reading = {}
            return
        self.reading = {
            "key": open_sheets.page.key,
            "columns": [[*column] for column in sheet.columns[:_MOST_COLUMNS]],
            "roles": [*Role],
            "names": names[:_MOST_NAMES],
            "joins": [doubt.join for doubt in sheet.doubts if doubt.join][:_MOST_JOINS],
            "corrected": any(sheet.corrections),
        }


def _change(said: dict[str, Any]) -> Callable[[OpenSheets], OpenSheets]:
    def change(open_sheets: OpenSheets) -> OpenSheets:
        match said:
            case {"key": key, "column": [place, heading, role]}:
                return open_sheets.with_role(key, Column(place, heading, Role(role)))
            case {"key": key, "join": [name, into]}:
                return open_sheets.with_join(key, Join(name, into))
            case {"key": key, "undo": True}:
                return open_sheets.uncorrected(key)
        return open_sheets

    return change
