"""All that a class's server answers."""

import asyncio
from typing import Any
from urllib.parse import parse_qs, urlencode

from tornado.web import Finish, HTTPError

from triominos.drawing.paper.area import PAPERS
from triominos.formats.badges import BADGES
from triominos.hosting.addresses import PAGES
from triominos.hosting.server import handlers
from triominos.hosting.server.guard import NotFound
from triominos.languages import _, in_language
from triominos.lessons.files import packaged
from triominos.lessons.own import PREFIX
from triominos.teacher.record.printing import badge_cards_pdf
from . import notices, teachers_page
from .guard import Role
from .room import TEACHER
from .served_class import ServedClass
from .sockets import ForTheTeacher, InClass, TabletSocket, TeacherSocket

# A badge's picture is kept for long enough to serve a lesson's reloads.
_AN_HOUR = "private, max-age=3600"
# A tablet that had a place so lately keeps it through a restart.
_PLACE_DAYS = 3 / 24


def routes(served: ServedClass) -> list[Any]:
    return [
        (handlers.OLD_PAGE, _OldAddress),
        (handlers.SOCKET, TabletSocket, {"open_pages": served.open_pages}),
        (rf"/(?:{PAGES}([^/]+))?", _Page),
        (r"/badges/([\w-]+)\.svg", _Badge),
        (r"/projector(/count|/lesson)?", _Projector),
        (r"/teacher", _Teacher),
        (r"/teacher/badge-cards-(\w+)\.pdf", _BadgeCards),
        (r"/teacher/socket", TeacherSocket),
        (r".*", _NotFound),
    ]


class _OldAddress(InClass, handlers.OldAddress):
    pass


class _NotFound(InClass, NotFound):
    pass


class _Page(InClass):
    """A class has one page at a time, for those who have a place."""

    def head(self, notebook: str | None) -> None:
        """Is there room? It takes none, since a QR scanner or a chat may look first."""
        self._only_the_lesson(notebook)
        self.set_status(200 if self.served.room.ask_for_a_place(self.visitor) else 503)

    def get(self, notebook: str | None) -> None:
        self._only_the_lesson(notebook)
        child, run = self.visitor, self.served.run
        cookie = f"triominos-place-{self.served.guard.port}"
        had = (self.get_signed_cookie(cookie, max_age_days=_PLACE_DAYS) or b"").decode()
        had_child, _space, had_run = had.partition(" ")
        if had_child == child and had_run != run:
            self.served.room.welcome_back(child)
        if self.served.admit(child):
            self.set_signed_cookie(cookie, f"{child} {run}", httponly=True, samesite="Lax")
            self.write(self.served.page.html)
        else:
            self.set_status(503)
            self.write(notices.full(self.language))

    def _only_the_lesson(self, notebook: str | None) -> None:
        """A tab that is still open on the last lesson comes to this one's start and language."""
        if self.request.path == self.served.page.path:
            return
        known = [each.name for each in packaged().glob("*.ipynb")]
        if notebook and notebook not in known and not notebook.startswith(PREFIX):
            raise HTTPError(404)
        asked = parse_qs(self.request.query or self.served.query, keep_blank_values=True)
        if self.visitor == TEACHER:
            # The children's token would make this browser a child's tablet.
            asked.pop("token", None)
        # A code may have been printed before the teacher chose a language.
        if self.served.language and (notebook or not any(asked.get("lang", []))):
            asked["lang"] = [self.served.language]
        query = urlencode(asked, doseq=True)
        # Without the "#", a browser would open this lesson at the part where the last one ended.
        self.redirect(f"{self.served.page.path}?{query}{'#' if notebook else ''}")
        raise Finish


class _Projector(InClass):
    def prepare(self) -> None:
        if not self.served.guard.is_the_projector(self):
            raise HTTPError(403)

    def get(self, more: str | None) -> None:
        if more == "/count":
            self._count()
        elif more == "/lesson":
            self.served.guard.show_the_lesson_to_the_teacher(self)
            self.redirect("/")
        else:
            self.write(notices.projector(self.language, self.served.address))

    def _count(self) -> None:
        served, room = self.served, self.served.room
        with in_language(self.language):
            title = _(served.page.plan.title) if served.page.plan else "Triominos"
        counted = {"present": served.present, "size": room.size, "waiting": room.waiting}
        talk = notices.talk(self.steering.talk)
        self.write({"address": served.address, "title": title, "talk": talk, **counted})


class _Teacher(ForTheTeacher):
    def get(self) -> None:
        self.write(teachers_page.page(self.steering, self.role))


class _BadgeCards(ForTheTeacher):
    async def get(self, paper: str) -> None:
        if self.role is not Role.COMPUTER or paper not in PAPERS:
            raise HTTPError(403)
        kept = self.steering.kept
        self.set_header("Content-Type", "application/pdf")
        self.write(await asyncio.to_thread(badge_cards_pdf, kept.children, paper))


class _Badge(InClass):
    def prepare(self) -> None:
        if not self.served.guard.admit_teacher(self):
            super().prepare()

    def get(self, name: str) -> None:
        if name not in BADGES:
            raise HTTPError(404)
        self.set_header("Content-Type", "image/svg+xml")
        self.set_header("Cache-Control", _AN_HOUR)
        self.write(notices.badge(name))
