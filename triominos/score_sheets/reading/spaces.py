"""A table typed with the space bar. A row is cut where its columns are, or in its one only way."""

import re
from collections.abc import Callable
from functools import partial

from triominos.score_sheets.marks import Role
from .grammar import Kind, kind_of
from .spelling import NO_TILE, TILE, tidy
from .vocabulary import FINAL, LABEL, LEFT, NAME, role_of

Cut = Callable[[str], list[str] | None]
_HEADING = re.compile(r"(?i)running total|so far|final score|\d+\b|\S+(?: \d+\b(?! +\d))?")
_WITHIN_A_CELL = re.compile(r"(?<![\d+=])\d \d \d(?= ?=)| [+=] ?|[+=,] ")
_MOST_WORDS, _LONGEST = 24, 2000
# The heading of a first column that is not written, and that only "Left" or "Final" may fill.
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


def columns_in(header: str, rows: list[str]) -> tuple[list[str], Cut]:
    """Of the ways to take `header` as headings, the first that cuts the most rows."""
    starts = _straight_columns(header, [f" {_bound(row)}" for row in rows if re.search(r"\d", row)])
    ways = [(_at(starts, header), starts)]
    for headings in (re.split(r"\s{2,}", header.strip()), _HEADING.findall(header)):
        # Over the turns' numbers there may be no heading.
        corners = [[]] if role_of(headings[0]) else [[_NO_NUMBERS], [""]]
        ways += [(corner + headings, []) for corner in corners]
    turn = _TURN if re.search(r"\d ?[+=/-] ?\d|\d{3}", "\n".join(rows[:3])) else _FIGURE
    cuts = [(headings, partial(_cut, headings, starts, turn)) for headings, starts in ways]
    headings, cut = max(cuts, key=lambda way: sum(len(way[1](row) or ()) > 1 for row in rows))
    return [heading.strip() for heading in headings], cut


def _bound(row: str) -> str:
    """With the spaces inside a turn made into something else, so that no cut falls on one."""
    return _WITHIN_A_CELL.sub(lambda part: part[0].replace(" ", "\xa0"), row.rstrip())


def _straight_columns(header: str, rows: list[str]) -> list[int]:
    starts = [0]
    for at in (word.start() for word in re.finditer(r"\S+", header) if word.start() > 1):
        crossed = sum(row[at : at + 1].strip(" ") != "" for row in rows)
        begun = sum(bool(re.match(r" \S", row[at:])) for row in rows)
        if header[at - 2] == " " or begun > _MOST * (begun + crossed):
            starts.append(at)
    straight = sum(_lined_up(starts, row[1:]) for row in rows) >= _MOST * len(rows)
    by_chance = any(re.search(r"\b\d+ \d+", heading) for heading in _at(starts, header))
    return starts if straight and "  " in header + "".join(rows) and not by_chance else [0]


def _at(starts: list[int], row: str) -> list[str]:
    return [row[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _lined_up(starts: list[int], row: str) -> bool:
    cells = zip(starts[1:], _at(starts, row)[1:], strict=True)
    return all(row[at - 1 : at] in " " and not (cell and row[at] == " ") for at, cell in cells)


def _cut(headings: list[str], starts: list[int], turn: str, row: str) -> list[str] | None:
    bound, roles = _bound(row[:_LONGEST]), [role_of(h) if h else Role.NUMBER for h in headings]
    closing = kind_of(row.split()[0]) == Kind.CLOSING
    if len(row) > _LONGEST or (kind_of(row) == Kind.WORDS and not re.search(r"\d|\S  +\S", row)):
        return [row.strip()]
    # A row with single spaces can fit the columns by chance.
    if starts[1:] and _lined_up(starts, bound) and ("  " in bound or all(_at(starts, row))):
        first, *others = _at(starts, row)
        if not re.search(r"\S  +\S", first) and not any(re.match(r"\w+  ", c) for c in others):
            return [first, *others]
    if re.fullmatch(_CELLS[Role.NUMBER], tidy(row)) and roles[0] != Role.NAME:
        return [row.strip(), ""]
    if closing:
        turn, bound = f"{_LEFTOVERS}|{_FIGURE}", re.sub(rf"(?i)(?<=\d) +{FINAL}", "", bound)
    cells = [_CELLS.get(role, turn if role in (None, Role.TURN) else _FIGURE) for role in roles]
    cells[0] = f"{LEFT}|{FINAL}|" if headings[0] == _NO_NUMBERS else cells[0]
    if roles[0] == Role.NAME and {Role.TILE, Role.CORNER} & {*roles}:
        cells[0] += "|"  # The name need stand only once.
    for words in (re.split("  +", bound.strip()), re.split(" +", bound.strip())):
        ways: dict[int, list[list[str]]] = {0: [[]]}
        for pattern in cells:
            earlier, ways = ways, {}
            for start, found in earlier.items():
                for end in range(start, min(len(words), start + _MOST_WORDS) + 1):
                    cell = " ".join(words[start:end]).replace("\xa0", " ")
                    if re.fullmatch(pattern, tidy(cell)):
                        ways[end] = [*ways.get(end, ()), *([*way, cell] for way in found)][:2]
        if len(whole := ways.get(len(words), [])) == 1:
            return whole[0]
    return None
