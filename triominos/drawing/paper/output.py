"""Turns drawn pages into a PDF, or one of them into a PNG, with matplotlib."""

import io
import threading
from collections.abc import Iterable
from functools import lru_cache

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.transforms import Affine2D

from triominos.drawing.canvas import for_matplotlib
from triominos.drawing.fonts import usual_font
from triominos.drawing.palette import WHITE
from .lettering import Words
from .page import Drawn

_MM_PER_INCH = 25.4
_POINTS_PER_MM = 72 / _MM_PER_INCH
# matplotlib's settings are the whole process's, and two pages may print at once.
_SETTINGS_IN_USE = threading.RLock()
_rgba = lru_cache(256)(to_rgba)


def pdf(pages: Iterable[Drawn], title: str = "Triominos print pack") -> bytes:
    # The PDF backend is imported late, since a preview does not need it.
    from matplotlib.backends.backend_pdf import FigureCanvasPdf, PdfPages

    file = io.BytesIO()
    # With no date, the same choices give the same file.
    about = {"Title": title, "CreationDate": None}
    # 42 embeds the TrueType font itself. matplotlib 3.11 reads the setting for ps here too.
    fonts = rc_context({"pdf.fonttype": 42, "ps.fonttype": 42, "pdf.use14corefonts": False})
    with _SETTINGS_IN_USE, fonts, PdfPages(file, metadata=about) as book:
        for page in pages:
            # savefig would crop the page if a matplotlibrc said so.
            FigureCanvasPdf(_figure(page, frameon=False)).print_pdf(book)
    return file.getvalue()


def png(page: Drawn, dpi: float) -> bytes:
    file = io.BytesIO()
    figure = _figure(page, frameon=True)
    figure.set(dpi=dpi, facecolor=WHITE)
    # Hinted, small letters change their widths and no longer fit their places.
    with _SETTINGS_IN_USE, rc_context({"text.hinting": "no_hinting"}):
        FigureCanvasAgg(figure).print_png(file, metadata={"Software": None})
    return file.getvalue()


def _figure(page: Drawn, frameon: bool) -> Figure:
    size = (page.width / _MM_PER_INCH, page.height / _MM_PER_INCH)
    figure = Figure(size, frameon=frameon)
    figure.add_artist(_Everything(page))
    return figure


class _Everything(Artist):
    """Draws straight to the renderer: a pack has thousands of shapes, and patches are slow."""

    def __init__(self, page: Drawn) -> None:
        super().__init__()
        self._page = page

    def draw(self, renderer: RendererBase) -> None:
        scale = float(renderer.points_to_pixels(_POINTS_PER_MM))  # type: ignore[arg-type]
        to_page = Affine2D().scale(scale)
        pen = renderer.new_gc()
        pen.set_capstyle("round")
        pen.set_joinstyle("round")
        pen.set_snap(False)
        for mark in self._page.marks:
            if isinstance(mark, Words):
                x, y = mark.at.real * scale, mark.at.imag * scale
                if renderer.flipy():
                    y = renderer.get_canvas_width_height()[1] - y
                pen.set_foreground(_rgba(mark.colour), isRGBA=True)
                pen.set_url(mark.link)
                renderer.draw_text(pen, x, y, mark.text, _font(mark.bold, mark.size), 0)
                continue
            # No edge means one of no width: a clear one is transparency, which slows printers.
            edged = mark.line != "none"
            pen.set_foreground(_rgba(mark.line if edged else mark.fill), isRGBA=True)
            pen.set_linewidth(mark.width * _POINTS_PER_MM if edged else 0)
            fill = None if mark.fill == "none" else _rgba(mark.fill)
            renderer.draw_path(pen, for_matplotlib(mark.path), to_page, fill)
        pen.restore()


@lru_cache(256)
def _font(bold: bool, size: float) -> FontProperties:
    return FontProperties(fname=usual_font(bold), size=size * _POINTS_PER_MM)
