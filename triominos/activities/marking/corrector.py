"""Where an adult puts a reading right: a column's role, or two names that are one child's."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from anywidget import AnyWidget
from traitlets import Dict

from ...sheets.marks import Column, Join, Role
from ..activity import Act
from .pile import Pile

_MOST_COLUMNS, _MOST_NAMES, _MOST_JOINS = 60, 300, 6


class Corrector(AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    reading = Dict().tag(sync=True)

    def __init__(self, act: Act[Pile]) -> None:
        super().__init__()
        self.on_msg(lambda _widget, said, _buffers: act(_change(said)))

    def render(self, pile: Pile) -> None:
        sheet = pile.page.sheet
        names = [*dict.fromkeys(player.name for player in sheet.players)]
        wanted = sheet.columns or names[1:] or any(sheet.corrections)
        if not wanted or pile.whole_class or pile.names_hidden or sheet.unit == "move":
            self.reading = {}
            return
        self.reading = {
            "key": pile.page.key,
            "columns": [[*column] for column in sheet.columns[:_MOST_COLUMNS]],
            "roles": [*Role],
            "names": names[:_MOST_NAMES],
            "joins": [doubt.join for doubt in sheet.doubts if doubt.join][:_MOST_JOINS],
            "corrected": any(sheet.corrections),
        }


def _change(said: dict[str, Any]) -> Callable[[Pile], Pile]:
    def change(pile: Pile) -> Pile:
        match said:
            case {"key": key, "column": [place, heading, role]}:
                return pile.with_role(key, Column(place, heading, Role(role)))
            case {"key": key, "join": [name, into]}:
                return pile.with_join(key, Join(name, into))
            case {"key": key, "undo": True}:
                return pile.uncorrected(key)
        return pile

    return change
