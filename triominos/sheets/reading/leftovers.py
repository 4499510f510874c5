"""What follows "left": three digits are a tile, and one or two digits are points."""

import re

from ...teaching.marking import Left
from .cells import NO_TILE, TILE, Unreadable, corners

_ITEM = re.compile(
    rf"(?:(?P<tile>{TILE})|-?(?P<points>\d\d?)(?!\d))"
    r"(?: ?= ?(?P<sum>\d{1,4})(?!\d))?(?P<gap>(?: ?(?:[,;+&]|and) ?| |$)+)"
)


def leftovers(text: str) -> list[Left] | None:
    """A written sum belongs to everything since the last one. `text` is tidy.

    >>> leftovers("555, 7")
    [Left(corners=(5, 5, 5), sum=None), Left(corners=None, sum=7)]
    >>> leftovers("255 + 111 = 15")
    [Left(corners=(2, 5, 5, 1, 1, 1), sum=15)]
    """
    if re.fullmatch(rf"{NO_TILE}|0|", text):
        return []
    done: list[Left] = []
    waiting: list[Left] = []
    at, gap = 0, ""
    while at < len(text):
        if not (item := _ITEM.match(text, at)):
            return None
        if item["tile"]:
            left = Left(corners(item["tile"]))
        else:
            left = Left(sum=int(item["points"]))
            if gap in (" ", ";") and waiting and sum(_numbers(waiting)) == left.sum:
                _refuse_sum_or_points(waiting, left.sum)
        waiting.append(left)
        if item["sum"]:
            written = int(item["sum"])
            # In "255, 2+4+4 = 10" the sum is the last tile's alone.
            alone = abs(written - sum(_numbers([left]))) < abs(written - sum(_numbers(waiting)))
            together = [left] if alone and "+" not in gap else waiting
            done += [*waiting[: -len(together)], Left(_numbers(together), written)]
            waiting = []
        at, gap = item.end(), item["gap"]
    return done + waiting


def _numbers(lefts: list[Left]) -> tuple[int, ...]:
    return tuple(
        number
        for left in lefts
        for number in ((left.sum or 0,) if left.corners is None else left.corners)
    )


def _refuse_sum_or_points(before: list[Left], points: int | None) -> None:
    if all(left.corners for left in before):
        raise Unreadable(
            f"The {points} may be the sum of the leftovers, or more points. "
            f"Write “= {points}” for the sum, or “+ {points}” for more."
        )
