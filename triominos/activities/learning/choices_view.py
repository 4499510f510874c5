"""The adult's page for a round: its numbers, its help, and when feedback comes."""

from collections.abc import Callable

from ipywidgets import ToggleButtons

from ...teaching.round import Choices, Level, Round
from ..markup import icon
from ..parts import Panel, button, html, option

_ADAPTS = "Adapts"
_HELP = {
    _ADAPTS: None,
    "Dots": Level.DOTS,
    "Frames or track": Level.FRAMES_OR_TRACK,
    "Numerals only": Level.NUMERALS,
}
_MENU = f'<a class="tri-link tri-menu" href="menu.ipynb">{icon("home")}Menu</a>'


class ChoicesView(Panel):
    """It is filled when first opened. The choices take effect when the adult closes it."""

    def __init__(self, on_done: Callable[[Choices], None]) -> None:
        self._on_done = on_done
        self._open = False
        super().__init__("tri-options tri-unused")

    def render(self, round: Round) -> None:
        if round.paused and not self.children:
            self._make(round)
        if round.paused and not self._open:
            numbers, level, hold = round.choices
            self._numbers.value, self._hold.value = numbers, hold
            self._help.value = next(name for name, each in _HELP.items() if each == level)
        self._open = round.paused
        (self.remove_class if round.paused else self.add_class)("tri-unused")

    def _make(self, round: Round) -> None:
        self._numbers = ToggleButtons(options=list(round.plan.decks), _dom_classes=["tri-topics"])
        self._help = ToggleButtons(options=list(_HELP))
        self._hold = ToggleButtons(options={"After each answer": False, "At the end": True})
        adapting = "Adapts: help fades after two right answers, and returns after a slip"
        if round.plan.ticket:
            adapting = "Adapts: on a ticket, every child gets the lesson's usual help"
        self.children = (
            html("tri-heading", "For this tablet"),
            option("Numbers", self._numbers, about="A change starts the questions again"),
            option("Help", self._help, about=adapting),
            option("Feedback", self._hold, about="At the end: missed questions are gone over last"),
            Panel(
                "tri-closing",
                html("tri-links", _MENU),
                button("Done", "tri-go", self._done, "check"),
            ),
        )

    def _done(self) -> None:
        if self._open:
            self._on_done(Choices(self._numbers.value, _HELP[self._help.value], self._hold.value))
