"""A child's history: their first answers to facts, day by day, and the lessons that they finished.

It only ever grows, and all else is worked out from it. docs/formats.md describes its file.
"""

import json
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple, TypeVar

from triominos.formats.badges import ANIMALS
from triominos.languages.printable import printable
from .families import FAMILY_OF, Fact

FORMAT, VERSION = "triominos-practice", 1
MOST_BYTES = 2 * 10**6
_NOT_PRACTICE = "That file is not saved practice. Choose one whose name ends in “practice.json”."

T = TypeVar("T")


class BadHistory(ValueError):
    """The message is for the adult."""


class Try(NamedTuple):
    """A first answer. It `took` so many milliseconds, or 0 if it was not timed."""

    fact: Fact
    right: bool
    took: int = 0


@dataclass
class History:
    days: dict[date, list[Try]] = field(default_factory=dict)
    lessons: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.days or self.lessons)

    def add(self, news: "History") -> int:
        """What is here already is not added twice. Gives the number of new answers."""
        added = 0
        for day, tries in news.days.items():
            own = self.days.get(day, [])
            self.days[day] = [*dict.fromkeys([*own, *tries])]
            added += len(self.days[day]) - len(own)
        self.lessons = [*dict.fromkeys([*self.lessons, *news.lessons])]
        return added

    def without(self, day: date) -> "History":
        return History({other: each for other, each in self.days.items() if other != day})


def written(badge: str, history: History) -> dict[str, Any]:
    days = {day.isoformat(): tries for day, tries in history.days.items()}
    head = {"format": FORMAT, "version": VERSION, "badge": badge}
    return head | {"lessons": history.lessons, "days": days}


def read(text: str) -> tuple[str, History]:
    """Gives the badge and its history. All of it is checked first. Raises BadHistory."""
    try:
        file = json.loads(text)
    except (ValueError, RecursionError):
        if FORMAT in text[:200]:
            raise BadHistory("That file is cut short or damaged. Save it again.") from None
        raise BadHistory(_NOT_PRACTICE) from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise BadHistory(_NOT_PRACTICE)
    try:
        if _as(int, file["version"]) > VERSION:
            raise BadHistory("That file is from a newer Triominos. Update this one, to open it.")
        if file["version"] != VERSION or file["badge"] not in ANIMALS:
            raise ValueError("its version or its badge is not known")
        lessons = [_as(str, lesson) for lesson in _as(list, file["lessons"])]
        days = {
            date.fromisoformat(day): [_try_in(*_as(list, each)) for each in _as(list, tries)]
            for day, tries in _as(dict, file["days"]).items()
        }
    except BadHistory:
        raise
    except (KeyError, TypeError, ValueError) as error:
        why = f"it lacks {error}" if isinstance(error, KeyError) else printable(str(error), 80)
        raise BadHistory(f"That file is damaged ({why}), so none of it was opened.") from None
    return file["badge"], History({day: tries for day, tries in days.items() if tries}, lessons)


def _try_in(*row: object) -> Try:
    if len(row) != 3 or _as(str, row[0]) not in FAMILY_OF or _as(int, row[2]) < 0:
        raise ValueError(f"{list(row)} is no answer")
    return Try(_as(str, row[0]), _as(bool, row[1]), _as(int, row[2]))


def _as(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise TypeError(f"it holds {str(value)[:20]!r}")
    return value
