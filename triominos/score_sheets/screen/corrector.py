"""Where an adult answers a sheet's question, changes a column's role, or joins two names."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict

from triominos.score_sheets.marks import QUESTION, Column, Corrections, Join, Role
from triominos.score_sheets.open_sheets import OpenSheets
from triominos.screens.activity import Act

_MOST_COLUMNS, _MOST_NAMES = 60, 300


class Corrector(AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    reading = Dict().tag(sync=True)

    def __init__(self, act: Act[OpenSheets]) -> None:
        super().__init__()
        self.on_msg(lambda _widget, said, _buffers: act(_change(said)))

    def render(self, open_sheets: OpenSheets) -> None:
        sheet = open_sheets.page.sheet
        names = [*dict.fromkeys(player.name for player in sheet.players)]
        wanted = sheet.asked or sheet.columns or names[1:] or any(sheet.corrections)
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
            "question": QUESTION,
            "assumed": [
                [f"{sheet.unit.capitalize()} {each.line}", each.taken, each.otherwise, each.mend]
                for each in sheet.asked
            ],
            "corrected": any(sheet.corrections),
        }


def _change(said: dict[str, Any]) -> Callable[[OpenSheets], OpenSheets]:
    def change(open_sheets: OpenSheets) -> OpenSheets:
        match said:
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

    return change
