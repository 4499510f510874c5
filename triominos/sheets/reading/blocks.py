"""What one player's cells in one row of a table say."""

import re

from ...teaching.marking import Final, Left, Played
from .cells import Kind, Unreadable, figure, kind_of, quoted, refuse_date, tidy
from .layouts import Block
from .turns import Said, said_in
from .vocabulary import FINAL, LEFT, Role, role_of

_LABEL = re.compile(rf"(?:(?P<left>{LEFT})|(?P<final>{FINAL}|sum))[ :]*")


def cell_at(cells: list[str], at: int | None) -> str:
    return cells[at] if at is not None and at < len(cells) else ""


def closing_word(label: str) -> str:
    """It is "left" or "final" for a cell that holds just such a word, and otherwise ""."""
    found = _LABEL.fullmatch(tidy(label))
    return (found.lastgroup or "") if found else ""


def closing_label(label: str) -> str:
    """The same for the label of a whole row, which may say more: "Final score, after leftovers"."""
    if found := _LABEL.match(tidy(label)):
        return found.lastgroup or ""
    closings = {Role.LEFT: "left", Role.FINAL: "final", Role.TOTAL: "final", Role.SCORE: "final"}
    return closings.get(role_of(label) or Role.OTHER, "")


def said_by(block: Block, cells: list[str], closing: str) -> list[Said]:
    """`closing` is the word that labels the whole row, if any. Raises Unreadable."""
    parts = [cell for at in block.tile or block.turn if (cell := cell_at(cells, at))]
    written, total = cell_at(cells, block.sum), cell_at(cells, block.total)
    if parts and closing_word(parts[0]):
        closing, parts = closing_word(parts[0]), parts[1:]
    elif not parts and kind_of(written) in (Kind.LABEL, Kind.CLOSING):
        closing, parts, written = closing or closing_word(written), [written], ""
    elif not parts and kind_of(written) == Kind.TILE and not written.isdecimal():
        parts, written = [written], ""
    if (
        closing == "left"
        and len(block.turn) == len(parts) == 2
        and kind_of(parts[1]) == Kind.FIGURE
    ):
        parts, written = parts[:1], parts[1]
    text = _joined(parts, block)
    if kind_of(text) in (Kind.LABEL, Kind.CLOSING):
        closing = "left" if re.match(LEFT, tidy(text)) else "final"
        text = _LABEL.sub("", tidy(text), count=1)
    if closing == "final":
        said = _final(text, written, total)
    elif closing == "left":
        said = _left_row(text, written, total)
    else:
        said = _turn(text, written, total, block)
    for at in block.left:
        said += _left(cell_at(cells, at), "")
    return said + _final(cell_at(cells, block.final))


def _joined(parts: list[str], block: Block) -> str:
    if len(block.tile) < 3:
        return "\t".join(parts)
    if all(kind_of(part) != Kind.FIGURE for part in parts) and len(set(parts)) == 1:
        return parts[0]
    return "+".join(map(tidy, parts))


def _final(*cells: str) -> list[Said]:
    text = next((cell for cell in reversed(cells) if tidy(cell)), "")
    if re.search(r"\d ?- ?\d+ ?=", tidy(text)):
        return said_in(f"final {text}")
    return [] if (last := figure(text)) is None else [Final(last)]


def _left_row(text: str, written: str, total: str) -> list[Said]:
    """The column of totals holds the score after the leftovers, or else their points."""
    said, running = _left(text, written), figure(total)
    if running is None:
        return said
    worth = sum(sum(each.corners or ()) for each in said if isinstance(each, Left))
    if not said or (running == worth and not tidy(written) and "=" not in text):
        return _left(text, total)
    return [*said, Played(total=running)]


def _left(text: str, written: str) -> list[Said]:
    for cell in (text, written):
        refuse_date(cell)
    both = f"{text} = {written.lstrip('-−')}" if tidy(text) and tidy(written) else text or written
    return said_in(f"left {both.lstrip('=')}") if tidy(both) else []


def _turn(text: str, written: str, total: str, block: Block) -> list[Said]:
    said = said_in(text)
    points, running = figure(written), figure(total)
    if points is None and running is None and len(block.turn) == 1:
        return said
    match said:
        case []:
            turn = Played()
        case [Played() as turn]:
            pass
        case [Left()] if points is None and running is None:
            return said
        case _:
            raise Unreadable(f"{quoted(text)} is more than one turn.")
    if block.tile and turn.corners is None and turn.sum:
        raise Unreadable(
            f"{quoted(text)} is no tile: a tile has three numbers. "
            "A spreadsheet drops a first 0, so write 012 as 0+1+2."
        )
    if points is not None and points < 0:
        raise Unreadable(f"A sum cannot be {points}. For leftovers, write “left” as the tile.")
    if turn.sum is not None and points not in (None, turn.sum):
        raise Unreadable(f"It has two sums, {turn.sum} and {points}.")
    if points and said and turn == Played() and tidy(text) not in ("-", "0"):
        raise Unreadable(f"{quoted(text)} is a turn with no tile, but its sum is {points}.")
    if running is not None and not (block.turn or block.tile or block.sum is not None):
        raise Unreadable("It has a total, but no tile or points to check it by.")
    if not said and points is None and running is None:
        return []
    sum_ = turn.sum if points is None else points
    return [Played(turn.corners, sum_, turn.total if running is None else running)]


def own_cells(block: Block, cells: list[str]) -> str:
    return "\t".join(cell_at(cells, at) for at in block.figures)
