"""Drawings and icons as SVG for a screen. It is kept short, since it is sent with a tap."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from triominos.rules import Tile
from .shapes import POINTS, Drawing, Motion, Shape, drawn
from .tile import HEIGHT, draw_tile


def svg(drawing: Drawing, width: float = 1, height: float = 1) -> str:
    """The drawing must be centred on 0."""
    alike = groupby(drawing, lambda shape: shape.motion)
    parts = [_moving(_placed(shapes), motion) for motion, shapes in alike]
    box = " ".join(f"{n * POINTS:.0f}" for n in (-width / 2, -height / 2, width, height))
    pen = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {pen}>{"".join(parts)}</svg>'


def _placed(drawing: Iterable[Shape]) -> str:
    parts = []
    alike = groupby(drawing, lambda shape: (shape.piece, shape.path.at, shape.path.scale))
    for (name, at, scale), shapes in alike:
        # SVG's y goes downward, and a stored piece is drawn around (1, 1).
        at = at.conjugate()
        if name:
            inside = drawn()["pieces"][name]
            at -= scale * (1 + 1j)
        else:
            inside = "".join(map(_element, shapes))
        place = f"{scale:.4g} 0 0 {scale:.4g} {at.real * POINTS:.0f} {at.imag * POINTS:.0f}"
        parts.append(f'<g transform="matrix({place})">{inside}</g>')
    return "".join(parts)


def _moving(inside: str, motion: Motion | None) -> str:
    """The motion is only described here. screens/motion.css plays it."""
    if not motion:
        return inside
    offset, pivot = (point.conjugate() * POINTS for point in (motion.offset, motion.pivot))
    style = (
        f"--x:{offset.real:.0f}px;--y:{offset.imag:.0f}px;--turn:{motion.turn:.0f}deg;"
        f"--lift:{-POINTS}px;--wait:{motion.wait:.2f}s;"
        f"transform-origin:{pivot.real:.0f}px {pivot.imag:.0f}px"
    )
    return f'<g class="tri-{motion.kind}s-in" style="{style}">{inside}</g>'


def address(picture: str) -> str:
    return "data:image/svg+xml," + quote(picture.replace('"', "'"), safe=" '=:;/,")


@cache
def face(corners: str, up: bool, dots: bool) -> str:
    """A tile, as the address of a picture."""
    return address(svg(draw_tile(Tile(corners), up, dots), 1, HEIGHT))


def _element(shape: Shape) -> str:
    commands, outline, _at, scale = shape.path
    width = shape.width / scale * POINTS
    edge = f' stroke="{shape.line}" stroke-width="{width:.0f}"' if shape.line != "none" else ""
    return f'<path d="{_data(commands, outline)}" fill="{shape.fill}"{edge}/>'


@lru_cache(1024)
def _data(commands: str, outline: tuple[complex, ...]) -> str:
    parts, before = [], ""
    for command, point in zip(commands, outline, strict=True):
        if command == "Z":
            parts.append("Z")
        else:
            # SVG repeats the last command, so a space will do in its place.
            letter = " " if command == before else command
            parts.append(f"{letter}{point.real * POINTS:.0f} {-point.imag * POINTS:.0f}")
        before = command
    return "".join(parts)


# Each icon is SVG paths on a square of 24. The names are Font Awesome's, which JupyterLab draws by
# itself. Our pages have only these.
ICONS: dict[str, dict[str, str]] = json.loads(Path(__file__).with_name("icons.json").read_bytes())


def icon_styles() -> str:
    """page.css uses an icon as a mask, so that it takes the colour of the words beside it."""
    rules = []
    for name, paths in ICONS.items():
        picture = (
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' stroke='black' "
            "stroke-width='2.8' stroke-linecap='round' stroke-linejoin='round'>"
            f"<path fill='none' d='{paths.get('lines', '')}'/>"
            f"<path d='{paths.get('filled', '')}'/></svg>"
        )
        address = "data:image/svg+xml," + quote(picture, safe=" '/:=")
        rules.append(f'.fa-{name} {{ --icon: url("{address}"); }}')
    return "\n".join(rules)
