"""The socket over which a tablet has its widgets, and follows the teacher."""

import json
from functools import partial
from typing import Any

from triominos.hosting.server.handlers import PageSocket
from . import notices
from .door import InClass
from .room import TEACHER


class TabletSocket(InClass, PageSocket):  # type: ignore[misc]
    """Beside its widgets' messages, it carries the teacher's steering and the child's badge."""

    _told = ""

    def has_room(self) -> bool:
        return self.served.admit(self.visitor)

    def note_activity(self) -> None:
        self._door.note_activity()

    def open(self, name: str) -> None:
        if self.steering is not self._door.steering:
            # The class ended while this socket was opening.
            self.close()
            return
        self._open_pages = self.served.open_pages
        super().open(name)
        if not self.page:
            return
        self.steering.listeners.add(self.tell)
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
        if self.tell in self.steering.listeners:
            self.steering.listeners.remove(self.tell)
            if not self.served.open_pages.of(self.visitor):
                self.served.room.left(self.visitor)
            self.steering.count_socket(self.visitor, -1)
