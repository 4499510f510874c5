"""A tablet without a browser: it fetches a page, and speaks over its socket as the page would."""

import asyncio
import json
import re
import secrets
from typing import ClassVar
from urllib.parse import urljoin, urlsplit

from tornado.httpclient import HTTPRequest
from tornado.simple_httpclient import SimpleAsyncHTTPClient
from tornado.websocket import websocket_connect

# What a child can tap at each step: the class of a button, or of a panel that holds it.
IN_REACH = {
    "tri-step-choose": {"tri-tile", "tri-spot", "tri-draw"},
    "tri-step-sum": {"tri-numbers"},
    "tri-step-star_choice": {"tri-choices"},
    "tri-step-star_number": {"tri-keypad"},
    "tri-step-total": {"tri-keypad"},
    "tri-step-leftovers": {"tri-keypad"},
    "tri-step-result": {"tri-next"},
    "tri-step-taken_off": {"tri-next"},
    "tri-step-end": {"tri-again"},
    "tri-at-hands": {"tri-target"},
    "tri-at-ask": {"tri-answers"},
    "tri-at-done": {"tri-on"},
    "tri-at-end": {"tri-more", "tri-clear"},
}

_opened = []


def run_tablets(visit):
    """As `asyncio.run`, and it closes every socket. One left open would warn in some later test."""

    async def visit_and_close():
        try:
            return await visit
        finally:
            while _opened:
                socket, stream = _opened.pop()
                socket.close()
                stream.close()

    return asyncio.run(visit_and_close())


class Tablet:
    hello: ClassVar = {"say": "hello"}
    # How many of a lesson's parts it visits as it opens. With None, it visits them all.
    parts_at_first = None

    def __init__(self, origin, patience=60):
        self.origin, self.patience = origin, patience
        self.cookies, self.widgets, self.errors = {}, {}, []
        self.path = "/triominos/"
        self.begin_again()

    def begin_again(self):
        """The tablet becomes a new page, with a name that the browser has made up."""
        self.name = str(10**20 + secrets.randbelow(10**20))
        self.news, self.socket = asyncio.Event(), None
        self.sent = self.seen = self.heard = self.changes = 0

    def _headers(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    async def ask(self, path, method="GET"):
        client = SimpleAsyncHTTPClient(force_instance=True)
        try:
            answer = await client.fetch(
                path if path.startswith(self.origin) else self.origin + path,
                method=method,
                headers=self._headers(),
                body=b"" if method in ("POST", "PUT", "PATCH") else None,
                follow_redirects=False,
                raise_error=False,
                request_timeout=self.patience,
            )
        finally:
            client.close()
        cookies = answer.headers.get_list("Set-Cookie")
        self.cookies |= dict(cookie.split(";")[0].split("=", 1) for cookie in cookies)
        return await self.ask(answer.headers["Location"], method) if answer.code == 302 else answer

    async def load(self, address):
        answer = await self.ask(address)
        assert answer.code == 200, answer.code
        self.page, self.path = answer.body.decode(), urlsplit(answer.effective_url).path
        self.cells = re.search(r'data-file="(.+?)"', self.page)[1]

    async def open_socket(self, path, hear):
        url = f"ws{self.origin[4:]}{path}"
        request = HTTPRequest(url, headers=self._headers(), request_timeout=self.patience)
        socket = await websocket_connect(request, on_message_callback=hear, compression_options={})
        _opened.append((socket, socket.protocol.stream))
        return socket

    async def connect(self):
        """Opens the socket. A tablet that has a page already gets that page back."""
        self.closed = False
        path = urljoin(self.path, f"socket/{self.name}?seen={self.seen}")
        self.socket = await self.open_socket(path, self._hear)

    async def fetch_widgets(self, language=""):
        await self.send({"open": self.cells, "language": language, "turn": 0})
        await self.visit_parts(self.parts_at_first)

    async def visit_parts(self, how_many=None):
        """A page greets a part when it is first shown, and Python builds the part then."""
        stores = [name for name, state in self.widgets.items() if "takes_code" in state]
        for name in stores[:how_many]:
            if not self.widgets[name]["work"]:
                await self.say(name, method="custom", content=self.hello)

    async def join(self, address, language=""):
        await self.load(address)
        await self.connect()
        await self.fetch_widgets(language)
        return self

    def close(self, code=None):
        """With 1001, it leaves as a closed tab does. With no code, it has lost its network."""
        if self.socket:
            self.socket.close(code)

    async def until(self, condition):
        async with asyncio.timeout(self.patience):
            while not (found := condition()):
                self.news.clear()
                await self.news.wait()
        return found

    def write(self, **frame):
        if self.socket and self.socket.protocol and not self.socket.protocol.is_closing():
            self.socket.write_message(json.dumps(frame | {"seen": self.seen}))

    async def send(self, message):
        """Waits until the page has acted on it, and says whether any widget changed."""
        self.sent += 1
        number, before = self.sent, self.changes
        self.write(number=number, message=message)
        await self.until(lambda: self.heard >= number)
        return self.changes > before

    async def say(self, widget, **data):
        return await self.send({"id": widget, "data": data})

    def screens(self):
        return [name for name in self.widgets if self._classes(name) & IN_REACH.keys()]

    async def tap(self, screen, chance):
        """Tap anything that is in reach, and say whether the screen changed."""
        [step] = self._classes(screen) & IN_REACH.keys()
        in_parts = step == "tri-at-hands" and "tri-in-parts" in self._classes(screen)
        button = chance.choice(
            [*self._buttons(screen, IN_REACH["tri-at-ask" if in_parts else step])]
        )
        return await self.say(button, method="custom", content={"event": "click"})

    def _classes(self, name):
        return set(self.widgets[name].get("_dom_classes", ()))

    def _buttons(self, name, wanted, within=False):
        state, classes = self.widgets[name], self._classes(name)
        if "tri-unused" in classes or state.get("disabled"):
            return
        within = within or bool(classes & wanted)
        if within and state["_model_name"] == "ButtonModel":
            yield name
        for child in state.get("children", ()):
            yield from self._buttons(child.removeprefix("IPY_MODEL_"), wanted, within)

    def _hear(self, raw):
        self.news.set()
        if raw is None:
            self.closed = True
            return
        frame = json.loads(raw)
        if "aside" in frame:
            self._hear_aside(frame["aside"])
        elif not frame:
            self.write()
        elif frame["number"] > self.seen:
            self.seen, self.heard = frame["number"], frame["heard"]
            for message in frame["messages"]:
                self._apply(message)

    def _hear_aside(self, aside):
        pass

    def _apply(self, message):
        if message["type"] == "cleared":
            self.widgets.clear()
        elif state := message.get("data", {}).get("state"):
            self.changes += 1
            self.widgets.setdefault(name := message["id"], {}).update(state)
            if "tri-oops" in self._classes(name) and state.get("value"):
                self.errors.append(state["value"])
