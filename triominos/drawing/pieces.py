"""What matplotlib has drawn once, for screens to place: tiles' parts, tokens and glyphs.

`python .ci/draw_pieces.py` draws them into pieces.json.
"""

import json
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec

from .shapes import Drawing, joined

P = ParamSpec("P")
FILE = Path(__file__).with_name("pieces.json")
# SVG points to a unit. There are so many that coordinates can be whole numbers.
POINTS = 864


@cache
def drawn() -> dict[str, dict[str, Any]]:
    """ "pieces" has SVG by name, around (1, 1). "glyphs" has commands, points and a width."""
    return dict(json.loads(FILE.read_bytes()))


def piece(draw: Callable[P, Drawing]) -> Callable[P, Drawing]:
    """For a drawing that never changes. It is named by its function and its arguments."""

    @cache
    def named(*args: Any, **options: Any) -> Drawing:  # noqa: ANN401
        name = " ".join(map(str, [draw.__name__.strip("_"), *args, *options.values()]))
        shapes = draw(*args, **options)
        return [shape._replace(path=joined(shape.path), piece=name) for shape in shapes]

    return wraps(draw)(lambda *args, **options: list(named(*args, **options)))
