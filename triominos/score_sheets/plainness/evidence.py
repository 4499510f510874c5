"""What a sheet's own figures show about whose the turns are, and joining one child's."""

from heapq import merge

from triominos.score_sheets.reading.children import Child, Written
from triominos.score_sheets.reading.grammar import Chain, Figures
from triominos.score_sheets.reading.turns import NEAR, Turns
from triominos.tutor.marking import Final, Left, Played, mark

_LONGEST_GAME = 100


def join(child: Child, into: Child) -> None:
    into.written, child.written = _in_order(into.written, child.written), []
    into.mentions += child.mentions


def _in_order(one: Written, other: Written) -> Written:
    return [*merge(one, other, key=lambda each: each[0].number)]


def has_tiles(child: Child) -> bool:
    return any(isinstance(item, Played) and item.corners for _, item in child.written)


def turns_of(child: Child) -> int:
    """Near enough: a line for each, unless they are all on one."""
    items = [item for _, item in child.written if not isinstance(item, Left | Final)]
    match items:
        case [Figures(numbers)]:
            return len(numbers)
    return sum(len(item.steps) if isinstance(item, Chain) else 1 for item in items)


def runs_on(one: Child, other: Child) -> int:
    """Above 0 if their totals fit better as one child's, and below 0 if as two children's."""
    first, second = one.written[-_LONGEST_GAME:], other.written[:_LONGEST_GAME]
    return misfit(first) + misfit(second) - misfit(_in_order(first, second))


def misfit(written: Written) -> int:
    """How badly the totals fit. A total that is far out counts twice."""
    turns = Turns(written)
    slips = mark(line for _, line in turns.lines).slips
    far = sum(abs(each.wrote - each.correct) > NEAR for each in slips if each.kind != "sum")
    return len(slips) + far + _LONGEST_GAME * len(turns.unread)
