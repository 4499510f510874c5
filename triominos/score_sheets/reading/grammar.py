"""What a line or a cell says. All of it must fit, or none of it is read.

line  = [number] [turns] [left] [final] [note]
turns = figures | {turn | chain}
turn  = tile [sum] [total] | sum "=" tile [total] | pass [total]
left  = LEFT {tile | points} | {tile | points} LEFT
final = FINAL figure
"""

import re
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from triominos.score_sheets.limits import LONGEST_CELL, LONGEST_LINE
from triominos.tutor.marking import Final, Left, Line, Played
from .leftovers import left_first, leftovers
from .spelling import CLEAR_TILE, DATE, JOINED, NO_TILE, TILE, corners, tidy, unreadable
from .vocabulary import FINAL, LABEL, LEFT, is_plain


class Figures(NamedTuple):
    """Bare numbers. The child's other lines say if they are a tile, points or a total."""

    numbers: tuple[int, ...]


class Chain(NamedTuple):
    """Each step is points added or taken off, with the total if one is written."""

    start: int
    steps: tuple[tuple[int, int | None], ...]


Item = Line | Figures | Chain


class Said(NamedTuple):
    items: tuple[Item, ...]
    note: str = ""


Kind = Enum("Kind", "NOTHING CLOSING LABEL FIGURE TILE WORDS")
# A bare "left": the tiles on the next lines are leftovers.
LEFT_FOLLOW = Left()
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
    rf"(?:(?P<tile>\d\+\d\+\d)=)?(\d{{1,4}})((?: ?[+-] ?\d\d?(?:=-?\d{{1,4}})?)+)=?{_END}"
)
# A corner too few or too many, since no tile is worth 1 or 2; or another sign in place of "=".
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
    if len(cell) > LONGEST_LINE:
        return None
    text, notes = _LIST_MARK.sub("", cell), list[str]()
    for aside in _BRACKETS.findall(text):
        if re.search(r"[^\W\d]{2}", aside) and is_plain(aside):
            text, notes = text.replace(aside, " "), [*notes, aside]
        elif "=" in aside and aside != text.strip():
            return None
    if (items := _numbered(text)) is not None:
        return Said(items, " ".join(notes))
    words = re.search(r"\D*$", text[-LONGEST_CELL:])
    for gap in _WORDS_AFTER.finditer(text, len(text) - len(words[0] if words else "")):
        note, items = text[gap.end() :], _numbered(text[: gap.start()])
        if items and _is_whole(items[-1]) and is_plain(note) and "=" not in gap[0] + note:
            return Said(items, " ".join([*notes, note]))
    return None


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind:
    text, said = tidy(cell[:200]), parsed(cell)
    if re.fullmatch(rf"{LABEL}:?", text):
        return Kind.LABEL
    if re.fullmatch(r"[+-]?(?:\d\d?|\d{4})", text):
        return Kind.FIGURE
    if _CLOSING.match(text) or (said and any(isinstance(it, Left | Final) for it in said.items)):
        return Kind.CLOSING
    if said and set(said.items) <= {Played()}:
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
    # A formula is read as it was typed.
    text = re.sub(rf"^=|^\d\d?[ ,;]+(?={NO_TILE}$)", "", tidy(cell))
    if DATE.fullmatch(text):
        return None
    if (items := _line(text)) is None and (number := _NUMBERING.match(text)):
        return _line(text[number.end() :])
    return items


def _line(text: str) -> tuple[Item, ...] | None:
    turns, *closings = _CLOSING.split(left_first(text))
    try:
        items = list(_turns(turns.strip(" ,;")))
        for word, rest in zip(closings[::2], closings[1::2], strict=True):
            rest = rest.strip(" ,;")
            if re.fullmatch(LEFT, word):
                if items and not rest:
                    return None
                items += leftovers(rest) if rest else [LEFT_FOLLOW]
            else:
                items += _final(rest)
    except ValueError:
        return None
    match items:
        case [Played(total=None) as turn, Final(total)] if "final" not in closings[0]:
            return (turn._replace(total=total),)
    return tuple(items)


def _turns(text: str) -> Iterator[Item]:
    words = re.findall(rf"\d+|{NO_TILE}|j", text) if _FIGURES.fullmatch(text) else []
    numbers = tuple(int(word) if word.isdecimal() else 0 for word in words)
    if re.fullmatch(r"-\d\d?", text):
        yield Left(sum=-int(text))
    elif words and (numbers[0] or words[2:]) and not re.match(r"j|\d{3}", text):
        yield Figures(numbers)
    else:
        at = 0
        while at < len(text):
            at, items = _turn_at(text, at)
            yield from items


def _turn_at(text: str, at: int) -> tuple[int, list[Item]]:
    for pattern in _TURNS:
        if found := pattern.match(text, at):
            part = found.groupdict()
            tile = corners(part["tile"]) if "tile" in part else None
            figures = part.get("sum") or part.get("bare"), part["total"]
            return found.end(), [Played(tile, *(int(n) if n else None for n in figures))]
    chain = _CHAIN.match(text, at)
    if not chain or _MISTYPED_TILE.fullmatch(chain[0]):
        raise ValueError(text)
    steps = re.findall(r"([+-]\d+)(?:=(-?\d+))?", chain[3].replace(" ", ""))
    if len(steps) == 1 and not steps[0][1]:
        raise ValueError(text)
    start = int(chain[2])
    tile_first: list[Item] = [Played(corners(chain["tile"]), start)] if chain["tile"] else []
    added = tuple((int(points), int(total) if total else None) for points, total in steps)
    return chain.end(), [*tile_first, Chain(start, added)]


def _final(text: str) -> list[Item]:
    found = re.fullmatch(r"(?:[\d+]+(?:-(\d{1,3}))?=)?(-?\d{1,4})|-?", re.sub(" ?- ?", "-", text))
    if not found:
        raise ValueError(text)
    less: list[Item] = [Chain(-1, ((-int(found[1]), None),))] if found[1] else []
    return [*less, Final(int(found[2]))] if found[2] else []
