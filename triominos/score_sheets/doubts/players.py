"""Asks about a "child" that may be a note or a row of sums, and about turns with no name."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, zip_longest
from statistics import median_high

from triominos.score_sheets.doubts import Question
from triominos.score_sheets.marks import NO_NAME
from triominos.score_sheets.reading.children import A_WHOLE_GAME, Child, Reading, Stands, name_key
from triominos.score_sheets.reading.grammar import Figures, lays_a_tile, points_on
from triominos.score_sheets.reading.lines import Likeness, likeness
from triominos.score_sheets.reading.spelling import HIGHEST_SUM, quoted
from triominos.score_sheets.reading.vocabulary import role_of
from triominos.tutor.marking import Final, Left, Played
from .headings import unknown_words
from .names import join, misfit, runs_on, turns_of


def leave_out_what_is_no_child(reading: Reading, question: Question) -> None:
    if reading.children:
        _notes_among_turns(reading, question)
        _rows_that_are_no_childs(reading, question)


def _notes_among_turns(reading: Reading, question: Question) -> None:
    """A word between turns is plainly a name only if it is written as the other names are."""
    children = reading.children
    before = children[0]
    bare = [child for child in children if child.stands == Stands.AMONG_TURNS]
    others_stand_out = 2 * len(bare) < len(children) or before.stands == Stands.BESIDE_A_TURN
    shares = {turns_of(child) for child in children}
    for child in children[1:]:
        likely = _looks_like_a_note(child, before, shares)
        odd_one_out = others_stand_out and child.stands == Stands.AMONG_TURNS
        in_doubt = likely or (odd_one_out and runs_on(before, child) == 0)
        name = quoted(child.name)
        if in_doubt and question.whether(
            child.row,
            f"{name} is a note",
            so=f"{name} is a note, and the turns under it belong to {quoted(before.name)}",
            not_so=f"{name} is a child",
            likely=likely,
            mend="Put a colon after a name, and a note in brackets.",
        ):
            reading.skip(child.row, "the note")
            join(child, into=before)
        else:
            before = child
    reading.forget_the_empty()


def _looks_like_a_note(child: Child, before: Child, shares: set[int]) -> bool:
    """`shares` are the numbers of turns that the sheet's children have."""
    if child.stands in (Stands.APART, Stands.BESIDE_A_TURN):
        return False
    if not turns_of(child):
        return True
    if child.stands == Stands.SET_OFF:
        starts_wrong = not before.closed and not _bare_points(child) and misfit(child.written) > 0
        return starts_wrong and runs_on(before, child) > 0
    if lean := runs_on(before, child):
        return lean > 0
    # Children take turns, so two halves of one game add up to another child's whole.
    halves = turns_of(before), turns_of(child)
    wholes = (turns for turns in shares if turns > max(max(halves) + 1, A_WHOLE_GAME))
    # Small letters are like a name only where the name before has them too, and is no shorter.
    is_unlike_a_name = likeness(child.name) < Likeness.STRONG and (
        likeness(child.name) < likeness(before.name)
        or child.name.count(" ") > before.name.count(" ")
    )
    return is_unlike_a_name or any(abs(turns - sum(halves)) <= 1 for turns in wholes)


def _rows_that_are_no_childs(reading: Reading, question: Question) -> None:
    """A child is plain who is not named like a heading, and has turns such as the others have."""
    children = reading.children
    bare_points = {child: _bare_points(child) for child in children}
    column_sums = [sum(turn) for turn in zip_longest(*bare_points.values(), fillvalue=0)]
    games_with_sums = {child.game for child in children if _has_sums(child)}
    usual_turns = median_high(turns_of(child) for child in children)
    most_are_closed = 2 * sum(1 for child in children if child.closed) >= len(children)
    for child, points in bare_points.items():
        if child.name == reading.unnamed:
            continue
        lacks_sums = child.game in games_with_sums and not _has_sums(child)
        top_marks = len(points) > 1 and set(points) == {HIGHEST_SUM}
        # A row that adds up the others is half of what all the rows come to.
        doubled = [2 * each for each in points]
        adds_up_the_others = len(children) > 2 and len(points) > 1 and doubled == column_sums
        mere_figures = lacks_sums and (child.stands == Stands.APART or len(points) < A_WHOLE_GAME)
        cut_short = most_are_closed and not child.closed and 2 * len(points) <= usual_turns
        no_childs = bool(points) and (top_marks or adds_up_the_others or mere_figures or cut_short)
        hardly_plays = (
            usual_turns > A_WHOLE_GAME and len(child.written) == 1 and turns_of(child) == 1
        )
        unusual = child.stands == Stands.BESIDE_A_TURN and (
            hardly_plays or (lacks_sums and lays_a_tile(child.items))
        )
        if not (no_childs or unusual or _is_a_keyword(child)):
            continue
        name = quoted(child.name)
        if not question.whether(
            child.row,
            f"{name} is a child",
            so=f"{name} is a child",
            not_so=f"{name} is no child, and is left out",
            likely=not no_childs,
            mend="Put a colon after a child's name, and take out what is no child's.",
        ):
            reading.skip(child.row._replace(text=child.name), "the figures of")
            child.written = []
    reading.forget_the_empty()


def _is_a_keyword(child: Child) -> bool:
    if f"{child.name}:" in child.row.text or not re.match(r"[^\W\d]", child.name):
        return False
    is_a_heading = role_of(child.name) and not unknown_words(child.name)
    return bool(is_a_heading) or likeness(child.name) == Likeness.NONE


def _has_sums(child: Child) -> bool:
    return any(isinstance(item, Played) and item.corners and item.sum for item in child.items)


def _bare_points(child: Child) -> list[int]:
    """The child's figures, if there is no tile or running total among them."""
    points: list[int] = []
    for item in child.items:
        match item:
            case Figures(numbers):
                points += numbers
            case Played(None, int(figure), None):
                points.append(figure)
            case Played(None, None, None) | Left() | Final():
                pass
            case _:
                return []
    return points


def find_missing_names(reading: Reading, question: Question) -> None:
    """Where a game begins again with no name, another child's name may be missing."""
    children = []
    for child in reading.children:
        unnamed, name = child.name == NO_NAME, quoted(child.name)
        starts = _fresh_starts(child, unnamed)
        mend = "Write each child's name before their turns."
        if starts and question.whether(
            child.lines[starts[0]][0],
            f"a name is missing after {name}",
            so="Another child's turns begin here, with no name",
            not_so="The same child's turns go on here",
            likely=True,
            mend=mend,
        ):
            for start, end in pairwise([0, *starts, len(child.lines)]):
                whose = NO_NAME if start else child.name
                children.append(replace(child, name=whose, lines=child.lines[start:end]))
            continue
        if unnamed and not starts and (reading.skipped or len(reading.children) > 1):
            question.assume(child.row, "no name", "The turns with no name are one child's", mend)
        children.append(child)
    reading.children = children
    nameless = [child for child in children if child.name == NO_NAME]
    if len(nameless) > 1:
        for number, child in enumerate(nameless, 1):
            child.name = f"{NO_NAME} {number}"


def _fresh_starts(child: Child, unnamed: bool) -> list[int]:
    """The places where the totals start again from nothing, or turns follow the end of a game."""
    starts = set()
    after_total = points_since_total = 0
    ended = False
    for at, (row, line) in enumerate(child.lines):
        total = None
        if isinstance(line, Left):
            points_since_total -= points_on(line)
            ended = True
        elif isinstance(line, Final):
            total = line.score
        elif isinstance(line, Played):
            total = line.total
            if points_on(line):
                if ended or (unnamed and row.spaced):
                    starts.add(at)
                points_since_total += points_on(line)
                ended = False
        if total:
            if total > 0 and total == points_since_total:
                starts.add(after_total)
            after_total, points_since_total = at + 1, 0
    # A short stretch is more likely a child who forgot to add the total so far.
    least = 2 if unnamed else A_WHOLE_GAME
    around = [0, *sorted(starts - {0}), len(child.lines)]
    return [
        start
        for before, start, end in zip(around, around[1:], around[2:], strict=False)
        if min(start - before, end - start) >= least or child.lines[start][0].spaced
    ]


def number_the_games(children: list[Child]) -> None:
    """When two names or more come again, that is another game."""
    times = Counter((child.game, name_key(child.name)) for child in children)
    repeated = Counter(game for (game, _), count in times.items() if count > 1)
    seen = Counter[object]()
    for child in children:
        key = (child.game, name_key(child.name))
        seen[key] += 1
        if repeated[child.game] > 1:
            child.game = child.game._replace(repeat=seen[key])
