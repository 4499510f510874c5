"""Find the slip on Bear's score sheet, and fix it."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.task import Task
from triominos.lessons.writing.choosing import (
    Pick,
    Tiles,
    Which,
    building_block,
    how_many,
    named,
    picked,
)
from triominos.lessons.writing.mistakes import LessonMistake, must_be, one_of, whole
from triominos.rules import Tile
from triominos.tutor.marking import Final, Left, Line, Mark, Played, mark
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Blank, Problem, Term
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying
from triominos.tutor.slips import Cause
from .reasons import Reason, offered, reasons

# For each kind of slip and each line, this says which of the sheet's five figures is wrong.
_PLACES = {"sum": {1: 0, 2: 1, 3: 3}, "score": {2: 2, 3: 4}, "leftover": {3: 4}}


@stored("find-slip")
@dataclass(frozen=True)
class FindSlip(Task):
    """A sheet with one slip. The first tap is the place of a mark, and the second of a reason.

    On a ticket it is `bare`: no reason is asked, since that would be a hint.
    """

    lines: tuple[Line, ...]
    bare: bool = False

    animal = "bear"

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        return mark(self.lines).marks

    @property
    def place(self) -> int:
        """The slip's place among the marks. On a ticket, it is whichever the child has tapped."""
        if self.taps:
            return self.taps[0]
        return [each.right for each in self.marks].index(False)

    @property
    def problem(self) -> Problem:
        return self.marks[self.place].problem

    @property
    def wanted(self) -> list[int]:
        if not self.taps:
            return [self.place]
        if len(self.taps) > 1:
            return []
        return [n for n, reason in self.reasons.items() if sum(reason.parts) == self.wrote]

    @property
    def wrote(self) -> int:
        return self.marks[self.place].wrote

    @cached_property
    def reasons(self) -> dict[int, Reason]:
        """The reasons on offer, by their targets, which follow those of the marks."""
        if self.bare:
            return {}
        return dict(enumerate(offered(self.problem, self.wrote), start=len(self.marks)))

    @property
    def terms(self) -> list[Term]:
        if self.wanted:
            return [Blank(), "=", self.wrote] if self.taps else []
        return self.problem.terms

    def unmarked(self) -> Self:
        return replace(self.afresh(), taps=self.taps or self.refused[:1])

    def alone(self) -> Task:
        return FindSlip(self.lines, bare=True)

    def refuses(self, target: int) -> bool:
        return target in self.reasons if self.taps else target not in self.reasons

    def tap_on(self, shown: object) -> Self:
        return self.tap_among((each.wrote for each in self.marks), shown)

    def instruction(self) -> Saying:
        if self.just_refused in self.reasons:
            made = sum(self.reasons[self.just_refused].parts)
            sentence = _("That makes {made}, not {wrote}.")
            return Saying(Cue.AGAIN, sentence.format(made=made, wrote=self.wrote))
        if self.taps:
            sentence = _("Found it! How did Bear get {wrote}?")
            return Saying(Cue.FIND, sentence.format(wrote=self.wrote))
        if self.just_refused is None:
            return Saying(Cue.FIND, _("Bear made one slip. Tap it."))
        wrote = self.marks[self.just_refused].wrote
        return Saying(Cue.AGAIN, _("That {wrote} is right. Check another.").format(wrote=wrote))

    def asking(self, question: Question) -> Saying:
        if len(self.taps) > 1:
            return Saying(Cue.FIND, f"{self.reasons[self.taps[1]].sentence} {_('Fix it.')}")
        return Saying(Cue.FIND, _("What should {wrote} be?").format(wrote=self.wrote))

    def praise(self, question: Question) -> Saying:
        return Saying(Cue.RIGHT, _("Yes! You fixed it. Bear says thanks."))


@building_block
def find_slip(
    tiles: Which,
    *,
    slip: str = "sum",
    line: int | None = None,
    wrote: int | None = None,
    count: int | None = None,
) -> Pick:
    """Three turns with one wrong figure: a "sum", a "score", or the score after a "leftover"."""
    slip = one_of(slip, "slip", _PLACES)
    places, times = _PLACES[slip], how_many(count)
    lines = list(places) if line is None else [one_of(line, f"the line of a {slip}", places)]
    as_written = count is None and not isinstance(tiles, Tiles)
    if as_written and len(named(tiles)) != 3:
        raise must_be("Bear's tiles", 'three, such as "223 345 123"', tiles)
    pick = picked(tiles, None if as_written else 3)
    given = None if wrote is None else whole(wrote, "wrote", 0, 999)

    def task(place: int, picker: Picker) -> FindSlip:
        three, left_over = pick(picker), slip == "leftover"
        problem = mark(bears_sheet(three, left_over, {})).marks[place].problem
        wrong = _slipped(picker, problem) if given is None else given
        return FindSlip(bears_sheet(three, left_over, {place: wrong}))

    def sheets(picker: Picker) -> list[Task]:
        chosen = [places[line] for line in picker.some(times, lines)]
        return [picker.until(_can_be_checked, partial(task, place)) for place in chosen]

    if not all(_can_be_checked(each) for each in sheets(Picker(0))):
        need = "only one figure is wrong, and each right one is from 0 to 69"
        raise LessonMistake(f"Change Bear's tiles or what Bear wrote, so that {need}.")
    return sheets


def _can_be_checked(task: Task) -> bool:
    """Carried into later lines, a slip must not leave a huge or a negative number to check."""
    assert isinstance(task, FindSlip)
    wrong = [each for each in task.marks if not each.right]
    return len(wrong) == 1 and all(0 <= each.correct < 70 for each in task.marks)


def bears_sheet(tiles: list[Tile], left_over: bool, wrong: dict[int, int]) -> tuple[Line, ...]:
    """`wrong` has Bear's slip by its place. Bear carries on correctly from it, so it is alone."""
    first, second, third = tiles
    a, b, c = wrong.get(0, first.sum), wrong.get(1, second.sum), wrong.get(3, third.sum)
    total = wrong.get(2, a + b)
    lines = Played(first.corners, a), Played(second.corners, b, total)
    if left_over:
        return *lines, Left(third.corners, c), Final(wrong.get(4, total - c))
    return *lines, Played(third.corners, c, wrong.get(4, total + c))


def _slipped(picker: Picker, problem: Problem) -> int:
    """Pick an answer that a child might really give. Each cause is as likely as any other."""
    by_cause: dict[Cause, list[int]] = {}
    for answer, reason in reasons(problem).items():
        by_cause.setdefault(reason.slip.cause, []).append(answer)
    return picker.one(picker.one(by_cause.values() or [[problem.answer + 1]]))
