"""One sheet as a teacher hands it back: each line with its tile, and a tick or the correction."""

from triominos.score_sheets.marks import QUESTION, Entry, Player, Sheet, cause_of
from triominos.score_sheets.plain import counted, headline, read_as, skipped
from triominos.score_sheets.winners import verdicts
from triominos.tutor.marking import Final, Gap, Left, Mark, Played
from .pieces import figures, more, name, text, tile

_MOST_CHILDREN, _MOST_LINES, _MOST_NOTES = 60, 100, 30
_TICK = '<span class="tri-tick" role="img" aria-label="right">✓</span>'


def how_it_was_read(sheet: Sheet, with_question: bool = True) -> str:
    """The screen leaves the question out of this, and shows it with its buttons."""
    read = f'<p class="tri-read-as">{text(read_as(sheet))}</p>' * (sheet.unit != "move")
    question = _question(sheet) if with_question and sheet.asked else ""
    return f'<p class="tri-headline">{headline([sheet])}</p>{question}{read}'


def marked_sheet(sheet: Sheet) -> str:
    found = verdicts(sheet)
    said = (
        f'<p class="tri-verdict {"tri-changed" * each.changed}">{text(each.sentence)}</p>'
        for each in sorted(found, key=lambda each: not each.changed)[:_MOST_NOTES]
    )
    children = "".join(_child(player, sheet.unit) for player in sheet.players[:_MOST_CHILDREN])
    asides = skipped(sheet)
    aside = "; ".join(asides[:_MOST_NOTES]) + "; and more" * (len(asides) > _MOST_NOTES)
    return (
        f'{_unread(sheet)}{"".join(said)}<div class="tri-children">{children}</div>'
        + more(len(sheet.players) - _MOST_CHILDREN, "child", "children")
        + (f'<p class="tri-aside">Needs no marking: {text(aside)}.</p>' if aside else "")
    )


def _question(sheet: Sheet) -> str:
    items = "".join(
        f"<li>{sheet.unit.capitalize()} {each.line}: {text(each.taken)}. {text(each.mend)}</li>"
        for each in sheet.asked
    )
    no_winner = "<li>Until this is settled, the marks may be wrong and no winner is named.</li>"
    return f'<ul class="tri-unread"><li><b>{QUESTION}</b></li>{items}{no_winner}</ul>'


def _unread(sheet: Sheet) -> str:
    items = "".join(
        f"<li><b>{sheet.unit.capitalize()} {each.line} was not read.</b> {text(each.cause)}</li>"
        if each.text[:20] in each.cause
        else f"<li><b>{sheet.unit.capitalize()} {each.line} was not read:</b> "
        f"<code>{text(each.text, 60)}</code> {text(each.cause)}</li>"
        for each in sheet.unread[:_MOST_NOTES]
    )
    rest = more(len(sheet.unread) - _MOST_NOTES, "unread line")
    return f'<ul class="tri-unread">{items}</ul>{rest}' if items else ""


def _child(player: Player, unit: str) -> str:
    if player.slips:
        outcome = f'<span class="tri-slips">{counted(len(player.slips), "slip")}</span>'
    else:
        outcome = '<span class="tri-all-right">no slips</span>' if player.marks else ""
    own = f" <small>(their figures: {figures(player.own)})</small>" * (player.own != player.score)
    rows = "".join(_row(entry, unit) for entry in player.entries[:_MOST_LINES])
    return (
        f'<section class="tri-child"><header><h4>{name(player.name)}</h4>{outcome}'
        f"<p>True score <b>{figures(player.score)}</b>{own}</p></header>"
        f"<table>{rows}</table>{more(len(player.entries) - _MOST_LINES, 'line')}</section>"
    )


def _row(entry: Entry, unit: str) -> str:
    line = entry.written
    corners = line.corners if isinstance(line, Played | Left) else None
    drawn = tile(corners) if corners is not None and len(corners) in (0, 3) else ""
    wrong = [mark for mark in entry.marks if not mark.right]
    notes = [*map(_why, wrong), *(f"<small>{text(remark)}</small>" for remark in entry.remarks)]
    return (
        f'<tr class="{"tri-wrong" * bool(wrong)}"><td title="{unit} {entry.number}">'
        f"{entry.number}</td><td>{drawn}</td><td><div>{_written(entry)}</div>{''.join(notes)}</td></tr>"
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
        return f"<b>{figures(wrote)}</b>{_TICK if mark else ''}"
    return f"<del>{figures(wrote)}</del> <ins>{figures(mark.correct)}</ins>"


def _why(mark: Mark) -> str:
    """A total is judged from the child's own figures, so those are shown."""
    working = "" if mark.kind == "sum" else f"{figures(mark.problem.written(mark.correct))}. "
    cause = f"Perhaps {cause_of(mark)}." if cause_of(mark) else ""
    return f"<small>{working}{text(cause)}</small>" if working or cause else ""
