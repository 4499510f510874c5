"""The same sheets for the projector, with nothing that could name a child."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from .marks import Assumption, Corrections, Sheet, Unread

_WHY = "Show the names to see why."
_ASSUMED = "Show the names to see what was assumed"


def without_names(sheets: Iterable[Sheet]) -> list[Sheet]:
    """A file's name, a title, a heading and an unread line may all hold a child's name."""
    children = count(1)
    return [
        replace(
            sheet,
            name=f"Sheet {number}",
            players=tuple(replace(each, name=f"Child {next(children)}") for each in sheet.players),
            unread=tuple(Unread(each.line, "", _WHY) for each in sheet.unread),
            assumptions=tuple(Assumption(each.line, _ASSUMED) for each in sheet.asked[:1]),
            columns=tuple(each._replace(heading="") for each in sheet.columns),
            corrections=Corrections(),
            skipped=(),
            text="",
        )
        for number, sheet in enumerate(sheets, 1)
    ]
