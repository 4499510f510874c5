"""The parts that the screens of several kinds of task have in common."""

from collections.abc import Container
from dataclasses import dataclass, field

from triominos.drawing.dots import key
from triominos.drawing.palette import INK
from triominos.drawing.picture import Target
from triominos.drawing.shapes import Drawing
from triominos.drawing.tokens import draw_token

# Whatever the child has picked is lit in this colour.
LIT = "#fff3c2"
TRACK_AT = -2.2j


def along(place: int, count: int, pitch: float) -> float:
    """How far from the middle of a row of `count` things the one at `place` lies."""
    return (place - (count - 1) / 2) * pitch


def key_lit_if(lit: bool, at: complex, width: float, height: float) -> Drawing:
    return key(at, width, height, LIT, INK) if lit else key(at, width, height)


@dataclass
class Choices:
    """Keys of one size to pick from. Each `wrong` one has a cross, `cross_at` from its middle."""

    width: float
    height: float
    wrong: Container[int | None] = ()
    cross_at: complex = 0
    drawing: Drawing = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)

    def add(self, number: int, name: str, at: complex, face: Drawing) -> None:
        self.drawing += key(at, self.width, self.height) + face
        if number in self.wrong:
            self.drawing += draw_token("cross", at + self.cross_at, 0.7)
        self.targets.append(Target(number, name, at, self.width, self.height))
