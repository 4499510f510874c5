"""Asks about a name that could be a keyword or another child's, and joins one child's turns.

The sheet's own figures are the evidence: totals that run on, and fair shares of the turns.
"""

import re
from difflib import SequenceMatcher
from heapq import merge

from triominos.score_sheets.doubts import Question, listed
from triominos.score_sheets.reading.children import (
    A_WHOLE_GAME,
    Child,
    Reading,
    Stands,
    Written,
    name_key,
)
from triominos.score_sheets.reading.grammar import Chain, Figures, lays_a_tile
from triominos.score_sheets.reading.spelling import quoted
from triominos.score_sheets.reading.turns import NEAR, Turns
from triominos.score_sheets.reading.vocabulary import NAME, fold, one_apart
from triominos.tutor.marking import Final, Left, mark

_LONGEST_GAME = 100
_NEIGHBOURS = 30
# An initial or a number is there to tell two children apart.
_INITIAL = re.compile(r"(?<= )\w\b|\d+")
# Another code page's letters come out as signs, or as a run of accents.
_GARBLED = re.compile("[\xa1-\xbf\xd7\xf7\u0192\u02c6\u02dc\u2020-\u2122\ufffd]|[^\0-\x7f]{3}")


def drew_may_be_a_child(reading: Reading) -> bool:
    """A child's name would come between the other names, and so could not stand much more often."""
    return 0 < len(reading.drew) <= sum(child.mentions for child in reading.children) + 1


def with_or_without_drew(passed: Reading, plays: Reading, question: Question) -> Reading:
    """Choose between the reading in which "Drew" is a pass, and the one in which Drew plays."""
    if not any(turns_of(child) for child in plays.children if name_key(child.name) == "drew"):
        return passed
    as_a_pass = sum(misfit(child.written) for child in passed.children)
    as_a_child = sum(misfit(child.written) for child in plays.children)
    if as_a_pass != as_a_child:
        return passed if as_a_pass < as_a_child else plays
    others = passed.children
    # Where every name has a colon or an empty line, a word with neither is unlike them.
    unlike_the_names = len(others) > 1 and all(child.stands == Stands.SET_OFF for child in others)
    if unlike_the_names and _unevenness(plays) >= _unevenness(passed):
        return passed
    is_a_child = question.whether(
        passed.drew[0],
        "Drew is a child",
        so="“Drew” is a child",
        not_so="“Drew” is a turn with no tile",
        likely=len(passed.drew) <= max((child.mentions for child in others), default=1),
        mend="Write “Drew:” for a child, or “draw” for a turn.",
    )
    return plays if is_a_child else passed


def _unevenness(reading: Reading) -> int:
    """Children take turns, so in a right reading they all have about as many."""
    turns = [turns_of(child) for child in reading.children]
    return max(turns) - min(turns)


def settle_names(reading: Reading, question: Question, code_page: str) -> None:
    _join_names_that_come_again(reading, question)
    _join_as_the_adult_said(reading)
    _join_mistyped_names(reading, question)
    for child in reading.children:
        _number_in_a_name(child, question)
    garbled = [child for child in reading.children if _GARBLED.search(child.name)]
    if code_page and garbled:
        names = listed(quoted(child.name) for child in garbled)
        taken = f"The file's accents are in {code_page}, which gives {names}"
        question.assume(garbled[0].row, "code page", taken, "If not, save it as UTF-8.")


def _join_names_that_come_again(reading: Reading, question: Question) -> None:
    joined: dict[Child, Child] = {}
    for child in reading.children:
        if child.earlier is None:
            continue
        earlier = joined.get(child.earlier, child.earlier)
        said_so = (child.name, earlier.name) in reading.corrections.joins
        if earlier.written and (said_so or _goes_on(earlier, child, question)):
            joined[child] = earlier
            join(child, into=earlier)
    reading.forget_the_empty()


def _goes_on(earlier: Child, child: Child, question: Question) -> bool:
    lean = runs_on(earlier, child)
    if lean or isinstance(earlier.written[-1][1], Final):
        return lean > 0
    if child.game == earlier.game and len(child.written) < A_WHOLE_GAME and not earlier.closed:
        return True
    name = quoted(child.name)
    return question.whether(
        child.row,
        f"{name} goes on",
        so=f"{name} goes on with the same game",
        not_so=f"{name} begins another game here",
        likely=False,
        mend="Put “Game 2” above another game.",
    )


def _join_as_the_adult_said(reading: Reading) -> None:
    for name, into in reading.corrections.joins:
        kept = [child for child in reading.children if child.name == into]
        if name == into or not kept:
            continue
        for child in reading.children:
            if child.name == name:
                same_game = [each for each in kept if each.game == child.game]
                nearest = min(
                    same_game or kept, key=lambda each: abs(each.row.number - child.row.number)
                )
                join(child, into=nearest)
        reading.forget_the_empty()


def _join_mistyped_names(reading: Reading, question: Question) -> None:
    """Like names are two children only if their totals, or their shares of the turns, show it."""
    children = reading.children
    turns = {child: turns_of(child) for child in children}
    for at, child in enumerate(children):
        # Two columns, or two rows that each hold a whole game, are two children.
        if child.stands == Stands.APART:
            continue
        first = max(0, at - _NEIGHBOURS)
        for other in children[first:at]:
            if not (other.written and child.written and _could_be_one(child, other)):
                continue
            rare, usual = sorted((child, other), key=lambda each: (each.mentions, turns[each]))
            near = children[first : at + _NEIGHBOURS]
            most = max(turns[each] for each in near if each.game.table == child.game.table)
            has_a_fair_share = turns[rare] > max(most / 2, 1)
            lean = runs_on(other, child)
            if lean < 0 or (lean == 0 and (has_a_fair_share or child.game != other.game)):
                continue
            one, two = quoted(rare.name), quoted(usual.name)
            if one == two:
                row, so = child.row, f"{one} goes on with the same game"
            else:
                row, so = rare.row, f"{one} is {two}, mistyped"
            if question.whether(
                row,
                f"{one} is {two}",
                so=so,
                not_so=f"{one} and {two} are two children",
                likely=lean > 0 or turns[rare] + turns[usual] <= most + 1,
                mend="Mend the name, or add an initial to each.",
            ):
                join(rare, into=usual)
    reading.forget_the_empty()


def _could_be_one(child: Child, other: Child) -> bool:
    if child.name == other.name:
        # The same name was taken for two children only if a title stood between them.
        return child.earlier is None and child.game.number != other.game.number
    if child.game != other.game or (_INITIAL.search(child.name) and _INITIAL.search(other.name)):
        return False
    one, two = fold(child.name[:40]), fold(other.name[:40])
    # In a short Chinese name, one character is a whole word.
    if one_apart(one, two):
        return one.isascii() or len(one) > 2
    # A name that is typed again for each turn is also shortened, or mistyped twice over.
    if child.stands != Stands.BESIDE_A_TURN:
        return False
    shorter, longer = sorted((one, two), key=len)
    return f" {shorter}" in f" {longer}" or SequenceMatcher(None, one, two).ratio() > 0.7


def _number_in_a_name(child: Child, question: Question) -> None:
    """In "Fox 7 9 12", the 7 may be a turn."""
    found = re.fullmatch(r"(.+) ([3-9]|1[0-5])", child.name)
    if not found or re.fullmatch(NAME, fold(found[1])) or lays_a_tile(child.items):
        return
    if child.stands == Stands.APART or f"{child.name}:" in child.row.text:
        return
    name = quoted(child.name)
    if question.whether(
        child.row,
        f"{name} ends in a turn",
        so=f"The {found[2]} in {name} is a turn's points",
        not_so=f"{name} is all name",
        likely=True,
        mend="Put a colon after the name.",
    ):
        child.name = found[1]
        row, first = child.written[0]
        if row == child.row and isinstance(first, Figures):
            child.written[0] = (row, Figures((int(found[2]), *first.numbers)))
        else:
            child.written.insert(0, (child.row, Figures((int(found[2]),))))


def join(child: Child, into: Child) -> None:
    into.written = _in_order(into.written, child.written)
    into.mentions += child.mentions
    child.written = []


def _in_order(one: Written, other: Written) -> Written:
    return list(merge(one, other, key=lambda each: each[0].number))


def turns_of(child: Child) -> int:
    """Count a child's turns roughly: one for each line, unless they are all on one line."""
    items = [item for item in child.items if not isinstance(item, Left | Final)]
    match items:
        case [Figures(numbers)]:
            return len(numbers)
    return sum(len(item.steps) if isinstance(item, Chain) else 1 for item in items)


def runs_on(one: Child, other: Child) -> int:
    """This is above 0 if the totals fit better as one child's, and below 0 if as two children's."""
    first, second = one.written[-_LONGEST_GAME:], other.written[:_LONGEST_GAME]
    return misfit(first) + misfit(second) - misfit(_in_order(first, second))


def misfit(written: Written) -> int:
    """How badly the totals fit. A total that is far out counts twice."""
    turns = Turns(written)
    slips = mark(line for _, line in turns.lines).slips
    far = [each for each in slips if each.kind != "sum" and abs(each.wrote - each.correct) > NEAR]
    return len(slips) + len(far) + _LONGEST_GAME * len(turns.unread)
