"""A class under way: the room, the page that it is on, and the tablets' open pages."""

import secrets
import time
from urllib.parse import urlencode

from triominos.hosting.addresses import PAGES
from triominos.hosting.server.open_pages import OpenPages
from .class_page import ClassPage
from .guard import ClassGuard
from .room import TEACHER, Room

# A second tab would show the same child's work, and each would undo what the other did.
_TABS_EACH = 1


class ServedClass:
    """`origin` is where the tablets find the class's host."""

    def __init__(
        self, guard: ClassGuard, children: int, language: str | None, origin: str, page: ClassPage
    ) -> None:
        self.guard, self.language = guard, language
        self._door_address = origin + guard.root
        self.run = secrets.token_hex(4)
        asked = {"lang": language} if language else {}
        self.query = urlencode({"token": guard.token} | asked)
        # The address names no lesson, so one QR code on the wall serves all term.
        self.address = f"{self._door_address}/?{self.query}"
        # Every page so far, by its cells, since an answer may come after the class has moved on.
        self.pages: dict[str, ClassPage] = {}
        self.by_address: dict[str, ClassPage] = {}
        # A tablet can have no code run but that of these pages.
        self._code: dict[str, list[str]] = {}
        self.open_pages = OpenPages(self._code, _TABS_EACH)
        self.room = Room(children, time.monotonic)
        self._refused = False
        self.move_to(page)

    def path_of(self, page: ClassPage) -> str:
        """Where a page is, on the class's host."""
        return f"{self.guard.root}/{PAGES}{page.offer.address}"

    @property
    def projectors_address(self) -> str:
        return f"{self._door_address}/projector?token={self.guard.projectors_token}"

    @property
    def phones_address(self) -> str:
        """It works once."""
        return f"{self._door_address}/teacher?token={self.guard.phones_code}"

    @property
    def present(self) -> int:
        """How many tablets are connected."""
        children = (each for each in self.open_pages.visitors() if each != TEACHER)
        pages = (self.open_pages.of(child).values() for child in children)
        return sum(any(page.socket for page in own) for own in pages)

    def move_to(self, page: ClassPage) -> None:
        self.page = page
        self.add(page)

    def add(self, page: ClassPage) -> None:
        """Lets tablets open it, though the class as a whole may be on another."""
        self.by_address[page.offer.address] = page
        for version in (page.for_the_teacher, page.for_a_child):
            self.pages[version.cells], self._code[version.cells] = page, version.code

    def admit(self, child: str) -> bool:
        admitted = self.room.admit(child)
        if not admitted and not self._refused:
            self._refused = True
            print(
                f"A tablet is waiting: all {self.room.size} places are taken. "
                "You can add one on the teacher's page.",
                flush=True,
            )
        return admitted
