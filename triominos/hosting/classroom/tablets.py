"""What each tablet is showing, and the work that its page has open."""

import re
import time
from dataclasses import dataclass, field
from typing import Any

from triominos.formats.badges import BADGES
from triominos.formats.kept_work import LONGEST
from triominos.teacher.record.open_work import OpenWork
from triominos.teacher.record.rows import MOST_AT_A_TABLET, Seat, badges_of, owner_of
from triominos.teacher.record.tablets_work import TabletsWork
from triominos.tutor.reports import Report

# No tablet ever kept this many pieces of work, so a browser that invents them cannot fill the disk.
_MOST_OFFERS = 200
_LONGEST_PLACE = 100
# JSON can spell half of a character, which SQLite cannot store.
_NO_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass
class TabletState:
    """`part` is the hash of the part on show, and `screen` the place of its activity.

    `touched` is in seconds, by the monotonic clock.
    """

    touched: float = field(default_factory=time.monotonic)
    sockets: int = 0
    part: str = ""
    screen: str = ""
    open_work: dict[str, OpenWork] = field(default_factory=dict)
    taken_in: int = 0

    @property
    def report(self) -> Report | None:
        """How the child is getting on with the activity that is on show."""
        work = self.open_work.get(self.screen)
        return work.report if work and work.is_current else None

    def offered(self, said: object, seat: Seat | None) -> TabletsWork | None:
        """A piece of work from the tablet's own storage, if it is one. `seat` is who is there.

        The first release's work has no badge, and goes to the first child who sits down at it.
        """
        match said:
            case {"place": str(place), "owner": str(owner), "at": int(at), "work": str(text)}:
                if not owner and seat and not seat.displaced:
                    owner = seat.owner_at(place)
                badges = badges_of(owner)
                if (
                    self.taken_in < _MOST_OFFERS
                    and len(badges) <= MOST_AT_A_TABLET
                    and all(badge in BADGES for badge in badges)
                    and len(place) <= _LONGEST_PLACE
                    and len(text) <= LONGEST
                    and not _NO_CHARACTER.search(place + text)
                ):
                    # A tablet's clock may say anything.
                    at = min(max(at, 10**9), time.time_ns() // 10**6)
                    return TabletsWork(owner_of(badges), place, _id_in(said), at, text)
        return None


def _id_in(said: Any) -> str:  # noqa: ANN401
    return str(said.get("id", ""))[:40]
