"""The teacher's own computer, which listens on the tablets' network only during a class."""

import asyncio
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer

from triominos.hosting.classroom import network
from triominos.hosting.classroom.guard import ClassGuard
from triominos.hosting.server.keys import Keys
from triominos.hosting.server.running import choose_port, listen
from triominos.teacher.record.file import Refused
from . import icon, unended
from .editor import Editor
from .handlers import door_routes
from .home import Home
from .host import Host


class Laptop(Host):
    """`stopping` is set by Quit. `ip` is the address that the teacher has asked for, if any."""

    own_computer = True

    def __init__(self, folder: Path, args: Namespace) -> None:
        super().__init__()
        self.ip: str | None = args.ip
        self.editor, self.stopping = Editor(folder), asyncio.Event()
        self._args, self._new_token = args, args.new_token
        self._server: HTTPServer | None = None
        self._ip_in_use = ""

    def open_door(self, home: Home, origin: str) -> tuple[ClassGuard, str]:
        ip = network.choose(self.ip, network.addresses())
        keys, self._new_token = Keys.load("class", self._new_token), False
        # With no command, --port is the home's own. A 0 there still lets a first class have any.
        asked = self._args.port
        if self._ip_in_use or (self._args.command != "class" and (asked or keys.port)):
            asked = None
        port = choose_port(asked, keys, ip)
        if asked is None and keys.port and port != keys.port:
            home.tell(
                "The class's usual port is taken, so printed codes will not work today. "
                "The one on the projector will. Is Triominos running twice?"
            )
        self._server, self._ip_in_use = listen(door_routes(home), ip, port, keys), ip
        return ClassGuard(keys, port), f"http://{ip}:{port}"

    def shut_door(self) -> None:
        if self._server:
            self._server.stop()
            self._server = None

    async def editor_address(self, notebook: str) -> str:
        return await self.editor.address_of(notebook)

    def other_networks(self) -> dict[str, str]:
        return {ip: name for ip, name in network.addresses().items() if ip != self._ip_in_use}

    def remember(self, home: Home) -> None:
        unended.remember(home, self.ip)

    async def hear(self, order: dict[str, Any], home: Home) -> str:
        match order:
            case {"do": "network", "value": str(ip)} if home.steering and ip in network.addresses():
                offer, self.ip = home.steering.served.page.offer, ip
                await home.end()
                return (await home.start(offer)).served.projectors_address
            case {"do": "icon"}:
                await asyncio.to_thread(icon.put_on_the_desktop, self._args)
                home.tell("Triominos is on your desktop. From now on, start it from there.")
            case {"do": "quit"}:
                if home.not_yet_safe:
                    raise Refused("Triominos cannot quit yet, since some work is not yet safe.")
                await home.end()
                self.stopping.set()
        return ""

    def warn(self, words: str) -> None:
        # The terminal may have been closed, and the record must still be written.
        with suppress(OSError):
            print(words, file=sys.stderr, flush=True)
