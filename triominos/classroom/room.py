"""Who has a place, and which kernels are no longer needed. A child is one browser."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf

TEACHER = "teacher"
TABS_EACH = 2
# Seconds for which a place is safe from a newcomer: while a page loads, and after it has gone.
LOADING, RELOADING = 60, 10
# Seconds for which a silent page keeps its kernel. Tablets doze.
DOZING = 300
# Seconds within which a waiting page asks again.
ASKS_AGAIN = 5


@dataclass
class _Tab:
    heard: float
    connections: int = 0


@dataclass
class _Place:
    """It is `in_use` from when a page connects until the last is closed, however long it sleeps."""

    safe_until: float = 0
    in_use: bool = False
    tabs: dict[str, _Tab] = field(default_factory=dict)


class Room:
    """`end` is called once for each kernel that has lost its page. The teacher needs no place."""

    def __init__(self, size: int, clock: Callable[[], float], end: Callable[[str], object]) -> None:
        self.size, self._clock, self._end = size, clock, end
        self._places: dict[str, _Place] = {}
        self._waiting_until = -inf
        self._returned: set[str] = set()

    @property
    def taken(self) -> int:
        return len(self._places.keys() - {TEACHER})

    @property
    def present(self) -> int:
        return sum(self._is_present(child) for child in self._places if child != TEACHER)

    @property
    def waiting(self) -> bool:
        return self._clock() < self._waiting_until

    def ask_for_a_place(self, child: str) -> bool:
        """Is there room? A child who is turned away counts as waiting."""
        if self._is_shut_to(child) and not self._away():
            self._waiting_until = self._clock() + ASKS_AGAIN
            return False
        return True

    def welcome_back(self, child: str) -> None:
        """For one who had a place before a restart. A newcomer may have been quicker."""
        if child not in self._returned and self._is_shut_to(child) and not self._away():
            self.size += 1
        self._returned.add(child)

    def admit(self, child: str) -> bool:
        if not self.ask_for_a_place(child):
            return False
        if self._is_shut_to(child):
            self._clear(min(self._away(), key=lambda other: self._places[other].safe_until))
        self._hold(child, LOADING)
        return True

    def give(self, child: str, kernel: str) -> None:
        tabs = self._hold(child, LOADING).tabs
        if len(tabs) >= TABS_EACH:
            self._drop(child, min(tabs, key=lambda k: (tabs[k].connections > 0, tabs[k].heard)))
        tabs[kernel] = _Tab(self._clock())

    def owns(self, child: str, kernel: str) -> bool:
        return child in self._places and kernel in self._places[child].tabs

    def connect(self, child: str, kernel: str) -> None:
        if self.owns(child, kernel):
            self._places[child].tabs[kernel].connections += 1
            self._places[child].safe_until, self._places[child].in_use = self._clock(), True

    def disconnect(self, child: str, kernel: str) -> None:
        if self.owns(child, kernel):
            tab = self._hold(child, RELOADING).tabs[kernel]
            tab.connections, tab.heard = tab.connections - 1, self._clock()

    def close(self, child: str, kernel: str) -> None:
        if self.owns(child, kernel):
            self._drop(child, kernel)
            place = self._hold(child, RELOADING)
            place.in_use = bool(place.tabs)

    def sweep(self) -> None:
        now = self._clock()
        for child, place in list(self._places.items()):
            for kernel, tab in list(place.tabs.items()):
                if not tab.connections and now >= tab.heard + DOZING:
                    self._drop(child, kernel)
            if not place.tabs and self._is_away(child):
                self._clear(child)

    def _is_shut_to(self, child: str) -> bool:
        return child != TEACHER and child not in self._places and self.taken >= self.size

    def _away(self) -> list[str]:
        return [child for child in self._places if child != TEACHER and self._is_away(child)]

    def _is_present(self, child: str) -> bool:
        return any(tab.connections for tab in self._places[child].tabs.values())

    def _is_away(self, child: str) -> bool:
        return not self._places[child].in_use and self._clock() >= self._places[child].safe_until

    def _hold(self, child: str, seconds: float) -> _Place:
        place = self._places.setdefault(child, _Place())
        place.safe_until = max(place.safe_until, self._clock() + seconds)
        return place

    def _drop(self, child: str, kernel: str) -> None:
        del self._places[child].tabs[kernel]
        self._end(kernel)

    def _clear(self, child: str) -> None:
        for kernel in self._places.pop(child).tabs:
            self._end(kernel)
