"""Finds a table: a header, the separator that it uses, and the rows under it."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from .cells import Kind, kind_of, misspelt, tidy
from .columns import columns_of
from .layouts import Layout, Way, layout_of
from .rows import Row, Splitter, header_splits
from .spaced_cells import rejoined, stand_side_by_side
from .vocabulary import LEFT, Role, is_title, role_of

_ROWS_TO_JUDGE_BY = 80
_TURNS = (Kind.FIGURE, Kind.TILE, Kind.WORKING, Kind.CLOSING, Kind.DATE)


class Table(NamedTuple):
    head: list[Row]
    header: list[str]
    body: list[tuple[Row, list[str]]]
    layout: Layout
    by_spaces: bool

    def is_uneven(self, cells: list[str]) -> bool:
        """Spaces mark no empty cells, so only a row of the header's width has columns."""
        return self.by_spaces and len(cells) != len(self.header)


def table_at(rows: list[Row], at: int, above: Row | None) -> Table | None:
    text = rows[at].text
    if at + 1 == len(rows) or kind_of(text) == Kind.EMPTY:
        return None
    if re.search(r"\d ?= ?\d", text) or re.fullmatch(rf"{LEFT}[ :=;,]*\d[-\d ,;+/]*", tidy(text)):
        return None
    for header, splitter in header_splits(text, _below(rows, at)):
        start, under = at + 1, splitter.split(rows[at + 1].text)
        roles = set() if _heads_one_player(header, under) else _roles(header)
        if roles is None or _is_a_title(header, under, splitter):
            continue
        if splitter.by_spaces and not _may_be_spaced(header, roles, rows[at], rows[at + 1]):
            continue
        if (second := _roles(under)) is not None and not _has_turns(under):
            # Two rows of words: the header is the one that says more. The other has units.
            if len(second) >= len(roles):
                continue
            start += 1
        if start == len(rows):
            continue
        if len(roles) < 2 and not _heads(header, rows[start : start + 2], splitter):
            continue
        fit = rejoined if splitter.by_spaces and Role.TILE not in roles else _fitted
        rest = ((row, fit(cells, header)) for row, cells in _body(rows, start, splitter))
        body = list(islice(rest, _ROWS_TO_JUDGE_BY))
        sample = [c for _, c in body if not splitter.by_spaces or len(c) == len(header)]
        columns = columns_of(header, sample)
        layout = layout_of(columns, splitter.split(above.text) if above else [])
        if body and layout and (splitter.by_spaces or any(c.holds_turns for c in columns)):
            return Table(rows[at:start], header, [*body, *rest], layout, splitter.by_spaces)
    return None


def _below(rows: list[Row], at: int) -> list[str]:
    """The rows under a line with a word in it, as far as the next empty line."""
    text = rows[at].text
    if " " not in text or not re.search(r"[^\W\d]", text):
        return []
    first, *later = rows[at + 1 : at + _ROWS_TO_JUDGE_BY]
    return [row.text for row in (first, *takewhile(lambda row: not row.spaced, later))]


def _roles(cells: list[str]) -> set[object] | None:
    """What a row names, if it can be a header at all."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2:
        return None
    numbers = []
    for cell in filled:
        kind = kind_of(cell)
        if kind == Kind.FIGURE:
            numbers.append(tidy(cell))
        elif kind in _TURNS and not (kind == Kind.CLOSING and cell.replace(" ", "").isalpha()):
            if any(map(str.isdecimal, cell)) and not (role_of(cell) and tidy(cell)[-2:-1] == " "):
                return None
        elif kind == Kind.EMPTY and cell.casefold() not in ("drew", "x", "#") and tidy(cell):
            return None
    roles: set[object] = {role_of(cell) for cell in filled}
    roles -= {None, Role.OTHER}
    if numbers:
        counted = [str(n) for n in range(1, len(numbers) + 1)]
        starts_a_row = role_of(filled[0]) in (Role.LEFT, Role.FINAL) or len(numbers) < 2
        if counted not in (numbers, numbers[::-1]) or starts_a_row or not roles:
            return None
        roles.add("numbered")
    return roles


def _heads_one_player(header: list[str], under: list[str]) -> bool:
    """One name, beside an empty corner over the turns' numbers."""
    alone = [bool(cell) for cell in header[:2]] == [False, True] and not any(header[2:])
    numbered = tidy(under[0]) == "1" or kind_of(under[0]) == Kind.LABEL if under else False
    return alone and numbered and kind_of(header[1]) == Kind.WORDS


def _is_a_title(header: list[str], under: list[str], splitter: Splitter) -> bool:
    """The words of "Triominos scores" could head two columns."""
    titles = [cell for cell in header if is_title(cell)]
    others = {role_of(cell) for cell in header if cell not in titles} - {None}
    loose = splitter.by_spaces or len(under) < len(header)
    return bool(titles) and loose and len(others) < 2


def _may_be_spaced(header: list[str], roles: set[object], row: Row, under: Row) -> bool:
    """Any title has spaces, so a header with no other separator must say more for itself."""
    if is_title(row.text) and under.spaced:
        return False
    if any(
        len(_roles(cells) or ()) and not how.by_spaces for cells, how in header_splits(under.text)
    ):
        return False
    of_turns = roles & {Role.NAME, Role.TILE, Role.CORNER, Role.SUM, "numbered"}
    return len(roles) < 2 or bool(of_turns) or role_of(header[0]) == Role.TURN


def _has_turns(cells: list[str]) -> bool:
    return any(kind_of(cell) in (*_TURNS, Kind.EMPTY) for cell in cells if cell) and (
        "numbered" not in (_roles(cells) or ())
    )


def _heads(header: list[str], rows: list[Row], splitter: Splitter) -> bool:
    """Whether words that say little, such as names, stand over the cells of a first turn."""
    first = splitter.split(rows[0].text)
    if not _has_turns(first):
        return False
    if splitter.by_spaces:
        if role_of(header[0]) == Role.TURN or not header[0]:
            return True
        turns = rejoined(first, header)
        second = splitter.split(rows[1].text) if rows[1:] else []
        return len(turns) == len(header) and stand_side_by_side(turns, second)
    if role_of(header[0]) in (Role.TURN, Role.NAME) and len(first) > 1:
        return True
    filled = [at for at, cell in enumerate(first) if cell]
    named = [at for at, cell in enumerate(header) if cell]
    if is_title(header[named[0]]) and kind_of(first[filled[0]]) == Kind.WORDS:
        return named[-1] >= filled[-1]
    return len(first) > 1 and len(header) > filled[-1]


def _body(rows: list[Row], start: int, splitter: Splitter) -> Iterator[tuple[Row, list[str]]]:
    seen: set[str] = set()
    cells = splitter.split(rows[start].text)
    for at in range(start, len(rows)):
        after = splitter.split(rows[at + 1].text) if at + 1 < len(rows) else []
        if at > start and _starts_another(rows[at], cells, after, seen):
            return
        yield rows[at], cells
        seen.update(cells)
        cells = after


def _starts_another(row: Row, cells: list[str], after: list[str], seen: set[str]) -> bool:
    filled = [(at, cell) for at, cell in enumerate(cells) if cell]
    if len(filled) != 1:
        roles = _roles(cells)
        if roles is None or any(cell.islower() and misspelt(cell) for cell in cells):
            return False
        return len(roles) > 1 or row.spaced or role_of(cells[0]) == Role.TURN
    [(column, words)] = filled
    if kind_of(words) != Kind.WORDS or words in seen:
        # A table with another separator is one cell here.
        return len(cells) == 1 and any(len(_roles(c) or ()) > 1 for c, _ in header_splits(words))
    below = [(at, kind_of(cell)) for at, cell in enumerate(after) if cell]
    if len(below) > 1:
        return _roles(after) is not None and not _has_turns(after)
    if below and below[0][1] != Kind.WORDS:
        return below[0][0] == column
    return row.spaced or len(cells) == 1


def _fitted(cells: list[str], header: list[str]) -> list[str]:
    """Put 3,1,2 together again where its commas, or spaces, have split a tile's cell."""
    extra = cells[len(header) :]
    if len(extra) < 2 or (len(extra) > 2 and not any(extra)):
        return cells
    for at, heading in enumerate(header):
        three = cells[at : at + 3]
        split = len(three) == 3 and all(len(cell) == 1 and cell.isdecimal() for cell in three)
        # With no heading beside it, the tile has three columns of its own.
        if split and role_of(heading) == Role.TILE and header[at + 1 : at + 2] != [""]:
            return [*cells[:at], "".join(three), *cells[at + 3 :]]
    return cells


def names_its_players(table: Table) -> bool:
    """If not, the line above it is a name."""
    return table.layout.way != Way.ROWS or bool(table.layout.blocks[0].names)
