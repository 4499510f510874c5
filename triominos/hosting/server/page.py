"""One open page's widgets, with no kernel. A server has many, and a browser's Python has one.

A page hears and answers in ipywidgets' own messages. screens/web_page/view.js is the other end.
"""

import json
import logging
import time
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping, Sequence
from contextvars import Context, ContextVar
from typing import Any
from weakref import WeakSet

import comm
from ipywidgets import Widget

from triominos.languages import use_language
from triominos.languages.this_page import Surroundings, running
from triominos.lessons.plan import LessonPart
from triominos.lessons.reading.cells import CellRunner, is_activity
from triominos.lessons.screens.parts import Screens

Message = dict[str, Any]

# All that a browser may set. Every other trait is Python's alone.
_SETTABLE = {
    "ToggleButtonsModel": "index",
    "DropdownModel": "index",
    "TextModel": "value",
    "IntSliderModel": "value",
}
# A tap's changes go out together. Only work that takes longer than this reports on its way.
_SLOW_SECONDS = 0.1

_page: ContextVar["Page | None"] = ContextVar("open page", default=None)
_log = logging.getLogger("triominos")


class Page:
    """`notebooks` has the code cells of all that it may open. `send_early` hears of slow work.

    It may be called from any thread, but from one at a time.
    """

    def __init__(
        self,
        notebooks: Mapping[str, Sequence[str]],
        send_early: Callable[[str], object],
    ) -> None:
        self._notebooks, self._send_early = notebooks, send_early
        self.surroundings = Surroundings(hosted=True)
        self.widgets: WeakSet[Widget] = WeakSet()
        self._comms: dict[str, _Comm] = {}
        self._outbox: list[Message] = []
        # The states of the widgets that the browser has not been told of yet.
        self._unsent: dict[str, Message] = {}
        self._busy_since = 0.0
        self.context = Context()
        self.context.run(_page.set, self)
        self.context.run(running.set, self.surroundings)

    def hear(self, message: object) -> str:
        """Acts on what the browser said. Gives the messages that follow from it, as JSON."""
        self._busy_since = time.monotonic()
        match message:
            case {"open": str(name), "language": str(language), "turn": int(turn)}:
                self.context.run(self._open, name, language, turn)
            case {"id": str(widget), "data": dict(data)} if widget in self._comms:
                self.context.run(self._comms[widget].hear, data, message.get("buffers", []))  # type: ignore[attr-defined]
        return self._empty_outbox()

    def run(self, action: Callable[[], object]) -> str:
        """Does something that this page's browser did not ask for. Gives the messages, as JSON."""
        self._busy_since = time.monotonic()
        self.context.run(action)
        return self._empty_outbox()

    def close(self) -> None:
        """Closes this page's widgets, and no others."""
        for widget in list(self.widgets):
            widget.close()
        self.surroundings.shared = ()
        self._outbox.clear()
        self._unsent.clear()

    def _open(self, name: str, language: str, turn: int) -> None:
        self.close()
        self._outbox.append({"type": "cleared"})
        self.surroundings.notebook = name
        file, _mark, self.surroundings.variant = name.partition("~")
        if language:
            use_language(language)
        runner, screens, shown = CellRunner(name), Screens(), []
        for source in self._notebooks.get(name) or self._notebooks.get(file, ()):
            try:
                for each in filter(is_activity, runner.run(source).shown):
                    shown.append(screens.of(each) if isinstance(each, LessonPart) else each)
            except (Exception, SystemExit):
                # A site has no matplotlib, but what that draws is in the page already.
                # The loader gives up only if an activity is missing.
                _log.exception("triominos: a cell failed")
        widgets = [each.model_id for each in shown if isinstance(each, Widget)]
        self._outbox.append({"type": "opened", "widgets": widgets, "turn": turn})

    def publish(self, sender: "_Comm", kind: str, data: Message, buffers: Sequence[bytes]) -> None:
        widget = sender.comm_id
        if kind == "comm_open":
            self._comms[widget] = sender
            self._unsent[widget] = data["state"]
        elif kind == "comm_close":
            self._comms.pop(widget, None)
        elif data["method"] == "update" and widget in self._unsent:
            self._unsent[widget].update(data["state"])
            return
        message = {"type": kind, "id": widget, "data": data}
        if buffers:
            message["buffers"] = [b64encode(each).decode() for each in buffers]
        self._outbox.append(message)
        slow = (
            data.get("method") == "custom" and time.monotonic() - self._busy_since > _SLOW_SECONDS
        )
        # A child in a class is shown nothing until the record has it.
        if slow and not self.surroundings.open_work:
            self._send_early(self._empty_outbox())

    def _empty_outbox(self) -> str:
        _leave_out_repeated_scripts(self._unsent)
        messages, self._outbox, self._unsent = self._outbox, [], {}
        return json.dumps(messages, separators=(",", ":"))


def _leave_out_repeated_scripts(states: Mapping[str, Message]) -> None:
    """A lesson's seven parts have the same script, which is too long for compression to notice.

    So only the first widget carries it, and the others name that widget.
    """
    carriers: dict[str, str] = {}
    for widget, state in states.items():
        script = state.get("_esm")
        if script in carriers:
            del state["_esm"]
            state["_esm_of"] = carriers[script]
        elif script:
            carriers[script] = widget


class _Comm(comm.base_comm.BaseComm):
    def __init__(self, page: Page, data: Message, **options: Any) -> None:  # noqa: ANN401
        self._page = page
        self._settable = _SETTABLE.get(data["state"]["_model_name"])
        super().__init__(data=data, **options)

    def publish_msg(
        self,
        msg_type: str,
        data: Message | None = None,
        metadata: Message | None = None,
        buffers: list[bytes] | None = None,
        **keys: object,
    ) -> None:
        self._page.publish(self, msg_type, data or {}, buffers or ())

    def hear(self, data: Message, buffers: list[str]) -> None:
        match data:
            case {"method": "custom", "content": content}:
                allowed = {"method": "custom", "content": content}
            case {"method": "update", "state": dict(state)} if list(state) == [self._settable]:
                allowed = {"method": "update", "state": state}
            case _:
                return
        self.handle_msg({"content": {"data": allowed}, "buffers": [*map(b64decode, buffers)]})


_create_elsewhere = comm.create_comm


def _create_comm(**options: Any) -> comm.base_comm.BaseComm:  # noqa: ANN401
    page = _page.get()
    return _Comm(page, **options) if page else _create_elsewhere(**options)


def _note_widget(widget: Widget) -> None:
    if page := _page.get():
        page.widgets.add(widget)


# These two are the libraries' own hooks for a host of widgets.
comm.create_comm = _create_comm
Widget.on_widget_constructed(_note_widget)
