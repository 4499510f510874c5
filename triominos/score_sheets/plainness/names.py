"""No name could be a keyword, or another child's name."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher

from triominos.score_sheets.reading.children import A_WHOLE_GAME, Child, Reading, Stands, name_key
from triominos.score_sheets.reading.grammar import Figures
from triominos.score_sheets.reading.spelling import quoted
from triominos.score_sheets.reading.vocabulary import NAME, fold, one_apart
from triominos.tutor.marking import Final
from .evidence import has_tiles, join, misfit, runs_on, turns_of
from .question import Question, listed

_NEIGHBOURS = 30
# An initial or a number is there to tell two children apart.
_INITIAL = re.compile(r"(?<= )\w\b|\d+")
# Another code page's letters come out as signs, or as a run of accents.
_GARBLED = re.compile("[\xa1-\xbf\xd7\xf7\u0192\u02c6\u02dc\u2020-\u2122\ufffd]|[^\0-\x7f]{3}")


def with_or_without_drew(read: Callable[[bool], Reading], question: Question) -> Reading:
    """Among turns, "Drew" is a pass or a child. The totals may show which."""
    passed = read(False)
    # A child's name would come between the other names, and so could not stand much more often.
    if not 0 < len(passed.drew) <= sum(child.mentions for child in passed.children) + 1:
        return passed
    plays = read(True)
    if not any(turns_of(child) for child in plays.children if name_key(child.name) == "drew"):
        return passed
    as_a_pass, as_a_child = (sum(misfit(c.written) for c in r.children) for r in (passed, plays))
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


def settle(reading: Reading, question: Question, code_page: str) -> None:
    """Join the turns that are one child's."""
    _names_that_come_again(reading, question)
    _joins_by_the_adult(reading)
    _mistyped_names(reading, question)
    for child in reading.children:
        _number_in_a_name(child, question)
    if code_page and (garbled := [c for c in reading.children if _GARBLED.search(c.name)]):
        names = listed(quoted(child.name) for child in garbled)
        taken = f"The file's accents are in {code_page}, which gives {names}"
        question.assume(garbled[0].row, "code page", taken, "If not, save it as UTF-8.")


def _names_that_come_again(reading: Reading, question: Question) -> None:
    joined: dict[Child, Child] = {}
    for child in reading.children:
        earlier = child.earlier and joined.get(child.earlier, child.earlier)
        if not earlier or not earlier.written:
            continue
        name = quoted(child.name)
        if (child.name, earlier.name) in reading.corrections.joins:
            same = True
        elif (lean := runs_on(earlier, child)) or isinstance(earlier.written[-1][1], Final):
            same = lean > 0
        elif (
            child.game == earlier.game and len(child.written) < A_WHOLE_GAME and not earlier.closed
        ):
            same = True
        else:
            same = question.whether(
                child.row,
                f"{name} goes on",
                so=f"{name} goes on with the same game",
                not_so=f"{name} begins another game here",
                likely=False,
                mend="Put “Game 2” above another game.",
            )
        if same:
            joined[child] = earlier
            join(child, into=earlier)
    reading.forget_the_empty()


def _joins_by_the_adult(reading: Reading) -> None:
    for name, into in reading.corrections.joins:
        kept = [child for child in reading.children if child.name == into != name]
        for child in reading.children:
            if kept and child.name == name:
                same_game = [each for each in kept if each.game == child.game] or kept
                nearest = min(same_game, key=lambda each: abs(each.row.number - child.row.number))
                join(child, into=nearest)
        reading.forget_the_empty()


def _mistyped_names(reading: Reading, question: Question) -> None:
    """Like names are two children only if their totals, or their shares of the turns, show it."""
    children = reading.children
    turns = {child: turns_of(child) for child in children}
    for at, child in enumerate(children):
        # Two columns, or two rows that each hold a whole game, are two children.
        if child.stands == Stands.APART:
            continue
        for other in children[max(0, at - _NEIGHBOURS) : at]:
            if not (other.written and child.written and _could_be_one(child, other)):
                continue
            rare, usual = sorted((child, other), key=lambda each: (each.mentions, turns[each]))
            near = children[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS]
            most = max(turns[each] for each in near if each.game[1:] == child.game[1:])
            has_a_fair_share = turns[rare] > max(most / 2, 1)
            lean = runs_on(other, child)
            if lean < 0 or (lean == 0 and (has_a_fair_share or child.game != other.game)):
                continue
            one, two = quoted(rare.name), quoted(usual.name)
            if question.whether(
                child.row if one == two else rare.row,
                f"{one} is {two}",
                so=f"{one} goes on with the same game"
                if one == two
                else f"{one} is {two}, mistyped",
                not_so=f"{one} and {two} are two children",
                likely=lean > 0 or turns[rare] + turns[usual] <= most + 1,
                mend="Mend the name, or add an initial to each.",
            ):
                join(rare, into=usual)
    reading.forget_the_empty()


def _could_be_one(child: Child, other: Child) -> bool:
    if child.name == other.name:
        # Only a title has parted them.
        return child.earlier is None and child.game[0] != other.game[0]
    if child.game != other.game or (_INITIAL.search(child.name) and _INITIAL.search(other.name)):
        return False
    one, two = (fold(each.name[:40]) for each in (child, other))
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
    if not found or re.fullmatch(NAME, fold(found[1])) or has_tiles(child):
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
