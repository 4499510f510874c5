"""The one sentence that tells a child what to do now: eight words at most, and a picture."""

from typing import NamedTuple

from ...rules import Draw, Swap
from ...teaching.endings import who_won, why_it_ended
from ...teaching.problems import Problem
from ...teaching.question import Question
from ...teaching.tutor import say
from ...words import _, ngettext, short
from ..asking import cue_icon
from ..markup import icon, token
from .sitting import Cover, Nudge, Sitting, Step


class Prompt(NamedTuple):
    picture: str
    sentence: str


def prompt(sitting: Sitting) -> Prompt:
    picture, sentence = _choose(sitting)
    points = sitting.last.earned if sitting.after_move else None
    return Prompt(picture, sentence.format(name=short(sitting.player), points=points))


def starting_again() -> str:
    return _("Stop this game and start again?")


def to_say(sitting: Sitting, sentence: str) -> tuple[str, Problem | None]:
    """What is read aloud while the prompt is `sentence`, and the problem that is being asked."""
    game, question = sitting.game, sitting.question
    if sitting.cover:
        return starting_again() if sitting.cover == Cover.AGAIN else "", None
    if sitting.step == Step.END and game.outcome:
        return f"{sentence} {why_it_ended(game, game.outcome)} {who_won(game.outcome)}", None
    return sentence, question.problem if question and not question.solved else None


def _choose(sitting: Sitting) -> Prompt:
    match sitting.step:
        case Step.CURTAIN:
            return Prompt(icon("eye-slash"), _("Pass the tablet to {name}."))
        case Step.CHOOSE:
            return _choosing(sitting)
        case Step.SUM | Step.TOTAL | Step.LEFTOVERS | Step.TAKEN_OFF:
            assert sitting.question
            return _asking(sitting.step, sitting.question)
        case Step.WATCH:
            return Prompt(icon("robot"), _("{name} plays this tile. Add along!"))
        case Step.RESULT:
            return _result(sitting)
        case Step.END:
            return Prompt(icon("flag-checkered"), _("The game is over. Well played!"))


def _choosing(sitting: Sitting) -> Prompt:
    if sitting.misfit:
        return Prompt(token("cross"), _("These corners are not the same."))
    if sitting.nudge == Nudge.PICK_FOR_SWAP:
        return Prompt(icon("exchange-alt"), _("Tap a tile, then tap the joker."))
    if sitting.nudge == Nudge.NO_SWAP:
        return Prompt(icon("exchange-alt"), _("No tile can swap with the joker."))
    if sitting.nudge == Nudge.A_TILE_FITS:
        return Prompt(icon("lightbulb"), _("No need to draw. A tile fits!"))
    if sitting.told_to_draw:
        return _drawing(sitting)
    if sitting.nudge == Nudge.PICK_FIRST:
        return Prompt(icon("hand-pointer"), _("First tap one of your tiles."))
    if sitting.hinting and sitting.picked in dict(sitting.fits):
        return Prompt(icon("lightbulb"), _("Tap a spot with a light."))
    if sitting.hinting:
        return Prompt(icon("lightbulb"), _("Tap a tile with a light."))
    if sitting.picked:
        return Prompt(icon("hand-pointer"), _("Now tap a spot on the table."))
    if sitting.game.last_round:
        return Prompt(icon("flag-checkered"), _("Last turn, {name}! Tap a tile."))
    return Prompt(icon("hand-pointer"), _("{name}, tap a tile."))


def _drawing(sitting: Sitting) -> Prompt:
    if sitting.game.last_round and sitting.fits:
        return Prompt(icon("flag-checkered"), _("Last turn, {name}! Swap or draw."))
    if sitting.game.last_round:
        return Prompt(icon("flag-checkered"), _("Last turn, {name}! No tile fits. Draw."))
    if sitting.fits:
        return Prompt(icon("exchange-alt"), _("Swap for the joker, or draw."))
    return Prompt(token("back"), _("No tile fits. Draw a new one."))


def _asking(step: Step, question: Question) -> Prompt:
    if step == Step.TOTAL and not question.hint:
        return Prompt(icon("check"), _("Yes! Now what is your new score?"))
    if step == Step.LEFTOVERS and not question.hint:
        return Prompt(icon("minus"), _("{name}, take off your leftovers."))
    cue, sentence = say(question)
    return Prompt(cue_icon(cue), sentence)


def _result(sitting: Sitting) -> Prompt:
    turn, counters = sitting.last, sitting.game.rules.scoring == "counters"
    if isinstance(turn.move, Swap):
        return Prompt(icon("exchange-alt"), _("{name} takes the joker."))
    if isinstance(turn.move, Draw):
        if turn.earned:
            return Prompt(token("counter"), _("{name} draws and pays a counter."))
        if counters:
            return Prompt(token("counter"), _("{name} draws. No counters left to pay."))
        return Prompt(token("back"), _("{name} has a new tile."))
    if counters:
        return Prompt(icon("check"), _("{name} wins a counter!"))
    if turn.tile.is_joker:
        return Prompt(icon("star"), _("The joker fits. It scores 0."))
    sentence = ngettext(
        "{name} scores {points} point!", "{name} scores {points} points!", turn.earned
    )
    return Prompt(icon("check"), sentence)
