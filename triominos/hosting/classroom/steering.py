"""What the teacher has asked of the class, and what the class has answered."""

import asyncio
import secrets
import time
from pathlib import Path
from typing import Any

from triominos.formats.badges import BADGES
from triominos.languages.printable import printable
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.teacher.record import record_in
from triominos.teacher.record.file import RecordFile
from triominos.teacher.record.rows import Answered
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import NUMBERS
from . import MOST_CHILDREN
from .glance import Glance
from .offers import Offer, offers
from .room import TEACHER
from .served_class import ServedClass
from .tablets import TabletState
from .today import Today


class Steering:
    """`sent` is new each time that the class is sent to `part`. `talk` is on the projector.

    `for_tablets` and `for_teacher` are set when their pages have something to hear.
    """

    def __init__(self, served: ServedClass, folder: Path, recording: bool) -> None:
        self.served, self._folder, self._first = served, folder, served.page.offer
        self.for_tablets, self.for_teacher = asyncio.Event(), asyncio.Event()
        self.file = RecordFile(record_in(folder))
        self.today = Today(self.file if recording else None, served.name, self.for_teacher.set)
        self.tablets: dict[str, TabletState] = {}
        self.numbers: dict[str, str] = {}
        self.paused, self.part, self.sent, self.note = False, "", "", ""
        self.talk: FirstAnswer | None = None
        self.offers: list[Offer] = []
        self._since = time.monotonic()

    def find_offers(self) -> None:
        self.offers = [*{each.path: each for each in (*offers(self._folder), self._first)}.values()]

    def glance(self) -> Glance:
        page, now = self.served.page, time.monotonic()
        since = now if self.paused else self._since
        rows, tablets = self.today.rows.values(), self.tablets.values()
        return Glance(rows, tablets, page.lesson, page.parts, now, since)

    def for_tablet(self, child: str) -> dict[str, object]:
        """Only of its own badges, but for which others are in use."""
        page, own = self.served.page, self.tablets.get(child, TabletState(0))
        others = (each for each in self.tablets.values() if each.sockets and each is not own)
        return {
            "path": page.path,
            "cells": page.cells,
            "part": self.part,
            "sent": self.sent,
            "teacher": child == TEACHER,
            "paused": self.paused and child != TEACHER,
            "numbers": {each: self.numbers[each] for each in own.badges if each in self.numbers},
            "taken": sorted({badge for each in others for badge in each.badges}),
            "fixes": own.fixes,
        }

    def count_socket(self, child: str, more: int) -> None:
        if child != TEACHER:
            tablet = self.tablets.setdefault(child, TabletState(0))
            tablet.sockets, tablet.touched = tablet.sockets + more, time.monotonic()
        self._changed()

    def hear_tablet(self, child: str, said: dict[str, Any]) -> None:
        """Raises ValueError, TypeError or LookupError for what no page of ours would say."""
        tablet = self.tablets[child]
        tablet.touched = time.monotonic()
        if said["say"] == "report":
            self.today.add(tablet.rows_in(said, self.served.pages[said["cells"]].lesson))
        elif said["say"] == "here":
            before = tablet.badges, tablet.fixes
            tablet.is_here(said)
            if before != (tablet.badges, tablet.fixes):
                self.for_tablets.set()
            self.for_teacher.set()

    async def hear_teacher(self, said: object) -> None:
        self.note = ""
        match said:
            case {"do": "pause", "paused": bool(paused)}:
                self.paused, self._since = paused, time.monotonic()
            case {"do": "send", "part": str(part)} if part in self.served.page.parts:
                self._send_to(part)
            case {"do": "move", "to": str(path)}:
                await self._move(path)
            case {"do": "numbers", "badges": [*badges], "numbers": numbers} if numbers in NUMBERS:
                self.numbers |= {each: numbers for each in badges if each in BADGES}
            case {"do": "fix", "badges": [wrong], "right": right} if right in BADGES:
                await self._put_right(wrong, right)
            case {"do": "talk", "said": wrong}:
                answers = (r.answer for r in self.today.rows.values() if isinstance(r, Answered))
                self.talk = next((each for each in answers if each.said == wrong), None)
            case {"do": "place"}:
                self.served.room.size = min(self.served.room.size + 1, MOST_CHILDREN)
            case {"do": "delete"}:
                await self.today.delete(self.file)
        self._changed()

    def _send_to(self, part: str) -> None:
        self.part, self.sent, self._since = part, secrets.token_hex(4), time.monotonic()

    async def _move(self, path: str) -> None:
        for offer in (each for each in self.offers if str(each.path) == path):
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

    async def _put_right(self, wrong: str, right: str) -> None:
        """Where two tablets have the badge, the one that picked it last is taken to be wrong."""
        having = [each for each in self.tablets.values() if wrong in each.badges]
        if having and wrong != right:
            tablet = max(having, key=lambda each: each.picked)
            await self.today.give_to(right, tablet.put_right(wrong, right))

    def _changed(self) -> None:
        self.for_tablets.set()
        self.for_teacher.set()
