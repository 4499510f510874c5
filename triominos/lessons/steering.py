"""How a round of questions follows the teacher of a class."""

from collections.abc import Mapping
from typing import TypeVar

from triominos.tutor.question import Level
from .daily import DAILY
from .lesson_round import LessonRound
from .round import Round

AnyRound = TypeVar("AnyRound", bound=Round)

# Each table has what an option means, by the words that an adult picks it by.
HELP = {
    "Adapts": None,
    "Dots": Level.DOTS,
    "Frames or track": Level.FRAMES_OR_TRACK,
    "Numerals only": Level.NUMERALS,
}
FEEDBACK = {"After each answer": False, "At the end": True}


def name_of_help(level: Level | None) -> str:
    return next(name for name, each in HELP.items() if each == level)


def seated(round: Round, children: Mapping[str, str | None]) -> Round:
    """Children who share a tablet take turns, each at their own level."""
    if len(children) < 2 or not isinstance(round, LessonRound):
        return round
    return round.shared_by(children).for_each(lambda own: own.steer(children[own.turn] or ""))


def steered(round: Round, numbers: str | None, choices: Mapping[str, str]) -> Round:
    """A check stays as it is, so that the one after the unit is like the one before."""
    if isinstance(round, LessonRound):
        return round.for_each(lambda own: _steered(own, numbers, choices))
    return round if round.plan.check else _steered(round, numbers, choices)


def _steered(round: AnyRound, numbers: str | None, choices: Mapping[str, str]) -> AnyRound:
    # A lesson's decks are its levels, and those of practice are its topics.
    is_practice = DAILY in round.plan.decks
    deck = choices.get("topic", DAILY) if is_practice else numbers
    if deck:
        round = round.steer(deck)
    level = HELP.get(choices.get("help", ""))
    hold = FEEDBACK.get(choices.get("feedback", ""), False)
    wanted = round.chosen._replace(level=level, hold=hold)
    return round if wanted == round.chosen else round.choose(wanted)
