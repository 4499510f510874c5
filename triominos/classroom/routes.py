"""All that a class's server answers. Voilà's own routes are left out: they trust every visitor."""

import asyncio
import json
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlencode

from jupyter_client.jsonutil import json_default
from tornado.web import Finish, HTTPError, RequestHandler

from ..i18n import LANGUAGES
from ..serving.notebooks import packaged
from ..serving.voila_adapter import Channels
from . import messages, notices, scripts
from .room import TEACHER
from .served_lesson import ServedLesson

_KERNEL = r"(?P<kernel_id>[\w-]+)"
# What a browser says as it closes a tab's socket. A lost network says nothing.
_GOING_AWAY = 1001


def routes(files: dict[str, Path]) -> list[Any]:
    return [
        (r"/(?:voila/render/([^/]+))?", _Page),
        (rf"/api/kernels/{_KERNEL}", _Kernel),
        (rf"/api/kernels/{_KERNEL}/channels", _Channels),
        (rf"/voila/api/shutdown/{_KERNEL}", _Leaving),
        (r"/projector(/count)?", _Projector),
        (r".*", _Script, {"files": files}),
    ]


class _Guarded(RequestHandler):
    child: str

    @property
    def lesson(self) -> ServedLesson:
        lesson: ServedLesson = self.settings["lesson"]
        return lesson

    @property
    def language(self) -> str:
        asked = self.get_query_argument("lang", "").lower()
        return asked if asked in LANGUAGES else self.lesson.language or "en"

    def prepare(self) -> Any:  # noqa: ANN401
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")
        if not (child := self.lesson.guard.visitor(self)):
            raise HTTPError(403)
        self.child = child
        # Another child's kernel gets the same answer as one that is gone.
        kernel = self.path_kwargs.get("kernel_id")
        if kernel and not self.lesson.room.owns(child, kernel):
            raise HTTPError(404)
        return super().prepare()

    def write_error(self, status_code: int, **_: object) -> None:
        self.set_header("Cache-Control", "no-store")
        self.finish(notices.locked(self.language if status_code != 400 else "en"))


class _Page(_Guarded):
    _waiting: "asyncio.Task[Any] | None" = None

    def head(self, notebook: str | None) -> None:
        """Is there room? It takes none, since a QR scanner or a chat may look first."""
        self._only_the_lesson(notebook)
        self.set_status(200 if self.lesson.room.ask_for_a_place(self.child) else 503)

    async def get(self, notebook: str | None) -> None:
        self._only_the_lesson(notebook)
        if not self.lesson.admit(self.child):
            self.set_status(503)
            self.write(notices.full(self.language))
            return
        self._waiting = asyncio.create_task(self.lesson.page_for(self.child))
        await asyncio.wait([self._waiting])
        if not self._waiting.cancelled():
            self.write(self._waiting.result().html)

    def on_connection_close(self) -> None:
        # Stop waiting for a page, or each impatient reload would use up a kernel.
        if self._waiting:
            self._waiting.cancel()

    def compute_etag(self) -> None:
        return None

    def _only_the_lesson(self, notebook: str | None) -> None:
        """A tab that is still open on the last lesson comes to this one's start and language."""
        if self.request.path == self.lesson.path:
            return
        if notebook and notebook not in (each.name for each in packaged().glob("*.ipynb")):
            raise HTTPError(404)
        asked = parse_qs(self.request.query or self.lesson.query, keep_blank_values=True)
        # A code may have been printed before the teacher chose a language.
        if self.lesson.language and (notebook or not any(asked.get("lang", []))):
            asked["lang"] = [self.lesson.language]
        query = urlencode(asked, doseq=True)
        # Without the "#", a browser would open this lesson at the part where the last one ended.
        self.redirect(f"{self.lesson.path}?{query}{'#' if notebook else ''}")
        raise Finish


class _Kernel(_Guarded):
    def get(self, kernel_id: str) -> None:
        model = self.settings["kernel_manager"].kernel_model(kernel_id)
        self.set_header("Content-Type", "application/json")
        self.write(json.dumps(model, default=json_default))


class _Leaving(_Guarded):
    def post(self, kernel_id: str) -> None:
        self.lesson.room.close(self.child, kernel_id)
        self.set_status(204)


class _Channels(_Guarded, Channels):
    _counted = False

    async def open(self, kernel_id: str) -> None:
        self._counted = True
        self.lesson.room.connect(self.child, kernel_id)
        await super().open(kernel_id)

    def on_message(self, sent: str | bytes) -> None:
        if messages.is_allowed(sent, packed=self.selected_subprotocol is not None):
            super().on_message(sent)

    def on_close(self) -> None:
        super().on_close()
        if self._counted:
            self.lesson.room.disconnect(self.child, self.kernel_id)
        if self.close_code == _GOING_AWAY:
            self.lesson.room.close(self.child, self.kernel_id)


class _Projector(_Guarded):
    def get(self, count: str | None) -> None:
        if self.child != TEACHER:
            raise HTTPError(403)
        lesson, own = self.lesson, f"{self.lesson.path}?{self.lesson.query}"
        room, size = lesson.room, lesson.room.size
        if count:
            showing = f"{lesson.address.removeprefix('http://')} {own} {size}"
            self.write({"present": room.present, "waiting": room.waiting, "showing": showing})
        else:
            self.write(notices.projector(self.language, lesson.title, lesson.address, own, size))


class _Script(_Guarded):
    def initialize(self, files: dict[str, Path]) -> None:
        self._files = files

    def get(self) -> None:
        if not (file := self._files.get(self.request.path)):
            raise HTTPError(404)
        self.set_header("Content-Type", scripts.kind(file))
        # Long enough for a lesson's reloads. After that, the browser asks whether it has changed.
        self.set_header("Cache-Control", "private, max-age=3600")
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(scripts.packed(file))
        else:
            self.write(file.read_bytes())
