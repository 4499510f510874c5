"""The sheets that an adult has pasted or opened. They live in this state, and nowhere else."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, NamedTuple

from ..storage import STAND_INS, StandIn, stored
from .files import mark_again, mark_bytes, mark_pasted
from .hiding import without_names
from .limits import MOST_SHEETS, MOST_UNPACKED_BYTES, TOO_MANY_SHEETS, BadSheet
from .marks import Column, Corrections, Join, Sheet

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
class OpenSheet(NamedTuple):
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
class OpenSheets:
    """`notices` are about the latest files, and `keys` counts the pages that there have been.

    `removed` is the page that Put back brings back first.
    """

    pages: tuple[OpenSheet, ...]
    at: int = 0
    keys: int = 1
    removed: OpenSheet | None = None
    notices: tuple[str, ...] = ()
    whole_class: bool = False
    names_hidden: bool = False
    removed_before: tuple[OpenSheet, ...] = ()

    @classmethod
    def example(cls) -> "OpenSheets":
        return cls((OpenSheet(0, mark_pasted(EXAMPLE, "Example")),))

    @property
    def page(self) -> OpenSheet:
        return self.pages[self.at]

    @property
    def sheets(self) -> list[Sheet]:
        """One for each page, as it may be shown."""
        sheets = [page.sheet for page in self.pages]
        return without_names(sheets) if self.names_hidden else sheets

    def typed(self, key: int, text: str) -> "OpenSheets":
        pages = (self._retyped(page, text) if page.key == key else page for page in self.pages)
        return replace(self, pages=tuple(pages), notices=())

    def opened(self, name: str, data: bytes, first: bool = True) -> "OpenSheets":
        """`first` is false for each further file of those that were chosen together."""
        open_sheets = replace(self, notices=()) if first else replace(self, whole_class=True)
        try:
            return open_sheets._with_file(name, mark_bytes(data, name))
        except BadSheet as bad:
            return open_sheets.refused(name, str(bad), first=False)

    def refused(self, name: str, why: str, first: bool = True) -> "OpenSheets":
        return replace(self, notices=(*(() if first else self.notices), f"{name}: {why}"))

    def new_page(self) -> "OpenSheets":
        kept = self._kept()
        if len(kept) >= MOST_SHEETS:
            return replace(self, notices=(TOO_MANY_SHEETS,))
        open_sheets = replace(self, pages=kept, notices=(), whole_class=False, names_hidden=False)
        return open_sheets._with([Sheet(open_sheets._free_name())])

    def turned_to(self, key: int) -> "OpenSheets":
        at = next((at for at, page in enumerate(self.pages) if page.key == key), self.at)
        return replace(self, at=at)

    def remove(self) -> "OpenSheets":
        pages = self.pages[: self.at] + self.pages[self.at + 1 :]
        open_sheets = replace(
            self._set_aside(self.page), pages=pages, at=max(self.at - 1, 0), notices=()
        )
        return open_sheets if pages else open_sheets.new_page()

    def put_back(self) -> "OpenSheets":
        if self.removed is None:
            return self
        pages = (*self._kept(), self.removed)
        open_sheets = self._with_removed(self.removed_before)
        return replace(open_sheets, pages=pages, at=len(pages) - 1, notices=())

    def with_role(self, key: int, column: Column) -> "OpenSheets":
        return self._corrected(key, lambda corrections: corrections.with_role(column))

    def with_join(self, key: int, join: Join) -> "OpenSheets":
        return self._corrected(key, lambda corrections: corrections.with_join(join))

    def uncorrected(self, key: int) -> "OpenSheets":
        return self._corrected(key, lambda _: Corrections())

    def slideshow(self, whole_class: bool) -> "OpenSheets":
        return replace(self, whole_class=whole_class)

    def hide_names(self) -> "OpenSheets":
        return replace(self, names_hidden=not self.names_hidden)

    def _corrected(self, key: int, change: Callable[[Corrections], Corrections]) -> "OpenSheets":
        def corrected(sheet: Sheet) -> OpenSheet:
            return _marked(key, replace(sheet, corrections=change(sheet.corrections)))

        pages = (corrected(page.sheet) if page.key == key else page for page in self.pages)
        return replace(self, pages=tuple(pages), notices=())

    def _retyped(self, page: OpenSheet, text: str) -> OpenSheet:
        if text == page.sheet.text:
            return page
        name = self._free_name() if page.is_example else page.sheet.name
        return _marked(page.key, replace(page.sheet, name=name, text=text, unit="line"))

    def _set_aside(self, *pages: OpenSheet) -> "OpenSheets":
        return self._with_removed((*self.removed_before, *filter(None, [self.removed]), *pages))

    def _with_removed(self, pages: tuple[OpenSheet, ...]) -> "OpenSheets":
        pages = tuple(page for page in pages if not page.is_blank)
        return replace(self, removed=pages[-1] if pages else None, removed_before=pages[:-1])

    def _with_file(self, name: str, sheets: list[Sheet]) -> "OpenSheets":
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
        open_sheets = replace(self._set_aside(*mended), pages=kept, whole_class=whole_class)
        if same:
            open_sheets = open_sheets.refused(
                name, _REPLACED if mended else _SAME_NAME, first=False
            )
        return open_sheets._with(sheets)

    def _with(self, sheets: list[Sheet]) -> "OpenSheets":
        pages = (*self.pages, *map(OpenSheet, count(self.keys), sheets))
        return replace(self, pages=pages, at=len(self.pages), keys=self.keys + len(sheets))

    def _kept(self) -> tuple[OpenSheet, ...]:
        """The example must not be counted with a real class."""
        return tuple(page for page in self.pages if not (page.is_example or page.is_blank))

    def _free_name(self) -> str:
        names = {page.sheet.name for page in self.pages}
        return next(name for number in count(1) if (name := f"Sheet {number}") not in names)


def _marked(key: int, sheet: Sheet) -> OpenSheet:
    marked, problem = mark_again(sheet)
    return OpenSheet(key, marked, problem if sheet.text.strip() else "")


def _children(sheets: list[Sheet]) -> set[str]:
    return {player.name for sheet in sheets for player in sheet.players}
