"""Picks the facts of one child's round: those that are due, a few new ones, and easy ones."""

from collections.abc import Iterable
from itertools import chain, zip_longest

from triominos.tutor.picker import Picker
from triominos.tutor.question import Level
from .families import TILES, Fact, Family, pairs_of
from .progress import TO_PASS, Progress

ROUND = 15
FIRST_ROUND = 8
MOST_MISSED = 8
# However much is due, so many of a round's facts are the child's surest.
_EASY = 2
# A child who has been right at least this often gets so many hard facts: missed ones, or new.
_HARD = ((0.9, 6), (0.75, 5), (0.0, 4))
_FLYING = 0.85
_ON_TILES = {pair for tile in TILES for pair in pairs_of(tile)}


def pick(progress: Progress, picker: Picker) -> list[Fact]:
    """The facts of a round on the day of `progress`, in their order. None comes twice."""
    standings, today, families = progress.standings, progress.today, progress.open_families
    met = picker.mixed(fact for family in families for fact in family.facts if fact in standings)
    missed = [fact for fact in met if standings[fact].missed]
    missed = sorted(missed, key=lambda fact: standings[fact].lateness(today))[:MOST_MISSED]
    able = [fact for fact in met if not standings[fact].missed]
    # What was learned last is soonest forgotten, so the lowest box goes first.
    due = [fact for fact in able if standings[fact].lateness(today) >= 1]
    due.sort(key=lambda fact: standings[fact].box)

    right = _share(right for right, _quick in progress.lately)
    hard = next(count for least, count in _HARD if right >= least)
    wanted = max(hard - len(missed), FIRST_ROUND - len(met), 0)
    if len(due) >= ROUND and not _is_flying(progress):
        wanted = min(wanted, 1)
    new = _new(progress, families, picker)
    chosen = [*missed, *new[:wanted]]
    chosen += due[: max(ROUND - _EASY - len(chosen), 0)]

    spare = [fact for fact in able if fact not in chosen]
    surest = sorted(spare, key=lambda fact: -standings[fact].box)[:_EASY]
    # Of the rest, those come first that have not been asked today, and are nearest to being known.
    spare.sort(key=lambda fact: (standings[fact].last == today, standings[fact].box))
    if _is_flying(progress) and able:
        spare = [*(f for f in spare if standings[f].last != today), *new[wanted:], *spare]
    chosen = [*dict.fromkeys([*chosen, *surest, *spare])][:ROUND]
    # A round opens with a fact that the child is sure of.
    return sorted(picker.mixed(chosen), key=lambda fact: fact not in surest[:1])


def first_help(progress: Progress) -> Level:
    """The help that a round begins with. From there it fades and returns as in a lesson."""
    if _share(right for right, _quick in progress.lately) < _HARD[1][0]:
        return Level.DOTS
    return Level.NUMERALS if _is_flying(progress) else Level.FRAMES_OR_TRACK


def _new(progress: Progress, families: list[Family], picker: Picker) -> list[Fact]:
    """The facts that the child has not met, a few from each family in turn.

    The earliest family comes first, and then that of the latest lesson. For a child who is right
    and quick, the sums that are furthest on come before both, so that they can pass them.
    """
    unmet = {
        family.key: sorted(
            (fact for fact in picker.mixed(family.facts) if fact not in progress.standings),
            key=lambda fact: fact not in _ON_TILES,
        )
        for family in families
    }
    left = [family for family in families if unmet[family.key]]
    order = [*left[:1], *(each for each in left if each.lesson in progress.lessons[-1:])]
    if _is_flying(progress):
        ahead = [each for each in left if not progress.has_passed(each)]
        order = [*[each for each in ahead if each.kind in ("add", "score")][-1:], *order, *ahead]
    turns = [_in_threes(unmet[key]) for key in dict.fromkeys(each.key for each in order)]
    first = chain.from_iterable(chain.from_iterable(zip_longest(*turns, fillvalue=[])))
    return [*dict.fromkeys([*first, *chain.from_iterable(unmet.values())])]


def _in_threes(facts: list[Fact]) -> list[list[Fact]]:
    return [facts[start : start + TO_PASS] for start in range(0, len(facts), TO_PASS)]


def _is_flying(progress: Progress) -> bool:
    return _share(quick for _right, quick in progress.lately) >= _FLYING


def _share(holds: Iterable[bool]) -> float:
    each = list(holds)
    return sum(each) / len(each) if each else 0
