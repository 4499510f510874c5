"""Cuts up a table that was typed with the space bar.

A row is cut where its columns line up, or else in the only way that fits the headings.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from triominos.score_sheets.marks import Role
from .grammar import Kind, kind_of
from .spelling import NO_TILE, TILE, tidy
from .vocabulary import FINAL, LABEL, LEFT, NAME, role_of

# This cuts a row's text into cells, or into none if it cannot tell where they are.
Cut = Callable[[str], list[str]]
_HEADING = re.compile(r"(?i)running total|so far|final score|\d+\b|\S+(?: \d+\b(?! +\d))?")
_WITHIN_A_CELL = re.compile(r"(?<![\d+=])\d \d \d(?= ?=)| [+=] ?|[+=,] ")
_MOST_WORDS, _LONGEST = 24, 2000
# This heads a first column that is not written, and that only "Left" or "Final" may fill.
_NO_NUMBERS = " "
# A remark under a table need not keep to its columns.
_MOST = 0.8
_FIGURE = rf"-?\d{{1,4}}|{NO_TILE}"
_TURN = rf"{TILE}(?:=\d+|(?<=\d{{3}}) \d\d?)?(?:(?<!\d{{3}}) \d+)?|{NO_TILE}|0"
_LEFTOVERS = rf"(?:{LEFT} )?(?:{TILE}(?:, ?{TILE})*|\d\d?|{NO_TILE})"
_CELLS: dict[Role | None, str] = {
    Role.NAME: rf"(?!{NO_TILE}$|.* (?:{NO_TILE}|joker)$)[^\d=+]+|{NAME} \d+|drew",
    Role.NUMBER: rf"\d\d?|{LABEL}|{LEFT}|{FINAL}",
    Role.TILE: rf"{TILE}(?:=\d+)?|{NO_TILE}|0",
    Role.LEFT: _LEFTOVERS,
    Role.UNUSED: r"\D.*|",
}


def spaced_columns(header: str, rows: list[str]) -> tuple[list[str], Cut]:
    """Try each way to take `header` as headings, and choose the first that cuts the most rows."""
    starts = _straight_columns(header, [_bound(row) for row in rows if re.search(r"\d", row)])
    ways = [(_cut_at(starts, header), starts)]
    for headings in (re.split(r"\s{2,}", header.strip()), _HEADING.findall(header)):
        if role_of(headings[0]):
            ways.append((headings, []))
        else:
            # Over the turns' numbers there may be no heading.
            ways += [([_NO_NUMBERS, *headings], []), (["", *headings], [])]
    turn = _TURN if re.search(r"\d ?[+=/-] ?\d|\d{3}", "\n".join(rows[:3])) else _FIGURE

    def rows_cut(way: tuple[list[str], list[int]]) -> int:
        return sum(1 for row in rows if len(_cut(*way, turn, row)) > 1)

    headings, starts = max(ways, key=rows_cut)
    return [heading.strip() for heading in headings], partial(_cut, headings, starts, turn)


def _bound(row: str) -> str:
    """Make the spaces inside a turn into no-break spaces, so that no cut falls on one."""
    return _WITHIN_A_CELL.sub(lambda part: part[0].replace(" ", "\xa0"), row.rstrip())


def _straight_columns(header: str, rows: list[str]) -> list[int]:
    """Find where each column starts. If the rows do not line up, there is only the first."""
    starts = [0]
    for word in re.finditer(r"\S+", header):
        at = word.start()
        if at < 2:
            continue
        crossed = sum(1 for row in rows if row[at - 1 : at].strip(" "))
        begun = sum(1 for row in rows if re.match(r" \S", row[at - 1 :]))
        if header[at - 2] == " " or begun > _MOST * (begun + crossed):
            starts.append(at)
    straight = sum(1 for row in rows if _lined_up(starts, row)) >= _MOST * len(rows)
    padded = "  " in " ".join([header, *rows])
    by_chance = any(re.search(r"\b\d+ \d+", heading) for heading in _cut_at(starts, header))
    return starts if straight and padded and not by_chance else [0]


def _cut_at(starts: list[int], row: str) -> list[str]:
    return [row[start:end].strip() for start, end in pairwise([*starts, None])]


def _lined_up(starts: list[int], row: str) -> bool:
    """Whether no word crosses the start of a column, and each cell begins at its column's start."""
    for at, cell in zip(starts[1:], _cut_at(starts, row)[1:], strict=True):
        if row[at - 1 : at].strip(" ") or (cell and row[at] == " "):
            return False
    return True


def _cut(headings: list[str], starts: list[int], turn: str, row: str) -> list[str]:
    """`turn` is the pattern for a cell that holds a turn."""
    if len(row) > _LONGEST or (kind_of(row) == Kind.WORDS and not re.search(r"\d|\S  +\S", row)):
        return [row.strip()]
    bound = _bound(row)
    if len(starts) > 1 and _lined_up(starts, bound):
        first, *others = cells = _cut_at(starts, row)
        # A row with single spaces can fit the columns by chance.
        by_chance = "  " not in bound and not all(cells)
        two_in_one = re.search(r"\S  +\S", first) or any(
            re.match(r"\w+  ", cell) for cell in others
        )
        if not (by_chance or two_in_one):
            return cells
    roles = [role_of(heading) if heading else Role.NUMBER for heading in headings]
    if re.fullmatch(_CELLS[Role.NUMBER], tidy(row)) and roles[0] != Role.NAME:
        return [row.strip(), ""]
    if kind_of(row.split()[0]) == Kind.CLOSING:
        turn = f"{_LEFTOVERS}|{_FIGURE}"
        bound = re.sub(rf"(?i)(?<=\d) +{FINAL}", "", bound)
    for_role = {**_CELLS, None: turn, Role.TURN: turn}
    patterns = [for_role.get(role, _FIGURE) for role in roles]
    if headings[0] == _NO_NUMBERS:
        patterns[0] = f"{LEFT}|{FINAL}|"
    if roles[0] == Role.NAME and (Role.TILE in roles or Role.CORNER in roles):
        patterns[0] += "|"  # The name need stand only once.
    for gap in ("  +", " +"):
        if cells := _only_fit(re.split(gap, bound.strip()), patterns):
            return cells
    return []


def _only_fit(words: list[str], patterns: list[str]) -> list[str]:
    """Share the words among the cells' patterns, if there is just one way to do it."""
    # For each number of words used so far, two ways are enough to show that there are several.
    ways: dict[int, list[list[str]]] = {0: [[]]}
    for pattern in patterns:
        longer: dict[int, list[list[str]]] = defaultdict(list)
        for start, found in ways.items():
            for end in range(start, min(len(words), start + _MOST_WORDS) + 1):
                cell = " ".join(words[start:end]).replace("\xa0", " ")
                if re.fullmatch(pattern, tidy(cell)):
                    longer[end] += [[*way, cell] for way in found[:2]]
        ways = longer
    whole = ways.get(len(words), [])
    return whole[0] if len(whole) == 1 else []
