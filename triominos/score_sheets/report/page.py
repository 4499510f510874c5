"""Marks as HTML, for the checker's screen and for a notebook's cell alike.

This also runs in a browser's Python, which has no jinja2, so its templates are string.Template's.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from triominos.drawing.svg import address, face, svg
from triominos.drawing.tile import HEIGHT, draw_partly
from triominos.languages.printable import printable
from triominos.score_sheets.marks import (
    QUESTION,
    Entry,
    Player,
    Sheet,
    Unread,
    all_players,
    cause_of,
)
from triominos.tutor.marking import Final, Gap, Left, Mark, Played
from triominos.tutor.problems import Sum
from .findings import (
    KINDS,
    commonest_causes,
    lessons_to_return_to,
    missed_tiles,
    verdicts,
    with_minus,
)
from .text import counted, headline, lesson_name, needs_no_marking, read_as

# A page shows no more than these, so that it stays quick on a slow tablet.
_MOST_SHEETS, _MOST_CHILDREN, _MOST_LINES, _MOST_NOTES = 12, 60, 100, 30
_MOST_IN_THE_GRID, _MOST_NAMES, _MOST_TO_LOOK_AT = 300, 30, 5
_MOST_CAUSES, _MOST_TILES, _MOST_LESSONS = 3, 6, 3
_TICK = '<span class="tri-tick" role="img" aria-label="right">✓</span>'


def whole_report(sheets: Sequence[Sheet]) -> str:
    body = ""
    for sheet in sheets[:_MOST_SHEETS]:
        body += f"<h3>{safe(sheet.name)}</h3>{how_it_was_read(sheet)}{marked_sheet(sheet)}"
    body += _more(len(sheets) - _MOST_SHEETS, "sheet")
    if len(all_players(sheets)) > 1:
        body += f"<h3>The class</h3>{class_picture(sheets)}"
    return with_styles(body)


def with_styles(body: str) -> str:
    """A class has hundreds of tiles but few faces, so each face's picture is in the styles."""
    used = sorted(set(re.findall(r'"tri-face tri-face-(\w+)"', body)))
    faces = "".join(
        f'.tri-face-{each}{{background-image:url("{_picture(each)}")}}' for each in used
    )
    return f"<style>{_styles()}{faces}</style>{without_styles(body)}"


def without_styles(body: str) -> str:
    # The last two classes keep MathJax away from a name with a "$" in it.
    return f'<div class="tri-marked tex2jax_ignore mathjax_ignore">{body}</div>'


def how_it_was_read(sheet: Sheet, with_question: bool = True) -> str:
    """The screen leaves the question out of this, and shows it with its buttons."""
    shown = f'<p class="tri-headline">{headline([sheet])}</p>'
    if with_question and sheet.asked:
        assumptions = "".join(
            f"<li>{sheet.place(each.line)}: {safe(each.taken)}. {safe(each.mend)}</li>"
            for each in sheet.asked
        )
        shown += _template("question").substitute(question=QUESTION, assumptions=assumptions)
    if sheet.unit != "move":
        shown += f'<p class="tri-read-as">{safe(read_as(sheet))}</p>'
    return shown


def marked_sheet(sheet: Sheet) -> str:
    """Show a sheet as a teacher hands it back: each line has its tile, and a tick or correction."""
    shown = ""
    if sheet.unread:
        items = "".join(_unread(sheet, each) for each in sheet.unread[:_MOST_NOTES])
        shown += f'<ul class="tri-unread">{items}</ul>'
        shown += _more(len(sheet.unread) - _MOST_NOTES, "unread line")
    for verdict in sorted(verdicts(sheet), key=lambda each: not each.changed)[:_MOST_NOTES]:
        look = "tri-changed" if verdict.changed else ""
        shown += f'<p class="tri-verdict {look}">{safe(verdict.sentence)}</p>'
    children = "".join(_child(player, sheet.unit) for player in sheet.players[:_MOST_CHILDREN])
    shown += f'<div class="tri-children">{children}</div>'
    shown += _more(len(sheet.players) - _MOST_CHILDREN, "child")
    if asides := needs_no_marking(sheet):
        if len(asides) > _MOST_NOTES:
            asides[_MOST_NOTES:] = ["and more"]
        shown += f'<p class="tri-aside">Needs no marking: {safe("; ".join(asides))}.</p>'
    return shown


def _unread(sheet: Sheet, unread: Unread) -> str:
    place, cause = sheet.place(unread.line), safe(unread.cause)
    if unread.text[:20] in unread.cause:
        return f"<li><b>{place} was not read.</b> {cause}</li>"
    return f"<li><b>{place} was not read:</b> <code>{safe(unread.text, 60)}</code> {cause}</li>"


def _child(player: Player, unit: str) -> str:
    outcome = own_score = ""
    if player.slips:
        outcome = f'<span class="tri-slips">{counted(len(player.slips), "slip")}</span>'
    elif player.marks:
        outcome = '<span class="tri-all-right">no slips</span>'
    if player.own != player.score:
        own_score = f" <small>(their figures: {with_minus(player.own)})</small>"
    return _template("child").substitute(
        name=_name(player.name),
        outcome=outcome,
        score=with_minus(player.score),
        own_score=own_score,
        rows="".join(_line(entry, unit) for entry in player.entries[:_MOST_LINES]),
        more=_more(len(player.entries) - _MOST_LINES, "line"),
    )


def _line(entry: Entry, unit: str) -> str:
    corners = entry.written.corners if isinstance(entry.written, Played | Left) else None
    wrong = [mark for mark in entry.marks if not mark.right]
    notes = [*map(_why, wrong), *entry.remarks]
    return _template("line").substitute(
        look="tri-wrong" if wrong else "",
        unit=unit,
        number=entry.number,
        tile="" if corners is None else _tile(corners),
        written=_written(entry),
        notes="".join(f"<small>{safe(note)}</small>" for note in notes if note),
    )


def _written(entry: Entry) -> str:
    marks = {mark.kind: mark for mark in entry.marks}
    match entry.written:
        case Gap():
            return '<span class="tri-faint">not read</span>'
        case Final(score):
            return f"<span>Final {_figure(score, marks.get('final'))}</span>"
        case Left(corners, points):
            return f"<span>Left {_sum(corners, points, marks.get('sum'))}</span>"
        case Played(None, None | 0, None):
            return '<span class="tri-faint">no tile</span>'
        case Played(corners, points, total):
            running = "" if total is None else f"total {_figure(total, marks.get('total'))}"
            return f"<span>{_sum(corners, points, marks.get('sum'))}</span><span>{running}</span>"
    raise AssertionError(entry)


def _sum(corners: tuple[int, ...] | None, points: int | None, mark: Mark | None) -> str:
    if corners is None:
        return "" if points is None else counted(points, "point")
    added = " + ".join(map(str, corners)) or "joker"
    return added if points is None else f"{added} = {_figure(points, mark)}"


def _figure(wrote: int, mark: Mark | None) -> str:
    if mark is None or mark.right:
        return f"<b>{with_minus(wrote)}</b>{_TICK if mark else ''}"
    return f"<del>{with_minus(wrote)}</del> <ins>{with_minus(mark.correct)}</ins>"


def _why(mark: Mark) -> str:
    """A total is judged from the child's own figures, so those are shown."""
    working = "" if mark.kind == "sum" else f"{with_minus(mark.problem.written(mark.correct))}. "
    return f"{working}Perhaps {cause_of(mark)}." if cause_of(mark) else working


def class_picture(sheets: Sequence[Sheet]) -> str:
    """Show who made which kind of slip, the tiles that were missed most, and what to teach."""
    players = all_players(sheets)
    causes = commonest_causes(players)[:_MOST_CAUSES]
    over_causes = f'<th colspan="{len(causes)}" scope="colgroup">Perhaps the child</th>'
    headings = ["Child", "True score", *KINDS.values(), *causes]
    return _template("class").substitute(
        headline=headline(sheets),
        to_look_at=_to_look_at(sheets),
        lessons=_lessons(players),
        tiles=_tiles_missed_most(players),
        causes=over_causes if causes else "",
        headings="".join(f'<th scope="col">{safe(each)}</th>' for each in headings),
        rows=_grid_rows(sheets, causes),
        totals="".join(f"<td>{count}</td>" for count in _counts(players, causes)),
        more=_more(len(players) - _MOST_IN_THE_GRID, "child"),
    )


def _to_look_at(sheets: Sequence[Sheet]) -> str:
    notes = []
    for sheet in sheets:
        if sheet.assumptions:
            notes.append(f"{_name(sheet.name)}: it may be misread. See its marks.")
        if sheet.unread:
            notes.append(f"{_name(sheet.name)}: {counted(len(sheet.unread), sheet.unit)} not read.")
        if any(verdict.changed for verdict in verdicts(sheet)):
            notes.append(f"{_name(sheet.name)}: the slips changed the winner.")
    if len(notes) > _MOST_TO_LOOK_AT:
        rest = f"And {len(notes) - _MOST_TO_LOOK_AT} more, under each sheet's marks."
        notes[_MOST_TO_LOOK_AT:] = [rest]
    items = "".join(f"<p>{note}</p>" for note in notes)
    return f'<div class="tri-unread">{items}</div>' if notes else ""


def _lessons(players: list[Player]) -> str:
    if not any(player.marks for player in players):
        return ""
    lessons = lessons_to_return_to(players)[:_MOST_LESSONS]
    if not lessons:
        return '<p class="tri-verdict">No slips, so no lesson to return to.</p>'
    first, *others = lessons
    names = [_name(child.name) for child in first.children[:_MOST_NAMES]]
    if len(first.children) > _MOST_NAMES:
        names.append("…")
    shown = _template("lesson").substitute(
        lesson=safe(lesson_name(first.lesson)),
        children=counted(len(first.children), "child"),
        slips=counted(first.slips, "slip"),
        names=", ".join(names),
        to_try=safe(first.to_try),
    )
    for each in others:
        children = counted(len(each.children), "child")
        shown += f'<p class="tri-aside">Then {safe(lesson_name(each.lesson))}, for {children}.</p>'
    return shown


def _tiles_missed_most(players: list[Player]) -> str:
    items = "".join(
        f"<li>{_tile(tile.corners)}<span><b>{slips}</b> of {played} wrong</span></li>"
        for tile, slips, played in missed_tiles(players)[:_MOST_TILES]
    )
    return f'<h4>Tiles missed most</h4><ul class="tri-missed-most">{items}</ul>' if items else ""


def _grid_rows(sheets: Sequence[Sheet], causes: list[str]) -> str:
    children = [(sheet, player) for sheet in sheets for player in sheet.players]
    times_named = Counter(player.name for _, player in children)
    rows = ""
    for sheet, player in children[:_MOST_IN_THE_GRID]:
        who = _name(player.name)
        if len(sheets) > 1 and times_named[player.name] > 1 and sheet.name:
            who += f" <small>{_name(sheet.name)}</small>"
        cells = f"<td>{with_minus(player.score)}</td>"
        for count in _counts([player], causes):
            cells += f'<td class="tri-heat-{min(count, 3)}">{count or ""}</td>'
        rows += f'<tr><th scope="row">{who}</th>{cells}</tr>'
    return rows


def _counts(players: list[Player], causes: list[str]) -> list[int]:
    """Count the slips of each kind, and then those with each of the causes."""
    counts: Counter[str] = Counter()
    for player in players:
        for slip in player.slips:
            counts.update([slip.kind, slip.cause])
    return [counts[each] for each in (*KINDS, *causes)]


def safe(words: str, longest: int | None = None) -> str:
    # A notebook would take what stands between two "$" for maths, unless a tag parts them.
    escaped = escape(printable(words, longest))
    return escaped.replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _name(words: str) -> str:
    return f"<bdi>{safe(words, longest=40)}</bdi>"


def _more(hidden: int, thing: str) -> str:
    if hidden <= 0:
        return ""
    words = counted(hidden, f"more {thing}")
    return f'<p class="tri-aside">Too many to show: the xlsx file has the results for {words}.</p>'


def _tile(corners: tuple[int, ...]) -> str:
    if max(corners, default=0) > 9 or len(corners) not in (0, 3):
        return ""
    real = Sum(corners).tile
    spelled = str(real) if real else "".join(map(str, corners))
    label = f"Tile {', '.join(spelled)}" if corners else "Joker"
    return f'<span class="tri-face tri-face-{spelled}" role="img" aria-label="{label}"></span>'


@cache
def _picture(spelled: str) -> str:
    if spelled == "J" or max(spelled) <= "5":
        return face(spelled, True, False)
    return address(svg(draw_partly(tuple(map(int, spelled)), dots=False), 1, HEIGHT))


@cache
def _styles() -> str:
    return Path(__file__).with_name("report.css").read_text(encoding="utf-8")


@cache
def _template(name: str) -> Template:
    """A template's line breaks and indents are for its reader, and are not sent."""
    lines = Path(__file__).with_name(f"{name}.html").read_text(encoding="utf-8").splitlines()
    return Template("".join(line.strip() for line in lines))
