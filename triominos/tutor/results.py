"""What an exit ticket or a check comes to, and the code that carries it from tablet to teacher."""

from enum import StrEnum, auto
from itertools import product
from typing import NamedTuple

from triominos.formats.codes import BadCode, read_code, written_code
from .order import place_of
from .slips import Cause

BEFORE, AFTER, OWN = "before", "after", "own"
# BEFORE and AFTER name the short checks, which ask only of the lessons up to this one, and take
# them by their numbers. These two ask of the later lessons too, and go by the plan's order.
# A score in one pair says nothing of a score in the other.
BEFORE_2, AFTER_2, LAST_IN_A_SHORT_CHECK = "before-2", "after-2", 8
NUMBERS = ("Easier", "As planned", "Harder")
# Both pairs of checks end with this lesson.
LAST_CHECKED_LESSON = 7
_FIRST_LATER_LESSON = 10
_CHECKS = {
    BEFORE: "Short check before",
    AFTER: "Short check after",
    BEFORE_2: "Check before",
    AFTER_2: "Check after",
}
# These lists are a stored format, and so is the order of Cause. docs/formats.md has it.
# A code has no room for another lesson or check.
_LESSONS = (OWN, BEFORE, AFTER, *map(str, range(1, 28)), BEFORE_2, AFTER_2)
_KINDS = tuple(product(_LESSONS, NUMBERS))
_SCORES = tuple((asked, right) for asked in range(1, 13) for right in range(asked + 1))
_DETAILS, _LENGTH, _SALT = 32, 5, 2
_CAUSES = (None, *Cause)


class Outlook(StrEnum):
    READY = auto()
    GROWING = auto()
    TALK = auto()

    @classmethod
    def of(cls, asked: int, right: int, slipped: bool) -> "Outlook":
        if slipped or right * 3 < asked:
            return cls.TALK
        return cls.READY if asked - right <= 1 else cls.GROWING


class Result(NamedTuple):
    """`lesson` is a lesson's number, a check's name, or what an own lesson is called.

    A ticket may have a `cause` that it confirmed. A check has the lesson to `start` at.

    >>> Result.read(Result("4", "Easier", 5, 2, Cause.LOST_TEN).code).cause
    <Cause.LOST_TEN: 'lost_ten'>
    """

    lesson: str
    numbers: str
    asked: int
    right: int
    cause: Cause | None = None
    start: int = 0

    @classmethod
    def read(cls, typed: str) -> "Result":
        kind, rest = read_code(typed, _LENGTH, len(_KINDS), len(_SCORES) * _DETAILS, _SALT)
        score, detail = divmod(rest, _DETAILS)
        result = cls(*_KINDS[kind], *_SCORES[score])
        if result.is_check and detail > 0:
            return result._replace(start=detail)
        if not result.is_check and detail < len(_CAUSES):
            return result._replace(cause=_CAUSES[detail])
        raise BadCode("This code has a mistake in it, or comes from a newer version.")

    @property
    def is_check(self) -> bool:
        return self.lesson in _CHECKS

    @property
    def is_before(self) -> bool:
        return self.lesson in (BEFORE, BEFORE_2)

    @property
    def unit_done(self) -> bool:
        """Whether this is a check after the unit, and it found no lesson to go back to."""
        return self.is_check and not self.is_before and self.lessons_past(LAST_CHECKED_LESSON) > 0

    def lessons_past(self, lesson: int) -> int:
        """How far beyond this lesson a check puts the child. It is below 0 if they are short of it.

        >>> [Result(check, "As planned", 9, 6, start=5).lessons_past(6) for check in _CHECKS]
        [-1, -1, 4, 4]
        """
        if self.lesson in (BEFORE_2, AFTER_2):
            return place_of(self.start) - place_of(lesson)
        # A short check knew nothing of the lessons that were written after it.
        return self.start - lesson if lesson < _FIRST_LATER_LESSON else 0

    @property
    def outlook(self) -> Outlook:
        return Outlook.of(self.asked, self.right, bool(self.cause))

    @property
    def code(self) -> str:
        kind = _KINDS.index((self.lesson if self.lesson in _LESSONS else OWN, self.numbers))
        score = kind * len(_SCORES) + _SCORES.index((self.asked, self.right))
        detail = self.start or _CAUSES.index(self.cause)
        return written_code(score * _DETAILS + detail, _LENGTH, _SALT)


def lesson_name(lesson: str) -> str:
    if lesson in _CHECKS:
        return _CHECKS[lesson]
    if lesson == OWN:
        return "Your lesson"
    return f"Lesson {lesson}" if lesson.isdecimal() else lesson
