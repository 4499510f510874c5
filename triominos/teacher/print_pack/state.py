"""The job or the pages that are picked, and which page is in the preview."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from triominos.formats.codes import BadCode, Code, PuzzleCode, SheetCode
from triominos.formats.stored import stored
from triominos.lessons.files import shipped_files
from triominos.lessons.paper.sheets import code_for, fits
from triominos.lessons.plan import LessonPlan
from triominos.lessons.reading.plans import shipped
from triominos.rules.tile import TileSet
from .choices import FOR_LESSONS, MOST_SETS, PackChoices, Part
from .folder import Folder
from .jobs import Job
from .pack import pages
from .page import Page

Several = Literal["parts", "lessons", "levels", "players"]
# Each row of boxes is a choice about these parts of the pack.
_ABOUT = {"lessons": FOR_LESSONS, "levels": (Part.WORKSHEETS,), "players": (Part.SCORES,)}
_SAME_IN_EVERY_LANGUAGE = {Part.CONTENTS, Part.TILES, Part.PLAN}
_NO_LESSON_FITS = "This code fits no lesson here. Its lesson may have been edited since."


@stored("print-page", from_page=("folder",))
@dataclass(frozen=True)
class PrintState:
    """The `job` says which pages there are, unless the teacher is picking them `by_hand`.

    The page in a lesson's own notebook has no job.
    """

    choices: PackChoices
    shown: int = 0
    job: Job | None = None
    by_hand: bool = False
    folder: Folder = field(default_factory=Folder, compare=False)

    @property
    def on_a_job(self) -> bool:
        return self.job is not None and not self.by_hand

    @cached_property
    def _picked(self) -> PackChoices:
        if self.job and self.on_a_job:
            return self.job.choices(self.choices, self.folder)
        return self.choices

    @cached_property
    def pack(self) -> PackChoices:
        """What Download PDF makes. The teacher's notebooks that it needs are read here."""
        pack = self.folder.with_plans(self._picked) if self._notebooks else self._picked
        return (
            replace(pack, calendars=self.folder.today.calendars)
            if Part.PLAN in pack.parts
            else pack
        )

    @property
    def _notebooks(self) -> frozenset[str]:
        picked = self._picked
        return frozenset() if picked.parts.isdisjoint(FOR_LESSONS) else picked.notebooks

    @property
    def mistakes(self) -> list[str]:
        """Why each of the teacher's notebooks that is picked, and has no pages, has none."""
        return self.folder.mistakes(self._notebooks)

    @property
    def code(self) -> SheetCode:
        """Of the pack's sheet codes, the one to show."""
        return self.pack.codes[-1 if self.own else 0]

    @cached_property
    def pages(self) -> list[Page]:
        return pages(self.pack)

    @property
    def number(self) -> int:
        """The page on show, from 1. A lesson may have lost pages since this state was stored."""
        return min(max(self.shown + 1, 1), len(self.pages))

    @property
    def page(self) -> Page | None:
        return self.pages[self.number - 1] if self.pages else None

    @property
    def own(self) -> tuple[LessonPlan, ...]:
        return self.choices.own

    @property
    def _by_code(self) -> tuple[Part, ...]:
        """A sheet code is taken to be for the lessons, unless only other questions are picked."""
        others = tuple(self.choices.parts & {Part.PUZZLES, Part.REVIEW})
        return others if others and self.choices.parts.isdisjoint(FOR_LESSONS) else FOR_LESSONS

    def with_job(self, **changes: Any) -> "PrintState":  # noqa: ANN401
        """With no changes, this is the way back from Choose pages."""
        return replace(self, job=replace(self.job or Job(), **changes), by_hand=False, shown=0)

    def more_tables(self, more: int) -> "PrintState":
        return self.with_job(tables=max((self.job or Job()).tables_in(self.folder) + more, 1))

    def choose_pages(self) -> "PrintState":
        return replace(self, choices=self._picked, by_hand=True)

    def ticked(self, among: Several) -> frozenset[Any]:
        """A lesson, say, is not ticked while it would print nothing."""
        if among != "parts" and self.choices.parts.isdisjoint(_ABOUT[among]):
            return frozenset()
        if among == "lessons":
            return self.choices.lessons | self.choices.notebooks.intersection(self.folder.own)
        return frozenset(getattr(self.choices, among))

    def has_all(self, among: Several) -> bool:
        return self.ticked(among) == self._every(among)

    def _every(self, among: Several) -> frozenset[Any]:
        own = self.folder.own if among == "lessons" else ()
        return frozenset({*getattr(PackChoices, among), *own})

    def toggle(self, among: Several, one: object) -> "PrintState":
        """Every tap changes the pages: a first lesson brings its sheets, and a last takes them."""
        after = self.ticked(among) ^ {one}
        if among == "parts":
            return self.change(parts=after, check="" if one == Part.CHECKS else self.choices.check)
        if after or (among == "lessons" and self.own):
            return self._with_ticked(among, after)
        return self._without(among)

    def all_of(self, among: Several) -> "PrintState":
        """Ticks every box of a row, or none if they are all ticked."""
        if self.has_all(among):
            return self._without(among)
        return self._with_ticked(among, self._every(among))

    def everything(self) -> "PrintState":
        several = {name: getattr(PackChoices, name) for name in ("parts", *_ABOUT)}
        choices = replace(self.choices, **several, notebooks=frozenset(self.folder.own), check="")
        return replace(self, choices=choices, shown=0)

    def nothing(self) -> "PrintState":
        empty: frozenset[Any] = frozenset()
        choices = replace(self.everything().choices, parts=empty, notebooks=empty)
        return replace(self, choices=choices, shown=0)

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
        """Leaves out the lessons that the code is not for, and may bring the teacher's own."""
        notebooks = self._fitting(self._notebooks, code)
        if not (notebooks or self.own or any(fits(shipped(n), code) for n in shipped_files())):
            notebooks = self._fitting(self.folder.own, code)
            if not notebooks:
                raise BadCode(_NO_LESSON_FITS)
        pack = self.folder.with_plans(replace(self.choices, notebooks=notebooks))
        fitting = {"lessons": pack.with_typed(code).lessons, "notebooks": notebooks}
        return self._for(self._by_code, code=code, puzzle=None, **fitting)

    def _fitting(self, notebooks: Collection[str], code: SheetCode) -> frozenset[str]:
        plans = {name: self.folder.plan(name) for name in notebooks}
        return frozenset(name for name, plan in plans.items() if plan and fits(plan, code))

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
        after = replace(self, choices=replace(self.choices, **changes), shown=0)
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
        if among == "lessons":
            own = ticked.intersection(self.folder.own)
            return self.change(parts=parts, lessons=ticked - own, notebooks=own)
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
        return after if after.shown in places or not places else after.turn_to(places[0])

    def _places_of(self, parts: Collection[Part]) -> list[int]:
        return [n for n, page in enumerate(self.pages) if page.part in parts]
