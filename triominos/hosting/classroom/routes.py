"""All that is answered at a class's door, but for the teacher's phone."""

from urllib.parse import parse_qs, urlencode

from tornado.web import Finish, HTTPError

from triominos.formats.badges import BADGES
from triominos.hosting.addresses import PAGES
from triominos.hosting.server import handlers
from triominos.languages import _, in_language
from triominos.lessons.files import packaged
from triominos.lessons.own import PREFIX
from . import notices
from .door import InClass
from .room import TEACHER
from .tablet_socket import TabletSocket

BADGE = r"/badges/([\w-]+)\.svg"
# A badge's picture is kept for long enough to serve a lesson's reloads.
_AN_HOUR = "private, max-age=3600"
# A tablet that had a place so lately keeps it through a restart.
_PLACE_DAYS = 3 / 24


def routes() -> list[tuple[str, type[InClass]]]:
    return [
        (handlers.OLD_PAGE, _OldAddress),
        (handlers.SOCKET, TabletSocket),
        (rf"/(?:{PAGES}([^/]+))?", _Page),
        (BADGE, _Badge),
        (r"/projector(/count|/lesson)?", _Projector),
        (r"/.*", _NotFound),
    ]


class _OldAddress(InClass, handlers.OldAddress):
    pass


class _NotFound(InClass):
    def prepare(self) -> None:
        super().prepare()
        raise HTTPError(404)


class _Page(InClass):
    """A tablet has one page at a time, if it has a place."""

    def head(self, notebook: str | None) -> None:
        """Is there room? It takes none, since a QR scanner or a chat may look first."""
        self._only_the_lesson(notebook)
        self.set_status(200 if self.served.room.ask_for_a_place(self.visitor) else 503)

    def get(self, notebook: str | None) -> None:
        self._only_the_lesson(notebook)
        child, run = self.visitor, self.served.run
        had = self.served.guard.cookie(self, "place", _PLACE_DAYS)
        had_child, _space, had_run = had.partition(" ")
        if had_child == child and had_run != run:
            self.served.room.welcome_back(child)
        if self.served.admit(child):
            self.served.guard.set_cookie(self, "place", f"{child} {run}")
            self.write(self.steering.version_for(child).html)
        else:
            self.set_status(503)
            self.write(notices.full(self.language))

    def _only_the_lesson(self, notebook: str | None) -> None:
        """A tab that is still open on the last lesson comes to this one's start and language."""
        path = self.served.path_of(self.steering.work_for(self.visitor).page)
        if self.request.path == path:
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
        self.redirect(f"{path}?{query}{'#' if notebook else ''}")
        raise Finish


class _Projector(InClass):
    def is_let_in(self) -> bool:
        return self.served.guard.is_the_projector(self)

    def get(self, more: str | None) -> None:
        if more == "/count":
            self._count()
        elif more == "/lesson":
            self.served.guard.show_the_lesson_to_the_teacher(self)
            self.redirect(f"{self.served.guard.root}/")
        else:
            self.write(notices.projector(self.language, self.served.address))

    def _count(self) -> None:
        served, room = self.served, self.served.room
        with in_language(self.language):
            title = _(served.page.plan.title) if served.page.plan else "Triominos"
        # A class of 26 with places for 30 must not look as if four were missing.
        size = min(room.size, max(len(self.steering.kept.children), served.present))
        counted = {"present": served.present, "size": size, "waiting": room.waiting}
        talk = notices.talk(self.steering.talk)
        self.write({"address": served.address, "title": title, "talk": talk, **counted})


class BadgePicture(handlers.Handler):
    def get(self, name: str) -> None:
        if name not in BADGES:
            raise HTTPError(404)
        self.set_header("Content-Type", "image/svg+xml")
        self.set_header("Cache-Control", _AN_HOUR)
        self.write(notices.badge(name))


class _Badge(InClass, BadgePicture):
    def is_let_in(self) -> bool:
        return bool(self.served.guard.admit_phone(self)) or super().is_let_in()
