"""Turns a drawing into SVG or PNG, with matplotlib."""

import base64
import io
import re
from dataclasses import dataclass

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.transforms import Affine2D, Bbox

from .palette import PAPER
from .shapes import Drawing

_POINTS_PER_INCH = 72


def _figure(drawing: Drawing, box: Bbox, inches_per_unit: float) -> Figure:
    figure = Figure((box.width * inches_per_unit, box.height * inches_per_unit))
    to_page = Affine2D().translate(-box.x0, -box.y0).scale(inches_per_unit) + figure.dpi_scale_trans
    for shape in drawing:
        patch = PathPatch(
            shape.path,
            facecolor=shape.fill,
            edgecolor=shape.line,
            linewidth=shape.width * inches_per_unit * _POINTS_PER_INCH,
            capstyle="round",
            joinstyle="round",
            transform=to_page,
            snap=False,
        )
        figure.add_artist(patch)
    return figure


def svg(drawing: Drawing, width: float = 1, height: float = 1) -> str:
    """A drawing that is centred on 0, as short as will go: it is sent with every tap."""
    text = io.StringIO()
    figure = _figure(drawing, Bbox.from_bounds(-width / 2, -height / 2, width, height), 12)
    figure.set_frameon(False)
    FigureCanvasSVG(figure).print_svg(text)
    size = " ".join(f"{side * _POINTS_PER_INCH:.0f}" for side in figure.get_size_inches())
    paths = " ".join("".join(re.findall("<path [^>]*>", text.getvalue())).split())
    # A unit is 864 points here, so fractions of a point cannot be seen.
    paths = re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.0f}", paths)
    paths = re.sub(r" ?([MLCQz:;]) ", r"\1", paths)
    head = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" stroke-linejoin="round"'
    return f"<svg {head}>{paths}</svg>"


@dataclass(frozen=True, repr=False)
class Picture:
    """A still picture that shows in a notebook, with what it shows in words."""

    png: bytes
    description: str

    @classmethod
    def of(cls, drawing: Drawing, description: str, pixels_per_unit: float) -> "Picture":
        box = Bbox.union([shape.path.get_extents() for shape in drawing]).padded(0.12)
        png = io.BytesIO()
        # On paper of its own, since dark lines are lost on a dark theme.
        figure = _figure(drawing, box, 1)
        figure.set(dpi=pixels_per_unit, facecolor=PAPER)
        FigureCanvasAgg(figure).print_png(png, metadata={"Software": None})
        return cls(png.getvalue(), description)

    def __repr__(self) -> str:
        return self.description

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return {"image/png": base64.b64encode(self.png).decode(), "text/plain": self.description}
