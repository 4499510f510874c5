"""The socket of the teacher's page: their orders come in, and its sections go out."""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial
from typing import Any

from triominos.hosting.server.handlers import QuietSocket
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.record import class_file
from triominos.teacher.record.desk import Desk
from triominos.teacher.record.file import RecordTrouble
from . import giving, sections
from .home import Home

# The page has clocks too, such as how long a child has been quiet.
_CLOCK_SECONDS = 1
# Thirty answers at once are drawn once.
_GATHERING_SECONDS = 0.02
_COPYING_SECONDS = 0.5


class TeachersSocket(QuietSocket):
    """pages/home.js is the other end. A phone can only watch, steer, and put the record right."""

    on_a_phone = False

    def initialize(self, home: Home) -> None:
        self.home = home

    @property
    def max_message_size(self) -> int:
        """The largest message is a downloaded class."""
        return 10**5 if self.on_a_phone else class_file.MOST_BYTES + 1

    def get_compression_options(self) -> dict[str, int]:
        return {"compression_level": 4}

    def is_still_let_in(self) -> bool:
        return True

    def open(self) -> None:
        names = self.home.host.own_computer
        self._desk = Desk(self.home.record, sections.picture, not self.on_a_phone, names)
        self._news = asyncio.Event()
        self.home.listeners.add(self._news.set)
        self._tasks = [asyncio.create_task(self._keep_the_page_told())]
        if not (self.on_a_phone or self.home.host.own_computer):
            self._tasks.append(asyncio.create_task(self._keep_its_copy_current()))

    def on_close(self) -> None:
        if hasattr(self, "_tasks"):
            self.home.listeners.discard(self._news.set)
            for task in self._tasks:
                task.cancel()

    async def _keep_the_page_told(self) -> None:
        told: dict[str, str] = {}
        turn, slow = None, dict[str, str]()
        while self.is_still_let_in():
            self._news.clear()
            if turn != self.home.turn:
                turn = self.home.turn
                offers = await asyncio.to_thread(self.home.offers)
                draw = partial(sections.from_the_disk, self.home, self.on_a_phone, offers)
                slow = await asyncio.to_thread(draw)
                if turn != self.home.turn:
                    continue
            now = slow | sections.live(self.home, self.on_a_phone, offers)
            changed = {name: html for name, html in now.items() if told.get(name) != html}
            told = now
            self._send(sections=changed, live=bool(self.home.steering))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), _CLOCK_SECONDS)
            await asyncio.sleep(_GATHERING_SECONDS)
        self._send(gone=True)
        self.close()

    async def _keep_its_copy_current(self) -> None:
        """This server may be ended at any moment, with its files."""
        copy = class_file.Copy()
        while True:
            with suppress(RecordTrouble):
                news = await asyncio.to_thread(lambda: self.home.record().look(copy.news))
                if news:
                    self._send(copy=news)
            await asyncio.sleep(_COPYING_SECONDS)

    async def on_message(self, sent: str | bytes) -> None:
        if not self.is_still_let_in():
            return
        self.home.host.door.note_activity()
        address = ""
        try:
            address = await self._hear(sent)
        except (LessonMistake, RecordTrouble, OSError, ValueError) as trouble:
            said = str(trouble)
            self.home.tell(said[:1].upper() + said[1:], trouble=True)
        except Exception as error:
            logging.getLogger("triominos").exception("triominos: the teacher's order failed")
            self.home.tell(f"That failed, because of a fault in Triominos: {error!r}", trouble=True)
        self._send(done=address)

    async def _hear(self, sent: str | bytes) -> str:
        """Gives any address that the page is to open."""
        home = self.home
        if isinstance(sent, bytes):
            if not self.on_a_phone:
                await home.open_class(sent)
                await self._draw_the_desk()
            return ""
        said = json.loads(sent)
        # A note must outlast the teacher's coming back from the tab that its order opened.
        if said != {"do": "look again"}:
            home.tell()
        match said:
            case {"desk": dict(order)}:
                if await asyncio.to_thread(self._desk.hear, order):
                    await self._draw_the_desk()
            case {"do": "class", "value": str(typed)} if not self.on_a_phone:
                await home.choose_class(typed)
                await self._draw_the_desk()
            case {"do": "teach", "value": str(path)} if home.steering:
                await home.move(path)
            case {"do": "part", "part": int(part)} if home.steering:
                await home.teach_part(part, "")
            case {"do": "download"} if not self.on_a_phone:
                whole = class_file.Copy().news
                self._send(copy=await asyncio.to_thread(home.record().look, whole), save=True)
            case dict(order):
                if home.steering:
                    await home.steering.hear_teacher(order)
                    home.host.remember(home)
                if home.steering:
                    await giving.hear(order, home, home.steering)
                if not self.on_a_phone:
                    return await home.hear(order)
        return ""

    async def _draw_the_desk(self) -> None:
        self._send(sections={"desk": await asyncio.to_thread(self._desk.html)})

    def _send(self, **news: Any) -> None:  # noqa: ANN401
        self.say(json.dumps(news))
