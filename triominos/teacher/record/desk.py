"""The teacher's two pages for changing a class: its list, and putting its record right.

They are drawn as HTML, for the teacher's home. desk.js sends each tap back as an order.
"""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, Protocol, TypeVar

from jinja2 import Environment, FileSystemLoader

from triominos.formats.badges import BADGES, DEALT, badge_name
from triominos.languages import in_language
from triominos.tutor.results import lesson_name
from . import class_list, fixes, reading
from .file import RecordFile, RecordTrouble, Refused
from .reading import RunSummary
from .rows import TICKET, badges_of, today

T = TypeVar("T")
_RUNS_AT_A_TIME, _CHANGES_AT_A_TIME = 20, 8
_PARTS = {"warm-up": "Warm up", "try-it": "Try it", TICKET: "Ticket"}
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True
)


class OneClass(Protocol):
    """Each calls `action` with the open record and the class's name, or raises RecordTrouble."""

    def look(self, action: Callable[[Connection, str], T]) -> T: ...

    def change(self, action: Callable[[Connection, str], T]) -> T: ...


class ClassOnFile(NamedTuple):
    """A class that is not under way."""

    file: RecordFile
    name: str

    def look(self, action: Callable[[Connection, str], T]) -> T:
        with self.file.opened() as db:
            return action(db, reading.class_called(db, self.name))

    def change(self, action: Callable[[Connection, str], T]) -> T:
        with self.file.opened(writing=True) as db:
            return action(db, reading.class_called(db, self.name))


class Sitting(NamedTuple):
    id: int
    at: str
    on_a_tablet: bool
    runs: list[RunSummary]


class Desk:
    """`record` gives the class that the teacher has picked, and `picture` a badge's address.

    A phone has no `list_too`. Only the teacher's own computer has `names_too`.
    """

    def __init__(
        self,
        record: Callable[[], OneClass],
        picture: Callable[[str], str],
        list_too: bool,
        names_too: bool,
    ) -> None:
        self._record, self._picture = record, picture
        self._list_too, self._names_too = list_too, names_too
        self.page = "fixing"
        self._badge, self._pages_shown = "", 1
        # An order that is waiting for the teacher to say to whom.
        self._asking: dict[str, Any] | None = None
        self._note, self._refused = "", False
        self._typed: dict[str, str] = {}

    def hear(self, order: dict[str, Any]) -> bool:
        """Carries out an order from desk.js, and says whether the page must be drawn again."""
        was_refused = self._refused
        self._note, self._refused, self._typed = "", False, {}
        try:
            with in_language("en"):
                self._look_around(order)
                self._put_right(order)
                if self._list_too:
                    self._change_the_list(order)
        except RecordTrouble as trouble:
            self._note, self._refused = str(trouble), True
            # What the teacher typed stays in its boxes, for them to mend.
            self._typed = order.get("fields", {})
        # A name is kept as its box is left, and drawing would disturb the next box.
        return order.get("do") != "rename" or self._refused or was_refused

    def html(self) -> str:
        with in_language("en"):
            try:
                shown = self._record().look(self._read)
            except RecordTrouble as trouble:
                shown, self._note, self._refused = {}, str(trouble), True
            return _TEMPLATES.get_template("desk.html.j2").render(
                page=self.page if shown else "",
                names_too=self._names_too,
                note=self._note,
                refused=self._refused,
                typed=self._typed,
                chosen=self._badge,
                asking=self._asking,
                picture=self._picture,
                badge_name=badge_name,
                badges_of=badges_of,
                when=when,
                title=_title,
                **shown,
            )

    def _look_around(self, order: dict[str, Any]) -> None:
        match order:
            case {"do": "show", "page": "list"} if self._list_too:
                self.page = "list"
                if not self._record().look(reading.children):
                    self._record().change(class_list.begin_class)
            case {"do": "show", "page": "fixing", **more}:
                self.page, self._asking = "fixing", None
                if "badge" in more:
                    self._badge = more["badge"] if more["badge"] in BADGES else ""
                    self._pages_shown = 1
            case {"do": "earlier"}:
                self._pages_shown += 1
            case {"do": "ask", "then": dict(then), "question": str(question)}:
                self._asking = {"then": then, "question": question}

    def _put_right(self, order: dict[str, Any]) -> None:
        badge = self._badge
        action: Callable[[Connection, str], None]
        match order:
            case {"do": "move", "run": str(run), "to": str(right)}:
                action = partial(fixes.move, run_id=_number(run), wrong=badge, right=right)
            case {"do": "wrong badge", "sitting": str(sitting), "to": str(right)}:
                action = partial(
                    fixes.wrong_badge, sitting=_number(sitting), wrong=badge, right=right
                )
            case {"do": "swap", "all": bool(every_day), "to": str(other)} if badge:
                since = "" if every_day else today()
                action = partial(fixes.swap, one=badge, other=other, since=since)
            case {"do": "remove", "run": str(run)}:
                action = partial(fixes.remove, run_id=_number(run))
            case {"do": "allow", "run": str(run)}:
                action = partial(fixes.allow_again, run_id=_number(run))
            case {"do": "undo", "change": str(change)}:
                action = partial(fixes.undo, change_id=_number(change))
            case _:
                return
        self._asking = None
        self._record().change(action)
        if order["do"] == "undo":
            self._note = "That is undone."
        else:
            self._note = self._record().look(_last_change)

    def _change_the_list(self, order: dict[str, Any]) -> None:
        change = self._record().change
        match order:
            case {"do": "rename", "badge": str(badge), "name": str(first_name)} if self._names_too:
                change(partial(class_list.rename, typed={badge: first_name}))
            case {"do": "paste", "fields": {"pasted": str(pasted)}} if self._names_too:
                count = change(partial(class_list.add_names, pasted=pasted))
                self._note = f"Names added: {count}. Check that each is beside the right badge."
            case {"do": "clear names"}:
                change(class_list.clear_names)
            case {"do": "size", "fields": {"size": str(size)}}:
                if not size.strip().isdecimal():
                    raise Refused("Type how many children there are, as a number.")
                change(partial(class_list.set_size, size=_number(size.strip())))
            case {"do": "add badge", "fields": {"badge": str(badge)}}:
                change(partial(class_list.add_badge, badge=badge))
            case {"do": "take off", "badge": str(badge)} if badge in BADGES:
                change(partial(class_list.take_off, badge=badge))
                self._note = f"“{badge_name(badge)}” is off the list. Its answers are still kept."

    def _read(self, db: Connection, name: str) -> dict[str, object]:
        children = reading.children(db, name)
        if self.page == "list":
            unlisted = [badge for badge in BADGES if badge not in children]
            return {
                "children": children,
                "unlisted": [badge for badge in unlisted if badge in DEALT],
                "older": [badge for badge in unlisted if badge not in DEALT],
            }
        most_runs = self._pages_shown * _RUNS_AT_A_TIME
        most_changes = self._pages_shown * _CHANGES_AT_A_TIME
        runs = reading.runs_of(db, name, self._badge, most_runs + 1) if self._badge else []
        changes = fixes.changes(db, name)
        return {
            "children": children,
            "off_the_list": sorted(class_list.used_badges(db, name) - children.keys()),
            "sittings": self._sittings(db, name, runs[:most_runs]),
            "carried_on": {run for each in runs if not each.shared for run in each.run.earlier},
            "more_runs": len(runs) > most_runs,
            "changes": changes[:most_changes],
            "more_changes": len(changes) > most_changes,
        }

    def _sittings(self, db: Connection, name: str, runs: list[RunSummary]) -> list[Sitting]:
        """The newest comes first, with its runs in the order that they were done."""
        found: dict[int, Sitting] = {}
        for seat in reading.seats(db, name, today()).values():
            if self._badge in seat.badges and not seat.displaced:
                found[seat.sitting] = Sitting(seat.sitting, seat.at, True, [])
        for each in reversed(runs):
            sitting = each.run.sitting
            found.setdefault(sitting, Sitting(sitting, each.run.at, False, [])).runs.append(each)
        return sorted(found.values(), key=lambda sitting: sitting.at, reverse=True)


def _last_change(db: Connection, name: str) -> str:
    return fixes.changes(db, name)[0].told(reading.children(db, name))


def when(at: str) -> str:
    """
    >>> when("2026-09-07T09:30:00")
    'Mon 7 Sep 2026, 09:30'
    """
    if at[:10] == today():
        return f"Today, {at[11:16]}"
    time = datetime.fromisoformat(at)
    return f"{time:%a} {time.day} {time:%b %Y, %H:%M}"


def _title(found: RunSummary) -> str:
    lesson, part = lesson_name(found.run.lesson), found.run.part
    if not part or (found.result and found.result.is_check):
        return lesson or "Earlier work"
    return f"{lesson}: {_PARTS.get(part, part.title())}".removeprefix(": ")


def _number(text: str) -> int:
    """Ids travel as text, since they are too large for a browser's numbers."""
    return int(text) if text.isdecimal() and len(text) < 20 and int(text) < 2**63 else -1
