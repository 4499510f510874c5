"""What is answered for the teacher, and for their phone at the class's door."""

import asyncio
from typing import Any

from tornado.web import HTTPError

from triominos.drawing.paper.area import PAPERS
from triominos.hosting.addresses import HOME, PAGES
from triominos.hosting.classroom import notices
from triominos.hosting.classroom.door import InClass
from triominos.hosting.classroom.routes import BADGE, BadgePicture, routes
from triominos.hosting.server import handlers
from triominos.hosting.server.shelf import Shelf
from triominos.teacher.guide import guide_file
from triominos.teacher.record import reading
from triominos.teacher.record.file import RecordTrouble
from . import sections
from .home import Home
from .teachers_socket import TeachersSocket

Route = tuple[str, type[handlers.Handler], dict[str, Any]]
# On Binder the notebooks are in a folder, and the home's links are relative.
_BESIDE_THE_HOME = rf"/{PAGES}(?:[^/]+/)*?"
_KINDS = {"html": "text/html; charset=UTF-8", "png": "image/png"}


def teachers_routes(home: Home, shelf: Shelf) -> list[Route]:
    """These have no guard yet. Each host puts its own before them."""
    given = {"home": home}
    return [
        (handlers.OLD_PAGE, handlers.OldAddress, {}),
        (rf"{_BESIDE_THE_HOME}{HOME}", _HomePage, given),
        (rf"{_BESIDE_THE_HOME}teacher/socket", TeachersSocket, given),
        (rf"{_BESIDE_THE_HOME}teacher/badge-cards-(\w+)\.pdf", _BadgeCards, given),
        (rf"{_BESIDE_THE_HOME}teacher/plan\.pdf", _Calendar, given),
        (rf"{_BESIDE_THE_HOME}guide/(.+\.(?:html|png))", _Guide, given),
        (_BESIDE_THE_HOME + BADGE.removeprefix("/"), BadgePicture, {}),
        (handlers.PAGE, handlers.NotebookPage, {"shelf": shelf}),
        (handlers.SOCKET, handlers.PageSocket, {"open_pages": shelf.open_pages}),
    ]


def door_routes(home: Home) -> list[Route]:
    """Each of these has the class's own guard."""
    return [
        ("/teacher", _PhonesPage, {"home": home}),
        ("/teacher/socket", _PhonesSocket, {"home": home}),
        *((pattern, handler, {"door": home.host.door}) for pattern, handler in routes()),
    ]


class _AtHome(handlers.Handler):
    def initialize(self, home: Home) -> None:
        self.home = home


class _HomePage(_AtHome):
    def head(self) -> None:
        """The desktop's icon asks this, to learn whether Triominos is running."""

    async def get(self) -> None:
        self.write(await asyncio.to_thread(sections.page, self.home, on_a_phone=False))


class _Guide(_AtHome):
    async def get(self, name: str) -> None:
        data = await asyncio.to_thread(lambda: guide_file(name, self.home.offers()))
        if data is None:
            raise HTTPError(404)
        self.set_header("Content-Type", _KINDS[name.rpartition(".")[2]])
        self.write(data)


class _BadgeCards(_AtHome):
    async def get(self, paper: str) -> None:
        if paper not in PAPERS:
            raise HTTPError(404)
        try:
            cards = await asyncio.to_thread(self._cards, paper)
        except RecordTrouble as trouble:
            self.send_error(500, mistake=str(trouble))
        else:
            self.set_header("Content-Type", "application/pdf")
            self.write(cards)

    def _cards(self, paper: str) -> bytes:
        # This loads matplotlib, which a server need not wait for as it starts.
        from triominos.teacher.record.printing import badge_cards_pdf

        return badge_cards_pdf(self.home.record().look(reading.children), paper)


class _Calendar(_AtHome):
    async def get(self) -> None:
        self.set_header("Content-Type", "application/pdf")
        self.write(await asyncio.to_thread(self._pdf))

    def _pdf(self) -> bytes:
        # These load matplotlib, which a server need not wait for as it starts.
        from triominos.teacher.print_pack.choices import PackChoices, Part
        from triominos.teacher.print_pack.folder import Folder
        from triominos.teacher.print_pack.pack import make_pdf

        calendars, paper = (self.home.today().calendar,), Folder(self.home.folder).paper()
        return make_pdf(PackChoices(parts=frozenset({Part.PLAN}), calendars=calendars, paper=paper))


class _OnThePhone(InClass):
    def initialize(self, home: Home) -> None:  # type: ignore[override]
        super().initialize(home.host.door)
        self.home = home

    def is_let_in(self) -> bool:
        self._pass = self.served.guard.admit_phone(self)
        # The code has been replaced, and the computer's page must show the new one.
        self.home.tell_pages()
        return bool(self._pass)

    def write_error(self, status_code: int, mistake: str = "", **_: object) -> None:
        self.finish(notices.phones_code_is_used())


class _PhonesPage(_OnThePhone):
    def get(self) -> None:
        self.write(sections.page(self.home, on_a_phone=True))


class _PhonesSocket(_OnThePhone, TeachersSocket):
    on_a_phone = True

    def is_still_let_in(self) -> bool:
        """It is not once the class has ended, or this browser has opened the children's link."""
        return self.steering is self.home.steering and self._pass in self.served.guard.phones
