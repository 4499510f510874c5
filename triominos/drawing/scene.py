"""A picture on a screen, and the places on it that can be tapped."""

from collections.abc import Sequence
from typing import NamedTuple

from .palette import MAT
from .shapes import Drawing, Shape, box

WIDTH, HEIGHT = 16, 6
MAT_WIDTH, MAT_HEIGHT = WIDTH + 0.3, HEIGHT + 0.3


class Target(NamedTuple):
    number: int
    name: str
    at: complex
    width: float
    height: float


class Scene(NamedTuple):
    """Centred on 0, within WIDTH and HEIGHT. `words` stand for it, and keep the answer back."""

    drawing: Drawing
    words: str
    targets: Sequence[Target] = ()


def on_a_mat(scene: Scene) -> Drawing:
    """For a still picture. On a screen, the stylesheet gives the mat."""
    return [Shape(box(0, MAT_WIDTH, MAT_HEIGHT, 0.4), MAT), *scene.drawing]
