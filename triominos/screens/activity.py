"""What every activity has: one state, one render, and a guard around each tap."""

import inspect
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from ipywidgets import Widget
from traitlets.log import get_logger

from triominos.drawing.picture import Picture, for_children
from triominos.languages import _
from triominos.tutor.reports import Report
from .batching import Batcher
from .browser import Taps
from .markup import text, token_styles
from .parts import Panel, html, set_classes

State = TypeVar("State")
Act = Callable[[Callable[[State], State]], None]


@cache
def _styles(*own: Path) -> str:
    """The general ones, and those in these folders alone: every rule slows a tap a little."""
    folders = dict.fromkeys([Path(__file__).parent, *own])
    sheets = (sheet for folder in folders for sheet in sorted(folder.glob("*.css")))
    return "".join(sheet.read_text(encoding="utf-8") for sheet in sheets) + token_styles()


class Activity(Panel, Generic[State]):
    """A subclass makes its widgets once, calls `start`, and fills them in `render`."""

    # Other activities' folders, whose styles this one builds on.
    borrows: tuple[str, ...] = ("games/play",)

    # Hears each new state, in time for its own changes to go with the tap's.
    on_change: Callable[[State], None] | None = None

    def start(self, state: State, screen: Widget) -> None:
        self._oops = html("tri-oops")
        self._sender, self.taps = Batcher(), Taps()
        own = Path(inspect.getfile(type(self))).parent
        styles = _styles(*map(Path(__file__).parents[1].joinpath, self.borrows), own)
        style = html("tri-unused", f"<style>{styles}</style>")
        self.children = (style, screen, self._oops, *self._sender.widgets, self.taps)
        set_classes(self, "tri")
        self.state = state
        self.render(state)

    def render(self, state: State) -> None:
        raise NotImplementedError

    def preview(self) -> Picture:
        """The state as a still picture and in words, for where widgets do not run."""
        raise NotImplementedError

    def resumed(self, state: State) -> State:
        """What to show of stored work, when someone else may be holding the tablet."""
        return state

    def restarted(self, fresh: State) -> State:
        """A new beginning, with the choices that an adult has made here."""
        return fresh

    def open_fields(self) -> list[Widget]:
        """Those that hold an adult's choices which are not in the state yet."""
        return []

    def game_settings(self, state: State) -> dict[str, object]:
        """What goes into a saved game's file beside the game, if this activity has one."""
        return {}

    def report(self, state: State) -> Report | None:
        """For the teacher of a class, if this activity asks the child anything."""
        return None

    def steered(self, state: State, numbers: str) -> State:
        """With the numbers that the teacher of a class has set for this child."""
        return state

    def act(self, change: Callable[[State], State]) -> None:
        """Move on to the next state. If anything fails, the present one stays."""
        with self._sender.together():
            try:
                state = change(self.state)
                self.render(state)
            except Exception:
                self._recover()
            else:
                self.state = state
                self._oops.value = ""
                if self.on_change:
                    self.on_change(state)

    def show(self, state: State) -> None:
        """Change to a state that no tap led to. If it cannot be drawn, this raises."""
        with self._sender.together():
            self.render(state)
            self.state = state

    def tell(self, trouble: str) -> None:
        """Show a message over the screen, until the next tap."""
        self._oops.value = f'<p role="alert">{text(trouble)}</p>'

    def _recover(self) -> None:
        # This log reaches the terminal; ipywidgets would swallow the exception.
        log = get_logger()
        log.exception("triominos: a tap failed")
        self.tell(_("Oops! Nothing is lost. Try again."))
        try:
            self.render(self.state)
        except Exception:
            log.exception("triominos: the screen could not be put back")

    def still(self) -> dict[str, object]:
        return {} if for_children() else self.preview()._repr_mimebundle_()
