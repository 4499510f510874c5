"""A straight, numbered track, and the hops along it."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

from triominos.tutor.strategies import Step
from .dots import DOT, card, colours, spotlight
from .labels import centred
from .palette import EDGE, INK, WHITE
from .shapes import Drawing, Shape, box, curve, moved, polygon, stroke


@dataclass(frozen=True)
class Track:
    """The squares from `low` to `high`, centred on 0."""

    low: int
    high: int
    width: float
    height: float = 1

    @property
    def squares(self) -> range:
        return range(self.low, self.high + 1)

    @property
    def pitch(self) -> float:
        return self.width / len(self.squares)

    def at(self, square: int) -> float:
        return (square - (self.low + self.high) / 2) * self.pitch

    def draw(self, start: int, owners: Mapping[int, int], numbered: Container[int]) -> Drawing:
        """`owners` gives the corner whose colour a square takes. The start has a heavy edge."""
        drawing: Drawing = []
        for square in self.squares:
            fill, ink = colours(owners[square]) if square in owners else (WHITE, INK)
            outline = box(self.at(square), self.pitch * 0.93, self.height, self.pitch * 0.16)
            edge = (INK, 0.11) if square == start else (EDGE, 0.03)
            drawing.append(Shape(outline, fill, *edge, DOT if square in owners else ""))
            if square in numbered:
                size = min(self.pitch, self.height) * 0.56
                drawing += centred(square, self.at(square), size, ink, widest=self.pitch * 0.76)
        return drawing

    def hops(self, start: int, end: int, counted: bool = False) -> Drawing:
        way = 1 if end > start else -1
        lift = self.height / 2 + 0.1
        drawing: Drawing = []
        for count, square in enumerate(range(start, end, way), 1):
            here, there = self.at(square), self.at(square + way)
            drawing += _arc(here, there, lift, 0.5)
            if counted:
                drawing += centred(count, complex((here + there) / 2, lift + 0.8), 0.6, INK)
        return drawing

    def jumps(self, steps: Iterable[Step]) -> Drawing:
        lift = self.height / 2 + 0.1
        drawing: Drawing = []
        for step in steps:
            drawing += _jump(step, self.at(step.start), self.at(step.end), lift)
        return drawing


def open_line(steps: Sequence[Step], width: float, ends: bool) -> Drawing:
    """Draws jumps too long for squares, not to scale. Unless `ends`, the last lands on a "?"."""
    way = 1 if steps[0].change > 0 else -1
    lengths = [1.6 if abs(step.change) >= 10 else 1 for step in steps]
    x, unit = -way * (width / 2 - 0.9), way * (width - 1.8) / sum(lengths)
    drawing = [Shape(stroke(-width / 2, width / 2), line=INK, width=0.07)]
    drawing += _stop(steps[0].start, x)
    for step, length in zip(steps, lengths, strict=True):
        drawing += _jump(step, x, x + length * unit, 0.55)
        x += length * unit
        drawing += _stop(step.end if ends or step is not steps[-1] else "?", x)
    return drawing


def gap_between(
    behind: Drawing, ahead: Drawing, texts: Sequence[object], lit: int | None = None
) -> Drawing:
    """Two who stand on a line that is 11 long, and not to scale.

    `texts` are the lower score, the gap and the higher score. The one at `lit` stands out.
    """
    drawing = [Shape(stroke(-5.4 - 0.5j, 5.4 - 0.5j), line=INK, width=0.08)]
    drawing += moved(behind, -3.2 + 0.75j, 2.1) + moved(ahead, 3.2 + 0.75j, 2.1)
    drawing += _arc(-2.2, 2.2, 0.2, 1)
    for place, (text, at) in enumerate(zip(texts, (-3.2 - 1.65j, 1.9j, 3.2 - 1.65j), strict=True)):
        drawing += card(at, 2.3, 1.7) + spotlight(at, 2.3, 1.7, place == lit)
        drawing += centred(text, at, 1.3, INK, widest=1.9)
    return drawing


def _stop(text: object, x: float) -> Drawing:
    return [*card(x, 1.4, 0.9), *centred(text, x, 0.6, INK, widest=1.2)]


def _jump(step: Step, start: float, end: float, lift: float) -> Drawing:
    if not step.change:
        return []
    text = f"{step.change:+}".replace("-", "−")
    above = complex((start + end) / 2, lift + 1.15)
    return [*_arc(start, end, lift, 1), *centred(text, above, 0.52, INK, abs(end - start) * 0.85)]


def _arc(start: float, end: float, lift: float, height: float) -> Drawing:
    span = end - start
    first, last = complex(start + span * 0.04, lift), complex(end - span * 0.04, lift)
    pull = complex(span * 0.15, height)
    back = -pull.conjugate() / abs(pull)
    head = [last - back * 0.06, *(last + back * (0.24 + side) for side in (0.12j, -0.12j))]
    return [
        Shape(curve(first, first + pull, last - pull.conjugate(), last), line=INK, width=0.055),
        Shape(polygon(head), INK),
    ]
