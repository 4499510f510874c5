"""Checks a reading against the sheet itself. While a doubt stands, no winner is named."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate

from ..tutor.marking import Line, Played, mark
from .marks import Column, Doubt, Player, Role
from .reading.children import Child, Reading, name_key, runs_on
from .reading.spelling import HIGHEST_SUM, quoted
from .reading.vocabulary import one_apart

_LOWEST_SUM, _MOST_NEIGHBOURS, _MOST_COLUMNS = 3, 20, 4
# An initial or a number is there to tell two children apart.
_INITIAL = re.compile(r"\b\w\b|\d")
_COLON = "If it is one, put a colon after the name."
_NO_SHEET = (
    "No line looks like a tile or a turn, so this may be no score sheet. If it is one, "
    "write turns as 3+1+2=6, or head their columns Turn 1, Turn 2 and so on."
)


def no_sheet(reading: Reading, players: list[Player]) -> Doubt | None:
    turns = [e.written for p in players for e in p.entries if isinstance(e.written, Played)]
    scoring = [turn for turn in turns if turn.corners or turn.sum]
    if not scoring or any(turn.corners and turn.sum is not None for turn in turns):
        return None
    likely = sum(
        max(turn.corners) <= 5 if turn.corners else _LOWEST_SUM <= (turn.sum or 0) <= HIGHEST_SUM
        for turn in scoring
    )
    # Any list may add up. Headings that say "Boys" and "Girls" outweigh that.
    other_headings = Role.TURN in (column.role for column in reading.columns)
    near = (abs(each.wrote - each.correct) in (0, 1, 2, 10) for p in players for each in p.marks)
    said_so = reading.has_turns or (any(near) and not other_headings)
    line_each = all(len({entry.number for entry in player.entries}) > 1 for player in players)
    plainly = 3 < likely == len(scoring) and (line_each or all(turn.corners for turn in scoring))
    if plainly or (said_so and 2 * likely >= len(scoring)):
        return None
    return Doubt(reading.children[0].row.number, "", _NO_SHEET)


def _each_turn(change: Callable[[Played], Played]) -> Callable[[list[Line]], list[Line]]:
    return lambda lines: [change(line) if isinstance(line, Played) else line for line in lines]


def _as_differences(lines: list[Line]) -> list[Line]:
    points = [
        line.sum or 0 if isinstance(line, Played) and line.corners is None else 0 for line in lines
    ]
    pairs = zip(lines, points, accumulate(points, lambda a, b: b or a, initial=0), strict=False)
    return [Played(sum=now - before) if now > before else line for line, now, before in pairs]


def _by_total(lines: list[Line]) -> list[Line]:
    turns = [line for line in lines if isinstance(line, Played)]
    return [*sorted(turns, key=lambda turn: turn.total or 0), *lines[len(turns) :]]


_OTHER_READINGS = {
    "the sums and the running totals had changed places": _each_turn(
        lambda turn: Played(turn.corners, turn.total, turn.sum)
    ),
    "the running totals were each turn's own sum": _each_turn(
        lambda turn: Played(turn.corners, turn.sum) if turn.sum in (None, turn.total) else turn
    ),
    "each turn's points were the total so far": _as_differences,
    "the turns were in another order, as after sorting": _by_total,
}


def other_reading(players: list[Player]) -> Doubt | None:
    """One that would make most slips right: a child's, or the whole sheet's."""
    slipping = [player for player in players if player.slips]
    slips = sum(len(player.slips) for player in slipping)
    written = [[entry.written for entry in player.entries] for player in slipping]
    for words, reread in _OTHER_READINGS.items():
        mended = {}
        for at, player in enumerate(slipping):
            if (other := reread(written[at])) != written[at]:
                mended[at] = len(player.slips) - len(mark(other).slips)
        most = [
            slipping[at] for at, n in mended.items() if n > 1 and 2 * n > len(slipping[at].slips)
        ]
        if most or 2 * sum(mended.values()) > max(slips, 2):
            first = (most or [slipping[at] for at, n in mended.items() if n > 0])[0]
            mend = "Check the sheet's order and headings."
            why = f"Most slips would be right answers if {words}. {mend}"
            return Doubt(first.slips[0].line, first.name, why)
    return None


def number_in_a_name(players: list[Player]) -> Doubt | None:
    for player in players:
        if player.slips and (found := re.search(r" (\d\d?)$", player.name)):
            lines = [Played(sum=int(found[1])), *(entry.written for entry in player.entries)]
            if int(found[1]) >= _LOWEST_SUM and not mark(lines).slips:
                why = (
                    f"The totals would be right if the number in {quoted(player.name)} were a turn."
                )
                return Doubt(player.entries[0].number, player.name, f"{why} {_COLON}")
    return None


def unused_column(
    reading: Reading, players: list[Player], reread: Callable[[Column], list[Player]]
) -> Doubt | None:
    """One that would make most totals right, where most are wrong."""
    totals = [each for player in players for each in player.marks if each.kind != "sum"]
    wrong = sum(not each.right for each in totals)
    chosen = reading.corrections.roles
    unscored = (Role.UNUSED, Role.NUMBER, Role.TOTAL)
    unused = [each for each in reading.columns if each.role in unscored and each not in chosen]
    for column in unused[:_MOST_COLUMNS] if 2 * wrong > len(totals) else ():
        for role in (Role.LEFT, Role.TURN):
            others = reread(column._replace(role=role))
            now = [each.right for player in others for each in player.marks if each.kind != "sum"]
            if len(now) >= len(totals) and 2 * now.count(False) < wrong:
                why = f"Most totals would be right if the column {quoted(column.heading)} held "
                mend = "Give it another heading, or correct its role."
                return Doubt(reading.columns[column], column.heading, f"{why}{role}. {mend}")
    return None


def mistyped_names(children: list[Child], players: list[Player]) -> Iterator[Doubt]:
    alike: dict[str, list[Child]] = defaultdict(list)
    for child in children:
        for key in _less_a_letter(child.name):
            alike[key].append(child)
    repeated = any(child.mentions > 1 for child in children)
    paired = set[Child]()
    for child, player in sorted(
        zip(children, players, strict=True), key=lambda both: both[0].mentions
    ):
        totals = [each for each in player.marks if each.kind != "sum"]
        starts_wrong = bool(totals) and not totals[0].right
        rare = repeated and len(child.written) < 3
        if child in paired or not (starts_wrong or rare):
            continue
        near = (
            other for key in _less_a_letter(child.name) for other in alike[key][:_MOST_NEIGHBOURS]
        )
        for other in dict.fromkeys(near):
            one, two = _letters(child.name), _letters(other.name)
            elsewhere = one != two and child.game != other.game
            if other is child or elsewhere or not one_apart(one, two):
                continue
            on_purpose = len({_INITIAL.sub("*", name_key(c.name)) for c in (child, other)}) == 1
            lean = runs_on(other, child)
            if lean > 0 or (
                lean == 0 and rare and other.mentions >= 2 * child.mentions and not on_purpose
            ):
                paired |= {child, other}
                mistyped, usual = sorted((child, other), key=lambda c: (c.mentions, -c.row.number))
                yield _same_child(mistyped, usual, lean)
                break


def _letters(name: str) -> str:
    return name_key(name)[:40].replace(" ", "")


def _less_a_letter(name: str) -> list[str]:
    key = _letters(name)
    return [key, *(key[:at] + key[at + 1 :] for at in range(len(key)))]


def _same_child(rare: Child, usual: Child, lean: int) -> Doubt:
    evidence = "the totals run on between them" if lean else "it is hardly used"
    if name_key(rare.name) == name_key(usual.name):
        mend = "If it is one game, take out the title or the header that parts it."
        why = f"{quoted(rare.name)} comes again, and the totals run on. {mend}"
        return Doubt(rare.row.number, rare.name, why)
    why = (
        f"{quoted(rare.name)} may be {quoted(usual.name)} mistyped: {evidence}. Mend or join them."
    )
    return Doubt(rare.row.number, rare.name, why, (rare.name, usual.name))
