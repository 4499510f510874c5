"""Short ways to make the few kinds of widget that activities use. CSS does the rest."""

from collections.abc import Callable

import ipywidgets
from ipywidgets import ButtonStyle, DOMWidget, Widget
from ipywidgets.widgets.widget_string import HTMLStyle
from traitlets import default

from triominos.languages.this_page import this_page
from .batching import Batched


class _Lean(Batched):
    """On a hosted page it sends only the traits that are `drawn`, so a lesson opens sooner."""

    drawn: tuple[str, ...]

    @default("keys")
    def _traits_to_send(self) -> list[str]:
        if this_page().hosted:
            return ["_model_name", "_view_name", *self.drawn]
        return list(self.traits(sync=True))


class Layout(_Lean, ipywidgets.Layout):
    drawn = "left", "top", "width", "height"


class Button(_Lean, ipywidgets.Button):
    drawn = "_dom_classes", "layout", "description", "icon", "tooltip", "disabled"


class HTML(_Lean, ipywidgets.HTML):
    drawn = "_dom_classes", "layout", "value"


class Panel(_Lean, ipywidgets.Box):
    drawn = "_dom_classes", "layout", "children"

    def __init__(self, classes: str = "", *children: Widget, own_layout: bool = False) -> None:
        layout = Layout() if own_layout else _shared()[0]
        super().__init__(children=children, layout=layout, _dom_classes=classes.split())


def _shared() -> tuple[Layout, ButtonStyle, HTMLStyle]:
    # By default each widget has its own Layout and Style widgets, which slows the page's opening.
    page = this_page()
    if not page.shared:
        page.shared = Layout(), ButtonStyle(), HTMLStyle()
    return page.shared


def set_classes(widget: DOMWidget, classes: str) -> None:
    """Replace a widget's CSS classes. ipywidgets itself can only add or remove one."""
    widget._dom_classes = tuple(classes.split())


def set_class(widget: DOMWidget, name: str, on: bool) -> None:
    if on:
        widget.add_class(name)
    else:
        widget.remove_class(name)


def html(classes: str, value: str = "") -> HTML:
    layout, _, style = _shared()
    return HTML(
        value=value, layout=layout, style=style, _dom_classes=["tri-html", *classes.split()]
    )


def button(
    label: str, classes: str, on_tap: Callable[[], None], icon: str = "", own_layout: bool = False
) -> Button:
    layout, style, _ = _shared()
    made = Button(
        description=label,
        icon=icon,
        layout=Layout() if own_layout else layout,
        style=style,
        _dom_classes=classes.split(),
    )
    made.on_click(lambda _: on_tap())
    return made


def option(label: str, *widgets: Widget, about: str = "") -> Panel:
    """One of an adult's choices, under its name."""
    heading = html("tri-label", f"<b>{label}</b> <small>{about}</small>")
    return Panel("tri-option", heading, *widgets)
