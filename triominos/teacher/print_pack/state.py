"""What is picked, and which of its pages is in the preview."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from triominos.formats.codes import Code, PuzzleCode, SheetCode
from triominos.formats.stored import stored
from triominos.lessons.paper.sheets import code_for
from triominos.lessons.plan import LessonPlan
from triominos.rules.tile import TileSet
from .choices import FOR_LESSONS, MOST_SETS, PackChoices, Part
from .pack import pages
from .page import Page

Several = Literal["parts", "lessons", "levels", "players"]
# Each row of boxes is a choice about these parts of the pack.
_ABOUT = {"lessons": FOR_LESSONS, "levels": (Part.WORKSHEETS,), "players": (Part.SCORES,)}
_SAME_IN_EVERY_LANGUAGE = {Part.CONTENTS, Part.TILES}


@stored("print-page")
@dataclass(frozen=True)
class PrintState:
    choices: PackChoices
    shown: int = 0

    @cached_property
    def pages(self) -> list[Page]:
        return pages(self.choices)

    @property
    def page(self) -> Page | None:
        return self.pages[self.shown] if self.pages else None

    @property
    def own(self) -> tuple[LessonPlan, ...]:
        return self.choices.own

    @property
    def _by_code(self) -> tuple[Part, ...]:
        """A sheet code is taken to be for the lessons, unless only the puzzles are picked."""
        only_puzzles = self.choices.parts & {Part.PUZZLES, *FOR_LESSONS} == {Part.PUZZLES}
        return (Part.PUZZLES,) if only_puzzles else FOR_LESSONS

    def ticked(self, among: Several) -> frozenset[Any]:
        """A lesson, say, is not ticked while it would print nothing."""
        if among != "parts" and self.choices.parts.isdisjoint(_ABOUT[among]):
            return frozenset()
        return frozenset(getattr(self.choices, among))

    def toggle(self, among: Several, one: object) -> "PrintState":
        """Every tap changes the pages: a first lesson brings its sheets, and a last takes them."""
        after = self.ticked(among) ^ {one}
        if among == "parts":
            return self.change(parts=after)
        if after or (among == "lessons" and self.own):
            return self._with_ticked(among, after)
        return self._without(among)

    def all_of(self, among: Several) -> "PrintState":
        """Ticks every box of a row, or none if they are all ticked."""
        every = getattr(PackChoices, among)
        if self.ticked(among) == every:
            return self._without(among)
        return self._with_ticked(among, every)

    def everything(self) -> "PrintState":
        several = {name: getattr(PackChoices, name) for name in ("parts", *_ABOUT)}
        return PrintState(replace(self.choices, **several))

    def nothing(self) -> "PrintState":
        return self.everything().change(parts=frozenset())

    def with_tiles(self, tiles: TileSet) -> "PrintState":
        return self._for([Part.TILES], tiles=tiles)

    def with_language(self, language: str) -> "PrintState":
        """The preview goes to a page on which the language shows."""
        after = self.change(language=language)
        worded = after._places_of(set(Part) - _SAME_IN_EVERY_LANGUAGE)
        if worded and after.shown not in worded:
            return after.turn_to(worded[0])
        return after

    def more_sets(self, more: int) -> "PrintState":
        return self._for([Part.TILES], sets=min(max(self.choices.sets + more, 1), MOST_SETS))

    def with_sheets(self, code: SheetCode) -> "PrintState":
        lessons = self.choices.with_typed(code).lessons
        return self._for(self._by_code, code=code, lessons=lessons, puzzle=None)

    def with_new_questions(self) -> "PrintState":
        return self._for(self._by_code, code=code_for(), puzzle=None)

    def with_puzzle(self, puzzle: PuzzleCode) -> "PrintState":
        return self._for([Part.PUZZLES], puzzle=puzzle)

    def with_game(self, game: Code) -> "PrintState":
        return self._for([Part.DEAL], game=game)

    def turn_to(self, page: int) -> "PrintState":
        return replace(self, shown=max(min(page, len(self.pages) - 1), 0))

    def change(self, **changes: Any) -> "PrintState":  # noqa: ANN401
        """The preview goes to the first new page, or else stays with the page that it shows."""
        after = PrintState(replace(self.choices, **changes))
        old, new = [page.name for page in self.pages], [page.name for page in after.pages]
        added = [n for n, name in enumerate(new) if name not in old]
        if len(added) > 1 and after.pages[added[0]].part == Part.CONTENTS:
            return after.turn_to(added[1])
        if added:
            return after.turn_to(added[0])
        # Two pages may share a name, so one is sought by name only if those before it changed.
        if self.page and self.page.name in new and old[: self.shown] != new[: self.shown]:
            return after.turn_to(new.index(self.page.name))
        return after.turn_to(self.shown)

    def _with_ticked(self, among: Several, ticked: frozenset[Any]) -> "PrintState":
        parts = self.choices.parts
        if not self.ticked(among):
            parts = parts.union(_ABOUT[among])
        return self.change(parts=parts, **{among: ticked})

    def _without(self, among: Several) -> "PrintState":
        return self.change(parts=self.choices.parts.difference(_ABOUT[among]))

    def _for(self, about: Collection[Part], **changes: Any) -> "PrintState":  # noqa: ANN401
        """A choice about some pages brings them into the pack, and into view."""
        parts = self.choices.parts
        if parts.isdisjoint(about):
            parts = parts.union(about)
        after = self.change(parts=parts, **changes)
        places = after._places_of(about)
        return after if after.shown in places else after.turn_to(places[0])

    def _places_of(self, parts: Collection[Part]) -> list[int]:
        return [n for n, page in enumerate(self.pages) if page.part in parts]
