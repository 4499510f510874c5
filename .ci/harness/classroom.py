"""A class's children and its teacher, with a browser or without one."""

import html
import json
import re
import time
from urllib.parse import urljoin, urlsplit

from .servers import wait_until
from .tablet import Tablet


def with_a_badge(badge="fox-heart"):
    """A script for a page to run first. It picks this badge as soon as the page's socket opens."""
    pick = json.dumps({"aside": {"say": "pick", "badges": [badge]}})
    return f"""{{
        const send = WebSocket.prototype.send;
        let picked = false;
        WebSocket.prototype.send = function (text) {{
            if (!picked) send.call(this, {pick!r});
            picked = true;
            send.call(this, text);
        }};
    }}"""


def address_for(server, whom):
    """`whom` begins the line that has it."""
    return wait_until(lambda: re.search(rf"(?m)^{whom}.* (http\S+)$", server.output), whom)[1]


class Child(Tablet):
    """A tablet that picks its badges and follows the teacher, as a page does.

    `shown` has each piece of work that has reached its screen, with its place.
    """

    def __init__(self, origin, *badges, patience=60):
        super().__init__(origin, patience)
        self.card = {}
        self.badges, self.state, self.shown, self.told = [*badges], {}, [], []

    async def connect(self):
        self.state = {}
        await super().connect()
        await self.until(lambda: self.state)
        if self.badges and "seat" not in self.state:
            await self.pick(*self.badges)

    async def pick(self, *badges):
        self.told.clear()
        self.write(aside={"say": "pick", "badges": badges})
        await self.until(lambda: {"picked": True} in self.told)

    def answer(self, given, badge=None):
        """Answers the question that is on the projector."""
        said = {"question": self.card["question"], "badge": badge or self.badges[0], "given": given}
        self.write(aside={"say": "answer", **said})

    async def move_with_the_class(self):
        await self.until(lambda: self.state["cells"] != self.cells)
        await self.load(self.state["path"])
        await self.fetch_widgets()

    @property
    def work(self):
        """The work that is on its screens now, by place."""
        return {each["name"]: each["work"] for each in self.widgets.values() if each.get("work")}

    def _hear_aside(self, aside):
        self.told.append(aside)
        if "cells" in aside:
            self.state = aside
        if "card" in aside:
            self.card, self.card_came_at = aside["card"], time.time()

    def _apply(self, message):
        super()._apply(message)
        work = message.get("data", {}).get("state", {}).get("work")
        if work:
            self.shown.append((self.widgets[message["id"]]["name"], work))


class Teacher(Tablet):
    """The teacher's home. `sections` has each section's HTML, and `said` all else that came."""

    async def open(self, server, address=None):
        """At the address in the class's terminal, unless the home's or a phone's is given."""
        self.sections, self.said = {}, []
        link = urlsplit(address or address_for(server, "Teacher"))
        self.origin = f"{link.scheme}://{link.netloc}"
        assert (await self.ask(link.geturl())).code == 200
        self.socket = await self.open_socket(urljoin(link.path, "teacher/socket"), self._shown)
        await self.until(lambda: self.sections)
        return self

    def do(self, what, **details):
        self.socket.write_message(json.dumps({"do": what, **details}))

    async def have_done(self, what, **details):
        """Waits until it is done, and gives any address that the page is to open."""
        self.said.clear()
        self.do(what, origin=self.origin, **details)
        return (await self.until(lambda: [each for each in self.said if "done" in each]))[0]["done"]

    async def at_the_desk(self, what, **details):
        """Gives the desk's HTML after this order."""
        self.sections.pop("desk", None)
        self.socket.write_message(json.dumps({"desk": {"do": what, **details}}))
        return await self.until(lambda: self.sections.get("desk"))

    def move_to(self, title):
        """Moves the class to the page with this title, or with this name of its file."""
        offers = re.findall(r'value="([^"]+)"[^>]*>([^<]+)', self.sections["today"])
        self.do(
            "teach", value=next(at for at, name in offers if name == title or at.endswith(title))
        )

    async def childrens_address(self):
        """It is on the projector's page, which the page of a class under way links to."""
        await self.until(lambda: "Projector" in self.sections["today"])
        projector = re.search(r'href="(\S+/projector\S+)"', self.sections["today"])[1]
        page = await Tablet(projector.partition("/projector")[0]).ask(projector)
        return "http://" + html.unescape(re.search(r'aria-label="(\S+)"', page.body.decode())[1])

    def answers(self):
        """Gives how many answers the page shows for each badge."""
        counts = r'data-choose="(\S+)".*?data-answers="(\d+)"'
        return {badge: int(n) for badge, n in re.findall(counts, self.sections["everyone"], re.S)}

    def _shown(self, sent):
        self.closed = sent is None
        news = json.loads(sent or "{}")
        self.sections |= news.pop("sections", {})
        if news.keys() - {"live"}:
            self.said.append(news)
        self.news.set()
