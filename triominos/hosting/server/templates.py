"""The templates of notebooks' pages, and the scripts and styles that go inside them."""

from functools import cache
from zlib import crc32

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from triominos.drawing import collection
from triominos.drawing.svg import address, icon_styles, svg
from triominos.drawing.tile import draw_tile
from triominos.drawing.tokens import draw_token
from triominos.formats.badges import ANIMALS, badge_name
from triominos.rules import Tile
from triominos.screens import browser

# Every page has these, in one scope.
_SCRIPTS = [
    *(f"screens/scripts/{name}.js" for name in ("basics", "language", "voice", "input")),
    *("screens/scripts/histories.js", "screens/web_page/progress.js"),
    *(f"screens/web_page/{name}.js" for name in ("translating", "parts", "reading", "notebook")),
    *(f"screens/web_page/{name}.js" for name in ("waiting", "view", "controls", "loader")),
]


@cache
def source(*names: str) -> Markup:
    """The package's own files as one text."""
    return Markup(browser.source(*names))


@cache
def collection_layers() -> dict[str, Markup]:
    """The empty collection under "", and then each prize. The page shows those that are won."""
    layers = {prize: collection.in_its_place(prize) for prize in collection.places()}
    drawings = {"": collection.draw_collection(())} | layers
    size = collection.WIDTH, collection.HEIGHT
    return {prize: Markup(svg(drawing, *size)) for prize, drawing in drawings.items()}


TEMPLATES = Environment(
    loader=FileSystemLoader(browser.PACKAGE), autoescape=True, auto_reload=False, trim_blocks=True
)
TEMPLATES.globals |= {
    "source": source,
    "badge_name": badge_name,
    "collection_layers": collection_layers,
    "animals": {animal: address(svg(draw_token(animal, 0, 1))) for animal in ANIMALS},
    "scripts": _SCRIPTS,
    "icons": Markup(icon_styles()),
    "frog": address(svg(draw_token("frog", 0, 1))),
    "tile": address(svg(draw_tile(Tile("312"), dots=False))),
    "flag": address(svg(draw_token("flag", 0, 1))),
    # A page that is still open after an update loads itself anew when it sees another of these.
    "build": crc32(
        source(*_SCRIPTS, "screens/web_page/socket.js", "screens/web_page/sentences.json").encode()
    ),
}
