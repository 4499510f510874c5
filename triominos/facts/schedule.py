"""Picks the facts of one child's round: those that are due, a few new ones, and easy ones."""

from collections.abc import Iterable
from itertools import chain

from triominos.tutor.picker import Picker
from triominos.tutor.question import Level
from .families import FAMILY_OF, TILES, Fact, Family, pairs_of
from .progress import TO_PASS, Progress

ROUND, FIRST_ROUND, MOST_MISSED = 15, 8, 8
# A child who has lately been right this often gets so many hard facts: missed ones, or new.
_STEADY = 0.75
_HARD = ((0.9, 6), (_STEADY, 5), (0.0, 4))
# A child is flying if so many of their latest answers were both right and quick.
_FLYING = 0.85
_ON_TILES = {pair for tile in TILES for pair in pairs_of(tile)}
_PLACES = {fact: place for place, fact in enumerate(FAMILY_OF)}


def pick(progress: Progress, picker: Picker) -> list[Fact]:
    """The facts of a round on the day of `progress`, in their order. None comes twice."""
    standings, today = progress.standings, progress.today
    opened = (fact for family in progress.open_families for fact in family.facts)
    met = picker.mixed(fact for fact in opened if fact in standings)
    missed = [fact for fact in met if standings[fact].missed]
    missed = sorted(missed, key=lambda fact: standings[fact].lateness(today))[:MOST_MISSED]
    able = [fact for fact in met if not standings[fact].missed]
    surest = sorted(able, key=lambda fact: -standings[fact].box)[:1]

    # However much is due, the round is no longer. What does not fit waits for another day.
    due = [fact for fact in able if standings[fact].lateness(today) >= 1]
    learning = sorted(
        (fact for fact in due if not standings[fact].is_known), key=_PLACES.__getitem__
    )
    known = [fact for fact in due if standings[fact].is_known]
    known.sort(key=lambda fact: -standings[fact].lateness(today))

    hard = next(count for least, count in _HARD if _right_lately(progress) >= least)
    wanted = max(hard - len(missed), FIRST_ROUND - len(met), 0)
    if len(learning) + len(known) // 4 >= ROUND - hard:
        wanted = min(wanted, TO_PASS if _is_flying(progress) else 1)
    new = _new(progress, picker)
    fresh = [fact for fact in able if standings[fact].last != today]
    spare = [*fresh, *(new if _is_flying(progress) else ()), *able]
    wishes = chain(surest, missed, new[:wanted], known[:2], learning, known, spare)
    chosen = [*dict.fromkeys(wishes)][:ROUND]
    # A round opens with a fact that the child is sure of.
    return sorted(picker.mixed(chosen), key=lambda fact: fact not in surest)


def first_help(progress: Progress) -> Level:
    """The help that a round begins with. From there it fades and returns as in a lesson."""
    if _right_lately(progress) < _STEADY:
        return Level.DOTS
    return Level.NUMERALS if _is_flying(progress) else Level.FRAMES_OR_TRACK


def _new(progress: Progress, picker: Picker) -> list[Fact]:
    """The facts that the child has not met: a few from each of the first families, then all."""

    def unmet(family: Family) -> list[Fact]:
        facts = (fact for fact in picker.mixed(family.facts) if fact not in progress.standings)
        # The pairs on tiles come first, so that a tile is won soon.
        return sorted(facts, key=lambda fact: fact not in _ON_TILES)

    left = {family: facts for family in progress.open_families if (facts := unmet(family))}
    first = (left[family][:TO_PASS] for family in _first_families(progress, [*left], picker))
    return [*dict.fromkeys(chain(*first, *left.values()))]


def _first_families(progress: Progress, left: list[Family], picker: Picker) -> list[Family]:
    """A child who is struggling stays with the earliest. One who is flying tries the furthest."""
    taught = [family for family in left if family.lesson in progress.lessons[-1:]][:1]
    if _right_lately(progress) < _STEADY:
        return [*left[:1], *taught]
    sums = [
        each for each in left if each.kind in ("add", "score") and not progress.has_passed(each)
    ]
    tiles = [family for family in left if family.kind == "tile"]
    furthest = sums[-1:] if _is_flying(progress) else []
    return [*furthest, *taught, *picker.mixed([*left[:1], *sums[:1], *tiles[:1]])]


def _right_lately(progress: Progress) -> float:
    return _share(right for right, _quick in progress.lately)


def _is_flying(progress: Progress) -> bool:
    return _share(quick for _right, quick in progress.lately) >= _FLYING


def _share(holds: Iterable[bool]) -> float:
    each = list(holds)
    return sum(each) / len(each) if each else 0
