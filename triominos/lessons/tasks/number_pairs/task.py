"""The two parts of a number: seen at a quick look, or found one pair after another."""

from dataclasses import dataclass, replace
from typing import Self

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.task import Task
from triominos.lessons.writing.asking import listed, pair_in, some_of
from triominos.lessons.writing.choosing import Numbers, Pick, building_block, how_many, numbers
from triominos.lessons.writing.mistakes import must_be
from triominos.tutor.picker import Picker
from triominos.tutor.problems import HIGHEST_CORNER, Blank, Chosen, Equation, Sum, Term
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying
from triominos.tutor.strategies import without

# The cover is tapped in the picture. Its number is beyond those of the buttons.
COVER = 100


@stored("quick-look")
@dataclass(frozen=True)
class QuickLook(Task):
    """A tap on the cover lifts it for a moment, at any time. The other taps are the parts seen."""

    pair: tuple[int, ...]

    @property
    def looks(self) -> int:
        return self.taps.count(COVER)

    @property
    def seen(self) -> tuple[int, ...]:
        return tuple(tap for tap in self.taps if tap != COVER)

    @property
    def uncovered(self) -> bool:
        """A child who has missed twice gets all the time they need to count."""
        return len(self.refused) >= 2

    @property
    def problem(self) -> Sum:
        return Sum((*self.seen, *without(self.pair, self.seen)))

    @property
    def wanted(self) -> list[int]:
        return without(self.pair, self.seen) if self.looks else [COVER]

    @property
    def on_the_pad(self) -> bool:
        return self.looks > 0

    @property
    def guided(self) -> bool:
        return not self.looks

    @property
    def spare(self) -> list[int]:
        return [] if self.uncovered else [COVER]

    @property
    def terms(self) -> list[Term]:
        if not self.looks:
            return []
        if not self.seen:
            return [Blank(), "+", Blank("")]
        if self.wanted:
            return [Chosen(self.seen[0]), "+", Blank()]
        return self.problem.terms

    @property
    def is_a_tool(self) -> bool:
        return True

    def tap(self, *targets: int) -> Self:
        if targets == (COVER,):
            return replace(self, taps=(*self.taps, COVER), just_refused=None)
        return super().tap(*targets)

    def refuses(self, target: int) -> bool:
        return self.looks > 0

    def instruction(self) -> Saying:
        if not self.looks:
            return Saying(Cue.LOOK, _("Tap the cover. Look quickly!"))
        if self.just_refused is not None and self.uncovered:
            missed = _("Not {missed}.").format(missed=self.just_refused)
            return Saying(Cue.AGAIN, f"{missed} {_('Count the dots in one part.')}")
        if self.just_refused is not None:
            sentence = _("Not {missed}. Tap the cover to look again.")
            return Saying(Cue.AGAIN, sentence.format(missed=self.just_refused))
        if self.seen:
            return Saying(Cue.FIND, _("How many were in the other part?"))
        return Saying(Cue.FIND, _("How many were in one part?"))


@stored("every-pair")
@dataclass(frozen=True)
class EveryPair(Task):
    """The tap is one part of `whole`, and its partner is then asked.

    `found` has the first part of each pair so far. A ticket asks for the partner of `one_part`.
    """

    whole: int
    one_part: int
    found: tuple[int, ...] = ()

    @property
    def pairs(self) -> int:
        """A pair that is turned round is the same pair."""
        return self.whole // 2 + 1

    @property
    def problem(self) -> Equation:
        part = self.taps[0] if self.taps else self.one_part
        return Equation((part, self.whole - part), unknown=1, turned=True)

    @property
    def wanted(self) -> list[int]:
        used = {*self.found, *(self.whole - part for part in self.found)}
        # The pair with 0 is the hardest to think of, so a hint points to it last.
        parts = (*range(1, self.whole + 1), 0)
        return [] if self.taps else [part for part in parts if part not in used]

    @property
    def on_the_pad(self) -> bool:
        return True

    @property
    def terms(self) -> list[Term]:
        if self.taps:
            return [self.whole, "=", Chosen(self.taps[0]), "+", Blank()]
        return [self.whole, "=", Blank(), "+", Blank("")]

    @property
    def is_a_tool(self) -> bool:
        return True

    @property
    def follow_up(self) -> Task | None:
        found = (*self.found, *self.taps)
        return EveryPair(self.whole, self.one_part, found) if len(found) < self.pairs else None

    def afresh(self) -> "EveryPair":
        return EveryPair(self.whole, self.one_part)

    def refuses(self, target: int) -> bool:
        return True

    def instruction(self) -> Saying:
        cue, refused = Cue.AGAIN, self.just_refused
        if refused is None and self.found:
            cue, sentence = Cue.FIND, _("Find another pair. Pick a part.")
        elif refused is None:
            cue, sentence = Cue.FIND, _("Break {whole} in two. Pick a part.")
        elif refused > self.whole:
            sentence = _("{part} is more than {whole}.")
        else:
            sentence = _("You have the pair with {part} already.")
        return Saying(cue, sentence.format(whole=self.whole, part=refused))

    def asking(self, question: Question) -> Saying:
        return Saying(Cue.FIND, _("How many more make {total}?").format(total=self.whole))

    def praise(self, question: Question) -> Saying:
        if self.follow_up:
            sentence = _("Yes! {0} and {1} make {whole}.")
        else:
            sentence = _("Yes! You found every pair for {whole}.")
        return Saying(Cue.RIGHT, sentence.format(*self.problem.parts, whole=self.whole))


@building_block
def quick_look(sides: str, *, count: int | None = None) -> Pick:
    """A side of a tile, such as "3+2", shows for a moment. Say its parts, and then their whole."""
    pairs = [pair_in(each, HIGHEST_CORNER, "3+2") for each in listed(sides)]
    return some_of([QuickLook(pair) for pair in pairs], count)


@building_block
def every_pair(whole: Numbers, *, count: int | None = None) -> Pick:
    """Find all the pairs that make a number."""
    wholes, times = numbers(whole, "the whole"), how_many(count)
    if wholes[0] < 2 or wholes[-1] > 10:
        raise must_be("the whole", "from 2 to 10", wholes[0] if wholes[0] < 2 else wholes[-1])

    def pick(picker: Picker) -> list[Task]:
        tasks: list[Task] = []
        for each in picker.some(times, wholes):
            tasks += picker.some(1, [EveryPair(each, part) for part in range(1, each)])
        return tasks

    return pick
