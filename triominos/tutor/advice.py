"""Each cause of a slip in an adult's words, with something to try and a lesson to return to."""

from typing import NamedTuple

from .problems import Problem, TakeOff, Total
from .slips import Cause
from .strategies import Strategy


class Advice(NamedTuple):
    did: str
    to_try: str
    lesson: int


_TENS = "Build both numbers in ten-frames, and fill a frame with the ones."
_BREAK = "Build the score in ten-frames, and take the leftovers out by hand."

ADVICE = {
    Cause.COUNTED_START_AGAIN: Advice(
        "counted the starting number again",
        "Stand a counter on the number, and count only its hops.",
        2,
    ),
    Cause.ONE_TOO_MANY: Advice(
        "counted one too many", "Have the child touch each dot once, and say one number for it.", 1
    ),
    Cause.LEFT_OUT_CORNER: Advice(
        "left out a corner", "Cover each corner with a finger once it is added.", 1
    ),
    Cause.CORNER_TWICE: Advice(
        "used a corner twice", "Cover each corner with a finger once it is added.", 1
    ),
    Cause.JOINED_DIGITS: Advice(
        "joined the digits", "Lay out a counter for each dot, and count them all.", 1
    ),
    Cause.REVERSED_DIGITS: Advice(
        "reversed the digits", "Ask for the answer aloud, then build it as tens and ones.", 4
    ),
    Cause.LOST_TEN: Advice("lost the carried ten", _TENS, 5),
    Cause.COLUMNS_SIDE_BY_SIDE: Advice("wrote the column sums side by side", _TENS, 5),
    Cause.CARRIED_THE_ONES: Advice("carried the ones digit", _TENS, 5),
    Cause.ADDED_ALL_DIGITS: Advice(
        "added all the digits", "Ask what the first digit of the score is worth.", 5
    ),
    Cause.LEFT_OUT_SCORE: Advice(
        "left out the old score", "Stand a counter on the old score, and count on from there.", 5
    ),
    Cause.SMALLER_FROM_LARGER: Advice("took the smaller digit from the larger", _BREAK, 7),
    Cause.KEPT_THE_TENS: Advice("borrowed, but kept the tens", _BREAK, 7),
    Cause.ADDED_LEFTOVERS: Advice(
        "added the leftovers", "Ask first: will the score go up or down?", 7
    ),
    Cause.ANSWER_COMES_NEXT: Advice(
        "read “=” as “the answer comes next”",
        "Read “=” aloud as “is worth the same as”, and build both sides.",
        6,
    ),
    Cause.COMPARED_THE_ONES: Advice(
        "compared the ones, not the tens", "Build both scores, and count the full frames first.", 7
    ),
}


def advice_for(cause: Cause, prefer: Strategy | None, problem: Problem | None = None) -> Advice:
    """`problem` is one in which the slip was made."""
    if cause == Cause.ONE_TOO_MANY and isinstance(problem, Total | TakeOff):
        to_try = "Have the child put up a finger for each count, and stop at the last."
        return ADVICE[cause]._replace(to_try=to_try, lesson=5 if isinstance(problem, Total) else 7)
    # A child who counts every dot has no starting number to count again.
    if cause == Cause.COUNTED_START_AGAIN and prefer == Strategy.COUNT_ALL:
        return ADVICE[Cause.ONE_TOO_MANY]._replace(did="missed a dot")
    return ADVICE[cause]
