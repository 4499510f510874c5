"""The sockets over which tablets follow the teacher, and the teacher's page follows them."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from tornado.web import HTTPError

from triominos.hosting.server.guard import Guarded
from triominos.hosting.server.handlers import PageSocket, QuietSocket
from triominos.languages import LANGUAGES
from triominos.teacher.record.desk import Desk
from . import notices, teachers_page
from .guard import Role
from .room import TEACHER
from .served_class import ServedClass
from .steering import Steering

# The teacher's page has clocks too, such as how long a child has been quiet.
_CLOCK_SECONDS = 1
# Thirty answers at once are drawn once.
_GATHERING_SECONDS = 0.02


class InClass(Guarded):
    """It stands before every route of a class's server."""

    @property
    def steering(self) -> Steering:
        steering: Steering = self.settings["steering"]
        return steering

    @property
    def served(self) -> ServedClass:
        return self.steering.served

    @property
    def language(self) -> str:
        asked = self.get_query_argument("lang", "").lower()
        if asked in LANGUAGES:
            return asked
        return self.served.language or "en"

    def write_error(self, status_code: int, mistake: str = "", **_: object) -> None:
        # A request that cannot be read has no language to go by.
        self.finish(notices.locked("en" if status_code == 400 else self.language))


class ForTheTeacher(InClass):
    def prepare(self) -> None:
        self._pass = self.served.guard.admit_teacher(self)
        if not self._pass:
            raise HTTPError(403)

    @property
    def role(self) -> Role | None:
        """It is None once this browser has opened the children's link."""
        return self.served.guard.role_of(self._pass)

    def write_error(self, status_code: int, mistake: str = "", **_: object) -> None:
        self.finish(notices.teachers_link_is_used())


class TabletSocket(InClass, PageSocket):
    """Beside its widgets' messages, it carries the teacher's steering and the child's badge."""

    every: ClassVar[set["TabletSocket"]] = set()
    _told = ""

    def has_room(self) -> bool:
        return self.served.admit(self.visitor)

    def open(self, name: str) -> None:
        super().open(name)
        if not self.page:
            return
        self.every.add(self)
        self.served.room.arrived(self.visitor)
        self.steering.count_socket(self.visitor, 1)
        if self.visitor != TEACHER:
            self.page.surroundings.open_work = partial(self.steering.open_work, self.visitor)
        # The tablet must know its stamp from before its work is opened.
        self.tell()

    def tell(self) -> None:
        state = self.steering.for_tablet(self.visitor)
        if self.visitor == TEACHER:
            state["talk"] = notices.talk(self.steering.talk)
        text = json.dumps({"aside": state})
        if text != self._told:
            self._told = text
            self.say(text)

    async def hear_aside(self, aside: dict[str, Any]) -> None:
        if self.visitor == TEACHER:
            return
        taken_in = await self.steering.hear_tablet(self.visitor, aside)
        if taken_in:
            self.say(json.dumps({"aside": {"taken_in": taken_in}}))
        if aside.get("say") == "pick":
            # The picker stays until it hears this, even if the pick has changed nothing.
            self.tell()
            self.say(json.dumps({"aside": {"picked": True}}))

    def on_close(self) -> None:
        super().on_close()
        if self in self.every:
            self.every.remove(self)
            if not self.served.open_pages.of(self.visitor):
                self.served.room.left(self.visitor)
            self.steering.count_socket(self.visitor, -1)


class TeacherSocket(ForTheTeacher, QuietSocket):
    every: ClassVar[set["TeacherSocket"]] = set()

    def open(self) -> None:
        self._told: dict[str, str] = {}
        self._desk = Desk(self.steering.kept, teachers_page.picture, self.role is Role.COMPUTER)
        self.every.add(self)
        self.steering.find_offers()
        self.steering.for_teacher.set()

    def tell(self, sections: dict[str, str], always: bool) -> None:
        if not self.role:
            self.close()
            return
        if self.role is Role.COMPUTER:
            sections = sections | teachers_page.own_sections(self.steering)
        changed = {name: html for name, html in sections.items() if self._told.get(name) != html}
        if changed or always:
            self._told = sections
            self.say(json.dumps(changed))

    async def on_message(self, sent: str | bytes) -> None:
        try:
            said = json.loads(sent)
        except ValueError:
            return
        if not (self.role and isinstance(said, dict)):
            return
        if not isinstance(said.get("desk"), dict):
            await self.steering.hear_teacher(said, self.role is Role.COMPUTER)
        elif await asyncio.to_thread(self._desk.hear, said["desk"]):
            self.say(json.dumps({"desk": await asyncio.to_thread(self._desk.html)}))

    def on_close(self) -> None:
        self.every.discard(self)


async def keep_pages_told(steering: Steering) -> None:
    def tell_tablets(_always: bool) -> None:
        for socket in TabletSocket.every:
            socket.tell()

    def tell_teacher(always: bool) -> None:
        sections = teachers_page.sections(steering) if TeacherSocket.every else {}
        for socket in list(TeacherSocket.every):
            socket.tell(sections, always)

    await asyncio.gather(
        _on_each(steering.for_tablets, None, tell_tablets),
        _on_each(steering.for_teacher, _CLOCK_SECONDS, tell_teacher),
    )


async def _on_each(
    news: asyncio.Event, seconds: float | None, tell: Callable[[bool], None]
) -> None:
    """`tell` hears whether it is only that the time has passed."""
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await news.wait()
        timed_out = not news.is_set()
        news.clear()
        tell(timed_out)
        await asyncio.sleep(_GATHERING_SECONDS)
