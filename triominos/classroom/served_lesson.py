"""One lesson under way: the room, the stock of pages, and the kernels behind them."""

import asyncio
import os
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from ..serving.voila_adapter import Renderer
from .guard import TokenGuard
from .pool import PagePool, ReadyPage
from .room import Room

# Beyond one for each free place: for the teacher, and for a child who reloads.
SPARE = 2
_TENDING_SECONDS = 1
_MAKING_SECONDS = 90
# The class has this page alone, so its links to others would lead nowhere.
_NO_LINKS = '<style>a[href*=".ipynb"] { display: none !important; }</style></head>'


class ServedLesson:
    def __init__(
        self,
        settings: dict[str, Any],
        renderer: Renderer,
        notebook: str,
        title: str,
        children: int,
        language: str | None,
        origin: str,
    ) -> None:
        self.guard: TokenGuard = settings["identity_provider"]
        self.title, self.language, self._renderer = title, language, renderer
        self.path = f"/voila/render/{notebook}"
        asked = {"lang": language} if language else {}
        self.query = urlencode({"token": self.guard.token} | asked)
        # The address names no lesson, so one QR code on the wall serves all term.
        self.address = f"{origin}/?{self.query}"
        self.room = Room(children, time.monotonic, self._end)
        self._kernels = settings["kernel_manager"]
        self._ending: dict[str, asyncio.Future[None]] = {}
        self._refused = False
        self.pool = PagePool(
            self._make,
            wanted=lambda: children - self.room.taken + SPARE,
            at_once=min(os.cpu_count() or 1, 4),
        )

    def admit(self, child: str) -> bool:
        if (admitted := self.room.admit(child)) or self._refused:
            return admitted
        self._refused = True
        print(
            f"A tablet is waiting: all {self.room.size} places are taken. "
            "For more, press Ctrl-C and start again with a larger --children.",
            flush=True,
        )
        return False

    async def page_for(self, child: str) -> ReadyPage:
        while not await self._is_alive((page := await self.pool.take()).kernel):
            self._end(page.kernel)
        self.room.give(child, page.kernel)
        return page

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

    async def _make(self) -> ReadyPage:
        kernel = await self._renderer.start_kernel()
        try:
            async with asyncio.timeout(_MAKING_SECONDS):
                html = await self._renderer.render(kernel)
        except Exception:
            self._end(kernel)
            raise
        return ReadyPage(kernel, html.replace("</head>", _NO_LINKS, 1).encode())

    async def _is_alive(self, kernel: str) -> bool:
        return kernel in self._kernels and await self._kernels.get_kernel(kernel).is_alive()

    def _end(self, kernel: str) -> None:
        if kernel in self._kernels and kernel not in self._ending:
            ending = asyncio.ensure_future(self._kernels.shutdown_kernel(kernel, now=True))
            self._ending[kernel] = ending
            ending.add_done_callback(lambda _: self._ending.pop(kernel))
