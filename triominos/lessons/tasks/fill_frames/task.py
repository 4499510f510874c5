"""Fill ten-frames, from a tile or from a short story with three numbers."""

from dataclasses import dataclass
from typing import Literal, Self

from triominos.formats.stored import stored
from triominos.languages import _, ngettext
from triominos.lessons.splitting import Split
from triominos.lessons.task import Task
from triominos.lessons.writing.choosing import Pick, Which, building_block, picked
from triominos.lessons.writing.mistakes import one_of
from triominos.rules import Tile
from triominos.tutor.problems import Addend, Blank, Chosen, Sum, Term, Told, added
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying

Thing = Literal["fish", "balloon", "flower"]
THINGS: tuple[Thing, ...] = ("fish", "balloon", "flower")
ANIMALS = ("fox", "owl", "frog")


@stored("fill-frames")
@dataclass(frozen=True)
class FillFrames(Task):
    """The first taps are the groups, and the rest are the parts that the last is split into.

    A story is about a `thing`, and is told in order. On a ticket it is `bare`: it is told all at
    once, and has no frames.
    """

    tile: Tile
    thing: Thing | None = None
    bare: bool = False

    @property
    def problem(self) -> Sum:
        return Sum.of(self.tile)

    @property
    def groups(self) -> tuple[int, ...]:
        """The groups that have been tapped. A corner of 0 has no group to tap."""
        return self.taps[: 3 - self.tile.corners.count(0)]

    @property
    def chosen(self) -> tuple[int, ...]:
        return tuple(self.tile.corners[group] for group in self.groups)

    @property
    def split(self) -> Split | None:
        """The last group is split if it does not fit in the first frame."""
        split = Split(sum(self.chosen[:2]), sum(self.chosen[2:]), self.taps[3:])
        return split if len(split.parts) == 2 else None

    @property
    def wanted(self) -> list[int]:
        if self.bare:
            return []
        if self.split:
            return self.split.wanted
        corners = self.tile.corners
        left = [group for group, dots in enumerate(corners) if dots and group not in self.taps]
        return left[:1] if self.thing else sorted(left, key=lambda group: -corners[group])

    @property
    def on_the_pad(self) -> bool:
        return bool(self.split)

    @property
    def guided(self) -> bool:
        return bool(self.thing) and not self.split

    @property
    def terms(self) -> list[Term]:
        if self.bare:
            return [Told(" ".join(map(self.sentence_about, range(3)))), Blank()]
        if self.split:
            return self.split.terms
        if self.wanted:
            return [*added(self.chosen), "+", Blank("")] if self.taps else []
        if self.tile.sum > 10:
            return [Chosen(10), "+", Addend(self.chosen[-1]), "=", Blank()]
        zeros = [number for number in self.tile.corners if number == 0]
        return [*added([*self.chosen, *zeros]), "=", Blank()]

    @property
    def is_a_tool(self) -> bool:
        return not self.bare

    def alone(self) -> Task:
        return FillFrames(self.tile, self.thing, bare=True) if self.thing else super().alone()

    def refuses(self, target: int) -> bool:
        return bool(self.split)

    def tap_on(self, shown: object) -> Self:
        return super().tap_on(shown) if self.split else self.tap_among(self.tile.corners, shown)

    def instruction(self) -> Saying:
        if split := self.split:
            first = _("Split the {amount}. How many make ten?").format(amount=split.amount)
            return split.instruction(first, self.just_refused)
        if self.thing:
            return Saying(Cue.TAP, self.sentence_about(len(self.taps)))
        if self.taps:
            return Saying(Cue.TAP, _("Which group goes in next?"))
        return Saying(Cue.TAP, _("Tap a group to fill the ten-frame."))

    def sentence_about(self, group: int) -> str:
        assert self.thing
        count = self.tile.corners[group]
        opening = {
            "fish": ngettext("Fox catches {count} fish.", "Fox catches {count} fish.", count),
            "balloon": ngettext("Fox has {count} balloon.", "Fox has {count} balloons.", count),
            "flower": ngettext("Fox picks {count} flower.", "Fox picks {count} flowers.", count),
        }[self.thing]
        second = ngettext("Owl brings {count} more.", "Owl brings {count} more.", count)
        third = ngettext("Frog brings {count} more.", "Frog brings {count} more.", count)
        return (opening, second, third)[group].format(count=count)

    def asking(self, question: Question) -> Saying:
        sentence = {
            "fish": _("How many fish in all?"),
            "balloon": _("How many balloons in all?"),
            "flower": _("How many flowers in all?"),
            None: _("How many in all?"),
        }[self.thing]
        return Saying(Cue.ADD, sentence)


@building_block
def fill_frames(tiles: Which, *, count: int | None = None) -> Pick:
    """Pour each group into the ten-frames, and split the one that does not fit."""
    pick = picked(tiles, count)
    return lambda picker: [FillFrames(tile) for tile in pick(picker)]


@building_block
def story(tiles: Which, *, count: int | None = None, about: Thing | None = None) -> Pick:
    """Fox, Owl and Frog each bring as many things as a corner has dots."""
    pick = picked(tiles, count, lambda tile: all(tile.corners), "with no 0 for a story")
    things = THINGS if about is None else [one_of(about, "about", THINGS)]
    return lambda picker: [FillFrames(tile, picker.some(1, things)[0]) for tile in pick(picker)]
