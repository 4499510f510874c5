"""What a history comes to: which facts are known, which families are open, and what is won."""

from collections import Counter, deque
from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple

from .families import FAMILIES, FAMILY_OF, TILES, Fact, Family, pairs_of
from .history import History, Try

DAYS_TO_KNOW = 3
# A fact in each box comes due after so many days.
WAITS = (1, 1, 2, 4, 8, 16)
_DROP = 2
# An answer that takes longer than this, in milliseconds, was probably counted.
QUICK = {"add": 6000, "take": 7000, "tile": 9000, "score": 15000}
_TIMES_KEPT = 3
# So many new facts in a row, each right and quick, show that a child knows their family already.
TO_PASS = 3
_MOST_OF_A_FAMILY = 3 / 4
_LATELY = 20
# The first answer of all wins the joker.
JOKER_PRIZE = "joker"


class Status(StrEnum):
    KNOWN = "known"
    COUNTED = "still counted"
    NOT_YET = "not yet"


class Standing(NamedTuple):
    """How one fact stands. `good_days` are those on which its first answer was right.

    A miss lowers its `box`, and it stays `missed` until its next good day.
    `slow` says of each of its latest timed right answers whether that was slow.
    """

    last: date
    box: int = 0
    good_days: int = 0
    missed: bool = False
    slow: tuple[bool, ...] = ()

    @property
    def is_known(self) -> bool:
        return self.box >= DAYS_TO_KNOW and not self.missed

    @property
    def is_counted(self) -> bool:
        """A child may be slow once because they looked away, so one quick answer outweighs that."""
        return not self.missed and bool(self.slow) and all(self.slow)

    def lateness(self, today: date) -> float:
        """It is 1 or more once the fact is due. After a wrong clock, it is due at once."""
        return abs((today - self.last).days) / WAITS[self.box] + (today < self.last)


def _is_slow(answer: Try) -> bool:
    return answer.took > QUICK[FAMILY_OF[answer.fact].kind]


class Progress:
    """`lately` has the child's latest answers, each as whether it was right and whether quick."""

    def __init__(self, history: History, today: date) -> None:
        self.today, self.lessons = today, history.lessons
        self.standings: dict[Fact, Standing] = {}
        self.lately = deque[tuple[bool, bool]](maxlen=_LATELY)
        self._in_a_row, self._passed = Counter[str](), set[str]()
        # A day that is still to come was written under a wrong clock. It counts, as the oldest.
        for day in sorted(history.days, key=lambda day: (day <= today, day)):
            self.take(day, history.days[day])

    def take(self, day: date, tries: Iterable[Try]) -> None:
        """Takes in all the answers of one more day."""
        seen = set[Fact]()
        for answer in tries:
            fact, is_first = answer.fact, answer.fact not in seen
            seen.add(fact)
            was = self.standings.get(fact) or Standing(day)
            quick = answer.right and not _is_slow(answer)
            if is_first:
                self.lately.append((answer.right, quick))
                if not was.slow and not was.missed and (answer.took or not answer.right):
                    self._note_a_first_meeting(FAMILY_OF[fact], quick)
            self.standings[fact] = _after(was, day, answer, is_first)

    def _note_a_first_meeting(self, family: Family, quick: bool) -> None:
        self._in_a_row[family.key] = self._in_a_row[family.key] + 1 if quick else 0
        if self._in_a_row[family.key] >= TO_PASS:
            self._passed.add(family.key)

    def status(self, fact: Fact) -> Status:
        """This is for the adult, since it depends on how long the answers took."""
        standing = self.standings.get(fact)
        if standing and standing.is_counted:
            return Status.COUNTED
        return Status.KNOWN if standing and standing.is_known else Status.NOT_YET

    def tally(self, facts: Iterable[Fact] = FAMILY_OF) -> Counter[Status]:
        return Counter(map(self.status, facts))

    def stars(self, fact: Fact) -> int:
        """A child sees a star for each good day, up to three. No miss takes one away."""
        standing = self.standings.get(fact)
        return min(standing.good_days, DAYS_TO_KNOW) if standing else 0

    def has_passed(self, family: Family) -> bool:
        earned = sum(self.stars(fact) == DAYS_TO_KNOW for fact in family.facts)
        return family.key in self._passed or earned >= _MOST_OF_A_FAMILY * len(family.facts)

    @property
    def open_families(self) -> list[Family]:
        passed = {"", *(family.key for family in FAMILIES if self.has_passed(family))}
        return [each for each in FAMILIES if each.after in passed or each.lesson in self.lessons]

    @property
    def won(self) -> list[str]:
        """Each prize is a tile's fact, a family's key, or the joker."""
        earned = {fact for fact in self.standings if self.stars(fact) == DAYS_TO_KNOW}
        tiles = [tile for tile in TILES if earned >= {tile, *pairs_of(tile)}]
        families = [each.key for each in FAMILIES if each.prize and earned >= set(each.facts)]
        return [JOKER_PRIZE, *tiles, *families] if self.standings else []


def _after(was: Standing, day: date, answer: Try, is_first: bool) -> Standing:
    """Only the first answer of a day moves a fact up, and a day's misses drop it once."""
    if not answer.right:
        box = max(was.box - _DROP, 0) if is_first or not was.missed else was.box
        return Standing(day, box, was.good_days, True, was.slow)
    if was.missed and not is_first:
        # The child has just been shown this answer.
        return was
    slow = (*was.slow, _is_slow(answer))[-_TIMES_KEPT:] if answer.took else was.slow
    box = min(was.box + is_first, len(WAITS) - 1)
    return Standing(day, box, was.good_days + is_first, False, slow)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def week_by_week(history: History, mondays: Iterable[date], today: date) -> list[Counter[Status]]:
    """How the facts stood at the end of each of these weeks, which are in rising order."""
    days = deque(sorted(day for day in history.days if day <= today))
    to_come = History({day: tries for day, tries in history.days.items() if day > today})
    progress, found = Progress(to_come, today), []
    for monday in mondays:
        while days and monday_of(days[0]) <= monday:
            progress.take(days[0], history.days[days[0]])
            days.popleft()
        found.append(progress.tally())
    return found
