"""What the teacher has asked of the class, and what each tablet is told."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, cast

from triominos.formats.badges import BADGES
from triominos.screens.following import Press
from triominos.teacher.choices import checked
from triominos.teacher.offers import Offer
from triominos.teacher.record.keeping import KeptClass
from triominos.teacher.record.open_work import OpenWork
from triominos.teacher.record.rows import Answered, part_at
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import NUMBERS
from . import MOST_CHILDREN
from .class_page import ClassPage, Version, page_of
from .glance import Glance, Watched
from .room import TEACHER
from .served_class import ServedClass
from .tablets import TabletState
from .together import Together

# A tablet offers its stored work a few pieces at a time, so that no tap waits long for the record.
_OFFERS_AT_A_TIME = 5
# Thirty picks of a badge at once are told once.
_GATHERING_SECONDS = 0.02
SECONDS_FOR_A_FIRST_TABLET = 60


class Work(NamedTuple):
    """What a tablet is to show. `sent` is new each time that it is sent to `part`, at `sent_ms`."""

    page: ClassPage
    part: str
    sent: str
    sent_ms: int
    is_its_own: bool


class Steering:
    """`sent` is new each time that the class is sent to `part`. `talk` is on the projector.

    Each of the `listeners` tells one visitor how things stand. `tell_teacher` hears of any news.
    """

    def __init__(
        self, served: ServedClass, kept: KeptClass, tell_teacher: Callable[[], object]
    ) -> None:
        self.served, self.kept, self._tell_teacher = served, kept, tell_teacher
        self.listeners: dict[Callable[[], object], str] = {}
        self.tablets: dict[str, TabletState] = {}
        self.paused = self._ended = self._telling = False
        self.part = self.sent = ""
        self.talk: FirstAnswer | None = None
        self._began = time.monotonic()
        # Nobody counts as quiet from before this moment, by the monotonic clock.
        self._since = self._began
        self._sent_at_ms = 0
        self._opened_at_ms = time.time_ns() // 10**6
        # The projector is not sent to where it has just led the class itself.
        self._sent_to_the_projector = ""
        self._loop = asyncio.get_running_loop()
        self.together = Together(self._keep_together, self._projector_changed)
        self._on_the_projector = ""

    @property
    def nobody_has_come(self) -> bool:
        """Whether the tablets have had time enough, and none has found the class."""
        return not self.tablets and time.monotonic() - self._began > SECONDS_FOR_A_FIRST_TABLET

    @property
    def seconds_untouched(self) -> float:
        touched = (tablet.touched for tablet in self.tablets.values())
        return time.monotonic() - max(touched, default=self._began)

    def as_it_stands(self) -> list[object]:
        """What the teacher has asked for, as plain values that can outlast a crash."""
        return [self.paused, self.part, self.sent, self._sent_at_ms, self.kept.choices]

    def take_up(self, as_it_stood: list[Any]) -> None:
        self.paused, self.part, self.sent, self._sent_at_ms, self.kept.choices = as_it_stood
        self._sent_to_the_projector = self.sent

    def end(self) -> None:
        self._ended = True
        self._tell_tablets()
        self.served.open_pages.end_all()

    def work_for(self, child: str) -> Work:
        """Of a pair who were given different work, the one who was given it last decides."""
        seat, served = self.kept.seat_at(child), self.served
        own = [self.kept.given[b] for b in seat.badges if b in self.kept.given] if seat else []
        for given in sorted(own, key=lambda each: -each.touched):
            page = served.by_address.get(given.address)
            # A whole lesson that the class is on anyway is no work apart.
            if page and (given.part or page is not served.page):
                part = page.hashes.get(given.part, "")
                return Work(page, part, f"given {given.touched}", given.touched, True)
        sent = self._sent_to_the_projector if child == TEACHER else self.sent
        return Work(served.page, self.part, sent, self._sent_at_ms, False)

    def version_for(self, child: str) -> Version:
        page = self.work_for(child).page
        return page.for_the_teacher if child == TEACHER else page.for_a_child

    def follows(self, child: str) -> bool:
        """Whether this tablet shows what the projector does."""
        is_seated = bool(self.kept.stamp(child))
        return bool(self.together.followed) and is_seated and not self.work_for(child).is_its_own

    @property
    def followers(self) -> list[str]:
        """The badges of the children who can answer the projector's question just now."""
        awake = (child for child, tablet in self.tablets.items() if tablet.sockets)
        return [b for child in awake if self.follows(child) for b in self.kept.seats[child].badges]

    def glance(self) -> Glance:
        now = time.monotonic()
        quiet_since = now if self.paused else self._since
        watched = []
        for child, tablet in self.tablets.items():
            seat = self.kept.seat_at(child)
            if seat and not seat.displaced:
                page = self.work_for(child).page
                where, report = page.parts.get(tablet.part, "Here"), tablet.report
                if not page.parts:
                    where = page.lesson
                if self.follows(child):
                    where, report = "Following", None
                silent = now - max(tablet.touched, quiet_since)
                working, awake = seat.owner_at(tablet.screen), tablet.sockets > 0
                watched.append(
                    Watched(seat.badges, working, where, awake, silent, report, page.lesson)
                )
        return Glance(list(self.kept.rows), watched, self.served.page.lesson, self.kept.visits)

    @property
    def still_picking(self) -> int:
        awake = (child for child, tablet in self.tablets.items() if tablet.sockets)
        return sum(not self.kept.stamp(child) for child in awake)

    def for_tablet(self, child: str) -> dict[str, object]:
        """How things stand for one tablet. It is told of badges, and never of a name."""
        work, kept = self.work_for(child), self.kept
        state: dict[str, object] = {
            "path": self.served.path_of(work.page),
            "cells": self.version_for(child).cells,
            "part": work.part,
            "sent": work.sent,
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
                "left_off": self._left_off(seat.owner, work),
            }
            if self.follows(child):
                given = self.together.everyone.answers
                own = {badge: given[badge] for badge in seat.badges if badge in given}
                state["answering"] = {"open": self.together.is_open, "answers": own}
        state["waiting"] = child != TEACHER and not work.page.for_a_child.code
        others = [each for at, each in kept.seats.items() if at != child and kept.stamp(at)]
        taken = {badge for each in others for badge in each.badges}
        return state | {"badges": list(kept.children), "taken": sorted(taken)}

    def _left_off(self, owner: str, work: Work) -> str:
        """Where a child who has just sat down belongs, unless they were sent on since."""
        part, touched = self.kept.left_off.get((owner, work.page.lesson), ("", 0))
        if work.part and work.sent_ms > touched:
            return work.part
        # On a lesson's second day, where a child stopped on the first is of no use.
        is_stale = work.page.offer.variant and touched < self._opened_at_ms
        return "" if is_stale else work.page.hashes.get(part, "")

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
            case {"say": "answer", "question": question, "badge": str(badge), "given": str(given)}:
                if self.follows(child) and badge in self.kept.seats[child].badges:
                    self.together.answer(question, badge, given[:20])
                    self.tell_the_projector()
            case {"say": "stored work", "work": dict(stored)}:
                return await self._take_in(child, stored)
        return []

    async def hear_projector(self, said: dict[str, Any]) -> None:
        match said:
            case {"say": "here", "part": str(part), "screen": str(screen)}:
                was_followed = part_at(self._on_the_projector) in ("show", "talk")
                if was_followed and screen != self._on_the_projector and part != self.part:
                    # The tablets have been following the slides, and go on where they lead.
                    self._send_to(part if part in self.served.page.parts else "", projector=False)
                    self.changed()
                self._on_the_projector = screen[:100]
                await asyncio.to_thread(self.together.turn_to, self._on_the_projector)
            case {"say": "reveal"}:
                await self._press("reveal")
            case {"say": "talk", "given": str(given)}:
                self.talk = None
                self.together.talk_about(given)
                self.tell_the_projector()

    def projector_has_gone(self) -> None:
        """A cut in its socket is not that, since the page then comes back as it was."""
        self._on_the_projector = ""
        self.together.forget()

    async def _press(self, button: Press) -> None:
        for page in list(self.served.open_pages.of(TEACHER).values()):
            await page.run(partial(self.together.press, button))

    def _keep_together(self, answers: dict[str, FirstAnswer]) -> None:
        """This is called on the projector's thread, before any screen shows the spread."""
        part = part_at(self._on_the_projector)
        for child, seat in self.kept.seats.items():
            for badge in seat.badges:
                # A child who has changed tablets has one seat that is not displaced.
                if badge in answers and self.kept.stamp(child):
                    lesson = self.served.page.lesson
                    self.kept.keep_own_answer(child, badge, lesson, part, answers[badge])
        self.kept.write()

    def _projector_changed(self) -> None:
        # The tablets are told at once, since the whole class is waiting.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._tell_tablets)
            self._loop.call_soon_threadsafe(self._tell_teacher)

    def tell_the_projector(self) -> None:
        self._tell_teacher()
        for tell, child in list(self.listeners.items()):
            if child == TEACHER:
                tell()

    async def open_given_work(self, offers: Sequence[Offer]) -> None:
        """Makes the pages of the work that children were given. Raises LessonMistake."""
        wanted = {given.address for given in self.kept.given.values()}
        try:
            for offer in offers:
                if offer.address in wanted - self.served.by_address.keys():
                    self.served.add(await page_of(offer))
        finally:
            self.changed()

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
            case {"do": "press", "button": "back" | "reveal" | "next" as button, "turn": turn}:
                # The second half of a double tap is for a card that has gone.
                if turn == self.together.turn:
                    await self._press(cast(Press, button))
            case {"do": "been", "run": str(run)} if run.isdecimal() and len(run) < 20:
                await asyncio.to_thread(self.kept.note_visit, int(run) % 2**63)
            case {"do": "place"}:
                self.served.room.size = min(self.served.room.size + 1, MOST_CHILDREN)
        self.changed()

    def _send_to(self, part: str, projector: bool = True) -> None:
        self.part, self.sent = part, secrets.token_hex(4)
        if projector:
            self._sent_to_the_projector = self.sent
        self._since, self._sent_at_ms = time.monotonic(), time.time_ns() // 10**6

    def _choose(self, key: object, typed: str) -> None:
        for choice in chain(*self.served.page.choices.values()):
            if choice.key == key:
                try:
                    chosen = self.kept.choices | {choice.key: checked(choice, typed)}
                except ValueError as mistake:
                    raise ValueError(f"{choice.label}: {mistake}") from None
                # Pages read the choices on other threads, so they are replaced and never changed.
                self.kept.choices = {key: value for key, value in chosen.items() if value}

    async def move_to(self, offer: Offer) -> None:
        """Raises LessonMistake, and then the class stays where it is."""
        page = await page_of(offer)
        if page.for_the_teacher.cells != self.served.page.for_the_teacher.cells:
            self.projector_has_gone()
        self.served.move_to(page)
        # A game's code, for one, would bring its own tiles into the next lesson.
        self.talk, self.kept.choices = None, {}
        self._send_to("")
        self._opened_at_ms = self._sent_at_ms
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
