"""Children at a round, as the taps that they make."""

import re
from typing import NamedTuple

from triominos.lessons.files import shipped_files
from triominos.lessons.reading import shipped
from triominos.lessons.round import Choices, Round, Stage
from triominos.lessons.scene import draw_task
from triominos.tutor.problems import Arithmetic, Claim, SameWorth

LESSONS = {number: shipped(number) for number in shipped_files()}
PARTS = ("warm_up", "try_it", "exit_ticket")


class Tap(NamedTuple):
    method: str
    arguments: tuple = ()

    def on(self, round):
        return getattr(round, self.method)(*self.arguments)


def begin(number, part, seed=0, numbers="As planned", **choices):
    return Round.begin(LESSONS[number].round_of(part), Choices(numbers, **choices), seed)


def right(round):
    if round.stage == Stage.HANDS:
        return Tap("tap", (round.task.wanted[0],))
    if round.stage == Stage.ASK:
        return _answering(round, round.question.problem.answer)
    return Tap("next")


def wrong_first(round, misses=1):
    """One wrong place where there is one, and `misses` wrong answers where there are so many."""
    task, question = round.task, round.question
    if round.stage == Stage.HANDS and not task.refused:
        for target in draw_task(task, question, round.level).targets:
            if task.tap(target.number).refused:
                return Tap("tap", (target.number,))
    if round.stage == Stage.ASK and len(question.misses) < misses:
        for answer in wrong_answers(question.problem):
            if answer not in question.misses:
                return _answering(round, answer)
    return right(round)


def wrong_answers(problem):
    if isinstance(problem, Arithmetic):
        near = [problem.answer + off for off in (-1, -2, 1, -3, 2, 3)]
        return [n for n in near if n >= 0 and (n <= 10 or problem.answer > 10)]
    return [n for n in range(2 if isinstance(problem, Claim) else 3) if n != problem.answer]


def _answering(round, answer):
    return Tap("tap" if isinstance(round.question.problem, SameWorth) else "answer", (answer,))


def worked_through(round, child=right):
    """Every state, from this one to the end."""
    states = [round]
    while round.stage != Stage.END:
        states.append(round := child(round).on(round))
        assert len(states) < 1000, "stuck"
    return states


def is_true(written):
    """Whether something like '3 + 4 = 9 − 2' or '5 < 7' holds, worked out from its text alone."""
    left, sign, right = re.split("([=≠<>])", written)
    a, b = (sum(map(int, re.findall(r"-?\d+", side.replace("− ", "-")))) for side in (left, right))
    return {"=": a == b, "≠": a != b, "<": a < b, ">": a > b}[sign]
