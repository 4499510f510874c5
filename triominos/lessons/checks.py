"""Which check a round is, and the lesson at which its answers say that a child should start."""

from collections.abc import Sequence

from triominos.tutor.order import lesson_after
from triominos.tutor.results import AFTER, AFTER_2, BEFORE, BEFORE_2, LAST_IN_A_SHORT_CHECK
from .round import CheckPlan, Round

# A check forgives a miss if so many right answers follow it.
RIGHT_AFTER_A_SLIP = 3
# These lessons taught the questions of the short checks that once came with the package.
_SHORT_CHECK = (1, 1, 2, 3, 4, 4, 5, 5, 6, 7)


def is_short(check: CheckPlan) -> bool:
    return max(check.lessons) <= LAST_IN_A_SHORT_CHECK


def name_of(check: CheckPlan) -> str:
    """What a result code and the record call it."""
    return check.when if is_short(check) else {BEFORE: BEFORE_2, AFTER: AFTER_2}[check.when]


def check_of(round: Round) -> CheckPlan | None:
    """Kept work has its own questions, so a short check may be resumed on a whole one's page."""
    check, length = round.plan.check, round.number + len(round.waiting)
    if check and len(check.lessons) != length == len(_SHORT_CHECK):
        return check._replace(lessons=_SHORT_CHECK)
    return check


def starting_lesson(check: CheckPlan, right: Sequence[bool]) -> int:
    """The lesson of the first miss that is not a mere slip.

    >>> check = CheckPlan("before", (10, 1, 2, 3, 4, 11))
    >>> starting_lesson(check, [False, True, True, True, False, True])
    4
    """
    for place, lesson in enumerate(check.lessons):
        missed = place >= len(right) or not right[place]
        following = right[place + 1 : place + 1 + RIGHT_AFTER_A_SLIP]
        if missed and following.count(True) < RIGHT_AFTER_A_SLIP:
            return lesson
    return start_with_no_miss(check)


def start_with_no_miss(check: CheckPlan) -> int:
    last = check.lessons[-1]
    return last + 1 if is_short(check) else lesson_after(last)
