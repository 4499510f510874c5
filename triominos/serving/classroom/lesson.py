"""One lesson under way: the room, the stock of pages, and the kernels behind them."""

import asyncio
import os
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode

from .door import Door
from .making import Maker
from .room import Room
from .stock import Page, Stock

# Beyond one for each free place: for the teacher, and for a child who reloads.
SPARE = 2
_TENDING_SECONDS = 1


class Lesson:
    def __init__(
        self,
        voila: Any,  # noqa: ANN401
        door: Door,
        notebook: str,
        title: str,
        children: int,
        language: str | None,
        origin: str,
    ) -> None:
        self.door, self.title, self.language = door, title, language
        self.path = f"/voila/render/{notebook}"
        self.query = urlencode({"token": door.token} | ({"lang": language} if language else {}))
        # With no lesson in it, one code on the wall serves all term.
        self.address = f"{origin}/?{self.query}"
        self.room = Room(children, time.monotonic, self._end)
        self._kernels = voila.kernel_manager
        self._ending: dict[str, asyncio.Future[None]] = {}
        self._refused = False
        self.stock = Stock(
            Maker(voila, notebook).make,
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

    async def page_for(self, child: str) -> Page:
        while not await self._is_alive((page := await self.stock.take()).kernel):
            self._end(page.kernel)
        self.room.give(child, page.kernel)
        return page

    async def tend(self, on_trouble: Callable[[BaseException], object]) -> None:
        while True:
            self.room.sweep()
            try:
                await self.stock.fill()
            except ExceptionGroup as troubles:
                # The children who are in must not lose their lesson over it.
                on_trouble(troubles.exceptions[0])
            await asyncio.sleep(_TENDING_SECONDS)

    async def close(self) -> None:
        for kernel in self._kernels.list_kernel_ids():
            self._end(kernel)
        await asyncio.gather(*self._ending.values(), return_exceptions=True)

    async def _is_alive(self, kernel: str) -> bool:
        return kernel in self._kernels and await self._kernels.get_kernel(kernel).is_alive()

    def _end(self, kernel: str) -> None:
        if kernel in self._kernels and kernel not in self._ending:
            ending = asyncio.ensure_future(self._kernels.shutdown_kernel(kernel, now=True))
            self._ending[kernel] = ending
            ending.add_done_callback(lambda _: self._ending.pop(kernel))
