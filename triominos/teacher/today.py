"""Today for a class: its day of the plan, or a lesson that the teacher has picked in its place."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from triominos.formats.saving import write_file
from triominos.languages import known_language
from triominos.lessons.writing.mistakes import LessonMistake
from .offers import REVIEW, Offer, offers, own_offers
from .planning.days import Calendar, DayPart
from .planning.following import Taught, day_reached
from .planning.reading import calendars_in, shipped_calendars
from .record import USUAL_CLASS, reading, record_in
from .record.file import RecordFile, RecordTrouble
from .record.rows import now, today

_PICKS = ".today.json"


class Place(NamedTuple):
    """A class was on this `day` `at` this time. `nth` finds its `plan` if that has a new title."""

    plan: str
    nth: int
    day: int = 1
    at: str = ""


@dataclass(frozen=True)
class Picks:
    """What the teacher has picked on their home page: a class, its language, and its work.

    `lessons` has, for each class, a notebook's address and the time at which it was picked.
    """

    name: str = ""
    language: str = ""
    lessons: dict[str, list[str]] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)

    @classmethod
    def load(cls, folder: Path) -> "Picks":
        """A file that is missing or damaged costs only a pick, so it counts as empty."""
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError, OverflowError):
            kept = json.loads((folder / _PICKS).read_bytes())
            lessons = {name: [str(what), str(at)] for name, (what, at) in kept["lessons"].items()}
            places = {
                name: Place(str(plan), max(int(nth), 0), max(int(day), 1), str(at))
                for name, (plan, nth, day, at) in kept.get("places", {}).items()
            }
            language = known_language(str(kept["language"])) or ""
            return cls(str(kept["name"]), language, lessons, places)
        return cls()

    def keep(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        write_file(folder / _PICKS, json.dumps(asdict(self)).encode())

    def with_lesson(self, name: str, offer: Offer, at: str = "") -> "Picks":
        return replace(self, lessons=self.lessons | {name: [offer.address, at or now()]})

    def with_no_lesson(self, name: str) -> "Picks":
        return replace(self, lessons={n: each for n, each in self.lessons.items() if n != name})

    def with_place(self, name: str, place: Place) -> "Picks":
        return replace(self.with_no_lesson(name), places=self.places | {name: place})


class Today(NamedTuple):
    """The class is on this `day` of its `calendar`, whose parts are `planned`.

    The teacher may have `picked` something in their place. `mistake` is one in the teacher's
    copy of the plan, and until that is put right, the `calendars` are the shipped ones.
    """

    calendars: tuple[Calendar, ...]
    calendar: Calendar
    day: int
    planned: list[Offer]
    picked: Offer | None = None
    mistake: str = ""

    @property
    def parts(self) -> list[Offer]:
        return [self.picked] if self.picked else self.planned

    def moved_to(self, day: int) -> Place:
        day = min(max(day, 1), len(self.calendar.days))
        return Place(self.calendar.title, self.calendars.index(self.calendar), day, now())

    def suited(self, offer: Offer) -> Offer:
        """A review that is no part of the day is still of the lessons that the class has had."""
        if offer.address != REVIEW or offer.variant:
            return offer
        return offer._replace(variant=self.calendar.review_on(self.day))


def todays_class(folder: Path, picks: Picks) -> str:
    """The class that the teacher has picked, or else the one that was taught last."""
    if picks.name:
        return picks.name
    with suppress(RecordTrouble), RecordFile(record_in(folder), read_only=True).opened() as db:
        return next(iter(reading.classes(db)), USUAL_CLASS)
    return USUAL_CLASS


def today_in(folder: Path, picks: Picks | None = None) -> Today:
    """It blocks while an edited plan is tried. A pick holds until the day after it is taught."""
    picks = picks or Picks.load(folder)
    name, mistake = todays_class(folder, picks), ""
    try:
        calendars = calendars_in(folder)
    except LessonMistake as found:
        calendars, mistake = shipped_calendars(), str(found)
    place = picks.places.get(name)
    address, picked_at = picks.lessons.get(name, ("", ""))
    taught, is_over = dict[str, set[str]](), False
    with suppress(RecordTrouble), RecordFile(record_in(folder), read_only=True).opened() as db:
        taught = reading.taught(db, name, since=place.at if place else "")
        if address:
            is_over = any(date < today() for date in reading.taught(db, name, since=picked_at))

    calendar, day = _where(calendars, place, _by_their_files(taught, folder))
    planned = offers_for(calendar.days[day - 1], folder)
    standing = Today(calendars, calendar, day, planned, mistake=mistake)
    for offer in offers(folder) if address and not is_over else ():
        if offer.address == address:
            picked = standing.suited(_as_edited(offer, folder, since=picked_at))
            return standing if [picked] == planned else standing._replace(picked=picked)
    return standing


def offers_for(day: tuple[DayPart, ...], folder: Path) -> list[Offer]:
    own = {offer.path.name.casefold(): offer for offer in own_offers(folder)}
    found = []
    for part in day:
        name = part.shipped.path.name if part.shipped else str(part.what)
        # A teacher who has changed a lesson means to teach their own copy.
        if offer := own.get(name.casefold(), part.shipped):
            found.append(offer._replace(variant=part.variant))
    return found


def _where(
    calendars: tuple[Calendar, ...], place: Place | None, taught: Taught
) -> tuple[Calendar, int]:
    if not place:
        # Binder keeps no picks, so a downloaded class gets the plan that it seems to follow.
        reached = {each: day_reached(each, 1, taught, today()) for each in calendars}
        calendar = max(calendars, key=lambda each: reached[each][1])
        return calendar, reached[calendar][0]
    named = (each for each in calendars if each.title == place.plan)
    calendar = next(named, calendars[min(place.nth, len(calendars) - 1)])
    return calendar, day_reached(calendar, min(place.day, len(calendar.days)), taught, today())[0]


def _by_their_files(taught: Taught, folder: Path) -> Taught:
    """The record knows a teacher's own lesson by its title, and a plan knows it by its file."""
    files = {f"“{offer.title}”": offer.path.name.casefold() for offer in own_offers(folder)}
    return {date: {files.get(name, name) for name in names} for date, names in taught.items()}


def _as_edited(offer: Offer, folder: Path, since: str) -> Offer:
    """A teacher who has changed a lesson, `since` they picked it, means to teach their own copy."""
    for own in own_offers(folder):
        changed = datetime.fromtimestamp(own.path.stat().st_mtime).isoformat()
        if own.path.name == offer.path.name and changed > since:
            return own
    return offer
