"""What is picked, and which of its pages is in the preview."""

from collections.abc import Container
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
# The pages that each of these is a choice about.
_ABOUT = {"lessons": FOR_LESSONS, "levels": (Part.WORKSHEETS,), "players": (Part.SCORES,)}
_SAME_IN_ALL = (Part.CONTENTS, Part.TILES)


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
        """What a sheet code is meant for."""
        only_puzzles = self.choices.parts & {Part.PUZZLES, *FOR_LESSONS} == {Part.PUZZLES}
        return (Part.PUZZLES,) if only_puzzles else FOR_LESSONS

    def ticked(self, among: Several) -> frozenset[Any]:
        """A lesson, say, is not ticked while it would print nothing."""
        live = among == "parts" or not self.choices.parts.isdisjoint(_ABOUT[among])
        return frozenset(getattr(self.choices, among) if live else ())

    def toggle(self, among: Several, one: object) -> "PrintState":
        """Every tap changes the pages: a first lesson brings its sheets, and a last takes them."""
        before = self.ticked(among)
        after, parts = before ^ {one}, self.choices.parts
        if among == "parts":
            return self.change(parts=after)
        if not after and not (among == "lessons" and self.own):
            return self.change(parts=parts - {*_ABOUT[among]})
        return self.change(parts=parts if before else parts | {*_ABOUT[among]}, **{among: after})

    def everything(self) -> "PrintState":
        several = {name: getattr(PackChoices, name) for name in ("parts", *_ABOUT)}
        return PrintState(replace(self.choices, **several))

    def nothing(self) -> "PrintState":
        return self.everything().change(parts=frozenset())

    def all_of(self, among: Several) -> "PrintState":
        """Ticks them all; or, if they are all ticked, none."""
        every, parts = getattr(PackChoices, among), self.choices.parts
        if self.ticked(among) == every:
            return self.change(parts=parts - {*_ABOUT[among]})
        return self.change(
            parts=parts if self.ticked(among) else parts | {*_ABOUT[among]}, **{among: every}
        )

    def with_tiles(self, tiles: TileSet) -> "PrintState":
        return self._for([Part.TILES], tiles=tiles)

    def with_language(self, language: str) -> "PrintState":
        """The preview goes to a page on which the language shows."""
        after = self.change(language=language)
        worded = [n for n, page in enumerate(after.pages) if page.part not in _SAME_IN_ALL]
        return after.turn_to(worded[0]) if worded and after.shown not in worded else after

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
        old, new = ([page.name for page in each.pages] for each in (self, after))
        added = [n for n, page in enumerate(after.pages) if page.name not in old]
        if added := [n for n in added if after.pages[n].part != Part.CONTENTS] or added:
            return after.turn_to(added[0])
        stays = self.page and self.page.name in new and old[: self.shown] != new[: self.shown]
        return after.turn_to(new.index(old[self.shown]) if stays else self.shown)

    def _for(self, parts: Container[Part], **changes: Any) -> "PrintState":  # noqa: ANN401
        """A choice about some pages brings them into the pack, and into view."""
        about = {part for part in Part if part in parts}
        picked = self.choices.parts
        after = self.change(parts=picked if picked & about else picked | about, **changes)
        if after.page and after.page.part in about:
            return after
        return after.turn_to([page.part in about for page in after.pages].index(True))
