"""Numbers and words in a drawing, as outlines."""

from functools import lru_cache

from .pieces import POINTS, drawn
from .shapes import Drawing, Path, Shape, bounds, joined, moved


def label(text: str, left: complex, size: float, colour: str) -> Drawing:
    """It starts at `left`, and is centred on its height."""
    return moved([Shape(_outlines(text)[0], colour, says=text)], left, size) if text.strip() else []


def centred(text: object, at: complex, size: float, colour: str, widest: float = 99) -> Drawing:
    """A label around `at`, made smaller if it would be wider than `widest`."""
    if not (words := str(text)).strip():
        return []
    _path, left, right = _outlines(words)
    size = min(size, widest / (right - left))
    return label(words, at - size * (left + right) / 2, size, colour)


@lru_cache(1024)
def _outlines(text: str) -> tuple[Path, float, float]:
    """With their left and right ends."""
    glyphs, paths, x = drawn()["glyphs"], [], 0.0
    letters = [text] if text in glyphs else text
    if all(letter in glyphs for letter in letters):
        for commands, across, up, width in map(glyphs.__getitem__, letters):
            paths.append(Path(commands, tuple(map(complex, across, up)), x, 1 / POINTS))
            x += width / POINTS
    else:
        # Only still pictures have other words, such as a player's name.
        from .canvas import outline_of

        paths.append(outline_of(text))
    low, high = bounds([Shape(path := joined(*paths))])
    return path, low.real, high.real
