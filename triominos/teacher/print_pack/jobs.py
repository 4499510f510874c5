"""The three jobs that the print page starts from, and the pages that each comes to."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from typing import Literal

from triominos.formats.codes import SEEDS, Code
from triominos.formats.stored import stored
from triominos.lessons.files import shipped_files
from triominos.lessons.paper.sheets import code_for
from triominos.lessons.variants import READY_GAMES, lessons_in
from triominos.rules.tile import TileSet
from triominos.teacher.offers import Offer
from .choices import FOR_LESSONS, MOST_SETS, PackChoices, Part
from .folder import Folder, name_of, own_name

_AT_A_TABLE = 4
_CHECKS: dict[str, Literal["before", "after"]] = {
    "check-before.ipynb": "before",
    "check-after.ipynb": "after",
}
# An activity has no worksheets, so these are the pages that go with each.
_FOR_ACTIVITIES = {
    "play.ipynb": {Part.RULES, Part.SCORES, Part.TRACK},
    "puzzles.ipynb": {Part.PUZZLES},
    "practice.ipynb": {Part.COUNTERS, Part.FRAMES},
    "free-table.ipynb": {Part.TILES, Part.CHART},
    "step-through.ipynb": {Part.DEAL, Part.SCORES},
    "real-tiles.ipynb": {Part.TILES, Part.RULES, Part.SCORES},
    "review.ipynb": {Part.REVIEW},
}
# A class keeps these, so a day of the plan has them only if no earlier day did.
_KEPT = {Part.TILES, Part.RULES, Part.COUNTERS, Part.FRAMES, Part.TRACK, Part.CHART}


class Kind(StrEnum):
    LESSON = "lesson"
    TILES = "tiles"
    WHOLE = "whole"


@stored("print-job")
@dataclass(frozen=True)
class Job:
    """`lesson` and `tables` are empty until the teacher changes them from what the folder says.

    `lesson` is a name in `Folder.offers`, or the number of a day of the plan.
    """

    kind: Kind = Kind.LESSON
    lesson: str = ""
    tables: int = 0
    tiles: TileSet = "box"

    def lesson_in(self, folder: Folder) -> str:
        today = folder.today
        days = map(str, range(1, len(today.calendar.days) + 1))
        if self.lesson in (*folder.offers, *days):
            return self.lesson
        return name_of(today.picked) if today.picked else str(today.day)

    def offers_in(self, folder: Folder) -> list[Offer]:
        name = self.lesson_in(folder)
        if name.isdecimal():
            return folder.on_day(int(name))
        return [folder.today.suited(folder.offers[name])]

    def tables_in(self, folder: Folder) -> int:
        return min(max(self.tables or ceil(folder.children / _AT_A_TABLE), 1), MOST_SETS)

    def choices(self, before: PackChoices, folder: Folder) -> PackChoices:
        """Only the paper, the ink, the language and the questions are kept from `before`."""
        every_page = PackChoices(
            paper=before.paper, colour=before.colour, language=before.language, code=before.code
        )
        if self.kind == Kind.LESSON:
            return self._for_the_day(every_page, folder)
        if self.kind == Kind.TILES:
            parts = frozenset({Part.TILES, Part.RULES, Part.SCORES})
            return replace(every_page, parts=parts, tiles=self.tiles, sets=self.tables_in(folder))
        # A teacher who has edited a lesson means to teach their own copy.
        unedited = (n for n, path in shipped_files().items() if not folder.plan(own_name(path)))
        return replace(every_page, lessons=frozenset(unedited), notebooks=frozenset(folder.own))

    def _for_the_day(self, every_page: PackChoices, folder: Folder) -> PackChoices:
        offers, name = self.offers_in(folder), self.lesson_in(folder)
        parts, names = set().union(*map(_parts_for, offers)), [*map(name_of, offers)]
        if name.isdecimal():
            earlier = [
                part.shipped for day in folder.today.calendar.days[: int(name) - 1] for part in day
            ]
            had = _KEPT & set().union(*map(_parts_for, filter(None, earlier)))
            parts = parts - had or parts
        checks = {_CHECKS[each] for each in names if each in _CHECKS}
        choices = replace(
            every_page,
            parts=frozenset(parts),
            sets=self.tables_in(folder) if Part.TILES in parts else 1,
            check=checks.pop() if len(checks) == 1 else "",
        )
        if parts & {*FOR_LESSONS}:
            numbers = frozenset(n for n, path in shipped_files().items() if path.name in names)
            notebooks = frozenset(names).intersection(folder.own)
            choices = replace(choices, lessons=numbers, notebooks=notebooks)
        for variant in (offer.variant for offer in offers):
            if variant in READY_GAMES:
                choices = replace(choices, game=Code.read(READY_GAMES[variant].code))
            choices = replace(choices, review=lessons_in(variant) or choices.review)
        if any(offer.variant for offer in offers) and name.isdecimal():
            # One page may print a lesson's first day and its second, or two reviews.
            choices = replace(choices, code=code_for(seed=(choices.code.seed + int(name)) % SEEDS))
        return choices


def _parts_for(offer: Offer) -> set[Part]:
    if offer.address in _CHECKS:
        return {Part.CHECKS}
    if offer.variant in READY_GAMES:
        # A ready game is only a few turns long, so it needs no score sheets.
        return {Part.DEAL}
    return _FOR_ACTIVITIES.get(offer.address, {*FOR_LESSONS})
