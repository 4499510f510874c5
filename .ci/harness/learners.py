"""Simulated children at the exit tickets.

These are simulations, not children. Each makes a slip exactly as the tutor's own table has it, so
the figures show how well five questions tell the slips apart, not how well the table fits a class.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from random import Random

from triominos.lessons.plan import Difficulty
from triominos.lessons.round import Choices, Round, Stage
from triominos.lessons.summary import Summary
from triominos.tutor.problems import Arithmetic, Claim, TakeOff, Total
from triominos.tutor.slips import Cause, mistakes

from .children import LESSONS

AT_RANDOM = 0.3
HABIT, STRAY = 0.6, 0.1
NEAR = (-3, -2, -1, 1, 2, 3)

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
    return Round.begin(lesson.round_of("exit_ticket"), Choices(Difficulty.PLANNED), seed)


def take(number: int, learner: Learner, seed: int) -> Summary:
    """The learner gives the first answer to each question, and the right one after a hint."""
    # Another stream than the one that picked the questions.
    round, random = ticket(number, seed), Random(f"learner {number} {seed}")
    while round.stage != Stage.END:
        while round.stage == Stage.HANDS:
            round = round.tap(round.task.wanted[0])
        round = round.answer(learner(round, random)).answer(round.question.problem.answer).next()
    return Summary(round.done)


def misses(summary: Summary) -> int:
    return sum(bool(attempt.question.misses) for attempt in summary.attempts)


def named(summary: Summary) -> set[Cause]:
    return {cause for pattern in summary.patterns for cause in pattern.causes}


def lessons_that_show(cause: Cause) -> Iterator[int]:
    """Those whose ticket gives the slip at least two chances, more often than not."""
    always = partial(with_a_habit, cause, True)
    for number in LESSONS:
        if sum(misses(take(number, always, seed)) >= 2 for seed in range(20)) > 10:
            yield number


def habit(cause: Cause, steady: bool, tickets: int) -> Counter[str]:
    learner, tally = partial(with_a_habit, cause, steady), Counter[str]()
    for number in lessons_that_show(cause):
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
