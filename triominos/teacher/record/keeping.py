"""Keeps a running class in its record: who is at each tablet, and all that they do, as they do it.

A tap is written before its screen changes. While the file cannot be written, what is new waits in
memory and the lesson goes on. Any thread may call.
"""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import compress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from triominos.facts.history import History
from triominos.formats.badges import DEALT
from triominos.tutor.reports import FirstAnswer
from triominos.tutor.results import NUMBERS, Result
from . import class_list, fixes, given, reading, tablets_work, writing
from .file import RecordFile, RecordTrouble
from .given import Given
from .histories import history_in, history_of
from .reading import Work
from .rows import (
    MOST_AT_A_TABLET,
    Answered,
    Level,
    Row,
    Run,
    Seat,
    Ticket,
    badges_of,
    new_id,
    now,
    owner_of,
    today,
)
from .tablets_work import TabletsWork

T = TypeVar("T")
_DELETED = "The record was deleted. Nothing more is kept until you start the class again."


class KeptClass:
    """`changed` is called, on any thread, with news for the teacher, and True if also for tablets.

    Its attributes say how things stand today, so that a page can read them without the disk.
    `trouble` says why the record cannot be written just now, and `not_kept` why it never will be.
    """

    def __init__(
        self, path: Path, name: str, size: int, recording: bool, changed: Callable[[bool], object]
    ) -> None:
        self.name, self._changed = name, changed
        self.file = RecordFile(path)
        self.trouble = self.not_kept = ""
        self.children = dict.fromkeys(DEALT[:size], "")
        self.levels: dict[str, Level] = {}
        self.choices: dict[str, str] = {}
        self.seats: dict[str, Seat] = {}
        self.given: dict[str, Given] = {}
        self.given_for_tomorrow: dict[str, Given] = {}
        # These are the runs of the tickets after which the teacher has been to the child.
        self.visits: set[int] = set()
        self.rows: list[Row] = []
        self.last_tickets: list[Ticket] = []
        self.left_off: dict[tuple[str, str], tuple[str, int]] = {}
        self._times_changed, self._times_taken_in = Counter[str](), Counter[str]()
        self._size, self._day = size, today()
        self._lock = threading.RLock()
        self._has_begun = False
        self._version: object = None
        self._touched = 0
        # What is still to be written, in order. A newer write replaces one with the same key.
        self._waiting: dict[object, Callable[[Connection], object]] = {}
        self._waiting_rows: list[Row] = []
        self._own_runs: dict[tuple[str, ...], tuple[Run, int]] = {}
        self._waiting_work: dict[tuple[str, str], Work] = {}
        if not recording:
            with suppress(RecordTrouble), RecordFile(path, read_only=True).opened() as db:
                self.name = reading.class_called(db, name)
                self.children = reading.children(db, self.name) or self.children
            self._keep_in_memory()
        self.catch_up()

    @property
    def has_begun(self) -> bool:
        """Whether the record has been read, so that the class list and the work are known."""
        return self._has_begun

    @property
    def not_yet_safe(self) -> str:
        """What would be lost if the program ended now, in words."""
        with self._lock:
            rows, owners = self._waiting_rows, [owner for owner, _place in self._waiting_work]
            if not self._waiting or not self.file.path:
                return ""
            tickets = sum(isinstance(row, Ticket) for row in rows)
            children = {badge for owner in owners for badge in badges_of(owner)}
            children |= {row.badge for row in rows}
        if not children:
            return "the latest picks of badges and levels"
        answers = _counted(len(rows) - tickets, "answer", "answers")
        whose = _counted(len(children), "child", "children")
        finished = _counted(tickets, "ticket", "tickets")
        return f"the latest work of {whose}, with {answers} and {finished}"

    def catch_up(self) -> None:
        """Call this every second. It writes what is waiting, and reads what another has changed."""
        with self._lock:
            before = self.trouble, self.not_kept, self._version, self._day
            if self.file.was_deleted():
                self._record_has_gone()
            try:
                self._begin()
                self._write_waiting()
                with self.file.opened() as db:
                    version = db.execute("PRAGMA data_version").fetchone()
                    if (version, today()) != (self._version, self._day):
                        self._read(db)
                    self._version = version
                self.trouble = ""
            except RecordTrouble as trouble:
                self.trouble = str(trouble)
                if not (trouble.may_pass or self._has_begun) and self.file.path:
                    self._keep_in_memory(
                        f"{trouble} The lesson goes on, but nothing is being kept."
                    )
                    self.catch_up()
            has_changed = before != (self.trouble, self.not_kept, self._version, self._day)
        self.file.sync()
        if has_changed:
            self._changed(True)

    def change(self, action: Callable[[Connection, str], T]) -> T:
        """For the teacher's changes, which cannot wait in memory. Raises RecordTrouble."""
        with self._lock:
            if self.file.was_deleted():
                self._record_has_gone()
            self._begin()
            self._write_waiting()
            with self.file.opened(writing=True) as db:
                done = action(db, self.name)
                self._read(db)
        self._changed(True)
        return done

    def look(self, action: Callable[[Connection, str], T]) -> T:
        """Reads the record. Raises RecordTrouble."""
        with self._lock:
            if not self._has_begun:
                raise RecordTrouble(self.trouble, may_pass=True)
            with self.file.opened() as db:
                return action(db, self.name)

    def delete(self) -> None:
        """Deletes the whole record, of every class. Raises RecordTrouble."""
        with self._lock:
            try:
                self.file.delete()
            except RecordTrouble:
                # The file has been let go, and is opened again at the next try.
                self._has_begun = False
                raise
            self._record_has_gone()
        self._changed(True)

    def seat_at(self, tablet: str) -> Seat | None:
        """A pick lasts for its day."""
        seat = self.seats.get(tablet)
        return seat if seat and seat.at >= today() else None

    def stamp(self, tablet: str) -> str:
        """It changes whenever the work on a tablet's screen may no longer be its child's own."""
        seat = self.seat_at(tablet)
        if not seat or seat.displaced:
            return ""
        changes = sum(self._times_changed[b] + self._times_taken_in[b] for b in seat.badges)
        return f"{seat.sitting} {seat.owner} {seat.turn} {changes}"

    def pick(self, tablet: str, badges: Iterable[str]) -> None:
        """With no badges, the tablet is handed on. Any other tablet with one of them gives way."""
        with self._lock:
            picked, before = set(badges), self.seat_at(tablet)
            if not picked:
                self._seat(tablet, None)
            elif picked <= self.children.keys() and len(picked) <= MOST_AT_A_TABLET:
                for other, seat in self.seats.items():
                    if other != tablet and picked & set(seat.badges) and not seat.displaced:
                        self._seat(other, seat._replace(displaced=True))
                if not before or before.displaced or before.owner != owner_of(picked):
                    self._seat(tablet, Seat(owner_of(picked), new_id(), now()))
            self._try_to_write()
        self._changed(True)

    def give_turn(self, tablet: str, badge: str) -> None:
        """Says which of a pair takes the ticket now, or with "" that neither does."""
        with self._lock:
            seat = self.seat_at(tablet)
            if seat and badge in ("", *seat.badges):
                self._seat(tablet, seat._replace(turn=badge))
                self._try_to_write()
        self._changed(True)

    def set_level(self, badges: Iterable[str], numbers: str) -> None:
        with self._lock:
            level = Level(numbers, now())
            for badge in badges:
                self.levels = self.levels | {badge: level}
                write = partial(writing.set_level, badge=badge, level=level, touched=self._touch())
                self._wait(new_id(), write)
            self._try_to_write()
        self._changed(True)

    def give(self, work: Mapping[str, Given], tomorrow: bool = False) -> None:
        """Gives each badge its own work. Raises RecordTrouble."""
        day = given.TOMORROW if tomorrow else today()

        def write(db: Connection, name: str) -> None:
            for badge, each in work.items():
                given.give(db, name, badge, each._replace(touched=self._touch()), day, today())

        self.change(write)

    def note_visit(self, run: int) -> None:
        """The teacher has been to the child whose ticket this is."""
        with self._lock:
            self.visits = self.visits | {run}
            self._wait(new_id(), lambda db, _name: writing.add_visit(db, run))
        self.write()

    def numbers_for(self, owner: str) -> str | None:
        """The level that the teacher has set, if any. A pair gets the easier of theirs."""
        theirs = [self.levels[badge].numbers for badge in badges_of(owner) if badge in self.levels]
        return min(theirs, key=NUMBERS.index, default=None)

    def take_in(self, offered: Sequence[TabletsWork]) -> list[bool]:
        """Says of each whether it is now in the record's file, and can leave the tablet."""
        if not self.file.path or self.trouble:
            return [False] * len(offered)
        with self._lock:
            try:
                with self.file.opened(writing=True) as db:
                    taken = [tablets_work.take_in(db, self.name, each) for each in offered]
                    if any(taken):
                        self._read(db)
            except RecordTrouble:
                return [False] * len(offered)
            for work in compress(offered, taken):
                self._times_taken_in.update(badges_of(work.owner))
        self._changed(True)
        return taken

    def work(self, owner: str, place: str) -> Work | None:
        with self._lock:
            if (owner, place) in self._waiting_work:
                return self._waiting_work[owner, place]
            try:
                return self.look(partial(reading.work, owner=owner, place=place))
            except RecordTrouble as trouble:
                # The child starts afresh, in a new run, and their earlier one stays as it is.
                self.trouble = str(trouble)
                return None

    def history_of(self, badge: str) -> History:
        """While the file cannot be read, today's answers are all that is known."""
        with self._lock:
            try:
                history, unwritten = self.look(partial(history_of, badge=badge)), self._waiting_rows
            except RecordTrouble as trouble:
                self.trouble, history, unwritten = str(trouble), History(), self.rows
            history.add(history_in(unwritten, badge))
            return history

    def keep(
        self, place: str, work: Work, answers: list[FirstAnswer], result: Result | None
    ) -> None:
        """Keeps a child's work after a tap. `answers` and `result` are what the tap has added."""
        run, at = work.run, now()
        with self._lock:
            touched = self._touch()
            rows: list[Row] = []
            for badge in badges_of(run.owner):
                rows += [Answered(run.id, badge, at, run.lesson, run.part, a) for a in answers]
                if result:
                    rows.append(Ticket(run.id, badge, at, result))

            def write_work(db: Connection, name: str) -> None:
                writing.add_run(db, name, run)
                writing.keep_work(db, run.id, place, touched, work.text)

            def write_answers(db: Connection, _name: str) -> None:
                for turn, answer in enumerate(answers, work.answered - len(answers)):
                    writing.add_answer(db, run.id, turn, at, answer)
                if result:
                    writing.add_ticket(db, run.id, at, result)

            self._wait(run.id, write_work)
            if rows:
                self._wait(new_id(), write_answers)
            self._waiting_work[run.owner, place] = work
            self._waiting_rows += rows
            self._try_to_write()
            self.rows += rows
            self.left_off[run.owner, run.lesson] = run.part, touched
        self._changed(False)

    def keep_own_answer(
        self, tablet: str, badge: str, lesson: str, part: str, answer: FirstAnswer
    ) -> None:
        """Keeps an answer that counts for one child alone, in a run of theirs that has no work.

        It is written with the next `keep` or `write`, so that a tap's answer and work go together.
        """
        with self._lock:
            seat, at = self.seat_at(tablet), now()
            if not seat:
                return
            # After the teacher has put something right, the stamp is new, and so is the run.
            key = self.stamp(tablet), badge, lesson, part
            run, turn = self._own_runs.get(key) or (
                Run(new_id(), badge, seat.sitting, at, lesson, part),
                0,
            )
            self._own_runs[key] = run, turn + 1

            def write(db: Connection, name: str) -> None:
                writing.add_run(db, name, run)
                writing.add_answer(db, run.id, turn, at, answer)

            self._wait(new_id(), write)
            row = Answered(run.id, badge, at, lesson, part, answer)
            self._waiting_rows.append(row)
            self.rows.append(row)

    def write(self) -> None:
        with self._lock:
            self._try_to_write()
        self._changed(False)

    def end(self) -> None:
        self.file.let_go()

    def _seat(self, tablet: str, seat: Seat | None) -> None:
        # Pages read `seats` on another thread, so it is replaced and never changed.
        seats = {other: each for other, each in self.seats.items() if other != tablet}
        self.seats = seats | {tablet: seat} if seat else seats
        self._wait(tablet, partial(writing.keep_seat, tablet=tablet, seat=seat))

    def _touch(self) -> int:
        """The time in milliseconds. It only ever rises, even if the clock is put back."""
        self._touched = max(self._touched + 1, time.time_ns() // 10**6)
        return self._touched

    def _wait(self, key: object, write: Callable[[Connection, str], object]) -> None:
        # The class's name is looked up late, since the record may spell it differently.
        self._waiting[key] = lambda db: write(db, self.name)

    def _try_to_write(self) -> None:
        """Once there is trouble only `catch_up` tries, so that no more taps wait for a lock."""
        if not self.trouble:
            try:
                self._write_waiting()
            except RecordTrouble as trouble:
                self.trouble = str(trouble)

    def _write_waiting(self) -> None:
        if self._waiting:
            with self.file.opened(writing=True) as db:
                for write in self._waiting.values():
                    write(db)
            self._waiting, self._waiting_rows, self._waiting_work = {}, [], {}

    def _begin(self) -> None:
        if self._has_begun:
            return
        self.file.hold_open()
        with self.file.opened(writing=True) as db:
            self.name = class_list.begin_class(db, self.name, self._size)
            writing.forget_replaced_work(db, self.name, time.time_ns() // 10**6)
            given.begin_the_day(db, self.name, today())
            self._touched = max(self._touched, reading.last_touched(db))
        self._has_begun, self._version = True, None

    def _read(self, db: Connection) -> None:
        day = today()
        self.children = reading.children(db, self.name)
        self.levels = reading.levels(db, self.name)
        self.seats = reading.seats(db, self.name, day)
        self.rows = [*reading.answers(db, self.name, day), *reading.tickets(db, self.name, day)]
        self.last_tickets = reading.last_tickets(db, self.name, day)
        self.given = given.for_the_day(db, self.name, day)
        self.given_for_tomorrow = given.for_the_day(db, self.name, given.TOMORROW)
        self.visits = reading.visits(db, self.name, day)
        self.left_off = reading.left_off(db, self.name)
        self._times_changed = fixes.times_changed(db, self.name)
        self._day = day

    def _record_has_gone(self) -> None:
        self.file.let_go()
        if not self.file.exists():
            # Whoever deleted the file may have left SQLite's log beside it.
            with suppress(RecordTrouble):
                self.file.delete()
        self.children = dict.fromkeys(self.children, "")
        self._waiting, self._waiting_rows, self._waiting_work = {}, [], {}
        self._keep_in_memory(_DELETED)
        self.catch_up()

    def _keep_in_memory(self, why: str = "") -> None:
        self.file.let_go()
        self.file, self.not_kept, self._has_begun = RecordFile(None), why, False
        with self.file.opened(writing=True) as db:
            for badge, first_name in self.children.items():
                writing.add_child(db, self.name, badge, first_name)
            for tablet, seat in self.seats.items():
                writing.keep_seat(db, self.name, tablet, seat)


def _counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"
