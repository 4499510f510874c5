"""Asks about a figure that is impossible or could mean two things, and about unlikely slips."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from triominos.score_sheets.doubts import Question, listed
from triominos.score_sheets.marks import HIDDEN
from triominos.score_sheets.reading.children import Child, Reading
from triominos.score_sheets.reading.grammar import Figures, corners_on, lays_a_tile
from triominos.score_sheets.reading.rows import Row
from triominos.score_sheets.reading.spelling import (
    HIGHEST_CORNER,
    HIGHEST_SUM,
    corners,
    could_be_a_tile,
    quoted,
)
from triominos.tutor.marking import Final, Left, Mark, Marked, Played, mark
from triominos.tutor.problems import Total

_LOWEST_SUM = 3
# A rack is seldom worth more at the end than three of the highest tiles.
_MOST_LEFT = 3 * HIGHEST_SUM
# A child counts one or two too many or too few, or is out by a ten.
_SMALL_SLIPS = (1, 2, 10)
_DROPS_A_ZERO = "A spreadsheet drops a first 0, so write the tile 012 as 0+1+2."
_KINDS = {"sum": "sums", "total": "running totals", "final": "final scores"}


class _Bare(NamedTuple):
    """A figure with no tile, at its place in the child's lines."""

    child: Child
    at: int
    row: Row
    figure: int
    is_left: bool


def settle_figures(children: list[Child], question: Question) -> None:
    has_zeros = _tiles_that_lost_a_zero(children, question)
    _short_tiles(children, question)
    others_have_totals = any(isinstance(child.lines[-1][1], Final) for child in children)
    for child in children:
        _last_turn_or_total(child, question, others_have_totals)
        _turns_typed_twice(child, question)
    impossible = [each for child in children for each in _impossible(child, has_zeros)]
    if impossible:
        first_row, _ = impossible[0]
        figures = [words for _, words in impossible]
        question.assume(
            first_row,
            f"impossible {sorted(set(figures))}",
            f"The marks count {listed(figures)}, which the game does not have",
            "Mend it, or write “total” before a total.",
        )


def _tiles_that_lost_a_zero(children: list[Child], question: Question) -> bool:
    """Ask whether a bare 12 is the tile 012. True if the game has tiles with a 0."""
    tiles = [line for child in children for line in child.bare_lines if corners_on(line)]
    if not tiles:
        return False
    turns, leftovers = [], []
    for child in children:
        plays_tiles = lays_a_tile(child.bare_lines)
        for each in _bare_figures(child):
            if could_be_a_tile(each.figure) and each.is_left:
                leftovers.append(each)
            elif could_be_a_tile(each.figure) and (plays_tiles or each.figure > HIGHEST_SUM):
                turns.append(each)
    all_corners = {corners_on(tile) for tile in tiles}
    has_zeros = any(0 in each or len(each) < 3 for each in all_corners)
    drops_zeros = has_zeros and not any(each[0] == 0 for each in all_corners)
    if turns:
        # Where the other tiles have their sums beside them, a bare 12 is more likely points.
        bare_tiles = all(tile.sum is None for tile in tiles if isinstance(tile, Played))
        likely = drops_zeros or bare_tiles or all(each.figure > HIGHEST_SUM for each in turns)
        if _tiles_or_points(turns, question, likely):
            drops_zeros = True
    # Leftovers are often written as points, so a figure is in doubt only if it is a lot of them.
    a_lot = HIGHEST_SUM if any(isinstance(tile, Left) for tile in tiles) else 2 * HIGHEST_SUM
    leftovers = [each for each in leftovers if drops_zeros or each.figure > a_lot]
    if leftovers:
        likely = drops_zeros or all(each.figure > 2 * HIGHEST_SUM for each in leftovers)
        _tiles_or_points(leftovers, question, likely)
    return has_zeros or drops_zeros


def _short_tiles(children: list[Child], question: Question) -> None:
    """In a column of tiles, a short figure can only be a tile that has lost its first 0."""
    for child in children:
        for at, (row, line) in enumerate(child.lines):
            if isinstance(line, Played) and line.corners and len(line.corners) < 3:
                short = "".join(map(str, line.corners))
                taken = f"“{short}” is the tile {short:0>3}"
                question.assume(row, f"tile {short}", taken, _DROPS_A_ZERO)
                child.lines[at] = (row, line._replace(corners=corners(f"{short:0>3}")))


def _bare_figures(child: Child) -> Iterator[_Bare]:
    """Find the points with no tile that the child's next total does not bear out."""
    bare = [
        _Bare(child, at, row, line.sum, isinstance(line, Left))
        for at, (row, line) in enumerate(child.lines)
        if isinstance(line, Played | Left) and line.corners is None and line.sum
    ]
    if not bare:
        return
    totals = [each for each in mark(child.bare_lines).marks if each.kind != "sum"]
    for each in bare:
        after = bisect_left(totals, each.at, key=lambda total: total.line)
        if after == len(totals) or not _is_nearly_right(totals[after]):
            yield each


def _tiles_or_points(bare: list[_Bare], question: Question, likely: bool) -> bool:
    """Ask whether these figures are tiles, and if so make them tiles."""
    word = "left " if bare[0].is_left else ""
    figures = list(dict.fromkeys(each.figure for each in bare))
    written = listed(f"“{word}{figure}”" for figure in figures)
    tiles = listed(f"{figure:03}" for figure in figures)
    if len(figures) > 1:
        so, not_so = f"{written} are the tiles {tiles}", f"{written} are points"
    else:
        so, not_so = f"{written} is the tile {tiles}", f"{written} is {figures[0]} points"
    about = f"{word}tiles {sorted(figures)}"
    if not question.whether(
        bare[0].row, about, so=so, not_so=not_so, likely=likely, mend=_DROPS_A_ZERO
    ):
        return False
    for child, at, row, figure, _ in bare:
        tile, line = corners(f"{figure:03}"), child.lines[at][1]
        # What was taken for the total after some points is the sum after a tile.
        as_a_tile = Played(tile, line.total) if isinstance(line, Played) else Left(tile)
        child.lines[at] = (row, as_a_tile)
    return True


def _last_turn_or_total(child: Child, question: Question, others_have_totals: bool) -> None:
    """The last line is plainly a turn only if it does not add up the turns before it."""
    row, last = child.lines[-1]
    earlier = child.bare_lines[:-1]
    points = [line.sum for line in earlier if isinstance(line, Played) and line.sum]
    if len(points) < 2 or not isinstance(last, Played) or not last.sum or last.total is not None:
        return
    if last.corners:
        adds_up = sorted(last.corners) == sorted(points)
        likely = list(last.corners) == points
    elif isinstance(child.written[-1][1], Figures):
        adds_up = abs(last.sum - mark(earlier).own) <= (2 if others_have_totals else 0)
        likely = others_have_totals
    else:
        # Its heading, or its turn's number, says that it is a turn.
        return
    name = quoted(child.name)
    if adds_up and question.whether(
        row,
        f"{name} ends in the total {last.sum}",
        so=f"The last figure for {name}, {last.sum}, is the total",
        not_so=f"The last figure for {name}, {last.sum}, is a turn",
        likely=likely,
        mend="End the turns with a total, and write “total” before it.",
    ):
        child.lines[-1] = (row, Final(last.sum))


def _turns_typed_twice(child: Child, question: Question) -> None:
    """A set has each tile once, so a turn that is just like the one before may be a typist's."""
    for (_, earlier), (row, line) in pairwise(child.lines):
        if isinstance(line, Played) and line.corners and line == earlier:
            tile, name = "+".join(map(str, line.corners)), quoted(child.name)
            taken = f"{name} laid the tile {tile} twice in a row, and both count"
            mend = "If it was typed twice, take one out."
            question.assume(row, f"{name} laid {tile} twice", taken, mend)


def _impossible(child: Child, has_zeros: bool) -> Iterator[tuple[Row, str]]:
    for row, line in child.lines:
        # Leftovers that are added up together may have points among their numbers.
        is_one_tile = isinstance(line, Played) or (isinstance(line, Left) and line.sum is None)
        if is_one_tile and max(corners_on(line), default=0) > HIGHEST_CORNER:
            yield row, f"the tile {'+'.join(map(str, corners_on(line)))}"
        elif isinstance(line, Played) and line.corners is None and (line.sum or 0) > HIGHEST_SUM:
            yield row, f"a turn of {line.sum}"
    plays_tiles = lays_a_tile(child.items)
    for each in _bare_figures(child):
        too_few = each.figure < _LOWEST_SUM and not has_zeros
        asked_as_a_tile = plays_tiles and could_be_a_tile(each.figure)
        too_many = each.figure > _MOST_LEFT and not asked_as_a_tile
        if each.is_left and (too_few or too_many):
            yield each.row, f"leftovers worth {each.figure}"
        elif too_few:
            yield each.row, f"a turn of {each.figure}"


def check_slips(reading: Reading, marked: dict[Child, Marked], question: Question) -> None:
    """A child slips now and then, and not by much. A wrong reading makes most figures far out."""
    for kind in _KINDS:
        # A heading is wrong for the whole sheet, and the order of some rows for one child.
        if len(marked) > 1 and _ask_if_far_out(marked, kind, "", question):
            continue
        for child in marked:
            _ask_if_far_out({child: marked[child]}, kind, f" for {quoted(child.name)}", question)
    if any(HIDDEN in each.what for each in reading.skipped):
        taken = "Hidden rows and columns are left out, though they may explain this total"
        mend = "Show them, and save again."
        for child in marked:
            for slip in marked[child].slips:
                if slip.kind != "sum":
                    question.assume(child.lines[slip.line][0], "hidden cells", taken, mend)
    if len(marked) > 1 and all(
        len(child.lines) == 1 and not marked[child].marks for child in marked
    ):
        taken = "This is a score sheet, with one turn for each child"
        question.assume(reading.children[0].row, "one turn each", taken, "Write a turn as 3+1+2=6.")


def _ask_if_far_out(marked: dict[Child, Marked], kind: str, whose: str, question: Question) -> bool:
    checked, far_out = 0, []
    for child in marked:
        marks = [each for each in marked[child].marks if each.kind == kind]
        checked += len(marks)
        far_out += [child.lines[each.line][0] for each in marks if _is_far_out(each)]
    if len(far_out) <= max(1, checked / 2):
        return False
    taken = f"Most {_KINDS[kind]}{whose} are far out, and count as slips"
    mend = "Check the headings, the order of the rows, and that nothing is missing."
    question.assume(far_out[0], f"far out {kind}{whose}", taken, mend)
    return True


def _is_nearly_right(each: Mark) -> bool:
    return each.right or abs(each.wrote - each.correct) in _SMALL_SLIPS


def _is_far_out(each: Mark) -> bool:
    # The tutor can think of a cause for almost any total, so that shows nothing.
    return not _is_nearly_right(each) and (isinstance(each.problem, Total) or not each.causes)
