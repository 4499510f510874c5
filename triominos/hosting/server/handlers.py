"""What every server answers: a notebook's page, its socket, and the address that it had before.

Each server puts a guard of its own before these, which says who the visitor is.
"""

import json
import sys
import time
from contextlib import suppress
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from triominos.hosting.addresses import PAGES
from triominos.languages import first_language, known_language
from triominos.languages.printable import printable
from triominos.lessons.writing.mistakes import LessonMistake
from .open_pages import UNKNOWN, OpenPage, OpenPages
from .shelf import Shelf
from .templates import TEMPLATES

PAGE = rf"/{PAGES}(.+\.ipynb)"
SOCKET = rf"/{PAGES}(?:.+/)?socket/([\d-]{{7,50}})"
OLD_PAGE = "/voila/render/.+"

_BEAT_SECONDS = 3
# A tablet that has dropped off the network says nothing, and is missed after this long.
_SILENT_SECONDS = 30
# A socket closes with one of these codes when its page is left, or its tab is closed.
_LEAVING = 1000, 1001


class Handler(RequestHandler):
    visitor: str

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        # By this header, a page tells our own refusal from that of a hub whose server has ended.
        self.set_header("X-Triominos", "yes")

    def compute_etag(self) -> None:
        return None

    def write_error(self, status_code: int, mistake: str = "", **_: Any) -> None:  # noqa: ANN401
        page = TEMPLATES.get_template("screens/web_page/trouble.html.j2")
        self.finish(page.render(status=status_code, mistake=mistake))


class OldAddress(Handler):
    """Printed QR codes and bookmarks may have a page's address with `voila/render/` in it."""

    def get(self) -> None:
        self.redirect(str(self.request.uri).replace("/voila/render/", f"/{PAGES}", 1))


class NotebookPage(Handler):
    def initialize(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def head(self, _address: str) -> None:
        """A page whose socket is refused asks this, to learn why."""

    async def get(self, address: str) -> None:
        path = self._shelf.find(address)
        if not path:
            raise HTTPError(404)
        language = known_language(self.get_query_argument("lang", "")) or first_language()
        try:
            self.write(await self._shelf.html(path, language))
        except LessonMistake as mistake:
            # A page that follows a link asks once by script, and then loads this answer whole.
            if self.request.headers.get("Sec-Fetch-Mode") != "cors":
                print(printable(str(mistake)), file=sys.stderr, flush=True)
            self.send_error(422, mistake=str(mistake))


class QuietSocket(Handler, WebSocketHandler):
    def say(self, text: str) -> None:
        # A socket may close at any moment, which is no error.
        with suppress(WebSocketClosedError):
            sending = self.write_message(text)
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


class PageSocket(QuietSocket):
    """The other end of screens/web_page/socket.js."""

    page: OpenPage | None = None

    def initialize(self, open_pages: OpenPages) -> None:
        self._open_pages = open_pages

    def get_compression_options(self) -> dict[str, int]:
        return {"compression_level": 4}

    def open(self, name: str) -> None:
        asked = self.get_query_argument("seen", "")
        seen = int(asked) if asked.isdecimal() else 0
        self._name, self.page = name, self._open_pages.of(self.visitor).get(name)
        if not self.page and seen == 0 and self.has_room():
            self.page = self._open_pages.start(self.visitor, name)
        if not self.page:
            self.close(UNKNOWN)
            return
        self.set_nodelay(True)
        self._heard_at, self._busy = time.monotonic(), False
        self._beating = PeriodicCallback(self._beat, 1000 * _BEAT_SECONDS)
        self._beating.start()
        self.page.attach(self, seen)
        self.say("{}")

    def has_room(self) -> bool:
        return True

    async def hear_aside(self, aside: dict[str, Any]) -> None:
        """Only a class has news beside its widgets'."""

    def note_activity(self) -> None:
        """Only Jupyter ends a server that nobody uses."""

    async def on_message(self, sent: str | bytes) -> None:
        if not (self.page and self.page.socket is self):
            return
        try:
            frame = json.loads(sent)
        except (ValueError, RecursionError):
            return
        match frame:
            case {"seen": int(seen), "number": int(number), "message": dict(message)}:
                self.page.forget_up_to(seen)
                self.note_activity()
                # Tornado reads no more from this socket until the page has answered.
                self._busy = True
                await self.page.hear(number, message)
                self._busy = False
            case {"aside": dict(aside)}:
                await self.hear_aside(aside)
            case {"seen": int(seen)}:
                self.page.forget_up_to(seen)
        self._heard_at = time.monotonic()

    def _beat(self) -> None:
        if self._busy or time.monotonic() - self._heard_at < _SILENT_SECONDS:
            self.say("{}")
        else:
            self.close()

    def on_close(self) -> None:
        if not self.page:
            return
        self._beating.stop()
        if self.page.socket is self:
            self.page.detach()
            if self.close_code in _LEAVING:
                self._open_pages.end(self.visitor, self._name)
