"""What a hidden tile says about itself."""

from enum import StrEnum, auto
from typing import NamedTuple

from triominos.languages import _
from triominos.rules import Tile
from triominos.tutor.picker import Picker


class About(StrEnum):
    WORTH = auto()
    CORNER = auto()
    DOUBLE = auto()


class Clue(NamedTuple):
    """Without `true`, it says what the tile does not have."""

    about: About
    number: int = 0
    true: bool = True

    def holds(self, tile: Tile) -> bool:
        if self.about == About.WORTH:
            return tile.sum == self.number
        has_double = len({*tile.corners}) < 3
        return self.true == (
            has_double if self.about == About.DOUBLE else self.number in tile.corners
        )

    @property
    def sentence(self) -> str:
        sentence = {
            (About.WORTH, True): _("I am worth {number}."),
            (About.CORNER, True): _("I have a {number}."),
            (About.CORNER, False): _("I have no {number}."),
            (About.DOUBLE, True): _("I have a double."),
            (About.DOUBLE, False): _("I have no double."),
        }[self.about, self.true]
        return sentence.format(number=self.number)


def clues_for(me: Tile, rack: list[Tile], picker: Picker) -> tuple[Clue, ...]:
    """Its worth, and then whatever rules out another tile, until only `me` is left."""
    numbers = sorted({number for tile in rack for number in tile.corners})
    corners = picker.mixed(Clue(About.CORNER, n, n in me.corners) for n in numbers)
    double = Clue(About.DOUBLE, true=Clue(About.DOUBLE).holds(me))
    clues = []
    for clue in (Clue(About.WORTH, me.sum), *picker.mixed([double, corners[0]]), *corners):
        if len(left := [*filter(clue.holds, rack)]) < len(rack):
            clues.append(clue)
            rack = left
    return tuple(clues)
