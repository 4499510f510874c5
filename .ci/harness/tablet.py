"""A tablet without a browser: it fetches a page, and speaks to its kernel as the page would."""

import asyncio
import json
import re
from collections import defaultdict
from typing import ClassVar
from uuid import uuid4

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import HTTPRequest
from tornado.simple_httpclient import SimpleAsyncHTTPClient
from tornado.websocket import websocket_connect

PACKED = "v1.kernel.websocket.jupyter.org"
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


class Tablet:
    hello: ClassVar = {"say": "hello"}

    def __init__(self, origin, patience=60):
        self.origin, self.patience = origin, patience
        self.cookies, self.widgets, self.errors = {}, {}, []
        self.heard = defaultdict(list)
        self._idle = {}
        self._socket = None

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
        self.page = answer.body.decode()
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', self.page)[1]
        self.cells = found[1] if (found := re.search(r'data-file="(.+?)"', self.page)) else None

    async def open_socket(self, path, hear, subprotocols=None):
        url = f"ws{self.origin[4:]}{path}"
        request = HTTPRequest(url, headers=self._headers(), request_timeout=self.patience)
        return await websocket_connect(request, on_message_callback=hear, subprotocols=subprotocols)

    async def connect(self, packed=True):
        self._packed, self._session = packed, uuid4().hex
        path = f"/api/kernels/{self.kernel}/channels?session_id={self._session}"
        self._socket = await self.open_socket(path, self._hear, [PACKED] if packed else None)

    async def fetch_widgets(self):
        control = uuid4().hex
        if self.cells:
            self.widgets.clear()
            asked = {"target_name": "triominos.open", "data": {"cells": self.cells}}
            await self._finished(self.send("comm_open", comm_id=uuid4().hex, **asked))
        await self._finished(
            self.send("comm_open", comm_id=control, target_name="jupyter.widget.control", data={})
        )
        await self.say(control, method="request_states")
        for name, state in list(self.widgets.items()):
            kind = state.get("_anywidget_id", "").rpartition(".")[2]
            if greeting := {"BatchSender": "listening", "BrowserStore": self.hello}.get(kind):
                await self.say(name, method="custom", content=greeting)

    async def join(self, address, packed=True):
        await self.load(address)
        await self.connect(packed)
        await self.fetch_widgets()
        return self

    def close(self, code=None):
        if self._socket:
            self._socket.close(code)

    def send(self, kind, channel="shell", **content):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self._session}
        message = {
            "header": header | {"username": "", "version": "5.3", "date": "2000-01-01T00:00:00Z"},
            "parent_header": {},
            "metadata": {"version": "1.0.0" if "control" in str(content) else "2.1.0"},
            "content": content,
        }
        if self._packed:
            parts = [json.dumps(part).encode() for part in message.values()]
            self.send_raw(serialize_msg_to_ws_v1(parts, channel))
        else:
            self.send_raw(json.dumps(message | {"channel": channel}))
        return header["msg_id"]

    def send_raw(self, data):
        self._socket.write_message(data, binary=isinstance(data, bytes))

    async def say(self, widget, **data):
        return await self._finished(self.send("comm_msg", comm_id=widget, data=data))

    async def _finished(self, sent):
        """The kinds of message that the kernel sent back."""
        self._idle[sent] = asyncio.Event()
        await asyncio.wait_for(self._idle[sent].wait(), self.patience)
        del self._idle[sent]
        return self.heard.pop(sent)

    def screens(self):
        return [name for name in self.widgets if self._classes(name) & IN_REACH.keys()]

    async def tap(self, screen, chance):
        """Tap anything that is in reach, and say whether the screen changed."""
        [step] = self._classes(screen) & IN_REACH.keys()
        in_parts = step == "tri-at-hands" and "tri-in-parts" in self._classes(screen)
        button = chance.choice(
            [*self._buttons(screen, IN_REACH["tri-at-ask" if in_parts else step])]
        )
        return "comm_msg" in await self.say(button, method="custom", content={"event": "click"})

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
        if raw is None:
            return
        if self._packed:
            header, parent, _, content = map(json.loads, deserialize_msg_from_ws_v1(raw)[1][:4])
        else:
            header, parent, content = map(
                json.loads(raw).get, ("header", "parent_header", "content")
            )
        kind, cause = header["msg_type"], parent.get("msg_id")
        self.heard[cause].append(kind)
        if kind in ("comm_open", "comm_msg"):
            self._apply(content["comm_id"], content["data"])
        elif kind in ("error", "stream"):
            self.errors.append(content)
        elif content.get("execution_state") == "idle" and cause in self._idle:
            self._idle[cause].set()

    def _apply(self, widget, data):
        changes = {name: each["state"] for name, each in data.get("states", {}).items()}
        if "state" in data:
            changes[widget] = data["state"]
        if "content" in data and self.widgets[widget]["_anywidget_id"].endswith("BatchSender"):
            changes = data["content"]
        for name, state in changes.items():
            self.widgets.setdefault(name, {}).update(state)
            if "tri-oops" in self._classes(name) and state.get("value"):
                self.errors.append(state["value"])
