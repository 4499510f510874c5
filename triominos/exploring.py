"""A picture with sliders or lists, for the exploring notebooks in JupyterLab."""

import io
from collections.abc import Callable

from ipywidgets import Image, VBox, Widget, interactive
from matplotlib.figure import Figure

from .drawing.picture import Picture

_WHEN_SAVED = "A picture with controls. Run this cell to use them."


def with_controls(draw: Callable[..., object], **controls: object) -> Widget:
    """Calls `draw(ax, ...)` with the controls' values, and again whenever one is moved.

    A control is given as to ipywidgets' `interact`: `(0, 10)` is a slider, and a list drops down.
    A notebook is saved with the picture, where `interact` would reopen as "model not found".
    """
    image = Image(format="png")

    def redraw(**values: object) -> None:
        figure, png = Figure(layout="constrained"), io.BytesIO()
        draw(figure.add_subplot(), **values)
        figure.savefig(png, format="png", bbox_inches="tight")
        image.value = png.getvalue()

    # By default a box stretches a picture to the notebook's whole width.
    layout = {"align_items": "flex-start"}
    return _ControlsAndPicture([interactive(redraw, **controls), image], layout=layout)


class _ControlsAndPicture(VBox):
    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, object]:
        _controls, image = self.children
        live: dict[str, object] = super()._repr_mimebundle_(**kwargs)
        return live | Picture(bytes(image.value), _WHEN_SAVED)._repr_mimebundle_()
