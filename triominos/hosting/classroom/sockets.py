"""The sockets over which tablets follow the teacher, and the teacher's page follows them."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

from triominos.hosting.server.handlers import PageSocket, QuietSocket
from . import notices, teachers_page
from .guarded import ForTheTeacher, InClass
from .room import TEACHER
from .steering import Steering

# The teacher's page has clocks too, such as how long a child has been quiet.
_CLOCK_SECONDS = 1
# Thirty answers at once are drawn once.
_GATHERING_SECONDS = 0.02


class TabletSocket(InClass, PageSocket):
    """Beside its widgets' messages, it carries the teacher's steering and the child's answers."""

    every: ClassVar[set["TabletSocket"]] = set()
    _told = ""

    def has_room(self) -> bool:
        return self.served.admit(self.visitor)

    def open(self, name: str) -> None:
        super().open(name)
        if self.page:
            self.every.add(self)
            self.served.room.arrived(self.visitor)
            self.steering.count_socket(self.visitor, 1)

    def tell(self) -> None:
        state = self.steering.for_tablet(self.visitor)
        if self.visitor == TEACHER:
            state["talk"] = notices.talk(self.steering.talk)
        text = json.dumps({"aside": state})
        if text != self._told:
            self._told = text
            self.say(text)

    def hear_aside(self, aside: dict[str, Any]) -> None:
        with suppress(ValueError, TypeError, LookupError):
            self.steering.hear_tablet(self.visitor, aside)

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
        self.every.add(self)
        self.steering.find_offers()
        self.steering.for_teacher.set()

    def tell(self, sections: dict[str, str], always: bool) -> None:
        changed = {name: html for name, html in sections.items() if self._told.get(name) != html}
        if changed or always:
            self._told = sections
            self.say(json.dumps(changed))

    async def on_message(self, sent: str | bytes) -> None:
        with suppress(ValueError):
            await self.steering.hear_teacher(json.loads(sent))

    def on_close(self) -> None:
        self.every.discard(self)


async def keep_pages_told(steering: Steering) -> None:
    def tell_tablets(_always: bool) -> None:
        for socket in TabletSocket.every:
            socket.tell()

    def tell_teacher(always: bool) -> None:
        sections = teachers_page.sections(steering) if TeacherSocket.every else {}
        for socket in TeacherSocket.every:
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
            await asyncio.wait_for(news.wait(), seconds)
        timed_out = not news.is_set()
        news.clear()
        tell(timed_out)
        await asyncio.sleep(_GATHERING_SECONDS)
