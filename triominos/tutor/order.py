"""The order in which the lessons are taught. Their numbers only say when they were written."""

from collections.abc import Iterable

ORDER = (10, 1, 2, 9, 3, 4, 11, 6, 12, 13, 14, 5, 7, 8)


def place_of(lesson: int) -> int:
    """A lesson that ORDER lacks comes after all that it has."""
    return ORDER.index(lesson) if lesson in ORDER else len(ORDER) + lesson


def in_order(lessons: Iterable[int]) -> list[int]:
    """
    >>> in_order([15, 5, 6, 10])
    [10, 6, 5, 15]
    """
    return sorted(lessons, key=place_of)


def lesson_after(lesson: int) -> int:
    """The last lesson has only itself to go on to."""
    return ORDER[min(place_of(lesson) + 1, len(ORDER) - 1)]
