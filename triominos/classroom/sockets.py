"""The sockets over which tablets follow the teacher, and the teacher's page follows them."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from . import notices, teachers_page
from .guarded import ForTheTeacher, Guarded
from .room import TEACHER
from .steering import Steering

# A page that hears nothing for much longer takes its socket for dead.
_HEARTBEAT_SECONDS = 10
# The teacher's page has clocks too, such as how long a child has been quiet.
_CLOCK_SECONDS = 1
# Thirty answers at once are drawn once.
_GATHERING_SECONDS = 0.02


class _Socket(WebSocketHandler):
    def say(self, message: dict[str, object]) -> None:
        with suppress(WebSocketClosedError):
            sending = self.write_message(message)
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())


class TabletSocket(Guarded, _Socket):
    every: ClassVar[set["TabletSocket"]] = set()
    _told = ""

    async def open(self, kernel: str) -> None:
        if not (self.served.room.owns(self.child, kernel) and await self.served.is_alive(kernel)):
            self.say({"gone": True})
        elif self.ws_connection:
            self.every.add(self)
            self.steering.count_socket(self.child, 1)

    def tell(self, always: bool) -> None:
        state = self.steering.for_tablet(self.child)
        if self.child == TEACHER:
            state["talk"] = notices.talk(self.steering.talk)
        if (text := json.dumps(state)) != self._told or always:
            self._told = text
            self.say(state)

    def on_message(self, sent: str | bytes) -> None:
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            if self in self.every:
                self.steering.hear_tablet(self.child, json.loads(sent))

    def on_close(self) -> None:
        if self in self.every:
            self.every.remove(self)
            self.steering.count_socket(self.child, -1)


class TeacherSocket(ForTheTeacher, _Socket):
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
            self.say({**changed})

    async def on_message(self, sent: str | bytes) -> None:
        with suppress(ValueError):
            await self.steering.hear_teacher(json.loads(sent))

    def on_close(self) -> None:
        self.every.discard(self)


async def keep_pages_told(steering: Steering) -> None:
    def tell_tablets(always: bool) -> None:
        for socket in TabletSocket.every:
            socket.tell(always)

    def tell_teacher(always: bool) -> None:
        sections = teachers_page.sections(steering) if TeacherSocket.every else {}
        for socket in TeacherSocket.every:
            socket.tell(sections, always)

    await asyncio.gather(
        _on_each(steering.for_tablets, _HEARTBEAT_SECONDS, tell_tablets),
        _on_each(steering.for_teacher, _CLOCK_SECONDS, tell_teacher),
    )


async def _on_each(news: asyncio.Event, seconds: float, tell: Callable[[bool], None]) -> None:
    """`tell` hears whether it is only that the time has passed."""
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(news.wait(), seconds)
        timed_out = not news.is_set()
        news.clear()
        tell(timed_out)
        await asyncio.sleep(_GATHERING_SECONDS)
