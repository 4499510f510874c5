"""A line outside any table: a turn, a name and a turn, or neither."""

import re
from typing import NamedTuple

from ...teaching.marking import Played
from ..limits import LONGEST_CELL
from .cells import Kind, Unreadable, kind_of, misspelt, tidy
from .rows import MARKS, Row, split_at
from .turns import Said, said_in
from .vocabulary import NAME, fold

_NAME_THEN_MARK = re.compile(r"(?:\d{1,3}[,;\t|] ?)?([^,;:\t|]{1,60})[,;:\t|](.*)")
_COMMA_TILE = re.compile(r" [0-5],[0-5],[0-5][ =]")
_AFTER_A_WORD = re.compile(r"(?<=\S) +(?=\S)")
_MOST_WORDS_IN_A_NAME = 5
WORKING = re.compile(r"\d ?[+=] ?[\d=+]")


class Parsed(NamedTuple):
    """`said` is None for a line that is no turn, for the reason `why`.

    `name` is one on the line itself. `marked` says that more than a space follows it.
    """

    row: Row
    text: str
    said: list[Said] | None
    why: str = ""
    name: str = ""
    marked: bool = False
    rest: str = ""

    @property
    def is_turn(self) -> bool:
        return self.said is not None and not self.name


def parsed(row: Row) -> Parsed:
    text = row.text
    if '"' in text:
        mark = max(MARKS, key=lambda mark: text.count(f'"{mark}') + text.count(f'{mark}"'))
        text = "\t".join(split_at(mark, text))
    text = text.strip().strip(MARKS + " ")
    try:
        return Parsed(row, text, said_in(text), rest=text)
    except Unreadable as cause:
        why = str(cause)
    if len(text) > LONGEST_CELL or (kind_of(text) != Kind.WORDS and not text[:1].isdecimal()):
        return Parsed(row, text, None, why)
    found = _NAME_THEN_MARK.fullmatch(text)
    if found and _can_be_name(found[1], True) and not _COMMA_TILE.match(text, found.end(1) - 2):
        name, rest = found[1].strip(), found[2].strip(" ")
        try:
            if tidy(rest):
                return Parsed(row, text, said_in(rest), why, name, True, rest)
        except Unreadable as cause:
            if (kind_of(rest) != Kind.WORDS or WORKING.search(rest)) and not WORKING.search(name):
                return Parsed(row, text, None, str(cause), name, True, rest)
    for gap in list(_AFTER_A_WORD.finditer(text))[:_MOST_WORDS_IN_A_NAME]:
        name, rest = text[: gap.start()], text[gap.end() :]
        if not _can_be_name(name, False) or (re.fullmatch(NAME, fold(name)) and " " in rest):
            continue
        try:
            if ((said := said_in(rest)) and len(rest) > 1) or rest.isdecimal():
                return Parsed(row, text, said, why, name, False, rest)
        except Unreadable:
            continue
    return Parsed(row, text, None, why)


def parsed_in_order(rows: list[Row]) -> list[Parsed]:
    """Only the lines around it tell whether "2 3 1 2=6" begins with its turn's number."""
    lines, at = [parsed(row) for row in rows], 0
    while at < len(lines):
        bare: list[Parsed] = []
        while at + len(bare) < len(lines):
            line = lines[at + len(bare)]
            number, _, rest = line.text.partition(" ")
            if number != str(len(bare) + 1):
                break
            turn = parsed(line.row._replace(text=rest))
            bare.append(turn._replace(row=line.row) if turn.is_turn else line)
        if len(bare) > 1 and _true_sums(bare) >= max(1, _true_sums(lines[at : at + len(bare)])):
            lines[at : at + len(bare)] = bare
        at += len(bare) or 1
    return lines


def _true_sums(lines: list[Parsed]) -> int:
    turns = (each for line in lines for each in line.said or [] if isinstance(each, Played))
    return sum(
        max(turn.corners) <= 5 and turn.sum == sum(turn.corners) for turn in turns if turn.corners
    )


def _can_be_name(words: str, marked: bool) -> bool:
    if misspelt(words):
        return marked and words[:1].isupper()
    is_word = kind_of(words) == Kind.WORDS or (marked and words == "Drew")
    return is_word and (marked or not WORKING.search(words)) and not words[:1].isdecimal()
