"""A child's collection: a hexagon that fills with tiles from its middle.

The box's tiles and the joker make a star, and each family of facts has a picture tile on the rim.
"""

from cmath import phase
from collections.abc import Container
from functools import cache

from triominos.facts.families import FAMILIES, TILES
from triominos.facts.progress import JOKER_PRIZE
from triominos.rules import JOKER, Spot
from .badges import draw_mark
from .palette import GOLD
from .shapes import Drawing, Shape, moved, polygon
from .tile import HEIGHT as TILE_HEIGHT
from .tile import centre, draw_body, draw_glow, draw_spot, draw_tile, middle, tips
from .tokens import TOKENS, draw_token

WIDTH, HEIGHT = 6.1, 6 * TILE_HEIGHT + 0.1
_PICTURES = {family.key: family.prize for family in FAMILIES if family.prize}


def _at(spot: Spot) -> complex:
    """The hexagon's middle is where the first tile's lone tip is."""
    return centre(spot) - TILE_HEIGHT / 2 * 1j


@cache
def places() -> dict[str, Spot]:
    def outward(spot: Spot) -> tuple[float, float]:
        at = _at(spot) + middle(spot.points_up)
        return round(abs(at), 3), -phase(at * 1j)

    # Each row is two tiles shorter than the one that is nearer to the middle.
    reaches = {row: 5 - max(row, -1 - row) for row in range(-3, 3)}
    spots = [Spot(row, n) for row, reach in reaches.items() for n in range(-reach, reach + 1)]
    rim = [spot for spot in spots if any(other not in spots for other in spot.neighbours)]
    star = sorted((spot for spot in spots if spot not in rim), key=outward)
    rim.sort(key=lambda spot: outward(spot)[1])
    return dict(zip([JOKER_PRIZE, *TILES, *_PICTURES], [*star, *rim], strict=True))


def draw_prize(prize: str, up: bool = True) -> Drawing:
    if prize not in _PICTURES:
        return draw_tile(TILES.get(prize, JOKER), up, dots=False)
    name = _PICTURES[prize]
    picture = draw_token(name, 0, 1) if name in TOKENS else draw_mark(name)
    ground = Shape(polygon(tips(up, 0.86), 0.06), "#fff3c2", GOLD, 0.04)
    return [*draw_body(up, False, True), ground, *moved(picture, middle(up), 0.38)]


def in_its_place(prize: str) -> Drawing:
    spot = places()[prize]
    return moved(draw_prize(prize, spot.points_up), _at(spot))


def draw_collection(won: Container[str], new: Container[str] = ()) -> Drawing:
    """The `new` prizes glow."""
    drawing: Drawing = []
    glows: Drawing = []
    for prize, spot in places().items():
        up = spot.points_up
        drawing += in_its_place(prize) if prize in won else moved(draw_spot(up), _at(spot))
        if prize in new:
            glows += moved(draw_glow(up), _at(spot))
    return drawing + glows
