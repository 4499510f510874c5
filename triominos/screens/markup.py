"""Pictures and words as HTML."""

from functools import cache
from html import escape

from triominos.drawing import aid
from triominos.drawing.alternatives import describe_aid, tile_name
from triominos.drawing.palette import NUMBER_COLOURS, NUMBER_INKS
from triominos.drawing.shapes import Drawing
from triominos.drawing.svg import address, face, svg
from triominos.drawing.tile import HEIGHT, draw_back, draw_differing, draw_glow, draw_spot
from triominos.drawing.tokens import TOKENS, draw_token
from triominos.languages import _
from triominos.languages.printable import printable
from triominos.rules import Tile
from triominos.tutor.question import Level, Question


def text(words: str) -> str:
    return escape(printable(words))


def picture(drawing: Drawing, width: float, height: float, words: str) -> str:
    """A drawing, with the words that stand for it."""
    return svg(drawing, width, height).replace("<svg", f"<svg {_named(words)}", 1)


def aid_picture(question: Question) -> str:
    """The tutor's picture for a hint."""
    drawing = aid.draw_aid(question, Level.NUMERALS)
    return picture(drawing, aid.WIDTH, aid.HEIGHT, describe_aid(question, drawing))


def _named(words: str) -> str:
    return f'role="img" aria-label="{text(words)}"'


def tile_image(tile: Tile, up: bool = True, dots: bool = True, style: str = "") -> str:
    source = face(str(tile), up, dots)
    return f'<img draggable="false" alt="{escape(tile_name(tile))}" style="{style}" src="{source}">'


def token(name: str, classes: str = "", means: str = "") -> str:
    """One of TOKENS, or the back of a tile. It needs `means` unless words beside it say as much.

    In a class, it may be the badge of a child at the tablet. class_badges.js has those pictures.
    """
    named = f" {_named(means)}" if means else ""
    return f'<span class="tri-token tri-{name} {classes}"{named}></span>'


def icon(name: str) -> str:
    return f'<i class="fa fa-{name}" aria-hidden="true"></i>'


def alert(words: str) -> str:
    return f'<p role="alert">{icon("exclamation-triangle")} {text(words)}</p>'


def home_link() -> str:
    """The way back from a page that is only for adults."""
    return f'<a class="tri-link tri-menu" href="home.ipynb" lang="en">{icon("home")}Home</a>'


def onward_link() -> str:
    """The page template shows this link in a lesson, and leads it to the next part."""
    link = '<a class="tri-link tri-onward tri-enter tri-forward" href="#onward">'
    return f"{link}{text(_('Go on'))}{icon('arrow-right')}</a>"


def chip(number: int) -> str:
    """A number on a disc of its colour."""
    colours = f"background:{NUMBER_COLOURS[number]};color:{NUMBER_INKS[number]}"
    return f'<span class="tri-chip" style="{colours}">{number}</span>'


def signed(number: int) -> str:
    return str(number).replace("-", "−")


@cache
def token_styles() -> str:
    """CSS that gives each fixed picture a class."""
    pictures = {name: svg(draw_token(name, 0, 1)) for name in TOKENS}
    pictures["back"] = svg(draw_back(), 1, HEIGHT)
    for way, up in (("up", True), ("down", False)):
        pictures[f"spot-{way}"] = svg(draw_spot(up), 1, HEIGHT)
        for corner in range(3):
            pictures[f"differs-{way}-{corner}"] = svg(draw_differing(up, corner), 1, HEIGHT)
        pictures[f"glow-{way}"] = svg(draw_glow(up), 1, HEIGHT)
    return "".join(
        f'.tri-{name}{{--picture:url("{address(picture)}")}}' for name, picture in pictures.items()
    )
