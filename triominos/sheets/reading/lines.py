"""Rows that belong to no table: a name and then its turns, or both on one line."""

import re
from collections import Counter
from itertools import takewhile

from ...teaching.marking import Final, Left, Played
from .cells import Kind, Unreadable, kind_of, misspelt, quoted
from .child import Child
from .filling import Filling, name_key
from .finding import Table, names_its_players
from .loose import WORKING, Parsed, parsed, parsed_in_order
from .rows import Row
from .turns import points_in, said_in
from .vocabulary import NAME, fold, is_title

_NAME_LABEL = re.compile(rf"{NAME}(?: ?\d)? ?[:,;\t] ?(?=\S)", re.IGNORECASE)
_LONGEST_GAME = 100


def read_lines(rows: list[Row], filling: Filling, table: Table | None) -> None:
    """`table` is the one that follows these rows."""
    lines = parsed_in_order(rows)
    name_above = bool(table and lines and not names_its_players(table) and lines[-1].said is None)
    above = lines.pop() if table and lines and (name_above or table.layout.uses_above) else None
    if table and not any(_has_tile(line) or (line.is_turn and line.said) for line in lines):
        _titles(lines, filling)
    else:
        _read(lines, filling)
    if above and name_above:
        filling.child(_name_in(above.text))
    elif above:
        filling.skip(above.row, "the header")


def read_named_line(row: Row, filling: Filling, whole_game: bool = False) -> None:
    """A row that does not fit its table's columns."""
    line = parsed(row)
    name, _, last = line.text.rpartition(" ")
    if line.said is None and name and not re.search(r"\d", name) and re.fullmatch("[-xXjJ0]", last):
        filling.child(name).add(row.number, said_in(last))
    elif line.said is None and not re.search(r"\d", line.text) and not misspelt(line.text):
        filling.child(line.text)
    else:
        _turn(line, filling, whole_game)


def _titles(lines: list[Parsed], filling: Filling) -> None:
    for line in lines:
        if filling.children and not (line.row.spaced or is_title(line.text) or line is lines[-1]):
            filling.miss(line.row, _no_turns(line), None)
        else:
            filling.skip(line.row, "the title")
            filling.new_game()


def _read(lines: list[Parsed], filling: Filling) -> None:
    times = Counter(name_key(line.name) for line in lines)
    lines = _without_subtitles(lines, filling)
    follows = _turns_follow(lines)
    under_a_name = False
    for after, (line, turns_follow) in enumerate(zip(lines, follows, strict=True), 1):
        child = filling.current
        fresh = not child or bool(
            child.lines and (line.row.spaced or isinstance(child.last, Final))
        )
        aside = line.said is None and turns_follow and not (fresh or filling.known(line.text))
        if aside and child and _is_a_note(line, child, lines[after : after + _LONGEST_GAME]):
            why = f"{quoted(line.text)} is not a turn. If it is a name, put a colon after it."
            filling.miss(line.row, why, child)
        elif turns_follow and _is_name(line, fresh, not child or isinstance(child.last, Final)):
            known = filling.known(name := _name_in(line.text))
            filling.child(name, again=not (known and _is_over(known, line)))
            under_a_name = True
        elif _is_title(line, filling, fresh):
            filling.skip(line.row, "the title")
            filling.new_game()
        elif line.name and under_a_name and not (line.marked or fresh or filling.known(line.name)):
            filling.miss(line.row, line.why, child)
        elif line.said is None and not line.name:
            wordy = kind_of(line.text) == Kind.WORDS and not re.search(r"\d", line.text)
            why = _no_turns(line) if wordy and not misspelt(line.text) else line.why
            filling.miss(line.row, why, child)
        else:
            if turns_follow and line.text == "Drew":
                filling.skip(line.row, "a draw (if it is a name, put a colon after it):")
            once = times[name_key(line.name)] == 1 and not turns_follow
            _turn(line, filling, bool(line.name) and once and not _is_first_turn(line))
            under_a_name = under_a_name and not line.name


def _without_subtitles(lines: list[Parsed], filling: Filling) -> list[Parsed]:
    """In "Fox", "Game 1" and then turns, the name is Fox."""
    kept: list[Parsed] = []
    for line, turns_follow in zip(lines, _turns_follow(lines), strict=True):
        above = kept[-1] if kept and not line.row.spaced else None
        named = above and above.text.rstrip(":").isalpha() and kind_of(above.text) == Kind.WORDS
        titles = (is_title(line.text), above and is_title(above.text))
        if turns_follow and named and titles == (True, False) and not _has_tile(line):
            filling.skip(line.row, "the title")
        else:
            kept.append(line)
    return kept


def _is_a_note(line: Parsed, child: Child, later: list[Parsed]) -> bool:
    """A new name has a capital if the last one had, and its totals start from nothing."""
    text = line.text
    if line.name or text.endswith(":") or re.search(r"\d", text):
        return False
    unlike = text[:1].islower() and child.name[:1].isupper() and not misspelt(text)
    return unlike or text.startswith(("(", "[")) or _counted_from(later) == child.own != 0


def _counted_from(lines: list[Parsed]) -> int | None:
    """The score that some turns began with, going by the first total written for them."""
    fresh = Child("", (0, ""))
    for line in takewhile(lambda line: line.is_turn, lines):
        for said in line.said or []:
            match said:
                case Final(total):
                    return total - fresh.own
                case Played(corners, points, int(total)):
                    return total - fresh.own - (points or sum(corners or ()))
                case Played() | Left():
                    fresh.add(line.row.number, [said])
                case _:
                    return None
    return None


def _turn(line: Parsed, filling: Filling, whole_game: bool) -> None:
    said = (points_in(line.rest) if whole_game else None) or line.said
    if line.name:
        known = filling.known(line.name)
        filling.child(line.name, again=not (known and isinstance(known.last, Final)))
    try:
        if said is None:
            raise Unreadable(line.why)
        (filling.current or filling.child("")).add_loose(line.row.number, line.rest, said)
    except Unreadable as cause:
        filling.miss(line.row, cause, filling.current)


def _turns_follow(lines: list[Parsed]) -> list[bool]:
    """For each line, whether a turn is next, or only a turn that cannot be read is between."""
    follows, coming = [], False
    for line in reversed(lines):
        follows.append(coming)
        if line.is_turn and not _may_be_called(line):
            coming = True
        elif line.name or line.is_turn or not _is_broken_turn(line):
            coming = False
        elif not coming:
            coming = bool(WORKING.search(line.text))
    return follows[::-1]


def _may_be_called(line: Parsed) -> bool:
    """Drew is a name too, where a name can stand."""
    word = fold(line.text)
    return word == "drew:" or (line.text in ("Drew", "DREW") and line.row.spaced)


def _is_broken_turn(line: Parsed) -> bool:
    if line.text.endswith(":"):
        return False
    if misspelt(line.text):
        return not (line.row.spaced and line.text[:1].isupper())
    return kind_of(line.text) != Kind.WORDS or line.text[:1].isdecimal()


def _is_name(line: Parsed, fresh: bool, first: bool) -> bool:
    text = line.text
    if text.endswith((":", "\uff1a")):
        return kind_of(text) != Kind.LABEL
    if line.is_turn:
        return (fresh and text in ("Drew", "DREW")) or (
            first and text.isalpha() and fold(text) != "pass" and kind_of(text) != Kind.LABEL
        )
    if misspelt(text):
        return fresh and text[:1].isupper() and text.isalpha()
    if line.name:
        # "Fox 2" is a name, and "Fox: 2" a turn.
        plain = not line.marked and line.rest.isdecimal()
        return (plain and (fresh or text[:1].isupper())) or (is_title(text) and not _has_tile(line))
    if kind_of(text) != Kind.WORDS or text[:1].isdecimal():
        return (
            fresh
            and text[:1].isdecimal()
            and bool(re.search(r"[^\W\d]{2}", text))
            and "=" not in text
        )
    if re.search(r"\d", text) or not any(map(str.isalpha, text)):
        return fresh or (text[:1].isupper() and not WORKING.search(text))
    return True


def _is_over(child: Child, line: Parsed) -> bool:
    """Names may take turns down the page. One that comes back after a whole game is another."""
    numbers = [number for number, _ in child.lines[-3:]]
    in_a_run = len(numbers) == 3 and numbers[-1] - numbers[0] == 2
    return isinstance(child.last, Final) or (line.row.spaced and in_a_run)


def _is_title(line: Parsed, filling: Filling, fresh: bool) -> bool:
    if _has_tile(line) or (WORKING.search(line.text) and not line.text[:1].isalpha()):
        return False
    if not filling.children:
        titled = line.said is None or is_title(line.name) or "=" not in line.text
        return titled and not line.is_turn and not _has_points(line)
    return not line.is_turn and (fresh or line.row.spaced) and is_title(line.name or line.text)


def _has_tile(line: Parsed) -> bool:
    turns = [each for each in line.said or [] if isinstance(each, Played)]
    return any(turn.corners and (turn.sum is not None or line.is_turn) for turn in turns)


def _has_points(line: Parsed) -> bool:
    return (
        bool(line.name) and not is_title(line.name) and bool(line.said or WORKING.search(line.rest))
    )


def _is_first_turn(line: Parsed) -> bool:
    match line.said:
        case [Played(tuple(corners), points, total)]:
            return max(corners, default=0) <= 5 and total in (None, points)
    return False


def _no_turns(line: Parsed) -> str:
    return f"{quoted(line.text)} is not a turn, and no turns follow it as they follow a name."


def _name_in(text: str) -> str:
    label = _NAME_LABEL.match(text)
    return text[label.end() :] if label else text
