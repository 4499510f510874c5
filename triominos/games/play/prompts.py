"""The one sentence that tells a child what to do now: eight words at most, and a picture."""

from typing import NamedTuple

from triominos.formats.badges import called
from triominos.languages import _, ngettext
from triominos.rules import Draw, Swap
from triominos.screens.asking import cue_icon
from triominos.screens.markup import icon, token
from triominos.tutor.problems import Claim, Problem
from triominos.tutor.question import Question
from triominos.tutor.replies import say, who_won, why_it_ended
from .ideas import BEFORE_THE_SUM
from .state import FOR_A_STAR, Cover, Nudge, PlayPhase, PlayState


class Prompt(NamedTuple):
    picture: str
    sentence: str


def prompt(playing: PlayState) -> Prompt:
    picture, sentence = _choose(playing)
    points = playing.last.earned if playing.after_move else None
    return Prompt(picture, sentence.format(name=called(playing.player), points=points))


def starting_again() -> str:
    return _("Stop this game and start again?")


def to_say(playing: PlayState, sentence: str) -> tuple[str, Problem | None]:
    """What is read aloud while the prompt is `sentence`, and the problem that is being asked."""
    game = playing.game
    if playing.cover == Cover.AGAIN:
        return starting_again(), None
    if playing.cover:
        return "", None
    if playing.step == PlayPhase.END and game.outcome:
        return f"{sentence} {why_it_ended(game, game.outcome)} {who_won(game.outcome)}", None
    if playing.step == PlayPhase.STAR_CHOICE and (star := playing.star_question):
        added = playing.score_before, playing.last.earned
        return sentence, None if star.wrote is None else Claim(added, (star.wrote,))
    # Children add along with the computer's tile, though they give no answer.
    question = playing.question if playing.step == PlayPhase.WATCH else playing.asking
    return sentence, question.problem if question else None


def _choose(playing: PlayState) -> Prompt:
    if about_a_star := _about_a_star(playing):
        return about_a_star
    match playing.step:
        case PlayPhase.CURTAIN:
            return Prompt(icon("eye-slash"), _("Pass the tablet to {name}."))
        case PlayPhase.CHOOSE:
            return _choosing(playing)
        case PlayPhase.SUM | PlayPhase.TOTAL | PlayPhase.LEFTOVERS | PlayPhase.TAKEN_OFF:
            assert playing.question
            return _asking(playing.step, playing.question)
        case PlayPhase.WATCH:
            return Prompt(icon("robot"), _("{name} plays this tile. Add along!"))
        case PlayPhase.RESULT:
            return _result(playing)
    return Prompt(icon("flag-checkered"), _("The game is over. Well played!"))


def _about_a_star(playing: PlayState) -> Prompt | None:
    """The prompt that asks for a star, or that replies to the try as the next step begins."""
    star, question, given = playing.star_question, playing.question, playing.for_the_star
    if not (star and question):
        return None
    if playing.step in FOR_A_STAR:
        return Prompt(token("star"), star.asking)
    just_now = playing.step == PlayPhase.SUM or star.idea not in BEFORE_THE_SUM
    if given is None or question.hint or question.solved or not just_now:
        return None
    return Prompt(token("star") if playing.won_a_star else icon("lightbulb"), star.reply(given))


def _choosing(playing: PlayState) -> Prompt:
    if playing.misfit:
        return Prompt(token("cross"), _("These corners are not the same."))
    if playing.nudge == Nudge.PICK_FOR_SWAP:
        return Prompt(icon("exchange-alt"), _("Tap a tile, then tap the joker."))
    if playing.nudge == Nudge.NO_SWAP:
        return Prompt(icon("exchange-alt"), _("No tile can swap with the joker."))
    if playing.nudge == Nudge.A_TILE_FITS:
        return Prompt(icon("lightbulb"), _("No need to draw. A tile fits!"))
    if playing.told_to_draw:
        return _drawing(playing)
    if playing.nudge == Nudge.PICK_FIRST:
        return Prompt(icon("hand-pointer"), _("First tap one of your tiles."))
    if playing.picked in playing.lit_tiles:
        return Prompt(icon("lightbulb"), _("Tap a spot with a light."))
    if playing.lit_tiles:
        return Prompt(icon("lightbulb"), _("Tap a tile with a light."))
    if playing.picked:
        return Prompt(icon("hand-pointer"), _("Now tap a spot on the table."))
    if playing.game.last_round:
        return Prompt(icon("flag-checkered"), _("Last turn, {name}! Tap a tile."))
    return Prompt(icon("hand-pointer"), _("{name}, tap a tile."))


def _drawing(playing: PlayState) -> Prompt:
    if playing.game.last_round and playing.fits:
        return Prompt(icon("flag-checkered"), _("Last turn, {name}! Swap or draw."))
    if playing.game.last_round:
        return Prompt(icon("flag-checkered"), _("Last turn, {name}! No tile fits. Draw."))
    if playing.fits:
        return Prompt(icon("exchange-alt"), _("Swap for the joker, or draw."))
    return Prompt(token("back"), _("No tile fits. Draw a new one."))


def _asking(step: PlayPhase, question: Question) -> Prompt:
    if step == PlayPhase.TOTAL and not question.hint:
        return Prompt(icon("check"), _("Yes! Now what is your new score?"))
    if step == PlayPhase.LEFTOVERS and not question.hint:
        return Prompt(icon("minus"), _("{name}, take off your leftovers."))
    cue, sentence = say(question)
    return Prompt(cue_icon(cue), sentence)


def _result(playing: PlayState) -> Prompt:
    turn, counters = playing.last, playing.game.rules.scoring == "counters"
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
