"""The print page's kinds of control. Each is told how to read itself from the state."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ipywidgets import Dropdown, Widget

from triominos.screens.activity import Act
from triominos.screens.parts import Button, Panel, button, html, option, set_class
from .choices import MOST_SETS
from .state import PrintState

Change = Callable[[PrintState], PrintState]
Read = Callable[[PrintState], Any]
Choose = Callable[[PrintState, Any], PrintState]
TILE_SETS = {"box": "All 35", "small": "Sums to 10", "large": "With 0s"}


class Controls:
    """Makes controls, and keeps all that it has made in step with the state."""

    def __init__(self, act: Act[PrintState]) -> None:
        self._act = act
        self._followers: list[Callable[[PrintState], None]] = []
        self._rendering = False

    def render(self, print_state: PrintState) -> None:
        self._rendering = True
        try:
            for follow in self._followers:
                follow(print_state)
        finally:
            self._rendering = False

    def button(self, label: str, change: Change, about: str = "") -> Button:
        made = button(label, "tri-pick tri-stays tri-repeats", partial(self._act, change))
        made.tooltip = about or None
        return made

    def tick(self, made: Button, kind: str, is_on: Read) -> Button:
        self._followers.append(lambda now: set_class(made, "tri-ticked", is_on(now)))
        made.add_class(kind).add_class("tri-toggle")
        return made

    def one_of(
        self, labels: Mapping[Any, str], read: Read, choose: Choose, kind: str = "tri-one"
    ) -> list[Button]:
        """A row of buttons, of which one is always ticked."""

        def make(one: object, label: str) -> Button:
            made = self.button(label, lambda now: choose(now, one))
            return self.tick(made, kind, lambda now: read(now) == one)

        return [make(one, label) for one, label in labels.items()]

    def counter(self, things: str, read: Read, add: Choose) -> list[Widget]:
        """Counts from 1 to the most sets of tiles."""
        fewer = self.button("−", lambda now: add(now, -1), f"Fewer {things}")
        more = self.button("+", lambda now: add(now, 1), f"More {things}")
        count = html("tri-count")

        def follow(now: PrintState) -> None:
            count.value = str(read(now))
            fewer.disabled, more.disabled = read(now) == 1, read(now) == MOST_SETS

        self._followers.append(follow)
        return [fewer, count, more]

    def list_of(self, label: str, labels: Read, read: Read, choose: Choose) -> Widget:
        made = Dropdown(description=label)

        def follow(now: PrintState) -> None:
            options = tuple((words, one) for one, words in labels(now).items())
            if made.options != options:
                made.options = options
            made.value = read(now)

        def chosen(change: Any) -> None:  # noqa: ANN401
            if not self._rendering:
                self._act(lambda now: choose(now, change.new))

        made.observe(chosen, "value")
        self._followers.append(follow)
        return made


def picks(label: str, widgets: list[Widget], about: str = "") -> Panel:
    return option(label, Panel("tri-picks", *widgets), about=about)
