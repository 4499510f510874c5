"""Say which of two scores is more."""

from collections.abc import Sequence
from itertools import cycle

from triominos.lessons.task import Plain, Task
from triominos.lessons.writing.choosing import (
    HIGHEST_SCORE,
    Numbers,
    Pick,
    building_block,
    how_many,
    numbers,
)
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Compare


def rival(picker: Picker, score: int, ways: Sequence[int] = (-1, 1)) -> int:
    """Pick a close score, with other tens if that can be, so that the ones alone would mislead."""
    near = [score + way * apart for way in ways for apart in range(1, 10)]
    close = [other for other in near if 0 < other <= HIGHEST_SCORE]
    misleading = [other for other in close if other // 10 != score // 10]
    return picker.one(misleading or close or [score])


@building_block
def who_has_more(score: Numbers, *, count: int | None = None) -> Pick:
    """Fox's score against a close one of Owl's. Of several, some are less and some are more."""
    scores, times = numbers(score, "score"), how_many(count)

    def pick(picker: Picker) -> list[Task]:
        pairs = zip(picker.some(times, scores), cycle(picker.mixed((-1, 1))))
        return picker.mixed(Plain(Compare(own, rival(picker, own, [way]))) for own, way in pairs)

    return pick
