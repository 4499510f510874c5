"""Tiles and the table, for screen and paper. A tile's side is 1, and its box is centred on 0."""

from collections.abc import Mapping, Sequence
from math import sqrt

from triominos.rules import Clash, Spot, Tile
from .labels import centred, dot_places, numeral
from .palette import ALARM, BLACK, EDGE, GOLD, INK, NUMBER_COLOURS, NUMBER_INKS, RIM, WHITE
from .shapes import Drawing, Path, Shape, box, curve, moved, oval, piece, polygon, star, stroke

HEIGHT = sqrt(3) / 2
DOT_RADIUS = 0.028
_DOT_PITCH = 0.074
_ROUNDING = 0.1


def tips(up: bool, size: float = 1) -> list[complex]:
    """The three tips, clockwise from the lone one, drawn in toward the middle by `size`."""
    corners = [HEIGHT / 2 * 1j, 0.5 - HEIGHT / 2 * 1j, -0.5 - HEIGHT / 2 * 1j]
    return [middle(up) + ((tip if up else -tip) - middle(up)) * size for tip in corners]


def middle(up: bool) -> complex:
    return (-1j if up else 1j) * HEIGHT / 6


@piece
def draw_body(up: bool, joker: bool, colour: bool) -> Drawing:
    rim = Shape(polygon(tips(up, 0.985), _ROUNDING), WHITE, RIM if colour else BLACK, 0.014)
    return [rim, *_joker(up, colour)] if joker else [rim]


@piece
def draw_corner(up: bool, corner: int, number: int, dots: bool, colour: bool) -> Drawing:
    ground = Shape(_corner_outline(up, corner), NUMBER_COLOURS[number], WHITE, 0.012)
    if not colour:
        # A copier would muddy a fill. The line stops short, so that nobody cuts along it.
        ground = Shape(stroke(middle(up), tips(up, -0.4)[corner]), line=BLACK, width=0.005)
    return [ground, *_number(up, corner, number, dots, colour)]


def draw_tile(tile: Tile, up: bool = True, dots: bool = True, colour: bool = True) -> Drawing:
    """Numerals stay upright whichever way the tile points. Without dots they are larger."""
    drawing = draw_body(up, tile.is_joker, colour)
    for corner, number in enumerate(tile.corners):
        drawing += draw_corner(up, corner, number, dots, colour)
    return drawing


def draw_cut_out(tile: Tile, up: bool, colour: bool, mark: Drawing) -> Drawing:
    """A tile whose edge is the cut. `mark` names its set, and fills a box of side 1 around 0."""
    _rim, *face = draw_tile(tile, up, colour=colour)
    if not mark:
        return face
    if not tile.is_joker:
        # The numbers draw back toward their tips, so that the mark is not taken for a dot.
        face = []
    for corner, number in enumerate(tile.corners):
        ground, *figures = draw_corner(up, corner, number, True, colour)
        face += [ground, *moved(figures, tips(up)[corner] * 0.09, 0.87)]
    at = tips(up, 0.66)[0] if tile.is_joker else middle(up)
    return [*face, Shape(box(at, 0.124, 0.124, 0.02), WHITE, BLACK, 0.005), *moved(mark, at, 0.096)]


def _corner_outline(up: bool, corner: int) -> Path:
    inner = tips(up, 0.93)
    tip, after, before = inner[corner], inner[(corner + 1) % 3], inner[corner - 1]
    outline = [tip, (tip + after) / 2, middle(up), (tip + before) / 2]
    return polygon(outline, [_ROUNDING * 0.85, 0.02, 0.02, 0.02])


def _number(up: bool, corner: int, number: int, dots: bool, colour: bool) -> Drawing:
    ink = NUMBER_INKS[number] if colour else BLACK
    if not dots or not number:
        return numeral(number, tips(up, 0.41)[corner], 0.18, ink)
    outward = tips(up)[corner] - middle(up)
    across = outward / abs(outward) * -1j
    centre = tips(up, 0.23 if number > 3 else 0.25)[corner]
    drawing = numeral(number, tips(up, 0.55)[corner], 0.135, ink)
    for place in dot_places(number):
        drawing.append(Shape(oval(centre + place * across * _DOT_PITCH, DOT_RADIUS), ink))
    return drawing


def _joker(up: bool, colour: bool) -> Drawing:
    face = middle(up) + (0 if up else -0.01j)
    smile = (face + p for p in (-0.06 - 0.04j, -0.03 - 0.095j, 0.03 - 0.095j, 0.06 - 0.04j))
    # The stars are white, since any other colour in a corner would mean a number.
    stars = [Shape(star(at, 0.06), WHITE) for at in tips(up, 0.66)]
    night = Shape(polygon(tips(up, 0.915), _ROUNDING * 0.85), INK)
    behind, ink = [night, *stars, Shape(star(face, 0.27), GOLD)], INK
    if not colour:
        behind, ink = [Shape(each.path, WHITE, BLACK, 0.012) for each in behind[1:]], BLACK
    return [
        *behind,
        *(Shape(oval(face + side * 0.048 + 0.03j, 0.019, 0.028), ink) for side in (-1, 1)),
        Shape(curve(*smile), line=ink, width=0.02),
    ]


@piece
def draw_back() -> Drawing:
    """A tile face down."""
    return [
        *draw_body(True, False, True),
        Shape(polygon(tips(True, 0.915), _ROUNDING * 0.85), "#2b7a8c"),
        Shape(polygon(tips(True, 0.56), 0.06), line="#a5dde6", width=0.03),
        Shape(polygon(tips(True, 0.22), 0.03), "#a5dde6"),
    ]


@piece
def draw_spot(up: bool) -> Drawing:
    """A free spot on the table."""
    return [Shape(polygon(tips(up, 0.84), _ROUNDING), "#fdf3dd", EDGE, 0.018)]


@piece
def draw_glow(up: bool) -> Drawing:
    """A bright edge for the tile just laid, or for a spot that a hint points at."""
    edge = polygon(tips(up, 0.9), _ROUNDING)
    return [Shape(edge, line=INK, width=0.056), Shape(edge, line=GOLD, width=0.032)]


@piece
def draw_differing(up: bool, corner: int) -> Drawing:
    """A red edge round a corner that differs. It covers neither the numeral nor the dots."""
    edge = _corner_outline(up, corner)
    return [Shape(edge, line=WHITE, width=0.06), Shape(edge, line=ALARM, width=0.036)]


@piece
def draw_spotlight(up: bool, corner: int) -> Drawing:
    """A bright edge round a corner to look at."""
    edge = _corner_outline(up, corner)
    return [Shape(edge, line=INK, width=0.06), Shape(edge, line=WHITE, width=0.03)]


def draw_partly(numbers: tuple[int, ...], dots: bool = True) -> Drawing:
    """A tile from any numbers, in their order. The first one missing is asked for."""
    drawing = draw_body(True, False, True)
    for corner, number in enumerate((*numbers, None, None, None)[:3]):
        if number is not None and number < len(NUMBER_COLOURS):
            drawing += draw_corner(True, corner, number, dots, True)
            continue
        outline, at = _corner_outline(True, corner), tips(True, 0.41)[corner]
        if corner == len(numbers):
            drawing += [Shape(outline, WHITE, INK, 0.014), *centred("?", at, 0.22, INK)]
        else:
            drawing.append(Shape(outline, NUMBER_COLOURS[0], WHITE, 0.012))
            if number is not None:
                drawing += centred(number, at, 0.22, INK)
    return drawing


def draw_hiding(shown: tuple[int, ...], text: str, colour: bool = True) -> Drawing:
    """A tile with two corners showing, and `text` on a cover over the third."""
    drawing, ink = draw_body(True, False, colour), INK if colour else BLACK
    for corner, number in enumerate(shown):
        drawing += draw_corner(True, corner, number, True, colour)
    drawing.append(Shape(_corner_outline(True, 2), WHITE, ink, 0.018))
    return drawing + centred(text, tips(True, 0.44)[2], 0.22, ink, widest=0.26)


def centre(spot: Spot) -> complex:
    """The start tile's spot is centred on 0."""
    return complex(spot.column / 2, -spot.row * HEIGHT)


def draw_table(table: Mapping[Spot, Tile]) -> Drawing:
    drawing: Drawing = []
    for spot, tile in table.items():
        drawing += moved(draw_tile(tile, spot.points_up), centre(spot))
    return drawing


def differing_corners(clashes: Sequence[Clash], spot: Spot) -> list[tuple[Spot, int]]:
    """Each corner that differs, on the tile at `spot` and on the table."""
    corners = [(spot, clash.corner) for clash in clashes]
    corners += [(clash.other_spot, clash.other_corner) for clash in clashes]
    return list(dict.fromkeys(corners))


def differing(clashes: Sequence[Clash], spot: Spot) -> list[tuple[Spot, Drawing]]:
    """Gives a red edge for each corner that differs, with the spot that it belongs on."""
    return [(at, draw_differing(at.points_up, n)) for at, n in differing_corners(clashes, spot)]


def crosses(clashes: Sequence[Clash], spot: Spot) -> list[complex]:
    """The points where corners that differ meet."""
    corners = sorted({clash.corner for clash in clashes})
    return [centre(spot) + tips(spot.points_up)[corner] for corner in corners]
