"""Each column's likeliest role: by its heading, or else by its cells. An adult can correct it."""

import re
from collections import Counter
from itertools import pairwise, zip_longest

from triominos.score_sheets.marks import Role
from .grammar import Kind, kind_of
from .spelling import corners, tidy
from .vocabulary import DAY, fold, role_of

TILES = (Role.TILE, Role.CORNER, Role.TURN, Role.CHILD)
FIGURES = (Role.SUM, Role.TOTAL)


class _Column:
    def __init__(self, heading: str, *cells: str) -> None:
        self.heading, self.cells, self.role = heading, cells, role_of(heading)
        kinds = (kind for kind, _ in Counter(map(kind_of, cells)).most_common())
        self.kind = next((k for k in kinds if k not in (Kind.NOTHING, Kind.CLOSING)), Kind.NOTHING)
        texts = [tidy(cell[:200]) for cell in cells]
        self.numbers = {at: int(t) for at, t in enumerate(texts) if re.fullmatch(r"\d{1,4}", t)}
        steps = pairwise([(-1, 0), *self.numbers.items()])
        self.counts = all(b == 1 or 0 <= b - a <= later - at for (at, a), (later, b) in steps)
        self.has_sums = any("=" in text[1:] for text in texts)
        self.stray = not heading and 2 * sum(map(bool, cells)) < len(cells)

    @property
    def open(self) -> bool:
        return self.role is None and self.kind in (Kind.TILE, Kind.FIGURE) and not self.stray


def roles_of(header: list[str], rows: list[list[str]]) -> list[Role]:
    turns = [cells for cells in rows if Kind.CLOSING not in map(kind_of, cells[:2])] or rows
    columns = [_Column(*cells) for cells in zip_longest(header, *turns, fillvalue="")]
    used = zip(columns, zip_longest(header, *rows), strict=False)
    _names_and_numbers(columns, first=next(column for column, cells in used if any(cells)))
    names = next((c.cells for c in columns if c.role == Role.NAME), ())
    children = len(set(names) - {""}) or 1
    for c in columns:
        if re.fullmatch(DAY, fold(c.heading)) and c.cells != names and len({*c.cells} - {""}) > 1:
            c.role = Role.GAME
    if names:
        _beside_names(columns, once_each=children == len(names))
    elif not _with(columns, Role.TILE, Role.CORNER):
        for c in columns:
            if c.role is None and c.heading and (c.kind != Kind.WORDS or c.has_sums):
                c.role = Role.CHILD
    starts = [at for at, c in enumerate(columns) if c.role in TILES and c.role != Role.CORNER]
    for start, end in pairwise([0, *starts[1:], len(columns)]):
        _sum_and_total(columns[start:end], children)
    return [column.role or Role.UNUSED for column in columns]


def _with(columns: list[_Column], *roles: Role) -> list[_Column]:
    return [column for column in columns if column.role in roles]


def _names_and_numbers(columns: list[_Column], first: _Column) -> None:
    headed = _with(columns, Role.TILE, Role.CORNER, Role.TURN, Role.SUM)
    across = any(c.open and c.has_sums for c in columns)
    for c in columns:
        numbering = c is first and c.kind != Kind.WORDS and (c.counts or not c.heading)
        if c.has_sums and across and c.role not in TILES:
            c.role = None  # A child called Tally, or Sum.
        elif numbering and c.kind != Kind.TILE and c.role in (None, Role.NAME):
            c.role = Role.NUMBER if c.numbers or c.kind == Kind.LABEL or not c.heading else c.role
        elif c.role == Role.NUMBER and c.kind == Kind.TILE and (c.has_sums or not c.counts):
            c.role = Role.TILE
    wordy = [c for c in columns if c.role is None and c.kind == Kind.WORDS and not c.has_sums]
    if wordy and not _with(columns, Role.NAME) and (headed or wordy[0] in columns[:2]):
        wordy[0].role = Role.NAME


def _beside_names(columns: list[_Column], once_each: bool) -> None:
    for three in zip(columns, columns[1:], columns[2:], strict=False):
        roles, numbers = [c.role for c in three], [n for c in three for n in c.numbers.values()]
        small = all(c.numbers for c in three) and sum(n <= 5 for n in numbers) > 0.8 * len(numbers)
        free = roles[0] in (None, Role.TILE) and {*roles} <= {None, Role.TILE, Role.LEFT}
        if small and free and (Role.TILE in roles or not once_each):
            for column in three:
                column.role = Role.CORNER
    unknown = [c for c in columns if c.open or c.role == Role.SUM]
    if _with(columns, Role.TURN):
        # Among turns, a numbered heading is another, unless its figures are all one top mark.
        for c in (c for c in unknown if c.open and not re.fullmatch(r"\D+", c.heading)):
            c.role = Role.TURN if len(set(c.cells)) > 1 else Role.UNUSED
    elif unknown and not _with(columns, *TILES):
        if once_each and len({c.kind for c in unknown}) < len(unknown):
            for c in unknown:
                c.role = Role.TURN
        elif unknown[0].kind == Kind.TILE:
            unknown[0].role = Role.TILE
    if _with(columns, Role.TURN) or len(_with(columns, Role.TILE)) > len(_with(columns, Role.NAME)):
        # After several turns in a row, a total that is not each turn's own is the last figure.
        scoring = _with(columns, *TILES, *FIGURES, Role.LEFT, Role.FINAL)
        end = scoring[0] if scoring[0].role == Role.TOTAL else scoring[-1]
        if end.role in FIGURES and len(_with(columns, end.role)) == 1:
            end.role = Role.FINAL


def _sum_and_total(columns: list[_Column], children: int) -> None:
    """Within one turn. A heading such as "Score", or none, leaves it to the figures."""
    tile = _with(columns, *TILES)
    worths = [sum(corners("".join(row))) for row in zip(*(c.cells for c in tile), strict=True)]

    def fits(column: _Column) -> int:
        return sum(abs(n - worths[at]) <= 2 for at, n in column.numbers.items() if tile)

    has_sum = _with(columns, Role.SUM) or any(
        c.has_sums or (c.kind == Kind.FIGURE and c.role != Role.CORNER) for c in tile
    )
    unknown = [c for c in columns if c.open and c.kind == Kind.FIGURE and not c.counts]
    figures = [*unknown, *_with(columns, Role.TOTAL)]
    if figures and not has_sum:
        best = max(figures, key=fits)
        # A running total fits only each child's first tile.
        is_a_total = tile and 2 * fits(best) <= len(best.numbers) + children
        if best in unknown or figures[1:] or not is_a_total:
            best.role = Role.SUM
    rising = [c for c in unknown if c.open and max(c.numbers.values(), default=0) > 10]
    if rising and not _with(columns, Role.TOTAL, Role.FINAL):
        rising[0].role = Role.TOTAL
    for c in _with(columns, Role.TOTAL)[1:] + (_with(columns, Role.SUM)[1:] if tile else []):
        c.role = Role.UNUSED
