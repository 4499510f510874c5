"""A class's children and its teacher, with a browser or without one."""

import json
import re
from typing import ClassVar
from uuid import uuid4
from zlib import crc32

from triominos.teacher.record import USUAL_CLASS
from .servers import wait_until
from .tablet import Tablet


def with_a_badge(badge="fox-heart"):
    """A script for a page to run first, as if the badge had been picked earlier today."""
    day = f"`{crc32(USUAL_CLASS.encode())} ${{new Date().toDateString()}}`"
    kept = f"JSON.stringify({{ badges: ['{badge}'], since: 0, day: {day} }})"
    return f"if (location.host) localStorage.setItem('triominos-badges', {kept});"


def address_for(server, whom):
    """Gives the address on the printed line that begins with `whom`."""
    return wait_until(lambda: re.search(rf"(?m)^{whom}.* (http\S+)$", server.output), whom)[1]


class Child(Tablet):
    """A tablet that follows the teacher, and passes on its activities' reports, as a page does."""

    hello: ClassVar = {"say": "hello", "watched": True}

    def __init__(self, origin, *badges, patience=60):
        super().__init__(origin, patience)
        self.badges, self.state, self.reports, self._id = [*badges], {}, {}, uuid4().hex

    async def connect(self):
        self.state = {}
        await super().connect()
        self.tell(say="here", part="", screen="", badges=self.badges, working=self.badges)
        for each in self.reports.values():
            self.tell(**each)
        await self.until(lambda: self.state)

    async def move_with_the_class(self):
        await self.until(lambda: self.state["cells"] != self.cells)
        await self.load(self.state["path"])
        await self.fetch_widgets()

    def tell(self, **said):
        self.write(aside={"cells": self.cells} | said)

    def _hear_aside(self, aside):
        self.state = aside

    def _apply(self, message):
        super()._apply(message)
        if report := message.get("data", {}).get("state", {}).get("report"):
            report, screen = json.loads(report), self.widgets[message["id"]]["name"]
            said = {"screen": screen, "badges": self.badges, "id": self._id + screen}
            self.reports[screen, report[0]] = said = {"say": "report", "report": report, **said}
            self.tell(**said)


class Teacher(Tablet):
    """The teacher's page. `sections` has the HTML of each of its sections."""

    async def open(self, server):
        self.sections = {}
        assert (await self.ask(address_for(server, "Teacher"))).code == 200
        self.socket = await self.open_socket("/teacher/socket", self._shown)
        await self.until(lambda: self.sections)
        return self

    def do(self, what, **details):
        self.socket.write_message(json.dumps({"do": what, **details}))

    def move_to(self, title):
        """Moves the class to the page with this title, or with this name of its file."""
        offers = re.findall(r'value="([^"]+)"[^>]*>([^<]+)', self.sections["steer"])
        self.do("move", to=next(at for at, name in offers if name == title or at.endswith(title)))

    def answers(self):
        """Gives how many answers the page shows for each badge."""
        counts = r'data-choose="(\S+)".*?data-answers="(\d+)"'
        return {badge: int(n) for badge, n in re.findall(counts, self.sections["everyone"], re.S)}

    def _shown(self, sent):
        self.sections |= json.loads(sent or "{}")
        self.news.set()
