"""Marks in plain words."""

from collections.abc import Sequence
from itertools import groupby

from triominos.languages.printable import printable
from triominos.lessons.files import shipped_titles
from triominos.score_sheets.marks import QUESTION, Player, Sheet, all_players, cause_of
from triominos.tutor.marking import Line, Mark, Played
from .findings import lessons_to_return_to, missed_tiles, verdicts

_MOST_NAMED = 6


def counted(number: int, thing: str) -> str:
    if number != 1:
        thing += "ren" if thing.endswith("child") else "s"
    return f"{number:,} {thing}"


def lesson_name(number: int) -> str:
    return f"Lesson {number}: {shipped_titles()[number]}"


def headline(sheets: Sequence[Sheet]) -> str:
    players = all_players(sheets)
    checked = counted(sum(len(player.marks) for player in players), "figure")
    slips = sum(len(player.slips) for player in players)
    words = f"{counted(len(players), 'child')}, {checked} checked, {_slips(slips)}"
    if unread := sum(len(sheet.unread) for sheet in sheets):
        words += f", {counted(unread, 'line')} not read"
    if unsure := [sheet for sheet in sheets if sheet.assumptions]:
        which = counted(len(unsure), "sheet") if len(sheets) > 1 else "this sheet"
        words = f"Not sure of {which}: {words}"
    return words


def _slips(number: int) -> str:
    return counted(number, "slip") if number else "no slips"


def read_as(sheet: Sheet) -> str:
    """Say what the sheet was taken to be: who, how many turns, and which columns."""
    children = []
    for player in sheet.players[:_MOST_NAMED]:
        turns = [entry for entry in player.entries if _is_turn(entry.written)]
        children.append(f"{printable(player.name, longest=40)} ({counted(len(turns), 'turn')})")
    if len(sheet.players) > _MOST_NAMED:
        children.append(f"{len(sheet.players) - _MOST_NAMED:,} more")
    words = f"Read as {', '.join(children) or 'no children'}."
    roles = []
    for role, alike in groupby(column.role for column in sheet.columns):
        times = len(list(alike))
        roles.append(f"{role} ×{times}" if times > 1 else role)
    if roles:
        words += f" Columns: {printable(', '.join(roles), longest=200)}."
    if sheet.code_page:
        words += f" The file is not Unicode, so its accents are read as {sheet.code_page}."
    return words


def _is_turn(line: Line) -> bool:
    """A total on a line of its own is not a turn."""
    if not isinstance(line, Played):
        return False
    return line.corners is not None or line.sum is not None or line.total is None


def needs_no_marking(sheet: Sheet) -> list[str]:
    return list(dict.fromkeys(each.what for each in sheet.skipped))


def correction(mark: Mark) -> str:
    cause = f" (perhaps {cause_of(mark)})" if cause_of(mark) else ""
    return f"{mark.problem.written(mark.correct)}, not {mark.wrote}{cause}"


def sheet_text(sheet: Sheet) -> str:
    lines = [printable(sheet.name)]
    if sheet.asked:
        lines.append(f"  Not sure. {QUESTION}")
    for each in sheet.asked:
        lines.append(f"    {sheet.unit} {each.line}: {each.taken}. {each.mend}".rstrip())
    if sheet.unit != "move":
        lines.append(f"  {read_as(sheet)}")
    for player in sheet.players:
        lines += _player_lines(player, sheet.unit)
    lines += [f"  {verdict.sentence}" for verdict in verdicts(sheet)]
    lines += [
        f"  Not read, {sheet.unit} {each.line}: {each.text}\n    {each.cause}"
        for each in sheet.unread
    ]
    if sheet.skipped:
        lines.append(f"  Needs no marking: {printable('; '.join(needs_no_marking(sheet)))}")
    # Windows's code page has no true minus sign.
    return "\n".join(lines).replace("−", "-")


def _player_lines(player: Player, unit: str) -> list[str]:
    slips = _slips(len(player.slips))
    lines = [f"  {printable(player.name, longest=80)}: true score {player.score}, {slips}"]
    for entry in player.entries:
        notes = [f"{mark.kind} {correction(mark)}" for mark in entry.marks if not mark.right]
        lines += [f"    {unit} {entry.number}: {note}" for note in (*notes, *entry.remarks)]
    return lines


def class_text(sheets: Sequence[Sheet]) -> str:
    players = all_players(sheets)
    lines = [f"{headline(sheets)}."]
    if missed := missed_tiles(players)[:3]:
        tiles = (f"{each.tile} ({each.slips} of {each.played})" for each in missed)
        lines.append(f"Missed most: {', '.join(tiles)}.")
    if lessons := lessons_to_return_to(players):
        children = counted(len(lessons[0].children), "child")
        lines.append(f"Return to {lesson_name(lessons[0].lesson)} ({children}).")
    return "\n".join(lines)
