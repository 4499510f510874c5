"""Finds a table: a header, the way that its rows are cut into cells, and the rows under it."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice, takewhile, zip_longest
from typing import NamedTuple

from triominos.score_sheets.limits import LONGEST_LINE
from triominos.score_sheets.marks import Role
from .columns import FIGURES, TILES, roles_of
from .grammar import Kind, kind_of
from .rows import SEPARATORS, Row, split_at
from .spaces import Cut, spaced_columns
from .spelling import DATE, tidy
from .vocabulary import TITLE, fold, role_of

_ROWS_TO_JUDGE_BY = 80
_HOLDS_A_TURN = re.compile(r"\d ?= ?\d|\d[+/-]\d[+/-]\d(?!\d)")
# Two tiles, or two children's points, with only spaces between make a header of the words above.
_SIDE_BY_SIDE = re.compile(
    r".*(?:=\d+|\d{3})(?: \d\d?){0,2} (?:\d{3}[= ]\d|\d\D\d\D\d=)|.*\d{3} \d{3}|\d\d? \d\d?$"
)


class Table(NamedTuple):
    """`head` is the header's one or two rows. A row has no cells if spaces do not part them."""

    head: list[Row]
    header: list[str]
    roles: list[Role]
    body: list[tuple[Row, list[str]]]


def table_at(rows: list[Row], at: int) -> Table | None:
    found = _header_at(rows, at)
    if not found:
        return None
    header, cut = found
    head, under = [rows[at]], cut(rows[at + 1].text)
    if _is_header(under) and len(_roles(under)) >= max(2, len(_roles(header))):
        # Only children's names stand over a header, which then repeats. Anything else is a title.
        filled = [cell for cell in under if cell]
        if len(set(filled)) == len(filled) or Role.NAME in _roles(under):
            return None
        header = [" ".join(both).strip() for both in zip_longest(header, under, fillvalue="")]
        head.append(rows[at + 1])
    body = [(row, _whole_tile(cells, header)) for row, cells in _body(rows, at + len(head), cut)]
    roles = roles_of(header, [cells for _, cells in body[:_ROWS_TO_JUDGE_BY] if len(cells) > 1])
    return Table(head, header + [""] * (len(roles) - len(header)), roles, body)


def _header_at(rows: list[Row], at: int) -> tuple[list[str], Cut] | None:
    text = rows[at].text
    if at + 1 == len(rows) or len(text) > LONGEST_LINE or _HOLDS_A_TURN.search(text):
        return None
    framed = text.strip().startswith("|") and text.strip().endswith("|")
    for separator in SEPARATORS:
        if separator in text:
            cut = partial(split_at, separator, framed=framed and separator == "|")
            header = cut(text)
            if _is_header(header) and _heads_a_table(header, rows[at + 1 : at + 4], cut):
                return header, cut
    return _spaced_header_at(rows, at)


def _heads_a_table(header: list[str], rows: list[Row], cut: Cut) -> bool:
    first = cut(rows[0].text)
    if _heads(header, first):
        return True
    # A note may stand between a header and its first turn, if the header is surely one.
    sure = not header[0] or role_of(header[0]) == Role.NUMBER or len(header) > 2
    is_a_title = header[0] and not _roles(header) and _is_header(first)
    return sure and not is_a_title and any(_heads(header, cut(row.text)) for row in rows[1:])


def _heads(header: list[str], first: list[str]) -> bool:
    """Whether words that say little, such as names, stand over the cells of a first turn."""
    if _is_title(header):
        return False
    if len(first) < 2:
        return _has_known_headings(header)
    if _has_known_headings(header) or _is_header(first):
        return len(_roles(header)) > 1 or len(_roles(first)) > 1
    kinds = [kind_of(cell) for cell in first if cell]
    if all(kind == Kind.WORDS for kind in kinds):
        return False
    if _roles(header):
        return True
    # "Smith, Anna" over "312, 6" is one name over a tile and its sum.
    one_turn = kinds[:2] == [Kind.TILE, Kind.FIGURE] and all(header) and first[1] != "0"
    return not any(first[len(header) :]) and not (one_turn and len(header) < 4)


def _spaced_header_at(rows: list[Row], at: int) -> tuple[list[str], Cut] | None:
    text = rows[at].text
    words = text.split()
    if re.search("[\t;|,:]", text) or not _is_header(words):
        return None
    if _is_title(words) or re.search("[\t;|]", rows[at + 1].text):
        return None
    later = takewhile(lambda row: not row.spaced, rows[at + 2 : at + _ROWS_TO_JUDGE_BY])
    below = [row.text for row in (rows[at + 1], *later)]
    numbered = role_of(words[0]) == Role.NUMBER and not words[1].isdecimal()
    if _has_known_headings(words) or numbered or _side_by_side(below):
        return spaced_columns(text, below)
    return None


def _side_by_side(rows: list[str]) -> bool:
    first = tidy(rows[0][:200])
    second = tidy(rows[1][:200]) if len(rows) > 1 else ""
    if re.fullmatch(r"\d\d? \d\d?", first):
        # "6 6" is points with their total, and "1 6" a turn's number with its points.
        left, right = first.split()
        return left != right and "1" not in (left, right) and bool(_SIDE_BY_SIDE.match(second))
    return bool(_SIDE_BY_SIDE.match(first) or ("=" in second and _SIDE_BY_SIDE.match(second)))


def _roles(cells: list[str]) -> set[Role | None]:
    return {role_of(cell) for cell in cells if cell} - {None, Role.UNUSED}


def _has_known_headings(cells: list[str]) -> bool:
    return len(_roles(cells)) > 1 and bool(_roles(cells) & {*TILES, *FIGURES})


def _is_title(cells: list[str]) -> bool:
    others = [cell for cell in cells if not TITLE.search(fold(cell))]
    return len(others) < len(cells) and _roles(others).isdisjoint({Role.NAME, Role.NUMBER})


def _is_header(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    one_name_after_a_corner = len(cells) == 2 and not cells[0]
    if len(filled) < 2 and not one_name_after_a_corner:
        return False
    if any(cell.isdecimal() for cell in filled) and not _numbers_the_turns(filled):
        return False
    return all(cell.isdecimal() or _is_heading(cell) for cell in set(filled))


def _numbers_the_turns(cells: list[str]) -> bool:
    """Numbers are headings only if they count from 1, beside a heading such as Name or Total."""
    starts = (re.match(r"\d{1,4}$|\d\d? ", cell) for cell in cells)
    numbers = [int(start[0]) for start in starts if start]
    if not numbers:
        return True
    if numbers != list(range(1, len(numbers) + 1)) or cells[-1] == "1":
        return False
    return bool(_roles(cells) & {Role.NAME, Role.TOTAL, Role.FINAL})


def _is_heading(cell: str) -> bool:
    kind = kind_of(cell)
    if kind == Kind.CLOSING:
        return not re.search(r"\d", cell) or bool(re.fullmatch(r"(?i)(total|score) \d", cell))
    if kind in (Kind.WORDS, Kind.LABEL) or cell in ("Drew", "J", "X"):
        return True
    return not tidy(cell) or bool(DATE.fullmatch(tidy(cell)))


def _body(rows: list[Row], start: int, cut: Cut) -> Iterator[tuple[Row, list[str]]]:
    """A table ends before the next header, or before a name with lines of turns under it."""
    # Rows of mere words are held back, since they may belong to what comes after the table.
    words: list[tuple[Row, list[str]]] = []
    for at, row in enumerate(islice(rows, start, None), start):
        cells = cut(row.text)
        filled = [cell for cell in cells if cell]
        lone = kind_of(filled[0]) if len(filled) == 1 else None
        if at > start and not row.text[0].isdecimal() and (found := _header_at(rows, at)):
            header, _ = found
            if (_roles(header) or row.spaced or words) and "Drew" not in header[2:]:
                return
        if words and lone == Kind.TILE:
            _, cells_above = words[-1]
            if cells[0] and cells_above[0]:
                return
        words.append((row, cells))
        if lone != Kind.WORDS:
            yield from words
            words = []
    yield from words


def _whole_tile(cells: list[str], header: list[str]) -> list[str]:
    """Put 3,1,2 together again where its commas have split a tile's cell."""
    if len(cells) < len(header) + 2:
        return cells
    for at, heading in enumerate(header):
        split = re.fullmatch(r"\d,\d,\d", ",".join(cells[at : at + 3]))
        if split and role_of(heading) == Role.TILE and header[at + 1 : at + 2] != [""]:
            return [*cells[:at], split[0], *cells[at + 3 :]]
    return cells
