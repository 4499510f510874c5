"""The ids of kernels that are ready to hand out."""

import asyncio
from collections.abc import Awaitable, Callable

_ATTEMPTS = 3
_FINISHING_SECONDS = 15


class KernelPool:
    def __init__(
        self, make: Callable[[], Awaitable[str]], wanted: Callable[[], int], at_once: int
    ) -> None:
        self._make, self._wanted, self._at_once = make, wanted, at_once
        self._ready: asyncio.Queue[str] = asyncio.Queue()
        self.made = self._waiting = self._making = 0

    def __len__(self) -> int:
        return self._ready.qsize()

    async def take(self) -> str:
        self._waiting += 1
        try:
            return await self._ready.get()
        finally:
            self._waiting -= 1

    async def fill(self, on_kernel: Callable[[], object] = lambda: None) -> None:
        """Start kernels until there are enough. Raises if one fails at the third attempt."""

        async def work() -> None:
            while len(self) + self._making < self._wanted() + self._waiting:
                self._making += 1
                making = asyncio.create_task(self._persist())
                try:
                    self._ready.put_nowait(await asyncio.shield(making))
                finally:
                    # On Ctrl-C: Jupyter loses track of a kernel whose start is cut short.
                    await asyncio.wait([making], timeout=_FINISHING_SECONDS)
                    self._making -= 1
                self.made += 1
                on_kernel()

        async with asyncio.TaskGroup() as workers:
            for _ in range(self._at_once):
                workers.create_task(work())

    async def _persist(self) -> str:
        # On Windows, a kernel now and then finds one of its ports taken.
        for _ in range(_ATTEMPTS - 1):
            try:
                return await self._make()
            except Exception:
                continue
        return await self._make()
