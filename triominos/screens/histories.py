"""Where a screen finds the histories of its children: in the record, or in the browser."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any, Protocol

from triominos.facts import history
from triominos.facts.families import fact_in
from triominos.facts.history import BadHistory, History, Try
from triominos.facts.progress import Progress
from triominos.formats.badges import ANIMALS
from triominos.tutor.reports import FirstAnswer


class Histories(Protocol):
    @property
    def badges(self) -> Sequence[str]:
        """The children who are at the screen."""

    @property
    def today(self) -> date: ...

    def history_of(self, badge: str) -> History: ...


class InTheBrowser:
    """Outside a class, each of the four animals is a child's badge, and `child` is the one here.

    This is a copy of what the browser holds. `send` tells scripts/histories.js of each change.
    """

    def __init__(self, send: Callable[[dict[str, Any]], object] = id) -> None:
        self.child, self._send = ANIMALS[0], send
        self._held = {badge: History() for badge in ANIMALS}
        self._clock_ahead = timedelta()

    @property
    def badges(self) -> Sequence[str]:
        return [self.child]

    @property
    def today(self) -> date:
        """The day is the tablet's, since a server may be in another part of the world."""
        return (datetime.now() + self._clock_ahead).date()

    def history_of(self, badge: str) -> History:
        return self._held[badge]

    def hear(self, told: object) -> bool:
        """Takes up what the browser holds. Says whether all of it could be read."""
        match told:
            case {"child": child, "now": str(now), "held": dict(held)} if child in ANIMALS:
                self.child = child
                with suppress(ValueError, TypeError):
                    self._clock_ahead = datetime.fromisoformat(now) - datetime.now()
                read = [self._take_up(badge, held.get(badge)) for badge in ANIMALS]
                self.count_prizes()
                return all(read)
        return True

    def _take_up(self, badge: str, text: object) -> bool:
        try:
            self._held[badge] = History() if text is None else history.read(str(text))[1]
        except BadHistory:
            self._held[badge] = History()
            self._send({"say": "set aside", "badge": badge})
            return False
        return True

    def note(self, answers: Iterable[tuple[str, FirstAnswer]], lesson: str = "") -> None:
        """Each answer comes after its badge. An animal that no child uses may be a parent."""
        for badge, answer in answers:
            fact = fact_in(answer.question)
            if fact and (badge == self.child or self._held.get(badge)):
                self._add(badge, History({self.today: [Try(fact, answer.right, answer.took)]}))
        if lesson and lesson not in self._held[self.child].lessons:
            self._add(self.child, History(lessons=[lesson]))

    def open_file(self, text: str) -> int:
        """Adds a file to this child's history, and gives its new answers. Raises BadHistory."""
        badge, news = history.read(text)
        if badge != self.child and self._held[self.child]:
            theirs, ours = badge.title(), self.child.title()
            raise BadHistory(
                f"That file is {theirs}'s, and {ours} has practice of their own. "
                f"First choose {theirs}, or a badge that nobody uses."
            )
        added = self._add(self.child, news)
        self.count_prizes()
        return added

    def count_prizes(self) -> None:
        """The menu has no Python, so it is told what to show. This is too slow for every tap."""
        for badge, own in self._held.items():
            if own:
                self._tell(badge, History(), Progress(own, self.today).won)

    def choose(self, badge: str) -> None:
        """The browser then opens this child's own work."""
        self._send({"say": "child", "badge": badge})

    def forget(self) -> None:
        self._held[self.child] = History()
        self._send({"say": "forget", "badge": self.child})

    def _add(self, badge: str, news: History) -> int:
        self._tell(badge, news, [])
        return self._held[badge].add(news)

    def _tell(self, badge: str, news: History, won: list[str]) -> None:
        file = history.written(badge, news) | {"won": won}
        self._send({"say": "history", "badge": badge, "news": file})


def seated_here(
    child: str, animals: Sequence[str], answers: Iterable[tuple[str, FirstAnswer]]
) -> list[tuple[str, FirstAnswer]]:
    """In a game each child is their own animal. A child whose animal is not playing is the first.

    `animals` are the players who are no computer.
    """
    own = child if child in animals else animals[0]
    return [(child if animal == own else animal, answer) for animal, answer in answers]
