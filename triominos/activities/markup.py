"""Pictures and words as HTML. matplotlib draws each picture once; after that it is reused."""

from functools import cache
from html import escape

from ..pictures.canvas import svg
from ..pictures.faces import address, face
from ..pictures.palette import NUMBER_COLOURS, NUMBER_INKS
from ..pictures.tile import HEIGHT, draw_back, draw_differing, draw_glow, draw_spot
from ..pictures.tokens import TOKENS
from ..rules import Tile
from ..words import _, printable


def text(words: str) -> str:
    return escape(printable(words))


def tile_name(tile: Tile) -> str:
    if tile.is_joker:
        return _("Joker")
    return _("Tile {0}, {1}, {2}").format(*tile.corners)


def tile_image(tile: Tile, up: bool = True, dots: bool = True, style: str = "") -> str:
    source = face(str(tile), up, dots)
    return f'<img draggable="false" alt="{escape(tile_name(tile))}" style="{style}" src="{source}">'


def token(name: str, classes: str = "") -> str:
    """One of TOKENS, or the back of a tile."""
    return f'<span class="tri-token tri-{name} {classes}"></span>'


def icon(name: str) -> str:
    return f'<i class="fa fa-{name}" aria-hidden="true"></i>'


def menu_link(tab: str = "_self") -> str:
    link = f'<a class="tri-link tri-menu" href="menu.ipynb" target="{tab}">'
    return f"{link}{icon('home')}{text(_('Menu'))}</a>"


def chip(number: int) -> str:
    """A number on a disc of its colour."""
    colours = f"background:{NUMBER_COLOURS[number]};color:{NUMBER_INKS[number]}"
    return f'<span class="tri-chip" style="{colours}">{number}</span>'


def signed(number: int) -> str:
    return str(number).replace("-", "−")


@cache
def token_styles() -> str:
    """CSS that gives each fixed picture a class."""
    pictures = {name: svg(draw()) for name, draw in TOKENS.items()}
    pictures["back"] = svg(draw_back(), 1, HEIGHT)
    for way, up in (("up", True), ("down", False)):
        pictures[f"spot-{way}"] = svg(draw_spot(up), 1, HEIGHT)
        for corner in range(3):
            pictures[f"differs-{way}-{corner}"] = svg(draw_differing(up, corner), 1, HEIGHT)
        pictures[f"glow-{way}"] = svg(draw_glow(up), 1, HEIGHT)
    return "".join(
        f'.tri-{name}{{--picture:url("{address(picture)}")}}' for name, picture in pictures.items()
    )
