"""Simulated children at the exit tickets.

These are simulations, not children. Each makes a slip exactly as the tutor's own table has it, so
the figures show how well a ticket tells the slips apart, not how well the table fits a class.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from random import Random

from triominos.lessons.lesson_round import begin_round
from triominos.lessons.plan import Difficulty
from triominos.lessons.round import Choices, Round, Stage
from triominos.lessons.ticket import Summary
from triominos.tutor.problems import Arithmetic, Claim, TakeOff, Total
from triominos.tutor.slips import Cause, mistakes
from .children import LESSONS

AT_RANDOM = 0.3
HABIT, STRAY = 0.6, 0.1
NEAR = (-3, -2, -1, 1, 2, 3)

# The lessons whose ticket must find each slip. They are fixed, so a ticket cannot drop one unseen.
PAIRS = {
    Cause.COUNTED_START_AGAIN: (1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14),
    Cause.ONE_TOO_MANY: (1, 2, 3, 4, 5, 7, 8, 9, 11),
    Cause.LEFT_OUT_CORNER: (1, 2, 3, 4, 6, 9),
    Cause.CORNER_TWICE: (1, 2, 3, 4, 9),
    Cause.JOINED_DIGITS: (5,),
    Cause.REVERSED_DIGITS: (5, 7, 8),
    Cause.LOST_TEN: (5,),
    Cause.COLUMNS_SIDE_BY_SIDE: (5,),
    Cause.CARRIED_THE_ONES: (5,),
    Cause.ADDED_ALL_DIGITS: (5, 8),
    Cause.LEFT_OUT_SCORE: (5, 8),
    Cause.SMALLER_FROM_LARGER: (7,),
    Cause.KEPT_THE_TENS: (7,),
    Cause.ADDED_LEFTOVERS: (7,),
    Cause.ANSWER_COMES_NEXT: (6,),
    Cause.COUNTED_THE_ZERO: (9,),
    Cause.DID_NOT_SPLIT: (11,),
    Cause.ADDED_THE_NUMBERS: (12, 13, 14),
    Cause.TOOK_ONE_FROM_THE_OTHER: (13, 14),
    Cause.GAVE_A_KNOWN_NUMBER: (10, 12, 13, 14),
}

Learner = Callable[[Round, Random], int]


def can_enter(round: Round, answer: int) -> bool:
    problem = round.question.problem
    if isinstance(problem, Total | TakeOff):
        return 0 <= answer <= 999
    if isinstance(problem, Arithmetic):
        return 0 <= answer <= (10 if round.within_ten else 20)
    return 0 <= answer <= (1 if isinstance(problem, Claim) else 2)


def slipped(round: Round, cause: Cause) -> list[int]:
    """The wrong answers that this cause leads to, and that the screen lets a child give."""
    problem = round.question.problem
    made = (answer for answer, slip in mistakes(problem) if slip.cause == cause)
    return [answer for answer in made if answer != problem.answer and can_enter(round, answer)]


def at_random(how_often: float, near: bool, round: Round, random: Random) -> int:
    """Now and then a wrong answer: one close to the right one, or any up to 20 away."""
    right = round.question.problem.answer
    offsets = NEAR if near else [off for off in range(-20, 21) if off]
    wrong = [right + off for off in offsets if can_enter(round, right + off)]
    return random.choice(wrong) if random.random() < how_often else right


def with_a_habit(cause: Cause, steady: bool, round: Round, random: Random) -> int:
    """The slip at every chance; or, if not steady, at some, with a stray answer now and then."""
    answers = slipped(round, cause)
    if answers and (steady or random.random() < HABIT):
        return random.choice(answers)
    return at_random(0 if steady else STRAY, True, round, random)


@cache
def ticket(number: int, seed: int) -> Round:
    lesson = LESSONS[number]
    return begin_round(lesson.round_of("exit_ticket"), Choices(Difficulty.PLANNED), seed)


def take(number: int, learner: Learner, seed: int) -> Summary:
    """The learner gives the first answer to each question, and the right one once helped."""
    # Another stream than the one that picked the questions.
    round, random = ticket(number, seed), Random(f"learner {number} {seed}")
    while round.stage != Stage.END:
        while round.stage == Stage.HANDS:
            round = round.tap(round.task.wanted[0])
        given = learner(round, random) if round.alone else round.question.problem.answer
        round = round.answer(given).next()
    return Summary(round.done)


def named(summary: Summary) -> set[Cause]:
    return {cause for pattern in summary.patterns for cause in pattern.causes}


def habit(cause: Cause, steady: bool, tickets: int) -> Counter[str]:
    learner, tally = partial(with_a_habit, cause, steady), Counter[str]()
    for number in PAIRS[cause]:
        for seed in range(tickets):
            told = take(number, learner, seed)
            tally["tickets"] += 1
            tally["right"] += cause in named(told)
            tally["another"] += bool(named(told) - {cause})
    return tally


def false_alarms(near: bool, tickets: int) -> dict[int, float]:
    learner = partial(at_random, AT_RANDOM, near)
    return {
        number: sum(bool(take(number, learner, seed).patterns) for seed in range(tickets)) / tickets
        for number in LESSONS
    }
