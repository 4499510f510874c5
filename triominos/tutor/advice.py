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
_PARTS = "Put the numbers in a triangle, and ask which is the whole before any working."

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
    Cause.COUNTED_THE_ZERO: Advice(
        "counted a 0 as one", "Put a counter on each dot, and ask what lies on the 0.", 9
    ),
    Cause.DID_NOT_SPLIT: Advice(
        "made ten, but added the other number whole",
        "Build both numbers in ten-frames, and move counters across to fill one.",
        11,
    ),
    Cause.ADDED_THE_NUMBERS: Advice("added the numbers, whatever was asked", _PARTS, 12),
    Cause.TOOK_ONE_FROM_THE_OTHER: Advice("took away, when the whole was wanted", _PARTS, 12),
    Cause.GAVE_A_KNOWN_NUMBER: Advice(
        "gave one of the question's own numbers",
        "Act it out with counters, and hide the unknown ones under a cup.",
        10,
    ),
}


def advice_for(cause: Cause, prefer: Strategy | None, problem: Problem | None = None) -> Advice:
    """The advice for a cause, fitted to the lesson's strategy and a `problem` with the slip."""
    if cause == Cause.ONE_TOO_MANY and isinstance(problem, Total | TakeOff):
        to_try = "Have the child put up a finger for each count, and stop at the last."
        return ADVICE[cause]._replace(to_try=to_try, lesson=5 if isinstance(problem, Total) else 7)
    # A child who counts every dot has no starting number to count again.
    if cause == Cause.COUNTED_START_AGAIN and prefer == Strategy.COUNT_ALL:
        return ADVICE[Cause.ONE_TOO_MANY]._replace(did="missed a dot")
    return ADVICE[cause]


_EACH_CORNER = "Point to each corner as you add it. Did each one get just one turn?"
_NEW_TEN = "Add the ones first. Did they make a new ten? Where does it go?"
_OPEN_A_TEN = "Are there enough ones to take away? Open a ten. How many tens are left?"
_PART_OR_WHOLE = "Which number is the whole? Are we looking for the whole, or for a part?"
_TO_SAY = {
    Cause.COUNTED_START_AGAIN: "Keep the first number in your head. Which number comes next?",
    Cause.ONE_TOO_MANY: "Count slowly, one number for each. Where did you stop?",
    Cause.LEFT_OUT_CORNER: _EACH_CORNER,
    Cause.CORNER_TWICE: _EACH_CORNER,
    Cause.JOINED_DIGITS: "Show me that many dots. Is it more than the tile has?",
    Cause.REVERSED_DIGITS: "Say your answer. How many tens is that? Write the tens first.",
    Cause.LOST_TEN: _NEW_TEN,
    Cause.COLUMNS_SIDE_BY_SIDE: _NEW_TEN,
    Cause.CARRIED_THE_ONES: _NEW_TEN,
    Cause.ADDED_ALL_DIGITS: "Is this first digit ones, or tens? Show me with frames.",
    Cause.LEFT_OUT_SCORE: "How many did you have before this tile? Start from there.",
    Cause.SMALLER_FROM_LARGER: _OPEN_A_TEN,
    Cause.KEPT_THE_TENS: _OPEN_A_TEN,
    Cause.ADDED_LEFTOVERS: "Leftovers cost points. Will you end with more, or fewer?",
    Cause.ANSWER_COMES_NEXT: "What is this side worth? What makes the other side the same?",
    Cause.COMPARED_THE_ONES: "Who has more tens? Do the ones matter then?",
    Cause.COUNTED_THE_ZERO: "Show me zero fingers. How many hops is that?",
    Cause.DID_NOT_SPLIT: "You made a ten. Where did those extra ones come from? How many are left?",
    Cause.ADDED_THE_NUMBERS: _PART_OR_WHOLE,
    Cause.TOOK_ONE_FROM_THE_OTHER: _PART_OR_WHOLE,
    Cause.GAVE_A_KNOWN_NUMBER: "Tell me what we know. Now tell me what we want to find out.",
}


def to_say(cause: Cause, prefer: Strategy | None) -> str:
    """What the teacher can say to the children who share this slip."""
    if cause == Cause.COUNTED_START_AGAIN and prefer == Strategy.COUNT_ALL:
        return _TO_SAY[Cause.ONE_TOO_MANY]
    return _TO_SAY[cause]
