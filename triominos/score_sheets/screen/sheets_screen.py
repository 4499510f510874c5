"""Score sheets on one side, and their marks or the class's picture on the other."""

import os
from functools import partial

from triominos.drawing.picture import Picture
from triominos.drawing.stills import show_tiles
from triominos.score_sheets.export import as_csv, as_xlsx
from triominos.score_sheets.open_sheets import OpenSheets
from triominos.score_sheets.plain import counted, headline, sheet_text
from triominos.score_sheets.report import page, part
from triominos.score_sheets.report.class_picture import class_picture
from triominos.score_sheets.report.marked_sheet import how_it_was_read, marked_sheet
from triominos.score_sheets.report.pieces import text
from triominos.screens.activity import Activity
from triominos.screens.download import Download, File, Progress
from triominos.screens.markup import icon
from triominos.screens.parts import Panel, button, html, set_class, set_classes
from triominos.tutor.problems import Sum
from .corrector import Corrector
from .sheet_box import SheetBox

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
        tap = partial(partial, self.act)
        self._tabs = [
            button(
                label,
                "tri-small tri-tab",
                tap(partial(OpenSheets.slideshow, whole_class=whole)),
                sign,
            )
            for label, whole, sign in (("Marks", False, "check"), ("Class", True, "users"))
        ]
        self._hide = button("", "tri-small tri-hide", tap(OpenSheets.hide_names), "eye-slash")
        self._put_back = button("Put back", "tri-small", tap(OpenSheets.put_back), "undo")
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
            button("New sheet", "tri-small", tap(OpenSheets.new_page), "plus"),
            button("Remove", "tri-small", tap(OpenSheets.remove), "trash"),
            self._put_back,
        )
        public = any(name.startswith("BINDER_") for name in os.environ)
        self._page = Panel(
            "",
            html("tri-public", _alert(_ON_BINDER) * public),
            Panel("tri-sheet-pile", self._box, pile_tools),
            Panel("tri-marking-bar", *self._tabs, self._hide, *self._downloads),
            self._notices,
            Panel("tri-shown-marks", self._reading, self._corrector, self._marks),
            self._headline,
        )
        self.start(open_sheets, self._page)

    def render(self, open_sheets: OpenSheets) -> None:
        self._box.render(open_sheets)
        for whole, tab in enumerate(self._tabs):
            tab.add_class("tri-toggle")
            set_class(tab, "tri-chosen", whole == open_sheets.whole_class)
        self._hide.description = "Show names" if open_sheets.names_hidden else "Hide names"
        self._hide.icon = "eye" if open_sheets.names_hidden else "eye-slash"
        set_class(self._put_back, "tri-unused", open_sheets.removed is None)
        for download in self._downloads:
            download.disabled = not any(each.players or each.to_mend for each in open_sheets.sheets)
            download.outdate()
        self._notices.value = "".join(map(_alert, _notices(open_sheets)))
        reading, marks = _marks(open_sheets)
        self._reading.value, self._marks.value = reading and part(reading), page(marks)
        self._corrector.render(open_sheets)
        shown = (
            open_sheets.sheets if open_sheets.whole_class else [open_sheets.sheets[open_sheets.at]]
        )
        self._headline.value = headline(shown) * any(sheet.players for sheet in shown)
        looks = (
            "tri-whole-class " * open_sheets.whole_class + "tri-no-names" * open_sheets.names_hidden
        )
        set_classes(self._page, f"tri-marking {looks}")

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
    return f'<p role="alert">{icon("exclamation-triangle")}<span>{text(words)}</span></p>'


def _notices(open_sheets: OpenSheets) -> list[str]:
    if open_sheets.names_hidden and open_sheets.notices:
        return [
            f"Show the names to read {counted(len(open_sheets.notices), 'message')} about files."
        ]
    rest = open_sheets.notices[_MOST_NOTICES:]
    names = ", ".join(notice.partition(": ")[0] for notice in rest)
    return [*open_sheets.notices[:_MOST_NOTICES], *([f"Trouble too with: {names}"] if rest else [])]


def _marks(open_sheets: OpenSheets) -> tuple[str, str]:
    """What stands above the corrector, and what below."""
    sheets = open_sheets.sheets
    about = f'<p class="tri-example">{_ABOUT_THE_EXAMPLE}</p>' * open_sheets.page.is_example
    if open_sheets.whole_class and any(sheet.players for sheet in sheets):
        return "", about + class_picture(sheets)
    if open_sheets.page.problem:
        return "", f'<p class="tri-unread" role="alert">{text(open_sheets.page.problem)}</p>'
    if open_sheets.page.is_blank:
        return "", f'<p class="tri-example">{_NOTHING_YET}</p>'
    sheet = sheets[open_sheets.at]
    # The corrector asks the question, except while it is hidden with the names.
    return about + how_it_was_read(sheet, open_sheets.names_hidden), marked_sheet(sheet)
