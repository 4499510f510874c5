"""A rectangle of the page, and ways to share it out. As in a drawing, y goes upward."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from triominos.drawing.shapes import Path, box

# A sheet of paper has this width and height, in millimetres.
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> complex:
        return self.at(0.5, 0.5)

    def at(self, across: float, up: float = 0.5) -> complex:
        """The point at these shares of the width and the height."""
        return complex(self.left + across * self.width, self.bottom + up * self.height)

    def outline(self, rounding: float = 0) -> Path:
        return box(self.centre, self.width, self.height, rounding)

    def inset(self, by: float) -> "Area":
        return Area(self.left + by, self.bottom + by, self.right - by, self.top - by)

    def middle(self, width: float, height: float) -> "Area":
        x, y = self.centre.real, self.centre.imag
        return Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def cut_top(self, height: float) -> tuple["Area", "Area"]:
        """The upper part, which is this high, and the rest."""
        return self._replace(bottom=self.top - height), self._replace(top=self.top - height)

    def cut_bottom(self, height: float) -> tuple["Area", "Area"]:
        """The rest, and the lower part, which is this high."""
        return self.cut_top(self.height - height)

    def cut_left(self, width: float) -> tuple["Area", "Area"]:
        return self._replace(right=self.left + width), self._replace(left=self.left + width)

    def cut_right(self, width: float) -> tuple["Area", "Area"]:
        return self.cut_left(self.width - width)

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Area"]:
        """Gives so many equal rows, or one for each share, starting from the top."""
        spans = _spans(self.height, shares, gap)
        return [self._replace(top=self.top - start, bottom=self.top - end) for start, end in spans]

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Area"]:
        spans = _spans(self.width, shares, gap)
        return [
            self._replace(left=self.left + start, right=self.left + end) for start, end in spans
        ]

    def grid(self, across: int, down: int, gap: float = 0) -> list["Area"]:
        """The cells come in reading order."""
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]


def _spans(whole: float, shares: int | Sequence[float], gap: float) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (whole - gap * (len(weights) - 1)) / sum(weights)
    starts = accumulate((weight * unit + gap for weight in weights), initial=0.0)
    return [(start, start + weight * unit) for start, weight in zip(starts, weights, strict=False)]
