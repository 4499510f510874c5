"""Score sheets on one side, and their marks or the class's picture on the other."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

from triominos.drawing.picture import Picture
from triominos.drawing.stills import show_tiles
from triominos.score_sheets.marks import all_players
from triominos.score_sheets.open_sheets import OpenSheets
from triominos.score_sheets.report.page import (
    class_picture,
    how_it_was_read,
    marked_sheet,
    safe,
    with_styles,
    without_styles,
)
from triominos.score_sheets.report.spreadsheets import as_csv, as_xlsx
from triominos.score_sheets.report.text import counted, headline, sheet_text
from triominos.screens.activity import Activity
from triominos.screens.download import Download, File, Progress
from triominos.screens.markup import icon
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from triominos.tutor.problems import Sum
from .inputs import Corrector, SheetBox

_ON_BINDER = (
    "This page runs on a public server. Before you paste or open a sheet, "
    "put animals or numbers in place of the children's real names."
)
_ABOUT_THE_EXAMPLE = "This is an example. Paste your own sheet over it, or open files."
_NOTHING_YET = "The marks show here as you type."
_MOST_NOTICES = 6
_FILES = {
    "csv": ("text/csv", as_csv),
    "xlsx": ("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", as_xlsx),
}


class SheetsScreen(Activity[OpenSheets]):
    style_folders = ("games/play", "score_sheets/screen")

    def __init__(self, open_sheets: OpenSheets) -> None:
        super().__init__()

        def tool(
            label: str, look: str, sign: str, change: Callable[[OpenSheets], OpenSheets]
        ) -> Any:  # noqa: ANN401
            return button(label, f"tri-small {look}".strip(), partial(self.act, change), sign)

        self._tabs = [
            tool("Marks", "tri-tab", "check", lambda state: state.slideshow(whole_class=False)),
            tool("Class", "tri-tab", "users", lambda state: state.slideshow(whole_class=True)),
        ]
        for tab in self._tabs:
            tab.add_class("tri-toggle")
        self._hide = tool("", "tri-hide", "eye-slash", OpenSheets.hide_names)
        self._put_back = tool("Put back", "", "undo", OpenSheets.put_back)
        self._box = SheetBox(self.act)
        self._notices, self._corrector = html("tri-notices"), Corrector(self.act)
        self._reading, self._marks = html("tri-reading"), html("")
        self._headline = html("tri-announced tri-marks-heard")
        self._downloads = [
            Download("CSV", partial(self._file, "csv")),
            Download("Excel", partial(self._file, "xlsx")),
        ]
        pile_tools = Panel(
            "tri-pile-tools",
            tool("New sheet", "", "plus", OpenSheets.new_page),
            tool("Remove", "", "trash", OpenSheets.remove),
            self._put_back,
        )
        public = any(name.startswith("BINDER_") for name in os.environ)
        self._page = Panel(
            "",
            html("tri-public", _alert(_ON_BINDER) if public else ""),
            Panel("tri-sheet-pile", self._box, pile_tools),
            Panel("tri-marking-bar", *self._tabs, self._hide, *self._downloads),
            self._notices,
            Panel("tri-shown-marks", self._reading, self._corrector, self._marks),
            self._headline,
        )
        self.start(open_sheets, self._page)

    def render(self, open_sheets: OpenSheets) -> None:
        sheets = open_sheets.sheets
        self._box.render(open_sheets)
        marks_tab, class_tab = self._tabs
        set_class(marks_tab, "tri-chosen", not open_sheets.whole_class)
        set_class(class_tab, "tri-chosen", open_sheets.whole_class)
        self._hide.description = "Show names" if open_sheets.names_hidden else "Hide names"
        self._hide.icon = "eye" if open_sheets.names_hidden else "eye-slash"
        set_class(self._put_back, "tri-unused", open_sheets.removed is None)
        for download in self._downloads:
            download.disabled = not any(sheet.players or sheet.to_mend for sheet in sheets)
            download.outdate()
        self._notices.value = "".join(map(_alert, _notices(open_sheets)))
        reading, marks = _marks(open_sheets)
        self._reading.value = without_styles(reading) if reading else ""
        self._marks.value = with_styles(marks)
        self._corrector.render(open_sheets)
        shown = sheets if open_sheets.whole_class else [sheets[open_sheets.at]]
        self._headline.value = headline(shown) if all_players(shown) else ""
        looks = "tri-marking"
        if open_sheets.whole_class:
            looks += " tri-whole-class"
        if open_sheets.names_hidden:
            looks += " tri-no-names"
        set_classes(self._page, looks)

    def _file(self, suffix: str, _progress: Progress) -> File:
        media_type, write = _FILES[suffix]
        marked = [sheet for sheet in self.state.sheets if sheet.players or sheet.to_mend]
        return File(f"triominos-marks.{suffix}", media_type, write(marked))

    def preview(self) -> Picture:
        sheet = self.state.sheets[self.state.at]
        problems = (mark.problem for player in sheet.players[:4] for mark in player.marks)
        tiles = [each.tile for each in problems if isinstance(each, Sum) and each.tile]
        return Picture(show_tiles(tiles[:14]).png, sheet_text(sheet))


def _alert(words: str) -> str:
    return f'<p role="alert">{icon("exclamation-triangle")}<span>{safe(words)}</span></p>'


def _notices(open_sheets: OpenSheets) -> list[str]:
    notices = list(open_sheets.notices)
    if open_sheets.names_hidden and notices:
        return [f"Show the names to read {counted(len(notices), 'message')} about files."]
    if len(notices) > _MOST_NOTICES:
        names = ", ".join(notice.partition(": ")[0] for notice in notices[_MOST_NOTICES:])
        notices[_MOST_NOTICES:] = [f"Trouble too with: {names}"]
    return notices


def _marks(open_sheets: OpenSheets) -> tuple[str, str]:
    """Give the HTML that stands above the corrector, and the HTML that stands below it."""
    sheets = open_sheets.sheets
    about = (
        f'<p class="tri-example">{_ABOUT_THE_EXAMPLE}</p>' if open_sheets.page.is_example else ""
    )
    if open_sheets.whole_class and any(sheet.players for sheet in sheets):
        return "", about + class_picture(sheets)
    if open_sheets.page.problem:
        return "", f'<p class="tri-unread" role="alert">{safe(open_sheets.page.problem)}</p>'
    if open_sheets.page.is_blank:
        return "", f'<p class="tri-example">{_NOTHING_YET}</p>'
    sheet = sheets[open_sheets.at]
    # The corrector asks the question, except while it is hidden with the names.
    return about + how_it_was_read(sheet, open_sheets.names_hidden), marked_sheet(sheet)
