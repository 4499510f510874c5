"""Each figure is possible in the game and can mean one thing only, and the slips are a child's."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from triominos.score_sheets.marks import HIDDEN
from triominos.score_sheets.reading.children import Child, Reading
from triominos.score_sheets.reading.grammar import Figures
from triominos.score_sheets.reading.rows import Row
from triominos.score_sheets.reading.spelling import HIGHEST_SUM, corners, could_be_a_tile, quoted
from triominos.tutor.marking import Final, Left, Line, Mark, Marked, Played, mark
from triominos.tutor.problems import Total
from .evidence import has_tiles
from .question import Question, listed

_LOWEST_SUM, _HIGHEST_CORNER = 3, 5
# Three of the highest tiles. A rack is seldom worth more at the end.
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


def settle(reading: Reading, question: Question) -> None:
    children = reading.children
    has_zeros = _tiles_that_lost_a_zero(children, question)
    others_have_totals = any(isinstance(child.lines[-1][1], Final) for child in children)
    for child in children:
        _last_turn_or_total(child, question, others_have_totals)
        _turns_typed_twice(child, question)
    if impossible := [each for child in children for each in _impossible(child, has_zeros)]:
        figures = [words for _, words in impossible]
        question.assume(
            impossible[0][0],
            f"impossible {sorted(set(figures))}",
            f"The marks count {listed(figures)}, which the game does not have",
            "Mend it, or write “total” before a total.",
        )


def _tiles_that_lost_a_zero(children: list[Child], question: Question) -> bool:
    """True if the game has tiles with a 0."""
    tiles = [line for child in children for _, line in child.lines if _corners(line)]
    if not tiles:
        return False
    turns, leftovers = [], []
    for child in children:
        plays_tiles = any(isinstance(line, Played) and line.corners for _, line in child.lines)
        for each in _bare_figures(child):
            if could_be_a_tile(each.figure) and each.is_left:
                leftovers.append(each)
            elif could_be_a_tile(each.figure) and (plays_tiles or each.figure > HIGHEST_SUM):
                turns.append(each)
    has_zeros = any(0 in _corners(tile) or len(_corners(tile)) < 3 for tile in tiles)
    drops_zeros = has_zeros and not any(_corners(tile)[0] == 0 for tile in tiles)
    if turns:
        # Where the other tiles have their sums beside them, a bare 12 is more likely points.
        bare_tiles = all(tile.sum is None for tile in tiles if isinstance(tile, Played))
        likely = drops_zeros or bare_tiles or all(each.figure > HIGHEST_SUM for each in turns)
        drops_zeros |= _tiles_or_points(turns, question, likely)
    # Leftovers are often written as points, so a figure is in doubt only if it is a lot of them.
    a_lot = HIGHEST_SUM if any(isinstance(tile, Left) for tile in tiles) else 2 * HIGHEST_SUM
    if leftovers := [each for each in leftovers if drops_zeros or each.figure > a_lot]:
        likely = drops_zeros or all(each.figure > 2 * HIGHEST_SUM for each in leftovers)
        _tiles_or_points(leftovers, question, likely)
    # In a column of tiles, a short figure can be nothing else.
    for child in children if has_zeros else ():
        for at, (row, line) in enumerate(child.lines):
            if isinstance(line, Played) and line.corners and len(line.corners) < 3:
                short = "".join(map(str, line.corners))
                taken = f"“{short}” is the tile {short:0>3}"
                question.assume(row, f"tile {short}", taken, _DROPS_A_ZERO)
                child.lines[at] = (row, line._replace(corners=corners(f"{short:0>3}")))
    return has_zeros or drops_zeros


def _bare_figures(child: Child) -> Iterator[_Bare]:
    """The points with no tile that the child's next total does not bear out."""
    lines = [line for _, line in child.lines]
    if not any(isinstance(it, Played | Left) and it.corners is None and it.sum for it in lines):
        return
    totals = [each for each in mark(lines).marks if each.kind != "sum"]
    for at, (row, line) in enumerate(child.lines):
        if isinstance(line, Played | Left) and line.corners is None and line.sum:
            after = bisect_left(totals, at, key=lambda each: each.line)
            if after == len(totals) or not _is_nearly_right(totals[after]):
                yield _Bare(child, at, row, line.sum, isinstance(line, Left))


def _tiles_or_points(bare: list[_Bare], question: Question, likely: bool) -> bool:
    word = "left " if bare[0].is_left else ""
    figures = [*dict.fromkeys(each.figure for each in bare)]
    written, tiles = listed(f"“{word}{n}”" for n in figures), listed(f"{n:03}" for n in figures)
    are_tiles = question.whether(
        bare[0].row,
        f"{word}tiles {sorted(figures)}",
        so=f"{written} are the tiles {tiles}" if figures[1:] else f"{written} is the tile {tiles}",
        not_so=f"{written} are points" if figures[1:] else f"{written} is {figures[0]} points",
        likely=likely,
        mend=_DROPS_A_ZERO,
    )
    for child, at, row, figure, _ in bare if are_tiles else ():
        tile, line = corners(f"{figure:03}"), child.lines[at][1]
        # What was taken for the total after some points is the sum after a tile.
        as_a_tile = Played(tile, line.total) if isinstance(line, Played) else Left(tile)
        child.lines[at] = (row, as_a_tile)
    return are_tiles


def _last_turn_or_total(child: Child, question: Question, others_have_totals: bool) -> None:
    """The last line is plainly a turn only if it does not add up the turns before it."""
    (row, last), earlier = child.lines[-1], [line for _, line in child.lines[:-1]]
    points = [line.sum for line in earlier if isinstance(line, Played) and line.sum]
    if len(points) < 2 or not isinstance(last, Played) or not last.sum or last.total is not None:
        return
    if last.corners:
        adds_up, likely = sorted(last.corners) == sorted(points), [*last.corners] == points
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
        if is_one_tile and max(_corners(line), default=0) > _HIGHEST_CORNER:
            yield row, f"the tile {'+'.join(map(str, _corners(line)))}"
        elif isinstance(line, Played) and line.corners is None and (line.sum or 0) > HIGHEST_SUM:
            yield row, f"a turn of {line.sum}"
    for each in _bare_figures(child):
        too_few = each.figure < _LOWEST_SUM and not has_zeros
        asked_as_a_tile = could_be_a_tile(each.figure) and has_tiles(child)
        too_many = each.figure > _MOST_LEFT and not asked_as_a_tile
        if each.is_left and (too_few or too_many):
            yield each.row, f"leftovers worth {each.figure}"
        elif too_few:
            yield each.row, f"a turn of {each.figure}"


def check_slips(reading: Reading, marked: dict[Child, Marked], question: Question) -> None:
    """A child slips now and then, and not by much. A wrong reading makes most figures far out."""
    for kind, words in _KINDS.items():
        # A heading is wrong for the whole sheet, and the order of some rows for one child.
        for children in ([*marked], *([child] for child in marked)):
            marks = [(c, each) for c in children for each in marked[c].marks if each.kind == kind]
            odd = [(child, each) for child, each in marks if _is_odd(each)]
            if len(odd) > max(1, len(marks) / 2):
                child, first = odd[0]
                whose = "" if children[1:] else f" for {quoted(child.name)}"
                taken = f"Most {words}{whose} are far out, and count as slips"
                mend = "Check the headings, the order of the rows, and that nothing is missing."
                question.assume(child.lines[first.line][0], f"far out {kind}{whose}", taken, mend)
                if not whose:
                    break
    hidden = any(HIDDEN in each.what for each in reading.skipped)
    for child, each in marked.items() if hidden else ():
        for slip in (slip for slip in each.slips if slip.kind != "sum"):
            taken = "Hidden rows and columns are left out, though they may explain this total"
            mend = "Show them, and save again."
            question.assume(child.lines[slip.line][0], "hidden cells", taken, mend)
    if len(marked) > 1 and all(len(c.lines) == 1 and not marked[c].marks for c in marked):
        first_row = next(iter(marked)).row
        taken = "This is a score sheet, with one turn for each child"
        question.assume(first_row, "one turn each", taken, "Write a turn as 3+1+2=6.")


def _is_nearly_right(each: Mark) -> bool:
    return each.right or abs(each.wrote - each.correct) in _SMALL_SLIPS


def _is_odd(each: Mark) -> bool:
    # The tutor can think of a cause for almost any total, so that shows nothing.
    return not _is_nearly_right(each) and (isinstance(each.problem, Total) or not each.causes)


def _corners(line: Line) -> tuple[int, ...]:
    return (line.corners or ()) if isinstance(line, Played | Left) else ()
