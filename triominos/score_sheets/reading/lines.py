"""Rows in no table: a name and then its turns, or both on one line."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from triominos.tutor.marking import Played
from .children import Reading, Stands
from .grammar import Figures, Said, parsed, said_in
from .names import Likeness, has_tile, likeness, named
from .rows import MARKS, Row, split_at
from .spelling import WORKING, Unreadable, misspelt, quoted, tidy
from .vocabulary import LABEL, NAME, NEW_GAME, SENTENCE, TITLE, fold

_NAME_LABEL = re.compile(rf"(?i){NAME}(?: ?\d)? ?[:,;\t] ?(?=\S)")
_DECORATION = re.compile(r"^(?:[*#_]+ ?|\d\d?[.)]\s+)(?=[^\W\d])|[*_]{1,3}$")
_UNNUMBERED = r"1[ ,;]+\d[ ,;]+\d(?:=.*|[ ,;]+(?:[6-9]|\d\d)\b.*|[ ,;]+[3-5])?"
_NO_HEADER = "It is no turn, nor a header that is known. Head the columns Name, Tile, Sum, Total."
_NAME_OR_NOTE = "If it is a name, put a colon after it. If it is a note, put it in brackets."
_DREW = re.compile(r"(?:Drew|DREW)\b(?=[\d\W]*$)")


class Line(NamedTuple):
    """`name` is one on the line itself. `marked` says that more than a space follows it."""

    row: Row
    text: str
    said: Said | None
    name: str = ""
    marked: bool = False


def line_of(row: Row) -> Line:
    text = row.text
    if '"' in text:
        mark = max(MARKS, key=lambda mark: text.count(f'"{mark}') + text.count(f'{mark}"'))
        text = "\t".join(split_at(mark, text))
    text = text.strip().strip(MARKS + " ")
    said = None if likeness(text[-61:]) == Likeness.SURE and text.endswith(":") else parsed(text)
    heading = re.fullmatch(LABEL, fold(text[:40]))
    if (said is None or text.startswith("Drew")) and not heading and (found := named(text)):
        return Line(row, text, found[1], found[0], found[2])
    if not said and (labelled := _NAME_LABEL.match(text)):
        return Line(row, f"{text[labelled.end() :]}:", None)
    return Line(row, text if said else _DECORATION.sub("", text) or text, said)


def read_lines(rows: list[Row], reading: Reading, name_wanted: bool = False) -> None:
    """`name_wanted` says that a table follows which does not say whose it is."""
    lines = [*_without_numbers([*map(line_of, rows)])]
    for at, (line, following) in enumerate(pairwise(lines)):
        if _is_all_name(line, following):
            lines[at] = Line(line.row, line.text, None)
    words: list[Line] = []
    headed = False
    for line in lines:
        child = reading.current
        fresh = not child or child.closed or line.row.spaced
        line = _keyword_or_name(line, reading, fresh and not _best(words, Likeness.WEAK))
        new_name = line.name and not reading.known(line.name)
        stands_out = fresh or (line.marked and has_tile(line.said))
        if line.said and not line.said.items:
            reading.note(line.row, line.said.note)
        elif not line.said or (new_name and headed and (misspelt(line.name) or not stands_out)):
            words.append(line)
        else:
            headed = _place(words, reading, not line.name) or (headed and not line.name)
            words = []
            write_line(line, reading)
    _place(words, reading, name_wanted)


def _keyword_or_name(line: Line, reading: Reading, name_due: bool) -> Line:
    """Drew, J and X are turns, except where a name is due."""
    drew = None if line.name else _DREW.match(line.text)
    if not (drew or line.text in ("J", "X")):
        return line
    if name_due or (drew and reading.drew_plays):
        name = drew[0] if drew else line.text
        said = parsed(line.text.removeprefix(name))
        if said and said.items:
            return Line(line.row, line.text, said, name, marked=True)
        return Line(line.row, f"{name}:", None)
    if drew and line.said:
        reading.drew.append(line.row)
    return line


def write_line(line: Line, reading: Reading) -> None:
    assert line.said
    if line.name:
        closing = not isinstance(line.said.items[0], Played | Figures)
        reading.child(line.name, line.row, Stands.BESIDE_A_TURN, closing=closing)
    child = reading.current or reading.child("", line.row, Stands.SET_OFF)
    reading.write(child, line.row, line.said)


def _is_all_name(line: Line, following: Line) -> bool:
    """As in "Fox 2", "Fox (1)" and "Fox J", with turns under them."""
    rest = line.text.removeprefix(line.name).strip()
    could_be_points = re.fullmatch("[3-9]|1[0-5]", rest)
    has_turns = (following.said and following.said.items) or not could_be_points
    may_be = line.name and not line.marked and has_turns and not following.name
    return bool(may_be and re.fullmatch(r"\(?(?:\d+|[A-Z]\.?)\)?", rest))


def _best(words: list[Line], least: Likeness) -> Line | None:
    """The likeliest name: the last of equals, and none before an empty line if one is after it."""
    best = None
    for line in words:
        like = likeness(line.text) if not line.name else Likeness.NONE
        afresh = line.row.spaced and like >= Likeness.WEAK
        if like >= least and (not best or afresh or like >= likeness(best.text)):
            best = line
    return best


def _place(words: list[Line], reading: Reading, turns_follow: bool) -> bool:
    """Lines that are no turns: titles, at most one name, and unread ones. True if one is a name."""
    before = reading.current
    teams = not before or TITLE.search(fold(before.name))
    name = _best(words, Likeness.TITLE if teams else Likeness.WEAK) if turns_follow else None
    named = False
    for line in words:
        child, text = reading.current, line.text
        fresh = not child or child.closed or line.row.spaced
        at_the_top = not reading.children and not WORKING.search(text)
        if line is name and (fresh or not misspelt(text)):
            named, stands = True, Stands.SET_OFF if fresh or ":" in text else Stands.AMONG_TURNS
            reading.child(text, line.row, stands)
        elif re.fullmatch(rf"{LABEL}:?", tidy(text[:40])):
            reading.skip(line.row, "the heading")
        elif re.search(r"(?:[,;|\t][^,;|\t]+){3}", text[:200]) and not TITLE.search(fold(text)):
            reading.miss(line.row, _NO_HEADER, child)
        elif at_the_top or is_title(text, fresh or named):
            title(line.row, reading, new_game=not named)
        else:
            reading.miss(line.row, why_not(line), child)
    if turns_follow and before and not reading.current:
        reading.child(before.name, words[-1].row, Stands.SET_OFF)
    return named


def is_title(text: str, fresh: bool) -> bool:
    words = fold(text[:200])
    titled = fresh and TITLE.search(words) and not SENTENCE.search(words)
    anywhere = NEW_GAME.match(words) or words.startswith("page")
    return bool(titled or anywhere) and not WORKING.search(words)


def title(row: Row, reading: Reading, new_game: bool = True) -> None:
    reading.skip(row, "the title")
    reading.titles.append(row)
    if new_game and not re.search("page|continued", fold(row.text)):
        reading.new_game()


def why_not(line: Line) -> str:
    text = line.text
    if re.fullmatch(r"\w[^\d]+", text) and not (misspelt(text) or line.said or text[0].isdigit()):
        return f"{quoted(text)} is not a turn. {_NAME_OR_NOTE}"
    try:
        said_in(text)
    except Unreadable as cause:
        return str(cause)
    return f"{quoted(text)} does not fit here. Put a name before a colon, and a note in brackets."


def _without_numbers(lines: list[Line]) -> Iterator[Line]:
    """Only the lines around it tell whether "2 3 1 2" begins with its turn's number."""
    heads = [re.match(r"(\d\d?)(?:[ ,;\t]+(?![ +=])|$)", line.text) for line in lines]
    numbers, due = [int(head[1]) if head else 0 for head in heads], 0
    for at, (line, head) in enumerate(zip(lines, heads, strict=True)):
        if numbers[at : at + 2] == [1, 2] and not re.fullmatch(_UNNUMBERED, tidy(line.text)):
            due = 1
        if head and numbers[at] == due > 0:
            line, due = line._replace(said=parsed(line.text[head.end() :] or "pass")), due + 1
        elif line.said or line.row.spaced:
            due = 0
        yield line
