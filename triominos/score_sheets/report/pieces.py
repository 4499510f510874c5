"""Small pieces of a report."""

import re
from functools import cache
from html import escape

from triominos.drawing.svg import address, face, svg
from triominos.drawing.tile import HEIGHT, draw_partly
from triominos.languages.printable import printable
from triominos.score_sheets.plain import counted
from triominos.tutor.problems import Sum


def text(words: str, longest: int | None = None) -> str:
    # A notebook would take what stands between two "$" for maths, unless a tag parts them.
    return (
        escape(printable(words, longest))
        .replace("$", "<span>$</span>")
        .replace("\\", "<span>\\</span>")
    )


def name(words: str) -> str:
    return f"<bdi>{text(words, longest=40)}</bdi>"


def figures(written: object) -> str:
    return str(written).replace("-", "−")


def tile(corners: tuple[int, ...]) -> str:
    """A class has hundreds of these and a few dozen faces, so the pictures are in the styles."""
    if max(corners, default=0) > 9 or len(corners) not in (0, 3):
        return ""
    real = Sum(corners).tile
    spelled = str(real) if real else "".join(map(str, corners))
    label = f"Tile {', '.join(spelled)}" if corners else "Joker"
    return f'<span class="tri-face tri-face-{spelled}" role="img" aria-label="{label}"></span>'


def tile_styles(body: str) -> str:
    used = sorted(set(re.findall(r'"tri-face tri-face-(\w+)"', body)))
    return "".join(f'.tri-face-{each}{{background-image:url("{_picture(each)}")}}' for each in used)


@cache
def _picture(spelled: str) -> str:
    if spelled == "J" or max(spelled) <= "5":
        return face(spelled, True, False)
    return address(svg(draw_partly(tuple(map(int, spelled)), dots=False), 1, HEIGHT))


def more(hidden: int, thing: str, things: str = "") -> str:
    if hidden <= 0:
        return ""
    words = counted(hidden, f"more {thing}", things and f"more {things}")
    return f'<p class="tri-aside">Too many to show: the xlsx file has the results for {words}.</p>'
