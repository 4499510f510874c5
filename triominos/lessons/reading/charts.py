"""The charts that a teacher's cell draws with pyplot, as JupyterLab would show them."""

import io
import warnings

from matplotlib import pyplot  # noqa: TID251

from triominos.drawing.picture import Picture


def keep_off_screen() -> None:
    """On a desktop, `plt.show()` would open a window and wait for it to be closed."""
    pyplot.switch_backend("agg")
    warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")


def take_all() -> list[Picture]:
    """Closes the open figures, and gives their pictures."""
    pictures = []
    for figure in map(pyplot.figure, pyplot.get_fignums()):
        pyplot.close(figure)
        figure.savefig(file := io.BytesIO(), format="png", metadata={"Software": None})
        pictures.append(Picture(file.getvalue(), "A chart"))
    return pictures
