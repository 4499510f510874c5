"""The questions that a sheet code gives a lesson, and whether the code is that lesson's."""

import json
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from random import randrange
from zlib import crc32

from triominos.formats import kept_work as work
from triominos.formats.codes import SEEDS, SheetCode
from triominos.lessons.files import shipped_files
from triominos.lessons.plan import Difficulty, LessonPlan
from triominos.lessons.reading.plans import read_cells, shipped
from triominos.lessons.task import Task
from triominos.tutor.picker import Picker
from . import first_sheets

# For each earlier release, this has the paper cells of the lessons whose sheets have changed since.
_EARLIER = Path(__file__).with_name("earlier_sheets.json")


def worksheet(lesson: LessonPlan, difficulty: Difficulty, code: SheetCode) -> list[Task]:
    if code.fingerprint is None:
        return first_sheets.worksheet(lesson.number or 0, difficulty, code.seed)
    return _worksheet(_as_first_printed(lesson, code), difficulty, code.seed)


def paper_ticket(lesson: LessonPlan, code: SheetCode) -> list[Task]:
    if code.fingerprint is None:
        return first_sheets.paper_ticket(lesson.number or 0, code.seed)
    return _paper_ticket(_as_first_printed(lesson, code), code.seed)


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
    own = _questions(_as_first_printed(lesson, code), code.seed)
    if code.fingerprint == _fingerprint([own]):
        return True
    return any(own in pack for pack in _packs_with(code))


def _packs_with(code: SheetCode) -> Iterator[list[str]]:
    """The questions of each release's pack that has this code."""
    for count, changed in [(len(shipped_files()), {}), *_earlier_releases()]:
        plans = (changed.get(number) or shipped(number) for number in range(1, count + 1))
        questions = [_questions(plan, code.seed) for plan in plans]
        if _fingerprint(questions) == code.fingerprint:
            yield questions


def _as_first_printed(lesson: LessonPlan, code: SheetCode) -> LessonPlan:
    """A shipped lesson whose sheets have changed gives its old ones for an old code."""
    for _count, changed in _earlier_releases():
        old = changed.get(lesson.number or 0)
        if not (old and old.number):
            continue
        unedited = _questions(lesson, code.seed) == _questions(shipped(old.number), code.seed)
        if unedited and any(_questions(old, code.seed) in pack for pack in _packs_with(code)):
            return old
    return lesson


@cache
def _earlier_releases() -> list[tuple[int, dict[int, LessonPlan]]]:
    """Each has its number of lessons, and the plans of those that have changed."""
    releases = []
    for release in json.loads(_EARLIER.read_bytes()):
        changed = {}
        for number, lines in release["changed"].items():
            plan, _ran = read_cells(_EARLIER, ["\n".join(lines)])
            assert plan
            changed[int(number)] = plan
        releases.append((release["lessons"], changed))
    return releases


def _shipped_questions(seed: int) -> list[str]:
    return [_questions(shipped(number), seed) for number in shipped_files()]


@lru_cache(256)
def _questions(lesson: LessonPlan, seed: int) -> str:
    sheets = [_paper_ticket(lesson, seed), *(_worksheet(lesson, each, seed) for each in Difficulty)]
    return repr(work.written(tuple(map(tuple, sheets))))


def _fingerprint(questions: Iterable[str]) -> int:
    return crc32("".join(questions).encode()) % SEEDS


def _worksheet(lesson: LessonPlan, difficulty: Difficulty, seed: int) -> list[Task]:
    return lesson.worksheet.deal(difficulty, _picker(lesson, seed, difficulty.of(1, 2, 3)))


def _paper_ticket(lesson: LessonPlan, seed: int) -> list[Task]:
    def answers_differ(tasks: list[Task]) -> bool:
        """With so few questions, one answer written three times must not score twice."""
        problems = [task.alone().problem for task in tasks]
        return len({each.spelled(each.answer) for each in problems}) == len(tasks)

    deal = partial(lesson.paper_ticket.deal, Difficulty.PLANNED)
    return _picker(lesson, seed, 0).until(answers_differ, deal)


def _picker(lesson: LessonPlan, seed: int, sheet: int) -> Picker:
    """Each sheet has its own picker, so that it is the same whatever is printed with it."""
    return Picker((seed * 100 + (lesson.number or 0)) * 10 + sheet)
