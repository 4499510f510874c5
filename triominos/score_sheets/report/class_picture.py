"""A class at a glance: who made which kind of slip, the tiles missed most, and what to teach."""

from collections import Counter
from collections.abc import Sequence

from triominos.score_sheets.marks import Player, Sheet
from triominos.score_sheets.plain import counted, headline, lesson_name
from triominos.score_sheets.whole_class import (
    KINDS,
    Return,
    commonest_causes,
    lessons_to_return_to,
    missed_tiles,
)
from triominos.score_sheets.winners import verdicts
from .pieces import figures, more, name, text, tile

_MOST_CHILDREN, _MOST_NAMES = 300, 30
_MOST_CAUSES, _MOST_TILES, _MOST_LESSONS, _MOST_NOTES = 3, 6, 3, 5


def class_picture(sheets: Sequence[Sheet]) -> str:
    players = [player for sheet in sheets for player in sheet.players]
    return (
        f'<p class="tri-headline">{headline(sheets)}</p><div class="tri-class">'
        f"<div>{_to_look_at(sheets)}{_lessons(players)}{_tiles(players)}</div>"
        f"<div>{_grid(sheets, players)}</div></div>"
    )


def _lessons(players: list[Player]) -> str:
    lessons = lessons_to_return_to(players)[:_MOST_LESSONS]
    if not lessons:
        checked = any(player.marks for player in players)
        return '<p class="tri-verdict">No slips, so no lesson to return to.</p>' * checked
    others = "".join(
        f'<p class="tri-aside">Then {text(lesson_name(each.lesson))}, for '
        f"{counted(len(each.children), 'child', 'children')}.</p>"
        for each in lessons[1:]
    )
    first = f"<b>{text(lesson_name(lessons[0].lesson))}</b>{_who(lessons[0])}"
    return f'<h4>Return to</h4><div class="tri-return">{first}</div>{others}'


def _who(each: Return) -> str:
    names = ", ".join(name(child.name) for child in each.children[:_MOST_NAMES])
    names += ", …" * (len(each.children) > _MOST_NAMES)
    who = f"{counted(len(each.children), 'child', 'children')}, {counted(each.slips, 'slip')}"
    return f"<p>{who}: {names}</p><small>{text(each.to_try)}</small>"


def _tiles(players: list[Player]) -> str:
    shown = "".join(
        f"<li>{tile(each.tile.corners)}<span><b>{each.slips}</b> of {each.played} wrong</span></li>"
        for each in missed_tiles(players)[:_MOST_TILES]
    )
    return f'<h4>Tiles missed most</h4><ul class="tri-missed-most">{shown}</ul>' if shown else ""


def _to_look_at(sheets: Sequence[Sheet]) -> str:
    notes = []
    for sheet in sheets:
        if sheet.assumptions:
            notes.append(f"{name(sheet.name)}: it may be misread. See its marks.")
        if sheet.unread:
            notes.append(f"{name(sheet.name)}: {counted(len(sheet.unread), sheet.unit)} not read.")
        if any(verdict.changed for verdict in verdicts(sheet)):
            notes.append(f"{name(sheet.name)}: the slips changed the winner.")
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"And {len(notes) - _MOST_NOTES} more, under each sheet's marks."]
    items = "".join(f"<p>{note}</p>" for note in notes)
    return f'<div class="tri-unread">{items}</div>' if notes else ""


def _grid(sheets: Sequence[Sheet], players: list[Player]) -> str:
    causes = commonest_causes(players)[:_MOST_CAUSES]
    groups = '<td colspan="2"></td><th colspan="3" scope="colgroup">Slips, by kind</th>'
    if causes:
        groups += f'<th colspan="{len(causes)}" scope="colgroup">Perhaps the child</th>'
    heads = ["Child", "True score", *KINDS.values(), *causes]
    rows = [(sheet, player) for sheet in sheets for player in sheet.players][:_MOST_CHILDREN]
    times = Counter(player.name for player in players)
    body = "".join(
        _row(player, causes, sheet.name if times[player.name] > 1 and len(sheets) > 1 else "")
        for sheet, player in rows
    )
    head = "".join(f'<th scope="col">{text(each)}</th>' for each in heads)
    totals = "".join(f"<td>{count}</td>" for count in _counts(players, causes))
    return (
        f'<table class="tri-grid"><thead><tr>{groups}</tr><tr>{head}</tr></thead>'
        f'<tbody>{body}</tbody><tfoot><tr><th colspan="2" scope="row">All</th>{totals}</tr></tfoot>'
        f"</table>{more(len(players) - _MOST_CHILDREN, 'child', 'children')}"
    )


def _row(player: Player, causes: list[str], sheet: str) -> str:
    cells = "".join(
        f'<td class="tri-heat-{min(count, 3)}">{count or ""}</td>'
        for count in _counts([player], causes)
    )
    where = f" <small>{name(sheet)}</small>" if sheet else ""
    score = f"<td>{figures(player.score)}</td>"
    return f'<tr><th scope="row">{name(player.name)}{where}</th>{score}{cells}</tr>'


def _counts(players: list[Player], causes: list[str]) -> list[int]:
    slips = [slip for player in players for slip in player.slips]
    counts = Counter(each for slip in slips for each in (slip.kind, slip.cause))
    return [counts[each] for each in (*KINDS, *causes)]
