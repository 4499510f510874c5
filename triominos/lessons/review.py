"""A mixed review: questions from several lessons, with nothing to say which way each needs."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from triominos.tutor.picker import Picker
from .plan import Difficulty
from .reading.plans import shipped
from .round import RoundPlan
from .task import Task

QUESTIONS = 8
# So many of the lessons that were taught last are sure to be asked about.
_NEWEST = 2


def review_of(lessons: Sequence[int]) -> RoundPlan:
    """`lessons` come in the order in which they were taught."""
    decks = {each.value: partial(_deck, lessons, each) for each in Difficulty}
    return RoundPlan(decks, part="review")


def _deck(lessons: Sequence[int], difficulty: Difficulty, picker: Picker) -> list[Task]:
    tasks = mixed_tasks(lessons, "exit_ticket", QUESTIONS, difficulty, picker)
    return [task.alone() for task in tasks]


def mixed_tasks(
    lessons: Sequence[int], part: str, count: int, difficulty: Difficulty, picker: Picker
) -> list[Task]:
    """The lessons take turns to give a task from this part of theirs."""
    turns = [*reversed(lessons[-_NEWEST:]), *picker.mixed(lessons[:-_NEWEST])]
    tasks: list[Task] = []
    for number in islice(cycle(turns), count):
        dealt = getattr(shipped(number), part).deal(difficulty, picker)
        asked = [task.alone().problem for task in tasks]
        tasks.append(picker.one([t for t in dealt if t.alone().problem not in asked] or dealt))
    return picker.mixed(tasks)
