"""The sheets that an adult has pasted or opened. They live in this state, and nowhere else."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count
from typing import Literal, NamedTuple

from triominos.formats.stored import STAND_INS, StandIn, stored
from .files import mark_again, mark_bytes, mark_pasted
from .hiding import without_names
from .limits import MOST_SHEETS, MOST_UNPACKED_BYTES, TOO_MANY_SHEETS, BadSheet
from .marks import Corrections, Sheet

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
        """A file changes places with the one that replaced it, so that no table counts twice."""
        page = self.removed
        if page is None:
            return self
        back, aside = [page], self.removed_before
        newer = [
            other
            for other in self._kept()
            if other.file == page.file
            if other.opening != page.opening or other.sheet.name == page.sheet.name
        ]
        tabs = [tab for tab in aside if page.opening and tab.opening == page.opening]
        if newer and _same_children((p.sheet for p in tabs + back), (p.sheet for p in newer)):
            back, aside = tabs + back, tuple(each for each in aside if each not in tabs)
        else:
            newer = []
        pages = (*(other for other in self._kept() if other not in newer), *back)
        return replace(
            # The newer file waits behind the others, or Put back would never get past these two.
            self._with_removed((*newer, *aside)),
            pages=pages,
            at=len(pages) - len(back),
            notices=(f"{page.file}: {_SWAPPED}",) if newer else (),
        )

    def corrected(self, key: int, more: Corrections) -> "OpenSheets":
        return self._corrected(key, lambda sheet: sheet.corrections.updated(more))

    def agreed(self, key: int, shown: list[str]) -> "OpenSheets":
        """Yes to the question. `shown` is what it listed, which typing may have changed."""

        def agree(sheet: Sheet) -> Corrections:
            answers = (each.if_yes for each in sheet.asked if each.taken in shown)
            return reduce(Corrections.updated, answers, sheet.corrections)

        return self._corrected(key, agree)

    def disagreed(self, key: int, taken: str) -> "OpenSheets":
        """No to one assumption, which is then taken the other way."""

        def disagree(sheet: Sheet) -> Corrections:
            answers = (each.if_no for each in sheet.asked if each.taken == taken)
            return reduce(Corrections.updated, answers, sheet.corrections)

        return self._corrected(key, disagree)

    def uncorrected(self, key: int) -> "OpenSheets":
        return self._corrected(key, lambda _: Corrections())

    def slideshow(self, whole_class: bool) -> "OpenSheets":
        return replace(self, whole_class=whole_class)

    def hide_names(self) -> "OpenSheets":
        return replace(self, names_hidden=not self.names_hidden)

    def _corrected(self, key: int, corrections: Callable[[Sheet], Corrections]) -> "OpenSheets":
        pages = (
            _marked(page, replace(page.sheet, corrections=corrections(page.sheet)))
            if page.key == key
            else page
            for page in self.pages
        )
        return replace(self, pages=tuple(pages), notices=())

    def _retyped(self, page: OpenSheet, text: str) -> OpenSheet:
        if text == page.sheet.text:
            return page
        name = self._free_name() if page.is_example else page.sheet.name
        return _marked(page, replace(page.sheet, name=name, text=text, unit="line"))

    def _set_aside(self, *pages: OpenSheet) -> "OpenSheets":
        return self._with_removed((*self.removed_before, *filter(None, [self.removed]), *pages))

    def _with_removed(self, pages: tuple[OpenSheet, ...]) -> "OpenSheets":
        pages = tuple(page for page in pages if not page.is_blank)
        return replace(self, removed=pages[-1] if pages else None, removed_before=pages[:-1])

    def _with_file(self, name: str, sheets: list[Sheet]) -> "OpenSheets":
        """It takes the place of an earlier file with its name and half of its children."""
        same = [page for page in self._kept() if page.file == name]
        if {(s.name, s.text) for s in sheets} <= {(p.sheet.name, p.sheet.text) for p in same}:
            raise BadSheet("It is open already.")
        corrected = [_with_corrections(sheet, same) for sheet in sheets]
        mended = same if _same_children((page.sheet for page in same), corrected) else []
        if mended:
            sheets = corrected
        kept = tuple(page for page in self._kept() if page not in mended)
        if len(kept) + len(sheets) > MOST_SHEETS:
            raise BadSheet(TOO_MANY_SHEETS)
        if sum(len(s.text) for s in (*(p.sheet for p in kept), *sheets)) > MOST_UNPACKED_BYTES:
            raise BadSheet(_TOO_MUCH)
        whole_class = self.whole_class or len(sheets) > 1
        open_sheets = replace(self._set_aside(*mended), pages=kept, whole_class=whole_class)
        if same:
            notice = _REPLACED if mended else _SAME_NAME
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
        pages = (*self.pages, *self.removed_before, *filter(None, [self.removed]))
        names = {page.sheet.name for page in pages}
        return next(name for number in count(1) if (name := f"Sheet {number}") not in names)


def _marked(page: OpenSheet, sheet: Sheet) -> OpenSheet:
    marked, problem = mark_again(sheet)
    return page._replace(sheet=marked, problem=problem if sheet.text.strip() else "")


def _with_corrections(sheet: Sheet, earlier: list[OpenSheet]) -> Sheet:
    """Those of the earlier tab with its name, or else of one with its children."""
    same_tab = [page for page in earlier if page.sheet.name == sheet.name]
    for page in same_tab or [p for p in earlier if _same_children([p.sheet], [sheet])]:
        if any(page.sheet.corrections):
            return mark_again(replace(sheet, corrections=page.sheet.corrections))[0]
    return sheet


def _same_children(old: Iterable[Sheet], new: Iterable[Sheet]) -> bool:
    """Whether at least half of the children on the old sheets are on the new."""
    had, has = ({p.name for sheet in sheets for p in sheet.players} for sheets in (old, new))
    return 2 * len(had & has) >= len(had)
