"""The numerals 0 to 5 as a child learns to write them, and their dots."""

from .shapes import Drawing, Shape, curve, joined, moved, oval, stroke

# Pen strokes, one unit tall, centred on 0.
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

# Rows of dots that a child can take in at a glance, the widest first.
_ROWS = ((), (1,), (2,), (3,), (2, 2), (3, 2))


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
