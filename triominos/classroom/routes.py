"""All that a class's server answers. Voilà's own routes are left out: they trust every visitor."""

import asyncio
import json
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlencode

from jupyter_client.jsonutil import json_default
from tornado.web import Finish, HTTPError

from ..badges import ANIMALS, BADGES
from ..i18n import _, in_language
from ..lessons.files import packaged
from ..lessons.own import PREFIX
from ..serving.voila_adapter import Channels
from . import messages, notices, scripts, teachers_page
from .guarded import ForTheTeacher, Guarded
from .room import TEACHER
from .sockets import TabletSocket, TeacherSocket

_KERNEL = r"(?P<kernel_id>[\w-]+)"
# What a browser says as it closes a tab's socket. A lost network says nothing.
_GOING_AWAY = 1001
# Long enough for a lesson's reloads. After that, the browser asks whether a file has changed.
_AN_HOUR = "private, max-age=3600"
# A tablet that had a place so lately keeps it through a restart.
_PLACE_DAYS = 3 / 24


def routes(files: dict[str, Path]) -> list[Any]:
    return [
        (r"/(?:voila/render/([^/]+))?", _Page),
        (rf"/api/kernels/{_KERNEL}", _Kernel),
        (rf"/api/kernels/{_KERNEL}/channels", _Channels),
        (rf"/voila/api/shutdown/{_KERNEL}", _Leaving),
        (r"/ready/[^/]+", _Ready),
        (r"/class/([\w-]+)", TabletSocket),
        (r"/badges/([\w-]+)\.svg", _Badge),
        (r"/projector(/count)?", _Projector),
        (r"/teacher", _Teacher),
        (r"/teacher/socket", TeacherSocket),
        (r".*", _Script, {"files": files}),
    ]


class _Page(Guarded):
    _waiting: "asyncio.Task[Any] | None" = None

    def head(self, notebook: str | None) -> None:
        """Is there room? It takes none, since a QR scanner or a chat may look first."""
        self._only_the_lesson(notebook)
        self.set_status(200 if self.served.room.ask_for_a_place(self.child) else 503)

    async def get(self, notebook: str | None) -> None:
        self._only_the_lesson(notebook)
        cookie, run = f"triominos-place-{self.settings['port']}", self.served.run
        had = (self.get_signed_cookie(cookie, max_age_days=_PLACE_DAYS) or b"").decode().split()
        if had[:1] == [self.child] and had[1:] != [run]:
            self.served.room.welcome_back(self.child)
        if not self.served.admit(self.child):
            self.set_status(503)
            self.write(notices.full(self.language))
            return
        self.set_signed_cookie(cookie, f"{self.child} {run}", httponly=True, samesite="Lax")
        self._waiting = asyncio.create_task(self.served.page_for(self.child))
        await asyncio.wait([self._waiting])
        if not self._waiting.cancelled():
            self.write(self._waiting.result())

    def on_connection_close(self) -> None:
        # Stop waiting for a page, or each impatient reload would use up a kernel.
        if self._waiting:
            self._waiting.cancel()

    def compute_etag(self) -> None:
        return None

    def _only_the_lesson(self, notebook: str | None) -> None:
        """A tab that is still open on the last lesson comes to this one's start and language."""
        if self.request.path == self.served.page.path:
            return
        known = [each.name for each in packaged().glob("*.ipynb")]
        if notebook and notebook not in known and not notebook.startswith(PREFIX):
            raise HTTPError(404)
        asked = parse_qs(self.request.query or self.served.query, keep_blank_values=True)
        # A code may have been printed before the teacher chose a language.
        if self.served.language and (notebook or not any(asked.get("lang", []))):
            asked["lang"] = [self.served.language]
        query = urlencode(asked, doseq=True)
        # Without the "#", a browser would open this lesson at the part where the last one ended.
        self.redirect(f"{self.served.page.path}?{query}{'#' if notebook else ''}")
        raise Finish


class _Ready(Guarded):
    def get(self) -> None:
        """For a tablet that the teacher has moved. It keeps the kernel that it has."""
        self.write(self.served.page.html)


class _Kernel(Guarded):
    def get(self, kernel_id: str) -> None:
        model = self.settings["kernel_manager"].kernel_model(kernel_id)
        self.set_header("Content-Type", "application/json")
        self.write(json.dumps(model, default=json_default))


class _Leaving(Guarded):
    def post(self, kernel_id: str) -> None:
        self.served.room.close(self.child, kernel_id)
        self.set_status(204)


class _Channels(Guarded, Channels):
    _counted = False

    async def open(self, kernel_id: str) -> None:
        self._counted = True
        self.served.room.connect(self.child, kernel_id)
        await super().open(kernel_id)

    def on_message(self, sent: str | bytes) -> None:
        if messages.is_allowed(sent, packed=self.selected_subprotocol is not None):
            super().on_message(sent)

    def on_close(self) -> None:
        super().on_close()
        if self._counted:
            self.served.room.disconnect(self.child, self.kernel_id)
        if self.close_code == _GOING_AWAY:
            self.served.room.close(self.child, self.kernel_id)


class _Projector(Guarded):
    def get(self, count: str | None) -> None:
        if self.child != TEACHER:
            raise HTTPError(403)
        served, room = self.served, self.served.room
        if not count:
            self.write(notices.projector(self.language, served.address))
            return
        with in_language(self.language):
            title = _(served.page.plan.title) if served.page.plan else "Triominos"
        counted = {"present": room.present, "size": room.size, "waiting": room.waiting}
        talk = notices.talk(self.steering.talk)
        self.write({"address": served.address, "title": title, "talk": talk, **counted})


class _Teacher(ForTheTeacher):
    def get(self) -> None:
        self.write(teachers_page.page(self.served))


class _Badge(Guarded):
    def get(self, name: str) -> None:
        if name not in (*BADGES, *ANIMALS):
            raise HTTPError(404)
        self.set_header("Content-Type", "image/svg+xml")
        self.set_header("Cache-Control", _AN_HOUR)
        self.write(notices.badge(name))


class _Script(Guarded):
    def initialize(self, files: dict[str, Path]) -> None:
        self._files = files

    def get(self) -> None:
        if not (file := self._files.get(self.request.path)):
            raise HTTPError(404)
        self.set_header("Content-Type", scripts.kind(file))
        self.set_header("Cache-Control", _AN_HOUR)
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(scripts.packed(file))
        else:
            self.write(file.read_bytes())
