"""Numbers and words in a drawing, as outlines."""

from functools import lru_cache

from .shapes import POINTS, Drawing, Path, Shape, bounds, curve, drawn, joined, moved, oval, stroke

# The numerals 0 to 5 are pen strokes, as a child learns to write them: one unit tall, around 0.
_STROKES = (
    [oval(0, 0.31, 0.5)],
    [stroke(-0.2 + 0.28j, 0.08 + 0.5j, 0.08 - 0.5j)],
    [
        curve(-0.29 + 0.27j, -0.22 + 0.6j, 0.3 + 0.58j, 0.29 + 0.22j),
        curve(0.29 + 0.22j, 0.28 - 0.02j, -0.05 - 0.22j, -0.3 - 0.5j),
        stroke(-0.3 - 0.5j, 0.32 - 0.5j),
    ],
    [
        curve(-0.27 + 0.38j, 0.1 + 0.72j, 0.62 + 0.2j, -0.05 + 0.03j),
        curve(-0.05 + 0.03j, 0.66 - 0.06j, 0.2 - 0.76j, -0.3 - 0.37j),
    ],
    [stroke(0.17 - 0.5j, 0.17 + 0.5j, -0.37 - 0.21j, 0.37 - 0.21j)],
    [
        stroke(0.27 + 0.5j, -0.2 + 0.5j, -0.25 + 0.06j),
        curve(-0.25 + 0.06j, 0.02 + 0.2j, 0.31 + 0.1j, 0.31 - 0.18j),
        curve(0.31 - 0.18j, 0.31 - 0.54j, -0.12 - 0.58j, -0.3 - 0.38j),
    ],
)

# Each number's dots lie in rows that a child can take in at a glance, the widest first.
_ROWS = ((), (1,), (2,), (3,), (2, 2), (3, 2))


def label(text: str, left: complex, size: float, colour: str) -> Drawing:
    """A label starts at `left`, and is centred on its height."""
    if not text.strip():
        return []
    return moved([Shape(_outlines(text)[0], colour, says=text)], left, size)


def centred(text: object, at: complex, size: float, colour: str, widest: float = 99) -> Drawing:
    """A label around `at`, made smaller if it would be wider than `widest`."""
    words = str(text)
    if not words.strip():
        return []
    _path, left, right = _outlines(words)
    size = min(size, widest / (right - left))
    return label(words, at - size * (left + right) / 2, size, colour)


@lru_cache(1024)
def _outlines(text: str) -> tuple[Path, float, float]:
    """Gives the letters as one path, and that path's left and right ends."""
    glyphs, paths, x = drawn()["glyphs"], [], 0.0
    # A whole word may be stored as one glyph, as the chart's "turn" is.
    letters = [text] if text in glyphs else text
    if all(letter in glyphs for letter in letters):
        for letter in letters:
            commands, across, up, width = glyphs[letter]
            paths.append(Path(commands, tuple(map(complex, across, up)), x, 1 / POINTS))
            x += width / POINTS
    else:
        # Only still pictures have other words, such as a player's name.
        from .canvas import outline_of

        paths.append(outline_of(text))
    path = joined(*paths)
    low, high = bounds([Shape(path)])
    return path, low.real, high.real


def numeral(number: int, at: complex, height: float, colour: str) -> Drawing:
    path = joined(*_STROKES[number])
    return moved([Shape(path, line=colour, width=0.23)], at, height)


def dot_places(number: int) -> list[complex]:
    """Where a number's dots go, one unit apart and centred on 0."""
    rows = _ROWS[number]
    return [
        complex(i - (length - 1) / 2, (len(rows) - 1) / 2 - row)
        for row, length in enumerate(rows)
        for i in range(length)
    ]
