"""The three jobs that the print page starts from, and the pages that each comes to."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from typing import Any

from triominos.formats.stored import stored
from triominos.lessons.files import shipped_files
from triominos.rules.tile import TileSet
from triominos.tutor.results import AFTER, BEFORE
from .choices import FOR_LESSONS, MOST_SETS, PackChoices, Part
from .folder import Folder, own_name

_AT_A_TABLE = 4
_CHECKS = {"check-before.ipynb": BEFORE, "check-after.ipynb": AFTER}
# An activity has no worksheets, so these are the pages that go with each.
_FOR_ACTIVITIES = {
    "play.ipynb": {Part.RULES, Part.SCORES, Part.TRACK},
    "puzzles.ipynb": {Part.PUZZLES},
    "practice.ipynb": {Part.COUNTERS, Part.FRAMES},
    "free-table.ipynb": {Part.TILES, Part.CHART},
    "step-through.ipynb": {Part.DEAL, Part.SCORES},
    "real-tiles.ipynb": {Part.TILES, Part.RULES},
}


class Kind(StrEnum):
    LESSON = "lesson"
    TILES = "tiles"
    WHOLE = "whole"


@stored("print-job")
@dataclass(frozen=True)
class Job:
    """`lesson` and `tables` are empty until the teacher changes them from what the folder says."""

    kind: Kind = Kind.LESSON
    lesson: str = ""
    tables: int = 0
    tiles: TileSet = "box"

    def lesson_in(self, folder: Folder) -> str:
        return self.lesson if self.lesson in folder.offers else folder.today

    def tables_in(self, folder: Folder) -> int:
        return min(max(self.tables or ceil(folder.children / _AT_A_TABLE), 1), MOST_SETS)

    def choices(self, before: PackChoices, folder: Folder) -> PackChoices:
        """Only the paper, the ink, the language and the questions are kept from `before`."""
        every_page = PackChoices(
            paper=before.paper, colour=before.colour, language=before.language, code=before.code
        )
        if self.kind == Kind.LESSON:
            return replace(every_page, **self._for_the_lesson(folder))
        if self.kind == Kind.TILES:
            parts = frozenset({Part.TILES, Part.RULES, Part.SCORES})
            return replace(every_page, parts=parts, tiles=self.tiles, sets=self.tables_in(folder))
        # A teacher who has edited a lesson means to teach their own copy.
        unedited = (n for n, path in shipped_files().items() if not folder.plan(own_name(path)))
        return replace(every_page, lessons=frozenset(unedited), notebooks=frozenset(folder.own))

    def _for_the_lesson(self, folder: Folder) -> dict[str, Any]:
        name = self.lesson_in(folder)
        if name in _CHECKS:
            return {"parts": frozenset({Part.CHECKS}), "check": _CHECKS[name]}
        if name in _FOR_ACTIVITIES:
            parts = frozenset(_FOR_ACTIVITIES[name])
            return {"parts": parts, "sets": self.tables_in(folder) if Part.TILES in parts else 1}
        numbers = frozenset(n for n, path in shipped_files().items() if path.name == name)
        notebooks = frozenset({name}).intersection(folder.own)
        return {"parts": frozenset(FOR_LESSONS), "lessons": numbers, "notebooks": notebooks}
