"""What the teacher has asked of the class, and what each tablet is told."""

import asyncio
import secrets
import time
from collections.abc import Callable
from itertools import chain
from typing import Any

from triominos.formats.badges import BADGES
from triominos.teacher.choices import checked
from triominos.teacher.offers import Offer
from triominos.teacher.record.keeping import KeptClass
from triominos.teacher.record.open_work import OpenWork
from triominos.teacher.record.rows import Answered
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import NUMBERS
from . import MOST_CHILDREN
from .class_page import page_of
from .glance import Glance, Watched
from .room import TEACHER
from .served_class import ServedClass
from .tablets import TabletState

# A tablet offers its stored work a few pieces at a time, so that no tap waits long for the record.
_OFFERS_AT_A_TIME = 5
# Thirty picks of a badge at once are told once.
_GATHERING_SECONDS = 0.02
SECONDS_FOR_A_FIRST_TABLET = 60


class Steering:
    """`sent` is new each time that the class is sent to `part`. `talk` is on the projector.

    Each of the `listeners` tells one tablet how things stand. `tell_teacher` hears of any news.
    """

    def __init__(
        self, served: ServedClass, kept: KeptClass, tell_teacher: Callable[[], object]
    ) -> None:
        self.served, self.kept, self._tell_teacher = served, kept, tell_teacher
        self.listeners: set[Callable[[], object]] = set()
        self.tablets: dict[str, TabletState] = {}
        self.paused = self._ended = self._telling = False
        self.part = self.sent = ""
        self.talk: FirstAnswer | None = None
        self._began = time.monotonic()
        # Nobody counts as quiet from before this moment, by the monotonic clock.
        self._since = self._began
        self._sent_at_ms = 0

    @property
    def nobody_has_come(self) -> bool:
        """Whether the tablets have had time enough, and none has found the class."""
        return not self.tablets and time.monotonic() - self._began > SECONDS_FOR_A_FIRST_TABLET

    @property
    def seconds_untouched(self) -> float:
        touched = (tablet.touched for tablet in self.tablets.values())
        return time.monotonic() - max(touched, default=self._began)

    def end(self) -> None:
        self._ended = True
        self._tell_tablets()
        self.served.open_pages.end_all()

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
            "path": self.served.path,
            "cells": page.cells,
            "part": self.part,
            "sent": self.sent,
            "teacher": child == TEACHER,
            "paused": self.paused and child != TEACHER,
            "ended": self._ended,
            "choices": kept.choices,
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
        self.changed()

    async def hear_tablet(self, child: str, said: dict[str, Any]) -> list[str]:
        """Gives the keys of any work that the record has taken over from the tablet's storage."""
        tablet = self.tablets[child]
        tablet.touched = time.monotonic()
        match said:
            case {"say": "here", "part": str(part), "screen": str(screen)}:
                tablet.part, tablet.screen = part[:100], screen[:100]
                self._tell_teacher()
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

    async def hear_teacher(self, said: object) -> None:
        """Raises ValueError, with a sentence for the teacher, at a code that is mistyped."""
        match said:
            case {"do": "pause", "paused": bool(paused)}:
                self.paused, self._since = paused, time.monotonic()
            case {"do": "send", "part": str(part)} if part in self.served.page.parts:
                self._send_to(part)
            case {"do": "choose", "key": key, "value": str(typed)}:
                self._choose(key, typed)
            case {"do": "numbers", "badges": [*badges], "numbers": numbers} if numbers in NUMBERS:
                chosen = [each for each in badges if each in BADGES]
                await asyncio.to_thread(self.kept.set_level, chosen, numbers)
            case {"do": "talk", "said": wrong}:
                answers = (row.answer for row in self.kept.rows if isinstance(row, Answered))
                self.talk = next((each for each in answers if each.said == wrong), None)
            case {"do": "place"}:
                self.served.room.size = min(self.served.room.size + 1, MOST_CHILDREN)
        self.changed()

    def _send_to(self, part: str) -> None:
        self.part, self.sent = part, secrets.token_hex(4)
        self._since, self._sent_at_ms = time.monotonic(), time.time_ns() // 10**6

    def _choose(self, key: object, typed: str) -> None:
        for choice in chain(*self.served.page.choices.values()):
            if choice.key == key:
                chosen = self.kept.choices | {choice.key: checked(choice, typed)}
                # Pages read the choices on other threads, so they are replaced and never changed.
                self.kept.choices = {key: value for key, value in chosen.items() if value}

    async def move_to(self, offer: Offer) -> None:
        """Raises LessonMistake, and then the class stays where it is."""
        self.served.move_to(await page_of(offer))
        # A game's code, for one, would bring its own tiles into the next lesson.
        self.talk, self.kept.choices = None, {}
        self._send_to("")
        self.changed()

    def changed(self) -> None:
        """Tells the tablets and the teacher how things now stand."""
        self._tell_teacher()
        if not self._telling:
            self._telling = True
            asyncio.get_running_loop().call_later(_GATHERING_SECONDS, self._tell_tablets)

    def _tell_tablets(self) -> None:
        self._telling = False
        for tell in list(self.listeners):
            tell()
