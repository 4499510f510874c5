"""Marks a sheet that was written down."""

from collections import defaultdict

from ..rules import tile_set
from ..teaching.marking import Final, Left, Line, Mark, Played, mark
from .marks import Entry, Player, Sheet
from .reading import read
from .reading.child import Child
from .reading.turns import HIGHEST_SUM

_BOX = {tile.corners for tile in tile_set("box")}
_LARGE = {tile.corners for tile in tile_set("large")}


def mark_text(text: str, name: str, unnamed: str = "Player") -> Sheet:
    """`unnamed` is the name for turns that stand under none. Raises BadSheet past a limit."""
    filling = read(text, unnamed)
    players = tuple(_player(child) for child in filling.children)
    unread = sorted(filling.unread, key=lambda each: each.line)
    skipped = sorted(filling.skipped, key=lambda each: each.line)
    return Sheet(name, players, tuple(unread), tuple(skipped), text=text, unnamed=unnamed)


def _player(child: Child) -> Player:
    lines = _with_one_final([line for _, line in child.lines])
    marked = mark(lines)
    marks: dict[int, list[Mark]] = defaultdict(list)
    for each in marked.marks:
        marks[each.line].append(each)
    entries = (
        Entry(number, line, tuple(marks[at]), tuple(_remarks(line, marks[at])))
        for at, ((number, _), line) in enumerate(zip(child.lines, lines, strict=True))
    )
    return Player(child.name, marked.score, marked.own, tuple(entries), child.game)


def _with_one_final(lines: list[Line]) -> list[Line]:
    """A last figure that more lines follow is a running total."""
    last = max((at for at, line in enumerate(lines) if line != Played()), default=0)
    return [
        Played(total=line.score) if isinstance(line, Final) and at < last else line
        for at, line in enumerate(lines)
    ]


def _remarks(line: Line, marks: list[Mark]) -> list[str]:
    remarks = []
    if isinstance(line, Played | Left) and line.corners and len(line.corners) == 3:
        rising = tuple(sorted(line.corners))
        if rising not in _LARGE:
            remarks.append("This tile is not in the set.")
        elif rising not in _BOX:
            remarks.append("This tile is not in the box, only in the large set.")
    if isinstance(line, Played) and line.corners and line.sum is None:
        remarks.append(f"No sum is written. It counts as {sum(line.corners)}.")
    if isinstance(line, Played) and line.corners is None and (line.sum or 0) > HIGHEST_SUM:
        remarks.append(f"No tile is worth more than {HIGHEST_SUM}.")
    has_total = isinstance(line, Final) or (isinstance(line, Played) and line.total is not None)
    if has_total and all(each.kind == "sum" for each in marks):
        remarks.append("This total is not marked, since a line before it could not be read.")
    return remarks
