"""Decide which number is the whole and which are its parts: in a subtraction, or in a story."""

import re
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal, get_args

from triominos.formats.stored import stored
from triominos.languages import _
from triominos.lessons.task import Plain, Task
from triominos.lessons.writing.asking import equation_in, listed, some_of
from triominos.lessons.writing.choosing import Numbers, Pick, building_block, how_many, numbers
from triominos.lessons.writing.mistakes import LessonMistake, must_be, one_of
from triominos.tutor.picker import Picker
from triominos.tutor.problems import WHOLE, Blank, Equation, Story, Term, Told
from triominos.tutor.question import Question
from triominos.tutor.replies import Cue, Saying, say
from triominos.tutor.stories import question_in, told

# The targets 0 to 2 are the places of the two parts and the whole. The additions follow them.
FIRST_ADDITION = 3
MoreOrFewer = Literal["more", "fewer"]
_WITHIN_TEN = range(5, 11)


@stored("part-whole")
@dataclass(frozen=True)
class PartWhole(Task):
    """The first two taps are where the known numbers go.

    Where there is no story, the third is on the addition that answers the question.
    """

    equation: Equation

    @property
    def problem(self) -> Equation:
        return self.equation

    @property
    def story(self) -> Story | None:
        return self.equation if isinstance(self.equation, Story) else None

    @property
    def to_place(self) -> list[int]:
        """The known numbers in the order that they are told, by their places in the equation."""
        return [place for place in self.equation.order if place != self.equation.unknown]

    @property
    def placing(self) -> int | None:
        """The place in the equation of the number that the child is to put down now."""
        return self.to_place[len(self.taps)] if len(self.taps) < 2 else None

    @property
    def placed(self) -> dict[int, int]:
        """For each place in the picture that is filled, the place in the equation of its number."""
        placed = dict(zip(self.taps, self.to_place, strict=False))
        if len(placed) == 2:
            [left] = {0, 1, WHOLE} - placed.keys()
            placed[left] = self.equation.unknown
        return placed

    @property
    def additions(self) -> dict[int, list[Term]]:
        """Each of the three numbers is the total once. Their order depends on the numbers."""
        equation = self.equation
        shown: list[Term] = list(equation.numbers)
        shown[equation.unknown] = Blank()
        additions = {}
        for row in range(3):
            total = (row + equation.whole + equation.parts[0]) % 3
            first, second = (shown[place] for place in range(3) if place != total)
            if isinstance(first, Blank):
                first, second = second, first
            additions[FIRST_ADDITION + total] = [first, "+", second, "=", shown[total]]
        return additions

    @property
    def wanted(self) -> list[int]:
        place = self.placing
        if place is None:
            return [] if self.story or self.taps[2:] else [FIRST_ADDITION + WHOLE]
        # In a triangle either part may go on either side. On bars, a score is not the gap.
        if place == WHOLE or (self.story and self.story.compares):
            return [place]
        return [part for part in (place, 1 - place) if part not in self.taps]

    @property
    def terms(self) -> list[Term]:
        if self.story and self.wanted:
            return [Told(f"{told(self.story)} {question_in(self.story)}")]
        return self.additions[self.taps[2]] if self.taps[2:] else self.equation.terms

    @property
    def is_a_tool(self) -> bool:
        return True

    def refuses(self, target: int) -> bool:
        if len(self.taps) < 2:
            return target < FIRST_ADDITION and target not in self.taps
        return target >= FIRST_ADDITION

    def instruction(self) -> Saying:
        place = self.placing
        if place is None:
            if self.just_refused is None:
                return Saying(Cue.TAP, _("Which addition will help?"))
            return Saying(Cue.AGAIN, _("The two parts must make the whole."))
        cue, sentence = Cue.TAP, _("Where does the {number} go?")
        if self.just_refused is not None:
            cue, sentence = Cue.AGAIN, self._what_it_is(place)
        return Saying(cue, sentence.format(number=self.equation.numbers[place]))

    def _what_it_is(self, place: int) -> str:
        if self.story and self.story.compares:
            return (
                _("{number} is the smaller score."),
                _("{number} is the gap between the scores."),
                _("{number} is the bigger score."),
            )[place]
        if place == WHOLE:
            return _("{number} is all of them: the whole.")
        return _("{number} is only some of them: a part.")

    def asking(self, question: Question) -> Saying:
        if self.story or self.equation.unknown == WHOLE:
            return say(question)
        return Saying(Cue.FIND, _("How many more make {total}?").format(total=self.equation.whole))

    def praise(self, question: Question) -> Saying:
        if self.story or not self.equation.minus:
            return say(question)
        sentence = _("Yes! So {whole} minus {0} is {1}.")
        return Saying(Cue.RIGHT, sentence.format(*self.equation.parts, whole=self.equation.whole))

    def alone(self) -> Task:
        return Plain(self.equation)


@building_block
def think_addition(
    subtractions: str, *, whole: Numbers = _WITHIN_TEN, count: int | None = None
) -> Pick:
    """Put "13-8" in a triangle, and choose the addition that answers it. A # is any number."""
    equations = _equations(subtractions, whole, "13-8")
    if not all(each.minus for each in equations):
        raise must_be("each question", 'a subtraction, like "13-8"', subtractions)
    return _picked([PartWhole(each) for each in equations], subtractions, count)


@building_block
def score_story(changes: str, *, whole: Numbers = _WITHIN_TEN, count: int | None = None) -> Pick:
    """Fox wins points, as in "7+?=12", or loses some, as in "12-5=?". A # is any number."""
    stories = [
        Story(each.parts, each.unknown, each.minus, kind="lost" if each.minus else "won")
        for each in _equations(changes, whole, "7+?=12")
    ]
    return _picked([PartWhole(each) for each in stories], changes, count)


@building_block
def how_many_more(
    gaps: str,
    *,
    saying: MoreOrFewer = "more",
    whole: Numbers = _WITHIN_TEN,
    count: int | None = None,
) -> Pick:
    """Two scores and the gap between them. A # is any number.

    "12-8" asks for the gap, and "8+?=12" for what it takes to catch up. "8+4" asks for the
    higher score, and "?+4=12" for the lower.
    """
    one_of(saying, "saying", get_args(MoreOrFewer))

    def story(equation: Equation) -> Story:
        catching_up = equation.unknown == 1 and not equation.minus
        kind = "catch up" if catching_up else saying
        return Story(equation.parts, equation.unknown, equation.minus, kind=kind)

    pick = _picked(
        [PartWhole(story(each)) for each in _equations(gaps, whole, "12-8")], gaps, count
    )

    def either_may_lead(picker: Picker, task: Task) -> Task:
        assert isinstance(task.problem, Story)
        owl_leads = "#" in gaps and picker.one((False, True))
        return PartWhole(replace(task.problem, owl_leads=owl_leads))

    return lambda picker: [either_may_lead(picker, task) for task in pick(picker)]


def _equations(written: str, whole: Numbers, example: str) -> list[Equation]:
    """Where there is a #, these are all the equations of that form with such a `whole`."""
    wholes, equations = numbers(whole, "whole"), []
    for each in listed(written):
        # With 1 for each #, any such form is an equation that shows where its blank is.
        equation = equation_in(each.replace("#", "1"))
        if not equation or len(equation.parts) != 2 or equation.turned:
            raise must_be("each question", f'like "{example}"', each.strip())
        if "#" in each and re.search(r"\d", each):
            raise LessonMistake(f"Change {each.strip()}: give both numbers, or a # for each.")
        if "#" in each:
            equations += [replace(equation, parts=parts) for parts in _parts_of(wholes)]
        elif 0 in equation.parts:
            raise LessonMistake(f"Change {each.strip()}: each part must be 1 or more.")
        else:
            equations.append(equation)
    return equations


def _parts_of(wholes: range) -> list[tuple[int, int]]:
    """The parts differ, so that a child can tell them apart. Only a small whole has a 1."""
    pairs = permutations(range(1, 11), 2)
    found = [pair for pair in pairs if sum(pair) in wholes and (min(pair) > 1 or sum(pair) <= 6)]
    if not found:
        raise LessonMistake("Change whole=: it must have a number from 3 to 19 in it.")
    return found


def _picked(tasks: list[PartWhole], written: str, count: int | None) -> Pick:
    return some_of(tasks, how_many(count) if "#" in written else count)
