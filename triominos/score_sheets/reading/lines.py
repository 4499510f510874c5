"""Reads the rows that are in no table: titles, names, turns, and a name with its turns."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from triominos.tutor.marking import Played
from .children import Reading, Stands
from .grammar import Figures, Said, lays_a_tile, parsed, said_in
from .rows import SEPARATORS, Row, split_at
from .spelling import CLEAR_TILE, WORKING, Unreadable, misspelt, quoted, tidy
from .vocabulary import FINAL, LABEL, LEFT, NAME, NEW_GAME, NO_CHILD, REMARK, SENTENCE, TITLE, fold

_MOST_WORDS, _LONGEST = 5, 60
# A number may tell two children apart: Fox (1), Fox2, Player 1. "Fox 1" needs more to say so.
_PLAIN = re.compile(rf"(?:[^\d=+]|(?<=[^\W\d])\d\d?\b|\(\d\d?\))+|{NAME} \d\d?")
# No name begins with a sign or a figure, holds a time of day, or is a row of cells.
_NO_NAME_AT_ALL = re.compile(rf"^[ -;>-@]|^$|\d:\d|(?:[,;|\t].+){{2}}|{NO_CHILD.pattern}")
_SET_OFF = re.compile(r"(?:\d{1,3}[,;\t|.)] ?)?([^,;:\t|]{1,60}?) ?([,;:\t|]| [-–—] |=)(.+)")
_NAME_LABEL = re.compile(rf"(?i){NAME}(?: ?\d)? ?[:,;\t] ?(?=\S)")
_DECORATION = re.compile(r"^(?:[*#_]+ ?|\d\d?[.)]\s+)(?=[^\W\d])|[*_]{1,3}$")
# A line that fits this is a tile whose first corner is 1, and not turn number 1.
_UNNUMBERED = r"1[ ,;]+\d[ ,;]+\d(?:=.*|[ ,;]+(?:[6-9]|\d\d)\b.*|[ ,;]+[3-5])?"
_NO_HEADER = "It is no turn, nor a header that is known. Head the columns Name, Tile, Sum, Total."
_NAME_OR_NOTE = "If it is a name, put a colon after it. If it is a note, put it in brackets."
_DREW = re.compile(r"(?:Drew|DREW)\b(?=[\d\W]*$)")


class Likeness(IntEnum):
    NONE = 0
    TITLE = 1
    WEAK = 2
    STRONG = 3
    SURE = 4


class TextLine(NamedTuple):
    """`name` is a name on the line itself. `set_off` says that more than a space follows it."""

    row: Row
    text: str
    said: Said | None = None
    name: str = ""
    set_off: bool = False


def read_lines(rows: list[Row], reading: Reading, name_wanted: bool = False) -> None:
    """`name_wanted` says that a table follows which does not say whose it is."""
    lines = list(_without_numbers([line_of(row) for row in rows]))
    for at, (line, following) in enumerate(pairwise(lines)):
        if _is_all_name(line, following):
            lines[at] = TextLine(line.row, line.text)
    # Lines that are no turns wait until the next turn shows whether a name is among them.
    words: list[TextLine] = []
    under_a_name = False
    for line in lines:
        fresh = reading.starts_afresh(line.row)
        name_due = fresh and not _likeliest_name(words, Likeness.WEAK)
        line = _keyword_or_name(line, reading, name_due)
        if not line.said:
            words.append(line)
        elif not line.said.items:
            reading.note(line.row, line.said.note)
        elif under_a_name and _has_a_doubtful_name(line, reading, fresh):
            words.append(line)
        else:
            found_a_name = _place(words, reading, turns_follow=not line.name)
            if line.name or found_a_name:
                under_a_name = found_a_name
            words = []
            write_line(line, reading)
    _place(words, reading, name_wanted)


def _has_a_doubtful_name(line: TextLine, reading: Reading, fresh: bool) -> bool:
    """Among one child's turns, a new word before a figure is seldom another child's name."""
    if not (line.name and line.said) or reading.known(line.name):
        return False
    stands_out = fresh or (line.set_off and lays_a_tile(line.said.items))
    return bool(misspelt(line.name)) or not stands_out


def line_of(row: Row) -> TextLine:
    text = row.text
    if '"' in text:
        separator = max(
            SEPARATORS, key=lambda each: text.count(f'"{each}') + text.count(f'{each}"')
        )
        text = "\t".join(split_at(separator, text))
    text = text.strip().strip(SEPARATORS + " ")
    surely_a_name = text.endswith(":") and likeness(text[-_LONGEST - 1 :]) == Likeness.SURE
    said = None if surely_a_name else parsed(text)
    may_have_a_name = said is None or text.startswith("Drew")
    if (
        may_have_a_name
        and not re.fullmatch(LABEL, fold(text[:40]))
        and (named := _named(row, text))
    ):
        return named
    if said:
        return TextLine(row, text, said)
    if label := _NAME_LABEL.match(text):
        return TextLine(row, f"{text[label.end() :]}:")
    return TextLine(row, _DECORATION.sub("", text) or text)


def _named(row: Row, text: str) -> TextLine | None:
    """Read a line as a name and then its turns, if it can be that."""
    if found := _SET_OFF.fullmatch(text):
        name, sign, rest = found.groups()
        clear = sign == "\t" or sign + rest[0] == ": " or re.match(CLEAR_TILE, tidy(rest[:20]))
        numbered = clear and re.fullmatch(r"\D+ \d\d?", name)
        if (numbered or _PLAIN.fullmatch(fold(name))) and (said := _turns_after(name, rest)):
            return TextLine(row, text, said, name, set_off=True)
    for gap in islice(re.finditer(r"(?<=\S) +", text[:_LONGEST]), _MOST_WORDS):
        name, rest = text[: gap.start()], text[gap.end() :]
        # An initial, a bracket or a lone number belongs to the name, if anything does.
        ends_later = re.match(rf"(?:[A-Z]\.?|\(.*\)) |\d\d? +{CLEAR_TILE}", rest[:_LONGEST])
        if not ends_later and _PLAIN.fullmatch(fold(name)) and (said := _turns_after(name, rest)):
            return TextLine(row, text, said, name)
    return None


def _turns_after(name: str, rest: str) -> Said | None:
    """The less a name looks like one, the more plainly the rest must be turns."""
    said = parsed(rest)
    if not (said and said.items) or (re.fullmatch(NAME, fold(name)) and " " in rest.strip()):
        return None
    first = said.items[0]
    plainly_turns = lays_a_tile(said.items) or (
        isinstance(first, Figures) and len(first.numbers) > 2
    )
    like_a_keyword = parsed(name) or misspelt(name)
    if like_a_keyword and not (plainly_turns and name[0].isupper()):
        return None
    least = Likeness.TITLE if plainly_turns else Likeness.WEAK
    return said if likeness(name) >= least else None


@lru_cache(maxsize=4096)
def likeness(text: str) -> Likeness:
    """How much some words look like a name.

    >>> [likeness(each).name for each in ("Drew:", "Red Panda", "fox", "Class 2", "Well done")]
    ['SURE', 'STRONG', 'WEAK', 'TITLE', 'NONE']
    """
    if len(text) > _LONGEST:
        return Likeness.NONE
    text = re.sub(r"(?<=\w) ?\([^()=]*\)$", "", text)
    words = fold(text)
    if re.fullmatch(rf"(?:{LABEL}|{LEFT}|{FINAL})\W*", words):
        return Likeness.NONE
    if words.endswith(":") and not re.search(r"\d=\d", words):
        return Likeness.TITLE if re.match(rf"{TITLE.pattern} ?[\d:]", words) else Likeness.SURE
    if _NO_NAME_AT_ALL.search(words) or (WORKING.search(words) and words[0] != "="):
        return Likeness.NONE
    if TITLE.search(words):
        return Likeness.TITLE
    remark = REMARK.search(words) or words.endswith(("!", "?"))
    if remark or len(words.split()) > _MOST_WORDS or (misspelt(text) and re.search(r"\d", text)):
        return Likeness.NONE
    if misspelt(text) or any(word[0].islower() for word in text.split()):
        return Likeness.WEAK
    return Likeness.STRONG


def _without_numbers(lines: list[TextLine]) -> Iterator[TextLine]:
    """Only the lines around it tell whether "2 3 1 2" begins with its turn's number."""
    heads = [re.match(r"(\d\d?)(?:[ ,;\t]+(?![ +=])|$)", line.text) for line in lines]
    numbers = [int(head[1]) if head else 0 for head in heads]
    due = None
    for at, (line, head) in enumerate(zip(lines, heads, strict=True)):
        if numbers[at : at + 2] == [1, 2] and not re.fullmatch(_UNNUMBERED, tidy(line.text)):
            due = 1
        if head and numbers[at] == due:
            line = line._replace(said=parsed(line.text[head.end() :] or "pass"))
            due = numbers[at] + 1
        elif line.said or line.row.spaced:
            due = None
        yield line


def _is_all_name(line: TextLine, following: TextLine) -> bool:
    """The lines "Fox 2", "Fox (1)" and "Fox J" are names and no more, if turns stand under them."""
    rest = line.text.removeprefix(line.name).strip()
    if not line.name or line.set_off or following.name:
        return False
    if re.fullmatch("[3-9]|1[0-5]", rest):
        return bool(following.said and following.said.items)
    return bool(re.fullmatch(r"\(?(?:\d+|[A-Z]\.?)\)?", rest))


def _keyword_or_name(line: TextLine, reading: Reading, name_due: bool) -> TextLine:
    """Drew, J and X are turns, except where a name is due."""
    drew = None if line.name else _DREW.match(line.text)
    if not (drew or line.text in ("J", "X")):
        return line
    if name_due or (drew and reading.drew_plays):
        name = drew[0] if drew else line.text
        said = parsed(line.text.removeprefix(name))
        if said and said.items:
            return TextLine(line.row, line.text, said, name, set_off=True)
        return TextLine(line.row, f"{name}:")
    if drew and line.said:
        reading.drew.append(line.row)
    return line


def write_line(line: TextLine, reading: Reading) -> None:
    assert line.said
    if line.name:
        closing = not isinstance(line.said.items[0], Played | Figures)
        reading.child(line.name, line.row, Stands.BESIDE_A_TURN, closing=closing)
    child = reading.current or reading.child("", line.row, Stands.SET_OFF)
    reading.write(child, line.row, line.said)


def _likeliest_name(words: list[TextLine], least: Likeness) -> TextLine | None:
    """The last of equals wins, and a name after an empty line beats any before it."""
    best = None
    for line in words:
        like = Likeness.NONE if line.name else likeness(line.text)
        afresh = line.row.spaced and like >= Likeness.WEAK
        if like >= least and (not best or afresh or like >= likeness(best.text)):
            best = line
    return best


def _place(words: list[TextLine], reading: Reading, turns_follow: bool) -> bool:
    """Sort lines that are no turns into titles, unread lines and one name. True if there is one."""
    before, name, named = reading.current, None, False
    if turns_follow:
        # Words such as "Table 1" may name the first player, or a team that follows another.
        may_be_a_team = not before or TITLE.search(fold(before.name))
        name = _likeliest_name(words, Likeness.TITLE if may_be_a_team else Likeness.WEAK)
    for line in words:
        text, fresh = line.text, reading.starts_afresh(line.row)
        at_the_top = not reading.children and not WORKING.search(text)
        if line is name and (fresh or not misspelt(text)):
            named = True
            reading.child(
                text, line.row, Stands.SET_OFF if fresh or ":" in text else Stands.AMONG_TURNS
            )
        elif re.fullmatch(rf"{LABEL}:?", tidy(text[:40])):
            reading.skip(line.row, "the heading")
        elif re.search(r"(?:[,;|\t][^,;|\t]+){3}", text[:200]) and not TITLE.search(fold(text)):
            reading.miss(line.row, _NO_HEADER, reading.current)
        elif at_the_top or is_title(text, fresh or named):
            take_as_title(line.row, reading, new_game=not named)
        else:
            reading.miss(line.row, why_unread(line), reading.current)
    # After a title with no name under it, the same child goes on.
    if turns_follow and before and not reading.current:
        reading.child(before.name, words[-1].row, Stands.SET_OFF)
    return named


def is_title(text: str, fresh: bool) -> bool:
    words = fold(text[:200])
    titled = fresh and TITLE.search(words) and not SENTENCE.search(words)
    anywhere = NEW_GAME.match(words) or words.startswith("page")
    return bool(titled or anywhere) and not WORKING.search(words)


def take_as_title(row: Row, reading: Reading, new_game: bool = True) -> None:
    reading.skip(row, "the title")
    reading.titles.append(row)
    if new_game and not re.search("page|continued", fold(row.text)):
        reading.new_game()


def why_unread(line: TextLine) -> str:
    text = line.text
    if re.fullmatch(r"\w[^\d]+", text) and not (misspelt(text) or line.said or text[0].isdigit()):
        return f"{quoted(text)} is not a turn. {_NAME_OR_NOTE}"
    try:
        said_in(text)
    except Unreadable as cause:
        return str(cause)
    return f"{quoted(text)} does not fit here. Put a name before a colon, and a note in brackets."
