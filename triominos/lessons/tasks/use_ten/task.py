"""Add two numbers past ten, by making a ten or by using a double."""

from dataclasses import dataclass

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.splitting import Split
from triominos.lessons.task import Task
from triominos.lessons.writing.asking import listed, pair_in, some_of
from triominos.lessons.writing.choosing import Pick, building_block
from triominos.lessons.writing.mistakes import LessonMistake
from triominos.tutor.problems import Blank, Chosen, Sum, Term
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying
from triominos.tutor.strategies import Strategy

MAKE_TEN, DOUBLE = range(2)


@stored("use-ten")
@dataclass(frozen=True)
class UseTen(Task):
    """The first tap is on a way. The rest are the parts of the split, or what the double makes."""

    pair: tuple[int, ...]

    @property
    def problem(self) -> Sum:
        return Sum(self.pair)

    @property
    def way(self) -> int | None:
        return self.taps[0] if self.taps else None

    @property
    def split(self) -> Split:
        return Split(max(self.pair), min(self.pair), self.taps[1:])

    @property
    def ways_that_suit(self) -> list[int]:
        ways = [DOUBLE] if max(self.pair) - min(self.pair) <= 1 else []
        return [*ways, MAKE_TEN] if max(self.pair) < 10 < sum(self.pair) else ways

    @property
    def wanted(self) -> list[int]:
        if self.way is None:
            return self.ways_that_suit
        if self.way == MAKE_TEN:
            return self.split.wanted
        has_one_more = self.pair[0] != self.pair[1]
        return [2 * min(self.pair)] if has_one_more and len(self.taps) == 1 else []

    @property
    def on_the_pad(self) -> bool:
        return bool(self.taps)

    @property
    def terms(self) -> list[Term]:
        if self.way == MAKE_TEN:
            return self.split.terms
        if self.way == DOUBLE and self.wanted:
            return [min(self.pair), "+", min(self.pair), "=", Blank()]
        if len(self.taps) > 1:
            return [Chosen(self.taps[1]), "+", 1, "=", Blank()]
        return self.problem.terms

    @property
    def is_a_tool(self) -> bool:
        return True

    def question(self, prefer: Strategy | None = None) -> Question:
        ways = {MAKE_TEN: Strategy.CROSS_TEN, DOUBLE: Strategy.DOUBLES, None: prefer}
        return Question(self.problem, ways[self.way])

    def refuses(self, target: int) -> bool:
        return bool(self.taps) or target in (MAKE_TEN, DOUBLE)

    def instruction(self) -> Saying:
        small, refused = min(self.pair), self.just_refused
        if self.way == MAKE_TEN:
            first = _("Split the {amount}. How many make ten?").format(amount=small)
            return self.split.instruction(first, refused)
        if self.way == DOUBLE and refused is None:
            cue, sentence = Cue.FIND, _("What is double {start}?")
        elif self.way == DOUBLE:
            cue, sentence = Cue.AGAIN, _("Not {missed}. What is double {start}?")
        elif refused is None:
            cue, sentence = Cue.TAP, _("Make a ten, or use a double?")
        elif refused == DOUBLE:
            cue, sentence = Cue.AGAIN, _("No double is near. Make a ten.")
        else:
            cue, sentence = Cue.AGAIN, _("No ten to make. Use a double.")
        return Saying(cue, sentence.format(start=small, missed=refused))


@building_block
def use_ten(sums: str, *, count: int | None = None) -> Pick:
    """Choose how to add a pair such as "9+6" or "7+7": by making a ten, or with a double."""
    tasks = [UseTen(pair_in(each, 10, "9+6")) for each in listed(sums)]
    for task in tasks:
        if not task.ways_that_suit:
            written = "+".join(map(str, task.pair))
            raise LessonMistake(f"Change {written}: it must cross ten, or be near a double.")
    return some_of(tasks, count)
