"""Today's lesson: the one that the teacher has picked, or else the next in the plan."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path

from triominos.formats.saving import write_file
from triominos.languages import known_language
from triominos.tutor.results import AFTER, BEFORE
from .offers import Offer, offers, own_offers, shipped_offers
from .record import USUAL_CLASS, reading, record_in
from .record.file import RecordFile, RecordTrouble
from .record.rows import now, today

# Each day of the plan: what the record calls it, and what `triominos class` calls it.
PLAN: dict[str, int | str] = {
    BEFORE: "check-before",
    **{str(number): number for number in range(1, 9)},
    AFTER: "check-after",
}
_PICKS = ".today.json"


@dataclass(frozen=True)
class Picks:
    """What the teacher has picked on their home page: a class, its language, and its lesson.

    `lessons` has, for each class, a notebook's address and the time at which it was picked.
    """

    name: str = ""
    language: str = ""
    lessons: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def load(cls, folder: Path) -> "Picks":
        """A file that is missing or damaged costs only a pick, so it counts as empty."""
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            kept = json.loads((folder / _PICKS).read_bytes())
            lessons = {name: [str(what), str(at)] for name, (what, at) in kept["lessons"].items()}
            return cls(str(kept["name"]), known_language(str(kept["language"])) or "", lessons)
        return cls()

    def keep(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        write_file(folder / _PICKS, json.dumps(asdict(self)).encode())

    def with_lesson(self, name: str, offer: Offer, at: str = "") -> "Picks":
        return replace(self, lessons=self.lessons | {name: [offer.address, at or now()]})


def planned() -> list[Offer]:
    return [shipped_offers()[each] for each in PLAN.values()]


def todays_class(folder: Path, picks: Picks) -> str:
    """The class that the teacher has picked, or else the one that was taught last."""
    if picks.name:
        return picks.name
    with suppress(RecordTrouble), RecordFile(record_in(folder), read_only=True).opened() as db:
        return next(iter(reading.classes(db)), USUAL_CLASS)
    return USUAL_CLASS


def todays_lesson(folder: Path, picks: Picks | None = None) -> Offer:
    """A pick holds until the day after the class has answered something."""
    picks = picks or Picks.load(folder)
    name, last_answer, last_planned = todays_class(folder, picks), "", ("", "")
    with suppress(RecordTrouble), RecordFile(record_in(folder), read_only=True).opened() as db:
        last_answer = reading.last_answered(db, name, before=today())[1]
        last_planned = reading.last_answered(db, name, lessons=list(PLAN))

    address, picked_at = picks.lessons.get(name, ("", ""))
    if picked_at > last_answer:
        for offer in offers(folder):
            if offer.address == address:
                return _as_edited(offer, folder, since=picked_at)

    day, (lesson, at) = 0, last_planned
    if lesson:
        day = list(PLAN).index(lesson) + (0 if at >= today() else 1)
    return _as_edited(planned()[min(day, len(PLAN) - 1)], folder)


def _as_edited(offer: Offer, folder: Path, since: str = "") -> Offer:
    """A teacher who has changed a lesson, `since` they picked it, means to teach their own copy."""
    for own in own_offers(folder):
        changed = datetime.fromtimestamp(own.path.stat().st_mtime).isoformat()
        if own.path.name == offer.path.name and changed > since:
            return own
    return offer
