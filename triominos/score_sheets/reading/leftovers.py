"""What goes with "left": three digits are a tile, and one or two digits are points."""

import re

from triominos.tutor.marking import Left
from .spelling import CLEAR_TILE, NO_TILE, TILE, corners
from .vocabulary import FINAL, LEFT

_AND = r"(?: ?(?:[,;+&]|and) ?| )"
_ITEM = re.compile(
    rf"(?:(?P<tile>{TILE})|-?(?P<points>\d\d?)(?!\d))"
    rf"(?:=(?P<sum>\d{{1,4}})(?!\d))?(?P<gap>{_AND}*)"
)
_COUNTED = re.compile(rf"^(?:\d\d?|one|two|three|four|five)(?: tiles?)? {LEFT}[ :=,;-]+(?=[\dj])")
# "2 tiles left" does not say what they are worth, and no tile is worth 1 or 2.
_LEFT_LAST = re.compile(
    rf"(?:^(?![12] left)((?:[-+/,;&\d ]|and|j|joker){{1,200}}?(?:=\d+)?|{NO_TILE}|no(?: tiles)?)"
    rf"|(?:(?<==\d)|(?<==\d\d))[,;] ?({CLEAR_TILE}|[3-9]|\d\d))"
    rf"[ ,;:-]+(?!tile){LEFT}(?=[ ,;]*(?:$|{FINAL}))"
)


def left_first(text: str) -> str:
    """
    >>> [left_first(each) for each in ("4 left over", "2 tiles left: 111, 112")]
    [' left 4', 'left 111, 112']
    """
    text = re.sub(r"^no tiles left", "left 0", text)
    if (counted := _COUNTED.match(text)) and re.search("tile|:", counted[0]):
        return f"left {text[counted.end() :]}"
    return _LEFT_LAST.sub(lambda found: f" left {found[1] or found[2]}", text)


def leftovers(text: str) -> list[Left]:
    """A written sum belongs to everything since the last one. Raises ValueError.

    >>> leftovers("555, 7"), leftovers("255+111=15")[0].sum
    ([Left(corners=(5, 5, 5), sum=None), Left(corners=None, sum=7)], 15)
    """
    done: list[Left] = []
    waiting: list[Left] = []
    at, gap = 0, ""
    while at < len(text) and not re.fullmatch(rf"{NO_TILE}|0", text):
        if not (item := _ITEM.match(text, at)):
            raise ValueError(text)
        left = Left(corners(item["tile"])) if item["tile"] else Left(sum=int(item["points"]))
        # The 12 of "255 12" may be its sum, or more points.
        if waiting and left.sum and gap in (" ", ";", ","):
            raise ValueError(text)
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
    each = ((left.sum or 0,) if left.corners is None else left.corners for left in lefts)
    return tuple(number for numbers in each for number in numbers)
