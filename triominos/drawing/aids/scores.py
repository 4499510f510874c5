"""An animal with its score, and with its tiles."""

from triominos.drawing.labels import centred
from triominos.drawing.palette import INK
from triominos.drawing.shapes import Drawing, moved
from triominos.drawing.tile import draw_tile
from triominos.drawing.tokens import draw_token
from triominos.tutor.problems import TakeOff, Total
from .dots import card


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
