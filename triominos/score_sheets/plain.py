"""Marks in plain words."""

from collections.abc import Sequence
from itertools import groupby

from triominos.languages.printable import printable
from triominos.lessons.files import shipped_titles
from triominos.tutor.marking import Mark, Played
from .marks import QUESTION, Entry, Player, Sheet, cause_of
from .whole_class import lessons_to_return_to, missed_tiles
from .winners import verdicts

_MOST_NAMED = 6


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def lesson_name(number: int) -> str:
    return f"Lesson {number}: {shipped_titles()[number]}"


def headline(sheets: Sequence[Sheet]) -> str:
    players = [player for sheet in sheets for player in sheet.players]
    checked = counted(sum(len(player.marks) for player in players), "figure")
    slips = sum(len(player.slips) for player in players)
    words = f"{counted(len(players), 'child', 'children')}, {checked} checked, "
    words += counted(slips, "slip") if slips else "no slips"
    if unread := sum(len(sheet.unread) for sheet in sheets):
        words += f", {counted(unread, 'line')} not read"
    if unsure := sum(bool(sheet.assumptions) for sheet in sheets):
        words = f"Not sure of {counted(unsure, 'sheet') if sheets[1:] else 'this sheet'}: {words}"
    return words


def read_as(sheet: Sheet) -> str:
    """What the sheet was taken to be: who, how many turns, and which columns."""
    children = [
        f"{printable(player.name, longest=40)} "
        f"({counted(sum(map(_is_turn, player.entries)), 'turn')})"
        for player in sheet.players[:_MOST_NAMED]
    ]
    children += [f"{len(sheet.players) - _MOST_NAMED:,} more"] * (len(sheet.players) > _MOST_NAMED)
    words = f"Read as {', '.join(children) or 'no children'}."
    roles = [
        f"{role} ×{many}" if (many := len([*alike])) > 1 else role
        for role, alike in groupby(column.role for column in sheet.columns)
    ]
    if roles:
        words += f" Columns: {printable(', '.join(roles), longest=200)}."
    if sheet.code_page:
        words += f" The file is not Unicode, so its accents are read as {sheet.code_page}."
    return words


def _is_turn(entry: Entry) -> bool:
    """A total on a line of its own is none."""
    line = entry.written
    return isinstance(line, Played) and (line[:2] != (None, None) or line.total is None)


def skipped(sheet: Sheet) -> list[str]:
    return [*dict.fromkeys(each.what for each in sheet.skipped)]


def correction(mark: Mark) -> str:
    cause = f" (perhaps {cause_of(mark)})" if cause_of(mark) else ""
    return f"{mark.problem.written(mark.correct)}, not {mark.wrote}{cause}"


def sheet_text(sheet: Sheet) -> str:
    lines = [printable(sheet.name)]
    if sheet.asked:
        lines.append(f"  Not sure. {QUESTION}")
    for each in sheet.asked:
        lines.append(f"    {sheet.unit} {each.line}: {each.taken}. {each.mend}".rstrip())
    lines += [f"  {read_as(sheet)}"] * (sheet.unit != "move")
    for player in sheet.players:
        lines += _player_lines(player, sheet.unit)
    lines += [f"  {verdict.sentence}" for verdict in verdicts(sheet)]
    lines += [
        f"  Not read, {sheet.unit} {each.line}: {each.text}\n    {each.cause}"
        for each in sheet.unread
    ]
    if sheet.skipped:
        lines.append(f"  Needs no marking: {printable('; '.join(skipped(sheet)))}")
    # Windows's code page has no true minus sign.
    return "\n".join(lines).replace("−", "-")


def _player_lines(player: Player, unit: str) -> list[str]:
    slips = counted(len(player.slips), "slip") if player.slips else "no slips"
    lines = [f"  {printable(player.name, longest=80)}: true score {player.score}, {slips}"]
    for entry in player.entries:
        notes = [f"{mark.kind} {correction(mark)}" for mark in entry.marks if not mark.right]
        lines += [f"    {unit} {entry.number}: {note}" for note in (*notes, *entry.remarks)]
    return lines


def class_text(sheets: Sequence[Sheet]) -> str:
    players = [player for sheet in sheets for player in sheet.players]
    lines = [f"{headline(sheets)}."]
    if missed := missed_tiles(players)[:3]:
        tiles = (f"{each.tile} ({each.slips} of {each.played})" for each in missed)
        lines.append(f"Missed most: {', '.join(tiles)}.")
    for each in lessons_to_return_to(players)[:1]:
        children = counted(len(each.children), "child", "children")
        lines.append(f"Return to {lesson_name(each.lesson)} ({children}).")
    return "\n".join(lines)
