"""The sheets that an adult has pasted or opened. They live in this state, and nowhere else."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count
from typing import Literal, NamedTuple

from triominos.formats.stored import STAND_INS, StandIn, stored
from .limits import MOST_SHEETS, MOST_UNPACKED_BYTES, TOO_MANY_SHEETS, BadSheet
from .marking import mark_again, mark_bytes, mark_pasted
from .marks import Corrections, Sheet, all_players, without_names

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
_KEPT = "Your corrections and answers are kept."
_SWAPPED = "It is back in place of the other file of this name. “Put back” can bring that one back."
_SAME_NAME = "Two sheets now have this name. If the new one mends the old, remove the old."


@stored("sheet")
class _Unmarked(NamedTuple):
    """A sheet is stored as what it was read from, and is marked again when it is opened."""

    name: str
    text: str
    unnamed: str
    unit: Literal["line", "row", "move"]
    corrections: Corrections = Corrections()
    code_page: str = ""

    @classmethod
    def of(cls, sheet: Sheet) -> "_Unmarked":
        return cls(*(getattr(sheet, name) for name in cls._fields))

    def marked(self) -> Sheet:
        return mark_again(Sheet(**self._asdict()))[0]


STAND_INS[Sheet] = StandIn(_Unmarked, _Unmarked.of, _Unmarked.marked)


@stored("open-sheet")
class OpenSheet(NamedTuple):
    """`key` never changes, so that typing which arrives late goes to its own page.

    The tabs of a workbook that were opened together have the same `opening`.
    """

    key: int
    sheet: Sheet
    problem: str = ""
    opening: int = 0

    @property
    def is_example(self) -> bool:
        return self.key == 0 and self.sheet.text == EXAMPLE

    @property
    def file(self) -> str:
        """A tab is named after its workbook, as in "class.xlsx: Table 1"."""
        return self.sheet.name.removesuffix(f": {self.sheet.unnamed}")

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
        """Each page's sheet, without its names if they are hidden."""
        sheets = [page.sheet for page in self.pages]
        return without_names(sheets) if self.names_hidden else sheets

    def typed(self, key: int, text: str) -> "OpenSheets":
        return self._changed(key, lambda page: self._retyped(page, text))

    def opened(self, name: str, data: bytes, first: bool = True) -> "OpenSheets":
        """`first` is false for each further file of those that were chosen together."""
        open_sheets = replace(self, notices=()) if first else replace(self, whole_class=True)
        try:
            return open_sheets._with_file(name, mark_bytes(data, name))
        except BadSheet as bad:
            return open_sheets.refused(name, str(bad), first=False)

    def refused(self, name: str, why: str, first: bool = True) -> "OpenSheets":
        earlier = () if first else self.notices
        return replace(self, notices=(*earlier, f"{name}: {why}"))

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
        open_sheets = self._with_removed([*self._all_removed(), self.page])
        open_sheets = replace(open_sheets, pages=pages, at=max(self.at - 1, 0), notices=())
        return open_sheets if pages else open_sheets.new_page()

    def put_back(self) -> "OpenSheets":
        """A file changes places with the one that replaced it, so that no table counts twice."""
        page = self.removed
        if page is None:
            return self
        newer = [
            other
            for other in self._kept()
            if other.file == page.file
            and (other.opening != page.opening or other.sheet.name == page.sheet.name)
        ]
        tabs = [tab for tab in self.removed_before if page.opening and tab.opening == page.opening]
        if not (newer and _same_children(_sheets([*tabs, page]), _sheets(newer))):
            newer, tabs = [], []
        staying = [other for other in self._kept() if other not in newer]
        # The newer file waits behind the others, or Put back would never get past these two.
        removed = newer + [other for other in self.removed_before if other not in tabs]
        return replace(
            self._with_removed(removed),
            pages=(*staying, *tabs, page),
            at=len(staying),
            notices=(f"{page.file}: {_SWAPPED}",) if newer else (),
        )

    def corrected(self, key: int, more: Corrections) -> "OpenSheets":
        return self._changed(key, lambda page: _corrected(page, [more]))

    def agreed(self, key: int, shown: list[str]) -> "OpenSheets":
        """Say yes to the question. `shown` is what it listed, which typing may have changed."""

        def agree(page: OpenSheet) -> OpenSheet:
            return _corrected(
                page, [each.if_yes for each in page.sheet.asked if each.taken in shown]
            )

        return self._changed(key, agree)

    def disagreed(self, key: int, taken: str) -> "OpenSheets":
        """Say no to one assumption, which is then taken the other way."""

        def disagree(page: OpenSheet) -> OpenSheet:
            return _corrected(
                page, [each.if_no for each in page.sheet.asked if each.taken == taken]
            )

        return self._changed(key, disagree)

    def uncorrected(self, key: int) -> "OpenSheets":
        return self._changed(
            key, lambda page: _marked(page, replace(page.sheet, corrections=Corrections()))
        )

    def slideshow(self, whole_class: bool) -> "OpenSheets":
        return replace(self, whole_class=whole_class)

    def hide_names(self) -> "OpenSheets":
        return replace(self, names_hidden=not self.names_hidden)

    def _changed(self, key: int, change: Callable[[OpenSheet], OpenSheet]) -> "OpenSheets":
        pages = tuple(change(page) if page.key == key else page for page in self.pages)
        return replace(self, pages=pages, notices=())

    def _retyped(self, page: OpenSheet, text: str) -> OpenSheet:
        if text == page.sheet.text:
            return page
        name = self._free_name() if page.is_example else page.sheet.name
        return _marked(page, replace(page.sheet, name=name, text=text, unit="line"))

    def _all_removed(self) -> list[OpenSheet]:
        return [page for page in (*self.removed_before, self.removed) if page]

    def _with_removed(self, pages: list[OpenSheet]) -> "OpenSheets":
        filled = tuple(page for page in pages if not page.is_blank)
        return replace(self, removed=filled[-1] if filled else None, removed_before=filled[:-1])

    def _with_file(self, name: str, sheets: list[Sheet]) -> "OpenSheets":
        """A file takes the place of an earlier one that has its name and half of its children."""
        earlier = [page for page in self._kept() if page.file == name]
        already_open = {(sheet.name, sheet.text) for sheet in _sheets(earlier)}
        if all((sheet.name, sheet.text) in already_open for sheet in sheets):
            raise BadSheet("It is open already.")
        corrected = [_with_corrections(sheet, _sheets(earlier)) for sheet in sheets]
        replaced = []
        if _same_children(_sheets(earlier), corrected):
            replaced, sheets = earlier, corrected
        kept = tuple(page for page in self._kept() if page not in replaced)
        if len(kept) + len(sheets) > MOST_SHEETS:
            raise BadSheet(TOO_MANY_SHEETS)
        if sum(len(sheet.text) for sheet in _sheets(kept) + sheets) > MOST_UNPACKED_BYTES:
            raise BadSheet(_TOO_MUCH)
        whole_class = self.whole_class or len(sheets) > 1
        open_sheets = self._with_removed(self._all_removed() + replaced)
        open_sheets = replace(open_sheets, pages=kept, whole_class=whole_class)
        if earlier:
            notice = _REPLACED if replaced else _SAME_NAME
            if any(any(sheet.corrections) for sheet in sheets):
                notice += f" {_KEPT}"
            open_sheets = open_sheets.refused(name, notice, first=False)
        return open_sheets._with(sheets)

    def _with(self, sheets: list[Sheet]) -> "OpenSheets":
        new = (
            OpenSheet(key, each, opening=self.keys) for key, each in enumerate(sheets, self.keys)
        )
        pages = (*self.pages, *new)
        return replace(self, pages=pages, at=len(self.pages), keys=self.keys + len(sheets))

    def _kept(self) -> tuple[OpenSheet, ...]:
        """The example must not be counted with a real class."""
        return tuple(page for page in self.pages if not (page.is_example or page.is_blank))

    def _free_name(self) -> str:
        taken = {page.sheet.name for page in (*self.pages, *self._all_removed())}
        return next(f"Sheet {number}" for number in count(1) if f"Sheet {number}" not in taken)


def _sheets(pages: Iterable[OpenSheet]) -> list[Sheet]:
    return [page.sheet for page in pages]


def _marked(page: OpenSheet, sheet: Sheet) -> OpenSheet:
    marked, problem = mark_again(sheet)
    return page._replace(sheet=marked, problem=problem if sheet.text.strip() else "")


def _corrected(page: OpenSheet, more: list[Corrections]) -> OpenSheet:
    corrections = reduce(Corrections.updated, more, page.sheet.corrections)
    return _marked(page, replace(page.sheet, corrections=corrections))


def _with_corrections(sheet: Sheet, earlier: list[Sheet]) -> Sheet:
    """A tab inherits the corrections of the earlier tab with its name, or else its children."""
    same_tab = [old for old in earlier if old.name == sheet.name]
    if not same_tab:
        same_tab = [old for old in earlier if _same_children([old], [sheet])]
    for old in same_tab:
        if any(old.corrections):
            return mark_again(replace(sheet, corrections=old.corrections))[0]
    return sheet


def _same_children(old: list[Sheet], new: list[Sheet]) -> bool:
    """Whether at least half of the children on the old sheets are on the new."""
    had = {player.name for player in all_players(old)}
    has = {player.name for player in all_players(new)}
    return 2 * len(had & has) >= len(had)
