"""Asks about unknown headings, and about a column, title or note that may hold points."""

import re
from collections import defaultdict

from triominos.score_sheets.doubts import Question, listed
from triominos.score_sheets.marks import Assumption, Column, Corrections, Role
from triominos.score_sheets.reading.children import Child, Reading, Seen, name_key
from triominos.score_sheets.reading.lines import Likeness, likeness
from triominos.score_sheets.reading.spelling import DATE, quoted
from triominos.score_sheets.reading.vocabulary import DAY, HEADINGS, LABEL, SCORING, fold, role_of

# "Score" may head a turn's points, a running total or the last figure. Its figures say which.
_MAY_ALSO_HEAD: dict[Role | None, set[Role]] = {
    Role.TOTAL: {Role.SUM, Role.FINAL},
    Role.SUM: {Role.TURN, Role.FINAL},
    Role.TILE: {Role.CORNER},
    Role.NUMBER: {Role.TILE},
    None: {Role.CORNER},
}
_HOLDS = {
    Role.NAME: "names",
    Role.TILE: "tiles",
    Role.CORNER: "corners",
    Role.SUM: "sums",
    Role.TOTAL: "running totals",
    Role.TURN: "turns",
    Role.CHILD: "a child's turns",
    Role.LEFT: "leftovers",
    Role.FINAL: "final scores",
    Role.NUMBER: "turn numbers",
}
# These may stand in a heading, and do not change what it means.
_SMALL_WORDS = (
    r"\b(?:the|of|in|on|at|to|up|for|this|my|s|a|b|c|first|last|full|given|family|number(?! of)"
    r"|played|placed|laid|written|wrote|scored|grand|end|address)\b"
)
_KNOWN_WORDS = (rf"\b{LABEL}", *(words.pattern for _, words in HEADINGS), DAY, _SMALL_WORDS)
# These say who played and when, and have nothing to do with a score.
_NO_SCORE = re.compile(r"(?<![a-z])(?:date|day|week|time|age|id|rank|e-?mail|teacher)\b")
_KNOWN = "Known headings are Name, Tile, Sum, Total, Turn 1, Left, Final, Game and Notes."
_A_NUMBER = re.compile(r"\W*\d[\d\W]*")
_THREE_NUMBERS = re.compile(r"\d+[\s,;|]+\d+[\s,;|]+\d+")
_POINTS = re.compile(r"(?<![\d\w])[-+]\d|\d ?(?:tiles?|points?|pts|more|extra)\b|worth")


def check_headings(reading: Reading, question: Question) -> None:
    unsure: dict[Role, list[Column]] = defaultdict(list)
    for column, seen in reading.columns.items():
        if not (_is_known(column, seen) and _is_accounted_for(column, seen, reading.children)):
            unsure[column.role].append(column)
    assumptions = [_about(columns, reading.columns[columns[0]].line) for columns in unsure.values()]
    if assumptions:
        assumptions[-1] = assumptions[-1]._replace(mend=_KNOWN)
    question.assumptions += assumptions
    _check_titles(reading, question)
    _check_notes(reading, question)


def _check_titles(reading: Reading, question: Question) -> None:
    name_rows = {child.row.number for child in reading.children if not child.row.spaced}
    for row in reading.titles:
        words = row.text[:200].strip(",;| \t")
        # Of two lines like a name over some turns, either may be the name.
        like_a_name = row.number + 1 in name_rows and likeness(words) == Likeness.STRONG
        if like_a_name or _THREE_NUMBERS.search(DATE.sub("", fold(words))):
            taken = f"{quoted(words)} is only a title"
            mend = "Put a note in brackets, and a colon after a name."
            question.assume(row, f"title {quoted(words)}", taken, mend)


def _check_notes(reading: Reading, question: Question) -> None:
    names = {name_key(child.name) for child in reading.children}
    notes = list(reading.notes)
    for seen in reading.columns.values():
        if not seen.corrected:
            notes += seen.unused_cells
    for row, note in notes:
        words = fold(note[:200])
        names_a_child = name_key(re.sub(r"['\u2019]s\b.*|[][()]", "", note)) in names
        if names_a_child or _POINTS.search(words) or SCORING.search(words):
            taken = f"{quoted(note)} is only a note, and changes no score"
            mend = "If it does, write it as a turn or as leftovers, under the child's name."
            question.assume(row, f"note {quoted(note)}", taken, mend)


def unknown_words(heading: str) -> list[str]:
    """What is left of a heading without its known words and its note in brackets.

    >>> unknown_words("Child's first name"), unknown_words("Turn 1 (help)"), unknown_words("Max 1")
    ([], [], ['max'])
    """
    words = re.sub(r"\([^()]*\)", " ", fold(heading[:200]).replace("_", " "))
    for known in _KNOWN_WORDS:
        words = re.sub(known, " ", words)
    return re.findall(r"[^\W\d]+", words)


def _is_known(column: Column, seen: Seen) -> bool:
    # A child's name over a column is judged with the other names.
    if seen.corrected or column.role == Role.CHILD:
        return True
    # Names, turn numbers and a tile's figures need no heading. A turn with none may be the total.
    if not column.heading:
        return column.role != Role.TURN
    owners = re.findall(r"[^\W\d]+", fold(seen.owner))
    if any(word not in owners for word in unknown_words(column.heading)):
        return False
    meant = Role.UNUSED if re.fullmatch(DAY, fold(column.heading)) else role_of(column.heading)
    return column.role == meant or column.role in _MAY_ALSO_HEAD.get(meant, ())


def _is_accounted_for(column: Column, seen: Seen, children: list[Child]) -> bool:
    """A column that is left out holds nothing that could be points, or could part two games."""
    if column.role != Role.UNUSED or seen.corrected or not column.heading:
        return True
    if not _NO_SCORE.search(fold(column.heading)):
        return not any(_A_NUMBER.fullmatch(cell[:40]) for _, cell in seen.unused_cells)
    cell_in = dict(seen.unused_cells)
    for child in children:
        rows = {row for row, _ in child.written}
        cells = [cell_in[row] for row in rows if row in cell_in]
        # One value all through says nothing, and nor does a new one at each turn.
        if 1 < len(set(cells)) <= len(cells) / 2:
            return False
    return True


def _about(columns: list[Column], line: int) -> Assumption:
    """Say what was assumed of some columns that all have one role."""
    role, agreed = columns[0].role, Corrections(roles=tuple(columns))
    named = listed(
        quoted(each.heading) if each.heading else f"number {each.place + 1}" for each in columns
    )
    if role == Role.GAME:
        unused = Corrections(roles=tuple(each._replace(role=Role.UNUSED) for each in columns))
        taken = f"Another game begins at each change in {named}"
        return Assumption(line, taken, "", agreed, "It is all one game", unused)
    if len(columns) > 1:
        subject, are, hold = f"The columns {named}", "are", "hold"
    else:
        subject, are, hold = f"The column {named}", "is", "holds"
    if role == Role.UNUSED:
        return Assumption(line, f"{subject} {are} left out", "", agreed)
    return Assumption(line, f"{subject} {hold} {_HOLDS[role]}", "", agreed)
