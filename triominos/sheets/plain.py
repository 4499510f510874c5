"""Marks in plain words."""

from collections.abc import Sequence

from ..teaching.lessons import LESSONS
from ..teaching.marking import Mark
from ..words import printable
from .marks import Player, Sheet, cause_of
from .whole_class import lessons_to_return_to, missed_tiles
from .winners import verdicts


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def lesson_name(number: int) -> str:
    return f"Lesson {number}: {LESSONS[number].title}"


def headline(sheets: Sequence[Sheet]) -> str:
    players = [player for sheet in sheets for player in sheet.players]
    checked = counted(sum(len(player.marks) for player in players), "figure")
    slips = sum(len(player.slips) for player in players)
    words = f"{counted(len(players), 'child', 'children')}, {checked} checked, "
    words += counted(slips, "slip") if slips else "no slips"
    if unread := sum(len(sheet.unread) for sheet in sheets):
        words += f", {counted(unread, 'line')} not read"
    return words


def correction(mark: Mark) -> str:
    cause = f" (perhaps {cause_of(mark)})" if cause_of(mark) else ""
    return f"{mark.problem.written(mark.correct)}, not {mark.wrote}{cause}"


def sheet_text(sheet: Sheet) -> str:
    lines = [printable(sheet.name)]
    for player in sheet.players:
        lines += _player_lines(player, sheet.unit)
    lines += [f"  {verdict.sentence}" for verdict in verdicts(sheet)]
    lines += [
        f"  Not read, {sheet.unit} {each.line}: {each.text}\n    {each.cause}"
        for each in sheet.unread
    ]
    if sheet.skipped:
        lines.append(
            f"  Needs no marking: {printable('; '.join(each.what for each in sheet.skipped))}"
        )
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
