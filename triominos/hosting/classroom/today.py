"""Today's answers. Each is in the record before the teacher's page shows it."""

import asyncio
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from triominos.teacher.record.file import RecordFile, RecordTrouble
from triominos.teacher.record.rows import Row, now

T = TypeVar("T")


class Today:
    """With no `file`, or while there is `trouble` with it, they are only shown."""

    def __init__(self, file: RecordFile | None, name: str, changed: Callable[[], object]) -> None:
        self.file, self._name, self._changed = file, name, changed
        self.rows: dict[int, Row] = {}
        self.trouble = ""
        self._day, self._sound = "", False
        self._arrived = asyncio.Event()
        self._waiting: list[Row] = []
        # Shown, and still to be written when there is room again.
        self._unkept: list[int] = []
        self._lock = asyncio.Lock()

    def add(self, rows: Iterable[Row]) -> None:
        self._waiting += rows
        self._arrived.set()

    async def keep(self) -> None:
        while True:
            async with self._lock:
                if self._day != now()[:10]:
                    await self._begin_the_day()
                self._arrived.clear()
                rows, self._waiting = [r for r in self._waiting if r.key not in self.rows], []
                if rows:
                    await self._write(rows)
            self._changed()
            await self._arrived.wait()

    async def give_to(self, badge: str, keys: set[int]) -> None:
        async with self._lock:
            self._waiting = [r._replace(badge=badge) if r.key in keys else r for r in self._waiting]
            keys = keys & self.rows.keys()
            if self.file and self._sound and keys:
                await self._attempt(partial(self.file.give_to, badge, keys))
            self.rows |= {key: self.rows[key]._replace(badge=badge) for key in keys}

    async def delete(self, file: RecordFile) -> None:
        """Nothing more is kept until the next start, or the tablets would send it all again."""
        async with self._lock:
            await self._attempt(file.delete)
            if not self.trouble:
                self.file, self.rows = None, {}

    async def _begin_the_day(self) -> None:
        self._day, self.rows, self._unkept = now()[:10], {}, []
        if file := self.file:

            def read() -> list[Row]:
                file.check()
                self._name = file.class_called(self._name)
                return [*file.answers(self._name, self._day), *file.tickets(self._name, self._day)]

            self.rows = {row.key: row for row in await self._attempt(read) or ()}
            self._sound = not self.trouble

    async def _write(self, rows: list[Row]) -> None:
        if self.file and self._sound:
            earlier = [self.rows[key] for key in self._unkept]
            new = await self._attempt(partial(self.file.add, self._name, [*earlier, *rows]))
            self._unkept = [*self._unkept, *(row.key for row in rows)] if new is None else []
            # What the record had already is from another day.
            rows = rows if new is None else new
        self.rows |= {row.key: row for row in rows}

    async def _attempt(self, action: Callable[[], T]) -> T | None:
        """On another thread, so that no child's tap waits for the disk."""
        try:
            done = await asyncio.to_thread(action)
        except RecordTrouble as trouble:
            said = f"{trouble} The lesson goes on, but its answers are not being kept."
            if said != self.trouble:
                print(said, file=sys.stderr, flush=True)
            self.trouble = said
            return None
        self.trouble = ""
        return done
