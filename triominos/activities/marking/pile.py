"""The sheets that an adult has pasted or opened. They live in this state, and nowhere else."""

from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from ...sheets.files import mark_bytes, mark_pasted
from ...sheets.hiding import without_names
from ...sheets.limits import MOST_SHEETS, MOST_UNPACKED_BYTES, TOO_MANY_SHEETS, BadSheet
from ...sheets.marks import Sheet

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


@dataclass(frozen=True)
class Pile:
    """`notices` are about the latest files, and `keys` counts the pages that there have been."""

    pages: tuple[Page, ...]
    at: int = 0
    keys: int = 1
    removed: Page | None = None
    notices: tuple[str, ...] = ()
    whole_class: bool = False
    names_hidden: bool = False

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
        pages = (self._marked(page, text) if page.key == key else page for page in self.pages)
        return replace(self, pages=tuple(pages), notices=())

    def opened(self, name: str, data: bytes, first: bool = True) -> "Pile":
        """`first` is false for each further file of those that were chosen together."""
        pile = replace(self, notices=()) if first else replace(self, whole_class=True)
        try:
            return pile._with_file(mark_bytes(data, name))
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
        removed = self.removed if self.page.is_blank else self.page
        pile = replace(self, pages=pages, at=max(self.at - 1, 0), removed=removed, notices=())
        return pile if pages else pile.new_page()

    def put_back(self) -> "Pile":
        if self.removed is None:
            return self
        pages = (*self._kept(), self.removed)
        return replace(self, pages=pages, at=len(pages) - 1, removed=None, notices=())

    def showing(self, whole_class: bool) -> "Pile":
        return replace(self, whole_class=whole_class)

    def hide_names(self) -> "Pile":
        return replace(self, names_hidden=not self.names_hidden)

    def _marked(self, page: Page, text: str) -> Page:
        if text == page.sheet.text:
            return page
        name = self._free_name() if page.is_example else page.sheet.name
        try:
            sheet = mark_pasted(text, name, page.sheet.unnamed)
        except BadSheet as bad:
            return Page(page.key, Sheet(name, text=text), str(bad) if text.strip() else "")
        return Page(page.key, replace(sheet, text=text))

    def _with_file(self, sheets: list[Sheet]) -> "Pile":
        kept = self._kept()
        if len(kept) + len(sheets) > MOST_SHEETS:
            raise BadSheet(TOO_MANY_SHEETS)
        known = [page.sheet for page in kept]
        if sum(len(sheet.text) for sheet in (*known, *sheets)) > MOST_UNPACKED_BYTES:
            raise BadSheet(_TOO_MUCH)
        if all(sheet in known for sheet in sheets):
            raise BadSheet("It is open already.")
        pile = replace(self, pages=kept, whole_class=self.whole_class or len(sheets) > 1)
        if any(sheets[0].name == each.name for each in known):
            why = "Two sheets now have this name. If the new one mends the old, remove the old."
            pile = pile.refused(sheets[0].name, why, first=False)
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
