"""What the teacher has asked of the class, and what each tablet is told."""

import asyncio
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from triominos.formats.badges import BADGES
from triominos.languages.printable import printable
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.offers import Offer, offers
from triominos.teacher.record import record_in
from triominos.teacher.record.file import RecordTrouble
from triominos.teacher.record.keeping import KeptClass
from triominos.teacher.record.open_work import OpenWork
from triominos.teacher.record.rows import Answered
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import NUMBERS
from . import MOST_CHILDREN
from .glance import Glance, Watched
from .room import TEACHER
from .served_class import ServedClass
from .tablets import TabletState

# A tablet offers its stored work a few pieces at a time, so that no tap waits long for the record.
_OFFERS_AT_A_TIME = 5


class Steering:
    """`sent` is new each time that the class is sent to `part`. `talk` is on the projector.

    `for_tablets` and `for_teacher` are set when their pages have something to hear.
    """

    def __init__(
        self, served: ServedClass, folder: Path, name: str, size: int, recording: bool
    ) -> None:
        self.served, self._folder, self._first = served, folder, served.page.offer
        self.for_tablets, self.for_teacher = asyncio.Event(), asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self.kept = KeptClass(record_in(folder), name, size, recording, self._changed_elsewhere)
        self.tablets: dict[str, TabletState] = {}
        self.paused, self.part, self.sent, self.note = False, "", "", ""
        self.talk: FirstAnswer | None = None
        self.offers: list[Offer] = []
        # Nobody counts as quiet from before this moment, by the monotonic clock.
        self._since = time.monotonic()
        self._sent_at_ms = 0

    def find_offers(self) -> None:
        by_path = {each.path: each for each in (*offers(self._folder), self._first)}
        self.offers = list(by_path.values())

    def glance(self) -> Glance:
        page, now = self.served.page, time.monotonic()
        quiet_since = now if self.paused else self._since
        watched = []
        for child, tablet in self.tablets.items():
            seat = self.kept.seat_at(child)
            if seat and not seat.displaced:
                where = page.parts.get(tablet.part, "Here")
                silent = now - max(tablet.touched, quiet_since)
                working = seat.owner_at(tablet.screen)
                awake = tablet.sockets > 0
                watched.append(Watched(seat.badges, working, where, awake, silent, tablet.report))
        return Glance(list(self.kept.rows), watched, page.lesson)

    @property
    def still_picking(self) -> int:
        awake = (child for child, tablet in self.tablets.items() if tablet.sockets)
        return sum(not self.kept.stamp(child) for child in awake)

    def for_tablet(self, child: str) -> dict[str, object]:
        """How things stand for one tablet. It is told of badges, and never of a name."""
        page, kept = self.served.page, self.kept
        state: dict[str, object] = {
            "path": page.path,
            "cells": page.cells,
            "part": self.part,
            "sent": self.sent,
            "teacher": child == TEACHER,
            "paused": self.paused and child != TEACHER,
            "stamp": kept.stamp(child),
        }
        seat = kept.seat_at(child)
        if seat:
            state["seat"] = {
                "badges": seat.badges,
                "sitting": str(seat.sitting),
                "turn": seat.turn,
                "displaced": seat.displaced,
                "numbers": [kept.numbers_for(badge) for badge in seat.badges],
                "left_off": self._left_off(seat.owner),
            }
        others = [each for at, each in kept.seats.items() if at != child and kept.stamp(at)]
        taken = {badge for each in others for badge in each.badges}
        return state | {"badges": list(kept.children), "taken": sorted(taken)}

    def _left_off(self, owner: str) -> str:
        """Where a child who has just sat down belongs, unless the class was sent on since."""
        page = self.served.page
        part, touched = self.kept.left_off.get((owner, page.lesson), ("", 0))
        if self.part and self._sent_at_ms > touched:
            return self.part
        return page.hashes.get(part, "")

    def open_work(self, child: str, cells: str, place: str) -> OpenWork:
        """A tablet's page calls this on its own thread, for each activity that it shows."""
        work = OpenWork(self.kept, child, self.served.pages[cells].lesson, place)
        self.tablets[child].open_work[place.partition("?")[0]] = work
        return work

    def count_socket(self, child: str, more: int) -> None:
        if child != TEACHER:
            tablet = self.tablets.setdefault(child, TabletState())
            tablet.sockets += more
            tablet.touched = time.monotonic()
        self._changed()

    async def hear_tablet(self, child: str, said: dict[str, Any]) -> list[str]:
        """Gives the keys of any work that the record has taken over from the tablet's storage."""
        tablet = self.tablets[child]
        tablet.touched = time.monotonic()
        match said:
            case {"say": "here", "part": str(part), "screen": str(screen)}:
                tablet.part, tablet.screen = part[:100], screen[:100]
                self.for_teacher.set()
            case {"say": "pick", "badges": [*badges]} if all(each in BADGES for each in badges):
                await asyncio.to_thread(self.kept.pick, child, badges)
            case {"say": "turn", "badge": str(badge)}:
                await asyncio.to_thread(self.kept.give_turn, child, badge)
            case {"say": "stored work", "work": dict(stored)}:
                return await self._take_in(child, stored)
        return []

    async def _take_in(self, child: str, stored: dict[str, object]) -> list[str]:
        tablet, taken_keys = self.tablets[child], []
        keys = list(stored)
        for start in range(0, len(keys), _OFFERS_AT_A_TIME):
            offered = {}
            for key in keys[start : start + _OFFERS_AT_A_TIME]:
                work = tablet.offered(stored[key], self.kept.seat_at(child))
                if work:
                    offered[key] = work
            if offered:
                taken = await asyncio.to_thread(self.kept.take_in, list(offered.values()))
                taken_keys += [
                    key for key, is_taken in zip(offered, taken, strict=True) if is_taken
                ]
                tablet.taken_in += sum(taken)
        return taken_keys

    async def hear_teacher(self, said: object, own_computer: bool) -> None:
        self.note = ""
        match said:
            case {"do": "pause", "paused": bool(paused)}:
                self.paused, self._since = paused, time.monotonic()
            case {"do": "send", "part": str(part)} if part in self.served.page.parts:
                self._send_to(part)
            case {"do": "move", "to": str(path)}:
                await self._move(path)
            case {"do": "numbers", "badges": [*badges], "numbers": numbers} if numbers in NUMBERS:
                chosen = [each for each in badges if each in BADGES]
                await asyncio.to_thread(self.kept.set_level, chosen, numbers)
            case {"do": "talk", "said": wrong}:
                answers = (row.answer for row in self.kept.rows if isinstance(row, Answered))
                self.talk = next((each for each in answers if each.said == wrong), None)
            case {"do": "place"}:
                self.served.room.size = min(self.served.room.size + 1, MOST_CHILDREN)
            case {"do": "delete"} if own_computer:
                try:
                    await asyncio.to_thread(self.kept.delete)
                except RecordTrouble as trouble:
                    self.note = str(trouble)
        self._changed()

    def _send_to(self, part: str) -> None:
        self.part, self.sent = part, secrets.token_hex(4)
        self._since, self._sent_at_ms = time.monotonic(), time.time_ns() // 10**6

    async def _move(self, path: str) -> None:
        offer = next((each for each in self.offers if str(each.path) == path), None)
        if not offer:
            return
        # A teacher's own notebook may take some seconds to try.
        self.note = printable(f"Opening “{offer.title}”…")
        self.for_teacher.set()
        try:
            await self.served.move_to(offer)
        except LessonMistake as mistake:
            self.note = printable(f"The class has not moved. {mistake}")
        else:
            self.talk, self.note = None, ""
            self._send_to("")

    def _changed(self, for_tablets: bool = True) -> None:
        if for_tablets:
            self.for_tablets.set()
        self.for_teacher.set()

    def _changed_elsewhere(self, for_tablets: bool) -> None:
        # The record may still be written after the loop has closed.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._changed, for_tablets)
