"""A drawing in matplotlib's hands, for previews and for paper. No screen needs this."""

import io
from functools import lru_cache
from pathlib import Path as FilePath
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import PathPatch
from matplotlib.path import Path as MatplotlibPath
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from triominos.rules.arguments import require
from .fonts import runs, width_in
from .palette import PAPER
from .shapes import Drawing, Path, Shape, bounds, joined

_CODES = {"M": 1, "L": 2, "Q": 3, "C": 4, "Z": 79}
_COMMANDS = {code: command for command, code in _CODES.items()}


def for_matplotlib(path: Path) -> MatplotlibPath:
    unmoved: Any = _converted(path.commands, path.outline)
    points = unmoved.vertices * path.scale + (path.at.real, path.at.imag)
    return MatplotlibPath(points, unmoved.codes)


@lru_cache(4096)
def _converted(commands: str, outline: tuple[complex, ...]) -> MatplotlibPath:
    return MatplotlibPath([(p.real, p.imag) for p in outline], [_CODES[c] for c in commands])


def outline_of(text: str) -> Path:
    """The outline is one unit tall, with the middle of a capital at a height of 0."""
    paths, x = [], 0.0
    for piece, font in runs(text, bold=True):
        paths.append(outline_in(font, piece, complex(x, -0.36)))
        x += width_in(font, piece)
    return joined(*paths) if paths else outline_of("□")


def outline_in(font: FilePath, text: str, start: complex = 0) -> Path:
    """The outline is one unit tall. `start` is the left end of its baseline."""
    if text.isspace():
        return Path("", ())
    # Unescaped, a name between dollar signs would be set as a formula.
    escaped, properties = text.replace("$", r"\$"), FontProperties(fname=font)
    path: Any = TextPath((start.real, start.imag), escaped, size=1, prop=properties)
    commands, points = "", list[complex]()
    for (x, y), code in zip(path.vertices, path.codes, strict=True):
        commands += _COMMANDS[code]
        # The point of a "Z" may be anywhere, and must not count toward the bounds.
        points.append(points[-1] if code == _CODES["Z"] else complex(x, y))
    return Path(commands, tuple(points))


class _Patch(PathPatch):
    """A patch whose edge is as wide in the drawing's own units however large the picture is."""

    def __init__(self, shape: Shape) -> None:
        path, colours = for_matplotlib(shape.path), {"fc": shape.fill, "ec": shape.line}
        super().__init__(path, capstyle="round", joinstyle="round", snap=False, **colours)
        self._edge = shape.width

    def draw(self, renderer: RendererBase) -> None:
        start, end = self.get_transform().transform([(0, 0), (self._edge, 0)])
        self.set_linewidth(abs(end[0] - start[0]) / renderer.points_to_pixels(1.0))
        super().draw(renderer)


def add_to_axes(ax: Axes, drawing: Drawing) -> list[Artist]:
    require(ax, Axes, "ax", "a matplotlib Axes, such as plt.gca()")
    # add_patch would solve every curve for its extremes, which takes far longer than drawing it.
    artists = [ax.add_artist(_Patch(shape)) for shape in drawing]
    ax.update_datalim([(point.real, point.imag) for point in bounds(drawing)])
    ax.set_aspect("equal")
    ax.autoscale_view()
    return artists


def png(drawing: Drawing, pixels_per_unit: float) -> bytes:
    low, high = bounds(drawing)
    margin = max(0.12, 8 / pixels_per_unit) * (1 + 1j)
    low, size = low - margin, high - low + 2 * margin
    # The picture has its own background, since dark lines are lost on a dark theme.
    figure = Figure((size.real, size.imag), dpi=pixels_per_unit, facecolor=PAPER)
    to_page = Affine2D().translate(-low.real, -low.imag) + figure.dpi_scale_trans
    for shape in drawing:
        figure.add_artist(_Patch(shape)).set_transform(to_page)
    file = io.BytesIO()
    FigureCanvasAgg(figure).print_png(file, metadata={"Software": None})
    return file.getvalue()
