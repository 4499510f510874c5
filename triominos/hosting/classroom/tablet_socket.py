"""The socket over which a tablet has its widgets, and follows the teacher."""

import json
from functools import partial
from typing import Any

from triominos.hosting.server.handlers import PageSocket
from . import following, notices
from .door import InClass
from .room import TEACHER


class TabletSocket(InClass, PageSocket):  # type: ignore[misc]
    """Beside its widgets' messages, it carries the teacher's steering and the child's badge."""

    _told = ""
    _card = (0, "")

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
        self.steering.listeners[self.tell] = self.visitor
        self.served.room.arrived(self.visitor)
        self.steering.count_socket(self.visitor, 1)
        if self.visitor == TEACHER:
            self.page.surroundings.projector = self.steering.together
        else:
            self.page.surroundings.open_work = partial(self.steering.open_work, self.visitor)
        # The tablet must know its stamp from before its work is opened.
        self.tell()

    def tell(self) -> None:
        steering, together = self.steering, self.steering.together
        state = steering.for_tablet(self.visitor)
        language = (self.page and self.page.surroundings.language) or self.language
        if self.visitor == TEACHER:
            state["talk"] = following.talk(together, language) or notices.talk(steering.talk)
            present = len(steering.followers)
            state["spread"] = following.beside_the_projector(together, present, language)
        elif "answering" in state and self._card != (together.turn, language):
            self._card = together.turn, language
            if card := following.card_for(together, language):
                self.say(json.dumps({"aside": {"card": card}}))
        text = json.dumps({"aside": state})
        if text != self._told:
            self._told = text
            self.say(text)

    async def hear_aside(self, aside: dict[str, Any]) -> None:
        if self.visitor == TEACHER:
            await self.steering.hear_projector(aside)
            return
        taken_in = await self.steering.hear_tablet(self.visitor, aside)
        if taken_in:
            self.say(json.dumps({"aside": {"taken_in": taken_in}}))
        if aside.get("say") in ("answer", "here"):
            # An answer that came too late must not stay on the tablet as if it counted.
            self._told = ""
            self.tell()
        if aside.get("say") == "pick":
            # The picker stays until it hears this, even if the pick has changed nothing.
            self.tell()
            self.say(json.dumps({"aside": {"picked": True}}))

    def on_close(self) -> None:
        super().on_close()
        if self.tell in self.steering.listeners:
            del self.steering.listeners[self.tell]
            if not self.served.open_pages.of(self.visitor):
                self.served.room.left(self.visitor)
                if self.visitor == TEACHER:
                    self.steering.projector_has_gone()
            self.steering.count_socket(self.visitor, -1)
