"""An addition or a taking-off: what it is about, and beside that the tutor's aid."""

from triominos.drawing.aid import draw_aid, score_and_tiles
from triominos.drawing.alternatives import describe_aid, tile_names
from triominos.drawing.dots import chip, draw_groups
from triominos.drawing.picture import Scene
from triominos.drawing.shapes import moved
from triominos.lessons.screens.scene import AID_AT, TILE_AT, TILE_SIDE, View, draw, lit_tile
from triominos.tutor.problems import Sum, TakeOff, Total
from triominos.tutor.question import Level


@draw.register
def _scene(problem: Sum | Total | TakeOff, view: View) -> Scene:
    question, level, animal = view
    lone = isinstance(problem, Sum) and len(problem.numbers) == 1
    # With one group, a numeral would be the answer.
    aid = draw_aid(
        question,
        min(level, Level.FRAMES_OR_TRACK) if lone else level,
        "frog" if isinstance(problem, Sum) else animal,
    )
    if lone and not aid:
        # No dots at all still have their card.
        aid = draw_groups([0])
    tiles = problem.tiles if isinstance(problem, TakeOff) else [*filter(None, [problem.tile])]
    words = describe_aid(question, aid) if aid or not tiles else ""
    words = f"{tile_names(tiles)}. {words}".strip() if tiles else words
    if aid and not tiles and not isinstance(problem, TakeOff):
        return Scene(
            moved(aid, 0, 1.2 if lone else 1.05 if isinstance(problem, Total) else 1), words
        )
    if not isinstance(problem, Sum):
        subject = score_and_tiles(problem, bool(aid), animal)
    elif problem.tile:
        corners, slip = problem.tile.corners, question.slip
        lit = [corners.index(slip.number)] if slip and slip.number in corners else []
        start = question.way.groups[:1] if question.counts_on_from else ()
        known = [corners.index(number) for number in start if len(question.chosen) < 2]
        subject = moved(lit_tile(problem.tile, lit, bool(aid), known), 0, TILE_SIDE)
    else:
        first, second = problem.numbers
        return Scene([*chip(first, -1.8, 3), *chip(second, 1.8, 3)], words)
    if not aid:
        return Scene(moved(subject, 0, 1.4 if isinstance(problem, Sum) else 1), words)
    return Scene([*moved(subject, TILE_AT), *moved(aid, AID_AT)], words)
