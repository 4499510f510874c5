"""Tiles as pictures for a page. matplotlib draws each part once; after that it is reused."""

from functools import cache
from urllib.parse import quote

from ..rules import Tile
from .canvas import svg_of, svg_paths
from .tile import HEIGHT, Body, Corner, tile_parts


@cache
def face(corners: str, up: bool, dots: bool) -> str:
    paths = "".join(map(_part, tile_parts(Tile(corners), up, dots)))
    return address(svg_of(paths, 1, HEIGHT))


@cache
def _part(part: Body | Corner) -> str:
    return svg_paths(part.draw(), 1, HEIGHT)


def address(picture: str) -> str:
    return "data:image/svg+xml," + quote(picture.replace('"', "'"), safe=" '=:;/,")
