"""What a game tells the teacher of a class."""

from collections.abc import Iterator

from triominos.rules import Place
from triominos.screens.histories import seated_here
from triominos.tutor.patterns import Answer, unturned
from triominos.tutor.problems import Problem, Sum, Total
from triominos.tutor.reports import FirstAnswer, Report
from .state import ASKING, PlayPhase, PlayState


def report(playing: PlayState) -> Report:
    settings, answers = playing.settings, tuple(_first_answers(playing))
    told = Report(settings.seed or 0, answers, over=playing.step == PlayPhase.END)
    asking = playing.question if playing.step in ASKING else None
    if len(settings.badges) < 2:
        # A child alone plays every hand that the computer does not.
        return told.at(asking)
    # A player with no badge may be any child, so those answers count for nobody.
    given = [(settings.badge(playing.game.turns[each.number - 1].player), each) for each in answers]
    told = told.in_turns(_next_child(playing), (each for each in given if each[0]))
    return told.at(asking if settings.badge(playing.player) else None)


def answers_at_home(playing: PlayState, child: str) -> list[tuple[str, FirstAnswer]]:
    settings, turns = playing.settings, playing.game.turns
    animals = [animal for name, animal in settings.players if not settings.is_computer(name)]
    given = ((settings.animal(turns[a.number - 1].player), a) for a in _first_answers(playing))
    return seated_here(child, animals, given)


def _next_child(playing: PlayState) -> str:
    """The players who have no badge come last, so while they play the first child is next."""
    return playing.settings.badge(playing.player) or playing.settings.badges[0]


def _first_answers(playing: PlayState) -> Iterator[FirstAnswer]:
    turns = playing.game.turns
    on_screen = playing.question.problem if playing.question else None
    for number, turn in enumerate(turns, 1):
        if isinstance(turn.move, Place):
            corners: Problem = Sum.of(turn.tile)
            # The child may have chosen which corners come first. The game forgets that after the
            # turn, but the record keeps an answer as it was first reported.
            if number == len(turns) and on_screen and unturned(on_screen) == unturned(corners):
                corners = on_screen
            problems = corners, Total.of(turn.total - turn.earned, turn.tile)
            for problem, given in zip(problems, turn.move.said, strict=True):
                if given is not None:
                    yield FirstAnswer.of(number, Answer(problem, given))
