"""Finds a table: a header, the separator that it uses, and the rows under it."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice, takewhile, zip_longest
from typing import NamedTuple

from triominos.score_sheets.limits import LONGEST_LINE
from triominos.score_sheets.marks import Role
from .columns import FIGURES, TILES, roles_of
from .grammar import Kind, kind_of
from .rows import MARKS, Row, split_at
from .spaces import Cut, columns_in
from .spelling import DATE, tidy
from .vocabulary import TITLE, fold, role_of

_ROWS_TO_JUDGE_BY = 80
_HOLDS_A_TURN = re.compile(r"\d ?= ?\d|\d[+/-]\d[+/-]\d(?!\d)")
# Under mere words: two tiles with only spaces between, or two children's points.
_SIDE_BY_SIDE = re.compile(
    r".*(?:=\d+|\d{3})(?: \d\d?){0,2} (?:\d{3}[= ]\d|\d\D\d\D\d=)|.*\d{3} \d{3}|\d\d? \d\d?$"
)


class Table(NamedTuple):
    """A row's cells are None if spaces do not say where they are."""

    head: list[Row]
    header: list[str]
    roles: list[Role]
    body: list[tuple[Row, list[str] | None]]


def table_at(rows: list[Row], at: int) -> Table | None:
    if not (found := _header_at(rows, at)):
        return None
    (header, cut), head = found, rows[at : at + 1]
    under = cut(rows[at + 1].text) or []
    if _is_header(under) and len(_roles(under)) >= max(2, len(_roles(header))):
        # Only children's names stand over a header. Anything else there is a title.
        if len(set(under) - {""}) == sum(map(bool, under)) or Role.NAME in _roles(under):
            return None
        header = [" ".join(both).strip() for both in zip_longest(header, under, fillvalue="")]
        head = rows[at : at + 2]
    body = [(row, c and _whole_tile(c, header)) for row, c in _body(rows, at + len(head), cut)]
    roles = roles_of(header, [c for _, c in body[:_ROWS_TO_JUDGE_BY] if c and len(c) > 1])
    return Table(head, header + [""] * (len(roles) - len(header)), roles, body)


def _header_at(rows: list[Row], at: int) -> tuple[list[str], Cut] | None:
    text = rows[at].text
    if at + 1 == len(rows) or len(text) > LONGEST_LINE or _HOLDS_A_TURN.search(text):
        return None
    for mark in (mark for mark in MARKS if mark in text):
        framed = mark == "|" and text.strip()[0] == text.strip()[-1] == mark
        cut = partial(split_at, mark, framed=framed)
        if not _is_header(header := cut(text)):
            continue
        # A note may stand between a header and its first turn.
        sure = not header[0] or role_of(header[0]) == Role.NUMBER or len(header) > 2
        under = [cut(row.text) for row in rows[at + 1 : at + (4 if sure else 2)]]
        titled = header[0] and not _roles(header) and _is_header(under[0])
        if any(_heads(header, cells) for cells in under[: 1 if titled else None]):
            return header, cut
    if re.search("[\t;|,:]", text) or not _is_header(words := text.split()):
        return None
    later = takewhile(lambda row: not row.spaced, rows[at + 2 : at + _ROWS_TO_JUDGE_BY])
    below = [row.text for row in (rows[at + 1], *later)]
    headed = _is_headed(words) or (role_of(words[0]) == Role.NUMBER and not words[1].isdecimal())
    if _is_title(words) or re.search("[\t;|]", below[0]):
        return None
    return columns_in(text, below) if headed or _side_by_side(below) else None


def _side_by_side(rows: list[str]) -> bool:
    first, second, *_ = (tidy(row[:200]) for row in (*rows, ""))
    if re.fullmatch(r"\d\d? \d\d?", first):
        # "6 6" is points with their total, and "1 6" a turn's number with its points.
        return len({*first.split()} - {"1"}) == 2 and bool(_SIDE_BY_SIDE.match(second))
    return bool(_SIDE_BY_SIDE.match(first) or ("=" in second and _SIDE_BY_SIDE.match(second)))


def _roles(cells: list[str]) -> set[Role | None]:
    return {role_of(cell) for cell in cells if cell} - {None, Role.UNUSED}


def _is_headed(cells: list[str]) -> bool:
    return len(_roles(cells)) > 1 and bool(_roles(cells) & {*TILES, *FIGURES})


def _is_title(cells: list[str]) -> bool:
    titles = [cell for cell in cells if TITLE.search(fold(cell))]
    return bool(titles) and not _roles([cell for cell in cells if cell not in titles]) & {
        Role.NAME,
        Role.NUMBER,
    }


def _is_header(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    numbers = [int(found[0]) for cell in filled if (found := re.match(r"\d{1,4}$|\d\d? ", cell))]
    numbers *= any(map(str.isdecimal, filled))
    if numbers and (numbers != [*range(1, len(numbers) + 1)] or filled[-1] == "1"):
        return False
    if (numbers and not _roles(filled) & {Role.NAME, Role.TOTAL, Role.FINAL}) or len(cells) < 2:
        return False
    enough = len(filled) > 1 or (len(cells) == 2 and not cells[0])
    return enough and all(cell.isdecimal() or _is_heading(cell) for cell in set(filled))


def _is_heading(cell: str) -> bool:
    if (kind := kind_of(cell)) == Kind.CLOSING:
        return not re.search(r"\d", cell) or bool(re.fullmatch(r"(?i)(total|score) \d", cell))
    odd = cell in ("Drew", "J", "X") or not tidy(cell) or DATE.fullmatch(tidy(cell))
    return kind in (Kind.WORDS, Kind.LABEL) or bool(odd)


def _heads(header: list[str], first: list[str]) -> bool:
    """Whether words that say little, such as names, stand over the cells of a first turn."""
    if _is_title(header) or len(first) < 2:
        return _is_headed(header) and not _is_title(header)
    if _is_headed(header) or _is_header(first):
        return len(_roles(header)) > 1 or len(_roles(first)) > 1
    kinds = [kind_of(cell) for cell in first if cell]
    # "Smith, Anna" over "312, 6" is one name over a tile and its sum.
    one_turn = kinds[:2] == [Kind.TILE, Kind.FIGURE] and all(header) and first[1] != "0"
    fits = _roles(header) or not (any(first[len(header) :]) or (one_turn and len(header) < 4))
    return bool(fits and set(kinds) - {Kind.WORDS})


def _body(rows: list[Row], start: int, cut: Cut) -> Iterator[tuple[Row, list[str] | None]]:
    """Up to the next header with the words over it, or to a name with lines of turns under it."""
    words: list[tuple[Row, list[str] | None]] = []
    for at, row in enumerate(islice(rows, start, None), start):
        cells = cut(row.text)
        filled = [cell for cell in cells or [row.text] if cell]
        lone = kind_of(filled[0]) if len(filled) == 1 else None
        found = at > start and not row.text[0].isdecimal() and _header_at(rows, at)
        if found and (_roles(found[0]) or row.spaced or words) and "Drew" not in found[0][2:]:
            return
        if words and lone == Kind.TILE and (cells or [""])[0] and (words[-1][1] or [""])[0]:
            return
        words.append((row, cells))
        if not (cells and lone == Kind.WORDS):
            yield from words
            words = []
    yield from words


def _whole_tile(cells: list[str], header: list[str]) -> list[str]:
    """Put 3,1,2 together again where its commas have split a tile's cell."""
    for at, heading in enumerate(header if len(cells) > len(header) + 1 else ()):
        split = re.fullmatch(r"\d,\d,\d", ",".join(cells[at : at + 3]))
        if split and role_of(heading) == Role.TILE and header[at + 1 : at + 2] != [""]:
            return [*cells[:at], split[0], *cells[at + 3 :]]
    return cells
