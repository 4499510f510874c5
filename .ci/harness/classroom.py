"""A class's children and its teacher, with a browser or without one."""

import asyncio
import json
import re
from typing import ClassVar
from uuid import uuid4
from zlib import crc32

from triominos.class_record import USUAL_CLASS

from .servers import wait_until
from .tablet import Tablet


def with_a_badge(badge="fox-heart"):
    """A script for a page to run first, as if the badge had been picked earlier today."""
    day = f"`{crc32(USUAL_CLASS.encode())} ${{new Date().toDateString()}}`"
    kept = f"JSON.stringify({{ badges: ['{badge}'], since: 0, day: {day} }})"
    return f"if (location.host) localStorage.setItem('triominos-badges', {kept});"


def address_for(server, whom):
    """`whom` begins the line that has it."""
    return wait_until(lambda: re.search(rf"(?m)^{whom}.* (http\S+)$", server.output), whom)[1]


def wait_until_warm(server, seconds=240):
    wait_until(lambda: re.search(r"ready: (\d+) of \1 ", server.output), "every kernel", seconds)


class Listener:
    async def until(self, condition):
        async with asyncio.timeout(self.patience):
            while not (found := condition()):
                self.news.clear()
                await self.news.wait()
        return found


class Child(Tablet, Listener):
    """A tablet that follows the teacher, and passes on its kernel's reports, as a page does."""

    hello: ClassVar = {"say": "hello", "watched": True}

    def __init__(self, origin, *badges, patience=60):
        super().__init__(origin, patience)
        self.badges, self.state, self.reports, self.link = [*badges], {}, {}, None
        self.news, self._id = asyncio.Event(), uuid4().hex

    async def join(self, address, packed=True):
        await super().join(address, packed)
        return await self.follow()

    async def follow(self):
        self.state = {}
        self.link = await self.open_socket(f"/class/{self.kernel}", self._steered)
        self.tell(say="here", part="", screen="", badges=self.badges, working=self.badges)
        for each in self.reports.values():
            self.tell(**each)
        await self.until(lambda: self.state)
        return self

    async def move_with_the_class(self):
        await self.until(lambda: self.state["cells"] != self.cells)
        self.cells = self.state["cells"]
        assert (await self.ask("/ready/next.ipynb")).code == 200
        await self.fetch_widgets()

    def tell(self, **said):
        if self.link and self.link.protocol:
            self.link.write_message(json.dumps({"cells": self.cells} | said))

    def close(self, code=None):
        super().close(code)
        self.link and self.link.close()

    def _steered(self, sent):
        self.state = json.loads(sent) if sent else self.state
        self.news.set()

    def _apply(self, widget, data):
        super()._apply(widget, data)
        changes = data.get("content") or {widget: data.get("state", {})}
        for name, state in changes.items() if isinstance(changes, dict) else ():
            if isinstance(state, dict) and state.get("report"):
                report, screen = json.loads(state["report"]), self.widgets[name]["name"]
                said = {"screen": screen, "badges": self.badges, "id": self._id + screen}
                self.reports[screen, report[0]] = said = {"say": "report", "report": report, **said}
                self.tell(**said)


class Teacher(Tablet, Listener):
    """The teacher's page. `sections` has the HTML of each."""

    async def open(self, server):
        self.sections, self.news = {}, asyncio.Event()
        assert (await self.ask(address_for(server, "Teacher"))).code == 200
        self._socket = await self.open_socket("/teacher/socket", self._shown)
        await self.until(lambda: self.sections)
        return self

    def do(self, what, **details):
        self._socket.write_message(json.dumps({"do": what, **details}))

    def move_to(self, title):
        """Or the name of its file."""
        offers = re.findall(r'value="([^"]+)"[^>]*>([^<]+)', self.sections["steer"])
        self.do("move", to=next(at for at, name in offers if name == title or at.endswith(title)))

    def answers(self):
        """How many it shows for each badge."""
        counts = r'data-choose="(\S+)".*?data-answers="(\d+)"'
        return {badge: int(n) for badge, n in re.findall(counts, self.sections["everyone"], re.S)}

    def _shown(self, sent):
        self.sections |= json.loads(sent or "{}")
        self.news.set()
