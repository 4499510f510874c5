"""A still picture for a notebook's cell."""

import base64
from dataclasses import dataclass

from triominos.languages.this_page import this_page
from .shapes import Drawing


def for_children() -> bool:
    """Whether this is a page with no code. It shows no previews, so it needs no matplotlib."""
    return this_page().hosted


@dataclass(frozen=True, repr=False)
class Picture:
    """`description` is what it shows, in words."""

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
