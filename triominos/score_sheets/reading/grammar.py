"""What a line or a cell says. All of it must fit, or none of it is read.

line  = [number] [turns] [left] [final] [note]
turns = figures | {turn | chain}
turn  = tile [sum] [total] | sum "=" tile [total] | pass [total]
left  = LEFT {tile | points} | {tile | points} LEFT
final = FINAL figure
"""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from triominos.score_sheets.limits import LONGEST_CELL, LONGEST_LINE
from triominos.tutor.marking import Final, Left, Line, Played
from .spelling import CLEAR_TILE, DATE, JOINED, NO_TILE, TILE, corners, tidy, unreadable
from .vocabulary import FINAL, LABEL, LEFT, is_harmless


class Figures(NamedTuple):
    """Bare numbers. The child's other lines say if they are a tile, points or a total."""

    numbers: tuple[int, ...]


class Chain(NamedTuple):
    """A run of sums, as in "6+9=15+4=19". A step is its points, and its total if one is written."""

    start: int
    steps: tuple[tuple[int, int | None], ...]


Item = Line | Figures | Chain


class Said(NamedTuple):
    items: tuple[Item, ...]
    note: str = ""


class Kind(Enum):
    """What a cell holds, at a glance."""

    NOTHING = auto()  # The cell is empty, or holds a pass.
    CLOSING = auto()  # It holds leftovers or a last figure, which close a child's game.
    LABEL = auto()  # It labels a turn, as "Round 2" does.
    FIGURE = auto()
    TILE = auto()
    WORDS = auto()


# This stands for a bare "left", which makes leftovers of the tiles on the next lines.
LEFT_FOLLOW = Left()
# A chain with this start goes on from the total so far, whatever that is.
FROM_THE_TOTAL = -1

_GAP = r"(?: ?[,;:] ?| - | )"
_END = r"(?:[ ,;]+(?:(?:and|then) )?|$)"
_NEXT_TURN = rf"{TILE}=|{JOINED}|\d{{3}}[ ,;]+\d"
_TOTAL = rf"(?:(?:{_GAP}|=| ?/ ?)(?!{_NEXT_TURN})(?P<total>-?\d{{1,4}}))?=?"
_SUM = rf"(?:=(?:(?P<sum>\d{{1,4}})|\?)?|{_GAP}(?!{_NEXT_TURN})(?P<bare>\d\d?)| ?[,;](?= ?[,;]))"
_TURNS = [
    re.compile(rf"{each}(?! ?[+-] ?\d){_END}")
    for each in (
        rf"(?P<tile>{TILE})(?:{_SUM}{_TOTAL})?",
        rf"(?P<sum>\d{{1,4}})=(?P<tile>{CLEAR_TILE}){_TOTAL}",
        rf"(?:{NO_TILE}|0)(?:(?:{_GAP}|=)(?:{NO_TILE}|0)|[,;](?=[,;]))?{_TOTAL}",
        rf"\+(?P<sum>\d\d?){_TOTAL}",
    )
]
_CHAIN = re.compile(
    rf"(?:(?P<tile>\d\+\d\+\d)=)?(?P<start>\d{{1,4}})"
    rf"(?P<steps>(?: ?[+-] ?\d\d?(?:=-?\d{{1,4}})?)+)=?{_END}"
)
# No tile is worth 1 or 2, so a chain with such a step is a tile with a corner too few or too many.
# Four small numbers with no "=" are a tile with another sign in its place.
_MISTYPED_TILE = re.compile(
    r"(?=.*[12-].*=)[0-5](?: ?[+-] ?[0-5])+=\d+\W*|(?:[0-5] ?[+-] ?){3}\d+\W*"
)
_FIGURES = re.compile(
    rf"(?:(?:\d\d?|{NO_TILE}|j)[ ,;]+)*(?:\d{{1,3}}|{NO_TILE}|(?<=.{{99}})\d{{4}})"
)
_NUMBERING = re.compile(
    rf"{LABEL}[ .:,;-]+|\d\d?[.:] |(?!-\d{{3}}$)[-*•·>] ?|\d\d?[ ,;]+(?={CLEAR_TILE}|\d \d \d=)"
)
_LIST_MARK = re.compile(r"^\s*(?:\d\d?\)|[a-z][.)]\s|(?:[o\uf0b7•]|\d\d?\.)\t|(?i:next|then):)")
_CLOSING = re.compile(rf"({LEFT}|{FINAL})(?: - |[ :=,;]*)")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
# After a word, a capital may be a surname, as in "Drew Smith".
_WORDS_AFTER = re.compile(r"(?<=\d)\W+?(?=[^\W\d]|[^\w\s]*$)| *[-,:;] +| +(?=[a-z]{2})")
_AND = r"(?: ?(?:[,;+&]|and) ?| )"
_LEFTOVER = re.compile(
    rf"(?:(?P<tile>{TILE})|-?(?P<points>\d\d?)(?!\d))"
    rf"(?:=(?P<sum>\d{{1,4}})(?!\d))?(?P<gap>{_AND}*)"
)
_COUNTED = re.compile(rf"^(?:\d\d?|one|two|three|four|five)(?: tiles?)? {LEFT}[ :=,;-]+(?=[\dj])")
# "2 tiles left" does not say what they are worth, and no tile is worth 1 or 2.
_LEFT_LAST = re.compile(
    rf"(?:^(?![12] left)((?:[-+/,;&\d ]|and|j|joker){{1,200}}?(?:=\d+)?|{NO_TILE}|no(?: tiles)?)"
    rf"|(?:(?<==\d)|(?<==\d\d))[,;] ?({CLEAR_TILE}|[3-9]|\d\d))"
    rf"[ ,;:-]+(?!tile){LEFT}(?=[ ,;]*(?:$|{FINAL}))"
)


def corners_on(item: Item) -> tuple[int, ...]:
    if isinstance(item, Played | Left) and item.corners:
        return item.corners
    return ()


def points_on(line: Played | Left) -> int:
    """A line counts for the sum that the child wrote, or else for what its tile is worth."""
    return sum(line.corners or ()) if line.sum is None else line.sum


def lays_a_tile(items: Iterable[Item]) -> bool:
    return any(isinstance(item, Played) and item.corners for item in items)


def said_in(cell: str) -> Said:
    """Raises Unreadable.

    >>> said_in("5 + 4 + 4 = 13  19 good")
    Said(items=(Played(corners=(5, 4, 4), sum=13, total=19),), note='good')
    """
    if said := parsed(cell):
        return said
    text = tidy(cell[:LONGEST_CELL])
    count = len(corners(text.partition("=")[0]))
    if len(cell) > LONGEST_CELL:
        why = "is too long for one turn, and not all of it is turns. Write one on each line."
    elif count != 3 and re.fullmatch(r"\d(?: ?[-+/, ] ?\d)+(?:=\d*)?", text):
        why = f"has {count} numbers, but a tile has three."
    elif re.fullmatch(rf"{LEFT} {TILE}[ ,;]+\d\d?", text):
        why = "ends in what may be the sum or more points. Write left 255=12, or left 255 + 12."
    elif re.search(LEFT, text):
        why = "may be leftovers. Write them on a line of their own, as left 255 or left 12."
    else:
        why = "is not a turn. Write 3+1+2=6, pass, left 255 or final 22, and a note in brackets."
    raise unreadable(cell, why)


@lru_cache(maxsize=4096)
def parsed(cell: str) -> Said | None:
    """A note is set aside only if it is harmless: one with a keyword may change the score."""
    if len(cell) > LONGEST_LINE:
        return None
    text = _LIST_MARK.sub("", cell)
    notes = []
    for aside in _BRACKETS.findall(text):
        if re.search(r"[^\W\d]{2}", aside) and is_harmless(aside):
            text = text.replace(aside, " ")
            notes.append(aside)
        elif "=" in aside and aside != text.strip():
            return None
    items = _numbered(text)
    if items is not None:
        return Said(items, " ".join(notes))
    # A note with no brackets may begin anywhere after the last digit.
    tail = re.split(r"\d", text[-LONGEST_CELL:])[-1]
    for gap in _WORDS_AFTER.finditer(text, len(text) - len(tail)):
        note, items = text[gap.end() :], _numbered(text[: gap.start()])
        if items and _is_whole(items[-1]) and is_harmless(note) and "=" not in gap[0] + note:
            return Said(items, " ".join([*notes, note]))
    return None


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind:
    text, said = tidy(cell[:200]), parsed(cell)
    if re.fullmatch(rf"{LABEL}:?", text):
        return Kind.LABEL
    if re.fullmatch(r"[+-]?(?:\d\d?|\d{4})", text):
        return Kind.FIGURE
    if _CLOSING.match(text) or (
        said and any(isinstance(item, Left | Final) for item in said.items)
    ):
        return Kind.CLOSING
    if said and all(item == Played() for item in said.items):
        return Kind.NOTHING
    begun = re.match(r"\d ?[+=]|\d[ ,]\d[ ,]\d", text)
    return Kind.TILE if said or begun or DATE.fullmatch(text) else Kind.WORDS


def _is_whole(item: Item) -> bool:
    """After a bare number or a tile with no sum, words may be the rest of the turn."""
    if isinstance(item, Left):
        return bool(item.corners)
    if isinstance(item, Played):
        return not item.corners or item.sum is not None
    return not isinstance(item, Figures) or len(item.numbers) > 1


def _numbered(cell: str) -> tuple[Item, ...] | None:
    """Read a line that may begin with its turn's number, or with a formula's "="."""
    text = re.sub(rf"^=|^\d\d?[ ,;]+(?={NO_TILE}$)", "", tidy(cell))
    if DATE.fullmatch(text):
        return None
    items = _line(text)
    if items is None and (number := _NUMBERING.match(text)):
        return _line(text[number.end() :])
    return items


def _line(text: str) -> tuple[Item, ...] | None:
    turns, *closings = _CLOSING.split(_left_first(text))
    try:
        items = _turns(turns.strip(" ,;"))
        for word, rest in zip(closings[::2], closings[1::2], strict=True):
            rest = rest.strip(" ,;")
            if not re.fullmatch(LEFT, word):
                items += _final(rest)
            elif rest:
                items += _leftovers(rest)
            elif items:
                return None
            else:
                items.append(LEFT_FOLLOW)
    except ValueError:
        return None
    match items:
        # In "3+1+2=6 total 19", the total is the turn's running total.
        case [Played(total=None) as turn, Final(total)] if "final" not in closings[0]:
            return (turn._replace(total=total),)
    return tuple(items)


def _turns(text: str) -> list[Item]:
    if re.fullmatch(r"-\d\d?", text):
        return [Left(sum=-int(text))]
    if _FIGURES.fullmatch(text) and not re.match(r"j|\d{3}", text):
        words = re.findall(rf"\d+|{NO_TILE}|j", text)
        numbers = tuple(int(word) if word.isdecimal() else 0 for word in words)
        # A pass alone, or with the total after it, is one turn and not a row of figures.
        if len(numbers) > 2 or any(numbers[:1]):
            return [Figures(numbers)]
    items: list[Item] = []
    at = 0
    while at < len(text):
        at, found = _turn_at(text, at)
        items += found
    return items


def _turn_at(text: str, at: int) -> tuple[int, list[Item]]:
    """Read one turn or one chain, and say where it ends. Raises ValueError."""
    for pattern in _TURNS:
        if found := pattern.match(text, at):
            part = found.groupdict()
            tile = corners(part["tile"]) if "tile" in part else None
            points = part.get("sum") or part.get("bare")
            return found.end(), [Played(tile, _number(points), _number(part["total"]))]
    chain = _CHAIN.match(text, at)
    if not chain or _MISTYPED_TILE.fullmatch(chain[0]):
        raise ValueError(text)
    written = re.findall(r"([+-]\d+)(?:=(-?\d+))?", chain["steps"].replace(" ", ""))
    steps = tuple((int(points), _number(total)) for points, total in written)
    # "3+4" with no total is more likely a tile that lacks a corner.
    if len(steps) == 1 and steps[0][1] is None:
        raise ValueError(text)
    start = int(chain["start"])
    if chain["tile"]:
        return chain.end(), [Played(corners(chain["tile"]), start), Chain(start, steps)]
    return chain.end(), [Chain(start, steps)]


def _number(digits: str | None) -> int | None:
    return int(digits) if digits else None


def _final(text: str) -> list[Item]:
    """Read a last figure, which may show its working, as "30-8=22" does. Raises ValueError."""
    pattern = r"(?:[\d+]+(?:-(?P<less>\d{1,3}))?=)?(?P<score>-?\d{1,4})|-?"
    found = re.fullmatch(pattern, re.sub(" ?- ?", "-", text))
    if not found:
        raise ValueError(text)
    items: list[Item] = []
    if found["less"]:
        items.append(Chain(FROM_THE_TOTAL, ((-int(found["less"]), None),)))
    if found["score"]:
        items.append(Final(int(found["score"])))
    return items


def _left_first(text: str) -> str:
    """Move "left" in front of what is left.

    >>> [_left_first(each) for each in ("4 left over", "2 tiles left: 111, 112")]
    [' left 4', 'left 111, 112']
    """
    text = re.sub(r"^no tiles left", "left 0", text)
    if (counted := _COUNTED.match(text)) and re.search("tile|:", counted[0]):
        return f"left {text[counted.end() :]}"
    return _LEFT_LAST.sub(lambda found: f" left {found[1] or found[2]}", text)


def _leftovers(text: str) -> list[Left]:
    """Three digits are a tile, and one or two are points. Raises ValueError.

    A written sum belongs to everything since the last one.

    >>> _leftovers("555, 7"), _leftovers("255+111=15")[0].sum
    ([Left(corners=(5, 5, 5), sum=None), Left(corners=None, sum=7)], 15)
    """
    if re.fullmatch(rf"{NO_TILE}|0", text):
        return []
    done: list[Left] = []
    waiting: list[Left] = []
    at, gap = 0, ""
    while at < len(text):
        item = _LEFTOVER.match(text, at)
        if not item:
            raise ValueError(text)
        left = Left(corners(item["tile"])) if item["tile"] else Left(sum=int(item["points"]))
        # The 12 of "255 12" may be its sum, or more points.
        if waiting and left.sum and gap in (" ", ";", ","):
            raise ValueError(text)
        waiting.append(left)
        if item["sum"]:
            written, own, together = int(item["sum"]), _addends([left]), _addends(waiting)
            # In "255, 2+4+4 = 10" the sum is the last tile's alone.
            if "+" not in gap and abs(written - sum(own)) < abs(written - sum(together)):
                done += [*waiting[:-1], Left(own, written)]
            else:
                done.append(Left(together, written))
            waiting = []
        at, gap = item.end(), item["gap"]
    return done + waiting


def _addends(lefts: list[Left]) -> tuple[int, ...]:
    numbers: list[int] = []
    for left in lefts:
        numbers += [points_on(left)] if left.corners is None else left.corners
    return tuple(numbers)
