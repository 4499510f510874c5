"""Turns a drawing into SVG or PNG, with matplotlib."""

import base64
import io
import re
from dataclasses import dataclass

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch
from matplotlib.transforms import Affine2D, Bbox

from .palette import PAPER
from .shapes import Drawing

_POINTS_PER_INCH = 72
# So many points to a unit that fractions of one cannot be seen, and are left out.
_SVG_POINTS = 864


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


def svg_paths(drawing: Drawing, width: float = 1, height: float = 1) -> str:
    """A drawing that is centred on 0, as short as will go: it is sent with a tap."""
    text = io.StringIO()
    # Straight to the renderer: a Figure with a patch for each shape takes several times as long.
    renderer = RendererSVG(width * _SVG_POINTS, height * _SVG_POINTS, text)
    to_page = Affine2D().translate(width / 2, height / 2).scale(_SVG_POINTS)
    pen = renderer.new_gc()
    pen.set_capstyle("round")
    pen.set_snap(False)
    for shape in drawing:
        pen.set_foreground(shape.line)
        pen.set_linewidth(shape.width * _SVG_POINTS)
        fill = None if shape.fill == "none" else to_rgba(shape.fill)
        renderer.draw_path(pen, shape.path, to_page, fill)
    renderer.finalize()
    paths = " ".join("".join(re.findall("<path [^>]*>", text.getvalue())).split())
    return re.sub(r" ?([MLCQz:;]) ", r"\1", re.sub(r"\.\d+", "", paths))


def svg_of(paths: str, width: float = 1, height: float = 1) -> str:
    box = f"0 0 {width * _SVG_POINTS:.0f} {height * _SVG_POINTS:.0f}"
    head = f'xmlns="http://www.w3.org/2000/svg" viewBox="{box}" stroke-linejoin="round"'
    return f"<svg {head}>{paths}</svg>"


def svg(drawing: Drawing, width: float = 1, height: float = 1) -> str:
    return svg_of(svg_paths(drawing, width, height), width, height)


@dataclass(frozen=True, repr=False)
class Picture:
    """A still picture that shows in a notebook, with what it shows in words."""

    png: bytes
    description: str

    @classmethod
    def of(cls, drawing: Drawing, description: str, pixels_per_unit: float) -> "Picture":
        box = Bbox.null()
        for shape in drawing:
            # Round the curves' handles too: get_extents() would take longer than the drawing.
            box.update_from_path(shape.path, ignore=False)
        box = box.padded(0.12)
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
