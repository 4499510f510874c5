"""The columns of a table typed with the space bar: straight, ragged, or one space apart."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise

from ..limits import LONGEST_CELL
from .cells import kind_of
from .spaced_cells import TURNS, is_one_cell, lacks_its_corner, one_by_one
from .vocabulary import NAME, Role, role_of

Span = tuple[int, int]
Split = Callable[[str], list[str]]

_WORD = re.compile(r"\S+")
_CHUNK = re.compile(r"\S+(?: \S+)*")
# "Turn 1" is one heading, and "Name 1 2" three.
_HEADING = re.compile(
    r"running total|so far|final score|tiles left|\d+(?!\S)|\S+(?: \d+\b(?! \d))?", re.IGNORECASE
)
_WITHIN_A_CELL = re.compile(r"(?<![\d+=])\d \d \d(?= ?=)| [+=] ?|[+=,] ")
_OF_A_TURN = (Role.TURN, Role.TILE, Role.CORNER)
# A remark under a table need not keep to its columns.
_MOST = 0.8


def splits(header: str, below: Sequence[str]) -> Iterator[tuple[list[str], Split]]:
    """Each way to take a row as headings, with the way to split the rows `below` it."""
    header = header[:LONGEST_CELL]
    if columns := _straight_columns(header, below):
        yield _headings(header, columns), partial(_straight, columns)
    if " " not in header.strip():
        return
    words = [""] * lacks_its_corner(header, below) + _HEADING.findall(" ".join(header.split()))
    if "  " in header.strip() and not _is_several_headings(header.strip()):
        columns = _with_corner([chunk.span() for chunk in _CHUNK.finditer(header)], 2)
        full = _full_rows(columns, below)
        # Two spaces may be only now and then what separates two headings.
        fit_the_words = (len(one_by_one(row)) == len(words) for row in below)
        if len(words) <= len(columns) or sum(fit_the_words) <= len(full):
            by_place = _keep_their_places(columns, full)
            yield _headings(header, columns), partial(_ragged, columns, by_place)
    yield words, one_by_one


def _headings(header: str, columns: list[Span]) -> list[str]:
    return [header[start:end].strip() for start, end in columns]


def _with_corner(columns: list[Span], indent: int) -> list[Span]:
    """A column of turn numbers may have no heading."""
    return [(0, 1), *columns] if columns and columns[0][0] > indent else columns


def _straight_columns(header: str, below: Sequence[str]) -> list[Span]:
    rows = [row for row in below if len(row) <= LONGEST_CELL and re.search(r"\d", row)]
    if not rows or not any("  " in row for row in (header, *rows)):
        return []
    begun, crossed = Counter[int](), Counter[int]()
    for row in rows:
        starts, within = _cell_starts(row)
        begun.update(starts)
        crossed.update(within)
    columns: list[Span] = []
    for word in _WORD.finditer(header):
        at = word.start()
        heads_cells = begun[at] > _MOST * (begun[at] + crossed[at])
        if columns and columns[-1][1] + 1 == at and not heads_cells:
            columns[-1] = (columns[-1][0], word.end())
        else:
            columns.append(word.span())
    if any(map(_is_several_headings, _headings(header, columns))):
        return []
    if any(row[:1] != " " for row in rows):
        columns = _with_corner(columns, 1)
    fitting = sum(_cut(columns, row) is not None for row in rows)
    return columns if len(columns) > 1 and fitting >= _MOST * len(rows) else []


# Each row is asked once for every line above it that may be a header.
@lru_cache(maxsize=128)
def _cell_starts(row: str) -> tuple[list[int], list[int]]:
    """The places where a cell may begin, and those where a cut would go through one."""
    unbroken = _WITHIN_A_CELL.sub(lambda part: "_" * len(part[0]), row)
    words = [word.span() for word in _WORD.finditer(unbroken)]
    return [a for a, _ in words], [at for a, b in words for at in range(a + 1, b + 1)]


def _cut(columns: list[Span], text: str) -> list[str] | None:
    """None unless each cell begins or ends where its heading does."""
    if text[: columns[0][0]].strip() or any(text[at - 1 : at].strip() for at, _ in columns[1:]):
        return None
    cells = [text[start:end] for start, end in pairwise([*(at for at, _ in columns), None])]
    for (start, end), cell in zip(columns, cells, strict=True):
        if cell.strip() and cell[0] == " " and start and start + len(cell.rstrip()) != end:
            return None
    return [cell.strip() for cell in cells]


def _straight(columns: list[Span], text: str) -> list[str]:
    cells = _cut(columns, text)
    if cells and not any(kind_of(word) in TURNS for word in one_by_one(cells[0])[1:]):
        # A row with single spaces can fit the columns by chance.
        by_chance = "  " not in text.strip() and not all(map(is_one_cell, filter(None, cells)))
        return one_by_one(text) if by_chance else cells
    return _ragged(columns, False, text)


def _is_several_headings(words: str) -> bool:
    after_name = re.match(rf"{NAME} (\S+)", words, re.IGNORECASE)
    return bool(re.search(r"\d \S", words) or (after_name and role_of(after_name[1]) in _OF_A_TURN))


def _full_rows(columns: list[Span], below: Sequence[str]) -> list[list[Span]]:
    chunked = ([chunk.span() for chunk in _chunks(row)] for row in below)
    return [spans for spans in chunked if len(spans) == len(columns)]


def _keep_their_places(columns: list[Span], rows: list[list[Span]]) -> bool:
    """If the full rows do, then its place tells which column a short row's cell is in."""
    kept = sum(all(_place(columns, span) == at for at, span in enumerate(row)) for row in rows)
    return kept >= _MOST * len(rows)


def _place(columns: list[Span], span: Span) -> int | None:
    apart = [min(abs(span[0] - start), abs(span[1] - end)) for start, end in columns]
    return apart.index(min(apart)) if min(apart) <= 3 else None


def _ragged(columns: list[Span], by_place: bool, text: str) -> list[str]:
    chunks = _chunks(text)
    if len(chunks) == len(columns):
        return [chunk[0] for chunk in chunks]
    placed = {_place(columns, chunk.span()): chunk[0] for chunk in chunks} if by_place else {}
    if not placed or None in placed or len(placed) < len(chunks):
        return one_by_one(text)
    return [placed.get(at, "") for at in range(len(columns))]


def _chunks(text: str) -> list[re.Match[str]]:
    """What two spaces or more set apart. None at all, if one of them may be two cells."""
    chunks = list(_CHUNK.finditer(text[:LONGEST_CELL]))
    return chunks if all(is_one_cell(chunk[0]) for chunk in chunks) else []
