"""A class under way: the room, the page that it is on, and the kernels behind the tablets."""

import asyncio
import os
import secrets
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from ..serving.notebooks import CELLS_VARIABLE, FIRST_VARIABLE
from ..serving.voila_adapter import Template
from .guard import TokenGuard
from .offers import ClassPage, Offer, page_of
from .pool import KernelPool
from .room import Room

# Beyond one for each free place: for the teacher, and for a child who reloads.
SPARE = 2
_TENDING_SECONDS = 1
_STARTING_SECONDS = 90


class ServedClass:
    """`folder` is for what the kernels may run. It has no `page` until it has been moved to one."""

    page: ClassPage

    def __init__(
        self,
        settings: dict[str, Any],
        folder: Path,
        name: str,
        children: int,
        language: str | None,
        origin: str,
    ) -> None:
        self.guard: TokenGuard = settings["identity_provider"]
        self.name, self.language, self.origin, self._folder = name, language, origin, folder
        self.run = secrets.token_hex(4)
        asked = {"lang": language} if language else {}
        self.query = urlencode({"token": self.guard.token} | asked)
        # The address names no lesson, so one QR code on the wall serves all term.
        self.address = f"{origin}/?{self.query}"
        self.room = Room(children, time.monotonic, self._end)
        # Every page so far, by its cells, since an answer may come after the class has moved on.
        self.pages: dict[str, ClassPage] = {}
        self._template = Template("class", settings["page_config"])
        self._kernels = settings["kernel_manager"]
        self._ending: dict[str, asyncio.Future[None]] = {}
        self._refused = False
        self.pool = KernelPool(
            self._start,
            wanted=lambda: self.room.size - self.room.taken + SPARE,
            # One core is left for the children who are in already.
            at_once=min(max((os.cpu_count() or 1) - 1, 1), 4),
        )

    async def move_to(self, offer: Offer) -> None:
        """Raises LessonMistake, and then the class stays where it is."""
        self.page = await page_of(offer, self._template, self._folder, self.name)
        self.pages[self.page.cells] = self.page

    def admit(self, child: str) -> bool:
        if (admitted := self.room.admit(child)) or self._refused:
            return admitted
        self._refused = True
        print(
            f"A tablet is waiting: all {self.room.size} places are taken. "
            "You can add one on the teacher's page.",
            flush=True,
        )
        return False

    async def page_for(self, child: str) -> str:
        while not await self.is_alive(kernel := await self.pool.take()):
            self._end(kernel)
        self.room.give(child, kernel)
        return self.page.html.replace(Template.KERNEL, kernel)

    async def is_alive(self, kernel: str) -> bool:
        return kernel in self._kernels and await self._kernels.get_kernel(kernel).is_alive()

    async def tend(self, on_trouble: Callable[[BaseException], object]) -> None:
        while True:
            self.room.sweep()
            try:
                await self.pool.fill()
            except ExceptionGroup as troubles:
                # A kernel that fails to start must not end the lesson for those who are in.
                on_trouble(troubles.exceptions[0])
            await asyncio.sleep(_TENDING_SECONDS)

    async def close(self) -> None:
        for kernel in self._kernels.list_kernel_ids():
            self._end(kernel)
        await asyncio.gather(*self._ending.values(), return_exceptions=True)

    async def _start(self) -> str:
        """A kernel that has the class's page ready."""
        own = {CELLS_VARIABLE: str(self._folder), FIRST_VARIABLE: self.page.cells}
        own |= {"SERVER_SOFTWARE": "voila", "TRIOMINOS_LANGUAGE": self.language or ""}
        kernel = str(await self._kernels.start_kernel(path="", env=os.environ | own))
        client = self._kernels.get_kernel(kernel).client()
        try:
            client.start_channels(iopub=False, stdin=False, hb=False, control=False)
            await client.kernel_info(reply=True, timeout=_STARTING_SECONDS)
        except Exception:
            self._end(kernel)
            raise
        finally:
            client.stop_channels()
        return kernel

    def _end(self, kernel: str) -> None:
        if kernel in self._kernels and kernel not in self._ending:
            ending = asyncio.ensure_future(self._kernels.shutdown_kernel(kernel, now=True))
            self._ending[kernel] = ending
            ending.add_done_callback(lambda _: self._ending.pop(kernel))
