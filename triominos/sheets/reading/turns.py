"""What a line or a cell says: turns, a chain of totals, leftovers or the last figure."""

import re
from typing import NamedTuple

from ...teaching.marking import Final, Left, Line, Played
from ..limits import LONGEST_CELL
from .cells import (
    CLEAR_TILE,
    NO_TILE,
    TILE,
    TURN_LABEL,
    Unreadable,
    corners,
    refuse_date,
    tidy,
    unreadable,
)
from .leftovers import leftovers
from .vocabulary import FINAL, LEFT, TOTAL

HIGHEST_SUM = 15


class Start(NamedTuple):
    """A chain's first number: the first points, or the total so far. Earlier lines decide."""

    figure: int


class Less(NamedTuple):
    """Points taken off in a chain: the leftovers, unless a line has given them already."""

    points: int


Said = Line | Start | Less

_GAP = r"(?: ?[,;:] ?| - | )"
_TOTAL = rf"(?:(?:{_GAP}| ?[=/] ?)(?:{TOTAL} ?[:=]? ?)?(?P<total>-?\d{{1,4}}))?"
# Without "=", three digits after a tile are another tile.
_SUM = rf"(?: ?= ?(?:(?P<sum>\d{{1,4}})|\?)?|{_GAP}(?P<bare>\d\d?)| ?[,;](?= ?[,;]))"
_PLACED = re.compile(rf"(?P<tile>{TILE})(?:{_SUM}{_TOTAL}|{_GAP}{TOTAL} ?:? ?(?P<only>\d+))?")
_BACKWARDS = re.compile(rf"(?P<sum>\d{{1,4}}) ?= ?(?P<tile>{CLEAR_TILE}){_TOTAL}")
_PASSED = re.compile(rf"(?:{NO_TILE}|0)(?:(?:{_GAP}| ?= ?)(?:{NO_TILE}|0)|[,;](?=[,;]))?{_TOTAL}")
_POINTS = re.compile(rf"\+?(?P<sum>\d\d?)(?! ?[=/]){_TOTAL}")
_CHAIN = re.compile(r"\d{1,4}(?:[+-]\d\d?(?:=-?\d{1,4})?)+=?")
_CLOSING = re.compile(rf"(?:(?P<left>{LEFT})|{FINAL})(?: - |[ :=,;]*)(?P<rest>.*)")
_BEFORE_CLOSING = re.compile(rf"(?<![a-z])[ ,;]+(?={LEFT}|{FINAL})")
_NUMBERING = re.compile(
    rf"{TURN_LABEL}[ .:,;-]+|\d\d?[.:] |[-*•·>] ?|\d\d?[ ,;]+(?={CLEAR_TILE}|{NO_TILE})"
)
# Each of these could also be read as points.
_SURELY_NUMBERING = re.compile(rf"^\d\d?(?:[,;] ?(?=\d \d \d ?=)|[ ,;]+(?={NO_TILE}$))")
_LISTING = re.compile(rf"\d\d?|{NO_TILE}|j|joker")


def said_in(cell: str) -> list[Said]:
    """Raises Unreadable.

    >>> said_in("5 + 4 + 4 = 13  19")
    [Played(corners=(5, 4, 4), sum=13, total=19)]
    >>> said_in("6+13=19")
    [Start(figure=6), Played(corners=None, sum=13, total=19)]
    """
    if len(cell) > LONGEST_CELL:
        raise Unreadable(f"It is too long: the limit is {LONGEST_CELL:,} characters.")
    refuse_date(cell)
    # A formula is read as it was typed.
    text = tidy(re.sub(r"^\s*\d\d?\)", "", cell)).removeprefix("=").strip()
    text = _SURELY_NUMBERING.sub("", text)
    if (said := _all(text)) is None and (numbering := _NUMBERING.match(text)):
        said = _all(text[numbering.end() :])
    if said is None:
        raise unreadable(cell, _why_not(text))
    return said


def points_in(cell: str) -> list[Said] | None:
    """A whole game in one line, as each turn's points and then the total: `8 14 3 25`."""
    *turns, last = re.split("[ ,;]+| ?= ?", tidy(cell).replace(" = ", "="))
    if len(turns) < 2 or not all(map(_LISTING.fullmatch, turns)):
        return None
    points = [int(each) if each.isdecimal() else 0 for each in turns]
    said: list[Said] = [Played(sum=each or None) for each in points]
    if last.isdecimal() and len(last) < 5 and is_total(int(last), points):
        return [*said, Final(int(last))]
    return [*said, *(_one(last) or [])] if _LISTING.fullmatch(last) else None


def is_total(last: int, points: list[int]) -> bool:
    """Where no heading says so, a last figure below one of the turns is a turn itself."""
    return last > HIGHEST_SUM or last >= max(points, default=last + 1)


def _all(text: str) -> list[Said] | None:
    if (said := _one(text)) is not None:
        return said
    pieces = _BEFORE_CLOSING.split(text)
    if len(pieces) == 1:
        return points_in(text) or _several(text)
    found = [(_one(piece) or _several(piece)) for piece in pieces]
    return None if None in found else [each for part in found for each in part or []]


def _several(text: str) -> list[Said] | None:
    tight = re.sub(" ?([+=]) ?", r"\1", text)
    for mark in (";", ", ", ",", " "):
        parts = [_one(part.strip(" ,;")) for part in tight.split(mark)]
        if len(parts) > 1 and None not in parts:
            turns = [part[0] for part in parts if part and isinstance(part[0], Played)]
            # A lone number among tiles may be points, a sum, a total or the turn's number.
            tiles = any(turn.corners is not None for turn in turns)
            if not (tiles and any(turn.corners is None and turn.sum for turn in turns)):
                return [each for part in parts for each in part or []]
    return None


def _one(text: str) -> list[Said] | None:
    if not text:
        return []
    if found := _PLACED.fullmatch(text):
        written = _number(found["sum"] or found["bare"])
        return [Played(corners(found["tile"]), written, _number(found["total"] or found["only"]))]
    if found := _PASSED.fullmatch(text):
        return [Played(total=_number(found["total"]))]
    if found := _CLOSING.fullmatch(text):
        return _left(found["rest"]) if found["left"] else _final(found["rest"])
    if found := _BACKWARDS.fullmatch(text):
        return [Played(corners(found["tile"]), int(found["sum"]), _number(found["total"]))]
    if found := _POINTS.fullmatch(text):
        return [Played(None, int(found["sum"]), _number(found["total"]))]
    if re.fullmatch(r"-\d\d?", text):
        return [Left(sum=-int(text))]
    return _chain(re.sub(" ?([-+=]) ?", r"\1", text))


def _left(rest: str) -> list[Said] | None:
    found = leftovers(rest)
    return None if found is None else [*found]


def _final(rest: str) -> list[Said] | None:
    found = re.fullmatch(
        r"(?:\d+(?:\+\d+)*(?:-(\d{1,3}))?=)?(-?\d{1,4})|-?", re.sub(" ?([-+=]) ?", r"\1", rest)
    )
    if not found:
        return None
    less: list[Said] = [Less(int(found[1]))] if found[1] else []
    return [*less, Final(int(found[2]))] if found[2] else []


def _chain(text: str) -> list[Said] | None:
    if not _CHAIN.fullmatch(text):
        return None
    said: list[Said] = []
    if tile := re.match(r"([0-5]\+[0-5]\+[0-5])=(?=\d)", text):
        text = text[tile.end() :]
        said.append(Played(corners(tile[1]), int(re.split(r"\D", text)[0])))
        if text.rstrip("=").isdecimal():
            return said
    elif _is_no_chain(text):
        return None
    said.append(Start(int(re.split(r"\D", text)[0])))
    for sign, points, total in re.findall(r"([+-])(\d+)(?:=(-?\d+))?", text):
        if sign == "+":
            said.append(Played(None, int(points), _number(total)))
        else:
            said += [Less(int(points)), *([Played(total=int(total))] if total else [])]
    return said


def _is_no_chain(text: str) -> bool:
    """Whether it is rather a tile with a corner too few or too many. No tile is worth 1 or 2."""
    if "=" not in text.rstrip("="):
        return text.count("+") < 2
    found = re.fullmatch(r"([0-5](?:[+-][0-5])+)=\d+", text)
    return bool(found and re.search("[12-]", found[1]))


def _why_not(text: str) -> str:
    if re.fullmatch(r"\d(?: ?[-+/, ] ?\d)+ ?(?:= ?\d*)?", text):
        count = len(corners(text.partition("=")[0]))
        if count != 3:
            return f"has {count} numbers, but a tile has three."
    return "is not a turn. Write one as 3+1+2=6, pass, left 255 or final 22."


def _number(digits: str | None) -> int | None:
    return int(digits) if digits else None
