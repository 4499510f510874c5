"""One teacher's home: their class, today's lesson, and the starting and ending of a class."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from triominos.hosting.classroom import USUAL_CHILDREN
from triominos.hosting.classroom.class_page import page_of
from triominos.hosting.classroom.served_class import ServedClass
from triominos.hosting.classroom.steering import Steering
from triominos.languages import LANGUAGES
from triominos.languages.printable import printable
from triominos.lessons.own import write_starter
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.offers import Offer, offers
from triominos.teacher.planning.reading import PLAN
from triominos.teacher.record import class_file, class_list, record_in
from triominos.teacher.record.desk import ClassOnFile, OneClass
from triominos.teacher.record.file import RecordFile, Refused
from triominos.teacher.record.keeping import KeptClass
from triominos.teacher.record.rows import today
from triominos.teacher.today import Picks, Place, Today, today_in, todays_class
from .host import Host

_RETRY_SECONDS = 1
# The class list and the children's work are in the record, so it is worth a short wait.
_STARTING_SECONDS = 15
# Binder ends a server that seems idle, and a teacher may well talk for this long.
_TALKING_SECONDS = 45 * 60


class Flags(NamedTuple):
    """What was typed after the command. `children` is how many tablets may join."""

    children: int | None = None
    recording: bool = True


class Home:
    """`note` is for the teacher, until their next order. Each of the `listeners` wakes a page.

    `turn` rises whenever the lessons, the classes or the class under way may have changed.
    `records` has each class that is under way, is in memory alone, or is not yet safe.
    """

    def __init__(self, folder: Path, host: Host, flags: Flags) -> None:
        self.folder, self.host, self.flags = folder, host, flags
        self.picks = Picks.load(folder)
        self.picks = replace(self.picks, name=todays_class(folder, self.picks))
        self.records: dict[str, KeptClass] = {}
        self.note, self.note_is_trouble = "", False
        self.has_just_ended = False
        self.turn = 0
        self.listeners: set[Callable[[], object]] = set()
        self._one_at_a_time = asyncio.Lock()
        self._keeping: asyncio.Task[None] | None = None

    @property
    def steering(self) -> Steering | None:
        """The class that is under way, if there is one."""
        return self.host.door.steering

    @property
    def name(self) -> str:
        return self.picks.name

    def record(self) -> OneClass:
        """The class that the teacher has picked, whether or not it is under way."""
        if self.name in self.records or not self.flags.recording:
            return self._kept()
        return ClassOnFile(RecordFile(record_in(self.folder)), self.name)

    def offers(self) -> list[Offer]:
        """A lesson that the command named may be in any folder."""
        under_way = [self.steering.served.page.offer._replace(variant="")] if self.steering else []
        return list({each.path: each for each in (*offers(self.folder), *under_way)}.values())

    def offers_for_today(self) -> list[Offer]:
        """The same, as they are to be opened for this class."""
        return [*map(self.today().suited, self.offers())]

    def today(self) -> Today:
        return today_in(self.folder, self.picks)

    def tell(self, note: str = "", trouble: bool = False) -> None:
        self.note, self.note_is_trouble = printable(note), trouble
        self.tell_pages()

    def tell_pages(self) -> None:
        for listener in list(self.listeners):
            listener()

    def look_again(self) -> None:
        """Has the pages read the teacher's folder and the record anew."""
        self.turn += 1
        self.tell_pages()

    async def hear(self, order: dict[str, Any]) -> str:
        """Carries out an order from the teacher's computer, and gives any address to open.

        Raises LessonMistake, RecordTrouble or OSError, each with a sentence for the teacher.
        """
        match order:
            case {"do": "start", "origin": str(origin)}:
                steering = await self.start(origin=origin)
                return steering.served.projectors_address
            case {"do": "look again"}:
                self.look_again()
            case {"do": "end"}:
                await self.end()
            case {"do": "part", "part": int(part), "origin": str(origin)}:
                return await self.teach_part(part, origin)
            case {"do": "day", "value": str(day)} if day.isdecimal() and len(day) < 4:
                place = (await asyncio.to_thread(self.today)).moved_to(int(day))
                self.pick(self.picks.with_place(self.name, place))
            case {"do": "plan", "value": str(title)}:
                await self._choose_plan(title)
            case {"do": "edit the plan"}:
                return await self.host.editor_address(PLAN)
            case {"do": "teach", "value": ""}:
                self.pick(self.picks.with_no_lesson(self.name))
            case {"do": "teach", "value": str(path)}:
                self.pick(self.picks.with_lesson(self.name, await self._offer_at(path)))
            case {"do": "language", "value": str(code)} if code in ("", *LANGUAGES):
                self.pick(replace(self.picks, language=code))
            case {"do": "edit", "value": str(path)}:
                return await self.host.editor_address((await self._offer_at(path)).path.name)
            case {"do": "new lesson", "value": str(typed)}:
                starter = write_starter(typed, self.folder)
                self.look_again()
                return await self.host.editor_address(starter.name)
            case _:
                return await self.host.hear(order, self)
        return ""

    def pick(self, picks: Picks) -> None:
        self.picks = picks
        if self.flags.recording:
            # A pick that cannot be kept still holds until Triominos stops.
            with suppress(OSError):
                picks.keep(self.folder)
        self.look_again()

    async def choose_class(self, typed: str) -> None:
        """A name that the record does not have makes a new class."""
        if self.steering:
            raise Refused("End this class first.")
        name = class_list.tidy_class_name(typed)
        if self.flags.recording:
            on_file = ClassOnFile(RecordFile(record_in(self.folder)), name)
            name = await asyncio.to_thread(on_file.change, class_list.begin_class)
        self.has_just_ended = False
        self.pick(replace(self.picks, name=name))

    async def open_class(self, data: bytes) -> None:
        """Merges a downloaded class with the one of its name. Raises RecordTrouble."""
        copy = await asyncio.to_thread(class_file.read, data)
        if self.steering and copy.name.casefold() != self.name.casefold():
            raise Refused(f"That file is of “{copy.name}”. End this class first, and then open it.")
        if not self.steering:
            await self.choose_class(copy.name)
        added = await asyncio.to_thread(self.record().change, partial(class_file.merge, copy=copy))
        self.tell(f"“{self.name}” is open. {added}")
        await self.open_given_work()
        self.look_again()

    async def open_given_work(self) -> None:
        """A child whose own work cannot be opened stays with the class."""
        try:
            if self.steering:
                await self.steering.open_given_work(await asyncio.to_thread(self.offers_for_today))
        except LessonMistake as mistake:
            self.tell(f"Some children's own work cannot be opened. {mistake}", trouble=True)

    async def start(self, offer: Offer | None = None, origin: str = "") -> Steering:
        """Lets the tablets in. `origin` is the one by which the teacher's browser reached us."""
        async with self._one_at_a_time:
            if self.steering:
                return self.steering
            page = await page_of(offer or (await asyncio.to_thread(self.today)).parts[0])
            kept = await self._open_the_record()
            guard, origin = self.host.open_door(self, origin)
            places = self.flags.children or max(USUAL_CHILDREN, len(kept.children))
            served = ServedClass(guard, places, self.picks.language or None, origin, page)
            steering = self.host.door.steering = Steering(served, kept, self.tell_pages)
            self.has_just_ended = False
            self.pick(replace(self.picks, name=kept.name))
            self.host.remember(self)
            await self.open_given_work()
            return steering

    async def teach_part(self, part: int, origin: str) -> str:
        """Starts the class on this part of the plan's day, or moves it there. Gives as `hear`."""
        planned = (await asyncio.to_thread(self.today)).planned
        if part not in range(len(planned)):
            raise Refused("That part is no longer in today's plan.")
        if not self.steering:
            return (await self.start(planned[part], origin)).served.projectors_address
        await self._move_to(planned[part])
        self.pick(self.picks.with_no_lesson(self.name))
        return ""

    async def move(self, path: str) -> None:
        offer = await self._offer_at(path)
        await self._move_to(offer)
        if self.steering and self.steering.served.page.plan:
            # It is today's lesson now, but no pick for another day.
            self.pick(self.picks.with_lesson(self.name, offer, at=today()))
        self.look_again()

    async def _move_to(self, offer: Offer) -> None:
        # A teacher's own notebook may take some seconds to try.
        self.tell(f"Opening “{offer.name}”…")
        if self.steering:
            await self.steering.move_to(offer)
        self.tell()
        self.host.remember(self)

    async def _choose_plan(self, title: str) -> None:
        """The class's day in that plan is found from all that it has done."""
        titles = [each.title for each in (await asyncio.to_thread(self.today)).calendars]
        if title not in titles:
            raise Refused("That plan is no longer there.")
        self.pick(self.picks.with_place(self.name, Place(title, titles.index(title))))

    async def end(self) -> None:
        async with self._one_at_a_time:
            steering, self.host.door.steering = self.steering, None
            if steering:
                steering.end()
                steering.kept.choices = {}
                self.host.shut_door()
                self.host.remember(self)
                self.has_just_ended = True
                self.look_again()

    @property
    def not_yet_safe(self) -> list[KeptClass]:
        return [kept for kept in self.records.values() if kept.not_yet_safe]

    async def _offer_at(self, path: str) -> Offer:
        for offer in await asyncio.to_thread(self.offers_for_today):
            if str(offer.path) == path:
                return offer
        raise Refused("That lesson is no longer there.")

    def _kept(self) -> KeptClass:
        if self.name not in self.records:
            # Two children often share a tablet, so few tablets need not mean a small class.
            size = max(self.flags.children or 0, class_list.USUAL_SIZE)
            size, path = min(size, class_list.MOST_CHILDREN), record_in(self.folder)
            kept = KeptClass(path, self.name, size, self.flags.recording, self._record_changed)
            self.picks = replace(self.picks, name=kept.name)
            self.records[kept.name] = kept
        return self.records[self.name]

    async def _open_the_record(self) -> KeptClass:
        self._loop = asyncio.get_running_loop()
        kept = await asyncio.to_thread(self._kept)
        if not self._keeping:
            self._keeping = asyncio.create_task(self._keep_the_records())
        if not kept.has_begun:
            waiting = f"{kept.trouble} Waiting for it, for {_STARTING_SECONDS} seconds at most."
            self.host.warn(waiting)
            self.tell(waiting)
            give_up_at = time.monotonic() + _STARTING_SECONDS
            while not kept.has_begun and time.monotonic() < give_up_at:
                await asyncio.sleep(_RETRY_SECONDS / 4)
            self.tell()
        return kept

    async def _keep_the_records(self) -> None:
        """Writes what is waiting, even after its class has ended, and lets go of the file."""
        said = ""
        while True:
            trouble = " ".join(filter(None, map(_trouble_with, self.records.values())))
            if trouble != said and self.steering:
                self.host.warn(trouble or "The record can be written again, and all is safe in it.")
                said = trouble
            await asyncio.sleep(_RETRY_SECONDS)
            for name, kept in list(self.records.items()):
                await asyncio.to_thread(kept.catch_up)
                in_use = self._one_at_a_time.locked() or (self.steering and name == self.name)
                if self.flags.recording and not (in_use or kept.not_yet_safe):
                    del self.records[name]
                    await asyncio.to_thread(kept.end)
            if self.steering and self.steering.seconds_untouched < _TALKING_SECONDS:
                self.host.door.note_activity()

    def _record_changed(self, for_tablets: bool) -> None:
        """The record calls this on any thread."""
        steering = self.steering
        if steering:
            # The record may still be written after the loop has closed.
            with suppress(RuntimeError):
                self._loop.call_soon_threadsafe(
                    steering.changed if for_tablets else self.tell_pages
                )


def _trouble_with(kept: KeptClass) -> str:
    if kept.trouble:
        return f"{kept.trouble} The lesson goes on, and its answers wait to be written."
    return kept.not_kept
