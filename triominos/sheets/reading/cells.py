"""How a cell is spelled: tiles, figures, and what a spreadsheet makes of them."""

import re
from enum import Enum, auto
from functools import lru_cache

from ...words import printable
from ..limits import LONGEST_CELL
from .vocabulary import FINAL, JOKER, LEFT, ORDINAL, PASS, TURN, fold, nearly

_JOINED = "|".join(rf"\d ?{mark} ?\d ?{mark} ?\d" for mark in (r"\+", "-", "/", r"\."))
_LISTED = r"\d ?, ?\d ?, ?\d|\d ?; ?\d ?; ?\d|\d \d \d"
CLEAR_TILE = rf"(?:(?:{_JOINED}|\d{{3}})(?!\d)|{JOKER})"
TILE = rf"(?:{CLEAR_TILE}|(?:{_LISTED})(?!\d))"
NO_TILE = rf"(?:{PASS}|-+(?!\d))"
TURN_LABEL = rf"(?:(?:{TURN}|[tr#]) ?#?\d{{1,3}}|{ORDINAL}(?: {TURN})?)"

_MONTH = "(?:jan|feb|m[a]?r|mrt|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|ene|abr|avr|fev|mei)"
_DATE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}"
    rf"|\d\d?[-./ ]+{_MONTH}|{_MONTH}[a-z]*[-./]\d+"
    # The day's number, which is left when a date's cell is then formatted as text.
    r"|3[678]\d{3})(?!\d)[^=]*"
)
_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("()[]→⇒✓✔_▢□☐\"'", " ")
    | {"×": "x", "\t": ";", "|": ";", "\u2044": "/"}
)
_FILLER = re.compile(r"[-=]+>|(?<=\d) ?(?:points?|pts?)\b(?! left)")
_ASIDE = re.compile(rf"(?<=\d)\s*\((?!{LEFT}|{FINAL})[a-z][^\d()]{{2,}}\)\s*$")
_DECIMAL = re.compile(r"(?<![\d.])\d{1,6}(?:(?:\.\d+)?e[+-]?0*\d|\.0+)(?![\d.])|^\d{1,6},0+$")
_BLANK_FORM = re.compile(r"\+ ?\+ ?=?")
_EMPTY = re.compile(rf"{NO_TILE}|\?|")
_KINDS = re.compile(
    rf"(?P<EMPTY>{NO_TILE}|0|\?|)$"
    rf"|(?P<LABEL>(?:{TURN_LABEL}|{LEFT}|{FINAL}) ?:?$)"
    rf"|(?P<CLOSING>{LEFT}|{FINAL})"
    r"|(?P<FIGURE>[+-]?(?:\d{1,2}|\d{4,})[.)]?$)"
    rf"|(?P<TILE>=?\+?{TILE})"
    r"|(?P<WORKING>\d+ ?[-+=,; ][-+=,; \d]*$)"
)


class Unreadable(ValueError):
    """A line that cannot be marked. The message is the cause."""


class Kind(Enum):
    EMPTY = auto()
    LABEL = auto()
    CLOSING = auto()
    FIGURE = auto()
    TILE = auto()
    WORKING = auto()
    DATE = auto()
    WORDS = auto()


@lru_cache(maxsize=4096)
def tidy(cell: str) -> str:
    """
    >>> tidy(" 3 + 1 + 2 =  6.0 (19) ")
    '3 + 1 + 2 = 6 19'
    """
    text = _FILLER.sub(" ", _ASIDE.sub("", fold(cell[: LONGEST_CELL + 1])).translate(_SIGNS))
    text = " ".join(_DECIMAL.sub(_whole, text).split()).strip(" ,;").rstrip(".!")
    return "" if _BLANK_FORM.fullmatch(text) else text


def _whole(number: re.Match[str]) -> str:
    value = float(number[0].replace(",", "."))
    return str(int(value)) if value.is_integer() else number[0]


# Each cell is asked several times, and a sheet repeats itself.
@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind:
    text = tidy(cell)
    if _DATE.fullmatch(text):
        return Kind.DATE
    found = _KINDS.match(text)
    return Kind[found.lastgroup] if found and found.lastgroup else Kind.WORDS


def corners(tile: str) -> tuple[int, ...]:
    return tuple(int(char) for char in tile if char.isdecimal())


def figure(cell: str) -> int | None:
    """The number in a cell for one: `19`, `13 + 6 = 19`, or the formula `=13+6`.

    >>> [figure(cell) for cell in ("19", "13+6=19", "=13+6", "-")]
    [19, 19, 19, None]
    """
    text = tidy(cell)
    if _EMPTY.fullmatch(text):
        return None
    text = re.sub(" ?([-+=]) ?", r"\1", text)
    if re.fullmatch(r"=[-+]?\d{1,4}(?:[-+]\d{1,4})*", text):
        return sum(map(int, re.findall(r"[-+]?\d+", text)))
    if found := re.fullmatch(r"(?:[-+\d]+=)?([-+]?\d{1,4})", text):
        return int(found[1])
    raise unreadable(cell, "is not a whole number.")


def refuse_date(cell: str) -> None:
    if _DATE.fullmatch(tidy(cell)):
        raise Unreadable(
            f"{quoted(cell)} is a date. A spreadsheet turns a tile such as 3-1-2 into one. "
            "Type the tile again as 312, in a cell formatted as text."
        )


def misspelt(cell: str) -> str | None:
    """The keyword that a cell's one word nearly is."""
    found = re.fullmatch("([a-z]{3,6})[^a-z]*", tidy(cell))
    return nearly(found[1]) if found else None


def unreadable(cell: str, otherwise: str) -> Unreadable:
    refuse_date(cell)
    if keyword := misspelt(cell):
        return Unreadable(f"{quoted(cell)} is not known. Is it meant to be “{keyword}”?")
    if re.match(r"= ?[a-z$]|#[a-z/0]+[!?]?$", fold(cell)):
        return Unreadable(f"{quoted(cell)} is a formula with no result. Type the figure itself.")
    return Unreadable(f"{quoted(cell)} {otherwise}")


def quoted(cell: str) -> str:
    return f"“{printable(' '.join(cell[:200].split()), longest=40)}”"
