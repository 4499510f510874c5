"""Marks a sheet that was written down."""

from collections import defaultdict

from ..rules import tile_set
from ..tutor.marking import Final, Left, Line, Mark, Played, mark
from .doubts import mistyped_names, no_sheet, number_in_a_name, other_reading, unused_column
from .marks import Column, Corrections, Doubt, Entry, Player, Sheet
from .reading import read
from .reading.children import Child, Reading
from .reading.spelling import HIGHEST_SUM
from .reading.turns import Turns

# A workbook's text ends with a note that begins so, if something in it is hidden.
HIDDEN = "(hidden in the workbook:"
_MAY_BE_A_NOTE = "Line {} is taken to name a child. If it is a note, put it in brackets."
_BOX = {tile.corners for tile in tile_set("box")}
_LARGE = {tile.corners for tile in tile_set("large")}


def mark_text(text: str, name: str, unnamed: str, corrections: Corrections) -> Sheet:
    """`unnamed` is the name for turns that stand under none. Raises BadSheet past a limit."""
    reading = read(text, unnamed, corrections)
    players = _players(reading)

    def reread(column: Column) -> list[Player]:
        return _players(read(text, unnamed, corrections.with_role(column)))

    if doubt := no_sheet(reading, players):
        doubts = [doubt]
        players = players if all(len(player.entries) > 2 for player in players) else []
    else:
        doubts = [*reading.doubts, *mistyped_names(reading.children, players)]
        other = other_reading(players) or number_in_a_name(players)
        other = other or unused_column(reading, players, reread)
        doubts = doubts or [*filter(None, [other or _hidden(reading, players)])]
    return Sheet(
        name,
        tuple(players),
        tuple(sorted(reading.unread, key=lambda each: each.line)),
        tuple(sorted(reading.skipped, key=lambda each: each.line)),
        text=text,
        unnamed=unnamed,
        corrections=corrections,
        doubts=tuple(sorted(doubts)),
        columns=tuple(reading.columns),
    )


def _hidden(reading: Reading, players: list[Player]) -> Doubt | None:
    note = next((each for each in reading.skipped if HIDDEN in each.what), None)
    slip = next((slip for each in players for slip in each.slips if slip.kind != "sum"), None)
    why = "Some rows or columns are hidden, and may explain a total. Show them, and save again."
    return Doubt(slip.line, "", why) if note and slip else None


def _players(reading: Reading) -> list[Player]:
    closed = any(isinstance(child.written[-1][1], Final) for child in reading.children)
    return [_player(child, reading, closed) for child in reading.children]


def _player(child: Child, reading: Reading, closed: bool) -> Player:
    turns = Turns(child.written)
    for row, why in turns.unread:
        reading.miss(row, why)
    marked = mark(line for _, line in turns.lines)
    marks: dict[int, list[Mark]] = defaultdict(list)
    for each in marked.marks:
        marks[each.line].append(each)
    # Where a game is `closed` by last figures, a row with nothing to check may be no child's.
    odd = child.may_be_a_note or (not marked.marks and closed and marked.score)
    first = _MAY_BE_A_NOTE.format(child.row.number) if odd else ""
    entries = []
    for at, (number, line) in enumerate(turns.lines):
        own = marks[at]
        remarks = (first * (at == 0), turns.remarks.get(at), *_remarks(line, own))
        entries.append(Entry(number, line, tuple(own), tuple(filter(None, remarks))))
    return Player(child.name, marked.score, marked.own, tuple(entries), child.game)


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
