"""Simulated children who learn facts and forget them.

These are simulations, not children. Their memory owes nothing to the schedule, and has no boxes or
waits. Each meeting with a fact leaves a trace that fades as a power of its age, and a trace that is
left while the fact is fresh fades sooner. A child who does not recall a fact counts, and may slip.
"""

from collections import defaultdict
from datetime import date, timedelta
from math import exp, log
from random import Random
from typing import NamedTuple

from triominos.facts.families import FAMILY_OF, fact_in, problem_for
from triominos.facts.history import History, Try
from triominos.lessons.daily import DAILY, for_today
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.practice import PRACTICE
from triominos.lessons.round import Choices
from triominos.tutor.picker import Picker
from triominos.tutor.problems import Sum, Total

FIRST_DAY = date(2001, 9, 3)
# Ages are in seconds of practice. A day away from it ages a trace by this much.
A_DAY, A_QUESTION = 2160, 20
DECAY, DECAY_WHEN_FRESH, THRESHOLD, NOISE = 0.177, 0.217, -0.7, 0.255
HARDER_BY_COUNT = 0.05


class Ability(NamedTuple):
    """`memory` is added to each fact's strength. `counting` is the chance that a count is right."""

    memory: float
    counting: float


ABILITIES = {"Weak": Ability(0, 0.9), "Middling": Ability(0.2, 0.95), "Strong": Ability(0.4, 0.98)}


def counts_in(problem):
    """How many counts it takes to work out, with one for finding where to start."""
    if isinstance(problem, Sum):
        return 1 + problem.answer - max(problem.numbers)
    return 1 + (problem.points if isinstance(problem, Total) else problem.parts[0])


_COUNTS = {fact: counts_in(problem_for(fact, Picker(0))) for fact in FAMILY_OF}


class Learner:
    def __init__(self, ability, seed):
        self.ability, self.random = ability, Random(f"memory {seed}")
        self.clock, self.traces = 0, defaultdict(list)

    def _strength(self, fact):
        return sum((self.clock - at) ** -decay for at, decay in self.traces[fact])

    def recall(self, fact):
        """The chance that the fact is recalled just now."""
        if not self.traces[fact]:
            return 0
        level = log(self._strength(fact)) + self.ability.memory - HARDER_BY_COUNT * _COUNTS[fact]
        return 1 / (1 + exp((THRESHOLD - level) / NOISE))

    def answer(self, fact):
        """Right or wrong, the tutor ends on the true answer, and that leaves a trace."""
        counts = _COUNTS[fact]
        if self.random.random() < self.recall(fact):
            given = Try(fact, True, 3000)
        else:
            given = Try(
                fact, self.random.random() < self.ability.counting**counts, 4000 + 1500 * counts
            )
        self.traces[fact].append((self.clock, DECAY + DECAY_WHEN_FRESH * self._strength(fact)))
        self.clock += A_QUESTION
        return given

    def sleep(self, days=1):
        self.clock += days * A_DAY

    @property
    def facts_known(self):
        """How many facts a test of all of them would find recalled, on average."""
        return sum(map(self.recall, FAMILY_OF))


def daily_round(history, day, seed, answer):
    """Works through the real round, and adds it to the history. Gives each first answer."""
    round = for_today(begin_round(PRACTICE, Choices(DAILY), seed), day, lambda _badge: history)
    tries = []
    while not round.over:
        problem = round.question.problem
        tries.append(answer(fact_in(problem.written())))
        if not tries[-1].right:
            round = round.answer(problem.answer + 1)
        round = round.answer(problem.answer).next()
    history.add(History({day: tries}))
    return tries


def on_the_schedule(learner, seed, days):
    """One round a day. Gives the first answers of each."""
    history, rounds = History(), []
    for day in range(days):
        today = FIRST_DAY + timedelta(day)
        rounds.append(daily_round(history, today, 100 * seed + day, learner.answer))
        learner.sleep()
    return rounds


def at_random(learner, seed, lengths, facts):
    """Rounds of these lengths, each of different facts. Gives the first answers of each."""
    random, rounds = Random(f"practice {seed}"), []
    for length in lengths:
        rounds.append([*map(learner.answer, random.sample(facts, length))])
        learner.sleep()
    return rounds
