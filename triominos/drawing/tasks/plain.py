"""An addition or a taking-off: what it is about, and beside that the tutor's aid."""

from ...tutor.problems import Sum, TakeOff, Total
from ...tutor.question import Level, Question
from ..aids.aid import draw_aid
from ..aids.dots import card, chip
from ..labels import centred
from ..palette import INK
from ..shapes import Drawing, moved
from ..tile import draw_tile
from ..tokens import draw_token
from .scene import AID_AT, TILE_AT, TILE_SIDE, Scene, lit_tile


def draw_plain(question: Question, level: Level, animal: str = "fox") -> Scene:
    problem = question.problem
    assert isinstance(problem, Sum | Total | TakeOff)
    if isinstance(problem, Sum) and len(problem.numbers) == 1:
        # A numeral would be the answer.
        level = min(level, Level.FRAMES_OR_TRACK)
    aid = draw_aid(question, level)
    if not isinstance(problem, Sum):
        if isinstance(problem, Total) and not problem.tile and aid:
            return Scene(moved(aid, 0, 1.05))
        subject = score_and_tiles(problem, bool(aid), animal)
    elif problem.tile:
        corners, slip = problem.tile.corners, question.slip
        lit = [corners.index(slip.number)] if slip and slip.number in corners else []
        subject = moved(lit_tile(problem.tile, lit, dots=bool(aid)), 0, TILE_SIDE)
    elif aid:
        return Scene(moved(aid, 0, 1.2 if len(problem.numbers) == 1 else 1))
    else:
        first, second = problem.numbers
        return Scene([*chip(first, -1.8, 3), *chip(second, 1.8, 3)])
    if not aid:
        return Scene(moved(subject, 0, 1.4 if isinstance(problem, Sum) else 1))
    return Scene([*moved(subject, TILE_AT), *moved(aid, AID_AT)])


def scoring(animal: str, score: object, at: complex) -> Drawing:
    """An animal beside its score."""
    return [
        *card(at, 3.8, 1.7),
        *draw_token(animal, at - 1, 1.3),
        *centred(score, at + 0.75, 1.1, INK, widest=1.9),
    ]


def score_and_tiles(problem: Total | TakeOff, dots: bool = True, animal: str = "fox") -> Drawing:
    tiles = problem.tiles if isinstance(problem, TakeOff) else [*filter(None, [problem.tile])]
    if not tiles:
        return scoring(animal, problem.score, 0)
    drawing = scoring(animal, problem.score, 1.85j)
    side = 3.7 if len(tiles) == 1 else 8 / (len(tiles) + 1.15)
    for n, tile in enumerate(tiles):
        x = (n - (len(tiles) - 1) / 2) * side * 0.58
        drawing += moved(draw_tile(tile, n % 2 == 0, dots), x - 1j, side)
    return drawing
