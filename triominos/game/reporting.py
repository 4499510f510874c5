"""What a game tells the teacher of a class."""

from collections.abc import Iterator

from ..rules import Game, Place
from ..tutor.patterns import Answer
from ..tutor.problems import Sum, Total
from ..tutor.reports import FirstAnswer, Report
from .state import ASKING, PlayPhase, PlayState


def report(playing: PlayState) -> Report:
    answers = (*_first_answers(playing.game),)
    told = Report(playing.settings.seed or 0, answers, over=playing.step == PlayPhase.END)
    return told.at(playing.question if playing.step in ASKING else None)


def _first_answers(game: Game) -> Iterator[FirstAnswer]:
    for number, turn in enumerate(game.turns, 1):
        if isinstance(turn.move, Place):
            problems = Sum.of(turn.tile), Total.of(turn.total - turn.earned, turn.tile)
            for problem, given in zip(problems, turn.move.said, strict=True):
                if given is not None:
                    yield FirstAnswer.of(number, Answer(problem, given))
