"""The sheets that an adult has pasted or opened. They live in this state, and nowhere else."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, NamedTuple

from ...sheets.files import mark_again, mark_bytes, mark_pasted
from ...sheets.hiding import without_names
from ...sheets.limits import MOST_SHEETS, MOST_UNPACKED_BYTES, TOO_MANY_SHEETS, BadSheet
from ...sheets.marks import Column, Corrections, Join, Sheet
from ...storage import STAND_INS, StandIn, stored

EXAMPLE = """\
Fox
3+1+2=6
4+4+5=9
pass
2+3+5=10
left 112
final 21

Owl
5+5+1=11   11
2+3+4=9    20
1+3+4=8    28
left 113
final 23
"""
_TOO_MUCH = f"These sheets are too much at once: the limit is {MOST_UNPACKED_BYTES // 10**6} MB."
_REPLACED = "It has replaced the earlier file of this name. “Put back” brings that one back."
_SAME_NAME = "Two sheets now have this name. If the new one mends the old, remove the old."


@stored("sheet")
class _Unmarked(NamedTuple):
    """A sheet is stored as what it was read from, and is marked again when it is opened."""

    name: str
    text: str
    unnamed: str
    unit: Literal["line", "row", "move"]
    corrections: Corrections = Corrections()

    @classmethod
    def of(cls, sheet: Sheet) -> "_Unmarked":
        return cls(*(getattr(sheet, name) for name in cls._fields))

    def marked(self) -> Sheet:
        return mark_again(Sheet(**self._asdict()))[0]


STAND_INS[Sheet] = StandIn(_Unmarked, _Unmarked.of, _Unmarked.marked)


@stored("open-sheet")
class Page(NamedTuple):
    """`key` never changes, so that typing which arrives late goes to its own page."""

    key: int
    sheet: Sheet
    problem: str = ""

    @property
    def is_example(self) -> bool:
        return self.key == 0 and self.sheet.text == EXAMPLE

    @property
    def is_blank(self) -> bool:
        return not (self.sheet.players or self.sheet.text.strip())


@stored("open-sheets", left_out=("notices",))
@dataclass(frozen=True)
class Pile:
    """`notices` are about the latest files, and `keys` counts the pages that there have been.

    `removed` is the page that Put back brings back first.
    """

    pages: tuple[Page, ...]
    at: int = 0
    keys: int = 1
    removed: Page | None = None
    notices: tuple[str, ...] = ()
    whole_class: bool = False
    names_hidden: bool = False
    removed_before: tuple[Page, ...] = ()

    @classmethod
    def example(cls) -> "Pile":
        return cls((Page(0, mark_pasted(EXAMPLE, "Example")),))

    @property
    def page(self) -> Page:
        return self.pages[self.at]

    @property
    def sheets(self) -> list[Sheet]:
        """One for each page, as it may be shown."""
        sheets = [page.sheet for page in self.pages]
        return without_names(sheets) if self.names_hidden else sheets

    def typed(self, key: int, text: str) -> "Pile":
        pages = (self._retyped(page, text) if page.key == key else page for page in self.pages)
        return replace(self, pages=tuple(pages), notices=())

    def opened(self, name: str, data: bytes, first: bool = True) -> "Pile":
        """`first` is false for each further file of those that were chosen together."""
        pile = replace(self, notices=()) if first else replace(self, whole_class=True)
        try:
            return pile._with_file(name, mark_bytes(data, name))
        except BadSheet as bad:
            return pile.refused(name, str(bad), first=False)

    def refused(self, name: str, why: str, first: bool = True) -> "Pile":
        return replace(self, notices=(*(() if first else self.notices), f"{name}: {why}"))

    def new_page(self) -> "Pile":
        kept = self._kept()
        if len(kept) >= MOST_SHEETS:
            return replace(self, notices=(TOO_MANY_SHEETS,))
        pile = replace(self, pages=kept, notices=(), whole_class=False, names_hidden=False)
        return pile._with([Sheet(pile._free_name())])

    def turned_to(self, key: int) -> "Pile":
        at = next((at for at, page in enumerate(self.pages) if page.key == key), self.at)
        return replace(self, at=at)

    def remove(self) -> "Pile":
        pages = self.pages[: self.at] + self.pages[self.at + 1 :]
        pile = replace(self._set_aside(self.page), pages=pages, at=max(self.at - 1, 0), notices=())
        return pile if pages else pile.new_page()

    def put_back(self) -> "Pile":
        if self.removed is None:
            return self
        pages = (*self._kept(), self.removed)
        pile = self._with_removed(self.removed_before)
        return replace(pile, pages=pages, at=len(pages) - 1, notices=())

    def with_role(self, key: int, column: Column) -> "Pile":
        return self._corrected(key, lambda corrections: corrections.with_role(column))

    def with_join(self, key: int, join: Join) -> "Pile":
        return self._corrected(key, lambda corrections: corrections.with_join(join))

    def uncorrected(self, key: int) -> "Pile":
        return self._corrected(key, lambda _: Corrections())

    def showing(self, whole_class: bool) -> "Pile":
        return replace(self, whole_class=whole_class)

    def hide_names(self) -> "Pile":
        return replace(self, names_hidden=not self.names_hidden)

    def _corrected(self, key: int, change: Callable[[Corrections], Corrections]) -> "Pile":
        def corrected(sheet: Sheet) -> Page:
            return _marked(key, replace(sheet, corrections=change(sheet.corrections)))

        pages = (corrected(page.sheet) if page.key == key else page for page in self.pages)
        return replace(self, pages=tuple(pages), notices=())

    def _retyped(self, page: Page, text: str) -> Page:
        if text == page.sheet.text:
            return page
        name = self._free_name() if page.is_example else page.sheet.name
        return _marked(page.key, replace(page.sheet, name=name, text=text, unit="line"))

    def _set_aside(self, *pages: Page) -> "Pile":
        return self._with_removed((*self.removed_before, *filter(None, [self.removed]), *pages))

    def _with_removed(self, pages: tuple[Page, ...]) -> "Pile":
        pages = tuple(page for page in pages if not page.is_blank)
        return replace(self, removed=pages[-1] if pages else None, removed_before=pages[:-1])

    def _with_file(self, name: str, sheets: list[Sheet]) -> "Pile":
        """It takes the place of an earlier file with its name and half of its children."""
        names = _children(sheets)
        same = [page for page in self._kept() if f"{page.sheet.name}: ".startswith(f"{name}: ")]
        if all(sheet in (page.sheet for page in same) for sheet in sheets):
            raise BadSheet("It is open already.")
        had = _children([page.sheet for page in same])
        mended = same if 2 * len(had & names) >= len(had) else []
        kept = tuple(page for page in self._kept() if page not in mended)
        if len(kept) + len(sheets) > MOST_SHEETS:
            raise BadSheet(TOO_MANY_SHEETS)
        if sum(len(s.text) for s in (*(p.sheet for p in kept), *sheets)) > MOST_UNPACKED_BYTES:
            raise BadSheet(_TOO_MUCH)
        whole_class = self.whole_class or len(sheets) > 1
        pile = replace(self._set_aside(*mended), pages=kept, whole_class=whole_class)
        if same:
            pile = pile.refused(name, _REPLACED if mended else _SAME_NAME, first=False)
        return pile._with(sheets)

    def _with(self, sheets: list[Sheet]) -> "Pile":
        pages = (*self.pages, *map(Page, count(self.keys), sheets))
        return replace(self, pages=pages, at=len(self.pages), keys=self.keys + len(sheets))

    def _kept(self) -> tuple[Page, ...]:
        """The example must not be counted with a real class."""
        return tuple(page for page in self.pages if not (page.is_example or page.is_blank))

    def _free_name(self) -> str:
        names = {page.sheet.name for page in self.pages}
        return next(name for number in count(1) if (name := f"Sheet {number}") not in names)


def _marked(key: int, sheet: Sheet) -> Page:
    marked, problem = mark_again(sheet)
    return Page(key, marked, problem if sheet.text.strip() else "")


def _children(sheets: list[Sheet]) -> set[str]:
    return {player.name for sheet in sheets for player in sheet.players}
