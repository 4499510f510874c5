"""The pages that a server has open, each of which outlives a cut in its socket.

Both ends number what they send, and keep it until the other end says that it has come. So after a
cut, whatever is missing is sent again, and whatever comes twice is dropped.
"""

import asyncio
import gc
import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Protocol, TypeVar

from .page import Page

T = TypeVar("T")

# Tablets doze. One that stays away for longer opens its notebook anew, from its kept work.
DOZING_SECONDS = 300
# The codes with which we close a socket. socket.js knows them too.
UNKNOWN, PUSHED_OUT, _GOING_AWAY = 4000, 4001, 1001
# A move in a game makes fewer widgets than this, and a new part of a lesson more.
_MANY_WIDGETS = 12

# No page's work runs on the loop, so a PDF or a large sheet holds up only its own page.
_WORKERS = ThreadPoolExecutor(32, "page")
# Notebooks open one after another, so the first tablets can tap while the others wait their turn.
_OPENER = ThreadPoolExecutor(1, "opener")

# With few pages, a sweep for each notebook that is left would make every link slower.
_FEWEST_LEFT = 3


async def in_turn(work: Callable[[], T]) -> T:
    """Runs a notebook's cells off the loop, once the notebooks that were asked for earlier have."""
    return await asyncio.get_running_loop().run_in_executor(_OPENER, work)


class Socket(Protocol):
    def say(self, text: str) -> None: ...

    def close(self, code: int | None = None) -> None: ...


class Sweeper:
    """Says when Python looks through the pages' widgets for those that are no longer used.

    Left to itself it does so at any moment, and every page stops meanwhile: for most of a second,
    with 100 pages. Widgets fall out of use only when a notebook is left, so it need look only then.
    """

    def __init__(self) -> None:
        self._open = self._left = 0

    def widgets_were_made(self) -> None:
        gc.freeze()

    def notebook_was_opened(self) -> None:
        self._open += 1

    def notebook_was_left(self) -> None:
        self._open -= 1
        self._left += 1
        if self._left >= max(_FEWEST_LEFT, self._open / 4):
            self._left = 0
            gc.unfreeze()
            gc.collect()
            gc.freeze()


class OpenPage:
    def __init__(
        self, notebooks: Mapping[str, Sequence[str]], sweeper: Sweeper, end: Callable[[], object]
    ) -> None:
        self._sweeper, self._has_a_notebook = sweeper, False
        self._loop, self._end = asyncio.get_running_loop(), end
        self._page = Page(notebooks, self._send_from_a_thread)
        self.surroundings = self._page.surroundings
        self.socket: Socket | None = None
        self._in_order = asyncio.Lock()
        # The numbers of the browser's last message that has come, and that has been acted on.
        self._accepted = self._heard = 0
        self._sent = 0
        self._unseen: dict[int, str] = {}
        self._dozing: asyncio.TimerHandle | None = None
        self._closed = False

    def attach(self, socket: Socket, seen: int) -> None:
        """The browser has `seen` so many of this page's frames."""
        if self._dozing:
            self._dozing.cancel()
        earlier, self.socket = self.socket, socket
        if earlier:
            earlier.close()
        self.forget_up_to(seen)
        for frame in self._unseen.values():
            socket.say(frame)

    def detach(self) -> None:
        self.socket = None
        self._dozing = self._loop.call_later(DOZING_SECONDS, self._end)

    def forget_up_to(self, seen: int) -> None:
        self._unseen = {number: frame for number, frame in self._unseen.items() if number > seen}

    async def hear(self, number: int, message: dict[str, object]) -> None:
        if number != self._accepted + 1:
            return
        self._accepted = number
        async with self._in_order:
            if self._closed:
                return
            threads = _OPENER if "open" in message else _WORKERS
            widgets_before = len(self._page.widgets)
            try:
                answer = await self._loop.run_in_executor(threads, self._page.hear, message)
            except Exception:
                logging.getLogger("triominos").exception("triominos: a page's message failed")
                answer = "[]"
            self._heard = number
            self._send(answer)
            if "open" in message:
                self._leave_the_notebook()
                self._has_a_notebook = True
                self._sweeper.notebook_was_opened()
            if "open" in message or len(self._page.widgets) > widgets_before + _MANY_WIDGETS:
                self._sweeper.widgets_were_made()

    async def run(self, action: Callable[[], object]) -> None:
        """Runs it as a tap on this page would be run, and in turn with those."""
        async with self._in_order:
            if not self._closed:
                self._send(await self._loop.run_in_executor(_WORKERS, self._page.run, action))

    def close(self, code: int) -> None:
        self._closed = True
        if self._dozing:
            self._dozing.cancel()
        socket, self.socket = self.socket, None
        if socket:
            socket.close(code)

    async def close_widgets(self) -> None:
        """The widgets are closed once the page has finished what it is doing."""
        async with self._in_order:
            await self._loop.run_in_executor(_WORKERS, self._page.close)
        self._leave_the_notebook()

    def _leave_the_notebook(self) -> None:
        if self._has_a_notebook:
            self._sweeper.notebook_was_left()

    def _send_from_a_thread(self, messages: str) -> None:
        self._loop.call_soon_threadsafe(self._send, messages)

    def _send(self, messages: str) -> None:
        self._sent += 1
        frame = f'{{"number":{self._sent},"heard":{self._heard},"messages":{messages}}}'
        self._unseen[self._sent] = frame
        if self.socket:
            self.socket.say(frame)


class OpenPages:
    """Each visitor's pages, by the ids that their browser made up. Nobody gets another's."""

    def __init__(self, notebooks: Mapping[str, Sequence[str]], most_each: int) -> None:
        self._notebooks, self._most_each = notebooks, most_each
        self._pages: dict[str, dict[str, OpenPage]] = {}
        self._sweeper = Sweeper()
        self._closing: set[asyncio.Task[None]] = set()

    def visitors(self) -> list[str]:
        return list(self._pages)

    def of(self, visitor: str) -> dict[str, OpenPage]:
        return self._pages.get(visitor, {})

    def start(self, visitor: str, name: str) -> OpenPage:
        """If the visitor has too many pages, the oldest makes room. A dozing one goes first."""
        own = self.of(visitor)
        if len(own) >= self._most_each:
            oldest = min(own, key=lambda each: own[each].socket is not None)
            self.end(visitor, oldest, PUSHED_OUT)
        page = OpenPage(self._notebooks, self._sweeper, partial(self.end, visitor, name))
        self._pages.setdefault(visitor, {})[name] = page
        return page

    def end_all(self) -> None:
        """Each socket is only cut, so that its browser goes on trying to come back."""
        for visitor in self.visitors():
            for name in list(self.of(visitor)):
                self.end(visitor, name, _GOING_AWAY)

    def end(self, visitor: str, name: str, code: int = UNKNOWN) -> None:
        page = self._pages[visitor].pop(name)
        if not self._pages[visitor]:
            del self._pages[visitor]
        page.close(code)
        closing = asyncio.create_task(page.close_widgets())
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)
