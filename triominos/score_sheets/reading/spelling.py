"""How a cell is spelled: tiles, figures, notes, and what a spreadsheet makes of them."""

import re
from functools import lru_cache

from triominos.languages.printable import printable
from .vocabulary import JOKER, PASS, fold, nearly

JOINED = "(?:{})".format("|".join(rf"\d ?[{mark}] ?\d ?[{mark}] ?\d" for mark in "+-/."))
# A clear tile could not be three figures of their own, as "3 1 2" and "3,1,2" could.
CLEAR_TILE = rf"(?:(?:{JOINED}|\d{{3}})(?!\d)|{JOKER})"
TILE = rf"(?:{CLEAR_TILE}|(?:\d ?, ?\d ?, ?\d|\d ?; ?\d ?; ?\d|\d \d \d)(?!\d))"
NO_TILE = rf"(?:{PASS}|-+(?![-\d]))"
WORKING = re.compile(r"\d ?[+=] ?[\d=+]")
HIGHEST_CORNER, HIGHEST_SUM = 5, 15

_MONTH = "(?:jan|feb|m[a]?r|mrt|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|ene|abr|avr|fev|mei)"
DATE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}"
    rf"|\d\d?[-./ ]+{_MONTH}|{_MONTH}[a-z]*[-./]\d+"
    # A date turns into its day's number if its cell is then formatted as text.
    r"|3[678]\d{3})(?!\d)[^=]*"
)
_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("()[]→⇒✓✔_▢□☐\"'\u2019", " ")
    | {"×": "x", "\t": ";", "|": ";", "\u2044": "/"}
)
_SPELLED_OUT = {
    r"[-=]+>|(?<=\d) ?(?:points?|pts?)\b": " ",
    r"(?<=\d),? (?:so|now|giving)(?: (?:now|that s|it s))? (?=\d|total)": " ",
    r"(?<=\d) (?:is|makes|equals) (?=\d)": "=",
    r"^(?:draw|drew|picked up) [1-3]$": "draw",
    r"(?<=\d) plus (?=\d)": "+",
    r"^(?:then )?(?:played|plays|placed|put|scored) |^(?:has|had) (?=.* left)|^\+ ?\+ ?=?$": "",
}
_ANY_SPELLED_OUT = re.compile("|".join(_SPELLED_OUT))
_DECIMAL = re.compile(r"(?<![\d.])\d{1,6}(?:(?:\.\d+)?e[+-]?0*\d|\.0+)(?![\d.])|^\d{1,6},0+$")


class Unreadable(ValueError):
    """A line that cannot be marked. The message is the cause."""


@lru_cache(maxsize=4096)
def tidy(cell: str) -> str:
    """Spell a cell in the one way that the grammar's patterns know.

    >>> tidy(" 3 plus 1 + 2 is  6.0 (19) ")
    '3+1+2=6 19'
    """
    text = " ".join(_DECIMAL.sub(_whole, fold(cell).translate(_SIGNS)).split())
    if _ANY_SPELLED_OUT.search(text):
        for words, meaning in _SPELLED_OUT.items():
            text = re.sub(words, meaning, text)
    return re.sub(" ?([+=]) ?", r"\1", " ".join(text.split())).strip(" ,;").rstrip(".!")


def _whole(number: re.Match[str]) -> str:
    value = float(number[0].replace(",", "."))
    return str(int(value)) if value.is_integer() else number[0]


def corners(tile: str) -> tuple[int, ...]:
    return tuple(int(char) for char in tile if char.isdecimal())


def could_be_a_tile(number: int) -> bool:
    """Whether it may be a tile that has lost its first 0, as 012 does in a spreadsheet."""
    return 0 < number <= 55 and number % 10 <= 5


@lru_cache(maxsize=4096)
def figure(cell: str) -> int | None:
    """Read a cell that should hold one number. Raises Unreadable.

    >>> [figure(cell) for cell in ("19", "13+6=19", "=13+6", "-")]
    [19, 19, 19, None]
    """
    text = tidy(cell)
    if re.fullmatch(rf"{NO_TILE}|\?|", text):
        return None
    text = re.sub(" ?- ?", "-", text)
    if re.fullmatch(r"=[-+]?\d{1,4}(?:[-+]\d{1,4})*", text):
        return sum(map(int, re.findall(r"[-+]?\d+", text)))
    if found := re.fullmatch(r"(?:[-+\d]+=)?([-+]?\d{1,4})", text):
        return int(found[1])
    raise unreadable(cell, "is not a whole number. Write the figure alone.")


def misspelt(cell: str) -> str | None:
    """The keyword that a cell's one word nearly is."""
    found = re.fullmatch("[^a-z]*([a-z]{3,10})[^a-z]*", tidy(cell))
    return nearly(found[1]) if found else None


def unreadable(cell: str, why: str) -> Unreadable:
    """`why` is the cause to give unless the cell is a date, a misspelt keyword or a formula."""
    if DATE.fullmatch(tidy(cell)):
        why = (
            "is a date. A spreadsheet turns a tile such as 3-1-2 into one. "
            "Type the tile again as 312, in a cell formatted as text."
        )
    elif keyword := misspelt(cell):
        why = f"is not known. Is it meant to be “{keyword}”?"
    elif re.match(r"= ?[a-z$]|#[a-z/0]+[!?]?$", fold(cell)):
        why = "is a formula with no result. Type the figure itself."
    return Unreadable(f"{quoted(cell)} {why}")


def quoted(cell: str) -> str:
    return f"“{printable(' '.join(cell[:200].split()), longest=40)}”"
