"""Each column's likeliest role: by its heading, or else by its cells. An adult can correct it."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from triominos.score_sheets.marks import Role
from .grammar import Kind, kind_of
from .spelling import HIGHEST_CORNER, corners, tidy
from .vocabulary import DAY, fold, role_of

TILES = (Role.TILE, Role.CORNER, Role.TURN, Role.CHILD)
FIGURES = (Role.SUM, Role.TOTAL)


class _Column:
    """`kind` is that of most of its cells, and `numbers` has the bare numbers by their rows."""

    def __init__(self, heading: str, *cells: str) -> None:
        self.heading, self.cells, self.role = heading, cells, role_of(heading)
        kinds = Counter(map(kind_of, cells))
        del kinds[Kind.NOTHING], kinds[Kind.CLOSING]
        self.kind = kinds.most_common(1)[0][0] if kinds else Kind.NOTHING
        texts = [tidy(cell[:200]) for cell in cells]
        self.numbers = {
            at: int(text) for at, text in enumerate(texts) if re.fullmatch(r"\d{1,4}", text)
        }
        self.has_sums = any("=" in text[1:] for text in texts)
        self.is_stray = not heading and 2 * cells.count("") > len(cells)

    @property
    def wants_a_role(self) -> bool:
        return self.role is None and self.kind in (Kind.TILE, Kind.FIGURE) and not self.is_stray

    @property
    def counts_up(self) -> bool:
        """Turns' numbers rise by no more than one for each row, or start again at 1."""
        row_before, number_before = -1, 0
        for row, number in self.numbers.items():
            if number != 1 and not 0 <= number - number_before <= row - row_before:
                return False
            row_before, number_before = row, number
        return True


def roles_of(header: list[str], rows: list[list[str]]) -> list[Role]:
    turns = [cells for cells in rows if Kind.CLOSING not in map(kind_of, cells[:2])]
    columns = [_Column(*cells) for cells in zip_longest(header, *(turns or rows), fillvalue="")]
    first_used = next(at for at, cells in enumerate(zip_longest(header, *rows)) if any(cells))
    _find_numbers(columns, first_used)
    _find_names(columns)
    names = next((column.cells for column in _with(columns, Role.NAME)), ())
    children = max(1, len(set(names) - {""}))
    for column in columns:
        is_dates = re.fullmatch(DAY, fold(column.heading)) and column.cells != names
        if is_dates and len(set(column.cells) - {""}) > 1:
            column.role = Role.GAME
    if names:
        _find_corners(columns, row_per_child=children == len(names))
        _find_turns(columns, row_per_child=children == len(names))
        _find_final(columns)
    elif not _with(columns, Role.TILE, Role.CORNER):
        for column in _with(columns, None):
            if column.heading and (column.kind != Kind.WORDS or column.has_sums):
                column.role = Role.CHILD
    starts = [
        at for at, column in enumerate(columns) if column.role in (Role.TILE, Role.TURN, Role.CHILD)
    ]
    for start, end in pairwise([0, *starts[1:], len(columns)]):
        _find_sum_and_total(columns[start:end], children)
    return [column.role or Role.UNUSED for column in columns]


def _with(columns: list[_Column], *roles: Role | None) -> list[_Column]:
    return [column for column in columns if column.role in roles]


def _find_numbers(columns: list[_Column], first_used: int) -> None:
    """Only the first column in use may number the turns without a heading that says so."""
    across = any(column.wants_a_role and column.has_sums for column in columns)
    for at, column in enumerate(columns):
        if across and column.has_sums and column.role not in TILES:
            # The heading is a child's name, even if it is Tally or Sum.
            column.role = None
        elif column.kind == Kind.TILE:
            if column.role == Role.NUMBER and (column.has_sums or not column.counts_up):
                column.role = Role.TILE
        elif at == first_used and column.kind != Kind.WORDS and column.role in (None, Role.NAME):
            numbered = column.numbers or column.kind == Kind.LABEL
            if not column.heading or (numbered and column.counts_up):
                column.role = Role.NUMBER


def _find_names(columns: list[_Column]) -> None:
    """With no heading for names, the first column of words that no heading explains holds them."""
    wordy = [each for each in _with(columns, None) if each.kind == Kind.WORDS and not each.has_sums]
    if not wordy or _with(columns, Role.NAME):
        return
    scoring = (Role.TILE, Role.CORNER, Role.TURN, Role.SUM)
    if wordy[0] in columns[:2] or any(role_of(column.heading) in scoring for column in columns):
        wordy[0].role = Role.NAME


def _find_corners(columns: list[_Column], row_per_child: bool) -> None:
    """Three columns of small numbers, side by side, are a tile's corners."""
    for three in zip(columns, columns[1:], columns[2:], strict=False):
        roles = [column.role for column in three]
        numbers = [number for column in three for number in column.numbers.values()]
        small = [number for number in numbers if number <= HIGHEST_CORNER]
        fit = all(column.numbers for column in three) and len(small) > 0.8 * len(numbers)
        # "Left" may head a tile's left corner, but not its first.
        free = roles[0] != Role.LEFT and set(roles) <= {None, Role.TILE, Role.LEFT}
        if fit and free and (Role.TILE in roles or not row_per_child):
            for column in three:
                column.role = Role.CORNER


def _find_turns(columns: list[_Column], row_per_child: bool) -> None:
    unknown = [column for column in columns if column.wants_a_role or column.role == Role.SUM]
    if _with(columns, Role.TURN):
        # Among turns, a numbered heading is another, unless its figures are all one top mark.
        for column in unknown:
            if column.wants_a_role and not re.fullmatch(r"\D+", column.heading):
                column.role = Role.TURN if len(set(column.cells)) > 1 else Role.UNUSED
    elif unknown and not _with(columns, *TILES):
        two_are_alike = len({column.kind for column in unknown}) < len(unknown)
        if row_per_child and two_are_alike:
            for column in unknown:
                column.role = Role.TURN
        elif unknown[0].kind == Kind.TILE:
            unknown[0].role = Role.TILE


def _find_final(columns: list[_Column]) -> None:
    """After several turns in a row, a total that is not each turn's own is the last figure."""
    if has_several_turns([column.role for column in columns]):
        scoring = _with(columns, *TILES, *FIGURES, Role.LEFT, Role.FINAL)
        end = scoring[0] if scoring[0].role == Role.TOTAL else scoring[-1]
        if end.role in FIGURES and len(_with(columns, end.role)) == 1:
            end.role = Role.FINAL


def has_several_turns(roles: Sequence[Role | None]) -> bool:
    return Role.TURN in roles or roles.count(Role.TILE) > roles.count(Role.NAME)


def _find_sum_and_total(columns: list[_Column], children: int) -> None:
    """Within one turn, a heading such as "Score", or none, leaves the role to the figures."""
    tile = _with(columns, *TILES)
    rows = zip(*(column.cells for column in tile), strict=True)
    worths = [sum(corners("".join(row))) for row in rows]

    def fits(column: _Column) -> int:
        return sum(
            1 for at, number in column.numbers.items() if tile and abs(number - worths[at]) <= 2
        )

    has_sum = _with(columns, Role.SUM) or any(
        column.has_sums or (column.kind == Kind.FIGURE and column.role != Role.CORNER)
        for column in tile
    )
    unknown = [
        each
        for each in columns
        if each.wants_a_role and each.kind == Kind.FIGURE and not each.counts_up
    ]
    figures = unknown + _with(columns, Role.TOTAL)
    if figures and not has_sum:
        best = max(figures, key=fits)
        # A running total fits only each child's first tile.
        is_a_total = tile and 2 * fits(best) <= len(best.numbers) + children
        if best in unknown or len(figures) > 1 or not is_a_total:
            best.role = Role.SUM
    rising = [each for each in _with(unknown, None) if max(each.numbers.values(), default=0) > 10]
    if rising and not _with(columns, Role.TOTAL, Role.FINAL):
        rising[0].role = Role.TOTAL
    spare = _with(columns, Role.TOTAL)[1:]
    if tile:
        spare += _with(columns, Role.SUM)[1:]
    for column in spare:
        column.role = Role.UNUSED
