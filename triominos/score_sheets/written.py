"""Marks a sheet that was written down."""

from collections import defaultdict

from triominos.rules import tile_set
from triominos.tutor.marking import Final, Left, Line, Mark, Marked, Played
from .marks import Corrections, Entry, Player, Sheet
from .plainness import likeliest_reading
from .reading.children import Child
from .reading.spelling import HIGHEST_SUM

_BOX = {tile.corners for tile in tile_set("box")}
_LARGE = {tile.corners for tile in tile_set("large")}


def mark_text(
    text: str, name: str, unnamed: str, corrections: Corrections, code_page: str = ""
) -> Sheet:
    """`unnamed` is the name for turns that stand under none. Raises BadSheet past a limit."""
    reading, marked, assumptions = likeliest_reading(text, unnamed, corrections, code_page)
    return Sheet(
        name,
        tuple(_player(child, each) for child, each in marked.items()),
        tuple(sorted(reading.unread, key=lambda each: each.line)),
        tuple(sorted(reading.skipped, key=lambda each: each.line)),
        text=text,
        unnamed=unnamed,
        corrections=corrections,
        code_page=code_page,
        assumptions=tuple(assumptions),
        columns=tuple(reading.columns),
    )


def _player(child: Child, marked: Marked) -> Player:
    marks: dict[int, list[Mark]] = defaultdict(list)
    for each in marked.marks:
        marks[each.line].append(each)
    entries = tuple(
        Entry(row.number, line, tuple(marks[at]), tuple(_remarks(line, marks[at])))
        for at, (row, line) in enumerate(child.lines)
    )
    return Player(child.name, marked.score, marked.own, entries, child.game)


def _remarks(line: Line, marks: list[Mark]) -> list[str]:
    remarks = []
    if isinstance(line, (Played, Left)) and line.corners and len(line.corners) == 3:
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
