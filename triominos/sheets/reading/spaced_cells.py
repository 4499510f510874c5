"""Which of a row's words belong together, where only spaces separate its cells."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..limits import LONGEST_CELL
from .cells import Kind, kind_of
from .turns import HIGHEST_SUM
from .vocabulary import NAME, role_of

_ONE_CELL = re.compile(rf"\d \d \d(?:, \d \d \d)*|{NAME} \d+", re.IGNORECASE)
TURNS = (Kind.TILE, Kind.EMPTY)
_BELONGING = (
    ({Kind.TILE}, {Kind.FIGURE}),
    ({Kind.TILE, Kind.EMPTY}, {Kind.FIGURE}),
    ({Kind.LABEL}, {Kind.FIGURE, Kind.TILE}),
)


@lru_cache(maxsize=4096)
def is_one_cell(chunk: str) -> bool:
    first, *rest = one_by_one(chunk)
    if not rest or _ONE_CELL.fullmatch(chunk):
        return True
    figures = all(kind_of(word) == Kind.FIGURE for word in rest)
    return (figures and "=" in first) or (kind_of(first) == Kind.LABEL and len(rest) == 1)


def one_by_one(text: str) -> list[str]:
    if len(text) > LONGEST_CELL:
        return [text]
    tight = re.sub(" ?([+=]) ?", r"\1", " ".join(text.split()))
    cells: list[str] = []
    for word in re.findall(r"\d \d \d=\S*|\S+", tight):
        last = cells[-1] if cells else ""
        named = kind_of(last) == Kind.WORDS or cells == ["Drew"]
        one_name = named and kind_of(word) == Kind.WORDS
        if last and (one_name or last.endswith(",") or kind_of(f"{last} {word}") == Kind.LABEL):
            cells[-1] = f"{last} {word}"
        else:
            cells.append(word)
    return cells


def lacks_its_corner(header: str, below: Sequence[str]) -> bool:
    """Whether only names stand over numbered rows such as "1 3+1+2=6 pass"."""
    if role_of(header.split()[0]):
        return False
    for turn, row in enumerate(below, 1):
        number, *cells = one_by_one(row)
        if number != str(turn):
            return False
        if sum(map(_is_a_turn, cells)) > 1:
            return True
    return False


def _is_a_turn(cell: str) -> bool:
    """Not 0, which may be the sum or the total of the turn before it."""
    return kind_of(cell) in TURNS and cell != "0"


def rejoined(cells: list[str], header: list[str]) -> list[str]:
    """Put a figure back with the turn or the "left" that it belongs to, if the row then fits."""
    if len(cells) <= len(header):
        return cells
    label, *figures = cells
    only_names = all(heading and not role_of(heading) for heading in header)
    if only_names and len(figures) == len(header) and kind_of(label) == Kind.LABEL:
        return [f"{label} {figure}" for figure in figures]
    for owners, owned in _BELONGING:
        joined = cells[:1]
        for cell in cells[1:]:
            if kind_of(joined[-1]) in owners and kind_of(cell) in owned:
                joined[-1] += f" {cell}"
            else:
                joined.append(cell)
        if len(joined) == len(header):
            return joined
    return cells


def stand_side_by_side(first: list[str], second: list[str]) -> bool:
    """Whether two rows hold a turn for each of several children, and not one child's turns."""
    if all("=" in cell for cell in first):
        return True
    if all(map(_is_a_turn, first)) and Kind.TILE in map(kind_of, first):
        return True
    cells = [*first, *second]
    if len(first) != len(second) or not all(re.fullmatch(r"[0-9]{1,2}|x", cell) for cell in cells):
        return False
    points = [0 if cell == "x" else int(cell) for cell in cells]
    numbered, tile = points[0] == 1, len(first) > 2 and max(points[:3]) <= 5
    totalled = len(first) == 2 and (
        points[0] == points[1] or abs(points[3] - points[1] - points[2]) <= 2
    )
    return not (numbered or tile or totalled) and max(points) <= HIGHEST_SUM
