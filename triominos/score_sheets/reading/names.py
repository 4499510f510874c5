"""What may be a name or a title, and a name with its turns on one line."""

import re
from enum import IntEnum
from functools import lru_cache

from triominos.tutor.marking import Played
from .grammar import Figures, Said, parsed
from .spelling import CLEAR_TILE, WORKING, misspelt, tidy
from .vocabulary import FINAL, LABEL, LEFT, NAME, NO_CHILD, NO_NAME, TITLE, fold

_MOST_WORDS, _LONGEST = 5, 60
# A number may tell two children apart: Fox (1), Fox2, Player 1. "Fox 1" needs more to say so.
_PLAIN = re.compile(rf"(?:[^\d=+]|(?<=[^\W\d])\d\d?\b|\(\d\d?\))+|{NAME} \d\d?")
# It begins with a sign or a figure, or holds a time of day, or is a row of cells.
_NO_NAME_AT_ALL = re.compile(rf"^[ -;>-@]|^$|\d:\d|(?:[,;|\t].+){{2}}|{NO_CHILD.pattern}")
_MARKED = re.compile(r"(?:\d{1,3}[,;\t|.)] ?)?([^,;:\t|]{1,60}?) ?([,;:\t|]| [-–—] |=)(.+)")


class Likeness(IntEnum):
    NONE = 0
    TITLE = 1
    WEAK = 2
    STRONG = 3
    SURE = 4


@lru_cache(maxsize=4096)
def likeness(text: str) -> Likeness:
    """How much some words look like a name.

    >>> [likeness(each).name for each in ("Drew:", "Red Panda", "fox", "Class 2", "Well done")]
    ['SURE', 'STRONG', 'WEAK', 'TITLE', 'NONE']
    """
    text = text if len(text) > _LONGEST else re.sub(r"(?<=\w) ?\([^()=]*\)$", "", text)
    words = fold(text[: _LONGEST + 1])
    if len(text) > _LONGEST or re.fullmatch(rf"(?:{LABEL}|{LEFT}|{FINAL})\W*", words):
        return Likeness.NONE
    if words.endswith(":") and not re.search(r"\d=\d", words):
        return Likeness.TITLE if re.match(rf"{TITLE.pattern} ?[\d:]", words) else Likeness.SURE
    if _NO_NAME_AT_ALL.search(words) or (WORKING.search(words) and words[0] != "="):
        return Likeness.NONE
    if TITLE.search(words):
        return Likeness.TITLE
    remark = NO_NAME.search(words) or words.endswith(("!", "?"))
    if remark or len(words.split()) > _MOST_WORDS or (misspelt(text) and re.search(r"\d", text)):
        return Likeness.NONE
    small = misspelt(text) or any(word[0].islower() for word in text.split())
    return Likeness.WEAK if small else Likeness.STRONG


def has_tile(said: Said | None) -> bool:
    return any(isinstance(each, Played) and each.corners for each in (said.items if said else ()))


def named(text: str) -> tuple[str, Said, bool] | None:
    """A name, its turns, and whether more than a space stands between them."""
    if found := _MARKED.fullmatch(text):
        name, mark, rest = found.groups()
        clear = mark == "\t" or mark + rest[0] == ": " or re.match(CLEAR_TILE, tidy(rest[:20]))
        numbered = clear and re.fullmatch(r"\D+ \d\d?", name)
        if (numbered or _PLAIN.fullmatch(fold(name))) and (said := _turns_of(name, rest)):
            return name, said, True
    for gap in [*re.finditer(r"(?<=\S) +", text[:_LONGEST])][:_MOST_WORDS]:
        name, rest = text[: gap.start()], text[gap.end() :]
        # An initial, a bracket or a lone number belongs to the name, if anything does.
        ends_later = re.match(rf"(?:[A-Z]\.?|\(.*\)) |\d\d? +{CLEAR_TILE}", rest[:_LONGEST])
        if not ends_later and _PLAIN.fullmatch(fold(name)) and (said := _turns_of(name, rest)):
            return name, said, False
    return None


def _turns_of(name: str, rest: str) -> Said | None:
    said = parsed(rest)
    if not (said and said.items) or (re.fullmatch(NAME, fold(name)) and " " in rest.strip()):
        return None
    first = said.items[0]
    plenty = has_tile(said) or (isinstance(first, Figures) and len(first.numbers) > 2)
    if parsed(name) or misspelt(name):
        return said if plenty and name[0].isupper() and likeness(name) else None
    return said if likeness(name) > (Likeness.NONE if plenty else Likeness.TITLE) else None
