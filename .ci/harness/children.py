"""Children at a round or a game, as the taps that they make."""

import re
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from triominos import Draw, Tile
from triominos.games.play.state import ASKING, FOR_A_STAR, PlayPhase, PlayState
from triominos.lessons.files import shipped_files
from triominos.lessons.lesson_round import begin_round
from triominos.lessons.reading.plans import shipped
from triominos.lessons.round import Choices, Stage
from triominos.lessons.screens.scene import draw_task
from triominos.tutor.problems import Arithmetic, Claim, SameWorth

LESSONS = {number: shipped(number) for number in shipped_files()}
PARTS = ("warm_up", "try_it", "exit_ticket")


class Tap(NamedTuple):
    method: str
    arguments: tuple = ()

    def on(self, round):
        return getattr(round, self.method)(*self.arguments)


def begin(number, part, seed=0, numbers="As planned", **choices):
    return begin_round(LESSONS[number].round_of(part), Choices(numbers, **choices), seed)


def right(round):
    if round.stage == Stage.HANDS:
        return Tap("answer" if round.task.on_the_pad else "tap", (round.task.wanted[0],))
    if _trying_it_out(round):
        return Tap("tap", (round.task.spare[0],))
    if round.stage == Stage.ASK:
        return _answering(round, round.shown[1].problem.answer)
    return Tap("next")


def wrong_first(round, misses=1):
    """One wrong place where there is one, and `misses` wrong answers where there are so many."""
    task, question = round.task, round.question
    if round.stage == Stage.HANDS and not task.refused:
        if task.on_the_pad:
            return Tap("answer", (max(task.wanted) + 1,))
        for target in draw_task(task, question, round.level).targets:
            if task.tap(target.number).refused:
                return Tap("tap", (target.number,))
    if round.stage == Stage.ASK and len(question.misses) < misses and not _trying_it_out(round):
        for answer in wrong_answers(round.shown[1].problem):
            if answer not in question.misses:
                return _answering(round, answer)
    return right(round)


def _trying_it_out(round):
    """A dot or a square is tapped before the answer, where the task has them."""
    task = round.task
    return round.stage == Stage.ASK and task.spare and not (task.taps[1:] or round.question.hint)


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


def lesson_game(number, seed):
    return PlayState.dealt(replace(LESSONS[number].game_settings, seed=seed))


def turn_tap(playing, for_stars=True):
    """The first move that is legal, and right answers; but without `for_stars`, no star."""
    if playing.step == PlayPhase.CHOOSE:
        return Tap("move", (playing.game.legal_moves[0],))
    if playing.step in FOR_A_STAR:
        star = playing.star_question
        wrong = next(n for n in star.offered or range(2) if n != star.right)
        return Tap("answer", (star.right if for_stars else wrong,))
    if playing.step in ASKING:
        method = "answer" if playing.step == PlayPhase.SUM else "type"
        return Tap(method, (playing.question.problem.answer,))
    return Tap("next_turn")


def after_tap(playing, tap):
    match tap:
        case ("move", (Draw(),)):
            return playing.draw()
        case ("move", (move,)):
            return playing.tap_tile(Tile(move.face)).tap_spot(move.at)
        case ("type", (number,)):
            return reduce(PlayState.type_digit, map(int, str(number)), playing).enter()
    return tap.on(playing)


def played_through(playing, child=turn_tap):
    """Each state before the end, with the tap that the child makes on it."""
    while playing.step != PlayPhase.END:
        yield playing, (tap := child(playing))
        playing = after_tap(playing, tap)


def is_true(written):
    """Whether something like '3 + 4 = 9 − 2' or '5 < 7' holds, worked out from its text alone."""
    parts = re.split("([=≠<>])", written.replace("− ", "-"))
    worths = [sum(map(int, re.findall(r"-?\d+", side))) for side in parts[::2]]
    assert worths[1:], written
    return all(
        {"=": a == b, "≠": a != b, "<": a < b, ">": a > b}[sign]
        for a, sign, b in zip(worths, parts[1::2], worths[1:], strict=False)
    )
