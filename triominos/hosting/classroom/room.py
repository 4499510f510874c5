"""Who has a place. A child is one browser, and keeps its place until it closes its page."""

from collections.abc import Callable
from math import inf

TEACHER = "teacher"
# Seconds for which a place is safe from a newcomer: while a page loads, and after it has gone.
LOADING, RELOADING = 60, 10
# Seconds within which a waiting page asks again.
ASKS_AGAIN = 5


class Room:
    """The teacher needs no place."""

    def __init__(self, size: int, clock: Callable[[], float]) -> None:
        self.size, self._clock = size, clock
        # These have arrived, and have not left. A tablet that sleeps has not left.
        self._seated: set[str] = set()
        self._held_until: dict[str, float] = {}
        self._waiting_until = -inf
        self._returned: set[str] = set()

    @property
    def waiting(self) -> bool:
        return self._clock() < self._waiting_until

    def ask_for_a_place(self, child: str) -> bool:
        """Is there room? A child who is turned away counts as waiting."""
        if self._is_shut_to(child):
            self._waiting_until = self._clock() + ASKS_AGAIN
            return False
        return True

    def welcome_back(self, child: str) -> None:
        """For one who had a place before a restart. A newcomer may have been quicker."""
        if child not in self._returned and self._is_shut_to(child):
            self.size += 1
        self._returned.add(child)

    def admit(self, child: str) -> bool:
        if not self.ask_for_a_place(child):
            return False
        self._held_until[child] = self._clock() + LOADING
        return True

    def arrived(self, child: str) -> None:
        self._seated.add(child)
        self._held_until.pop(child, None)

    def left(self, child: str) -> None:
        """The child has closed their last page, perhaps only to load it again."""
        self._seated.discard(child)
        soon = self._clock() + RELOADING
        self._held_until[child] = max(self._held_until.get(child, soon), soon)

    def _is_shut_to(self, child: str) -> bool:
        now = self._clock()
        self._held_until = {each: until for each, until in self._held_until.items() if until > now}
        seated = {*self._seated, *self._held_until} - {TEACHER}
        return child != TEACHER and child not in seated and len(seated) >= self.size
