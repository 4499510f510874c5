"""Takes a file, a text or a saved game through every step to its marks.

The kind of a file is told from its contents. Whatever cannot be marked at all raises BadSheet.
"""

import os
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from triominos.formats.decoding import decoded
from triominos.formats.saved_games import FORMAT, BadRecord, loads
from triominos.rules import Game, Place, tile_set
from triominos.tutor.marking import Final, Left, Line, Mark, Marked, Played, mark
from triominos.tutor.problems import Total
from .doubts import Question
from .doubts.figures import check_slips, settle_figures
from .doubts.headings import check_headings
from .doubts.names import drew_may_be_a_child, settle_names, with_or_without_drew
from .doubts.players import find_missing_names, leave_out_what_is_no_child, number_the_games
from .limits import MOST_BYTES, TOO_LARGE, BadSheet
from .marks import NO_NAME, Corrections, Entry, Player, Sheet, Skipped
from .reading import read
from .reading.children import Child
from .reading.grammar import corners_on
from .reading.rows import rows_of
from .reading.spelling import HIGHEST_SUM
from .reading.turns import read_figures

_TYPE_IT = "Type its lines in, or open a text, CSV or xlsx file."
_OTHER_KINDS = {
    rb"%PDF-": f"This is a PDF, which cannot be read. {_TYPE_IT}",
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp": (
        f"This is a picture, which cannot be read. {_TYPE_IT}"
    ),
    rb"\{\\rtf": "This is rich text. Copy its lines and paste them, or save it as plain text.",
    rb"(?i)\s*<(!doctype|html|\?xml|table)": "This is a web page. Copy its table, and paste it.",
    rb"\x1f\x8b": "This is a packed file. Unpack it first.",
}
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\ufffd]")
_NO_TURNS = "No turns were found. Write a name, and under it a line for each turn: 3+1+2=6."
_BOX = {tile.corners for tile in tile_set("box")}
_LARGE = {tile.corners for tile in tile_set("large")}


def mark_file(path: str | os.PathLike[str]) -> list[Sheet]:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadSheet(f"The file cannot be read: {error.strerror}.") from None
    except ValueError:
        raise BadSheet("The file cannot be read: no file can have that name.") from None
    return mark_bytes(data, Path(path).name)


def mark_bytes(data: bytes, name: str) -> list[Sheet]:
    if len(data) > MOST_BYTES:
        raise BadSheet(TOO_LARGE)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")):
        return _mark_workbook(data, name)
    for start, what in _OTHER_KINDS.items():
        if re.match(start, data[:200], re.DOTALL):
            raise BadSheet(what)
    text, code_page = decoded(data)
    sample = text[:2000].rstrip("\0")
    if len(_CONTROLS.findall(sample)) > max(3, len(sample) / 20):
        raise BadSheet("This is not a text, CSV or xlsx file, nor a saved game.")
    return [mark_pasted(text, name, code_page=code_page)]


def mark_pasted(
    text: str,
    name: str,
    unnamed: str = NO_NAME,
    corrections: Corrections | None = None,
    code_page: str = "",
) -> Sheet:
    if len(text) > MOST_BYTES:
        raise BadSheet(TOO_LARGE)
    start = text.lstrip("\ufeff").lstrip()
    if not start:
        raise BadSheet("This is empty.")
    if re.match(r'\{\s*"', start) or FORMAT in start[:200]:
        try:
            return replace(mark_game(loads(start), name), text=text)
        except BadRecord as bad:
            raise BadSheet(str(bad)) from None
    sheet = _mark_text(text, name, unnamed, corrections or Corrections(), code_page)
    if not (sheet.players or sheet.to_mend):
        raise BadSheet(_NO_TURNS)
    return sheet


def mark_again(sheet: Sheet) -> tuple[Sheet, str]:
    """Mark a sheet from its text and corrections. If that fails, keep both and give the reason."""
    try:
        marked = mark_pasted(
            sheet.text, sheet.name, sheet.unnamed, sheet.corrections, sheet.code_page
        )
    except BadSheet as bad:
        kept = Sheet(sheet.name, text=sheet.text, unnamed=sheet.unnamed)
        return replace(kept, corrections=sheet.corrections), str(bad)
    return replace(marked, unit="row" if sheet.unit == "row" else marked.unit), ""


def _mark_workbook(data: bytes, name: str) -> list[Sheet]:
    # The import is late because openpyxl takes longer to load than a class takes to mark.
    from .workbooks import tabs_of

    tabs = tabs_of(data)
    filled = [tab for tab in tabs if tab.text.strip()]
    skipped = [Skipped(1, f"the hidden tab “{tab.title}”") for tab in tabs if tab.hidden]
    if not filled:
        raise BadSheet("This workbook is empty" + (", but for hidden tabs." if skipped else "."))
    marked = []
    for tab in filled:
        if len(filled) > 1:
            sheet = _mark_text(tab.text, f"{name}: {tab.title}", tab.title, Corrections())
        else:
            sheet = _mark_text(tab.text, name, NO_NAME, Corrections())
        if sheet.players or any(re.search(r"\d", each.text) for each in sheet.unread):
            marked.append(replace(sheet, unit="row"))
        else:
            skipped.append(Skipped(1, f"the tab “{tab.title}”, which has no turns"))
    if not marked:
        raise BadSheet(_NO_TURNS)
    marked[0] = replace(marked[0], skipped=(*marked[0].skipped, *skipped))
    return marked


def _mark_text(
    text: str, name: str, unnamed: str, corrections: Corrections, code_page: str = ""
) -> Sheet:
    """`unnamed` is the name for turns that stand under none."""
    rows, question = rows_of(text), Question(corrections)
    reading = read(rows, unnamed, corrections)
    if drew_may_be_a_child(reading):
        with_drew = read(rows, unnamed, corrections, drew_plays=True)
        reading = with_or_without_drew(reading, with_drew, question)
    # Whose the turns are is settled first, since a figure's meaning depends on the turns before it.
    check_headings(reading, question)
    settle_names(reading, question, code_page)
    leave_out_what_is_no_child(reading, question)
    read_figures(reading)
    find_missing_names(reading, question)
    settle_figures(reading.children, question)
    number_the_games(reading.children)
    marked = {child: mark(child.bare_lines) for child in reading.children}
    check_slips(reading, marked, question)
    return Sheet(
        name,
        tuple(_written_player(child, marks) for child, marks in marked.items()),
        tuple(sorted(reading.unread, key=lambda each: each.line)),
        tuple(sorted(reading.skipped, key=lambda each: each.line)),
        text=text,
        unnamed=unnamed,
        corrections=corrections,
        code_page=code_page,
        assumptions=tuple(question.assumptions) if marked else (),
        columns=tuple(reading.columns),
    )


def _written_player(child: Child, marked: Marked) -> Player:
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
    rising = tuple(sorted(corners_on(line)))
    if len(rising) == 3:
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


def mark_game(game: Game, name: str) -> Sheet:
    """Mark the answers that children gave in a game on the screen."""
    players = tuple(_seated_player(game, seat) for seat in range(len(game.players)))
    return Sheet(name, players, unit="move", finished=game.over)


def _seated_player(game: Game, seat: int) -> Player:
    for_points = game.rules.scoring == "points"
    turns = list(enumerate(game.turns, 1))[seat :: len(game.players)]
    lines = [
        Played(turn.tile.corners, turn.move.said.sum, turn.move.said.total if for_points else None)
        if isinstance(turn.move, Place)
        else Played()
        for _, turn in turns
    ]
    marked = mark(lines)
    entries = []
    for at, ((number, turn), line) in enumerate(zip(turns, lines, strict=True)):
        # The screen asks for a total from the true figures, whatever the child said before.
        asked = Total(turn.total - turn.earned, turn.earned)
        marks = [each for each in marked.marks if each.line == at]
        marks = [each if each.kind == "sum" else each._replace(problem=asked) for each in marks]
        remarks = []
        if line.corners and line.sum is None:
            remarks.append("No sum was given.")
        if any(each.right and each.wrote != each.correct for each in marks):
            remarks.append(f"The total follows from an earlier slip. It is truly {turn.total}.")
        entries.append(Entry(number, line, tuple(marks), tuple(remarks)))
    taken_off = game.outcome.leftovers[seat] if game.outcome else 0
    if taken_off:
        entries += [Entry(len(game.turns), Left(tile.corners)) for tile in game.racks[seat]]
    own = marked.own - taken_off if for_points else game.scores[seat]
    return Player(game.players[seat], game.scores[seat], own, tuple(entries))
