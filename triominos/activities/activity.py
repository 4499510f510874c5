"""What every activity has: one state, one render, and a guard around each tap."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from ipywidgets import Widget
from traitlets.log import get_logger

from ..pictures.canvas import Picture
from ..words import _
from .browser import Taps
from .markup import text, token_styles
from .parts import Panel, html, set_classes
from .together import Courier

State = TypeVar("State")
Act = Callable[[Callable[[State], State]], None]


class Activity(Panel, Generic[State]):
    """A subclass makes its widgets once, calls `start`, and fills them in `render`."""

    def start(self, state: State, screen: Widget, *stylesheets: Path) -> None:
        sheets = (Path(__file__).with_name("activity.css"), *stylesheets)
        css = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets) + token_styles()
        self._oops = html("tri-oops")
        self._courier = Courier()
        style = html("tri-unused", f"<style>{css}</style>")
        self.children = (style, screen, self._oops, self._courier, Taps())
        set_classes(self, "tri")
        self.state = state
        self.render(state)

    def render(self, state: State) -> None:
        raise NotImplementedError

    def preview(self) -> Picture:
        """The state as a still picture and in words, for where widgets do not run."""
        raise NotImplementedError

    def act(self, change: Callable[[State], State]) -> None:
        """Move on to the next state. If anything fails, the present one stays."""
        with self._courier.together():
            try:
                state = change(self.state)
                self.render(state)
            except Exception:
                self._recover()
            else:
                self.state = state
                self._oops.value = ""

    def _recover(self) -> None:
        # The kernel's own log reaches the terminal; ipywidgets would swallow the exception.
        log = get_logger()
        log.exception("triominos: a tap failed")
        sorry = _("Oops! Your game is safe. Try again.")
        self._oops.value = f'<p role="alert">{text(sorry)}</p>'
        try:
            self.render(self.state)
        except Exception:
            log.exception("triominos: the screen could not be put back")

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, object]:
        return {**super()._repr_mimebundle_(**kwargs), **self.preview()._repr_mimebundle_()}
