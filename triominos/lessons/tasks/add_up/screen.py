"""An addition or a taking-off: what it is about, and beside that the tutor's aid."""

from collections.abc import Sequence

from triominos.drawing.aid import draw_aid, score_and_tiles
from triominos.drawing.alternatives import describe_aid, tile_names
from triominos.drawing.dots import chip, draw_groups
from triominos.drawing.picture import Scene
from triominos.drawing.shapes import Drawing, moved
from triominos.lessons.screens.scene import AID_AT, TILE_AT, TILE_SIDE, View, draw, lit_tile
from triominos.rules import Tile
from triominos.tutor.problems import Sum, TakeOff, Total
from triominos.tutor.question import Level


@draw.register
def _sum(problem: Sum, view: View) -> Scene:
    question = view.question
    if len(problem.numbers) == 1:
        # With one group, a numeral would be the answer. A group of no dots still has its card.
        aid = draw_aid(question, min(view.level, Level.FRAMES_OR_TRACK), "frog") or draw_groups([0])
        return Scene(moved(aid, 0, 1.2), describe_aid(question, aid))
    aid = draw_aid(question, view.level, "frog")
    if not problem.tile:
        if aid:
            return Scene(aid, describe_aid(question, aid))
        first, second = problem.numbers
        return Scene(chip(first, -1.8, 3) + chip(second, 1.8, 3), describe_aid(question, aid))
    corners, lit, known = problem.tile.corners, [], []
    if question.slip and question.slip.number in corners:
        lit = [corners.index(question.slip.number)]
    if question.counts_on_from and len(question.chosen) < 2:
        known = [corners.index(number) for number in question.way.groups[:1]]
    tile = moved(lit_tile(problem.tile, lit, bool(aid), known), 0, TILE_SIDE)
    return _beside(tile if aid else moved(tile, 0, 1.4), aid, [problem.tile], view)


@draw.register
def _score(problem: Total | TakeOff, view: View) -> Scene:
    aid = draw_aid(view.question, view.level, view.animal)
    if isinstance(problem, TakeOff):
        tiles = problem.tiles
    elif problem.tile:
        tiles = (problem.tile,)
    elif aid:
        return Scene(moved(aid, 0, 1.05), describe_aid(view.question, aid))
    else:
        tiles = ()
    return _beside(score_and_tiles(problem, bool(aid), view.animal), aid, tiles, view)


def _beside(subject: Drawing, aid: Drawing, tiles: Sequence[Tile], view: View) -> Scene:
    """The subject stands to the left of the aid, or in the middle if there is no aid."""
    if not tiles:
        words = describe_aid(view.question, aid)
    elif aid:
        words = f"{tile_names(tiles)}. {describe_aid(view.question, aid)}".strip()
    else:
        words = f"{tile_names(tiles)}."
    return Scene(moved(subject, TILE_AT) + moved(aid, AID_AT) if aid else subject, words)
