"""The lesson's own picture, laid over the table while a turn uses its idea."""

from triominos.drawing import aid
from triominos.drawing.alternatives import describe_aid, describe_frames, tile_names
from triominos.drawing.badges import draw_player
from triominos.drawing.dots import card, dot, spread
from triominos.drawing.frames import ten_frames
from triominos.drawing.labels import centred
from triominos.drawing.palette import INK
from triominos.drawing.shapes import Drawing, Motion, moved, moving
from triominos.drawing.tile import draw_tile
from triominos.drawing.tokens import draw_token
from triominos.drawing.track import Track, gap_between
from triominos.languages import _
from triominos.rules import Place
from triominos.screens.markup import picture
from triominos.tutor.problems import Hidden, Sum
from triominos.tutor.question import Level
from .ideas import BETWEEN_SCORES, Idea, tile_before
from .state import PlayPhase, PlayState


def idea_picture(playing: PlayState) -> str:
    drawing, words = _drawn(playing)
    return picture(drawing, aid.WIDTH, aid.HEIGHT, words) if drawing else ""


def _drawn(playing: PlayState) -> tuple[Drawing, str]:
    idea, question, step = playing.settings.idea, playing.question, playing.step
    tried_for_a_star = playing.for_the_star is not None
    if idea in (Idea.COUNT_ALL, Idea.COUNT_ON, Idea.DOUBLES):
        adding = step in (PlayPhase.SUM, PlayPhase.RESULT)
        if adding and question and isinstance(question.problem, Sum):
            level = Level.DOTS if idea == Idea.COUNT_ALL else Level.FRAMES_OR_TRACK
            drawing = aid.draw_aid(question, level, playing.settings.animal(playing.player))
            return drawing, describe_aid(question, drawing)
    elif idea == Idea.MAKE_TEN and step in (PlayPhase.STAR_NUMBER, PlayPhase.RESULT):
        if isinstance(playing.last.move, Place) and playing.game.rules.scoring == "points":
            return _in_frames(playing)
    elif idea == Idea.NEXT_TEN and step == PlayPhase.STAR_NUMBER:
        return _on_the_track(playing)
    elif idea == Idea.EQUALS and step == PlayPhase.STAR_NUMBER:
        return _side_by_side(playing)
    elif idea in BETWEEN_SCORES and (step == PlayPhase.STAR_NUMBER or tried_for_a_star):
        return _the_gap(playing)
    return [], ""


def _in_frames(playing: PlayState) -> tuple[Drawing, str]:
    """The player's score, and the tile pouring in once the question is over."""
    turn, before = playing.last, playing.score_before
    poured = spread(turn.tile.corners) if playing.step == PlayPhase.RESULT else []
    frames = ten_frames(turn.total, aid.WIDTH - 0.2, aid.HEIGHT - 0.2)
    drawing = [*frames.drawing]
    drawing += [shape for at in frames.places[:before] for shape in dot(at, frames.size, None)]
    for place, (at, corner) in enumerate(zip(frames.places[before:], poured, strict=False)):
        pouring = Motion(offset=aid.WIDTH / 2 + 3j - at, wait=0.05 * place)
        drawing += moving(dot(at, frames.size, corner), pouring)
    return drawing, describe_frames(before + len(poured), 0)


def _on_the_track(playing: PlayState) -> tuple[Drawing, str]:
    before = playing.score_before
    track = Track(before, before + 10, aid.WIDTH)
    animal = draw_player(playing.settings.animal(playing.player), track.at(before) + 1.1j, 1)
    ten = before + -before % 10
    words = _("How many from {known} to {total}?").format(known=before, total=ten)
    return [*track.draw(before, {}, {before, ten}), *animal], words


def _the_gap(playing: PlayState) -> tuple[Drawing, str]:
    """From the player up to the flag, or from whoever is last up to the leader."""
    assert playing.star_question
    problem, game = playing.star_question.problem, playing.game
    assert isinstance(problem, Hidden)
    low, high = problem.shown[0], problem.total

    def player_with(score: int) -> Drawing:
        return draw_player(playing.settings.animal(game.players[game.totals.index(score)]), 0, 1)

    if playing.settings.idea == Idea.TO_THE_FLAG:
        behind = draw_player(playing.settings.animal(playing.player), 0, 1)
        ahead = draw_token("flag", 0, 1)
    else:
        behind, ahead = player_with(low), player_with(high)
    if playing.for_the_star is None:
        words = _("How many from {known} to {total}?").format(known=low, total=high)
        return gap_between(behind, ahead, (low, "?", high)), words
    answered = gap_between(behind, ahead, (low, problem.answer, high), lit=1)
    return answered, problem.written(problem.answer)


def _side_by_side(playing: PlayState) -> tuple[Drawing, str]:
    """As in the equation, the box is beside the tile that is worth less."""
    tiles = playing.last.tile, tile_before(playing.game)
    less, more = sorted(tiles, key=lambda tile: tile.sum)
    drawing = [*moved(draw_tile(less), -3.8, 3.5), *moved(draw_tile(more), 3.8, 3.5)]
    drawing += [*card(-0.2, 1.2, 1.2), *centred("?", -0.2, 0.9, INK)]
    drawing += [*centred("+", -1.5, 0.9, INK), *centred("=", 1.3, 0.9, INK)]
    return drawing, f"{tile_names((less, more))}."
