"""In JupyterLab, sends all the widget changes of one tap as one message.

ipywidgets sends a message for each widget. A dozen of those take longer than the rest of the tap,
and the browser paints the half-changed screens between them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from anywidget import AnyWidget
from ipywidgets import Widget

from .browser import module

# During a tap, this holds the changed traits of each widget, by its id.
_held: ContextVar[dict[str, dict[str, object]] | None] = ContextVar("held", default=None)


class Batched(Widget):
    """A widget whose changes can wait for the end of the tap. The browser must never change it."""

    def send_state(self, key: str | set[str] | None = None) -> None:
        held = _held.get()
        if held is None:
            super().send_state(key)
        elif state := self.get_state(key):
            held.setdefault(self.model_id, {}).update(state)


class BatchSender(AnyWidget):
    """A hosted page has none, since it sends a tap's changes together by itself."""

    _esm = module("scripts/manager", "widgets/batch_sender")

    def __init__(self) -> None:
        super().__init__()
        self._listening = False
        self.on_msg(lambda _widget, said, _buffers: self._hear(said))

    def _hear(self, said: object) -> None:
        self._listening = said == "listening"
        if not self._listening:
            self.send("can you hear")

    @contextmanager
    def together(self) -> Iterator[None]:
        """Until the browser says that it is listening, changes go the ordinary way."""
        held: dict[str, dict[str, object]] = {}
        before = _held.set(held if self._listening else None)
        try:
            yield
        finally:
            _held.reset(before)
            if held:
                self.send(held)
