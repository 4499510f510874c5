"""Draw the fixed pieces and the glyphs with matplotlib, so that a screen has only to place them."""

import io
import json
import re
from collections.abc import Iterator
from itertools import product

from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgba
from matplotlib.transforms import Affine2D

from triominos.drawing import badges, tile
from triominos.drawing.canvas import for_matplotlib, outline_of
from triominos.drawing.paper.lettering import width_of
from triominos.drawing.shapes import FILE, POINTS, Drawing, Path
from triominos.drawing.tokens import TOKENS, draw_token
from triominos.languages import LANGUAGES, _, in_language

SIGNS = "0123456789+−=≠? "
EITHER = (True, False)


def pieces() -> Iterator[Drawing]:
    yield from (draw_token(name, 0, 1) for name in TOKENS)
    yield tile.draw_back()
    for up in EITHER:
        yield from (tile.draw_spot(up), tile.draw_glow(up))
        yield from (tile.draw_body(up, joker, True) for joker in EITHER)
        for corner in range(3):
            yield from (tile.draw_differing(up, corner), tile.draw_spotlight(up, corner))
            for number, dots in product(range(6), EITHER):
                yield tile.draw_corner(up, corner, number, dots, True)


def as_svg(drawing: Drawing) -> str:
    text = io.StringIO()
    renderer = RendererSVG(2 * POINTS, 2 * POINTS, text)
    pen = renderer.new_gc()
    pen.set_snap(False)
    for shape in drawing:
        pen.set_foreground(shape.line)
        pen.set_linewidth(shape.width * POINTS)
        fill = None if shape.fill == "none" else to_rgba(shape.fill)
        to_page = Affine2D().translate(1, 1).scale(POINTS)
        renderer.draw_path(pen, for_matplotlib(shape.path), to_page, fill)
    renderer.finalize()
    paths = " ".join("".join(re.findall("<path [^>]*>", text.getvalue())).split())
    rounded = re.sub(r"\d+\.\d+", lambda number: str(round(float(number[0]))), paths)
    return re.sub(r" ?([MLCQz:;]) ", r"\1", rounded)


def words() -> Iterator[str]:
    """The chart's axis has the only word that a screen draws."""
    for code in LANGUAGES:
        with in_language(code):
            word = _("turn")
        yield word


def glyph(text: str) -> list[object]:
    path = outline_of(text) if text.strip() else Path("", ())
    points = [point * POINTS for point in path.points]
    across, up = [round(p.real) for p in points], [round(p.imag) for p in points]
    return [path.commands, across, up, round(width_of(text, POINTS, bold=True))]


def drawn() -> str:
    every = {
        "pieces": {each[0].piece: as_svg(each) for each in pieces()},
        "glyphs": {text: glyph(text) for text in (*SIGNS, *badges.SIGNS.values(), *words())},
    }
    text = json.dumps(every, ensure_ascii=False, separators=(",", ":"))
    # A line for each, so that a change can be read.
    return re.sub(r'(?<=["\]]),(?=")', ",\n", text) + "\n"


if __name__ == "__main__":
    FILE.write_text(drawn(), encoding="utf-8", newline="\n")
