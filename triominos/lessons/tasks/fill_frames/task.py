"""Fill ten-frames, from a tile or from a short story with three numbers."""

from dataclasses import dataclass
from typing import Literal, Self

from triominos.i18n import _, ngettext
from triominos.rules import Tile
from triominos.storage import stored
from triominos.tutor.problems import Sum
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying

from ...choosing import Pick, Which, building_block, picked
from ...mistakes import one_of
from ...task import Task

Thing = Literal["fish", "balloon", "flower"]
THINGS: tuple[Thing, ...] = ("fish", "balloon", "flower")


@stored("fill-frames")
@dataclass(frozen=True)
class FillFrames(Task):
    """The targets are the three groups. A story is about a `thing`, and is told in order."""

    tile: Tile
    thing: Thing | None = None

    has_dots = True

    @property
    def problem(self) -> Sum:
        return Sum.of(self.tile)

    @property
    def poured(self) -> list[int]:
        return [self.tile.corners[group] for group in self.taps]

    @property
    def wanted(self) -> list[int]:
        left = [n for n, dots in enumerate(self.tile.corners) if dots and n not in self.taps]
        return left[:1] if self.thing else sorted(left, key=lambda g: -self.tile.corners[g])

    @property
    def guided(self) -> bool:
        return True

    @property
    def shows_problem(self) -> bool:
        return not (self.thing and self.wanted)

    def tap_on(self, shown: object) -> Self:
        return self.tap_among(self.tile.corners, shown)

    def instruction(self) -> Saying:
        if self.thing:
            return Saying(Cue.TAP, self._story(self.thing))
        room = 10 - sum(self.poured)
        if not self.taps:
            return Saying(Cue.TAP, _("Tap a group to fill the ten-frame."))
        if room <= 0:
            return Saying(Cue.TAP, _("That is ten! Tap the last group."))
        sentence = ngettext(
            "Room for {room} more. Tap a group.", "Room for {room} more. Tap a group.", room
        )
        return Saying(Cue.TAP, sentence.format(room=room))

    def _story(self, thing: Thing) -> str:
        count = self.tile.corners[len(self.taps)]
        opening = {
            "fish": ngettext("Fox catches {count} fish.", "Fox catches {count} fish.", count),
            "balloon": ngettext("Fox has {count} balloon.", "Fox has {count} balloons.", count),
            "flower": ngettext("Fox picks {count} flower.", "Fox picks {count} flowers.", count),
        }[thing]
        second = ngettext("Owl brings {count} more.", "Owl brings {count} more.", count)
        third = ngettext("Frog brings {count} more.", "Frog brings {count} more.", count)
        return (opening, second, third)[len(self.taps)].format(count=count)

    def asking(self, question: Question) -> Saying:
        sentence = {
            "fish": _("How many fish in all?"),
            "balloon": _("How many balloons in all?"),
            "flower": _("How many flowers in all?"),
            None: _("Ten and some more. How many?")
            if self.tile.sum > 10
            else _("How many in all?"),
        }[self.thing]
        return Saying(Cue.ADD, sentence)


@building_block
def fill_frames(tiles: Which, *, count: int | None = None) -> Pick:
    """Tap each group to pour it into the ten-frames."""
    pick = picked(tiles, count)
    return lambda picker: [*map(FillFrames, pick(picker))]


@building_block
def story(tiles: Which, *, count: int | None = None, about: Thing | None = None) -> Pick:
    """Fox, Owl and Frog each bring as many things as a corner has dots."""
    pick = picked(tiles, count, lambda tile: all(tile.corners), "with no 0 for a story")
    things = THINGS if about is None else [one_of(about, "about", THINGS)]
    return lambda picker: [FillFrames(tile, *picker.some(1, things)) for tile in pick(picker)]
