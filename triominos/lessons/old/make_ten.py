"""Lesson 4: fill ten-frames, from a tile or from a short story with three numbers."""

from dataclasses import dataclass
from typing import Literal

from ...i18n import _, ngettext, translatable
from ...rules import Rules, Tile
from ...storage import stored
from ...tutor.problems import Hidden, Sum
from ...tutor.question import Level, Question
from ...tutor.replies import Cue, Saying
from ...tutor.strategies import Strategy
from ..picker import Picker
from ..plan import Difficulty, LessonPlan
from ..slides import Slide, slide
from ..task import Plain, Task

Thing = Literal["fish", "balloon", "flower"]
THINGS: tuple[Thing, ...] = ("fish", "balloon", "flower")


@stored("fill-frames")
@dataclass(frozen=True)
class FillFrames(Task):
    """The targets are the three groups. A story is about a `thing`, and is told in order."""

    tile: Tile
    thing: Thing | None = None

    @property
    def problem(self) -> Sum:
        return Sum.of(self.tile)

    @property
    def poured(self) -> list[int]:
        return [self.tile.corners[group] for group in self.taps]

    @property
    def wanted(self) -> list[int]:
        left = [group for group in range(3) if group not in self.taps]
        return left[:1] if self.thing else sorted(left, key=lambda g: -self.tile.corners[g])

    @property
    def guided(self) -> bool:
        return True

    @property
    def shows_problem(self) -> bool:
        return not (self.thing and self.wanted)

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


def _tiles(picker: Picker, difficulty: Difficulty) -> list[Tile]:
    """Exactly ten, then ten from two fives, then across ten."""
    ten = picker.tiles(difficulty.of(2, 1, 0), "box", lambda t: t.sum == 10)
    fives = picker.tiles(difficulty.of(3, 1, 1), "box", lambda t: t.corners.count(5) > 1)
    across = picker.tiles(
        difficulty.of(0, 3, 4), "box", lambda t: t.sum > 10 and t.corners.count(5) < 2
    )
    return [*ten, *fives, *across]


def _warm_up(picker: Picker, difficulty: Difficulty) -> list[Task]:
    starts = difficulty.of(range(6, 10), range(5, 10), range(1, 8))
    return [Plain(Hidden((start,), 10)) for start in picker.some(4, starts)]


def _hands_on(picker: Picker, difficulty: Difficulty) -> list[Task]:
    things = [None, None, None, *picker.some(2, THINGS)]
    return [FillFrames(*pair) for pair in zip(_tiles(picker, difficulty), things, strict=True)]


def _exit_ticket(picker: Picker, difficulty: Difficulty) -> list[Task]:
    *tiles, last = _tiles(picker, difficulty)
    return [*(Plain(Sum.of(tile)) for tile in tiles), FillFrames(last, picker.one(THINGS))]


def _show() -> list[Slide]:
    fives, across = FillFrames(Tile("355")), FillFrames(Tile("345"))
    return [
        slide(
            translatable("Which two groups fill the frame?"),
            "A ten-frame has ten boxes. Which two groups fill it exactly?",
            fives,
        ),
        slide(
            translatable("5 and 5 make ten."),
            "The frame is full, so we know it is ten without counting. How many are left?",
            fives.tap(1, 2),
        ),
        slide(
            translatable("Ten and 3 more is 13."),
            "One full frame and three more. That is how we write it: a 1 and a 3.",
            fives.tap(1, 2, 0),
            solved=True,
        ),
        slide(
            translatable("Here no two groups make ten."),
            "We can still fill a frame. Let us put in the two biggest groups.",
            across,
        ),
        slide(
            translatable("That is 9. Room for 1 more."),
            "The last group has 3. How many will fit? How many will be left over?",
            across.tap(2, 1),
        ),
        slide(
            translatable("Ten and 2 more is 12."),
            "We split the 3. One filled the ten, and two went into the next frame.",
            across.tap(2, 1, 0),
            solved=True,
        ),
    ]


def _talk() -> list[Slide]:
    story = FillFrames(Tile("445"), "fish")
    return [
        slide(
            translatable("Will the fish fit in one frame?"),
            "Fox catches 4 fish, Owl 4 and Frog 5. Is that more than ten? How do you know?",
            story,
        ),
        slide(
            translatable("How many of Frog's fish fit?"),
            "There are 8 in the frame. How must we split Frog's 5? Tell your partner.",
            story.tap(0, 1),
        ),
        slide(
            translatable("8 and 2 make ten. Then 3 more."),
            "Why is ten and three easier to see than four and four and five?",
            story.tap(0, 1, 2),
            solved=True,
        ),
    ]


LESSON = LessonPlan(
    title="Make ten, cross ten",
    warm_up=_warm_up,
    show=_show,
    cover=4,
    hands_on=_hands_on,
    tiles="box",
    rules=Rules(target=30),
    talk=_talk,
    exit_ticket=_exit_ticket,
    level=Level.FRAMES_OR_TRACK,
    prefer=Strategy.MAKE_TEN,
)
