"""Finished pictures: a still one for a notebook's cell, and a scene for a screen."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .palette import MAT
from .shapes import Drawing, Shape, box


@dataclass(frozen=True, repr=False)
class Picture:
    """A still picture, and what it shows in words."""

    png: bytes
    description: str

    @classmethod
    def of(cls, drawing: Drawing, description: str, pixels_per_unit: float) -> "Picture":
        from .canvas import png

        return cls(png(drawing, pixels_per_unit), description)

    def __repr__(self) -> str:
        return self.description

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return {"image/png": base64.b64encode(self.png).decode(), "text/plain": self.description}


WIDTH, HEIGHT = 16, 6
MAT_WIDTH, MAT_HEIGHT = WIDTH + 0.3, HEIGHT + 0.3


class Target(NamedTuple):
    """A place on a scene that can be tapped."""

    number: int
    name: str
    at: complex
    width: float
    height: float


class Scene(NamedTuple):
    """The drawing is centred on 0, within WIDTH and HEIGHT. Its `words` keep the answer back."""

    drawing: Drawing
    words: str
    targets: Sequence[Target] = ()


def on_a_mat(scene: Scene) -> Drawing:
    """A still picture needs a mat drawn for it. On a screen, the stylesheet gives one."""
    return [Shape(box(0, MAT_WIDTH, MAT_HEIGHT, 0.4), MAT), *scene.drawing]
