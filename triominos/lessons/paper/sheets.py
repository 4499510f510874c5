"""The questions that a sheet code gives a lesson, and whether the code is that lesson's."""

from collections.abc import Iterable
from functools import lru_cache, partial
from random import randrange
from zlib import crc32

from triominos.formats import kept_work as work
from triominos.formats.codes import SEEDS, SheetCode
from triominos.lessons.files import shipped_files
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.lessons.reading.plans import shipped
from triominos.lessons.task import Task
from triominos.tutor.picker import Picker
from . import first_sheets


def worksheet(lesson: LessonPlan, difficulty: Difficulty, code: SheetCode) -> list[Task]:
    if code.fingerprint is None:
        return first_sheets.worksheet(lesson.number or 0, difficulty, code.seed)
    return lesson.worksheet.deal(difficulty, _picker(lesson, code, difficulty.of(1, 2, 3)))


def paper_ticket(lesson: LessonPlan, code: SheetCode) -> list[Task]:
    if code.fingerprint is None:
        return first_sheets.paper_ticket(lesson.number or 0, code.seed)

    def answers_differ(tasks: list[Task]) -> bool:
        """With so few questions, one answer written three times must not score twice."""
        problems = [task.alone().problem for task in tasks]
        return len({each.spelled(each.answer) for each in problems}) == len(tasks)

    deal = partial(lesson.paper_ticket.deal, Difficulty.PLANNED)
    return _picker(lesson, code, 0).until(answers_differ, deal)


def code_for(lesson: LessonPlan | None = None, seed: int | None = None) -> SheetCode:
    """The shipped lessons share a code, so that one code brings back a whole pack."""
    seed = randrange(SEEDS) if seed is None else seed
    questions = _shipped_questions(seed)
    if lesson and _questions(lesson, seed) not in questions:
        questions = [_questions(lesson, seed)]
    return SheetCode(seed, _fingerprint(questions))


def fits(lesson: LessonPlan, code: SheetCode) -> bool:
    """Whether the code's sheets for this lesson would be those that were first printed."""
    if code.fingerprint is None:
        return lesson.number in first_sheets.LESSONS
    own = _questions(lesson, code.seed)
    every = _shipped_questions(code.seed)
    # The code may be from before the last few lessons were added.
    packs = [every[:count] for count in range(len(every) + 1) if own in every[:count]]
    return code.fingerprint in map(_fingerprint, [[own], *packs])


def _shipped_questions(seed: int) -> list[str]:
    return [_questions(shipped(number), seed) for number in shipped_files()]


@lru_cache(256)
def _questions(lesson: LessonPlan, seed: int) -> str:
    code = SheetCode(seed, fingerprint=0)
    sheets = [paper_ticket(lesson, code), *(worksheet(lesson, each, code) for each in Difficulty)]
    return repr(work.written(tuple(map(tuple, sheets))))


def _fingerprint(questions: Iterable[str]) -> int:
    return crc32("".join(questions).encode()) % SEEDS


def _picker(lesson: LessonPlan, code: SheetCode, sheet: int) -> Picker:
    """Each sheet has its own picker, so that it is the same whatever is printed with it."""
    return Picker((code.seed * 100 + (lesson.number or 0)) * 10 + sheet)
