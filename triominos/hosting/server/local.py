"""`triominos`: the notebooks as pages without code, for this computer alone."""

import asyncio
import os
from pathlib import Path

from triominos.hosting.addresses import MENU, PAGES
from triominos.lessons.files import packaged
from triominos.teacher.record import RECORD_VARIABLE, record_in
from . import handlers
from .guard import Guarded, NotFound, TokenGuard
from .keys import Keys
from .running import LOOPBACK, announce, choose_port, listen, on_stop_signal
from .shelf import Shelf


class _ToTheMenu(Guarded):
    def get(self) -> None:
        self.redirect(f"/{PAGES}{MENU}?{self.request.query}")


class _OldAddress(Guarded, handlers.OldAddress):
    pass


class _Page(Guarded, handlers.NotebookPage):
    pass


class _Socket(Guarded, handlers.PageSocket):
    pass


async def serve_pages(
    own: Path, asked_port: int | None, open_browser: bool, new_token: bool
) -> None:
    """`own` is the teacher's folder."""
    os.environ[RECORD_VARIABLE] = str(record_in(own))
    keys, shelf = Keys.load("pages", new_token), Shelf(packaged(), own)
    port = choose_port(asked_port, keys)
    routes = [
        ("/", _ToTheMenu),
        (handlers.OLD_PAGE, _OldAddress),
        (handlers.PAGE, _Page, {"shelf": shelf}),
        (handlers.SOCKET, _Socket, {"open_pages": shelf.open_pages}),
        (".*", NotFound),
    ]
    listen(routes, LOOPBACK, port, keys, guard=TokenGuard(keys, port))
    stopped = asyncio.Event()
    on_stop_signal(stopped.set)
    announce(port, PAGES + MENU, keys.token, open_browser)
    await stopped.wait()
